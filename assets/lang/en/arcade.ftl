## The arcade: a hand

arcade-title = Arcade
arcade-only = That key is for the arcade.
arcade-first-table = { $room }, first of { $tables } tables, with { $names }.
arcade-table = { $room }, with { $names }.
arcade-how = Everyone puts in { $ante } chips, and each hand starts on the flop.
table-goal = Score { $target } in { hands }.
starting-charm = Your charm is { $name }. { $does }
table-again = Dealt anew.
arcade-played-on = The others played on.
arcade-hand = { "" }
    .full = Hand { $number }. { answer-button }
arcade-hands-left = { $left ->
    [1] Last hand.
   *[other] { $left } hands left.
}
had-hand = { $name } had { $hand }.
    .brief = { $name }: { $hand }.
    .full = { $name } had { $cards }: { $hand }.
folded-the-best = You were ahead!
to-go = { $needed } to go.
roughly = about { $number }
free-fold = Folding when you could check halves your heat, like a lost showdown.
scored = { $points } points.
scored-for = { $name }! { $points }.
heat-now = Heat { $heat }.
heat-fell = Heat down to { $heat }.
coin-count = { $coins ->
    [1] 1 coin
   *[other] { $coins } coins
}
coins-gained = Plus { coin-count }.
coins-held = { coin-count }.
charm-falls-asleep = { $name } sleeps.
charm-wakes = { $name } wakes.
card-is-marked = { $mark } { $rank }.
coach-last-hand = This is the last hand and you need { $needed } points, so a fold costs a life. What follows counts only chips.
coach-without-swap = Press { $key } to swap. Without that swap:
restacked = A clean sweep! They buy back in, and all stacks start afresh.
score-now = Score { $score }.
table-cleared = Table cleared!
boss-reels = { $name } reels! { boss-limit }
boss-counts = Only { $points } counts towards the target.
boss-beaten = You beat { $name }!
lives-bonus = Your lives pay { $bonus } points.
table-short = { $needed } short.
table-broke = Out of chips.
lives-left = { $lives ->
    [0] No lives left.
    [1] Last life.
   *[other] { $lives } lives left.
}
pay-table = Prize
pay-hands = Hands left
pay-chips = Chips left
pay-interest = Interest
pay-consolation = Consolation

## The arcade: the sleeve and the charms on a turn

swaps-left = { $swaps ->
    [0] no swaps left
    [1] 1 swap
   *[other] { $swaps } swaps
}
sleeve-holds = Sleeve: { $card }, { swaps-left }.
sleeve-card = Sleeve: { $card }.
swap-hint = Your sleeve makes { $hand }.
    .brief = Sleeve: { $hand }.
swap-makes = Swapping the { $card } makes { $hand }.
swap-item = Swap the { $card }
swap-none-left = You have no swaps left at this table.
swap-on-your-turn = Swap on your turn.
charms-title = Charms
charms-menu-title = Sleeve and charms
charms-none = You have no charms.
charms-ready = Press { $key } for { $names }.
charms-click = Click { $names } to use it.
charm-ready = ready
charm-spent = used
charm-asleep = asleep
charm-not-found = not found yet
charm-locked = locked
charm-opened-by = To open it: { $how }
charm-is-spent = It is used up until the next table.
charm-is-asleep = It is asleep. Win a pot to wake it.
charm-works-alone = It works by itself.
charm-pointless = That would change nothing, so you keep the charm.
charm-on-your-turn = Use it on your turn.
charm-when-always = It works only once there is a flop.
charm-when-flop-or-turn = It works only on the flop or the turn.
charm-when-turn-or-river = It works only on a turn or river that is face up.
use-cards = { $name } has { $cards }.
use-ahead = { $who ->
    [you] You are ahead.
    [many] { $name } are level in front.
   *[one] { $name } is ahead.
}
use-coming = { $at ->
    [3] { $count ->
        [1] The turn
       *[2] The turn and river
    }
    [4] The river
   *[other] The board
} will be { $cards }.
use-board = { $at ->
    [3] New turn
   *[4] New river
}: { $cards }.
use-hole = { $cards }: { $hand }.
use-nothing = The deck has no such card left.

## The arcade: answers and labels

stake-sum = { $points } times { $heat }, { $total }
stake = If you win: { $sum }.
stake-both-ways = If you win a showdown: { $shown }. If they fold: { $stolen }.
stake-with-bet = If one player calls and you win: { $shown }. If they fold: { $stolen }.
answer-target = { $needed ->
    [0] Target reached.
   *[other] { $needed } to go.
} Hand { $hand } of { $hands }.
answer-score = Table { $table } of { $tables }, target { $target }. The whole run has scored { $score }.
effect-points = { $amount } points
effect-heat = { $amount } heat
effect-times = times { $amount }
effect-coins = { $amount ->
    [1] 1 coin
   *[other] { $amount } coins
}
sum-step = { $name }, { $effect }.
sum-total = { $points } points times heat { $heat } makes { $total }.
sum-nothing = The last hand scored nothing.
sum-none-yet = No hand has been scored yet.
sum-five = Your best five: { $cards }.
sum-cards = { $name } had { $cards }.
label-cabinet = Arcade   ·   { $name } is playing
label-table = Table { $table } of { $tables }
label-score = Score
label-charms = Charms
label-target = Target
label-heat = Heat
label-hand-of = Hand { $hand } of { $hands }
label-last-hand = Last hand
label-cleared = Table cleared!
label-short = Target missed
label-broke = Out of chips
label-run-over = Run over
label-were-ahead = You were ahead!
label-award = Award
label-any-key = Press any key

## The arcade: a first run's tips

tip-sleeve = You have a card up your sleeve: the { $card }. Press { $swap } to swap it in, and make { $hand }.
tip-sleeve-click = Click the { $other } to swap it with the card up your sleeve, and make { $hand }.
tip-sleeve-menu = You have a card up your sleeve: the { $card }. Press { $charms } and swap it in, to make { $hand }.
tip-stake = Win the pot to score its chips plus your hand, times your heat, which grows as you win. So bet! { $raise } bets, { $call } checks or calls, and { $fold } folds.
tip-stake-click = Win the pot to score its chips plus your hand, times the heat. So bet!
tip-score-key = { $score } tells you what a win would score. { $my_cards } tells your cards and your sleeve.
tip-heat = Each win adds one heat. A lost showdown halves it, and folding to a bet keeps it.
tip-knock = A knock is a check.
tip-feat = { $name } is a bonus for everyone. { $how }
tip-order = Charms score from left to right, so put those that multiply last.
tip-interest = Every { $coins } coins that you save earn one more.
tip-arrows = Arrows move, Enter buys, and { $coach } advises. The last item leads on.
tip-doors = Each door changes a rule, and pays its reward if you clear the table.

## The arcade: the shop and the route

shop-title = Shop
shop-price = { coin-count }
shop-bought = Bought { $name }. { coin-count } left.
shop-sold = Sold { $name }. { coin-count }.
shop-moved = Order: { $names }.
shop-too-dear = That costs { $price }, and you have { coin-count }.
shop-reroll = New charms
shop-leave = Go on
shop-sure = You still have { coin-count }. Choose again to go on.
shop-retry = Try the table again
shop-own = Your { $name }
shop-sell = Sell
shop-move-left = Move left
shop-move-right = Move right
shop-make-room = Sell which, to make room for { $name }?
shop-keep = Keep what I have
shop-advice-buy = Best buy: { $name }.
shop-advice-swap = Best buy: { $name }, in place of { $sold }.
shop-advice-reroll = Nothing here helps enough. Try new charms.
shop-advice-leave = Keep your coins, and go on.
charm-family = { $rarity }. Family: { $family }.
choice-keys = Arrows move. Enter takes { $label }.
doors-title = Doors to table { $table }
boss-title = Table { $table }
boss-ahead = { $name } waits at table { $table }.
door-target = target { $target }
door-reward = Reward: { $reward }.
route-title = The road ahead
route-door = { $name }, target { $target }
route-stop = Table { $table }: { $count ->
    [1] { $first }
   *[other] { $first }, or { $second }
}.
reward-given = Your reward: { $reward }.
reward-coins = 5 coins
reward-heat = your heat rises by 5
reward-swap = one more swap at every table
reward-life = an extra life

## The arcade: menus and results

run-start = Start a run
run-pitch = Six tables, two bosses, and a card up your sleeve.
run-best = Your best is { $score }.
run-name = { $grade ->
    [1] Arcade run
   *[other] Arcade run, grade { $grade }
}
save-run = { $name }, table { $table }, score { $score }
grade-title = Grade
grade-name = Grade { $grade }
grade-1-does = The first grade.
grade-2-does = Opponents play a level better, and targets are higher.
grade-3-does = As grade 2, and the heat is halved after each table.
grade-4-does = As grade 3, and everything costs a coin more.
grade-5-does = As grade 4, with one swap fewer.
grade-6-does = As grade 5, with one life fewer.
kit-title = Kit
kits-title = Kits
build-of = You built with { $names }.
build-of-family = You built on { $family }: { $names }.
run-with-kit = Try the { $name } kit
daily-kit = Today's kit: { $name }.
scores-classic = Classic rules
daily-title = Daily run
day = { $day } { month } { $year }
daily-name = The daily run for { $day }
daily-practice-name = Practice at the daily run for { $day }
daily-new = The same cards for everyone today. Your first try counts.
daily-waiting = new today
daily-begun = Your first try is waiting for you.
daily-done = Done for today. Another try is practice.
daily-streak = { $streak ->
    [0] { "" }
    [1] 1 day so far.
   *[other] { $streak } days in a row.
}
daily-best = Your best daily run is { $score }.
daily-tomorrow = There is a new deal tomorrow.
daily-new-best = Your best daily run yet!
daily-line = { game-name } daily { $date }: { $score } points, { $cleared ->
    [1] 1 table
   *[other] { $cleared } tables
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } days in a row
}.
daily-copy = Copy my result
daily-not-copied = There is no clipboard here, so copy this line.
scores-today = Today's daily run
scores-own-days = Your daily runs
tables-cleared = { $cleared ->
    [0] No table cleared.
    [1] 1 table cleared.
   *[other] { $cleared } tables cleared.
}
won-collect = Finish here
won-play-on = Play on for score
won-play-on-means = The targets keep rising. Your win and your points are safe.
run-won-title = Run won
run-give-up = Give up this run
run-give-up-no = No, play on
run-give-up-yes = Yes, give it up
run-give-up-means = The run ends here, and its score stands.
run-over-title = Run over
run-outcome = { tables-cleared }{ $best ->
    [0] { "" }
   *[other] {" "}Your biggest hand made { $best }.
} Final score { $score }.
run-place = { $first ->
    [1] A new high score!
   *[other] That is { $place } among the high scores.
}
run-again = Another run
run-ordinary = An ordinary run, with new cards
run-harder = Try grade { $grade }
run-sign = Put my name to it
run-next-award = Next award, { $name }
guide-title = How it works
guide-rules = The rules of a run
guide-heat = The sound of heat
guide-heat-intro = The higher the note, and the fuller the music, the more your points are multiplied.
guide-twists = Twists
guide-feats = What a hand scores
guide-marks = Marked cards
guide-bosses = Bosses
arcade-rules =
    The rules of a run
    # The rule
    Everyone antes and starts on the flop. Win the pot to score its chips plus your hand, times the heat. A share of a split pot counts as a win.
    A win adds one heat. A lost showdown halves it, and a fold keeps it. Folding when you could check counts as a lost showdown.
    Your best five cards are those that make your hand, whether they are yours or the board's.
    # The sleeve
    You have a card up your sleeve. Three times a table, on your turn, you may swap it with one of your two. A fresh card then takes its place.
    It stays until you use it, so you can save an ace for a boss.
    # Tables
    A run is six tables. At each you have seven hands, and fresh chips, to score the target.
    Missing it, or losing your chips, costs one of three lives. You visit the shop, and the table is dealt anew.
    A boss waits at the third table, and Vera at the sixth. Each has a rule, which you know from the start. One hand can count for half of their target at most.
    Before the other tables you choose between two doors, each with its twist and its reward.
    # The shop
    A cleared table pays coins: a prize, one for each hand left, some for your chips, and interest on what you saved.
    You can hold five charms. They score from left to right, so put those that add heat before those that multiply.
    The heat that a charm adds counts for that hand only. A charm sells for half its price.
    A hand level makes one kind of hand pay more. A mark goes on all four cards of a rank.
    # Coming back
    A win pays for each life left, and opens the next of five harder grades. You may play on for score.
    The daily run has the same kit, cards, doors and offers for everyone. Your first try counts.
    Awards open more kits and charms, and also faces, card backs, felts, chip sounds and tunes.
