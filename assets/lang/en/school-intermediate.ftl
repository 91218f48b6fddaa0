## The intermediate course

school-intermediate-title = Intermediate course
school-intermediate-intro = { $done ->
    [0] { $count } lessons for beating better players, each with a drill.
   *[other] Lessons done: { $done } of { $count }.
}
school-intermediate-summary = That was the last lesson. The drills make it a habit, and Training has every chart.
school-ask-opening = { $seat }, and nobody is in. Fold or raise?
school-ask-push = { $seat }, with { $stack } big blinds, and nobody is in. Fold or all-in?
school-ask-raised = { $seat }, against a raise { $place }. { $may_raise ->
    [0] Fold or call?
   *[1] Fold, call or raise?
}
school-flop-ask = You raised on the button, and Ada called. Pot { $pot }. She checks. Check or bet?
school-rule = { $kind ->
    [only] This hand is a fold here. Of hands like it, play only { $hands }.
    [fold] Here, fold { $hands }.
    [call] Here, call with { $hands }.
    [raise] Here, raise { $hands }.
    [all-in] Here, go all-in with { $hands }.
   *[play] Here, play { $hands }.
}
school-flop-why = { $reason ->
    [value] Bet, and worse hands will pay you.
    [draw] Bet: she may fold now, and if not you may still hit.
    [bluff] Bet: this seldom wins a showdown, and better hands may fold.
    [middling] Check: a bet would drive out worse hands and keep the better ones.
   *[high-card] Check: it may be best already, and a pair would not fold.
}

school-seats =
    Opening by seat
    Of six players, the first seat raises one hand in five, and the button two in five.
    First seat: raise suited aces and any two cards from jack up. Fold offsuit hands with a card below ten.
    Button: raise pairs, suited aces and any two from nine up. Fold offsuit hands with no ace and a card below eight.
drill-seats =
    Drill: opening by seat
    Six players: first seat, second seat, cutoff, button and blinds. This goes beyond the lesson. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-big-blind =
    Defending the big blind
    You have paid one blind already, so a small raise is cheap to call.
    Against the button, play any pair, ace or suited hand, and any two from eight up. Fold other hands with a two.
    Against the first seat, play any pair and any two from jack up. Fold offsuit hands with a card below ten.
drill-big-blind =
    Drill: defending the big blind
    Six players: first seat, second seat, cutoff, button and blinds. This goes beyond the lesson. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-re-raise =
    Re-raising
    You are the small blind. Against the first seat, re-raise aces, kings and ace-king.
    The button raises weaker hands, so re-raise pairs from tens up and any two from queen up.
    Against either, call with pairs up to fives, and fold offsuit hands with a card below eight.
drill-re-raise =
    Drill: re-raising
    Six players: first seat, second seat, cutoff, button and blinds. This goes beyond the lesson. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-flop =
    Betting the flop
    You raised, and the big blind checks. Bet from half the pot to all of it with top pair or better, and with straight or flush draws.
    With nothing and no card above a jack, bet too, since that is your way to win.
    Check what lies between: a weaker pair, ace high or king high.
drill-flop =
    Drill: betting the flop
    Every hand has a clear answer from the solver.
    { drill-scoring }

school-push =
    All-in or fold
    With ten big blinds or fewer, go all-in or fold. These hands are for ten: the shorter you are, the more you add.
    First seat: go all-in with pairs from threes up, and ace-ten or better. Fold offsuit hands with a card below ten.
    Button: go all-in with any pair, any ace and any two from ten up. Fold other offsuit hands.
drill-push =
    Drill: all-in or fold
    Six players: first seat, second seat, cutoff, button and blinds. This goes beyond the lesson. Every hand has a clear answer in the solved charts.
    { drill-scoring }
