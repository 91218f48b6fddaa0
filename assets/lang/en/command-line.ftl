## The command line

cli-play = No-limit Texas Hold'em, complete by ear and by eye.
cli-usage = usage:
cli-options = options:
cli-quick = go straight to a new tournament
cli-continue = go straight back into the saved game
cli-seats = players at a new table, from 2 to 10
cli-stack = chips that each player starts with
cli-seed = the same seed and keys give the same game
cli-hands = save and quit after this many hands
cli-lang = the language for this run
cli-verbosity = how much is said in this run
cli-play-by = by ear everything is said; by eye only what matters most, at a quicker pace
cli-fullscreen = fill the screen
cli-audio-only = draw nothing; keep the keyboard and the sound
cli-text = no window and no sound: print sentences, read key names
cli-transcript = write every key, sentence and cue to a file, as JSON lines
cli-version = print the version and exit
cli-help = print this help and exit
cli-arcade = go straight into a scored run of six tables
cli-daily = play that day's run, or today's
cli-bot = let this bot play whole runs, and print how it did
cli-runs = how many runs the bot plays
cli-choices = whether the bot shops at random or as well as it can
cli-grade = the grade that the bot plays, from 1 to 6
cli-date = --daily takes a date such as 2027-01-31, not "{ $value }".
cli-only-with = { $flag } goes only with { $other }.
arcade-bot-result = { $bot }, { $runs } runs: won { $won }% (95% interval { $low } to { $high }), { $tables } tables on average, median score { $score }.
cli-replay = step through hands from { "PokerStars" }, { "GGPoker" } or { "Poker Now" }, or in PHH: a file, a zip or a folder
cli-json = print the result as JSON
cli-level = how strong the opponents are
cli-odds = exact chances for two or more hands, such as AsKs QhQd
cli-board = the board so far, such as 2c7d9h
cli-arena = measure bot A against bot B
cli-arena-seats = A, and B in every other seat; 2 if left out
cli-arena-hands = how many hands to play; 2400 if left out
odds-line = { $cards }: { $percent }%
odds-hand-count = Give from { $least } to { $most } hands.
odds-bad-hand = { $cards } is not two cards.
odds-bad-board = { $cards } is not a board of three, four or five cards.
arena-unknown-bot = There is no bot called { $name }. Give module:function, or one of: { $known }.
arena-bot-failed = The bot { $name } failed: { $reason }
arena-result = { $first } against { $others }, { $hands } hands: { $rate } ± { $margin } big blinds per 100 hands
cli-whole-number = { $flag }: { $value } is not a whole number
cli-range = { $flag }: { $value } is not a whole number from { $least } to { $most }
cli-choice = { $flag }: { $value } is not one of: { $allowed }
cli-takes-no-value = { $flag } takes no value
cli-needs-value = { $flag } needs a value
cli-clash = { $flag } cannot be combined with { $other }
cli-unknown = unknown argument: { $value }
cli-missing = missing: { $value }
replay-line = Hand { $number }: { $result }
cli-catalogue = list the messages that a language lacks
catalogue-lacks = { $count ->
    [0] Nothing is missing.
    [1] 1 message is missing or broken. Here it is in English.
   *[other] { $count } messages are missing or broken. Here they are in English.
}
