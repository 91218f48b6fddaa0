## L'archivio

look-back-title = Archivio
histories-title = Rivedi le tue mani
histories-none = Ancora nessuna partita da rivedere
histories-not-arcade = Le mani dell'arcade non vengono conservate. Gioca un altro tipo di partita, e le sue mani saranno qui.
month = { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
history-file = { $day } { month } { $year }, { $time }{ $part ->
    [1] { "" }
   *[other] , parte { $part }
}
history-other = Apri un file di mani
history-instructions = Scrivi il percorso di un file, un archivio { "zip" } o una cartella con mani di { "PokerStars" }, { "GGPoker" } o { "Poker Now" }, o in PHH. Oppure trascinalo su questa finestra. Poi Invio.
history-opening = Apertura in corso.
wait-progress = { percent }.
wait-cancel-key = Esc annulla.
wait-quit-key = Control C chiude il gioco.
replay-none = Nessuna delle { $count } mani si può mostrare.
wait-cancelled = Operazione annullata.
replay-heading = Mano { $number } di { $count }.
replay-heading-alone = Rivedi la mano { $number }.
replay-only-hand = Qui c'è una sola mano.
replay-keys-one-hand = Destra e Sinistra scorrono le mosse; Esc torna indietro. { $help } elenca i tasti.
replay-scale = Le cifre sono moltiplicate per { $scale }, così restano intere.
replay-keys = Destra e Sinistra scorrono le mosse; Giù e Su cambiano mano; Tab trova un piatto grosso. { $help } elenca i tasti.
replay-holds = { $who ->
    [you] Hai
   *[other] { $name } ha
} { $held }.
replay-unknown-cards = Non si conoscono le carte di nessuno.
replay-end = Fine della mano.
replay-in-seat = Al posto di { $name }.
replay-true-odds = A carte scoperte: { $shares } per cento.
replay-no-decision = A questo passo nessuno deve scegliere.
replay-cards-not-known = Le carte che servono non si conoscono.
replay-stopped = In pausa.
replay-no-earlier = Questa è la prima mano.
replay-no-later = Questa è l'ultima mano.
replay-go-to = Vai alla mano
replay-not-here = In una mano già giocata questo non fa nulla.
comment = Commento: { $text }
help-replay =
    Tasti per rivedere una mano
    Destra va avanti di una mossa, Sinistra indietro.
    Home e Fine vanno all'inizio e alla fine della mano.
    Giù va alla mano successiva, Su alla precedente.
    Invio va a una mano scelta per numero.
    Tab va al tuo prossimo piatto grosso o all-in, Maiuscolo Tab al precedente.
    Maiuscolo Invio elenca i più grossi.
    Il tasto per saltare, di solito Spazio, avvia o ferma la mano.
    I tasti per le mie carte e il mio punto dicono quelli di tutti.
    Il tasto del consiglio vale per chi è di turno, e quello delle probabilità aggiunge quelle vere.
    Funzionano anche i tasti per le carte sul tavolo, il piatto e i gettoni.
    Esc chiude.

## Ciò che hanno solo le mani di un sito

replay-late-blind = { $who ->
    [you] Metti
   *[other] { $name } mette
} { $amount } per entrare in gioco.
replay-run-again = Le carte comuni si danno di nuovo, per una parte uguale del piatto: { $cards }.
replay-rake = La casa ha trattenuto { $amount } di rake.
replay-cashed-out = { $who ->
    [you] Hai
   *[other] { $name } ha
} incassato in anticipo { $amount }.
replay-paid-for-cash-out = { $who ->
    [you] Hai
   *[other] { $name } ha
} pagato { $amount } per l'incasso anticipato.
replay-cap = A questo tavolo ognuno poteva mettere al massimo { $amount }.

## I titoli, e i piatti grossi

game-kind = { $kind ->
    [tournament] Torneo
    [cash] Tavolo cash
    [circuit] Circuito
    [hot-seat] In compagnia
    [night] Serata tra amici
    [arcade] Arcade
   *[other] Partita
}
title-game = { $kind }, { $players } giocatori
title-won = vittoria
title-chips = { $chips ->
    [0] gettoni finiti
    [1] un solo gettone
   *[other] { $chips } gettoni
}
title-result = { $how ->
    [preflop] fold prima del flop
    [flop] fold al flop
    [turn] fold al turn
    [river] fold al river
    [all-in] un all-in
   *[other] in gioco fino alla fine
}{ $way ->
    [up] , sopra di { $amount }
    [down] , sotto di { $amount }
   *[level] { "" }
}
title-winner = { $name } prende un piatto di { $pot }{ $how ->
    [all-in] { " " }dopo un all-in
   *[other] { "" }
}
big-pots-title = Piatti grossi e all-in, dal più grande
big-pots-hand = mano { $number }
big-pots-searching = Ricerca in corso.
big-pots-none = Qui non ci sono piatti grossi né all-in.
big-pots-no-later = Più avanti non ci sono piatti grossi né all-in.
big-pots-no-earlier = Più indietro non ci sono piatti grossi né all-in.
label-big-pots = I più grossi
