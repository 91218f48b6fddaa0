## Perché una mano registrata viene rifiutata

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
