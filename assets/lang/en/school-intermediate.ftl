## The intermediate course

school-intermediate = Intermediate course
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
    [only] Too weak. Of hands like it, here play only { $hands }.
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
    Six players act in turn: first seat, second seat, cutoff, button, and the two blinds.
    The fewer are left to act, the more you raise: about one hand in five from the first seat, and two in five from the button.
    Learn each top card by its lowest kicker. Suited hands go much lower than offsuit ones.
drill-seats =
    Drill: opening by seat
    Six players. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-big-blind =
    Defending the big blind
    You have paid one blind already, so a small raise is cheap to call.
    Against the button, play any pair, any ace and any suited hand.
    Against an early seat, fold most offsuit hands: a better kicker beats them.
drill-big-blind =
    Drill: defending the big blind
    Six players. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-re-raise =
    Re-raising
    Re-raise your best hands, such as big pairs and ace-king, to build the pot.
    The later the raiser's seat, the weaker their hands, and the more you re-raise.
    Outside the big blind, seldom just call. Most hands re-raise or fold.
drill-re-raise =
    Drill: re-raising
    Six players. Every hand has a clear answer in the solved charts.
    { drill-scoring }

school-flop =
    Betting the flop
    You raised, and the big blind checks. Bet top pair or better, and most draws.
    Low cards with nothing often bet too, since that is their way to win.
    Check what lies between: a weaker pair, ace high or king high.
drill-flop =
    Drill: betting the flop
    Every hand has a clear answer from the solver.
    { drill-scoring }

school-push =
    All-in or fold
    With ten big blinds or fewer, go all-in or fold.
    Pairs, aces and suited high cards do best when called.
    The later your seat and the shorter your stack, the more hands go in.
drill-push =
    Drill: all-in or fold
    Six players. Every hand has a clear answer in the solved charts.
    { drill-scoring }
