## Table talk. Each line of a message is one remark. game/narration/occasions.py says when each kind fits.
## A character's lines are their own in each language, and need not be translations.

talk = { $name }: { $line }
talk-to-you = { $name }, to you: { $line }
long-ago = { $when ->
    [today] earlier today
    [yesterday] yesterday
    [days] the other day
    [week] last week
   *[long] a while back
}

talk-ada-hello = A new variable. How nice.
talk-ada-again =
    I've kept your column in my notebook.
    You again. My sample grows.
talk-ada-revenge = You knocked me out { $when }. I have checked my working since.
talk-ada-gloat = I knocked you out { $when }. I expect the result to replicate.
talk-ada-win =
    As calculated.
    The numbers rarely lie.
    Carry the one, and the pot.
talk-ada-lose =
    Within the margin of error. Just.
    I shall enter that in red.
talk-ada-beaten =
    I was the favourite. I'd like that minuted.
    Right decision, wrong universe.
talk-ada-lucky =
    Unlikely is not impossible.
    I don't believe in luck, but I'll bank it.
talk-ada-bluff = A bluff. So my fold was correct and also wrong.
talk-ada-caught = Your story didn't add up, so I did.
talk-ada-steal = That's three raises at my blind. Three is a pattern.
talk-ada-out =
    Variance. Well played.
    Zero. At least it's a round number.
talk-ada-knockout =
    And that's you subtracted.
    Nothing personal. It's only arithmetic.

talk-bruno-hello = Sit down, sit down. There's no hurry here.
talk-bruno-again =
    Back again? I've hardly moved.
    Evening. Same chair, same knees.
talk-bruno-revenge = You sent me home { $when }. I had a good long think.
talk-bruno-gloat = I saw you off { $when }, and I only played two hands.
talk-bruno-win =
    Patience, my friends.
    Worth the wait.
    That'll do me for an hour.
talk-bruno-lose =
    All that waiting, for that.
    I knew I should have stayed asleep.
talk-bruno-beaten =
    Forty years I've played properly, and look.
    I finally get a hand, and the deck gets ideas.
talk-bruno-lucky =
    Well. I'm too old to blush.
    The sea owed me that one.
talk-bruno-bluff = Nothing? You woke me up for nothing?
talk-bruno-caught = Even I could see through that one.
talk-bruno-steal = That's my blind again. I do notice, you know.
talk-bruno-out =
    Past my bedtime anyway.
    Somebody pass me my stick.
talk-bruno-knockout =
    You were in such a rush, too.
    Slow and steady. Mind how you go.

talk-cleo-hello = A new guest! Do make yourself comfortable.
talk-cleo-again =
    Darling, I kept your chair warm.
    How lovely. You always bring something.
talk-cleo-revenge = You showed me the door { $when }. At my own party, darling.
talk-cleo-gloat = You left so suddenly { $when }. Was it something I held?
talk-cleo-win =
    Do come again.
    Mind the step.
    Oh, you shouldn't have. All of it?
talk-cleo-lose =
    How rude. And after I'd laid the table.
    Some guests take the spoons as well.
talk-cleo-beaten =
    I had it all arranged, and that card gatecrashed.
    Who invited that card?
talk-cleo-lucky =
    Fashionably late, but it came.
    I always leave room for one more.
talk-cleo-bluff = Nothing at all? You wicked thing.
talk-cleo-caught = I let you talk, darling. You were enjoying it so.
talk-cleo-steal = Help yourself to my blind. Third helping, is it?
talk-cleo-out =
    Caught in my own net.
    One should always leave while they still want you.
talk-cleo-knockout =
    Must you go? Let me get your coat.
    You've been a wonderful guest. So generous.

talk-dante-hello = Fresh wood for the fire!
talk-dante-again =
    You're back! Let's burn something.
    Good, someone who can stand the heat.
talk-dante-revenge = You put me out { $when }. Embers remember!
talk-dante-gloat = I can still smell the smoke from when I beat you { $when }.
talk-dante-win =
    More! Deal faster!
    Now it's getting warm.
    Throw it on the pile!
talk-dante-lose =
    Singed! Again! Deal!
    Who needs eyebrows?
talk-dante-beaten =
    Rain! Always rain on my bonfire!
    I was ahead! For once in my life I was ahead!
talk-dante-lucky =
    One spark is all I need!
    Ha! Out of the ashes!
talk-dante-bluff = With nothing! Oh, I like you.
talk-dante-caught = All smoke! I know, I sell it.
talk-dante-steal = Three times! Stealing blinds is my job!
talk-dante-out =
    What a way to burn!
    No regrets. No chips either.
talk-dante-knockout =
    Toast!
    Up in flames! Beautiful!

talk-felix-hello = Ah, a volunteer from the audience.
talk-felix-again =
    My favourite assistant returns.
    Back to see how it's done?
talk-felix-revenge = You made me disappear { $when }. That's my line.
talk-felix-gloat = I sawed your stack in half { $when }. Both halves are doing well.
talk-felix-win =
    Nothing up my sleeve.
    Now you see them, now they're mine.
    No applause, please. Just chips.
talk-felix-lose =
    It went better in rehearsal.
    The rabbit has missed its cue.
talk-felix-beaten =
    That was not the card I put there.
    Upstaged by the deck!
talk-felix-lucky =
    And is this your card? No. It's mine.
    Ta-da! Even I don't know how.
talk-felix-bluff = An empty hat! And I paid for a ticket.
talk-felix-caught = I could see the wires.
talk-felix-steal = Three times the same trick? Never do it twice.
talk-felix-out =
    And for my last trick, I vanish.
    You've been a terrible audience. Good night!
talk-felix-knockout =
    And, hey presto, an empty chair.
    A big hand for our volunteer!

talk-greta-hello = A new pupil. Hands where I can see them.
talk-greta-again =
    Late again. Take your seat.
    I hope you've done your homework.
talk-greta-revenge = You were very cheeky { $when }. See me after the flop.
talk-greta-gloat = I sent you out of class { $when }. Let's see what you learnt.
talk-greta-win =
    Thank you, dears.
    Sit up straight and pay.
    I'm confiscating these.
talk-greta-lose =
    I shall be writing to your parents.
    That will go in the register.
talk-greta-beaten =
    Right answer, no working. No marks.
    That card was copied from somebody.
talk-greta-lucky =
    Do as I say, not as I draw.
    We shall not discuss that in class.
talk-greta-bluff = Fibbing! And proud of it!
talk-greta-caught = Thirty years of dogs eating homework, dear.
talk-greta-steal = That is the third time. I am counting to four.
talk-greta-out =
    I shall remember this.
    Class dismissed. Well, I am.
talk-greta-knockout =
    Could do better.
    Go and stand in the corridor, dear.

talk-luna-hello = Oh! I dreamt someone would sit there.
talk-luna-again =
    I knew you'd come. It was in the tea leaves.
    Hello again. Your aura's had a haircut.
talk-luna-revenge = You knocked me out { $when }, but Saturn has moved since.
talk-luna-gloat = I knocked you out { $when }. Sorry. It was written.
talk-luna-win =
    The stars did say so.
    Oh, is that for me?
    I'd forgotten I was playing.
talk-luna-lose =
    Mercury, I expect.
    I think I read yesterday's horoscope.
talk-luna-beaten =
    An eclipse. Right on top of me.
    Somebody wished harder than I did.
talk-luna-lucky =
    I asked for that one nicely.
    There it is. My shooting star.
talk-luna-bluff = But you felt so sincere.
talk-luna-caught = Your aura went all wobbly.
talk-luna-steal = My blind keeps floating over to you.
talk-luna-out =
    Off to chase the moon.
    I'll be in the garden, looking up.
talk-luna-knockout =
    Oh no, was that me?
    We'll meet in another life. Or Friday.

talk-max-hello = New in the band? Just follow the beat.
talk-max-again =
    Hey, it's the reunion tour!
    You again! Same key as last time?
talk-max-revenge = You pulled my plug { $when }. Tonight's the comeback gig.
talk-max-gloat = I played you off the stage { $when }. Want an encore?
talk-max-win =
    That's my tune!
    Turn it up!
    Straight in at number one!
talk-max-lose =
    Bum note. Keep playing.
    That's the B side, man.
talk-max-beaten =
    Broke a string on the last chord.
    I had the solo, and the deck came in early!
talk-max-lucky =
    That's jazz, baby.
    Never rehearse. It spoils it.
talk-max-bluff = You were miming! The whole song!
talk-max-caught = You came in flat, my friend.
talk-max-steal = Same riff three times. Learn a chorus!
talk-max-out =
    Great gig. I'm out.
    Thank you, and good night, wherever this is!
talk-max-knockout =
    And fade to silence.
    That's the end of your track.

talk-rocco-hello = A new face! Have you eaten?
talk-rocco-again =
    There you are! You look thin.
    My friend! I saved you the corner piece.
talk-rocco-revenge = You ate my whole stack { $when }. Not even a crumb for Rocco.
talk-rocco-gloat = I had you for supper { $when }. Very tender.
talk-rocco-win =
    Dinner is on me.
    Always pays to look.
    Mmm. Seconds, please.
talk-rocco-lose =
    Expensive, but I had to taste it.
    There goes the cheese course.
talk-rocco-beaten =
    It was cooked! It was on the plate!
    Ah, the soufflé. You open the door, and pff.
talk-rocco-lucky =
    You leave it simmering, something turns up.
    A little of this, a little of that, and look!
talk-rocco-bluff = An empty pie! And for once I didn't bite!
talk-rocco-caught = All crust, no filling.
talk-rocco-steal = Three times your fork is in my plate.
talk-rocco-out =
    I just had to see it.
    Good. The sauce needs stirring.
talk-rocco-knockout =
    Don't go hungry. Take a sandwich.
    Kitchen's closed, my friend.

talk-zoe-hello = So you're the one they talk about. I doubt it.
talk-zoe-again =
    Back with more stories?
    Oh good. I was running out of things to disbelieve.
talk-zoe-revenge = They say you knocked me out { $when }. I'm still checking.
talk-zoe-gloat = I knocked you out { $when }. I have two sources.
talk-zoe-win =
    Knew it.
    Nice story, though.
    Print that.
talk-zoe-lose =
    Huh. A fact.
    I'll run a correction. Page forty.
talk-zoe-beaten =
    I had the scoop, and that card spiked it.
    Nobody would believe that. I don't.
talk-zoe-lucky =
    I wouldn't believe it either.
    No comment.
talk-zoe-bluff = The one time I believe somebody!
talk-zoe-caught = Didn't buy a word.
talk-zoe-steal = Three good hands on my blind. Sure.
talk-zoe-out =
    Fine. That one was true.
    I'm out. Allegedly.
talk-zoe-knockout =
    And that's your obituary filed.
    Any last words? I won't believe them.

talk-ivo-hello = Welcome aboard. Keep your chips with you at all times.
talk-ivo-again =
    Ah, our season ticket holder.
    Your usual seat, facing the engine.
talk-ivo-revenge = You put me off the train { $when }. It's in my report.
talk-ivo-gloat = I cut your journey short { $when }. We apologise for nothing.
talk-ivo-win =
    Right on schedule.
    Tickets, please.
    Excess fare. Thank you.
talk-ivo-lose =
    A short delay, owing to cards.
    Leaves on the line.
talk-ivo-beaten =
    Derailed, in sight of the platform.
    That card is not in the timetable.
talk-ivo-lucky =
    The card now arriving is the one I needed.
    Late, but it got here.
talk-ivo-bluff = Travelling without a ticket, and waving!
talk-ivo-caught = That ticket isn't valid on this hand.
talk-ivo-steal = Third time through my barrier without paying.
talk-ivo-out =
    This is my stop.
    This service terminates here.
talk-ivo-knockout =
    End of the line. Mind the gap.
    All change, please. Especially yours.

talk-mina-hello = Hello. Don't leave anything lying about.
talk-mina-again =
    You dropped something last time. I kept it.
    Oh, it's you. Pockets still open?
talk-mina-revenge = You took everything I had { $when }. Professionally, I'm hurt.
talk-mina-gloat = I found your whole stack { $when }. Nobody's claimed it.
talk-mina-win =
    Finders keepers.
    Was nobody using these?
    I'll just put these somewhere safe.
talk-mina-lose =
    I was only borrowing them anyway.
    Hm. The owner turned up.
talk-mina-beaten =
    Robbed! Me!
    I had it in my pocket, and the pocket had a hole.
talk-mina-lucky =
    Look what was down the back of the deck.
    It's always in the last place you look.
talk-mina-bluff = An empty purse! And I left it lying there.
talk-mina-caught = I've been through your pockets. Fluff.
talk-mina-steal = Three of my blinds. I'm meant to be the magpie.
talk-mina-out =
    Easy come, easy go.
    If anyone finds my chips, hand them in.
talk-mina-knockout =
    I'll look after these till you're back.
    One player, lost. No reward offered.

talk-nico-hello = Ahoy. Just drifting through?
talk-nico-again =
    Same tide brought you back, then.
    There's a face I've seen in some port or other.
talk-nico-revenge = You sank me { $when }. I've only just dried out.
talk-nico-gloat = I sent you to the bottom { $when }. How's the water?
talk-nico-win =
    Fair wind tonight.
    Look what the tide brought.
    And I wasn't even steering.
talk-nico-lose =
    Man the pumps.
    There goes the cargo.
talk-nico-beaten =
    Wrecked, with the harbour in sight.
    Clear sky, flat sea, and then that.
talk-nico-lucky =
    Drift long enough and you hit land.
    Any port in a storm.
talk-nico-bluff = False colours! You pirate.
talk-nico-caught = That boat had no bottom.
talk-nico-steal = Third raid on my blind. I'll have to buy a cannon.
talk-nico-out =
    Run aground.
    I'll swim from here.
talk-nico-knockout =
    Overboard you go.
    I'll throw you a rope next time.

talk-olga-hello = Wipe your feet. And don't try pushing me.
talk-olga-again =
    Look what the gulls dropped.
    Back on my hook, are you?
talk-olga-revenge = You slipped my net { $when } and took the boat. I've mended it.
talk-olga-gloat = I landed you { $when }. You were this big.
talk-olga-win =
    A good catch.
    Haul it in.
    That's going on ice.
talk-olga-lose =
    The one that got away.
    Snapped my line.
talk-olga-beaten =
    I had it in the boat!
    Gutted. And I know gutted.
talk-olga-lucky =
    Even an old boot can have a fish in it.
    Last cast of the day, and look.
talk-olga-bluff = A rubber worm, and I spat the hook.
talk-olga-caught = I know a red herring. I sell them.
talk-olga-steal = Three nibbles at my blind. Next one has a hook in it.
talk-olga-out =
    There are other fish.
    Right. Nets to mend.
talk-olga-knockout =
    Too small. I'm throwing you back.
    Scaled, boned and wrapped.

talk-teo-hello = Oh. Did someone leave the lift unlocked?
talk-teo-again =
    You again. I must speak to the doorman.
    Still wearing that? How loyal.
talk-teo-revenge = I'm told you beat me { $when }. I've had it removed from my diary.
talk-teo-gloat = I beat you { $when }, didn't I? One loses track.
talk-teo-win =
    Lovely view from up here.
    Do keep up.
    Have these sent to my room.
talk-teo-lose =
    Keep it. I have others.
    I spend more than that on ice.
talk-teo-beaten =
    How dreadfully common.
    I shall buy that card and have it shredded.
talk-teo-lucky =
    One doesn't get lucky. One inherits.
    Things do tend to come to me.
talk-teo-bluff = A fake! And you show people?
talk-teo-caught = I can always spot an imitation.
talk-teo-steal = My blind, thrice. Do you need a loan?
talk-teo-out =
    I'll take the stairs.
    I was leaving anyway. There's a better party.
talk-teo-knockout =
    Going down?
    Someone will see you out.

talk-vera-hello = I've heard about you. Now let me listen.
talk-vera-again =
    Good. I hoped it would be you.
    You breathe more slowly than last time.
talk-vera-revenge = You beat me { $when }. I slept better than I have in years.
talk-vera-gloat = I won { $when }. You were closer than you think.
talk-vera-win =
    Now you see why.
    You came a long way for this.
    Quietly does it.
talk-vera-lose =
    Good. Do that again.
    Ines would have liked that one.
talk-vera-beaten =
    The cards owe nobody. Deal.
    I'd play it the same way tomorrow.
talk-vera-lucky =
    That was the deck, not me.
    You played it better. I won it. Remember both.
talk-vera-bluff = Thank you for showing me. It will cost you.
talk-vera-caught = A brave bet. One card too late.
talk-vera-steal = Three times. I was waiting to see if you'd dare.
talk-vera-out =
    The table is yours. Keep it warm.
    Well played. I mean every word.
talk-vera-knockout =
    Not tonight. But come back.
    Your chair stays where it is.

## Between two characters: the first one's remark, a slash, and the other's reply.

banter-rocco-luna = Luna, what do the stars say about my lasagne? / They say it's still in the oven.
banter-luna-max = Max, can you hear the planets? / Only the bass.
banter-max-rocco = Rocco, do you ever fold? / Napkins. Every day.
banter-rocco-max = Max, you still owe me for Tuesday's soup. / I paid in exposure, man.
banter-luna-rocco = This basil has a very old soul. / It's from Monday.
banter-olga-nico = Nico, where's the boat I lent you? / Most of it is quite near.
banter-dante-bruno = Bruno! Play a hand! Any hand! / I played one in March.
banter-bruno-olga = Is it raining out, Olga? / It's raining in. Move your chair.
banter-olga-dante = Dante, put that match down. / It's only a small one!
banter-nico-bruno = Ever miss the lighthouse, Bruno? / I miss the quiet, Nico.
banter-ivo-mina = Mina, have you seen my whistle? / Describe it. I have several.
banter-felix-zoe = Pick a card, Zoe. Any card. / It's in your other hand.
banter-zoe-ivo = Is this train really on time, Ivo? / It is on a time.
banter-mina-felix = Is this your dove, Felix? / That depends. What has it done?
banter-ivo-felix = Felix, the rabbit needs a ticket. / What rabbit?
banter-teo-ada = Ada, what am I worth? / To how many places, Teo? It's quicker than you'd think.
banter-greta-teo = Elbows, Teo. / I own the table, Greta.
banter-cleo-greta = More tea, Greta? Or something stronger? / Stronger tea.
banter-ada-cleo = Cleo, you check a suspicious amount. / I'm just a good listener, darling.
banter-teo-cleo = Who are all these people, Cleo? / Your friends, darling. I hired them.
banter-olga-teo = Still afraid of fish, Teo? / Only when they have faces.
banter-ivo-rocco = You're four minutes late, Rocco. / The risotto wasn't.
banter-greta-dante = Dante, were you in my class? / Until the fire, miss.
banter-zoe-luna = You don't really believe in horoscopes. / That's such a Virgo thing to say.
banter-ada-max = Max, do you know the odds of that? / No, but hum a few bars.
banter-bruno-felix = Can you make my back stop hurting? / I can make it somebody else's.
banter-cleo-rocco = Rocco, darling, what is that on your tie? / Thursday.
banter-dante-ada = Ada! Live a little! / I have scheduled it for June.
banter-max-greta = Any requests, Greta? / Yes. Stop.
banter-felix-cleo = Your watch, madam. / And your wallet, darling.
