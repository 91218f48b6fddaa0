## Settings

settings-title = Settings
settings-speech = Speech
settings-voice = Read aloud
settings-sound = Sounds and music
settings-picture = Picture
settings-keys = Change keys
setting-language = Language
language-auto = as the system, { $name }
setting-name = Your name
name-none = none
name-instructions = Type up to { $most } characters, then Enter.
setting-verbosity = How much is said
setting-after-fold = After I fold, say
value-after-fold = { $value ->
    [result] the result
    [everything] everything
   *[showdown] the showdown
}
settings-lines = Kinds of line
settings-lines-intro = Each can be left unsaid. All-ins, your price and the results are always said.
setting-say-blinds = Who posts the blinds
setting-say-folds = Folds
setting-say-checks = Checks
setting-say-calls = Calls
setting-say-bets = Bets and raises
setting-say-own-actions = My own actions
setting-say-board = Cards on the board
setting-say-shown = Hands that are shown
setting-say-chances = Who leads an all-in
setting-say-panels = The odds and coach panels
value-verbosity = { $value ->
    [terse] terse
    [brief] brief
    [full] full
   *[normal] normal
}
setting-speech = Speak through
value-speech = { $value ->
    [voice] the game's voice
    [reader] the screen reader
    [off] nothing, captions only
   *[auto] a screen reader if one is running
}
setting-voice = Voice
voice-default = standard
setting-speech-rate = Speech rate
words-a-minute = { $rate } words a minute
setting-voice-volume = Voice volume
setting-cue-volume = Sound volume
setting-music-volume = Music volume
setting-mono = Mono
setting-raise-entry = A typed raise is
value-raise-entry = { $value ->
    [by] the increase
   *[to] the total
}
setting-game-speed = Game speed
setting-fullscreen = Fullscreen
setting-theme = Colours
value-theme = { $value ->
    [contrast] high contrast
   *[night] card room
}
setting-text-size = Text size
setting-four-colours = Four-colour deck
setting-reduced-motion = Reduced motion
setting-odds-panel = Odds at every turn
setting-coach-panel = Advice at every turn
setting-seats = Players
setting-stack = Starting chips
setting-hands-per-level = Blinds rise
setting-antes = Antes
setting-game = Game
value-game = { $value ->
    [cash] cash table
   *[tournament] tournament
}
setting-rebuys = Re-buys
value-rebuys = { $count ->
    [0] none
   *[other] { $count } each
}
setting-rebuy-levels = Re-buys last
value-rebuy-levels = { $levels ->
    [1] 1 level
   *[other] { $levels } levels
}, { hands }
setting-small-blind = Blinds
setting-least-buy-in = Smallest buy-in
setting-buy-in = Sit down with
setting-most-buy-in = Largest buy-in
setting-double = Doubling raises
setting-hole-kicker = Hole-card kicker
setting-pot-limit = Pot-limit
setting-bots = Computer players
remap-intro = Choose an item, then press its new key.
remap-instructions = Press the new key, or Escape to leave it as it is.
remap-reserved = Menus need { $key }. Press another key.
remap-clash = { $key } is taken by: { $other }. Press it again to take it over, or press another key.
remap-moved = { $other } is now { $key }.
remap-restore = Restore all keys
remap-restored = All keys are as they first were.
rate-of-reader = your screen reader's
