## Probabilità, consigli e avversari

command-odds = Le mie probabilità
command-coach = Un consiglio; ancora per approfondire
command-opponents = Cosa so del prossimo avversario
label-odds = Stima
label-coach = Consiglio
setting-level = Avversari
value-level = { $value ->
    [easy] facili
    [hard] difficili
    [expert] esperti
    [champion] campioni
   *[normal] normali
}
setting-odds = Probabilità
setting-coach = Consigli
setting-table-talk = Battute al tavolo
chances = Probabilità: { $shares } per cento.
    .brief = { $shares } per cento.
chances-main = Piatto principale: { $shares } per cento.
chances-side = Piatto laterale: { $shares } per cento.
chances-largest-side = Piatto laterale più grosso: { $shares } per cento.
odds-chance = Probabilità di vincere: circa { $percent } per cento.
odds-chance-of-pots = Probabilità di vincere: circa { $percent } per cento, contando il piatto laterale.
odds-chance-against = Probabilità di vincere: circa { $percent } per cento contro { $count ->
    [1] una mano
   *[other] { $count } mani
}.
odds-exact = Probabilità di vincere: { $percent } per cento.
with-foresight = Contando ciò che hai previsto.
odds-price = Prezzo: { $percent } per cento. Devi vincere almeno così spesso.
    .brief = Chiamare costa { $percent } per cento del piatto.
odds-decided = Le puntate sono finite.
odds-off = In questa partita le probabilità sono disattivate.
coach-off = In questa partita i consigli sono disattivati.
coach-thinking = Un momento, il consiglio arriva.
coach-later = Il consiglio arriva quando tocca a te.
advice-action = { $kind ->
    [all-in] andare all-in, a { $total }
    [covers] mettere all-in chi resta, per un totale di { $total }
    [fold] foldare
    [check] fare check
    [call] chiamare
    [bet] puntare { $total }
   *[raise] rilanciare a { $total }
}
advice-doing = { $kind ->
    [all-in] andare all-in
    [covers] mettere all-in chi resta
    [fold] foldare
    [check] fare check
    [call] chiamare
    [bet] puntare { $total }
   *[raise] rilanciare a { $total }
}
still-to-act = { $behind ->
    [0] senza nessuno dopo di te
    [1] con un avversario dopo di te
   *[other] con { $behind } avversari dopo di te
}
you-win = con { $hand }, vinci circa { $chance } volte su cento
reason-plain = { you-win }.
reason-value = { you-win }, e { $called } se ti chiamano. Fai pagare le mani peggiori.
reason-value-fewer = { you-win }, e { $called } se ti chiamano, perché qualcuno folderà. Fai pagare le mani peggiori.
reason-side-value = { you-win }, e { $called } contro chi può ancora chiamare.
reason-ahead = { you-win }, quindi probabilmente sei in testa, e così prendi subito il piatto { $folds } volte su cento.
reason-crowd = { you-win }, e con un piatto così è sufficiente.
reason-semi-bluff = un semi-bluff con { $hand }. Prendi subito il piatto { $folds } volte su cento, e se ti chiamano vinci ancora { $called } volte su cento.
reason-pressure = { you-win } allo showdown. Così prendi subito il piatto { $folds } volte su cento, e se ti chiamano ne vinci { $called }.
reason-bluff = un bluff, perché { you-win } allo showdown. Prendi subito il piatto { $folds } volte su cento.
reason-price = { you-win }, e per chiamare ne bastano { $price }.
reason-close-call = { you-win }, e per chiamare ne servono { $price }.
reason-too-dear = { you-win }, e per chiamare { $tied ->
    [1] serve qualcosa in più
   *[0] ne servono { $price }
}.
reason-to-come = { you-win } se nessuno punta più, e per chiamare ne servono { $price }.
caveat-short = Ma con così pochi gettoni in gioco non si chiama a poco prezzo: la prossima puntata è un all-in.
reason-trap = { you-win }. Con un check nascondi la tua forza, e puoi attirare una puntata.
reason-showdown-value = { you-win }, ma solo { $called } contro le mani che chiamerebbero. Tieni piccolo il piatto.
reason-free-card = { you-win }. Prova a vedere gratis la prossima carta.
reason-no-bluff = { you-win }. Un bluff dovrebbe riuscire { $needs } volte su cento, ma riuscirebbe solo { $folds } volte.
reason-nobody-folds = { you-win }, e un bluff non può prendere il piatto.
reason-free = non costa nulla, e { you-win }.
caveat-behind = Ma chi deve ancora parlare può avere di meglio.
caveat-position = Ma nei prossimi giri saresti fuori posizione, e spesso dovresti cedere a una puntata.
caveat-to-come = Ma arriveranno altre puntate, e questa mano non le regge.
caveat-implied = Ma manca poco: quando questa mano lega, le puntate successive la ripagano.
caveat-bluffs = Ma è al limite, e chi folda ogni mano al limite attira i bluff.
caveat-steal = Ma un rilancio può prendere subito il piatto.
caveat-more-chips = Ma con un rilancio chi resta paga di più, o rinuncia alla sua parte.
both-right = Qui va bene anche { $action }.
reason-prizes = { you-win }, e in gettoni ne basterebbero { $price }.
hint-prizes = con { $hand }, non vale la pena di rischiare il premio.
caveat-prizes = Ma con i premi in palio, i gettoni che puoi perdere valgono più di quelli che puoi vincere.
caveat-token = Ma una lettura può sbagliare, e il prezzo è piccolo rispetto al piatto.
caveat-bounty = Ma la taglia copre la differenza.
worth-less = Così scendi a circa { $worth } su cento.
more-bets-too = E arriveranno altre puntate.
more-bets = Ma arriveranno altre puntate.
tipped-by-position = { $last ->
    [0] La differenza è che sei fuori posizione.
   *[1] La differenza è che sei in posizione.
}
read-folds = { $name } folda facilmente: in casi simili, { $count } volte su { $chances }.
read-stays = { $name } non ama foldare: in casi simili resta { $count } volte su { $chances }.
read-bets = { $name } punta spesso: in casi simili, { $count } su { $chances }.
read-waits = { $name } punta di rado, { $count } su { $chances } in casi simili: c'è da crederci.
deep-worth = { $action } { $way ->
    [gains] rende circa { $chips }
    [loses] perde circa { $chips }
   *[even] va in pari
}
deep-not-enough = { $action } aggiunge troppo poco per il rischio.
deep-steal = Il rilancio prende subito il piatto circa { $folds } volte su cento.
hint-opening = { $hand } è una buona mano, da questa posizione.
hint-cheap-start = { $hand } vale un flop a poco prezzo.
hint-weak-start = { $hand } non basta, da questa posizione.
hint-push = hai pochi gettoni, e { $hand } basta.
hint-no-push = o all-in o niente, e { $hand } è troppo poco.
hint-value = con { $hand }, le mani peggiori ti pagano.
hint-ahead = con { $hand }, probabilmente sei in testa.
hint-crowd = con { $hand }, vale la pena di giocarsi questo piatto.
hint-semi-bluff = chi resta può foldare, e altrimenti hai { $hand }.
hint-pressure = hai { $hand }, e chi resta può foldare.
hint-bluff = un bluff: hai { $hand }, ma è facile che nessuno chiami.
hint-price = con { $hand }, vinci abbastanza spesso per questo prezzo.
hint-close-call = con { $hand } è al limite, ma ne vale la pena.
hint-too-dear = con { $hand }, il prezzo è troppo alto.
hint-to-come = con { $hand }, non reggi le puntate in arrivo.
hint-behind = con { $hand }, chi deve parlare può avere di meglio.
hint-trap = hai { $hand }, e con un check puoi attirare una puntata.
hint-showdown-value = con { $hand }, tieni piccolo il piatto.
hint-free-card = con { $hand }, prendi una carta gratis.
hint-no-bluff = hai { $hand }, e un bluff non renderebbe.
hint-free = hai { $hand }, e non costa nulla.
reputation-folds = A questo livello gli avversari foldano facilmente.
reputation-stays = A questo livello gli avversari non amano foldare.
reputation-bets = A questo livello gli avversari puntano spesso.
reputation-waits = A questo livello gli avversari puntano di rado senza un buon punto.
deep-worths = Rispetto a { $free ->
    [1] fare check
   *[0] foldare
}, { $worths }.
deep-worths-with-prizes = Rispetto a { $free ->
    [1] fare check
   *[0] foldare
}, contando i premi, { $worths }.
deep-position = Dopo il flop { $last ->
    [0] sei fuori posizione.
   *[1] sei in posizione.
}
between-even = Chiamare rende più o meno lo stesso.
between-loses = Chiamare perde circa { $chips }.
between-no-folds = Chiamare perde circa { $chips }: solo un rilancio può prendere subito il piatto.

## Advice from the solved table

after-limpers = { $place }{ $count ->
    [0] { "" }
    [1] , dopo una chiamata
   *[other] , dopo { $count } chiamate
}
reason-opening = { $place }, rilancia con { $hands }.
reason-open-all-in = { $place }, vai all-in con { $hands }.
reason-cheap-start = { $place }, limitati a chiamare con { $hands }.
reason-weak-start = { $is_below ->
    [0] { $place }, folda { $hands }.
   *[1] { $hand } non basta. { chart-edge }
}
chart-edge = Serve una { $is_pair ->
    [1] coppia
   *[0] seconda carta
} più alta: { $hands } { $place }.
short-stack = con { $blinds ->
    [1] così pochi gettoni
   *[other] solo { $blinds } grandi bui
} in gioco
reason-push = { short-stack }, { $place }, entra con { $hands }.
reason-no-push = { short-stack }, { reason-weak-start }
reason-table-call = contro questo rilancio, { $hand } rende abbastanza dopo il flop da valere una chiamata.
reason-table-fold = contro questo rilancio, { $hand } non ripaga la chiamata, contando le puntate successive.
hint-table-call = { $hand } basta contro questo rilancio.
hint-table-fold = { $hand } non basta contro questo rilancio.

## An opponent's likely hands

command-likely-hands = Le mani probabili di un avversario; di nuovo per il prossimo
likely-hands = { $name }, in percentuale: { $shares }.
likely-group = { $group ->
    [big-pair] coppia di dieci o meglio
    [small-pair] una coppia più bassa
    [ace] asso carta alta
    [high-cards] altre due carte alte
    [other] il resto
    [strong] top pair o meglio
    [pair] una coppia più debole
    [draw] progetti
   *[nothing] niente
}
