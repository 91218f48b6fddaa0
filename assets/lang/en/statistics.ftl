## Statistics

statistics-title = Statistics
statistics-of = { $named ->
    [0] Statistics
   *[other] Statistics for { $name }
}
statistics-results = Big blinds won
statistics-range = At best { $high }, at worst { $low }. Enter follows the chart.
statistics-hands = Hands played
statistics-won = Hands won
statistics-share = { $count }, or { $share } percent
statistics-tournaments = Tournaments won
statistics-knockouts = Knockouts
statistics-bankroll = Circuit bankroll
axis-hands = Hands
axis-big-blinds = Big blinds won
axis-games = Games
axis-bankroll = Bankroll
after-hands = { $count ->
    [0] At the start
    [1] After 1 hand
   *[other] After { $count } hands
}
after-games = { $count ->
    [0] At the start
    [1] After 1 game
   *[other] After { $count } games
}

## How a player plays

style-title = How you play
style-intro = How often you enter a pot, raise before the flop, and reach a showdown.
style-rates = enter { $entered }%, raise { $raised }%, showdown { $shown }%
style-overall = Overall
style-by-position = By position
style-by-game = By kind of game
style-position = { $at ->
    [early] Early seats
    [late] Late seats
    [button] Button
   *[blinds] Blinds
}
style-luck = Luck in all-ins
style-luck-detail = In big blinds, against your exact chances in { $count ->
    [1] 1 all-in
   *[other] { $count } all-ins
}. Without that luck you would be { $without }.
leak-title = Biggest leak
leak-unknown = too soon to say
leak-wait = It takes { $count ->
    [1] 1 more hand
   *[other] { $count } more hands
}, not counting those on a short stack.
leak-none = none stands out
leak-none-detail = In { $count } hands, no habit is further from sound play than chance could explain.
leak-calling = calling too much
leak-calling-advice = You call { $share } percent of bets after the flop, so fold more when you have neither a good pair nor a good draw.
leak-folding = giving up too easily
leak-folding-advice = You fold to { $share } percent of bets after the flop, so stay in more often with a pair or a good draw.
leak-raising = raising too much
leak-raising-advice = You raise { $share } percent of hands before the flop, so fold the weak ones, most of all in early seats.
leak-limping = limping in
leak-limping-advice = You just call the big blind in { $share } percent of hands, so raise with those worth playing and fold the rest.
leak-loose = playing too many hands
leak-loose-advice = You enter { $share } percent of pots, too many for your tables, so fold weak hands before the flop.
leak-tight = playing too few hands
leak-tight-advice = You enter only { $share } percent of pots and the blinds eat your chips, so raise more hands on and near the button.
