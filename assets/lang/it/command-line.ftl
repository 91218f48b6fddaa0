## La riga di comando

cli-play = Texas Hold'em no limit, completo da ascoltare e da guardare.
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
cli-play-by = a orecchio viene detto tutto; a vista solo l'essenziale, a ritmo più rapido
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
cli-choices = se il bot compra a caso o meglio che può
cli-grade = il grado a cui gioca il bot, da 1 a 6
cli-date = { "--daily" } vuole una data come 2027-01-31, non "{ $value }".
cli-only-with = { $flag } si usa solo insieme a { $other }.
arcade-bot-result = { $bot }, { $runs ->
    [one] una scalata
   *[other] { $runs } scalate
}: vittorie { $won }% (intervallo al 95%: { $low }-{ $high }), in media { $tables } tavoli, punteggio mediano { $score }.
cli-replay = ripercorre mani di { "PokerStars" }, { "GGPoker" } o { "Poker Now" }, o in PHH: un file, un archivio { "zip" } o una cartella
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
cli-catalogue = elenca i messaggi che mancano a una lingua
catalogue-lacks = { $count ->
    [0] Non manca nulla.
    [1] Un messaggio manca o è difettoso. Eccolo in inglese.
   *[other] { $count } messaggi mancano o sono difettosi. Eccoli in inglese.
}
