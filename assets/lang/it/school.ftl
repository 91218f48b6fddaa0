## La scuola: i menu

school-title = Scuola
school-intro = { $done ->
    [0] { $count } lezioni di circa un minuto, poi due esercizi.
   *[other] Lezioni fatte: { $done } su { $count }.
}
school-mark = fatta, { $right } su { $count }
school-game = Gioca una partita facile, con i consigli
school-perfect = Tutto giusto!
school-done = Lezione finita
school-score = Risposte giuste: { $right } su { $count }.
school-summary = Era l'ultima lezione. Gioca poche mani, ed entra rilanciando. Punta con top pair o meglio. Se non hai niente, folda. I consigli tengono conto di più cose, quindi a volte si scostano da queste regole.
school-next = Prossima: { $lesson }
school-again = Ripeti la lezione
school-back = Torna alla scuola
school-status = { $at ->
    [0] { $count } domande
   *[other] Domanda { $at } di { $count }
}
label-next = Avanti
label-whose = { $whose ->
    [mine] Tu
    [board] Tavolo
   *[theirs] Ada
}

## Rispondere

school-begin = Premi Invio.
school-reread = Giù rilegge una riga alla volta.
school-go-on = Invio per continuare.
school-how-arrows = Scegli con le frecce, rispondi con Invio. { $again } ripete.
school-how-winner = Sinistra per te, Destra per Ada, Su per la parità; poi Invio. { $again } ripete.
school-how-keys = Premi { $keys }, come al tavolo. { $again } ripete.
school-how-typed = Scrivi la risposta: { $answers }. { $again } ripete.
school-how-pad = Scegli con sinistra e destra, rispondi con il pulsante in basso. Quello a sinistra ripete.
school-work-it-out = La domanda è proprio questa. Prima rispondi!
school-right = { $streak ->
    [1] Giusto!
    [2] Esatto!
   *[other] { $streak } di fila!
}
school-wrong = No, la risposta è: { $answer }.
school-wrong-winner = { $winner ->
    [mine] No, vinci tu.
    [theirs] No, vince Ada.
   *[split] No, è pari.
}
school-choice = { $choice ->
    [mine] Tu
    [theirs] Ada
    [split] Pari
    [fold] Fold
    [check] Check
    [call] Chiama
    [bet] Punta
    [bet-small] Punta poco
    [bet-big] Punta forte
    [raise] Rilancia
    [bluff] Bluffa
   *[all-in] All-in
}
help-school =
    Tasti nella scuola
    Le frecce o Tab scelgono una risposta, e Invio la conferma. Poi Invio va avanti.
    { $fold } per foldare, { $call } per chiamare o fare check, { $raise } per puntare o rilanciare e { $all_in } per l'all-in, quando le risposte sono queste.
    { $skip } ripete la domanda o la spiegazione.
    { $my_cards } dice le tue carte con i semi, { $board } quelle sul tavolo, { $opponents } quelle di Ada.
    I tasti da { $card_1 } a { $card_7 } dicono una carta ciascuno. { $my_hand } dice le tue cinque migliori.
    { $pot } dice il piatto, { $call_cost } quanto costa chiamare, { $score } come stai andando.
    { $ranking } apre l'ordine dei punti.
    Con il controller, su dice il tavolo, giù le tue carte e il pulsante in alto quelle di Ada. Quello a sinistra ripete.
    Esc per smettere.

## Carte, punti e prezzi

school-cards-board = Sul tavolo: { $cards }.
school-cards-mine = Tu: { $cards }.
school-cards-theirs = Ada: { $cards }.
school-cards-hidden = Le carte degli altri sono coperte.
school-best-five = { $hand }: { $cards }.
school-ask-showdown = Vinci tu, è pari, o vince Ada?
school-hands = Tu hai { $mine }. Ada ha { $ada }.
school-hands-alike = Tu e Ada avete { $mine }.
school-point-kind = { $high } batte { $low }.
school-point-higher = Vince il punto più alto: { $high } batte { $low }.
school-point-kicker = Conta il kicker: { $high } batte { $low }.
school-on-board = { $rank } del tavolo
school-point-same-five = Le cinque migliori sono uguali: { $cards }. Le altre non contano.
school-point-board = È tutto sul tavolo, e nessuno riesce a fare di meglio.
school-point-counterfeit = La coppia servita di { $pocket } è la terza, e non conta più. Decide la quinta carta: { $high } batte { $low }.
school-ask-draw = Quanti out: 4, 8 o 9?
school-outs = { $outs } out
school-have-outs = Hai { $outs } out.
school-ask-price = Ada è all-in. Piatto { $pot }, e { $cost } per chiamare. Foldi o chiami?
school-outs-for = { $outs } per { $kind }
school-outs-one-way = { $outs } out, per { $kind }.
school-outs-many-ways = { $outs } out: { $ways }.
school-false-outs = { $count ->
    [1] Un'altra carta completa
   *[other] Altre { $count } carte completano
} il progetto, ma Ada vincerebbe lo stesso.
school-chance = { $left ->
    [1] Il doppio degli out fa { $rough }
   *[2] Mancano due carte: gli out per quattro fanno { $rough }
}, e la probabilità vera è { $exact } per cento.
school-price = Il prezzo è { $cost } su { $final }, cioè { $price } per cento: { $answer ->
    [call] conviene
   *[fold] troppo caro
}.

## Le lezioni. Ognuna è il suo titolo, poi la spiegazione.

school-ranks =
    Chi batte chi
    Il tuo punto è fatto dalle cinque carte migliori tra le tue due e quelle sul tavolo. A parità, il piatto si divide.
    Sopra il dieci vengono jack, donna, re e asso.
    Dal più debole: carta alta, coppia, doppia coppia, tris.
    Poi la scala, cinque in fila. Il colore, cinque dello stesso seme. Il full, un tris con una coppia.
    In cima, rarissimi: il poker, quattro uguali, e la scala a colore.

school-kickers =
    Kicker e parità
    Una coppia più alta batte una più bassa.
    Se la coppia è la stessa, conta la più alta delle altre carte: il kicker.
    Valgono solo cinque carte. Se sono tutte pari, il piatto si divide.

school-board =
    Leggere il tavolo
    Le carte sul tavolo sono di tutti. Chiediti che cosa aggiungono le tue, e che cosa possono farci gli altri.
school-shared-pair-why = Una coppia sul tavolo è di tutti.
school-three-hearts-ask = Che cosa può avere al massimo un avversario: un tris, una scala o un colore?
school-three-hearts-why = Sul tavolo ci sono tre carte di cuori: ne bastano altre due per battere i tuoi re.

school-starts =
    Le carte iniziali
    Gioca solo tre tipi di mano: una coppia, un asso, o due carte dal dieci in su.
    Se nessuno ha rilanciato, rilancia a circa tre volte il grande buio, la puntata obbligata più alta.
    Con tutto il resto folda, a meno che tu possa fare check.
school-first-in = Parli prima di tutti. Foldi, chiami o rilanci?
school-two-high-ask = { school-first-in }
school-two-high-why = Due carte alte fanno coppie alte. Rilancia, e le mani peggiori devono pagare.
school-one-high-ask = { school-first-in }
school-one-high-why = Una sola carta alta non basta. Anche se esce la donna, perdi contro una donna con un kicker migliore.
school-pocket-pair-ask = { school-first-in }
school-pocket-pair-why = Hai già una coppia, e di solito gli altri mancano il flop.

school-position =
    La posizione
    Un segnalino, il bottone, gira intorno al tavolo, e { $position } ti dice dove siedi.
    Dopo il flop il bottone parla per ultimo, e sa già che cosa hanno fatto gli altri.
    Quindi sul bottone, se nessuno ha rilanciato, puoi rilanciare anche con due carte dello stesso seme.
school-early-suited-ask = { school-first-in }
school-early-suited-why = Devono ancora parlare in tre, e spesso qualcuno ha di meglio.
school-late-suited-ask = Stesse carte sul bottone, e nessuno è entrato. Foldi, chiami o rilanci?
school-late-suited-why = Restano solo i bui, e parlerai dopo di loro.

school-value =
    Puntare per valore
    Se fai coppia con la carta più alta del tavolo, hai top pair.
    Con top pair o meglio, punta circa tre quarti del piatto, a ogni giro. Le mani peggiori ti pagheranno.
    Con meno, fai check.
school-top-pair-ask = Piatto { $pot }. Ada fa check. Fai check o punti?
school-top-pair-why = Top pair, e l'asso come kicker. Una coppia peggiore può chiamare.
school-low-pair-ask = { school-top-pair-ask }
school-low-pair-why = Coppia di quattro: è la più bassa. Chi ha di peggio folda, chi ha di meglio chiama.
school-two-pair-ask = Piatto { $pot }. Ada fa check. Fai check, punti poco o punti forte?
school-two-pair-why = La doppia coppia più alta, e l'ultima occasione per farti pagare. I gettoni si vincono qui.

school-defence =
    Quando puntano gli altri
    Prima del flop, chiama un rilancio solo con una coppia, o con due carte dal dieci in su.
    Dopo il flop, chiama con top pair o meglio. Una coppia minore regge una puntata di mezzo piatto, non di più.
school-weak-ace-ask = Ada rilancia a { $cost }. Foldi o chiami?
school-weak-ace-why = Spesso anche chi rilancia ha un asso, e con un kicker migliore.
school-good-pair-ask = Ada punta { $cost }, e ora il piatto è { $pot }. Foldi o chiami?
school-good-pair-why = La top pair batte troppe delle sue mani per lasciarla.
school-big-bet-ask = { school-good-pair-ask }
school-big-bet-why = Ha raddoppiato il piatto, e le basta un re, un jack o un nove per battere la tua coppia di sei.

school-draws =
    Progetti e out
    Se ti manca una carta per il colore o la scala, hai un progetto. Le carte che lo completano si chiamano out.
    Contali: un seme ha tredici carte, un valore ne ha quattro.
    Ogni out vale circa il due per cento, sulla prossima carta.
school-flush-draw-why = Tredici carte di cuori, meno le quattro che vedi. Un progetto di colore ha { $outs } out: circa { $rough } per cento.
school-open-draw-why = Basta un cinque o un dieci. Un progetto di scala bilaterale ha { $outs } out: circa { $rough } per cento.
school-inside-draw-why = Solo un sette riempie il buco. Un progetto a incastro ha { $outs } out: circa { $rough } per cento.

school-prices =
    Il prezzo
    Il prezzo è la tua chiamata rispetto al piatto, dopo che hai pagato. Chiamare 25 su un piatto di 75 costa il 25 per cento.
    Con un progetto, raddoppia gli out. Chiama solo se superi il prezzo.
    Al tavolo, { $odds } fa questi conti per te.

school-bluff =
    Il bluff
    Un bluff è una puntata senza niente, e vince solo se l'altro folda. A mezzo piatto, deve riuscire più di una volta su tre.
    Gli avversari facili adorano chiamare: con loro non bluffare.
school-caller-ask = Non hai niente. { $opponent } folda { $folds ->
    [1] una volta
   *[other] { $folds } volte
} su 10. Fai check, o bluffi { $bet } su un piatto di { $pot }?
school-caller-why = In dieci tentativi il bluff vince { $won } e perde { $lost }. Tieni le puntate per le mani buone.
school-folder-ask = Stessa mano contro { $opponent }, che folda { $folds } volte su 10. Fai check, o bluffi { $bet } su { $pot }?
school-folder-why = In dieci tentativi vince { $won } e perde { $lost }. Conta chi hai davanti, più delle carte.

school-short =
    Pochi gettoni
    I bui continuano a salire. Con dieci grandi bui o meno, non puoi permetterti di rilanciare e poi foldare.
    Vai all-in con le mani che giocheresti, e folda le altre.
school-short-ace-ask = Hai { $stack }, e il grande buio è { $big }. Nessuno è entrato. Foldi, chiami o vai all-in?
school-short-ace-why = Otto grandi bui e un asso. Spesso foldano, e se chiamano te la giochi.
school-short-rags-ask = Stessi gettoni, e parli prima di tutti. Foldi, chiami o vai all-in?
school-short-rags-why = Niente panico. Aspetta una mano che possa vincere se ti chiamano.

## Gli esercizi. Ognuno è il suo titolo, poi come funziona.

drill-scoring = Più risposte giuste di fila, più punti e più difficoltà. Esc per smettere.
drill-winner =
    Esercizio: quale mano vince?
    Trova le cinque carte migliori, per te e per Ada. I semi si dicono solo quando possono contare.
    { drill-scoring }
drill-price =
    Esercizio: chiami o foldi?
    La tua probabilità è circa il doppio degli out, o il quadruplo se mancano due carte.
    Chiama se supera il prezzo: la tua chiamata rispetto al piatto, dopo che hai pagato.
    { drill-scoring }
drill-mark = primato { $score }, serie { $streak }
drill-status = Punti { $score }, serie { $streak }
drill-harder = Ora si fa più difficile.
drill-record = Hai superato il tuo primato!
drill-score = Punteggio { $score }
drill-new-best = Nuovo primato: { $score }!
drill-result = Risposte giuste: { $right } su { $count }. Serie più lunga: { $streak }.
drill-to-beat = Il tuo primato è { $best }.
drill-again = Un altro giro
