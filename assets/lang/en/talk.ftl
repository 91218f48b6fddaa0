## Table talk

talk = { $name }: { $line }
talk-ada-win =
    As calculated.
    The numbers rarely lie.
talk-ada-out = Variance. Well played.
talk-bruno-win =
    Patience, my friends.
    Worth the wait.
talk-bruno-out = Past my bedtime anyway.
talk-cleo-win =
    Do come again.
    Mind the step.
talk-cleo-out = Caught in my own net.
talk-dante-win =
    More! Deal faster!
    Now it's getting warm.
talk-dante-out = What a way to burn!
talk-felix-win =
    Nothing up my sleeve.
    Now you see them, now they're mine.
talk-felix-out = And for my last trick, I vanish.
talk-greta-win =
    Thank you, dears.
    Sit up straight and pay.
talk-greta-out = I shall remember this.
talk-luna-win =
    The stars did say so.
    Oh, is that for me?
talk-luna-out = Off to chase the moon.
talk-max-win =
    That's my tune!
    Turn it up!
talk-max-out = Great set. I'm out.
talk-rocco-win =
    Dinner is on me.
    Always pays to look.
talk-rocco-out = I just had to see it.
talk-ivo-win =
    Right on schedule.
    Tickets, please.
talk-ivo-out = This is my stop.
talk-mina-win =
    Finders keepers.
    Was nobody using these?
talk-mina-out = Easy come, easy go.
talk-nico-win =
    Fair wind tonight.
    Look what the tide brought.
talk-nico-out = Run aground.
talk-olga-win =
    A good catch.
    Haul it in.
talk-olga-out = There are other fish.
talk-teo-win =
    Lovely view from up here.
    Do keep up.
talk-teo-out = I'll take the stairs.
talk-vera-win =
    Now you see why.
    You came a long way for this.
talk-vera-out = The crown is yours. Keep it warm.
talk-zoe-win =
    Knew it.
    Nice story, though.
talk-zoe-out = Fine. That one was true.
