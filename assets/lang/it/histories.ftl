## Perché una mano registrata viene rifiutata

phh-hand-too-large = La mano alla riga { $line } di { $file } supera il limite di { $megabytes } megabyte.
phh-no-hands = { $file } non contiene nessuna mano.
phh-bad-field = Il campo { $field } manca o non è valido.
phh-variant = La variante { $variant } non è Texas Hold'em no limit.
phh-seats = Una mano deve avere da { $least } a { $most } partecipanti.
phh-too-new = Questa mano viene da una versione più recente del gioco.
phh-house-rule = La regola della casa { $name } non esiste in questo gioco.
phh-unknown-board = Una carta comune sconosciuta qui non è prevista.
phh-too-many-actions = Una mano con più di { $most } azioni è troppo lunga da mostrare.
phh-no-such-player = In questa mano quel posto non esiste.
phh-bad-action = Questa non è un'azione del Texas Hold'em no limit.
phh-bad-card = { $card } non è una carta.
phh-refused-action = Azione { $number }, "{ $action }": { $reason }

## Il testo di un sito di poker

site-other-game = Questa è una mano di { $game ->
    [omaha] { "Omaha" }
    [stud] { "stud" }
    [draw] poker con cambio di carte
    [short-deck] Hold'em a mazzo ridotto
    [double-board] Hold'em con due serie di carte comuni
    [pot-limit] Hold'em pot-limit
    [limit] Hold'em a limite fisso
   *[other] un altro gioco
}, non di Hold'em no limit.
site-cut-off = Il testo di questa mano si interrompe prima della fine.
site-cancelled = Il sito ha annullato questa mano.
site-too-long = Una mano con più di { $most } righe è troppo lunga da leggere.
site-no-seat = { $name } non ha un posto in questa mano.
site-no-stakes = A questa mano manca il grande buio, o qualcuno è senza gettoni.
site-bad-line = La riga "{ $line }" fa sedere due volte la stessa persona.
site-refused-line = Alla riga "{ $action }": { $reason }
site-wrong-payout = Le vincite scritte nel testo non tornano con le carte e le puntate.
site-unreadable-line = Non si riesce a leggere la riga "{ $line }".
site-suits-lost = Le carte hanno perso i semi, come succede quando un foglio di calcolo salva il registro. Scaricalo di nuovo.

## File, cartelle e archivi

formats-read = il formato PHH, gli storici in inglese di { "PokerStars" } e { "GGPoker" }, e il registro di { "Poker Now" }
format-unknown = { $file } non è in un formato che il gioco sa leggere. Il gioco legge { formats-read }.
format-none-inside = { $file } non contiene file in un formato che il gioco sa leggere. Il gioco legge { formats-read }.
files-too-large = Il contenuto di { $file } supera il limite di { $megabytes } megabyte. Aprine una parte alla volta.
files-too-many = { $file } supera il limite di { $most } file. Aprine una parte alla volta.
zip-damaged = L'archivio { $file } è danneggiato o incompleto. Scaricalo di nuovo.
zip-locked = L'archivio { $file } è protetto, o compresso in modo insolito. Estrailo e apri la cartella.
zip-nested = { $file } è un archivio che non si può aprire dove si trova. Salvalo a parte come file { ".zip" }, e apri quello.
log-damaged = Il registro { $file } è danneggiato: ci sono virgolette mai chiuse. Scaricalo di nuovo.

## Che cosa si dice delle mani e dei file di un sito

replay-added = Il sito aggiunge { $amount } al piatto.
replay-insurance-received = { $who ->
    [you] Hai
   *[other] { $name } ha
} ricevuto { $amount } dall'assicurazione.
replay-insurance-paid = { $who ->
    [you] Hai
   *[other] { $name } ha
} pagato { $amount } di assicurazione.
replay-bounty-received = { $who ->
    [you] Hai
   *[other] { $name } ha
} incassato una taglia di { $amount }.
replay-bounty-paid = { $who ->
    [you] Hai
   *[other] { $name } ha
} pagato una taglia di { $amount }.
replay-unread = { $count ->
    [one] Una riga non è stata capita:
   *[other] { $count } righe non sono state capite. La prima è:
} "{ $line }".
replay-files-failed = { $count ->
    [one] Non è stato possibile leggere un file.
   *[other] Non è stato possibile leggere { $count } file. Ecco il primo.
}
replay-files-stray = { $count ->
    [one] { $file } è stato saltato: non è in un formato che il gioco sa leggere.
   *[other] { $count } file, tra cui { $file }, sono stati saltati: non sono in un formato che il gioco sa leggere.
}
