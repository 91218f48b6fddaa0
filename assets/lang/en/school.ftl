## The school: its menus

school-title = School
school-intro = { $done ->
    [0] { $count } lessons of about a minute each, then two drills.
   *[other] Lessons done: { $done } of { $count }.
}
school-mark = done, { $right } of { $count } right
school-game = Play an easy game, with hints
school-perfect = Full marks!
school-done = Lesson done
school-score = { $right } of { $count } right.
school-summary = That was the last lesson. Play few hands, and raise them. Bet top pair or better. With nothing, give up. The coach weighs more than these rules, so it will sometimes differ.
school-next = Next: { $lesson }
school-again = This lesson again
school-back = Back to the school
school-status = { $at ->
    [0] { $count } questions
   *[other] Question { $at } of { $count }
}
label-next = Next
label-whose = { $whose ->
    [mine] You
    [board] Board
   *[theirs] Ada
}

## Answering

school-begin = Press Enter.
school-reread = Down reads that again, a line at a time.
school-go-on = Enter goes on.
school-how-arrows = Arrows choose, Enter answers, and { $again } repeats.
school-how-winner = Left for you, Right for Ada, Up for a split; then Enter. { $again } repeats.
school-how-keys = Press { $keys }, as at the table. { $again } repeats.
school-how-typed = Type your answer: { $answers }. { $again } repeats.
school-how-pad = Left and right choose, the bottom button answers, and the left button repeats.
school-work-it-out = That is the question. Answer first!
school-right = { $streak ->
    [1] Right!
    [2] Yes!
   *[other] { $streak } in a row!
}
school-wrong = No, the answer is { $answer }.
school-wrong-winner = { $winner ->
    [mine] No, you win.
    [theirs] No, Ada wins.
   *[split] No, it is a split.
}
school-choice = { $choice ->
    [mine] You
    [theirs] Ada
    [split] Split
    [fold] Fold
    [check] Check
    [call] Call
    [bet] Bet
    [bet-small] Small bet
    [bet-big] Big bet
    [raise] Raise
    [bluff] Bluff
   *[all-in] All-in
}
help-school =
    Keys in the school
    Arrows or Tab choose an answer, and Enter gives it. Enter then goes on.
    { $fold } folds, { $call } calls or checks, { $raise } bets or raises and { $all_in } goes all-in, where those are the answers.
    { $skip } says the question or its explanation again.
    { $my_cards } says your cards with their suits, { $board } the board, and { $opponents } Ada's cards.
    { $card_1 } to { $card_7 } say one card each. { $my_hand } says your best five.
    { $pot } says the pot, { $call_cost } the cost of a call, and { $score } how you are doing.
    { $ranking } opens the ranking of hands.
    On a gamepad, up says the board, down your cards and the top button Ada's. The left button repeats.
    Escape stops.

## Cards, hands and prices

school-cards-board = Board: { $cards }.
school-cards-mine = You: { $cards }.
school-cards-theirs = Ada: { $cards }.
school-cards-hidden = Nobody else's cards are showing.
school-best-five = { $hand }: { $cards }.
school-ask-showdown = Who wins: you, a split, or Ada?
school-hands = You have { $mine }. Ada has { $ada }.
school-hands-alike = You both have { $mine }.
school-point-kind = { $high } beats { $low }.
school-point-higher = The higher one wins: { $high } beats { $low }.
school-point-kicker = The kicker decides: { $high } beats { $low }.
school-on-board = the board's { $rank }
school-point-same-five = Your best five are equal: { $cards }. No other card counts.
school-point-board = It is all on the board, and neither of you can better it.
school-point-counterfeit = The pocket { $pocket } are a third pair, which does not count. The fifth card decides: { $high } beats { $low }.
school-ask-draw = How many outs: 4, 8 or 9?
school-outs = { $outs } outs
school-have-outs = You have { $outs } outs.
school-ask-price = Ada is all-in. Pot { $pot }, and { $cost } to call. Fold or call?
school-outs-for = { $outs } for { $kind }
school-outs-one-way = { $outs } outs, for { $kind }.
school-outs-many-ways = { $outs } outs: { $ways }.
school-false-outs = { $count } more would complete your draw, but give Ada a better hand.
school-chance = { $left ->
    [1] Twice the outs is { $rough }
   *[2] With two cards to come, four times the outs is { $rough }
}, and your true chance is { $exact } percent.
school-price = The price is { $cost } in { $final }, or { $price } percent: { $answer ->
    [call] cheap enough
   *[fold] too dear
}.

## The lessons. Each is its title, then its teaching.

school-ranks =
    What beats what
    Your hand is the best five from your two cards and the board. Equal hands split the pot.
    Above the ten come jack, queen, king and ace.
    From weak to strong: a high card, a pair, two pair, three of a kind.
    Then a straight, five in a row. A flush, five of one suit. A full house, three of a kind with a pair.
    Best and rarest: four of a kind, then a straight flush.

school-kickers =
    Kickers and ties
    A higher pair beats a lower one.
    With the same pair, the highest other card decides: the kicker.
    Only five cards count. If all five are equal, the pot is split.

school-board =
    Reading the board
    The board belongs to everyone. Ask what your own cards add to it, and what it could give the others.
school-shared-pair-why = A pair on the board is everyone's.
school-three-hearts-ask = What is the best hand against you: three of a kind, a straight, or a flush?
school-three-hearts-why = The board has three hearts, so any two more beat your kings.

school-starts =
    Starting hands
    Play only three kinds of start: any pair, any ace, or two cards ten or higher.
    If nobody has raised, raise to about three times the big blind, the larger forced bet.
    Fold everything else, unless checking is free.
school-first-in = You are first to act. Fold, call or raise?
school-two-high-ask = { school-first-in }
school-two-high-why = Two high cards make high pairs. Raise, and worse hands must pay.
school-one-high-ask = { school-first-in }
school-one-high-why = One high card is not enough. Pair the queen, and a better kicker still beats you.
school-pocket-pair-ask = { school-first-in }
school-pocket-pair-why = You have a pair already, and most hands miss the flop.

school-position =
    Position
    A marker called the button moves round the table, and { $position } tells you where you sit.
    After the flop the button acts last, knowing what everyone else has done.
    So on the button, if nobody has raised, you can also raise two cards of one suit.
school-early-suited-ask = { school-first-in }
school-early-suited-why = Three players are still to act, and one often has better.
school-late-suited-ask = The same cards on the button, and nobody is in. Fold, call or raise?
school-late-suited-why = Only the blinds are left, and you will act after them.

school-value =
    Betting for value
    Pair the highest card on the board, and you have top pair.
    With that or better, bet about three quarters of the pot, every round. Worse hands will pay you.
    With less, check.
school-top-pair-ask = Pot { $pot }. Ada checks. Check or bet?
school-top-pair-why = Top pair with the best kicker. Any worse pair may call.
school-low-pair-ask = { school-top-pair-ask }
school-low-pair-why = Fours are the bottom pair. Worse hands would fold, and better ones call.
school-two-pair-ask = Pot { $pot }. Ada checks. Check, small bet or big bet?
school-two-pair-why = The top two pair, and your last chance to be paid. This is where you win your chips.

school-defence =
    When they bet
    Before the flop, call a raise only with a pair, or two cards ten or higher.
    After it, call with top pair or better. A lower pair can call a bet of half the pot, but no more.
school-weak-ace-ask = Ada raises to { $cost }. Fold or call?
school-weak-ace-why = A raiser often has an ace too, with a better kicker.
school-good-pair-ask = Ada bets { $cost }, and the pot is now { $pot }. Fold or call?
school-good-pair-why = Top pair beats too many of her hands to give up.
school-big-bet-ask = { school-good-pair-ask }
school-big-bet-why = She has doubled the pot, and any king, jack or nine beats your sixes.

school-draws =
    Draws and outs
    One card short of a flush or a straight is a draw. The cards that complete it are your outs.
    Count them: a suit has thirteen cards, and a rank has four.
    Each out is about two percent to come next.
school-flush-draw-why = Thirteen hearts, less the four you see. A flush draw has { $outs } outs: about { $rough } percent.
school-open-draw-why = Any five or any ten. A straight draw open at both ends has { $outs } outs: about { $rough } percent.
school-inside-draw-why = Only a seven fills the gap. An inside draw has { $outs } outs: about { $rough } percent.

school-prices =
    Prices
    The price is your call, as a share of the pot once you have paid. To call 25 into 75 is 25 percent.
    With a draw, double your outs. Call only if that beats the price.
    At the table, { $odds } does these sums for you.

school-bluff =
    Bluffing
    A bluff is a bet with nothing, and wins only if they fold. At half the pot, it must work more than one time in three.
    Easy opponents love to call, so do not bluff them.
school-caller-ask = You have nothing. { $opponent } folds { $folds } time in 10. Check, or bluff { $bet } at a pot of { $pot }?
school-caller-why = In ten tries a bluff wins { $won } and loses { $lost }. Save your bets for good hands.
school-folder-ask = The same against { $opponent }, who folds { $folds } times in 10. Check, or bluff { $bet } at { $pot }?
school-folder-why = In ten tries it wins { $won } and loses { $lost }. Bluff the player, not the cards.

school-short =
    Short stacks
    The blinds keep rising. With ten big blinds or fewer, you cannot afford to raise and then fold.
    Go all-in with the hands that you would play, and fold the rest.
school-short-ace-ask = You have { $stack }, and the big blind is { $big }. Nobody is in. Fold, call or all-in?
school-short-ace-why = Eight big blinds and an ace. They often fold, and if not you have a fair chance.
school-short-rags-ask = The same chips, and you are first to act. Fold, call or all-in?
school-short-rags-why = Short is not desperate. Wait for a hand that can win when it is called.

## The drills. Each is its title, then how it goes.

drill-scoring = A streak scores more, and gets harder. Escape stops.
drill-winner =
    Drill: which hand wins?
    Find the best five cards for you and for Ada. Suits are said only when they could matter.
    { drill-scoring }
drill-price =
    Drill: call or fold?
    Your chance is about twice your outs, or four times with two cards to come.
    Call if that beats the price: your call, as a share of the pot once you have paid.
    { drill-scoring }
drill-mark = best { $score }, streak { $streak }
drill-status = Score { $score }, streak { $streak }
drill-harder = Harder now.
drill-record = That beats your best score!
drill-score = Score { $score }
drill-new-best = A new best: { $score }!
drill-result = { $right } of { $count } right. Longest streak { $streak }.
drill-to-beat = Your best score is { $best }.
drill-again = Another round
