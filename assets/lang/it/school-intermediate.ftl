## The intermediate course

school-intermediate-title = Corso intermedio
school-intermediate-intro = { $done ->
    [0] { $count } lezioni per battere avversari migliori, ognuna con un esercizio.
   *[other] Lezioni fatte: { $done } su { $count }.
}
school-intermediate-summary = Era l'ultima lezione. Con gli esercizi diventa un'abitudine, e in Allenamento trovi tutte le tabelle.
school-ask-opening = { $seat }, e nessuno è entrato. Foldi o rilanci?
school-ask-push = { $seat }, con { $stack } grandi bui, e nessuno è entrato. Foldi o vai all-in?
school-ask-raised = { $seat }, contro un rilancio { $place }. { $may_raise ->
    [0] Foldi o chiami?
   *[1] Foldi, chiami o rilanci?
}
school-flop-ask = Hai rilanciato dal bottone, e Ada ha chiamato. Piatto { $pot }. Lei fa check. Fai check o punti?
school-rule = { $kind ->
    [only] La mano è troppo debole. Tra quelle simili, qui gioca solo { $hands }.
    [fold] Qui folda { $hands }.
    [call] Qui chiama con { $hands }.
    [raise] Qui rilancia con { $hands }.
    [all-in] Qui vai all-in con { $hands }.
   *[play] Qui gioca { $hands }.
}
school-flop-why = { $reason ->
    [value] Punta, e le mani peggiori ti pagheranno.
    [draw] Punta: può foldare subito, e se no puoi ancora chiudere il progetto.
    [bluff] Punta: allo showdown vinci di rado, e mani migliori possono foldare.
    [middling] Fai check: se punti, le mani peggiori foldano e restano solo le migliori.
   *[high-card] Fai check: forse sei già in testa, e una coppia non folderebbe.
}

school-seats =
    Aprire da ogni posizione
    A un tavolo da sei, la prima posizione rilancia una mano su cinque, e il bottone due su cinque.
    Prima posizione: rilancia con gli assi dello stesso seme e con due carte dal jack in su. Folda le mani di seme diverso con una carta sotto il dieci.
    Bottone: rilancia con coppie, assi dello stesso seme e due carte dal nove in su. Folda le mani di seme diverso senza asso e con una carta sotto l'otto.
drill-seats =
    Esercizio: aprire da ogni posizione
    Tavolo da sei: prima posizione, seconda posizione, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-big-blind =
    Difendere il grande buio
    Hai già pagato un buio, quindi chiamare un piccolo rilancio costa poco.
    Contro il bottone gioca coppie, assi, mani dello stesso seme e due carte dall'otto in su. Folda le altre mani con un due.
    Contro la prima posizione gioca coppie e due carte dal jack in su. Folda le mani di seme diverso con una carta sotto il dieci.
drill-big-blind =
    Esercizio: difendere il grande buio
    Tavolo da sei: prima posizione, seconda posizione, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-re-raise =
    Controrilanciare
    Sei di piccolo buio. Contro la prima posizione controrilancia con coppia d'assi, coppia di re e asso-re.
    Il bottone ha mani più deboli: controrilancia con coppie dal dieci in su e due carte dalla donna in su.
    Contro entrambi chiama con le coppie fino al cinque, e folda le mani di seme diverso con una carta sotto l'otto.
drill-re-raise =
    Esercizio: controrilanciare
    Tavolo da sei: prima posizione, seconda posizione, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-flop =
    Puntare al flop
    Hai rilanciato, e il grande buio fa check. Punta da metà piatto al piatto intero con top pair o meglio, e con i progetti di scala o colore.
    Punta anche senza niente e senza carte sopra il jack: è il tuo modo di vincere.
    Fai check con ciò che sta in mezzo: una coppia più debole, un asso o un re senza coppia.
drill-flop =
    Esercizio: puntare al flop
    Ogni mano ha una risposta chiara, calcolata in anticipo.
    { drill-scoring }

school-push =
    All-in o niente
    Con dieci grandi bui o meno, vai all-in o folda. Queste mani sono per dieci bui: con meno, giocane di più.
    Prima posizione: all-in con coppie dal tre in su, e da asso-dieci in su. Folda le mani di seme diverso con una carta sotto il dieci.
    Bottone: all-in con coppie, assi e due carte dal dieci in su. Folda le altre mani di seme diverso.
drill-push =
    Esercizio: all-in o niente
    Tavolo da sei: prima posizione, seconda posizione, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }
