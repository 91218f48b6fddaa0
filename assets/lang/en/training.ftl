## Training

training-title = Training
training-blinds = { $amount } { $tenths ->
    [10] big blind
   *[other] big blinds
}
training-day = { $day } { month }
training-damaged = A damaged file was kept aside as { $file }. Your own games will be reviewed again.
training-failed = Cannot use { $file }: { $cause }.
cli-review = go through the mistakes in a file, a zip or a folder of hands
cli-practice = today's questions, from your own mistakes

## Reviewing hands in the background

reviewing = Reviewing
reviewing-counting = counting the hands
reviewing-count = { $done } of { $total } hands
reviewing-left = { $minutes ->
    [0] under a minute left
    [1] about a minute left
   *[other] about { $minutes } minutes left
}
reviewing-key = Escape lets it go on without you.
reviewing-quit-key = Control C quits, and keeps what is done.
reviewing-begun = Reviewing in the background. You can play meanwhile. Enter stops it.
reviewing-about = You can play meanwhile.
reviewing-stop = Stop reviewing
reviewing-stopped = Stopped. What is done is kept.
reviewing-resume = Go on reviewing
reviewing-to-go = Hands to go: { $count }.
review-process-lost = The review was interrupted. What is done is kept.
review-not-judged = The coach could not judge a hand: { $reason }.
label-dont-wait = Don't wait
import-title = Import hands
import-about = From a poker site or a home game: a file, a zip or a folder.
import-latest = Last import
import-done = Reviewed { $name }: { $count ->
    [0] no new hands
    [1] 1 new hand
   *[other] { $count } new hands
}.
import-known = You already had { $count }.
import-skipped = Left out: { $count }.

## The review

review-title = Review
review-game = Review this game
review-count = { $count ->
    [0] nothing yet
    [1] 1 decision to try again
   *[other] { $count } decisions to try again
}
review-about = Play them again before you hear the answer. The biggest cost you { $blinds }.
review-about-none = Play a few hands. Any decision worth a second look will be here.
review-none = Nothing to try again
review-nothing = You had no decision to make in this game.
review-intro = The costliest come first. Choose one to play it again.
review-sound = Sound decisions: { $count } of { $all }.
review-mark = Your play, whatever the cards did: { $mark } out of 100{ $band ->
    [1] , which is good
    [2] , which is excellent
   *[other] { "" }
}.
    .brief = Your play: { $mark } of 100.
review-move = { $move ->
    [fold] A fold
    [check] A check
    [call] A call
    [bet] A bet
    [all-in] An all-in
   *[raise] A raise
} { on-street }
on-street = { $street ->
    [preflop] before the flop
    [flop] on the flop
    [turn] on the turn
   *[river] on the river
}
review-unit = big blinds
review-cost = It cost { $blinds }.
review-times-right = { $count ->
    [1] Right once since.
   *[other] Right { $count } times since.
}
review-heading = Decision { $number } of { $count }
review-no-later = That was the last one.
review-no-earlier = That was the first one.
label-costlier = Previous
label-cheaper = More

## A question at the table

question-ask = What would you do?
question-keys = Act as at the table. Left steps back through the hand.
question-seat = { $role ->
    [button] You are on the button
    [both] You are on the button
    [small] You are the small blind
    [big] You are the big blind
   *[other] { $before ->
        [1] You are 1 seat before the button
       *[other] You are { $before } seats before the button
    }
}.
question-raiser = { $name } is { $role ->
    [button] on the button
    [both] on the button
    [small] the small blind
    [big] the big blind
   *[other] { $before ->
        [1] 1 seat before the button
       *[other] { $before } seats before the button
    }
}.
question-led = { $name } { $move ->
    [raise] raised
   *[other] bet
} { on-street }.
question-choose-first = Make your choice first. { $coach } asks the coach.
question-stops-here = The question stops here. Enter goes on.
question-right = Yes: { $action }.
question-also-right = Yes. The coach would { $action }, which is as good.
question-close = Close enough. The coach would { $action }.
question-wrong = There is better: { $action }.
question-unit = Big blinds, compared with { $free ->
    [1] checking
   *[0] folding
}
question-worths = In big blinds of { $chips } chips: { $worths }.
question-worth = { $action } { $way ->
    [up] gains { $amount }
    [down] loses { $amount }
   *[level] breaks even
}
question-played = In the real hand the choice was to { $action }, at a cost of { $blinds }.
    .brief = { "" }
question-then = Enter goes to the next one.{ $more ->
    [0] { "" }
   *[other] { " " }Right plays the rest of the hand.
}
label-next-question = Next question
label-to-decision = Decide
label-show-cards = All cards
label-hide-cards = Hide cards
replay-show-key = { $key } shows everyone's cards.
    .brief = { "" }
replay-shown = Everyone's cards will be shown.
replay-hidden = Showing only what you knew.
replay-nothing-hidden = No other cards are known.
help-question =
    Keys in a question
    Fold, call or raise with the same keys as at the table.
    The keys that ask about the cards, the pot, the players and the odds all work.
    The coach will tell you the answer, and the question then comes back another day.
    Left and Right step through the hand. Home goes to its start.
    Enter says the question again or, once you have answered, goes to the next.
    Tab goes to the next at any time, and in a review Shift Tab goes back.
    The key for showing your cards, usually Shift H, shows everyone's.
    Escape leaves. Your answers so far are kept.

## Practice

practice-title = Practice
practice-due = { $count } due
practice-left = { $count ->
    [0] done for today
    [1] 1 question today
   *[other] { $count } questions today
}
practice-about = Your own hands with new suits and faces, and fresh spots like them. About five minutes.
practice-about-new = Fresh spots for now, and your own hands once you have played. About five minutes.
practice-done = There are more tomorrow. Choose it again now for fresh spots.
practice-heading = Question { $number } of { $count }
practice-heading-new = Question { $number } of { $count }, a fresh spot
practice-dealing = Dealing.
practice-no-going-back = Practice only goes forward.
practice-learnt = That is three times running, so this one is learnt.
practice-score = { $count } of { $all } right.
practice-weak-spot = To work on: { $leak }.

## Progress

progress-title = Progress
progress-by-week = By week
progress-by-street = By street
progress-by-position = By position
progress-by-kind = What to work on
progress-keys = Page Down goes to the next.
progress-next = Next
progress-export = Export as CSV
progress-exported = Saved as { $file }.
progress-unit = Big blinds given away per 100 hands
progress-unit-total = Big blinds given away
progress-in-blinds = Costs are counted in big blinds. A big blind is the larger forced bet.
progress-total = { $blinds } given away
progress-unit-won = Big blinds won per 100 hands
progress-too-soon = { $count ->
    [0] Play { $more } hands, and your progress will be here.
   *[other] Play { $more ->
        [1] 1 more hand
       *[other] { $more } more hands
    } to see your trends.
}
progress-too-few = Too few to tell: it takes { $count }.
progress-overall = So far you give away { $blinds } per 100 hands.
progress-latest = In the week of { $day } you gave away { $blinds } per 100 hands.
progress-change = { $way ->
    [down] That is down from { $amount }.
    [up] Before that it was { $amount }.
   *[level] That is the same as before.
}
progress-expert = Expert gives away { $amount }.
progress-week = Week of { $day }
progress-rate = { $blinds } given away per 100 hands
progress-street = { $street ->
    [preflop] before the flop
    [flop] flop
    [turn] turn
   *[river] river
}
progress-costliest-street = Over { $count } hands, you have most to gain { on-street }.
progress-position = { $position ->
    [early] Early seats
    [late] Late seats
    [button] Button
    [small-blind] Small blind
    [big-blind] Big blind
   *[all] All seats
}
progress-win-rate = { $way ->
    [up] You won { $blinds } per 100 hands.
    [down] You lost { $blinds } per 100 hands.
   *[level] You broke even.
}
progress-luck = Over so few hands, that is mostly luck.
progress-habit-enter = Entering the pot
progress-habit-reraise = Re-raising
progress-habit-fold = Folding to a bet
progress-share = { $habit }: { $share } percent, expert { $expert }.
progress-share-few = Too few to tell: { $habits }.
progress-habit-few = { $habit }, expert { $expert } percent
progress-few = too few
progress-times = { $count ->
    [1] Once.
   *[other] { $count } times.
}
label-expert = Expert
leak-loose = Weak starting hands
leak-loose-tip = Fold more before the flop, most of all in early seats and against a raise.
leak-tight = Good hands folded
leak-tight-tip = Play more hands near the button, and defend your big blind.
leak-limping = Limping in
leak-limping-tip = If a hand is worth playing first, it is usually worth a raise.
leak-calling = Costly calls
leak-calling-tip = Before you call, ask whether you win often enough for the price.
leak-folding = Giving up early
leak-folding-tip = A pair or a good draw is often worth the price.
leak-passive = Missed bets
leak-passive-tip = Bet when worse hands will call, or better ones will fold.
leak-wild = Hopeful bets
leak-wild-tip = When only better hands will call, keep the pot small.
leak-sizing = Bet sizes
leak-sizing-tip = Size a bet by the pot, and by the hands that can call it.
