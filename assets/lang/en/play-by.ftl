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
play-by-switch = You can switch at any time with { $key }.
play-by-ear-is = Everything is spoken, and the game waits for the voice.
play-by-eye-is = A quick table to watch. Only the big moments are spoken.
