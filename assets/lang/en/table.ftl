## The last hand, choosing ahead, showing, and the panels

not-at-this-table = That does nothing at this table.
story-title = The last hand
story-many = { $count } players
story-none = No hand has ended since you sat down.
story-hand = Hand { $number }.
story-when = { $street ->
    [preflop] before the flop
    [flop] on the flop
    [turn] on the turn
   *[river] on the river
}
story-folded = You folded { $cards } { $when }{ $cost ->
    [0] , at no cost.
   *[other] , and are { $result }.
}
story-mine = You had { $cards }: { $hand }. You are { $result }.
story-had = { $name } had { $cards }{ $dealt ->
    [0] { "" }
   *[other] : { $hand }
}.
story-bet = { $name } { $total } { $when }{ story-callers }
story-all-in = { $name } all-in for { $total } { $when }{ story-callers }
story-callers = { $count ->
    [0] { "" }
   *[other] , called by { $callers }
}
story-betting = { $count ->
    [0] Nobody bet or raised.
   *[other] The betting: { $bets }.
}
story-again = { $key } again replays it.
    .terse = { "" }
story-replay = Replay it
label-last = Last hand
label-replay = Replay
ahead-no-turn = You have no turn coming in this round.
ahead-not-free = No check: it is { $cost } to call.
ahead-check = You will check.
ahead-fold = You will fold.
ahead-check-or-fold = You will check, or fold to a bet.
ahead-call = You will call any bet below half your chips.
ahead-too-dear = A call would take half your chips or more, so you decide.
ahead-withdrawn = Nothing is chosen now.
ahead-dropped = The price has changed, so your choice is off.
    .brief = Your choice is off.
label-check-ahead = { $chosen ->
    [1] Will check
   *[0] Check next
}
label-fold-ahead = { $chosen ->
    [1] Will fold
   *[0] Fold next
}
label-check-or-fold = { $chosen ->
    [1] Will check/fold
   *[0] Check/fold
}
label-call-ahead = { $chosen ->
    [1] Will call
   *[0] Call any
}
show-will = If nobody calls, you will show your cards.
show-will-not = You will not show your cards.
show-nothing = You have no hand to show now.
label-show = { $chosen ->
    [1] Will show
   *[0] Show cards
}
label-shown = Shown
hints-intro = The coach gives a hint at each turn. It weighs more than the school's rules, so it will sometimes differ. { $more } says why, and { $off } stops the hints.
panel-private = On a shared screen, that would give your cards away.
label-hide = Hide
label-odds-chance = { $value }%{ $but ->
    [1] : see Coach
   *[0] {" "}to win
}
label-odds-price = need { $value }%

## The log, and the outs of an all-in

label-log = Log
all-in-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} for { $name }
all-in-side-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} for the side pot
all-in-splits = { $count ->
    [1] 1 card to split
   *[other] { $count } cards to split
}
all-in-outs-named = { $heading }: { $cards }.
