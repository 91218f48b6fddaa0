## The results

result-fact = Result
tally-chips = Chips
tally-prize = Prize
tally-won = Chips won
tally-lost = Chips lost
new-award = { $name } award
new-habit = Habit found out
new-room = New room
new-trophy = New trophy
new-grade = Now open
new-star = New star
new-star-pays = It pays { $chips }
standing-beaten = beaten
standing-victor = ended your run
standing-tables = tables cleared: { $count }
run-biggest-hand = Most points in one hand: { $points }.
tutorial-well-played = Well played!
night-honours = What a night!

## The collection and the high scores

collection-title = Collection
collection-count = You have { $count } of { $all }.
collection-awards = { $count } of { $all } awards
collection-how = Arrows move, and Page Down changes the tab.
collection-how-pad = The shoulder buttons change the tab.
tabs-others = Other tabs: { $names }.
scores-how = Left and Right change the tab.
scores-build = With { $names }.

## The teacher

teacher-name = Professor Pia
teacher-perfect = Professor Pia has nothing to correct, and is delighted.
teacher-good = Professor Pia nods. You are nearly there.
teacher-poor = Professor Pia says that everyone needs this one twice.

## The arcade's statistics

stat-best-score = Best score
stat-favourite = Favourite charm
stat-grade-won = Hardest grade won
stat-furthest-table = Furthest table
stat-tables-cleared = Tables cleared
stat-bosses-beaten = Bosses beaten
stat-arcade-hands = Hands played
stat-arcade-wins = Hands won
stat-best-hand-points = Most points from a hand
stat-highest-heat = Highest heat
stat-most-coins = Most coins held
stat-swaps = Cards swapped
stat-charms-used = Charms used
stat-daily-streak = Longest daily streak
