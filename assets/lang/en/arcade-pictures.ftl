## The arcade: labels on the table, in the shop and on the route

label-hands-left = Hands
label-use = Use
label-if-you-win = If you win
label-if-one-calls = If one calls
label-if-they-fold = If they fold
label-sold = Sold
label-sit-down = Take your seat
ware-level = Hand level
ware-mark = Marked cards
shop-interest = Interest: { $coins } of { $most }
shop-shelf-hint = Charms score from left to right. Choose one of yours to move it or sell it.
points-so-far = { $points } points at this table.
player-unnamed = no name yet
pause-key = key { $key }
level-pays = It pays { $points } points.
shop-drag-hint = Charms score from left to right. Drag one of yours to move it, or choose it to sell it.
result-prizes = You have unlocked
result-charms = Final charms
boss-limit = One hand counts for half the target at most.
label-limit = Max { $points }
label-capped = Capped from { $points }
shop-empty-place = Drag a charm here to buy it.
