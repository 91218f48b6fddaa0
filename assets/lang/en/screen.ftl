## On the screen

label-fold = Fold
label-check = Check
label-call = Call { $cost }
label-call-plain = Call
label-bet = Bet
label-raise = Raise
label-all-in = All-in
label-bet-amount = Bet { $total }
label-raise-amount = Raise to { $total }
label-confirm = Confirm
label-cancel = Cancel
label-erase = Erase
label-back = Back
label-menu = Menu
label-ranking = Hands
label-skip = Skip
label-hand-number = Hand { $number }
label-blinds = Blinds { $stakes }
label-ante = Ante { $ante }
label-blinds-rise = { $hands ->
    [1] up next hand
   *[other] up in { $hands } hands
}
label-cashier = Cashier
label-left = Left
label-look = Look
label-hand-over = Over to { $name }
label-ready = Ready
label-step-back = Rewind
label-step-on = Forward
label-hand-back = Previous hand
label-hand-on = Next hand
label-play = Play
label-stop = Stop
label-go-to = Go to
label-help = Help
label-close = Close
label-step = step { $count } of { $all }
label-preset-smallest = Min
label-preset-half = ½ pot
label-preset-three-quarters = ¾ pot
label-preset-pot = Pot
label-preset-all-in = All-in
label-pot = Pot
label-main-pot = Main
label-side-pot = Side
label-button = D
label-out = Out
label-did = { $move ->
    [fold] Fold
    [check] Check
    [call] Call
    [bet] Bet
   *[raise] Raise
}
label-blinds-up = Blinds up
label-victory = Champion!
label-tagline = No-limit poker for eyes and ears
window-audio-only = Earshot Hold'em, audio only
