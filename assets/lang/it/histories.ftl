## Perché una mano registrata viene rifiutata

phh-hand-too-large = La mano alla riga { $line } di { $file } supera il limite di { $megabytes } megabyte.
phh-no-hands = { $file } non contiene nessuna mano.
phh-bad-field = Il campo { $field } manca o non è valido.
phh-variant = La variante { $variant } non è Texas Hold'em senza limite.
phh-seats = Una mano deve avere da { $least } a { $most } partecipanti.
phh-too-new = Questa mano viene da una versione più recente del gioco.
phh-house-rule = La regola della casa { $name } non esiste in questo gioco.
phh-unknown-board = Una carta comune sconosciuta qui non è prevista.
phh-too-many-actions = Una mano con più di { $most } azioni è troppo lunga da mostrare.
phh-no-such-player = In questa mano quel posto non esiste.
phh-bad-action = Questa non è un'azione del Texas Hold'em senza limite.
phh-bad-card = { $card } non è una carta.
phh-refused-action = Azione { $number }, "{ $action }": { $reason }

## Il testo di un sito di poker

site-read-here = { "PokerStars" }, { "GGPoker" } e PHH
site-other = { $file } viene da { $site }. Qui si leggono le mani di { site-read-here }.
site-unknown = { $file } viene da un sito di poker sconosciuto. Qui si leggono le mani di { site-read-here }.
site-summary = { $file } è il riepilogo di un torneo, e non contiene mani. Apri invece lo storico delle mani.
site-language = { $file } viene da { "PokerStars" }, ma nessuna mano comincia in inglese. Fai salvare al sito lo storico in inglese.
site-other-game = Questa è una mano di { $game ->
    [omaha] { "Omaha" }
    [stud] { "stud" }
    [draw] poker con cambio di carte
    [short-deck] Hold'em a mazzo ridotto
    [pot-limit] Hold'em con limite al piatto
    [limit] Hold'em a limite fisso
   *[other] un altro gioco
}, non di Hold'em senza limite.
site-cut-off = Il testo di questa mano si interrompe prima della fine.
site-cancelled = Il sito ha annullato questa mano.
site-too-long = Una mano con più di { $most } righe è troppo lunga da leggere.
site-added-money = Il sito ha aggiunto denaro suo a questo piatto, e qui non è previsto.
site-no-seat = { $name } non ha un posto in questa mano.
site-no-stakes = A questa mano manca il grande buio, o qualcuno è senza gettoni.
site-bad-line = La riga "{ $line }" fa sedere due volte la stessa persona.
site-refused-line = Alla riga "{ $action }": { $reason }
site-wrong-payout = Le vincite scritte nel testo non tornano con le carte e le puntate.
