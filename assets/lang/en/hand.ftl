## A hand as it happens

table-intro = { $players } players, { chips } each. { $stakes }.
table-opponents = { $count ->
    [1] Your opponent is { $names }.
   *[other] From left to right: { $names }.
}
table-intro-cash = Cash table, { $players } players. Sitting down with { chips }. { $stakes }.
table-order = Round the table: { $names }.
terms-cash = Buy-in from { $least } to { $most }.
terms-rebuys = { $count ->
    [0] No re-buys left.
   *[other] { $count ->
        [1] 1 re-buy
       *[other] { $count } re-buys
    }, within the next { $hands ->
        [1] hand
       *[other] { $hands } hands
    }.
}
rebuys-closed = Re-buys are closed.
terms-house = House rule: { $rule }
house-double = A raise must at least double the bet.
house-pot-limit = No bet or raise may be more than the pot.
house-bomb-pot = Nobody pays a blind, and the hand starts on the flop.
house-open-card = One card of each hand is face up.
house-dark-river = The river stays face down until the showdown.
house-hole-kicker = Between equal combinations, the higher hole card wins.
resumed-shared = Back at hand { $number }, with { $left } players left. { $stakes }.
table-keys = { $call } calls, { $raise } raises, { $fold } folds. { $help } lists every key.
    .brief = { "" }
resumed = Back at hand { $number }, with { $left } players left. You have { chips }. { $stakes }.
resumed-hand = Back at hand { $number }.
blinds-up = Blinds up: { $stakes }.
ante-up = The ante rises to { $ante }.
hand-started = { "" }
    .full = Hand { $number }. { answer-button }
new-hand = New hand.
antes-posted = { "" }
    .full = Everyone pays the ante, { $ante }.
blinds-posted = { $which ->
        [big] Big blind: { $names }.
        [small] Small blind: { $names }.
       *[both] Blinds: { $names }.
    }
    .full = { $which ->
        [big] Big blind: { $posts }.
        [small] Small blind: { $posts }.
       *[both] Blinds: { $posts }.
    }
my-blind = { $role ->
    [small] Small blind.
    [big] Big blind.
   *[none] { "" }
}
forced-all-in = { $name } { is } all-in for { $amount }.
is = { $who ->
    [one] is
   *[other] are
}
s = { $who ->
    [one] s
   *[other] { "" }
}
cards-dealt = { $cards }.
    .full = You have { $cards }.
open-card = { $name } show{ s } the { $card }.
    .terse = { $name }: { $card }.
river-face-down = The river is face down.
cards-dealt-unseen = Cards dealt.
    .terse = { "" }
antes-by-some = Ante: { $posts }.
straddled = { $name } straddle{ s } { $amount }.
act-fold = { $name } fold{ s }.
    .terse = { $who ->
        [you] Folded.
       *[other] { $name } fold{ s }.
    }
act-check = { $who ->
        [you] Checked.
       *[other] { $name } check{ s }.
    }
    .brief = { "" }
    .full = { $name } check{ s }.
act-call = { $who ->
        [you] Called.
       *[other] { $name } call{ s }.
    }
    .full = { $who ->
        [many] { $name } call.
       *[other] { $name } call{ s } { $paid }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { $name } call{ s }.
    }
act-bet = { $name } bet{ s } { $total }.
    .terse = { $name } { $total }.
act-raise = { $name } raise{ s } to { $total }.
    .full = { $name } raise{ s } by { $by }, to { $total }.
    .terse = { $name } { $total }.
all-in-call = { $name } call{ s } all-in, { $total }{ $who ->
    [you] {" "}in all
   *[other] { "" }
}.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-bet = { $name } bet{ s } all-in, { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-raise = { $name } raise{ s } all-in, to { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
bet-returned = { $amount } back to { $name }.
bet-uncalled = { $amount } back to { $name }, uncalled.
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Turn
   *[river] River
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }. You have { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }.
board-run-out = { street }: { $cards }.
    .brief = { $cards }.
turned-up = { $name } show{ s } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } shows { $ranks }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { $name }: { $cards }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } shows { $ranks }.
    }
    .brief = { "" }
    .full = { $name } show{ s } { $cards }: { $hand }.
showed-to-bystander = { $name } show{ s } { $cards }: { $hand }.
    .brief = { $name } show{ s } { $ranks }.
    .terse = { $name }: { $ranks }.
showed-uncalled = { $name } show{ s } { $cards }, uncalled.
mucked = { $who ->
        [you] You are beaten.
       *[other] { "" }
    }
    .brief = { "" }
    .full = { $name } { is } beaten and muck{ s }.
leads = { $who ->
        [many] { $name } are level, with { $hand }.
       *[other] { $name } lead{ s }, with { $hand }.
    }
    .brief = { $who ->
        [many] { $name } are level.
       *[other] { $name } lead{ s }.
    }
    .terse = { "" }
still-leads = { $who ->
        [many] Still level.
       *[other] { $name } still lead{ s }.
    }
    .brief = { "" }
won-with = {" "}with { $hand }
    .brief = , { $hand }
won-by-kicker = , { $rank } kicker
pot-won = { $name } win{ s } { $amount }{ $pot ->
    [main] {" "}from the main pot
    [both] {" "}from the main pot and on the side
    [side] {" "}on the side
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Main pot split
    [both] Main pot and side pot split
    [side] Side pot split
   *[whole] Split pot
}{ $how }: { $shares }.
chips-after-hand = { "" }
    .full = You have { chips }.
player-is-out = { $name } { is } out.
player-out = { $who ->
    [many] { $name } are out, and share { $place } place.
   *[other] { $name } { is } out in { $place } place.
}
    .terse = { $who ->
        [you] Out
       *[other] { $name } out
    }, { $place }.
place-shared = That place is shared with { $names }.
rebought = { $name } re-buy{ s }.
    .full = { $name } re-buy{ s } { chips }.
topped-up = { $name } buy{ s } { chips }.
sat-down = { $other } leaves. { $name } sits down with { chips }.
left-table = { $chips ->
    [0] { $name } leave{ s } the table.
   *[other] { $name } leave{ s } with { chips }.
}
game-won = { $name } win{ s } the tournament!

## My turn

prompt-call = { $cost } to call.
    .full = { $cost } to call, into a pot of { $pot }. Your turn.
    .terse = { $cost }?
prompt-all-in = { $cost } to call, all-in.
    .terse = All-in, { $cost }?
prompt-free = Check or bet.
    .brief = Check?
    .full = Check or bet. Your turn.
prompt-option = Check or raise.
    .brief = Check?
    .full = Check or raise. Your turn.
prompt-named = { $price } { $name }?
not-your-turn = Not your turn yet. { $price }
skip-your-turn = It is your turn.
back-at-table = At the table.
fold-is-needless = Checking is free: { $check } checks. { $fold } again folds.
confirm-all-in = All-in for { $chips }?
confirm-all-in-call = Call all-in, { $cost }?
confirm-covering-call = Nobody can pay more. Call { $cost }?
confirm-pot-limit = The pot is the limit. Put in { $total } in all?
confirm-keys = Enter confirms, Escape cancels.
raise-reading = raise by { $by }, to { $total }.
bet-reading = bet { $total }.
all-in-reading = all-in: { $reading }
raise-keys = { $way ->
        [by] Type the increase
        [to] Type the total
       *[bet] Type an amount
    } or use up and down, then Enter.
    .brief = { "" }
raise-not-a-number = The amount must be a whole number of chips.
raise-by-limits = You can raise by { $least } to { $most }.
preset-smallest = Smallest
preset-half = Half pot
preset-three-quarters = Three quarters
preset-pot = Pot
preset-all-in = All-in

## Why the rules refuse

rule-out-of-turn = It is not that player's turn.
rule-no-betting-now = There is no betting at this point.
rule-too-small = Too little: the total must be from { $least } to { $most }.
rule-over-stack = More than the chips on the table: the total must be from { $least } to { $most }.
rule-over-pot = The pot is the limit: the total must be from { $least } to { $most }.
rule-only-enough-to-call = No raise: a call already takes every chip.
rule-not-reopened = No raise: a short all-in does not reopen the betting.
rule-nobody-can-pay-more = No raise: nobody could pay more.
rule-card-dealt-twice = The card { $card } is dealt twice.
rule-card-count = This deal takes exactly { $expected ->
    [1] 1 card
   *[other] { $expected } cards
}.
rule-no-deal-now = No such cards are due at this point.
rule-no-showing-now = Only a live hand can be shown or mucked, and only once the betting is over.
rule-not-the-cards-dealt = These are not the cards that were dealt.
rule-unfinished = The hand stops before it is finished.
rule-no-trade-now = Those chips cannot be bought at this point.
rule-no-hand-known = No hand at the showdown is known.
raise-last-step = The next step is the most that you can put in. Wait a moment, then press again.
