## The arcade's bosses. Each has a rule, an entrance, and lines for each way that a hand can end.
## Where a message has several lines, they take turns.

twist-rocco = Proof of the pudding
twist-rocco-does = If Rocco folds, your win scores only a quarter.
boss-rocco-enters = A kitchen door bangs. Rocco wipes his hands and pulls up a chair.
boss-rocco-greets = In my cellar, nobody leaves before I've tasted it.
boss-rocco-bluffed =
    You folded that? I had an empty plate!
    Only parsley, my friend. Only parsley.
boss-rocco-wins =
    Underdone. Send it back.
    Mmm. I'll have the rest of that.
boss-rocco-folds =
    I didn't taste it, so it hardly counts.
    A smell of cooking is not a dinner.
boss-rocco-loses =
    Ouch. But what a sauce!
    Worth every chip, just to know.
boss-rocco-beaten = Enough! I am full. Take the recipe, take the spoon.
boss-rocco-triumphs = Come back hungrier.

twist-olga = Customs
twist-olga-does = Olga confiscates two of your swaps.
boss-olga-enters = A foghorn. Olga puts down her knitting and looks straight at your sleeve.
boss-olga-greets = Anything to declare? Arms out, please.
boss-olga-bluffed =
    Turned back by a bit of weather.
    I had nothing in the hold. You should have looked.
boss-olga-wins =
    That one's too small. Throw it back.
    I've gutted better hands than that.
boss-olga-folds =
    Take it. The tide comes back.
    I'll let that one through the harbour.
boss-olga-loses =
    Now how did you get that past me?
    Hm. Dropped a stitch.
boss-olga-beaten = Cleared to sail. There's a jersey on your chair. Don't thank me.
boss-olga-triumphs = Impounded. Next!

twist-ivo = Tickets, please
twist-ivo-does = A kind of hand that has already won at this table scores half.
boss-ivo-enters = A whistle. The carriage door slides open, and Ivo checks his watch.
boss-ivo-greets = Every ticket is good for one journey only.
boss-ivo-bluffed =
    You got off one stop early.
    That train was empty, you know.
boss-ivo-wins =
    Precisely on schedule.
    This hand is not valid on this service.
boss-ivo-folds =
    I shall take the next one.
    A brief stop. Please remain seated.
boss-ivo-loses =
    That was not in the timetable.
    We apologise for the disruption.
boss-ivo-beaten = You have arrived early. I shall have it framed.
boss-ivo-triumphs = This service terminates here.

twist-teo = No way down
twist-teo-does = A fold halves your heat, just as a lost showdown does.
boss-teo-enters = The lift chimes. Teo steps out, flicks his lighter, and pockets the key.
boss-teo-greets = Nobody leaves my party early.
boss-teo-bluffed =
    Leaving? I hadn't even got anything.
    Long way down, isn't it? And I had air.
boss-teo-wins =
    Put it on my bill. Oh, it's yours.
    Lovely view from up here.
boss-teo-folds =
    Keep it. I have thirty floors of those.
    Fine. Another round, on me.
boss-teo-loses =
    Oh, that's good. Do it again and I'll sulk.
    Somebody close that window.
boss-teo-beaten = Here's the key. You will come back up, won't you?
boss-teo-triumphs = Stay a while. I insist.

twist-vera = Lullaby
twist-vera-does = Each pot that Vera wins puts a charm to sleep, from the left. Each that you win wakes one.
boss-vera-enters = The Palace falls silent. Vera taps her ring, and shuts her eyes.
boss-vera-greets = Such noisy little trinkets. Let us hear you without them.
boss-vera-bluffed =
    You were ahead. I could hear it.
    I had nothing but the silence.
boss-vera-wins =
    Hush, now.
    Quieter already.
boss-vera-folds =
    Have that one. I was listening.
    Yes. I heard it in your chips.
boss-vera-loses =
    Ah. I did not hear that coming.
    Good. Again.
boss-vera-beaten = The ring was always too large for me. Try it on.
boss-vera-triumphs = Sleep on it.
