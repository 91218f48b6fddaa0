## Odds, the coach and the opponents

command-odds = My odds
command-coach = The coach's advice; again for more
command-opponents = What I know of the next opponent
label-odds = Odds
label-coach = Coach
setting-level = Opponents
value-level = { $value ->
    [easy] easy
    [hard] hard
    [expert] expert
    [champion] champion
   *[normal] normal
}
setting-odds = Odds
setting-coach = Coach
setting-table-talk = Table talk
chances = To win: { $shares } percent.
    .brief = { $shares } percent.
chances-main = Main pot: { $shares } percent.
chances-side = Side pot: { $shares } percent.
chances-largest-side = Largest side pot: { $shares } percent.
odds-chance = About { $percent } percent to win.
odds-chance-of-pots = About { $percent } percent to win, counting the side pot.
odds-chance-against = About { $percent } percent to win against { $count ->
    [1] one hand
   *[other] { $count } hands
}.
odds-exact = { $percent } percent to win.
with-foresight = Counting what you foresaw.
odds-price = The price is { $percent } percent: you need to win that often.
    .brief = The call is { $percent } percent of the pot.
odds-decided = The betting is over.
odds-off = Odds are switched off for this game.
coach-off = The coach is switched off for this game.
coach-thinking = The coach is thinking.
coach-later = The coach speaks when it is your turn.
advice-action = { $kind ->
    [all-in] go all-in, for { $total }
    [covers] put them all-in, for a total of { $total }
    [fold] fold
    [check] check
    [call] call
    [bet] bet { $total }
   *[raise] raise to { $total }
}
advice-doing = { $kind ->
    [all-in] going all-in
    [covers] putting them all-in
    [fold] folding
    [check] checking
    [call] calling
    [bet] betting { $total }
   *[raise] raising to { $total }
}
still-to-act = { $behind ->
    [0] with nobody left to act
    [1] with 1 player still to act
   *[other] with { $behind } players still to act
}
you-win = with { $hand }, you win about { $chance } percent
reason-plain = { you-win }.
reason-value = { you-win }, and { $called } percent when called. Make worse hands pay.
reason-value-fewer = { you-win }, and { $called } percent when called, since some will fold. Make worse hands pay.
reason-side-value = { you-win }, and { $called } percent against those who can still call.
reason-ahead = { you-win }, so you are probably ahead, and this takes the pot at once { $folds } percent of the time.
reason-crowd = { you-win }, which is enough with this much in the pot.
reason-semi-bluff = a semi-bluff with { $hand }. It takes the pot at once { $folds } percent of the time, and when called you still win { $called } percent.
reason-pressure = { you-win } at a showdown. This takes the pot at once { $folds } percent of the time, and wins { $called } percent when called.
reason-bluff = a bluff, since { you-win } at a showdown. It takes the pot at once { $folds } percent of the time.
reason-price = { you-win }, and the call needs only { $price } percent.
reason-close-call = { you-win }, and the call needs { $price } percent.
reason-too-dear = { you-win }, and the call needs { $tied ->
    [1] a shade more
   *[0] { $price } percent
}.
reason-to-come = { you-win } if nobody bets again, and the call needs { $price } percent.
caveat-short = But with stacks this short there is no cheap call: the next bet is all-in.
reason-trap = { you-win }. A check hides your strength, and may tempt them to bet.
reason-showdown-value = { you-win }, but only { $called } against the hands that would call a bet. Keep the pot small.
reason-free-card = { you-win }. Try to see the next card for nothing.
reason-no-bluff = { you-win }. A bluff would need to work { $needs } percent of the time, and would work { $folds }.
reason-nobody-folds = { you-win }, and a bluff cannot take the pot.
reason-free = it costs nothing, and { you-win }.
caveat-behind = But the players yet to act may have better.
caveat-position = But you would act before them in the rounds to come, and often be bet off the pot.
caveat-to-come = But more bets are likely, and this hand cannot stand them.
caveat-implied = But that is near enough: when this hand hits, later bets pay it back.
caveat-bluffs = But that is close, and folding every close hand invites bluffs.
caveat-steal = But a raise can win the pot at once.
caveat-more-chips = But a raise makes the others pay more, or give up their share.
both-right = Here { $action } is right too.
reason-prizes = { you-win }, and in chips the call needs { $price } percent.
hint-prizes = with { $hand }, it is not worth risking your prize.
caveat-prizes = But with prizes at stake, the chips that you could lose are worth more than those you could win.
caveat-token = But a read can be wrong, and the price is small beside the pot.
caveat-bounty = But the bounty makes up the difference.
worth-less = That brings it down to about { $worth } percent.
more-bets-too = More bets are likely, too.
more-bets = But more bets are likely.
tipped-by-position = { $last ->
    [0] What decides it is that you must act before them.
   *[1] What decides it is that you get to see their move first.
}
read-folds = { $name } gives up easily: folded { $count } of { $chances } times in such spots.
read-stays = { $name } hates to fold: stayed in { $count } of { $chances } times in such spots.
read-bets = { $name } bets freely: { $count } of { $chances } times in such spots.
read-waits = { $name } seldom bets, { $count } of { $chances } times in such spots, so believe it.
deep-worth = { $action } { $way ->
    [gains] gains about { $chips }
    [loses] loses about { $chips }
   *[even] breaks even
}
deep-not-enough = { $action } adds too little for the risk.
deep-steal = The raise takes the pot at once about { $folds } percent of the time.
hint-opening = { $hand } is a good start from this seat.
hint-cheap-start = { $hand } is worth a cheap look at the flop.
hint-weak-start = { $hand } is too weak from this seat.
hint-push = you are short of chips, and { $hand } is good enough.
hint-no-push = it is all-in or fold, and { $hand } is too weak.
hint-value = with { $hand }, worse hands will pay you.
hint-ahead = with { $hand }, you are probably ahead.
hint-crowd = with { $hand }, this pot is worth fighting for.
hint-semi-bluff = they may fold, and if not you have { $hand }.
hint-pressure = you have { $hand }, and they may well fold.
hint-bluff = a bluff: you have { $hand }, but they may well fold.
hint-price = with { $hand }, you win often enough for this price.
hint-close-call = with { $hand }, it is close, but worth it.
hint-too-dear = with { $hand }, the price is too high.
hint-to-come = with { $hand }, you cannot stand the bets still to come.
hint-behind = with { $hand }, those yet to act may have better.
hint-trap = you have { $hand }, and a check may tempt them to bet.
hint-showdown-value = with { $hand }, keep the pot small.
hint-free-card = with { $hand }, take a free card.
hint-no-bluff = you have { $hand }, and a bluff would not pay.
hint-free = you have { $hand }, and it costs nothing.
reputation-folds = Opponents at this level give up easily.
reputation-stays = Opponents at this level hate to fold.
reputation-bets = Opponents at this level bet freely.
reputation-waits = Opponents at this level seldom bet without a good hand.
deep-worths = Compared with { $free ->
    [1] checking
   *[0] folding
}, { $worths }.
deep-worths-with-prizes = Compared with { $free ->
    [1] checking
   *[0] folding
}, and counting prizes, { $worths }.
deep-position = After the flop you { $last ->
    [0] do not act last.
   *[1] act after them.
}
between-even = Calling comes to about the same.
between-loses = Calling loses about { $chips }.
between-no-folds = Calling loses about { $chips }: only a raise can make them fold.

## Advice from the solved table

after-limpers = { $place }{ $count ->
    [0] { "" }
    [1] , after one caller
   *[other] , after { $count } callers
}
reason-opening = { $place }, raise { $hands }.
reason-open-all-in = { $place }, go all-in with { $hands }.
reason-cheap-start = { $place }, just call with { $hands }.
reason-weak-start = { $is_below ->
    [0] { $place }, fold { $hands }.
   *[1] { $hand } is too weak. { chart-edge }
}
chart-edge = You need a higher { $is_pair ->
    [1] pair
   *[0] second card
}: { $hands } { $place }.
short-stack = with { $blinds ->
    [1] so few chips
   *[other] only { $blinds } big blinds
} at stake
reason-push = { short-stack }, { $place }, go in with { $hands }.
reason-no-push = { short-stack }, { reason-weak-start }
reason-table-call = against this raise, { $hand } plays well enough after the flop to be worth a call.
reason-table-fold = against this raise, { $hand } does not win back the call, once the later betting is counted.
hint-table-call = { $hand } is good enough against this raise.
hint-table-fold = { $hand } is too weak against this raise.

## An opponent's likely hands

command-likely-hands = An opponent's likely hands; again for the next
likely-hands = { $name }, in percent: { $shares }.
likely-group = { $group ->
    [big-pair] a pair of tens or better
    [small-pair] a smaller pair
    [ace] ace high
    [high-cards] two other high cards
    [other] the rest
    [strong] top pair or better
    [pair] a weaker pair
    [draw] draws
   *[nothing] nothing
}
