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
    [backspace] Backspace
    [delete] Canc
    [shift] Maiuscolo
    [ctrl] Control
    [up] Su
    [down] Giù
    [left] Sinistra
    [right] Destra
    [home] Home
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
    [pad-back] Pulsante Back
    [pad-start] Pulsante Start
   *[other] { $plain }
}
no-key = nessun tasto
key-unused = { $key } qui non fa nulla. { $help } elenca i tasti.
keys-title = Tasti al tavolo
keys-intro = Invio esegue la voce scelta.
keys-essential = { $call } per chiamare, { $raise } per rilanciare, { $fold } per foldare. { $my_cards } dice le tue carte e { $coach } chiede un consiglio. Che altro vuoi fare?
keys-act = Giocare il mio turno
keys-cards = Sentire le carte
keys-chips = Contare i gettoni
keys-players = Chiedere dei giocatori
keys-advice = Avere un consiglio
keys-again = Riascoltare qualcosa
keys-score = Seguire obiettivo e punteggio
keys-voice = Regolare la voce e la finestra
pad-title = Controller
pad-intro = Nei menu la croce sposta, il pulsante in basso sceglie e quello a destra torna indietro.
pad-connected = Controller collegato.
pad-removed = Controller scollegato.
command-call = Chiama o fai check
command-raise = Rilancia o punta
command-all-in = Vai all-in
command-fold = Folda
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
command-card-6 = Il turn
command-card-7 = Il river
command-charms = Arcade: la mia manica e i miei amuleti
command-swap = Arcade: scambia la carta più debole con la manica
command-swap-other = Arcade: scambia l'altra carta
command-score = Obiettivo. Nell'arcade, quanto vale vincere
command-sum = Arcade: conto e carte della mano precedente
command-cashier = Ricarica, o lascia un tavolo cash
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
    Esc torna indietro.
    Giù o Tab va alla voce successiva; Su o Maiuscolo Tab alla precedente.
    Home e Fine vanno alla prima e all'ultima voce.
    Una lettera va alla prossima voce che comincia così.
    Invio sceglie una voce, o ne cambia il valore.
    Sinistra e Destra cambiano un valore.
    Pagina su e Pagina giù saltano di un titolo, o di cinque voci.
help-raise =
    Tasti per puntare o rilanciare
    Scrivi un numero; Backspace toglie una cifra.
    Su e Giù, o Tab, scorrono minimo, mezzo piatto, tre quarti, piatto e all-in.
    Sinistra e Destra cambiano la cifra di un grande buio.
    Home è il minimo, Fine è all-in.
    Le lettere che danno informazioni funzionano anche qui.
    Invio mette i gettoni. Esc annulla.
help-confirm =
    Tasti per confermare
    Invio mette i gettoni.
    Esc annulla, e nessun gettone si muove.
    I tasti che danno informazioni funzionano anche qui.
help-entry =
    Tasti per scrivere
    Backspace toglie l'ultimo carattere.
    Una freccia legge quello che hai scritto.
    { entry-by-pad }
    Invio conferma. Esc annulla.
command-check-ahead = Check quando tocca a me
command-fold-ahead = Check o fold quando tocca a me
command-call-ahead = Chiama quando tocca a me
command-show = Mostra le mie carte se nessuno chiama
command-own-cards = In compagnia: le proprie carte
command-last-hand = L'ultima mano; ancora per rivederla
command-my-seat = Il mio posto
command-seat-1 = Posto 1, dalla mia sinistra
command-seat-2 = Posto 2, dalla mia sinistra
command-seat-3 = Posto 3, dalla mia sinistra
command-seat-4 = Posto 4, dalla mia sinistra
command-seat-5 = Posto 5, dalla mia sinistra
command-seat-6 = Posto 6, dalla mia sinistra
command-seat-7 = Posto 7, dalla mia sinistra
command-seat-8 = Posto 8, dalla mia sinistra
command-seat-9 = Posto 9, dalla mia sinistra
command-verbosity = Quanto viene detto
command-odds-panel = Probabilità a ogni turno, sì o no
command-coach-panel = Consiglio a ogni turno, sì o no
rate-for-reader = Ora il gioco conta { $rate } parole al minuto per il tuo lettore di schermo.
rate-is-the-readers = Il gioco segue il tuo lettore di schermo. Cambia la velocità lì.
