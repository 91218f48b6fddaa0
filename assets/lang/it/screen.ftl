## Sullo schermo

label-fold = Fold
label-check = Check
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
label-ante = Ante di { $ante }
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
label-button = D
label-out = Fuori
label-did = { $move ->
    [fold] Fold
    [check] Check
    [call] Chiama
    [bet] Punta
   *[raise] Rilancia
}
label-blinds-up = I bui salgono
label-victory = Vittoria!
label-tagline = Il poker da guardare e da ascoltare
window-audio-only = Earshot Hold'em, solo audio
