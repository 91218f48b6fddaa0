## Looking back

look-back-title = Look back
histories-title = Replay your hands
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
history-other = Replay a PHH file
history-instructions = Type the path of the file, or drop the file on this window. Then Enter.
history-opening = Opening.
wait-progress = { percent }.
wait-cancel-key = Escape cancels.
wait-quit-key = Control C quits.
replay-none = None of the { $count } hands can be shown.
wait-cancelled = Cancelled.
replay-heading = Hand { $number } of { $count }.
replay-heading-alone = Replay of hand { $number }.
replay-blinds = Blinds { $stakes }.
replay-to-act = { $who ->
    [you] Your turn
   *[other] { $name } is to act
}{ $cost ->
    [0] , with nothing to call
   *[other] , with { $cost } to call
}.
replay-not-recorded = Hand { $number } is not in this game's history.
replay-only-hand = This replay has only one hand.
replay-keys-one-hand = Right and Left step through it; Escape goes back. { $help } lists the keys.
replay-scale = Amounts are multiplied by { $scale }, to make them whole.
replay-keys = Right and Left step through it; Down and Up change hand. { $help } lists the keys.
replay-holds = { $who ->
    [you] You have
   *[other] { $name } has
} { $held }.
replay-unknown-cards = Nobody's cards are known.
replay-end = End of the hand.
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
    The key that skips at the table, usually Space, plays the hand or stops it.
    The keys for my cards and my best hand tell everyone's.
    The keys that ask about the board, the pot and the chips work too.
    Escape closes the replay.
