## Answers to the query keys

answer-chips = { $bet ->
    [0] { chips }.
   *[other] { chips }, and { $bet } bet.
}
answer-cost = { $cost ->
    [0] Nothing to call.
   *[other] { $cost } to call.
}
answer-cost-all-in = { $cost } to call, all-in.
answer-all-in-already = You are all-in.
answer-not-in-hand = You are out of this hand.
answer-not-dealt = Not dealt yet.
answer-cards = { $cards }.
answer-cards-given-up = You had { $cards }.
answer-face-up = Everyone can see the { $card }.
answer-no-board = No cards on the board yet.
answer-board = Board: { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, all on the board.
answer-combination-on-board = { $hand }, on the board: your cards are only kickers.
answer-nobody-to-act = Nobody's turn: the dealer is at work.
answer-turn = { $who ->
    [you] Your turn.
   *[other] { $name } to act.
}
answer-next = Then { $name }.
answer-last-to-act = Last to act in this round.
answer-pot = Pot { $pot }.
answer-one-pot = { $pot }, { $amount }: { $names }.
answer-limits-later = The limits are known when your turn comes.
answer-only-all-in = Only all-in, to { $most }.
answer-raise-limits = Raise to at least { $least }, at most { $most }.
answer-bet-limits = Bet at least { $least }, at most { $most }.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } all-in
answer-in-showing = { $entry } with { $cards }
answer-still-in = { $count } in: { $players }.
answer-button = { $who ->
    [you] You have the button.
   *[other] { $name } has the button.
}
answer-position = { $role ->
    [button] On the button.
    [both] On the button, and the small blind.
    [small] Small blind.
    [big] Big blind.
   *[other] { $before ->
        [1] 1 seat before the button.
       *[other] { $before } seats before the button.
    }
}
answer-order = After the flop you act { $turn } of { $count }.
answer-own-turn-only = That is told only to the player whose turn it is.
answer-table-empty = Everyone has left the table.
answer-blinds-fixed = { $now }.
answer-blinds = { $now }. Up to { $then } { $hands ->
    [1] next hand
   *[other] in { $hands } hands
}.
