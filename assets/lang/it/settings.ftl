## Impostazioni

settings-title = Impostazioni
settings-speech = Voce
settings-voice = Parlato
settings-sound = Suoni e musica
settings-picture = Immagine
settings-keys = Cambia i tasti
setting-language = Lingua
language-auto = come il sistema, { $name }
setting-name = Il tuo nome
name-none = nessuno
name-instructions = Scrivi fino a { $most } caratteri, poi Invio.
setting-verbosity = Quanto viene detto
setting-after-fold = Dopo il mio fold, annuncia
value-after-fold = { $value ->
    [result] il risultato
    [everything] tutto
   *[showdown] lo showdown
}
settings-lines = Tipi di frase
settings-lines-intro = Puoi zittirli uno per uno. Gli all-in, il prezzo per chiamare e i risultati vengono sempre detti.
setting-say-blinds = Chi mette i bui
setting-say-folds = Fold
setting-say-checks = Check
setting-say-calls = Chiamate
setting-say-bets = Puntate e rilanci
setting-say-own-actions = Le mie mosse
setting-say-board = Carte sul tavolo
setting-say-shown = Mani mostrate
setting-say-chances = Chi è in testa negli all-in
setting-say-panels = I riquadri di stima e consiglio
value-verbosity = { $value ->
    [terse] il minimo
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
setting-odds-panel = Probabilità a ogni turno
setting-coach-panel = Consiglio a ogni turno
setting-seats = Posti al tavolo
setting-stack = Gettoni iniziali
setting-hands-per-level = I bui salgono
setting-antes = Con ante
setting-game = Tipo di partita
value-game = { $value ->
    [cash] tavolo cash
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
setting-least-buy-in = Buy-in minimo
setting-buy-in = Ci si siede con
setting-most-buy-in = Buy-in massimo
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
rate-of-reader = quella del lettore di schermo
