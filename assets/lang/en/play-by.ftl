## Playing by ear and by eye

command-play-by = Play by ear or by eye
setting-play-by = Play
setting-captions = Captions when playing by eye
play-by-ear = By ear
play-by-eye = By eye
play-by-ear-now = Playing by ear: everything is said.
play-by-eye-now = Playing by eye. { $key } goes back to playing by ear.
play-by-no-picture = There is no picture, so the game is played by ear.
play-by-question = How do you want to play?
play-by-keys = Enter plays by ear. To play by eye, press Down and then Enter.
play-by-switch = You can switch at any time with { $key }.
play-by-ear-is = Everything is spoken, and the game waits for the voice.
play-by-eye-is = A quick table to watch. Only the big moments are spoken.

## The tutorial's pointers

pointer-my-cards = These two cards are yours alone.
pointer-board = Everyone shares these. The best five cards win.
pointer-pot = The winner takes this: the pot.
pointer-1-1 = A king is a fair start. Call, to match Bruno's bet.
pointer-1-2 = Your nine pairs the nine on the board. Call.
pointer-1-3 = Nobody has bet, so staying in is free. Check.
pointer-1-4 = That was the last card. Check, and the hands are compared.
pointer-2-1 = Seven and two is the worst start there is. Fold.
pointer-3-1 = Two aces: the best start there is. Raise, and make them pay.
pointer-3-2 = Bruno has raised you back, but nothing beats aces. Go all-in!
pointer-learn = New to poker? Start here.
