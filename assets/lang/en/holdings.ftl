## A hand in players' terms

a-rank = { $rank ->
    [8] an
    [14] an
   *[other] a
} { rank }
any-of-suit = any { $suit ->
    [c] club
    [d] diamond
    [h] heart
   *[s] spade
}
other-of-suit = another { $suit ->
    [c] club
    [d] diamond
    [h] heart
   *[s] spade
}
kind = { $kind ->
    [0] a high card
    [1] a pair
    [2] two pair
    [3] three of a kind
    [4] a straight
    [5] a flush
    [6] a full house
    [7] four of a kind
   *[8] a straight flush
}
higher-kind = a higher { $kind ->
    [4] straight
    [5] flush
    [6] full house
   *[8] straight flush
}
start-pair = a pair of { $many }
two-ranks = { $high }-{ $low }
start-suited = { two-ranks } suited
start-offsuit = { two-ranks } offsuit
suited = suited
connected = connected
pairing = { $kind ->
    [overpair] an overpair
    [top] top pair
    [middle] middle pair
    [second] second pair
    [third] third pair
    [fourth] fourth pair
    [bottom] bottom pair
    [pocket] a pocket pair below the top card
   *[set] a set
}
two-pair-with-board = two pair, your { $own } and the board's { $shared }
with-weak-kicker = { $hand }, weak kicker
weak-kicker = Weak kicker.
no-pair = just { $high } high
only-the-board = only what is on the board
on-the-board = { $hand } on the board
flush-holding = a flush holding { a-rank }
own-flush-card = Your best card in it is { a-rank }.
hand-foreseen = With what you foresaw: { $hand }.
flush-draw = a flush draw
flush-draw-in = a flush draw in { suit }
straight-draw = { $shape ->
    [open] an open-ended
    [inside] an inside
   *[other] a
} straight draw
draw-needs = { $draw }: { $cards } makes it.
odds-outs = { $outs ->
    [0] No outs.
    [1] 1 out: { $groups }.
   *[other] { $outs } outs: { $groups }.
}
outs-make = { $hand }, with { $cards }
outs-part = { $count } for { $hand }, with { $cards }
outs-except = { $cards }, except the { $others }
outs-lesser = { $cards } helps, but probably not enough.
threat-none = { $more ->
    [0] You have the nuts: nothing beats you.
   *[1] You have the nuts so far.
}
threat-made = Against you, the board allows { $hands }.
threat-overcards = Anyone with { $cards } has a higher pair.
threat-any-pair = Any pair beats you.
threat-draws = Somebody could have { $draws }.
threat-quiet = No straight or flush can beat you now.
prospect-big-pair = A big pair is usually still best after the flop.
prospect-pair = A small pair flops a set about one time in 8, and is worth little without one.
prospect-high = Two high cards often make top pair, with a good kicker.
prospect-kicker = If your high card pairs, the low one is a weak kicker.
prospect-low = Low cards seldom make top pair.
prospect-suited = Suited cards can make a flush draw.
prospect-connected = Connected cards can make a straight draw.
