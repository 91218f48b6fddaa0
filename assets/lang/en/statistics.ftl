## Statistics

statistics-title = Statistics
statistics-other-tables = Outside the arcade
statistics-of = { $named ->
    [0] Statistics
   *[other] Statistics for { $name }
}
statistics-results = Winnings, in big blinds
statistics-range = At best { $high }, at worst { $low }. Choose this to follow the chart.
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

style-luck = Luck in all-ins
style-luck-detail = In big blinds, against your exact chances in { $count ->
    [1] 1 all-in
   *[other] { $count } all-ins
}. Without that luck you would be { $without }.
