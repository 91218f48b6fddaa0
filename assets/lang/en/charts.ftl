## Groups of starting hands

range-any = any two cards
range-any-pair = any pair
range-pairs-up = pairs from { $low } up
range-pairs-between = pairs from { $low } to { $high }
range-family = any { $suited ->
    [0] offsuit
   *[1] suited
} { $rank ->
    [14] ace
   *[other] { $top }-high hand
}
range-and-up = { $hand } and up
range-between = { $low } to { $high }
range-top = { rank }
range-any-with = any { $tops }
range-any-from = any { rank } or higher
range-both-from = any two from { $low } up
range-connectors = connectors down to { $hand }
range-edges = from { $hands } up
range-suitedness = { $suited ->
    [0] Offsuit
   *[1] Suited
}: { $hands }

## The charts

charts-title = Charts
charts-about = Which hands to play from each seat, to look up or to learn by heart.
chart-position = { $position ->
    [first] first seat
    [second] second seat
    [third] third seat
    [fourth] fourth seat
    [fifth] fifth seat
    [sixth] sixth seat
    [cutoff] cutoff
    [button] button
    [small-blind] small blind
   *[big-blind] big blind
}
chart-from = from the { chart-position }
chart-first-in = first in
chart-against = against { $all_in ->
    [0] a raise
   *[1] an all-in
} { $place }
chart-heading = { $position }, { $before }, with { $seats } players and { $stack } big blinds.
chart-play = { $kind ->
    [fold] fold
    [call] call
    [raise] raise
    [re-raise] re-raise
    [all-in] go all-in
   *[play] play
}
chart-share = { $kind ->
    [all-in] Go all-in with
   *[other] { chart-play }
} { $share } percent of hands.
chart-of-those = With these among them, { chart-play }.
chart-of-some = With some, such as { $hands }, { chart-play }; the grid in Training shows them all.
chart-the-rest = With the rest, { chart-play }.
chart-mixed = { $plays } percent
chart-setting-position = My seat
chart-setting-before = Situation
chart-setting-stack = Big blinds
chart-keys = Arrows walk the grid, Enter chooses another chart, and Space reads this one.
help-charts =
    Charts
    The arrows walk the grid. Aces are at the top left and pairs on the diagonal, with suited hands above it.
    Enter goes between the grid and the settings, where Left and Right change the chart.
    Page Up and Page Down change your seat. Space reads the chart.
    "From king-nine up" means a king with a nine or a better kicker. Connectors are neighbours in rank.
    First in means that everyone before you has folded. The cutoff is the seat before the button.
    The words name the hands that are played at least half the time, against sound opponents and with no antes.

## The command

cli-chart = which hands to play when everyone before you has folded
cli-position = your seat, such as { "first, second, cutoff, button" } or { "small-blind" }
cli-chart-seats = players at the table; 6 if left out
cli-chart-stack = the stacks, in big blinds; 100 if left out
chart-needs-position = --position is missing. With { $seats } players, give one of: { $allowed }
chart-no-position = --position: with { $seats } players, { $value } is not a seat that can be first in. Give one of: { $allowed }
