## The Circuit's story. Each line of a scene is a paragraph. "-again" is for the later seasons.

story-so-far = The story so far
story-welcome = Meeting { $host }
story-farewell = { $host } gives up the table
scene-speaks = { $setting } { $host } speaks.
scene-go-on = Go on
scene-again = Hear it again
scene-cellar-welcome =
    Mind the step, mind the pipe, mind the soup. I'm Rocco.
    Ines always kept that chair empty. She started the Circuit. Blind from birth, and the best dealer this town ever had.
    When she retired, she gave one card to each of five hosts, with a word on it in braille. Nobody has ever read all five.
    Win two stars at my tables, then beat me, and mine is yours. But first, eat something.
scene-cellar-won =
    Cleaned my plate! Here: the ten of hearts. Sorry about the gravy.
    Feel the dots? They say: Always. Always what? Twenty years I've wondered. Always salt the water, I think.
    Olga has the next one, at the Harbour Bar. Don't tell her you're a friend of mine. It won't help.
scene-harbour-welcome =
    Shut the door, the sea gets in. Olga.
    So Rocco gave up his card. Ines dealt here the night of the great storm. The lights failed, and she was the only one who didn't notice. We played till dawn on her word alone.
    Two stars, then me. I don't get pushed, so don't bother.
scene-harbour-won =
    Hm. Fairly landed. The jack of hearts. It says: Leave.
    Always leave. That's her all over. She took the night train one Friday, and never said goodbye. I was cross for ten years.
    Ask Ivo where she got off. He punched her ticket.
scene-express-welcome =
    Good evening. Ivo, conductor. This is the card car, and it stops for nobody.
    Yes, Ines rode with us. She had a child with her, found asleep in the luggage van, with no ticket. Ines paid the fare, pulled out a chair and dealt her in.
    The rest is for passengers with two stars who have beaten the conductor.
scene-express-won =
    All in order. The queen of hearts, and the word is: One. Always leave one. I take it to mean one minute, for connections.
    The child won my watch before the first tunnel, and gave it back. She never took her eyes off Ines, and then she tried it with them shut.
    They got off under the tall hotel. Ask for Teo. He'll pretend that he isn't expecting you.
scene-rooftop-welcome =
    I wasn't expecting you. Teo. Don't lean on anything.
    I once told Ines that my table was for members only. She folded her apron and left, and every player I had followed her down forty floors. On foot.
    She still sent me a card. I've never understood why. Two stars, then me, if you must.
scene-rooftop-won =
    Well. That was almost enjoyable. The king of hearts. I had to learn braille to read it; tell nobody. It says: Seat.
    Always leave one seat. I thought she was being rude about my furniture.
    The last is at the Palace, with the child from the train. She's called Vera, and she hasn't lost a match since.
scene-palace-welcome =
    Four cards in your pocket. I can hear them. I'm Vera.
    Ines taught me that a table tells you everything, if you stop looking at it. She left me the last word, and told me to give it only to someone who could take it.
    Your four hosts have come to watch, and to play if you want the practice. When you're ready: you and I, first to two games.
scene-palace-won =
    There. I wondered what it would sound like.
    The ace of hearts. That makes a royal flush, and the last word is: Free.
    Always leave one seat free. That's all it ever said. It's no secret of winning. It's how a child in a luggage van got a life, and how you got a chair in a cellar.
    Ines is ninety-one, and lives by the sea, and cheats at dominoes. I'll ring her tonight and say that somebody has read her letter.
    The crown is yours, champion. You know what to do with the chair beside you.
scene-cellar-welcome-again =
    The champion, in my cellar! Ines rang. She says the cards must go home, so that the next one can find them.
    But I can't just take mine back. It has to be played for, and I've been practising. I even folded once. Three stars this time.
scene-cellar-won-again =
    Beaten again, and I get the card? I like these rules.
    Back behind the flour it goes. Take Olga this pie. Say it's from nobody.
scene-harbour-welcome-again =
    You. We've all been talking about how you play, so don't expect any more twitching and tapping.
    Three stars, then me. Is that a pie?
scene-harbour-won-again =
    The jack's back over the bar. I went to see her, you know. Twenty years of things to say, and she said: You're letting the sea in.
    We played till dawn. Go and catch your train.
scene-express-welcome-again =
    A return ticket. We don't see many.
    I've been through your last journey, hand by hand, and found several irregularities. Three stars, please.
scene-express-won-again =
    The queen is back in my cap. I now check the luggage van every night, and leave a sandwich.
    So far, one cat. It plays a cautious game.
scene-rooftop-welcome-again =
    You'll notice an empty chair. It's a design feature.
    The window cleaner sat in it last week, and took me for nine hundred. I've asked him back. Three stars.
scene-rooftop-won-again =
    I know why she sent me the card now. The others already knew what it said.
    Go on up. Vera has been practising. I didn't know that she could get any better.
scene-palace-welcome-again =
    I've never been the challenger before. It's wonderful. I wake up hungry.
    First to three games. And we have a dealer tonight who has come a long way, so sit up straight.
scene-palace-won-again =
    Twice. So it wasn't the cards.
    Ines says that you breathe like a kettle when you bluff, and that she hasn't enjoyed a game so much in years.
    All five are home. And Rocco has just rung: there's somebody on the cellar steps, wondering whether to come in.

## What a host says at the door: once beaten, to a player with no money, before the duel is open, and after.

host-cellar-won =
    Look who remembers the little people! Sit, eat.
    I tell everyone that I taught you.
host-cellar-broke =
    Empty pockets play better. Nothing rattles.
    Sit down. I'll take half, and you'll take seconds.
    No money? Since when do I charge family?
    I'll put it on the slate. The slate is a cheese board.
host-cellar-stars =
    Stars first, then Rocco. Like a starter.
    Something's burning. It's either the onions or Max.
    Listen to people here. They all fidget.
host-cellar-rematch =
    I beat you! I've already rung my mother.
    Back for seconds? It's the same recipe.
host-cellar-duel =
    Just you and me, then? I'll take off my apron.
    I'm ready. I've had a light six courses.
host-harbour-won =
    Your mug's on its hook.
    Come to gloat? Buy something.
host-harbour-broke =
    Low tide again? It comes back in.
    I've towed worse wrecks than you.
    Skint? I'll bait your hook, for half the catch.
    Everyone comes home empty sometimes. Sit.
host-harbour-stars =
    No stars, no Olga.
    Tide's turning. Pick a table.
    If Dante offers you a light, say no.
host-harbour-rematch =
    Sank you once. Dried out yet?
    Your last stack's behind the bar. Come and get it.
host-harbour-duel =
    Right. Sleeves up.
    I've cleared the corner table. Come on, then.
host-express-won =
    First class is this way.
    We held the train for you. Eleven seconds.
host-express-broke =
    I shall enter you as luggage.
    Regulation twelve: nobody is put off a moving train.
    No fare? There is a precedent.
    The company will advance your fare, for half of what you win.
host-express-stars =
    Your ticket needs more stars on it.
    Tunnel ahead. Hold on to your chips.
    Please report anything missing to Mina. She'll have it.
host-express-rematch =
    Your last journey ended at my table. A return, is it?
    I have filed your defeat. You may appeal.
host-express-duel =
    The conductor will see you now.
    I have until the next signal. Shall we?
host-rooftop-won =
    I've told the doorman that you're an eccentric.
    Oh, good. Someone worth losing to.
host-rooftop-broke =
    I've put you down as entertaining. It's deductible.
    Do take my money. I have more downstairs.
    Penniless? How picturesque. Allow me.
    Think of me as a patron of the arts. I take half.
host-rooftop-stars =
    I only play people with stars. It's a medical thing.
    Do admire the view. I had it put in.
    Still here? How tenacious.
host-rooftop-rematch =
    Didn't I beat you already? How you do come back.
    I'm having our last game framed.
host-rooftop-duel =
    I suppose I have a gap before dinner.
    Very well. Try not to be memorable.
host-palace-won =
    Champion. Your chair, and the one beside it.
    Stay a while. It's too quiet when nobody can beat me.
host-palace-broke =
    I didn't ask you here for your purse.
    Your seat is paid for. Now earn it.
    Somebody once paid my fare. Sit down.
    Money is only how we keep count. I'll cover it.
host-palace-stars =
    Play the others first. I want to listen.
    Not yet. You're still hurrying.
host-palace-rematch =
    You were closer than you think. Again.
    I lost to Ines eleven times. Sit down.
host-palace-duel =
    Whenever you're ready. I have been for years.
    Take a breath. Then come and sit.
