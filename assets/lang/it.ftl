# Italiano. Le convenzioni sono spiegate in en.ftl.
# Niente forme al maschile o al femminile per chi gioca, e mai "passa": vale sia bussare sia ritirarsi.

language-name = Italiano
game-name = Earshot Hold'em

## Parole brevi

number = { $value }
list = { $most } e { $last }
    .brief = { $most }, { $last }
either = {" o "}
you = tu
on = sì
off = no
percent = { $value } per cento
chips = { $chips ->
    [one] un gettone
   *[other] { $chips } gettoni
}
hands = { $hands ->
    [one] una mano
   *[other] { $hands } mani
}
gain = { $way ->
    [up] sopra di { $amount }
    [down] sotto di { $amount }
   *[level] in pari
}
so-many-of = { $count } su { $all }
nameless = Posto { $number }
stack-unknown = ignoti
place = { $place ->
    [1] primo
    [2] secondo
    [3] terzo
    [4] quarto
    [5] quinto
    [6] sesto
    [7] settimo
    [8] ottavo
    [9] nono
   *[10] decimo
}
al-posto = { $place ->
    [ottavo] all'ottavo posto
   *[other] al { $place } posto
}
stakes = { $ante ->
    [0] { $small } e { $big }
   *[other] { $small } e { $big }, ante { $ante }
}
pot-name = { $index ->
    [0] piatto principale
   *[other] { $sides ->
        [1] piatto laterale
       *[other] piatto laterale { $index }
    }
}

## Carte e punti

rank = { $rank ->
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
    [10] dieci
    [11] jack
    [12] regina
    [13] re
   *[14] asso
}
ranks = { $rank ->
    [12] regine
    [14] assi
   *[other] { rank }
}
al-valore = { $rank ->
    [8] all'otto
    [12] alla regina
    [14] all'asso
   *[other] al { $one }
}
di-valori = { $rank ->
    [14] d'assi
   *[other] di { $many }
}
card = { $rank } di { $suit ->
    [c] fiori
    [d] quadri
    [h] cuori
   *[s] picche
}
hand-high-card = carta alta, { $one }
hand-pair = coppia { di-valori }
hand-two-pair = doppia coppia, { $many } e { $others }
    .brief = { $many } e { $others }
hand-trips = tris { di-valori }
hand-straight = scala { al-valore }
hand-flush = colore { al-valore }
hand-full-house = full { di-valori } e { $others }
hand-quads = poker { di-valori }
hand-straight-flush = scala a colore { al-valore }
hand-royal = scala reale

## La mano, mentre si gioca

table-intro = Tavolo da { $players }, { chips } a testa. Bui { $stakes }.
table-opponents = { $count ->
    [1] Giochi contro { $names }.
   *[other] Da sinistra a destra: { $names }.
}
table-intro-cash = Tavolo libero da { $players }. Ci si siede con { chips }. Bui { $stakes }.
table-order = Attorno al tavolo: { $names }.
terms-cash = Si entra con almeno { $least }, al massimo { $most }.
terms-rebuys = { $count ->
    [0] Rientri finiti.
   *[other] { $count ->
        [1] Un rientro
       *[other] { $count } rientri
    }, ancora per { hands }.
}
terms-house = Regola della casa: { $rule }
house-double = Un rilancio deve almeno raddoppiare la puntata.
house-pot-limit = Puntate e rilanci non possono superare il piatto.
house-bomb-pot = Niente bui, e la mano comincia dal flop.
house-open-card = Ognuno ha una carta scoperta.
house-dark-river = L'ultima carta resta coperta fino al confronto.
house-hole-kicker = A parità di combinazione vince la carta in mano più alta.
resumed-shared = Si riprende dalla mano { $number }, siete in { $left }. Bui { $stakes }.
table-keys = { $call } per chiamare, { $raise } per rilanciare, { $fold } per ritirarti. { $help } elenca tutti i tasti.
    .brief = { "" }
resumed = Si riprende dalla mano { $number }, siete in { $left }. Hai { chips }. Bui { $stakes }.
blinds-up = I bui salgono: { $stakes }.
hand-started = { "" }
    .full = Mano { $number }. { answer-button }
antes-posted = { "" }
    .full = Tutti pagano l'ante, { $ante }.
blinds-posted = { $which ->
        [big] Grande buio: { $names }.
        [small] Piccolo buio: { $names }.
       *[both] Bui: { $names }.
    }
    .full = { $which ->
        [big] Grande buio: { $posts }.
        [small] Piccolo buio: { $posts }.
       *[both] Bui: { $posts }.
    }
forced-all-in = { $who ->
    [you] Vai
   *[other] { $name } va
} all-in con { $amount }.
cards-dealt = Hai { $cards }.
    .brief = { $cards }.
open-card = { $who ->
    [you] Mostri
   *[other] { $name } mostra
} { $card }.
river-face-down = L'ultima carta resta coperta.
cards-dealt-unseen = Carte distribuite.
antes-by-some = Pagano l'ante: { $posts }.
straddled = { $who ->
    [you] Metti
   *[other] { $name } mette
} un controbuio di { $amount }.
act-fold = { $who ->
    [you] Ti ritiri.
    [many] { $name } si ritirano.
   *[one] { $name } si ritira.
}
act-check = { $who ->
        [you] Bussi.
        [many] { $name } bussano.
       *[one] { $name } bussa.
    }
    .brief = { "" }
chiama = { $who ->
    [you] Chiami
    [many] { $name } chiamano
   *[one] { $name } chiama
}
punta = { $who ->
    [you] Punti
   *[other] { $name } punta
}
rilancia = { $who ->
    [you] Rilanci
   *[other] { $name } rilancia
}
mostra = { $who ->
    [you] Mostri
   *[other] { $name } mostra
}
vince = { $who ->
    [you] Vinci
   *[other] { $name } vince
}
act-call = { chiama }.
    .full = { $who ->
        [many] { chiama }.
       *[other] { chiama } { $paid }.
    }
act-bet = { punta } { $total }.
act-raise = { rilancia } a { $total }.
    .full = { rilancia } di { $by }, a { $total }.
all-in-call = { chiama } all-in, { $total }.
all-in-bet = { punta } all-in, { $total }.
all-in-raise = { rilancia } all-in, a { $total }.
bet-returned = { $who ->
    [you] Riprendi { $amount }.
   *[other] { $name } riprende { $amount }.
}
bet-uncalled = { $who ->
        [you] Nessuno chiama: riprendi { $amount }.
       *[other] Nessuno chiama: { $name } riprende { $amount }.
    }
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Quarta
   *[river] Ultima
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Piatto { $pot }. Hai { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Piatto { $pot }.
board-run-out = { street }: { $cards }.
    .brief = { $cards }.
turned-up = { mostra } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } mostra { $ranks }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } mostra { $ranks }.
    }
    .brief = { "" }
    .full = { mostra } { $cards }: { $hand }.
mucked = { "" }
    .full = { $who ->
        [you] Perdi e non mostri le carte.
       *[other] { $name } perde e non mostra le carte.
    }
in-testa = { $who ->
    [you] Sei in testa
    [many] Alla pari { $name }
   *[one] { $name } è in testa
}
leads = { in-testa }, con { $hand }.
    .brief = { in-testa }.
still-leads = { $who ->
        [you] Resti in testa.
        [many] Ancora alla pari.
       *[one] { $name } resta in testa.
    }
    .brief = { "" }
won-with = {" "}con { $hand }
    .brief = , { $hand }
won-by-kicker = , carta decisiva { $rank }
pot-won = { vince } { $amount }{ $pot ->
    [main] {" "}dal piatto principale
    [side] {" "}dal piatto laterale
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Piatto principale diviso
    [side] Piatto laterale diviso
   *[whole] Piatto diviso
}{ $how }: { $shares }.
chips-after-hand = { "" }
    .full = Hai { chips }.
player-out = { $who ->
    [you] Esci { al-posto }.
    [many] { $name } escono a pari merito { al-posto }.
   *[one] { $name } esce { al-posto }.
}
rientra = { $who ->
    [you] Rientri
   *[other] { $name } rientra
}
rebought = { rientra }.
    .full = { rientra } con { chips }.
topped-up = { $who ->
    [you] Compri
   *[other] { $name } compra
} { chips }.
sat-down = { $other } se ne va. Al suo posto { $name }, con { chips }.
left-table = { $who ->
    [you] Lasci
   *[other] { $name } lascia
} il tavolo{ $chips ->
    [0] { "." }
   *[other] {" "}con { chips }.
}
game-won = { vince } il torneo!

## Il mio turno

prompt-call = { $cost } per chiamare.
    .full = { $cost } per chiamare, su un piatto di { $pot }. Tocca a te.
prompt-all-in = { $cost } per chiamare, all-in.
prompt-free = Bussa o punta.
    .brief = Bussi?
    .full = Bussa o punta. Tocca a te.
prompt-option = Bussa o rilancia.
    .brief = Bussi?
    .full = Bussa o rilancia. Tocca a te.
prompt-named = { $price } { $name }?
not-your-turn = Non tocca ancora a te. { $price }
skip-your-turn = Tocca a te.
back-at-table = Al tavolo.
fold-is-needless = Bussare è gratis: premi { $check }. Per ritirarti, premi ancora { $fold }.
confirm-all-in = All-in con { $chips }?
confirm-all-in-call = Chiami all-in, { $cost }?
confirm-covering-call = Nessuno può pagare di più. Chiami { $cost }?
confirm-pot-limit = Il limite è il piatto. Metti { $total } in tutto?
confirm-keys = Invio conferma, Esc annulla.
raise-reading = rilancia di { $by }, a { $total }.
bet-reading = punta { $total }.
all-in-reading = all-in: { $reading }
raise-keys = { $way ->
        [by] Scrivi l'aumento
        [to] Scrivi il totale
       *[bet] Scrivi una cifra
    } o usa su e giù, poi Invio.
    .brief = { "" }
raise-not-a-number = La cifra deve essere un numero intero di gettoni.
raise-by-limits = L'aumento deve andare da { $least } a { $most }.
preset-smallest = Minimo
preset-half = Mezzo piatto
preset-three-quarters = Tre quarti
preset-pot = Piatto
preset-all-in = All-in

## Perché le regole dicono di no

rule-out-of-turn = Non è il suo turno.
rule-no-betting-now = In questo momento non si punta.
rule-too-small = Troppo poco: il totale deve andare da { $least } a { $most }.
rule-over-stack = Più dei gettoni sul tavolo: il totale deve andare da { $least } a { $most }.
rule-over-pot = Il limite è il piatto: il totale deve andare da { $least } a { $most }.
rule-only-enough-to-call = Niente rilancio: per chiamare servono già tutti i gettoni.
rule-not-reopened = Niente rilancio: un all-in incompleto non riapre le puntate.
rule-nobody-can-pay-more = Niente rilancio: nessuno può pagare di più.
rule-card-dealt-twice = La carta { $card } viene data due volte.
rule-card-count = Qui { $expected ->
    [1] va data una sola carta
   *[other] vanno date esattamente { $expected } carte
}.
rule-no-deal-now = In questo momento queste carte non vanno date.
rule-no-showing-now = Può mostrare o scartare solo chi è in gioco, e solo a puntate finite.
rule-not-the-cards-dealt = Queste non sono le carte che erano state date.
rule-unfinished = La mano si interrompe prima della fine.
rule-no-trade-now = In questo momento quei gettoni non si possono comprare.
rule-no-hand-known = Al confronto finale nessuna mano è nota.

## Risposte ai tasti

answer-chips = { $bet ->
    [0] Hai { chips }.
   *[other] Hai { chips }, più { $bet } di puntata.
}
answer-cost = { $cost ->
    [0] Niente da chiamare.
   *[other] { $cost } per chiamare.
}
answer-cost-all-in = { $cost } per chiamare, all-in.
answer-all-in-already = Sei all-in.
answer-not-in-hand = Sei fuori da questa mano.
answer-not-dealt = Non ancora distribuita.
answer-cards = { $cards }.
answer-cards-given-up = Avevi { $cards }.
answer-face-up = La tua carta scoperta: { $card }.
answer-no-board = Ancora nessuna carta sul tavolo.
answer-board = Sul tavolo: { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, tutto sul tavolo.
answer-combination-on-board = { $hand }, sul tavolo: le tue carte contano solo a parità.
answer-nobody-to-act = Non tocca a nessuno: il mazziere è al lavoro.
answer-turn = { $who ->
    [you] Tocca a te.
   *[other] Tocca a { $name }.
}
answer-next = { $who ->
    [you] Poi a te.
   *[other] Poi a { $name }.
}
answer-last-to-act = È l'ultimo turno del giro.
answer-pot = Piatto { $pot }.
answer-one-pot = { $pot }, { $amount }: { $names }.
answer-limits-later = I limiti si sanno quando tocca a te.
answer-only-all-in = Solo all-in, a { $most }.
answer-raise-limits = Rilancio minimo a { $least }, massimo a { $most }.
answer-bet-limits = Puntata minima { $least }, massima { $most }.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } all-in
answer-in-showing = { $entry } con { $cards }
answer-still-in = In gioco { $count }: { $players }.
answer-button = { $who ->
    [you] Hai il bottone del mazziere.
   *[other] { $name } ha il bottone del mazziere.
}
answer-position = { $role ->
    [button] Sei sul bottone.
    [both] Sei sul bottone, e di piccolo buio.
    [small] Sei di piccolo buio.
    [big] Sei di grande buio.
   *[other] { $before ->
        [1] Un posto prima del bottone.
       *[other] { $before } posti prima del bottone.
    }
}
answer-order = Dopo il flop il tuo turno è { $turn ->
    [ottavo] l'ottavo
   *[other] il { $turn }
} su { $count }.
answer-own-turn-only = Questo si dice solo a chi è di turno.
answer-table-empty = Al tavolo non c'è più nessuno.
answer-blinds-fixed = Bui { $now }.
answer-blinds = Bui { $now }. Salgono a { $then } { $hands ->
    [1] dalla prossima mano
   *[other] tra { $hands } mani
}.

## Tasti

key-name = { $key ->
    [comma] Virgola
    [period] Punto
    [minus] Meno
    [equals] Uguale
    [question] Punto interrogativo
    [space] Spazio
    [enter] Invio
    [esc] Esc
    [tab] Tab
    [backspace] Cancella indietro
    [delete] Canc
    [shift] Maiuscolo
    [ctrl] Control
    [up] Su
    [down] Giù
    [left] Sinistra
    [right] Destra
    [home] Inizio
    [end] Fine
    [pageup] Pagina su
    [pagedown] Pagina giù
    [pad-a] Pulsante in basso
    [pad-b] Pulsante a destra
    [pad-x] Pulsante a sinistra
    [pad-y] Pulsante in alto
    [pad-up] Croce su
    [pad-down] Croce giù
    [pad-left] Croce a sinistra
    [pad-right] Croce a destra
    [pad-lb] Dorsale sinistro
    [pad-rb] Dorsale destro
    [pad-back] Pulsante indietro
    [pad-start] Pulsante di avvio
   *[other] { $plain }
}
no-key = nessun tasto
key-unused = { $key } qui non fa nulla. { $help } elenca i tasti.
keys-title = Tasti al tavolo
keys-intro = Invio esegue la voce scelta.
pad-title = Controller
pad-intro = Nei menu la croce sposta, il pulsante in basso sceglie e quello a destra torna indietro.
pad-connected = Controller collegato.
pad-removed = Controller scollegato.
command-call = Chiama o bussa
command-raise = Rilancia o punta
command-all-in = Vai all-in
command-fold = Ritirati
command-my-cards = Le mie carte
command-board = Le carte sul tavolo
command-my-hand = Il mio punto
command-call-cost = Quanto costa chiamare
command-my-chips = I miei gettoni
command-pot = Il piatto
command-whose-turn = A chi tocca
command-still-in = Chi è ancora in gioco
command-all-chips = I gettoni di tutti
command-raise-limits = Rilancio minimo e massimo
command-button = Chi ha il bottone
command-position = La mia posizione
command-blinds = I bui
command-card-1 = La mia prima carta
command-card-2 = La mia seconda carta
command-card-3 = Prima carta sul tavolo
command-card-4 = Seconda carta sul tavolo
command-card-5 = Terza carta sul tavolo
command-card-6 = Quarta carta sul tavolo
command-card-7 = Ultima carta sul tavolo
command-charms = Arcade: i miei amuleti
command-score = Arcade: obiettivo, calore, vite e punteggio
command-sum = Arcade: conto e carte della mano precedente
command-cashier = Ricarica, o lascia un tavolo libero
command-skip = Salta al mio prossimo turno
command-repeat = Ripeti l'ultima frase
command-hush = Ferma la voce
command-earlier = Indietro tra le frasi dette
command-later = Avanti tra le frasi dette
command-first-said = Prima frase detta
command-last-said = Ultima frase detta
command-slower = Voce più lenta
command-faster = Voce più veloce
command-ranking = Ordine dei punti
command-help = Elenco dei tasti
command-fullscreen = Schermo intero
command-pause = Menu di pausa
hushed = Silenzio.
history-empty = Non è ancora successo nulla.
history-no-earlier = Prima non c'è altro. { $line }
history-no-later = Dopo non c'è altro. { $line }
rate-now = { $rate } parole al minuto.
rate-limit = { $rate } parole al minuto è il limite.
fullscreen-on = Schermo intero.
fullscreen-off = In finestra.
fullscreen-no-picture = In questa modalità non c'è immagine.
help-menu =
    Tasti nei menu
    Giù o Tab va alla voce successiva; Su o Maiuscolo Tab alla precedente.
    Inizio e Fine vanno alla prima e all'ultima voce.
    Una lettera va alla prossima voce che comincia così.
    Invio sceglie una voce, o ne cambia il valore.
    Sinistra e Destra cambiano un valore.
    Pagina su e Pagina giù saltano di un titolo, o di cinque voci.
    Esc torna indietro.
help-raise =
    Tasti per puntare o rilanciare
    Scrivi un numero; Cancella indietro toglie una cifra.
    Su e Giù, o Tab, scorrono minimo, mezzo piatto, tre quarti, piatto e all-in.
    Sinistra e Destra cambiano la cifra di un grande buio.
    Inizio è il minimo, Fine è all-in.
    Le lettere che danno informazioni funzionano anche qui.
    Invio mette i gettoni. Esc annulla.
help-confirm =
    Tasti per confermare
    Invio mette i gettoni.
    Esc annulla, e nessun gettone si muove.
    I tasti che danno informazioni funzionano anche qui.
help-entry =
    Tasti per scrivere
    Cancella indietro toglie l'ultimo carattere.
    Una freccia legge quello che hai scritto.
    { entry-by-pad }
    Invio conferma. Esc annulla.

## Menu

menu-item = { $text } { $at } di { $count }.
menu-heading = { $label }, titolo
menu-no-value = Qui non c'è nulla da cambiare. { $item }
prose-intro = Giù continua a leggere. H salta al prossimo titolo.
menu-older = Più indietro nel tempo
menu-empty = Qui non c'è ancora nulla
title-continue = Continua
title-quick = Partita veloce
title-tutorial = Tutorial
title-voice = Voce
title-offer = Premi Invio per giocare, o A e Invio per l'arcade. È la prima volta? Premi T, poi Invio, per una lezione di cinque minuti. { $help } dà aiuto ovunque.
quit = Esci
goodbye = A presto.
game-saved = Partita salvata. A presto.
game-not-saved = Non è stato possibile salvare la partita. A presto.
setup-title = Prepara un tavolo
setup-start = { $game ->
    [cash] Siediti al tavolo libero
   *[tournament] Inizia il torneo
}
setup-preset = Formula
value-preset = { $value ->
    [standard] classica
    [turbo] lampo
    [deep] tanti gettoni
    [heads-up] testa a testa
    [re-buy] dieci posti con rientri
    [house] regole della casa
    [cash] tavolo libero
    [high-stakes] poste alte
   *[own] su misura
}
every-hands = { $hands ->
    [1] a ogni mano
   *[other] ogni { $hands } mani
}
number-instructions = Scrivi un numero da { $least } a { $most }, poi Invio.
saves-title = Partite salvate
save-lost = Una partita che non si può aprire
save-title = Partita salvata
save-shared = { $names }, mano { $number }
save-forfeit = Abbandona la partita, e la sua iscrizione
save-summary = { $kind }, mano { $number }, siete in { $left }, hai { chips }
save-delete = Elimina per sempre questa partita
save-deleted = Salvataggio cancellato.
pause-title = Pausa
pause-resume = Riprendi
pause-leave = Torna al menu principale
pause-quit = Esci dal gioco
result-won = { $named ->
    [0] Il torneo è tuo!
   *[other] { $name }, il torneo è tuo!
}
result-out = Fine della partita
result-cash = Fine del gioco al tavolo
result-intro = Chiudi { al-posto } su { $players }, dopo { hands }.
result-place = { $name } chiude { al-posto }.
result-profit = { $who ->
    [you] Chiudi
   *[other] { $name } chiude
} { $gain }.
result-length = In tutto { hands }.
result-prize = { $chips ->
    [0] Stavolta niente premio.
   *[other] Il tuo premio è di { chips }.
}
result-trophies = { $count ->
    [1] Nuovo trofeo
   *[other] Nuovi trofei
}: { $names }.
result-circuit = Torna al Circuito
result-watch = Segui il resto
result-skip = Salta al risultato
watching = Segui la partita. { $skip } salta al risultato, { $pause } per uscire.
playing-out = Gli altri giocano fino alla fine.
skip-progress = Mano { $number }, restano { $left } giocatori.
result-again = Gioca ancora
result-standings = Classifica
result-title-menu = Menu principale
standing-place = { $place } posto
standing-playing = ancora in gara, { chips }
entry-by-pad = Con il controller, su e giù cambiano l'ultimo carattere, destra ne aggiunge uno e sinistra lo toglie.
entry-empty = Vuoto.
entry-too-long = Troppo lungo: il limite è di { $most } caratteri.

## Impostazioni

settings-title = Impostazioni
settings-speech = Voce
settings-sound = Suoni e musica
settings-picture = Immagine
settings-keys = Cambia i tasti
setting-language = Lingua
language-auto = come il sistema, { $name }
setting-name = Il tuo nome
name-none = nessuno
name-instructions = Scrivi fino a { $most } caratteri, poi Invio.
setting-verbosity = Quanto viene detto
value-verbosity = { $value ->
    [brief] l'essenziale
    [full] tutto
   *[normal] il giusto
}
setting-speech = Parla con
value-speech = { $value ->
    [voice] la voce del gioco
    [reader] il lettore di schermo
    [off] niente, solo sottotitoli
   *[auto] il lettore di schermo, se è attivo
}
setting-voice = Scelta della voce
voice-default = predefinita
setting-speech-rate = Velocità della voce
words-a-minute = { $rate } parole al minuto
setting-voice-volume = Volume della voce
setting-cue-volume = Volume dei suoni
setting-music-volume = Volume della musica
setting-mono = Audio mono
setting-raise-entry = Il rilancio scritto è
value-raise-entry = { $value ->
    [by] l'aumento
   *[to] il totale
}
setting-game-speed = Velocità del gioco
setting-fullscreen = Schermo intero
setting-theme = Colori
value-theme = { $value ->
    [contrast] alto contrasto
   *[night] sala da gioco
}
setting-text-size = Grandezza del testo
setting-four-colours = Mazzo a quattro colori
setting-reduced-motion = Movimento ridotto
setting-seats = Posti al tavolo
setting-stack = Gettoni iniziali
setting-hands-per-level = I bui salgono
setting-antes = Con ante
setting-game = Tipo di partita
value-game = { $value ->
    [cash] tavolo libero
   *[tournament] torneo
}
setting-rebuys = Rientri
value-rebuys = { $count ->
    [0] nessuno
   *[other] { $count } a testa
}
setting-rebuy-levels = Si rientra per
value-rebuy-levels = { $levels ->
    [1] un livello
   *[other] { $levels } livelli
}, { hands }
setting-small-blind = Bui
setting-least-buy-in = Ingresso minimo
setting-buy-in = Ci si siede con
setting-most-buy-in = Ingresso massimo
setting-double = Rilancio al doppio
setting-hole-kicker = Decide la carta in mano
setting-pot-limit = Pot-limit
setting-bots = Avversari virtuali
remap-intro = Scegli una voce, poi premi il suo nuovo tasto.
remap-instructions = Premi il nuovo tasto, o Esc per lasciarlo com'è.
remap-reserved = { $key } serve ai menu. Premi un altro tasto.
remap-clash = { $key } serve già per: { $other }. Premilo ancora per riassegnarlo, o premi un altro tasto.
remap-moved = { $other } ora è su { $key }.
remap-restore = Ripristina tutti i tasti
remap-restored = Tutti i tasti sono tornati come all'inizio.

## Sullo schermo

label-fold = Ritirati
label-check = Bussa
label-call = Chiama { $cost }
label-call-plain = Chiama
label-bet = Punta
label-raise = Rilancia
label-all-in = All-in
label-bet-amount = Punta { $total }
label-raise-amount = Rilancia a { $total }
label-confirm = Conferma
label-cancel = Annulla
label-erase = Cancella
label-back = Indietro
label-menu = Menu
label-ranking = Punti
label-skip = Salta
label-hand-number = Mano { $number }
label-blinds = Bui { $stakes }
label-blinds-rise = { $hands ->
    [1] salgono alla prossima
   *[other] salgono tra { $hands } mani
}
label-cashier = Cassa
label-left = Assente
label-look = Guarda
label-hand-over = Tocca a { $name }
label-ready = Ci sono
label-step-back = Indietro
label-step-on = Avanti
label-hand-back = Mano prima
label-hand-on = Mano dopo
label-play = Avvia
label-stop = Ferma
label-go-to = Vai a
label-help = Aiuto
label-close = Chiudi
label-step = mossa { $count } di { $all }
label-preset-smallest = Minimo
label-preset-half = ½ piatto
label-preset-three-quarters = ¾ piatto
label-preset-pot = Piatto
label-preset-all-in = All-in
label-pot = Piatto
label-main-pot = Piatto
label-side-pot = Laterale
label-button = M
label-out = Fuori
label-did = { $move ->
    [fold] Si ritira
    [check] Bussa
    [call] Chiama
    [bet] Punta
   *[raise] Rilancia
}
label-blinds-up = I bui salgono
label-victory = Vittoria!
label-tagline = Il poker da guardare e da ascoltare
window-audio-only = Earshot Hold'em, solo audio

## Suoni

sounds-title = Suoni
sounds-intro = Invio fa sentire il suono.
no-sound-in-text = La modalità testo non ha suoni.
cue-my-turn = Tocca a te
cue-shuffle = Si mescola: comincia una nuova mano
cue-deal = Si danno le carte
cue-card-turn = Si scopre una carta
cue-knock = Qualcuno bussa
cue-chips-few = Pochi gettoni: fino a due grandi bui
cue-chips-some = Più gettoni: fino a otto grandi bui
cue-chips-many = Tanti gettoni
cue-fold = Qualcuno si ritira
cue-all-in = Qualcuno va all-in
cue-sweep = Le puntate vanno nel piatto
cue-pot-won = Vinci un piatto
cue-pot-lost = Perdi un confronto
cue-blinds-up = I bui salgono
cue-player-out = Qualcuno esce dal torneo
cue-victory = Vinci il torneo
cue-menu-move = Spostamento in un menu
cue-select = Scelta di una voce
cue-refusal = Non si può fare
cue-award = Raggiungi un traguardo
cue-run-start = Arcade: comincia una scalata
cue-total-small = Arcade: arrivano pochi punti
cue-total-big = Arcade: arrivano tanti punti
cue-total-huge = Arcade: tutto l'obiettivo in una mano
cue-heat-lost = Arcade: perdi il calore
cue-last-hand = Arcade: ultima mano del tavolo
cue-table-cleared = Arcade: tavolo superato
cue-life-lost = Arcade: perdi una vita
cue-run-over = Arcade: la scalata è finita
cue-charm-taken = Arcade: prendi un amuleto
cue-door = Arcade: si apre una porta
cue-high-score = Arcade: nuovo primato
cue-left = Chi gioca dopo di te siede a sinistra
cue-right = Chi gioca prima di te siede a destra

## Imparare

learn-title = Guida
learn-rules = Regole del gioco
rules =
    Regole del gioco
    # Lo scopo
    Tutti cominciano con lo stesso numero di gettoni.
    Vinci gettoni se hai le carte migliori, o se punti in modo che tutti gli altri si ritirino.
    Chi finisce i gettoni esce, e vince l'ultima persona che resta.
    # Le carte
    Il mazzo ha 52 carte di quattro semi: fiori, quadri, cuori e picche.
    Dal più basso al più alto, i valori vanno dal due al dieci, poi jack, regina, re e asso.
    Ricevi due carte che conosci solo tu.
    Altre cinque, al massimo, vengono scoperte sul tavolo e valgono per tutti.
    Il tuo punto è fatto dalle migliori cinque di queste sette carte, e lo trova il gioco per te.
    # Il bottone e i bui
    Un segnalino, il bottone del mazziere, si sposta di un posto a sinistra a ogni mano.
    I due posti dopo il bottone devono puntare prima di vedere le carte: prima il piccolo buio, poi il grande buio, che vale il doppio.
    Quando si resta in due, il piccolo buio lo paga chi ha il bottone.
    In certe partite c'è anche l'ante: pochi gettoni che pagano tutti, e che non contano per chiamare.
    # Le tue scelte
    Se nessuno ha puntato puoi bussare, che non costa nulla, oppure puntare.
    Se qualcuno ha puntato puoi ritirarti dalla mano, chiamare pagando la stessa cifra, oppure rilanciare.
    I gettoni che hai già puntato nel giro contano, quindi per chiamare paghi solo la differenza.
    La puntata minima è il grande buio.
    Un rilancio deve aggiungere almeno quanto l'ultima puntata o l'ultimo rilancio.
    Quello che nessuno chiama torna a chi lo ha puntato.
    # I quattro giri
    Il primo giro di puntate viene dopo le tue due carte, e parte a sinistra del grande buio.
    Poi si scoprono tre carte, il flop; poi la quarta; poi l'ultima.
    Ogni volta segue un giro di puntate, che parte a sinistra del bottone.
    Un giro finisce quando chi è ancora in gioco ha parlato e ha pagato la stessa cifra.
    Tutte le puntate vanno nel piatto.
    # Andare all-in
    Puoi sempre mettere tutti i tuoi gettoni, anche se sono meno della puntata.
    Resti così in gioco fino alla fine, ma da ognuno puoi vincere solo quanto hai messo tu.
    Quello che gli altri puntano in più forma un piatto laterale, che si giocano tra loro.
    Un all-in più piccolo di un rilancio intero non permette di rilanciare a chi ha già parlato.
    # Il confronto finale
    Se tutti gli altri si ritirano, vinci il piatto senza mostrare le carte.
    Altrimenti dopo l'ultimo giro si confrontano i punti, e vince il migliore.
    A parità di combinazione decide la più alta tra le altre carte delle cinque: è la carta decisiva.
    I semi non decidono mai, e a punti uguali il piatto si divide.
    Chi ha già perso può scartare le carte senza mostrarle.
    # Il torneo
    I bui salgono dopo un certo numero di mani, mai a tempo, quindi puoi fare con tutta calma.
    Se due persone escono nella stessa mano, si piazza meglio chi l'ha cominciata con più gettoni.
    Alcuni tornei permettono i rientri: nei primi livelli, chi resta senza gettoni può ripartire con quelli iniziali.
    # Il tavolo libero
    I bui non salgono mai, e nessuno viene escluso.
    Tra una mano e l'altra puoi comprare altri gettoni, fino al limite del tavolo, o alzarti con quelli che hai.
ranking-title = Ordine dei punti
ranking-intro = Dal più forte al più debole. H salta al prossimo punto.
ranking-royal =
    Scala reale
    Asso, re, regina, jack e dieci, tutti dello stesso seme. È imbattibile.
ranking-straight-flush =
    Scala a colore
    Cinque carte in fila dello stesso seme, come dal cinque al nove di cuori.
ranking-quads =
    Poker
    Tutte e quattro le carte di un valore, come quattro regine.
ranking-full-house =
    Full
    Un tris più una coppia. Si confronta prima il tris.
ranking-flush =
    Colore
    Cinque carte qualsiasi dello stesso seme. Decide la più alta che è diversa.
ranking-straight =
    Scala
    Cinque carte in fila, di semi diversi. L'asso può stare sopra il re o sotto il due.
ranking-trips =
    Tris
    Tre carte dello stesso valore, come tre sette.
ranking-two-pair =
    Doppia coppia
    Due coppie, come assi e otto. Si confronta prima la più alta.
ranking-pair =
    Coppia
    Due carte dello stesso valore, come due jack.
ranking-high-card =
    Carta alta
    Nessuno dei punti precedenti. Decide la carta più alta, poi la successiva.

## Il tutorial

tutorial-welcome =
    Ciao! Giocheremo tre mani di prova contro Ada e Bruno. Per uscire quando vuoi, premi { $pause }.
    Ricevi due carte tutte tue, poi ne arrivano cinque comuni. Le migliori cinque vincono i gettoni al centro, cioè il piatto.
    Ogni mano comincia con due puntate obbligate, i bui. Un campanello dice che tocca a te, e allora il gioco ti aspetta.
lesson-1-preflop-my-cards = Fai con calma. Premi { $key } per risentire le tue carte.
lesson-1-preflop-my-chips = Il re è una carta alta, quindi è un discreto inizio. Premi { $key } per i tuoi gettoni.
lesson-1-preflop-call-cost = Per restare in gioco devi pareggiare la puntata più alta: si dice chiamare. Premi { $key } per sapere quanto costa.
lesson-1-preflop-call = Costa poco. Premi { $key } per chiamare.
lesson-1-flop-board = Le prime tre carte comuni si chiamano flop. Premi { $key } per sentire le carte sul tavolo.
lesson-1-flop-my-hand = Non devi mai calcolare il tuo punto. Premi { $key } e te lo dice il gioco.
lesson-1-flop-pot = Il tuo re fa coppia con quello sul tavolo. Premi { $key } per sapere quanto c'è da vincere.
lesson-1-flop-call = Con la coppia più alta, conviene pagare la puntata di Bruno. Premi { $key } per chiamare.
lesson-1-turn-card-6 = I numeri da 1 a 7 dicono una carta ciascuno: le tue due, poi quelle comuni. Premi { $key } per la più recente.
lesson-1-turn-call = Nessuno ha puntato, quindi restare è gratis. Si dice bussare, e il tasto è lo stesso. Premi { $key }.
lesson-1-river-earlier = Questa era l'ultima carta. Se ti sfugge qualcosa, puoi tornare indietro tra le frasi dette. Premi { $key }.
lesson-1-river-call = Premi { $key } per bussare, e si confrontano i punti.
lesson-2-preflop-still-in = Ada ha alzato il prezzo. Premi { $key } per sapere chi è in gioco e quanto ha puntato.
lesson-2-preflop-fold = Sette e due è l'inizio peggiore che ci sia. Lascia stare: premi { $key } per ritirarti. Dopo, { $skip } salta al tuo prossimo turno.
lesson-3-preflop-raise-limits = Due assi: l'inizio migliore che ci sia. Falli pagare. Premi { $key } per sapere di quanto puoi rilanciare.
lesson-3-preflop-raise = Premi { $key } per rilanciare. Poi scrivi 80 e premi Invio.
lesson-3-flop-all-chips = Probabilmente i tuoi assi sono ancora i migliori. Premi { $key } per sentire i gettoni di tutti.
lesson-3-flop-all-in = Hai più gettoni di Bruno, quindi punta tutto. Premi { $key } per andare all-in, poi Invio per confermare.
tutorial-done = Lezione finita
tutorial-closing = Ora sai tutto quello che serve. Al tavolo, { $help } elenca tutti i tasti, mentre { $slower } e { $faster } cambiano la velocità della voce.

## Probabilità, consigli e avversari

command-odds = Le mie probabilità
command-coach = Un consiglio
command-opponents = Cosa so degli avversari
label-odds = Stima
label-coach = Consiglio
setting-level = Avversari
value-level = { $value ->
    [easy] facili
    [hard] difficili
    [expert] esperti
   *[normal] normali
}
setting-odds = Probabilità
setting-coach = Consigli
setting-table-talk = Battute al tavolo
chances = { $shares } per cento.
odds-chance = Probabilità di vincere: circa { $percent } per cento.
odds-exact = Probabilità di vincere: { $percent } per cento.
odds-outs = { $outs ->
    [0] Nessuna carta utile.
    [1] Una carta utile.
   *[other] { $outs } carte utili.
}
odds-price = Costo per chiamare: { $percent } per cento del piatto.
odds-decided = Le puntate sono finite.
odds-off = In questa partita le probabilità sono disattivate.
coach-off = In questa partita i consigli sono disattivati.
coach-later = Il consiglio arriva quando tocca a te.
often-never = quasi mai
often-one-in = circa una volta su { $count }
often-half = circa una volta su due
often-in-ten = circa { $count } volte su 10
often-always = quasi sempre
advice-action = { $kind ->
    [fold] ritirarsi
    [check] bussare
    [call] chiamare
    [bet] puntare { $total }
   *[raise] rilanciare a { $total }
}
reason-price = la chiamata costa { $price } per cento del piatto, e vinci { $often }.
reason-close-call = è al limite. La chiamata costa { $price } per cento del piatto e vinci { $often }, e chi cede ogni mano al limite attira i bluff.
reason-too-dear = la chiamata costa { $price } per cento del piatto, e vinci { $often }.
reason-to-come = senza altre puntate vinceresti { $often }, ma ne arriveranno, e questa mano non le regge.
reason-value = vinci { $often }, quindi falli pagare.
reason-pressure = al confronto vinci { $often }, e puntando prendi subito il piatto { $folds }.
reason-crowd = vinci { $often }, e con un piatto così basta.
reason-free = non costa nulla, e vinci { $often }.
reason-trap = vinci { $often }, quindi lascia che puntino gli altri.
reason-opening = nessuno ha rilanciato, e da questo posto queste carte valgono un rilancio.
reason-cheap-start = queste carte valgono un flop a poco prezzo, ma non un rilancio.
reason-weak-start = queste carte sono troppo deboli per giocarle da questo posto.
review-title = Le scelte che hanno contato
review-before-flop = Mano { $number }, prima del flop, con { $cards }.
review-on-board = Mano { $number }, con { $cards }; sul tavolo { $board }.
review-choice = Hai scelto di { $action }.
review-agrees = Scelta giusta.
review-differs = C'era di meglio.
opponents-unknown = È presto per dirlo: servono { $hands } mani per conoscere qualcuno.
opponent-read = { $name } { $traits }. Mani giocate: { $entered } su { $hands }.
trait-loose = gioca molte mani
trait-tight = gioca poche mani
trait-steady = sceglie le mani con criterio
trait-bets = punta spesso
trait-checks = punta di rado
trait-folds = cede spesso a una puntata
trait-calls = non cede quasi mai
talk = { $name }: { $line }
talk-ada-win =
    Come da calcoli.
    I numeri mentono di rado.
talk-ada-out = Colpa della varianza. Bella partita.
talk-bruno-win =
    Pazienza, amici miei.
    Valeva l'attesa.
talk-bruno-out = Tanto era ora di dormire.
talk-cleo-win =
    Tornate pure.
    Attenti al gradino.
talk-cleo-out = Nella mia stessa rete.
talk-dante-win =
    Ancora! Più veloce!
    Ora sì che ci si scalda.
talk-dante-out = Che bella fiammata!
talk-felix-win =
    Niente nella manica.
    Un attimo fa erano vostri.
talk-felix-out = E come ultimo numero, sparisco.
talk-greta-win =
    Grazie, tesori.
    Schiena dritta, e pagate.
talk-greta-out = Me ne ricorderò.
talk-luna-win =
    Le stelle l'avevano detto.
    Oh, è per me?
talk-luna-out = Vado a inseguire la luna.
talk-max-win =
    Questa è la mia musica!
    Alzate il volume!
talk-max-out = Bella serata. Io stacco.
talk-rocco-win =
    La cena la offro io.
    Vedere conviene sempre.
talk-rocco-out = Dovevo proprio vedere.
talk-ivo-win =
    In perfetto orario.
    Biglietti, prego.
talk-ivo-out = Io scendo qui.
talk-mina-win =
    Chi trova, tiene.
    Non servivano a nessuno?
talk-mina-out = Vanno e vengono.
talk-nico-win =
    Vento in poppa, stasera.
    Guarda cosa porta la marea.
talk-nico-out = Sono finito in secca.
talk-olga-win =
    Bella pescata.
    Tiriamo su le reti.
talk-olga-out = Il mare è pieno di pesci.
talk-teo-win =
    Che vista, da quassù.
    Tenete il passo.
talk-teo-out = Prendo le scale.
talk-vera-win =
    Ora capisci perché.
    Tanta strada per questo.
talk-vera-out = La corona è tua. Tienila da conto.
talk-zoe-win =
    Lo sapevo.
    Bella storia, però.
talk-zoe-out = Va bene. Stavolta era vero.

## La cassa

cashier-key = { $key } per ricaricare o lasciare il tavolo.
cashier-none = La cassa c'è solo al tavolo libero.
cashier-wanted = La cassa apre dopo questa mano.
cashier-not-wanted = Niente cassa, allora.
cashier-title = Cassa
cashier-deal = Gioca la prossima mano
out-of-chips = { $who ->
    [you] Hai
   *[other] { $name } ha
} finito i gettoni
rebuys-left = { $count ->
    [1] È l'ultimo rientro.
   *[other] Restano { $count } rientri.
}
rebuy = Rientra con { chips }
rebuy-decline = Rinuncia
di-chi = { $who ->
    [you] { "" }
   *[other] { $name }:{" "}
}
buy-most = { di-chi }Compra { chips }
buy-other = { di-chi }Compra un'altra cifra
leave-table = { di-chi }Lascia il tavolo

## In compagnia

hot-seat-title = In compagnia
hot-seat-intro = Da 2 a { $most } persone sullo stesso computer. Aggiungine almeno due.
hot-seat-key = Al tuo turno, { $key } ti dà le tue carte.
person-add = Aggiungi una persona
person-name = Nome
name-needed = Qui serve un nome.
name-taken = { $name } gioca già. Scegli un altro nome.
person-title = Le carte di { $name }
person-intro = Arrivano solo su richiesta. Se dividete gli auricolari, scegli un orecchio.
person-joined = { $name } gioca, con le carte { $way }.
person-gone = { $name } non gioca.
person-remove = Togli questa persona
value-telling = { $value ->
    [screen] solo sullo schermo
    [voice] solo a voce
    [left] solo all'orecchio sinistro
    [right] solo all'orecchio destro
   *[both] sullo schermo e a voce
}
hand-over = Tocca a { $name }. Premi Invio.
    .brief = { $name }?
telling-no-picture = Le tue carte vanno sullo schermo, ma qui non c'è immagine.
telling-no-voice = Le tue carte vanno dette a voce, ma qui nessuna voce può farlo.
telling-change = Premi { $key } e cambia Le mie carte.
help-hand-over =
    Tasti per il cambio di turno
    Dai il computer alla persona chiamata, che preme Invio.
    Le carte di ognuno si vedono o si sentono solo su sua richiesta.
    I tasti che danno informazioni sul tavolo funzionano anche qui.
    Esc apre il menu di pausa.

## Il Circuito

circuit-title = Circuito
circuit-intro = { $name }, il tuo gruzzolo è di { chips }.
circuit-unfinished = La tua partita in sospeso
circuit-one-at-a-time = Hai già una partita del Circuito in corso. Prima finiscila o abbandonala.
circuit-unpaid = Questa partita del Circuito non ha un'iscrizione pagata, quindi non può continuare. Il tuo gruzzolo non cambia.
bankroll = Il tuo gruzzolo è di { chips }.
room-cellar = La Cantina
room-harbour = Il Caffè del Porto
room-express = Il Treno di Notte
room-rooftop = La Terrazza
room-palace = Il Palazzo
room-shut = sala chiusa
room-locked = Per aprirla, vinci qui: { $room }.
room-too-dear = L'iscrizione costa { $fee }, e il tuo gruzzolo è di { chips }. La prima sala è sempre aperta.
room-fee = { $fee ->
    [0] gratis
   *[other] iscrizione { $fee }
}
room-prizes = { $second ->
    [0] Chi vince prende { $first }.
   *[other] Primo premio { $first }, secondo { $second }.
}
room-company = { $count ->
    [1] Testa a testa con { $names }, la campionessa.
   *[other] { $names }: avversari { $level }.
}
room-wins = { $count ->
    [0] { "" }
    [1] Una vittoria.
   *[other] { $count } vittorie.
}
player-title = Chi gioca
player-new = Nuovo nome
trophies-title = Trofei
trophy-won = vinto
trophy-not-won = non ancora
trophy-for-room = Vinci qui: { $room }.
trophy-profit = In attivo
trophy-profit-for = Porta il gruzzolo sopra la cifra di partenza.
trophy-cellar = Chiave della cantina
trophy-harbour = Campana di bordo
trophy-express = Prima classe
trophy-rooftop = In cima alla città
trophy-palace = La corona
trophy-comeback = Dal nulla
trophy-comeback-for = Vinci con un'iscrizione gratuita.
trophy-sprint = Fulmine
trophy-sprint-for = Vinci una sala entro { $hands } mani.
trophy-habit = Forza dell'abitudine
trophy-habit-for = Vinci { $wins } partite del Circuito.
trophy-fortune = Una fortuna
trophy-fortune-for = Arriva a un gruzzolo di { $chips }.
records-title = Primati
record-bankroll = Gruzzolo più alto
record-hand = Punto migliore
record-none = ancora nessuno
record-pot = Piatto più grosso
record-quickest = vittoria in { hands }
scores-title = Albo d'oro
scores-intro = Il gruzzolo più alto raggiunto da ciascuno.
score-of-house = { $name }, della casa

## L'arcade: una mano

arcade-title = Arcade
arcade-only = Questo tasto serve solo nell'arcade.
arcade-table = { $room }, primo di { $tables } tavoli.
table-goal = Obiettivo: { $target } punti in { hands }.
table-again = Si ricomincia.
table-target = Obiettivo { $target }.
punti = { $points ->
    [one] un punto
   *[other] { $points } punti
}
mancano = { $needed ->
    [one] manca un punto
   *[other] mancano { $needed } punti
}
arcade-hand = { "" }
    .full = Mano { $number }. { answer-button }
arcade-out = { $who ->
    [you] Sei fuori.
    [many] { $name } sono fuori.
   *[one] { $name } è fuori.
}
had-cards = { $name } aveva { $ranks }.
    .brief = { $name }: { $ranks }.
    .full = { $name } aveva { $cards }.
had-hand = { $name } aveva { $hand }.
    .brief = { $name }: { $hand }.
    .full = { $name } aveva { $cards }: { $hand }.
folded-the-best = Eri in testa!
scored = { $points } punti.
scored-for = { $name }! { $points }.
arcade-hands-left = { $left ->
        [1] Ultima mano,
       *[other] Ancora { $left } mani,
    } mancano { $needed } punti.
    .full = Mano { $number }, mancano { $needed } punti. { answer-button }
arcade-blind = { $role ->
    [small] Piccolo buio.
    [big] Grande buio.
   *[none] { "" }
}
patience-saved = Pazienza, { $points }.
    .full = Pazienza! { $points } da parte.
patience-held = La pazienza ha { $points } da parte.
slipped = Il calore scende a { $heat }{ $patience ->
    [0] { "" }
   *[other] , e perdi la pazienza messa da parte
}.
lives-bonus = Le tue vite valgono { $bonus }.
coach-patience = Per il punteggio, ritirarti sarebbe pazienza.
grade-opened = Si apre il grado { $grade }.
door-target = obiettivo { $target }
label-saved = { $points } da parte per dopo
label-slip-showdown = Un grosso piatto perso
label-slip-fold = Era la mano migliore
label-cabinet = Arcade   ·   gioca { $name }
restacked = Piazza pulita! Rientrano, e i gettoni ripartono da capo.
heat-now = Calore { $heat }.
score-now = Punteggio { $score }.
table-cleared = { $bonus ->
    [0] Tavolo superato!
   *[other] Tavolo superato! Bonus { $bonus }.
}
table-short = Obiettivo mancato { $needed ->
    [one] per un punto
   *[other] di { $needed }
}.
table-broke = Gettoni finiti.
lives-left = { $lives ->
    [0] Vite finite.
    [1] Ultima vita.
   *[other] Hai { $lives } vite.
}
answer-target = { $needed ->
    [0] Obiettivo raggiunto.
   *[other] { mancano }.
} Mano { $hand } di { $hands }.
answer-score = Tavolo { $table }, obiettivo { $target }. Punteggio { $score }.
sum-step = { $name }, { $points }.
sum-doubles = { $name }, tutto doppio.
sum-total = { $subtotal } per calore { $heat } fa { $total }.
sum-nothing = Niente punti nella mano precedente.
sum-none-yet = Ancora nessuna mano da contare.
sum-cards = { $name } aveva { $cards }.
secret-cards = { $name } ha { $cards }.
secret-ahead = { $who ->
    [you] Sei in testa.
    [many] In testa alla pari: { $name }.
   *[one] { $name } è in testa.
}
secret-chance = Probabilità contro le loro vere carte: { $percent } per cento.
secret-kind = { $name } ha { $kind ->
    [0] solo carta alta
    [1] una coppia
    [2] doppia coppia
    [3] un tris
    [4] una scala
    [5] colore
    [6] un full
    [7] un poker
   *[8] una scala a colore
}.
secret-coming = { $at ->
    [0] Le prime quattro saranno
    [3] { $count ->
        [1] La quarta sarà
       *[2] Le ultime due saranno
    }
   *[4] L'ultima sarà
} { $cards }.
secret-board = { $at ->
    [3] Nuova quarta carta
   *[4] Nuova ultima carta
}: { $cards }.
secret-hole = Ora hai { $cards }.
secret-nothing = Nel mazzo non resta una carta così.
label-table = Tavolo { $table } di { $tables }
label-score = Punteggio
label-charms = Amuleti
label-target = Obiettivo
label-heat = Calore
label-hand-of = Mano { $hand } di { $hands }
label-last-hand = Ultima mano
label-cleared = Tavolo superato!
label-short = Obiettivo mancato
label-broke = Gettoni finiti
label-run-over = Scalata finita
label-bonus = Bonus
label-were-ahead = Eri in testa!
label-award = Traguardo
label-any-key = Premi un tasto

## L'arcade: le prodezze

feat-chips = Gettoni
feat-chips-for = Ogni gettone guadagnato vale un punto, fino a 500 per mano.
feat-chips-pays = { punti } l'uno
feat-hand = Combinazione
feat-hand-for = Vinci con una coppia o meglio, usando le tue carte.
feat-hand-pays = secondo il valore
feat-patience = Pazienza
feat-patience-for = Ti ritiri con carte deboli: niente coppia, niente asso, e una carta sotto il dieci. Ne metti da parte fino a cinque, pagate quando fai punti.
feat-patience-pays = { $points }
feat-bluff = Bluff
feat-bluff-for = Dopo il flop fai ritirare chi ha carte migliori, puntando al massimo due piatti.
feat-bluff-pays = { $points }
feat-good-fold = Bella ritirata
feat-good-fold-for = Lasci una coppia o meglio davanti a una puntata seria, quando sei dietro.
feat-good-fold-pays = { $points }
feat-caught-you = Buon fiuto
feat-caught-you-for = Chiami alla quarta o quinta carta con una mano modesta, e hai ragione.
feat-caught-you-pays = { $points }
feat-paid-off = Incasso
feat-paid-off-for = Punti con una coppia o meglio, e ti chiama una mano peggiore.
feat-paid-off-pays = { $points }
feat-in-good = All-in giusto
feat-in-good-for = Sei in netto vantaggio in un all-in, comunque vada.
feat-in-good-pays = { $points }
feat-knockout = Eliminazione
feat-charmed = Incantesimo
feat-charmed-for = Vinci una mano in cui hai usato un amuleto.
feat-charmed-pays = { $points }
charm-pointless = Non cambierebbe nulla, quindi tieni l'amuleto.
feat-knockout-for = Porti via a qualcuno l'ultimo gettone.
feat-knockout-pays = { $points }

## L'arcade: i suggerimenti della prima scalata

tip-points = I gettoni vinti sono punti, e le prodezze ne danno di più. Hai tre vite.
tip-feat = { $name }: { $how }
tip-patience = Sono carte deboli. Ritirarti è pazienza: metti da parte { $points } punti per la prossima vincita.
tip-keys = { $call } per chiamare, { $raise } per rilanciare, { $fold } per ritirarti. { $help } elenca tutti i tasti.
tip-score-key = Premi { $score } per il punteggio.
tip-turned-over = Dopo ogni mano scopri le loro carte. { $sum } le dice tutte.
tip-heat = Così è salito il calore, che moltiplica i tuoi punti.
tip-heat-lost = Se perdi un grosso confronto, o lasci la mano migliore, il calore si dimezza.
tip-charms = Un amuleto dura tutta la scalata. Scegli con le frecce, poi Invio.
tip-doors = Ogni porta cambia una regola, e dà il suo premio se superi il tavolo.

## L'arcade: gli amuleti

charms-title = Amuleti
charms-none = Ancora nessun amuleto: supera un tavolo per averne uno.
charms-held = Hai con te: { $names }.
charms-ready = Premi { $key } per usare { $names }.
charms-keep = Tengo quelli che ho
charm-ready = da usare
charm-spent = in ricarica
charm-locked = da sbloccare
charm-worth = vale { $points }
charm-opened-by = Si sblocca così: { $how }
charm-is-spent = Si ricarica al prossimo tavolo.
charm-works-alone = Funziona da sé.
charm-on-your-turn = Si usa quando tocca a te.
charm-when-always = Si usa quando tocca a te.
charm-when-before-flop = Funziona solo prima del flop.
charm-when-after-flop = Funziona solo dal flop in poi.
charm-when-before-river = Funziona solo prima dell'ultima carta.
charm-when-flop-or-turn = Funziona solo al flop o alla quarta carta.
charm-when-turn-or-river = Funziona solo sulla quarta o sull'ultima carta, se è scoperta.
charm-which-card = { $name }: quale carta?
family-score = punteggio
family-knowledge = conoscenza
family-luck = fortuna
offer-title = { $picks ->
    [1] Prendi un amuleto
   *[other] Prendi due amuleti
}
exchange-title = Cosa lasci, in cambio di { $name }?
choice-keys = Scegli con le frecce. Invio prende { $label }.
charm-mask = Maschera
charm-mask-does = I bluff valgono { $amount } volte tanto.
charm-anchor = Àncora
charm-anchor-does = Se dopo il flop lasci la mano peggiore davanti a una puntata seria, aggiunge { $amount }.
charm-net = Rete
charm-net-does = { $amount } punti in più se chiami una puntata dopo il flop e vinci la mano.
charm-honey = Miele
charm-honey-does = Gli incassi valgono { $amount } volte tanto.
charm-glove = Guantone
charm-glove-does = Eliminazioni e all-in giusti valgono { $amount } volte tanto.
charm-dice = Dadi
charm-dice-does = I gettoni vinti valgono doppio.
charm-locket = Ciondolo
charm-locket-does = Quando fai punti, ogni carta di cuori, tua o sul tavolo, ne aggiunge { $amount }.
charm-acorn = Ghianda
charm-acorn-does = Una coppia vincente vale { $amount } punti in più, come una grande mano.
charm-crown = Corona
charm-crown-does = Quando fai punti, ogni jack, regina o re che hai in mano ne aggiunge { $amount }.
charm-mouse = Topolino
charm-mouse-does = { $amount } punti in più se vinci senza avere in mano carte sopra il nove.
charm-feather = Piuma
charm-feather-does = { $amount } punti in più se vinci senza arrivare al confronto.
charm-lantern = Lanterna
charm-lantern-does = { $amount } punti in più se vinci un confronto.
charm-piggy = Salvadanaio
charm-piggy-does = La pazienza vale doppio.
charm-ladder = Scaletta
charm-ladder-does = Quando fai punti, ne aggiunge { $amount } per ogni prodezza fatta da quando ce l'hai.
charm-bell = Campana
charm-bell-does = Le ultime due mani di ogni tavolo valgono doppio.
charm-rooster = Gallo
charm-rooster-does = Le prime due mani di ogni tavolo valgono doppio.
charm-cherries = Ciliegie
charm-cherries-does = Una mano con almeno { $amount } prodezze vale doppio.
charm-owl = Civetta
charm-owl-does = Una mano in cui usi un amuleto vale doppio.
charm-ember = Brace
charm-ember-does = Una volta per tavolo, uno scivolone non ti costa calore né pazienza.
charm-ember-fires = La brace ti salva il calore.
charm-match = Fiammifero
charm-match-does = Ogni tavolo comincia con { $amount } di calore in più.
charm-bellows = Soffietto
charm-bellows-does = Il calore sale di due alla volta.
charm-keyhole = Serratura
charm-keyhole-does = Una volta per tavolo, sbirci una carta a tutti gli altri.
charm-mirror = Specchio
charm-mirror-does = Una volta per tavolo, dopo il flop, sbirci due carte avversarie: di chi ha puntato per ultimo, se c'è.
charm-compass = Bussola
charm-compass-does = Una volta per tavolo, ti dice chi è in testa.
charm-abacus = Abaco
charm-abacus-does = Una volta per tavolo, ti dice le probabilità esatte contro le loro vere carte.
charm-stethoscope = Stetoscopio
charm-stethoscope-does = Una volta per tavolo, dopo il flop, ti dice che combinazione ha ciascuno.
charm-periscope = Periscopio
charm-periscope-does = Una volta per tavolo, prima del flop, scopri le prime quattro carte in arrivo.
charm-telescope = Cannocchiale
charm-telescope-does = Una volta per tavolo, ti svela in anticipo le ultime due carte.
charm-sleeve = Manica
charm-sleeve-does = Una volta per tavolo, cambi una tua carta con la migliore delle prossime tre.
charm-top-hat = Cilindro
charm-top-hat-does = Una volta per tavolo, trasformi una tua carta in un asso.
charm-broom = Scopa
charm-broom-does = Una volta per tavolo, cambi le tue due carte con la migliore di tre mani nuove.
charm-clover = Quadrifoglio
charm-clover-does = Una volta per tavolo, prima del flop, la tua carta più bassa cambia e fa coppia con l'altra.
charm-boomerang = Boomerang
charm-boomerang-does = Una volta per tavolo, cambi la quarta o la quinta carta con la migliore di tre.
charm-magnet = Calamita
charm-magnet-does = Una volta per tavolo, la quarta o l'ultima carta fa coppia con una delle tue.
charm-umbrella = Ombrello
charm-umbrella-does = Una volta per tavolo, un grosso confronto perso ti rende metà dei gettoni e aggiunge { $amount }.
charm-umbrella-fires = L'ombrello ti ridà { chips }.
charm-hourglass = Clessidra
charm-hourglass-does = A ogni tavolo hai { $amount } mani in più.

## L'arcade: porte e varianti

doors-title = Scegli una porta per il tavolo { $table }
door-terms = Contro { $names }. Premio: { $reward }.
one-opponent = un avversario
reward-points = { $points } punti in più
reward-heat = il calore sale di tre
reward-heat-given = Il calore sale.
reward-hand = una mano in più al tavolo dopo
reward-hand-given = Hai una mano in più.
reward-pick = due amuleti invece di uno
reward-pick-given = { "" }
reward-life = una vita in più
reward-life-given = Una vita in più!
twist-bomb = Piatti bomba
twist-bomb-does = Tutti pagano { $amount }, e ogni mano comincia dal flop.
twist-open-card = Carta scoperta
twist-open-card-does = Ognuno ha una carta scoperta, anche tu.
twist-dark-river = Finale a sorpresa
twist-dark-river-does = L'ultima carta resta coperta fino al confronto.
twist-pot-limit = Pot-limit
twist-pot-limit-does = Puntate e rilanci non possono superare il piatto.
twist-seven-deuce = Sette e due
twist-seven-deuce-does = { $amount } punti in più se vinci con un sette o un due. Con entrambi, cinque volte tanto.
twist-doubling = Valanga
twist-doubling-does = I bui raddoppiano a ogni mano.
twist-wanted = Taglia
twist-wanted-does = { $amount } punti in più se elimini { $name }, che ha pochi gettoni.
twist-deep = Acque profonde
twist-deep-does = Tutti cominciano con { $amount } gettoni.
twist-duel = Duello
twist-duel-does = Si gioca testa a testa.
twist-sprint = Volata
twist-sprint-does = Due mani in meno, e un obiettivo più basso.
twist-throne = Trono
twist-throne-does = Il bottone resta a te: dal flop in poi parli dopo tutti.
twist-masquerade = Carnevale
twist-masquerade-does = Bluff e buon fiuto valgono { $amount } volte tanto.
twist-happy-hour = Aperitivo
twist-happy-hour-does = Hanno alzato il gomito, e chiamano quasi con tutto.

## L'arcade: menu e risultati

run-start = Inizia una scalata
run-pitch = Sei tavoli, tre vite, un punteggio da battere.
run-best = Il tuo primato è { $score }.
run-name = { $grade ->
    [1] Scalata arcade
   *[other] Scalata arcade, grado { $grade }
}
save-run = { $name }, tavolo { $table }, punteggio { $score }
grade-title = Grado
grade-name = Grado { $grade }
grade-1-does = Il primo grado.
grade-2-does = Obiettivi più alti.
grade-3-does = Obiettivi più alti, e tra un tavolo e l'altro il calore cala di due.
grade-4-does = Obiettivi molto più alti, e tra un tavolo e l'altro il calore cala.
grade-5-does = Obiettivi ancora più alti, calore che cala, e posto solo per tre amuleti.
grade-6-does = Come il grado 5, ma con due sole vite.
daily-title = Scalata del giorno
day = { $day ->
    [1] primo
   *[other] { $day }
} { month } { $year }
daily-name = Scalata del giorno, { $day }
daily-practice-name = Allenamento sulla scalata del giorno, { $day }
daily-new = Oggi stesse carte per tutti. Conta il primo tentativo.
daily-begun = Il tuo primo tentativo ti aspetta.
daily-done = Per oggi è fatta. Se riprovi, è solo allenamento.
daily-streak = { $streak ->
    [0] { "" }
    [1] Un giorno, per ora.
   *[other] { $streak } giorni di fila.
}
daily-line = { game-name }, scalata del giorno { $date }: { $score ->
    [one] un punto
   *[other] { $score } punti
}, { $cleared ->
    [1] un tavolo
   *[other] { $cleared } tavoli
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } giorni di fila
}.
daily-copy = Copia il mio risultato
daily-copied = Copiato.
daily-not-copied = Qui gli appunti non ci sono, quindi copia questa riga.
scores-today = Scalata di oggi
tables-cleared = { $cleared ->
    [0] Nessun tavolo superato.
    [1] Un tavolo superato.
   *[other] { $cleared } tavoli superati.
}
won-title = Hai battuto Vera!
won-collect = Chiudi qui
won-play-on = Continua per i punti
won-play-on-means = Gli obiettivi salgono ancora. Vittoria e punti sono al sicuro.
run-won-title = Scalata vinta
run-over-title = Scalata finita
run-outcome = { tables-cleared } Mano migliore: { $best }. Punteggio finale: { $score }.
run-place = { $first ->
    [1] Nuovo primato!
   *[other] Sei { al-posto } nell'albo d'oro.
}
run-again = Un'altra scalata
run-harder = Prova il grado { $grade }
run-sign = Firma il risultato
run-next-award = Prossimo traguardo, { $name }
guide-title = Come funziona
guide-rules = Le regole della scalata
guide-feats = Prodezze
guide-heat = Il suono del calore
guide-heat-intro = Più la nota è alta e la musica è piena, più i tuoi punti si moltiplicano.
guide-twists = Varianti
arcade-rules =
    Le regole della scalata
    # I tavoli
    Una scalata è fatta di sei tavoli di vero Hold'em, e all'ultimo ti aspetta Vera.
    A ogni tavolo hai gettoni nuovi e sei mani per raggiungere l'obiettivo.
    Se lo raggiungi, il tavolo è superato. Le mani avanzate danno un bonus.
    Se lo manchi, o finisci i gettoni, perdi una delle tre vite e il tavolo ricomincia.
    Se ti ritiri, la mano finisce subito. Dopo ogni mano gli altri scoprono le carte.
    # Il punteggio
    I tuoi punti sono i gettoni vinti più le prodezze, il tutto moltiplicato per il calore.
    Le prodezze premiano le scelte giuste, anche in un piatto perso.
    Ogni mano con una prodezza alza il calore di uno, fino a nove, e il calore ti segue al tavolo dopo.
    Ritirarti con carte deboli è pazienza. Alza anche il calore, e mette da parte punti per la prossima mano che ne fa.
    Uno scivolone dimezza il calore, o in un all-in lo riporta a uno. Ti fa anche perdere la pazienza messa da parte.
    Uno è perdere più di tre grandi bui in un confronto, a meno che fosse un all-in giusto.
    L'altro è lasciare la mano migliore, se erano buone carte iniziali o almeno una coppia.
    # Amuleti e porte
    Dopo ogni tavolo scegli un amuleto fra tre. Puoi tenerne quattro.
    Alcuni funzionano da sé. Altri li usi quando tocca a te, una volta per tavolo.
    Poi scegli tra due porte. Ognuna ha i suoi avversari, la sua variante e il suo premio.
    # Tornare a giocare
    La vittoria dà punti per ogni vita rimasta, e apre il prossimo di cinque gradi più difficili. Se vuoi, continui per i punti.
    La scalata del giorno ha carte, porte e amuleti uguali per tutti. Conta il primo tentativo.
    I traguardi, in ogni tipo di partita, sbloccano altri amuleti, volti, dorsi delle carte, panni, suoni dei gettoni e musiche.

## I traguardi

awards-title = Traguardi
award-won = Traguardo: { $award }! Hai sbloccato { $prize }.
    .brief = Traguardo: { $award }!
award-won-by = Traguardo per { $name }: { $award }! Sblocca { $prize }.
    .brief = Traguardo per { $name }: { $award }!
award-opens = Sblocca { $prize }.
prize-charm = un amuleto, { $name }
prize-face = un volto, { $name }
prize-card-back = un dorso delle carte, { $name }
prize-felt = un panno, { $name }
prize-chip-sound = un suono dei gettoni, { $name }
prize-tune = una musica, { $name }
award-first-table = Riscaldamento
award-first-table-for = Supera un tavolo nell'arcade.
award-climber = In quota
award-climber-for = Arriva al tavolo { $goal } nell'arcade.
award-giant-killer = Ammazzagiganti
award-giant-killer-for = Vinci una scalata nell'arcade.
award-graduate = Laurea
award-graduate-for = Vinci una scalata al grado { $goal }.
award-legend = Leggenda
award-legend-for = Vinci una scalata al grado { $goal }.
award-encore = Bis
award-encore-for = Continua dopo una vittoria, e supera un altro tavolo.
award-storyteller = Cantastorie
award-storyteller-for = Metti a segno { $goal } bluff nell'arcade.
award-escape-artist = Arte della fuga
award-escape-artist-for = Ritirati { $goal } volte con carte deboli nell'arcade.
award-detective = Caso risolto
award-detective-for = Fai punti { $goal } volte con Buon fiuto, nell'arcade.
award-merchant = Affari d'oro
award-merchant-for = Fai un incasso in { $goal } mani dell'arcade.
award-sure-thing = A colpo sicuro
award-sure-thing-for = Fai { $goal } all-in giusti nell'arcade.
award-ablaze = In fiamme
award-ablaze-for = Arriva a calore { $goal } nell'arcade.
award-jackpot = Colpo grosso
award-jackpot-for = Fai { $goal } punti in una sola mano.
award-conjuror = Illusionista
award-conjuror-for = Usa un amuleto al tuo turno per { $goal } volte.
award-last-gasp = Sul filo di lana
award-last-gasp-for = Supera un tavolo dell'arcade all'ultima mano.
award-early-edition = Prima edizione
award-early-edition-for = Gioca una scalata del giorno nel giorno in cui esce.
award-creature-of-habit = Appuntamento fisso
award-creature-of-habit-for = Gioca la scalata del giorno per { $goal } giorni di fila.
award-full-week = Settimana piena
award-full-week-for = Gioca la scalata del giorno per { $goal } giorni di fila.
award-collector = Collezionista
award-collector-for = Vinci { $goal } piatti, in partite di ogni tipo.
award-regular = Di casa
award-regular-for = Gioca { $goal } mani, in partite di ogni tipo.
award-night-owl = Turno di notte
award-night-owl-for = Gioca { $goal } mani, in partite di ogni tipo.
award-straight-and-narrow = In fila indiana
award-straight-and-narrow-for = Vinci un piatto con una scala.
award-well-suited = Tinta unita
award-well-suited-for = Vinci un piatto con un colore.
award-housewarming = Tutto esaurito
award-housewarming-for = Vinci un piatto con un full.
award-four-corners = Quattro cantoni
award-four-corners-for = Vinci un piatto con un poker.
award-hammer = Il martello
award-hammer-for = Vinci un piatto con un sette e un due in mano.
award-windfall = Manna dal cielo
award-windfall-for = Vinci un piatto da { $goal } grandi bui.
award-headhunter = Piazza pulita
award-headhunter-for = Fai { $goal } eliminazioni, in partite di ogni tipo.
award-last-one-sitting = L'ultima sedia
award-last-one-sitting-for = Vinci un torneo.
award-serial-winner = Vittorie in serie
award-serial-winner-for = Vinci { $goal } tornei.
award-quit-while-ahead = Sul più bello
award-quit-while-ahead-for = Lascia un tavolo libero in attivo.
award-good-company = Bella compagnia
award-good-company-for = Finisci una partita in compagnia.
award-underground = Sottoterra
award-underground-for = Vinci nella Cantina, nel Circuito.
award-full-steam = A tutto vapore
award-full-steam-for = Vinci sul Treno di Notte, nel Circuito.
award-palace-coup = Congiura di palazzo
award-palace-coup-for = Vinci al Palazzo, nel Circuito.

## Aspetto e suoni di chi gioca

wardrobe-title = Il tuo stile
wardrobe-intro = I traguardi sbloccano altre scelte.
wardrobe-open = Ne hai { $count } su { $all }.
setting-face = Volto
setting-card-back = Dorso delle carte
setting-felt = Panno
setting-chip-sound = Suono dei gettoni
setting-tune = Musica
value-face = { $value ->
    [curls] riccioli
    [braids] trecce lunghe
    [beanie] barba e berretto
    [headscarf] velo
    [silver] capelli d'argento
    [quiff] ciuffo alto
    [turban] turbante
    [shades] occhiali scuri
    [fox] volpe
    [cat] gatto
    [robot] robot
    [pirate] pirata
    [astronaut] astronauta
    [wizard] cappello magico
    [shark] squalo
   *[plain] cuffie
}
value-card-back = { $value ->
    [waves] onde
    [sunburst] raggi di sole
    [circuit] circuito stampato
    [peacock] pavone
   *[house] quello della sala
}
value-felt = { $value ->
    [moss] verde muschio
    [ruby] rosso rubino
    [midnight] blu notte
    [plum] prugna
   *[house] quello della sala
}
value-chip-sound = { $value ->
    [wood] legno
    [glass] vetro
    [coins] monete
    [pebbles] sassolini
    [bells] campanelli
    [bubbles] bolle
    [pixels] pixel
   *[clay] argilla
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] valzer
    [blues] blues
    [nocturne] notturno
   *[lounge] piano bar
}

## L'archivio

look-back-title = Archivio
statistics-title = Statistiche
statistics-of = { $named ->
    [0] Statistiche
   *[other] Statistiche di { $name }
}
statistics-results = Grandi bui vinti
statistics-range = Al meglio { $high }, al peggio { $low }. Invio percorre il grafico.
statistics-hands = Mani giocate
statistics-won = Mani vinte
statistics-share = { $count }, cioè { $share } per cento
statistics-tournaments = Tornei vinti
statistics-knockouts = Eliminazioni
statistics-bankroll = Gruzzolo del Circuito
axis-hands = Mani
axis-big-blinds = Grandi bui vinti
axis-games = Partite
axis-bankroll = Gruzzolo
after-hands = { $count ->
    [0] All'inizio
    [1] Dopo una mano
   *[other] Dopo { $count } mani
}
after-games = { $count ->
    [0] All'inizio
    [1] Dopo una partita
   *[other] Dopo { $count } partite
}
histories-title = Rivivi le tue mani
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
history-other = Apri un file PHH
history-instructions = Scrivi il percorso del file, o trascina il file su questa finestra. Poi Invio.
history-opening = Apro.
wait-progress = { percent }.
wait-cancel-key = Esc annulla.
wait-quit-key = Control C chiude il gioco.
replay-none = Nessuna delle { $count } mani si può mostrare.
wait-cancelled = Operazione annullata.
replay-opening = Mano { $number } di { $count }. Bui { $stakes }.
replay-scale = Le cifre sono moltiplicate per { $scale }, così restano intere.
replay-keys = Destra e Sinistra la percorrono; Giù e Su cambiano mano. { $help } elenca i tasti.
replay-holds = { $who ->
    [you] Hai
   *[other] { $name } ha
} { $held }.
replay-unknown-cards = Non si conoscono le carte di nessuno.
replay-end = Fine della mano.
replay-stopped = In pausa.
replay-no-earlier = Questa è la prima mano.
replay-no-later = Questa è l'ultima mano.
replay-go-to = Vai alla mano
replay-not-here = In una mano già giocata questo non fa nulla.
comment = Commento: { $text }
help-replay =
    Tasti per rivivere una mano
    Destra va avanti di una mossa, Sinistra indietro.
    Inizio e Fine vanno all'inizio e alla fine della mano.
    Giù va alla mano successiva, Su alla precedente.
    Invio va a una mano scelta per numero.
    Il tasto che al tavolo salta, di solito Spazio, avvia o ferma la mano.
    I tasti per le mie carte e il mio punto dicono quelli di tutti.
    Funzionano anche i tasti per le carte sul tavolo, il piatto e i gettoni.
    Esc chiude.

## Problemi

file-cause = { $code ->
    [ENOENT] il file o la cartella non esiste
    [ENOTDIR] una parte del percorso non è una cartella
    [EEXIST] una parte del percorso non è una cartella
    [EISDIR] è una cartella
    [EACCES] permesso negato
    [EPERM] permesso negato
    [EROFS] il disco è di sola lettura
    [ENOSPC] il disco è pieno
   *[other] errore di sistema { $code }
}
file-unreadable = Impossibile leggere { $file }: { file-cause }.
file-unwritable = Impossibile scrivere { $file }: { file-cause }.
file-too-large = { $file } supera il limite di { $megabytes } megabyte.
file-changed = { $file } è cambiato dopo l'apertura. Aprilo di nuovo.
file-not-toml = { $file } non è un file TOML valido, alla riga { $line }.
file-too-new = { $file } viene da una versione più recente del gioco, e non è stato toccato.
settings-kept-aside = È conservato come { $file }, e si usano { $good ->
    [0] le impostazioni predefinite
   *[other] le ultime impostazioni valide
}.
settings-not-kept = Si usano le impostazioni predefinite, e le modifiche non saranno salvate.
setting-unknown = Impostazioni: non esiste un'impostazione chiamata { $key }.
setting-range = Impostazioni: { $key } deve essere un numero intero da { $least } a { $most }.
setting-choice = Impostazioni: { $key } deve essere uno tra: { $allowed }.
setting-text = Impostazioni: { $key } deve essere un testo di { $most } caratteri al massimo.
setting-keys = Impostazioni: ogni voce sotto keys deve essere un elenco di nomi di tasti.
setting-bad-key = Impostazioni: il tasto per { $name } non si può impostare così.
setting-no-key = Un nuovo comando è senza tasto, perché il suo lo usi già. { $name }. Scegline uno in Impostazioni, Cambia i tasti.
setting-key-clash = Impostazioni: il tasto { $key } ora serve per { $name }, e non più per { $other }.
setting-people = Impostazioni: l'elenco delle persone vuole fino a { $most } nomi diversi, di { $length } caratteri al massimo, e per le carte uno tra: { $allowed }.
file-damaged = Un file danneggiato è stato messo da parte come { $file }. Si usa l'ultima copia valida.
file-lost = Un file danneggiato è stato messo da parte come { $file }. Non ne resta una copia valida.
file-too-deep = { $file } supera il limite di { $most } livelli uno dentro l'altro.
second-copy = Il gioco è già aperto un'altra volta, quindi qui non si salva nulla. Chiudi l'altro per salvare.
save-none = Non c'è nessuna partita salvata da continuare.
phh-hand-too-large = La mano alla riga { $line } di { $file } supera il limite di { $megabytes } megabyte.
phh-no-hands = { $file } non contiene nessuna mano.
phh-bad-field = Il campo { $field } manca o non è valido.
phh-variant = La variante { $variant } non è Texas Hold'em senza limite.
phh-seats = Una mano deve avere da { $least } a { $most } partecipanti.
phh-too-new = Questa mano viene da una versione più recente del gioco.
phh-house-rule = La regola della casa { $name } non esiste in questo gioco.
phh-late-blind = Un buio messo fuori turno, da chi entra in ritardo, qui non è previsto.
phh-unknown-board = Una carta comune sconosciuta qui non è prevista.
phh-too-many-actions = Una mano con più di { $most } azioni è troppo lunga da mostrare.
phh-no-such-player = In questa mano quel posto non esiste.
phh-bad-action = Questa non è un'azione del Texas Hold'em senza limite.
phh-bad-card = { $card } non è una carta.
phh-refused-action = Azione { $number }, "{ $action }": { $reason }
error-unexpected = Qualcosa è andato storto. { $log }
error-saved = Qualcosa è andato storto. La partita è salvata. { $log }
error-log = Il rapporto da inviare è in { $folder }.
no-audio = Nessun dispositivo audio trovato, quindi il gioco è muto. Tutto compare nei sottotitoli.
no-voice = Su questo computer non funziona nessuna voce. Tutto compare nei sottotitoli.
no-voice-for-language = Non è installata una voce italiana, quindi legge un'altra voce.
no-display = Nessuno schermo trovato, quindi il gioco parte in modalità testo. Scrivi il nome di un tasto, poi Invio.
no-reader = Nessun lettore di schermo risponde, quindi parla la voce del gioco.

## La riga di comando

cli-play = Texas Hold'em senza limite, completo da ascoltare e da guardare.
cli-usage = uso:
cli-options = opzioni:
cli-quick = comincia subito un nuovo torneo
cli-continue = riprende subito la partita salvata
cli-seats = posti a un nuovo tavolo, da 2 a 10
cli-stack = gettoni iniziali di ciascuno
cli-seed = stesso seme e stessi tasti danno la stessa partita
cli-hands = salva ed esce dopo questo numero di mani
cli-lang = la lingua, solo per questa volta
cli-verbosity = quanto viene detto, solo per questa volta
cli-fullscreen = occupa tutto lo schermo
cli-audio-only = non disegna nulla; restano tastiera e suono
cli-text = senza finestra né suono: stampa frasi, legge nomi di tasti
cli-transcript = scrive in un file ogni tasto, frase e suono, in righe JSON
cli-version = stampa la versione ed esce
cli-help = stampa questo aiuto ed esce
cli-arcade = comincia subito una scalata a punti di sei tavoli
cli-daily = gioca la scalata di quel giorno, o di oggi
cli-bot = fa giocare intere scalate a questo bot, e stampa com'è andata
cli-runs = quante scalate gioca il bot
cli-grade = il grado a cui gioca il bot, da 1 a 6
cli-date = { "--daily" } vuole una data come 2027-01-31, non "{ $value }".
cli-only-with = { $flag } si usa solo insieme a { $other }.
arcade-bot-result = { $bot }, { $runs ->
    [one] una scalata
   *[other] { $runs } scalate
}: vittorie { $won }% (intervallo al 95%: { $low }-{ $high }), in media { $tables } tavoli, punteggio mediano { $score }.
cli-replay = ripercorre le mani di un file PHH
cli-json = stampa il risultato in JSON
cli-level = la forza degli avversari
cli-odds = probabilità esatte per due o più mani, come AsKs QhQd
cli-board = le carte già sul tavolo, come 2c7d9h
cli-arena = misura il bot A contro il bot B
cli-arena-seats = A, e B in ogni altro posto; se manca, 2
cli-arena-hands = quante mani giocare; se manca, 2400
odds-line = { $cards }: { $percent }%
odds-hand-count = Servono da { $least } a { $most } mani.
odds-bad-hand = { $cards } non sono due carte.
odds-bad-board = { $cards } non sono tre, quattro o cinque carte.
arena-unknown-bot = Non esiste un bot chiamato { $name }. Indica modulo:funzione, o uno tra: { $known }.
arena-bot-failed = Il bot { $name } ha dato errore: { $reason }
arena-result = { $first } contro { $others }, { $hands } mani: { $rate } ± { $margin } grandi bui ogni 100 mani
cli-whole-number = { $flag }: { $value } non è un numero intero
cli-range = { $flag }: { $value } non è un numero intero da { $least } a { $most }
cli-choice = { $flag }: { $value } non è tra: { $allowed }
cli-takes-no-value = { $flag } non vuole un valore
cli-needs-value = { $flag } richiede un valore
cli-clash = { $flag } non si può usare insieme a { $other }
cli-unknown = argomento sconosciuto: { $value }
cli-missing = manca: { $value }
replay-line = Mano { $number }: { $result }

## Grafie per un solo motore vocale: scritto > pronunciato

respell-espeak =
    Earshot Hold'em > Ìar sciòt Òldem
    Hold'em > Òldem
    all-in > , òl ìn
    full > fùll,
    re e > re, e
    flop > flòp
    ritirati > ritìrati
    bluff > blèf
    file > fàil
    megabyte > megabàit
    arcade > arkèid
    pot-limit > pòt lìmit
    ragtime > règtaim
