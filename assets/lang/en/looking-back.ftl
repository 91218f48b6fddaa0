## Looking back

look-back-title = Look back
histories-title = Replay your hands
histories-none = No games to replay yet
histories-not-arcade = Arcade hands are not kept for replay. Play any other game, and its hands will be here.
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
history-file = { $day } { month } { $year }, { $time }{ $part ->
    [1] { "" }
   *[other] , part { $part }
}
history-other = Replay a hand history file
history-instructions = Type the path of a file, a zip or a folder of hands from { "PokerStars" }, { "GGPoker" } or { "Poker Now" }, or in PHH. Or drop it on this window. Then Enter.
history-opening = Opening.
wait-progress = { percent }.
wait-cancel-key = Escape cancels.
wait-quit-key = Control C quits.
replay-none = None of the { $count } hands can be shown.
wait-cancelled = Cancelled.
replay-heading = Hand { $number } of { $count }.
replay-heading-alone = Replay of hand { $number }.
replay-only-hand = This replay has only one hand.
replay-keys-one-hand = Right and Left step through it; Escape goes back. { $help } lists the keys.
replay-scale = Amounts are multiplied by { $scale }, to make them whole.
replay-keys = Right and Left step through it; Down and Up change hand; Tab finds a big pot. { $help } lists the keys.
replay-holds = { $who ->
    [you] You have
   *[other] { $name } has
} { $held }.
replay-unknown-cards = Nobody's cards are known.
replay-end = End of the hand.
replay-in-seat = In { $name }'s seat.
replay-true-odds = With every hand face up: { $shares } percent.
replay-no-decision = Nobody has a decision at this step.
replay-cards-not-known = The cards that this needs are not known.
replay-stopped = Stopped.
replay-no-earlier = This is the first hand.
replay-no-later = This is the last hand.
replay-go-to = Go to hand
replay-not-here = That does nothing in a replay.
comment = Comment: { $text }
help-replay =
    Keys in a replay
    Right goes one step on, and Left one step back.
    Home and End go to the start and the end of the hand.
    Down goes to the next hand, and Up to the one before.
    Enter goes to a hand by its number.
    Tab goes to your next big pot or all-in, and Shift Tab to the one before.
    Shift Enter lists the biggest of them.
    The key that skips at the table, usually Space, plays the hand or stops it.
    The keys for my cards and my best hand tell everyone's.
    The key for the coach advises whoever is to act, and the key for the odds adds the true chances.
    The keys that ask about the board, the pot and the chips work too.
    Escape closes the replay.

## What only a poker site's hands have

replay-late-blind = { $who ->
    [you] You post
   *[other] { $name } posts
} { $amount } to join the game.
replay-run-again = The hand is run again, for an equal part of the pot: { $cards }.
replay-rake = The house took { $amount } from the pot, as rake.
replay-cashed-out = { $name } cashed out for { $amount }.
replay-paid-for-cash-out = { $name } paid { $amount } for cashing out.
replay-cap = This table let each player put in at most { $amount }.

## Titles, and big pots

game-kind = { $kind ->
    [tournament] Tournament
    [cash] Cash game
    [circuit] Circuit
    [hot-seat] Hot-seat
    [night] Poker night
    [arcade] Arcade
   *[other] Game
}
title-game = { $kind } for { $players }
title-won = won
title-chips = { $chips ->
    [0] out of chips
    [1] 1 chip left
   *[other] { $chips } chips
}
title-result = { $how ->
    [preflop] you folded before the flop
    [flop] you folded on the flop
    [turn] you folded on the turn
    [river] you folded on the river
    [all-in] an all-in
   *[other] you stayed in
}{ $way ->
    [up] , up { $amount }
    [down] , down { $amount }
   *[level] { "" }
}
title-winner = { $name } takes a pot of { $pot }{ $how ->
    [all-in] { " " }after an all-in
   *[other] { "" }
}
big-pots-title = Big pots and all-ins, largest first
big-pots-hand = hand { $number }
big-pots-searching = Searching.
big-pots-none = There is no big pot or all-in here.
big-pots-no-later = There is no later big pot or all-in.
big-pots-no-earlier = There is no earlier big pot or all-in.
label-big-pots = Big pots
