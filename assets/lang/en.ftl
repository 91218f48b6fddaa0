# English. The syntax is Project Fluent's; docs/contributing.md explains the conventions:
# .brief and .full replace a message at that verbosity, { "" } says nothing,
# and $who is "you", "one" (another player) or "many".

language-name = English
game-name = Earshot Hold'em

## Small words

number = { $value }
list = { $most } and { $last }
    .brief = { $most }, { $last }
either = {" or "}
you = you
on = on
off = off
percent = { $value } percent
chips = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
hands = { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
}
gain = { $way ->
    [up] up { $amount }
    [down] down { $amount }
   *[level] even
}
so-many-of = { $count } of { $all }
nameless = Player { $number }
stack-unknown = unknown
place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
   *[10] tenth
}
stakes = { $ante ->
    [0] { $small } and { $big }
   *[other] { $small } and { $big }, ante { $ante }
}
pot-name = { $index ->
    [0] main pot
   *[other] { $sides ->
        [1] side pot
       *[other] side pot { $index }
    }
}

## Cards and hands

rank = { $rank ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
    [13] king
   *[14] ace
}
ranks = { $rank ->
    [6] sixes
   *[other] { rank }s
}
card = { $rank } of { $suit ->
    [c] clubs
    [d] diamonds
    [h] hearts
   *[s] spades
}
hand-high-card = { $one } high
hand-pair = a pair of { $many }
    .brief = two { $many }
hand-two-pair = two pair, { $many } and { $others }
    .brief = { $many } and { $others }
hand-trips = three { $many }
hand-straight = a straight to the { $one }
hand-flush = a flush, { $one } high
hand-full-house = a full house, { $many } full of { $others }
    .brief = { $many } full of { $others }
hand-quads = four { $many }
hand-straight-flush = a straight flush to the { $one }
hand-royal = a royal flush

## A hand as it happens

table-intro = { $players } players, { chips } each. Blinds { $stakes }.
table-opponents = { $count ->
    [1] Your opponent is { $names }.
   *[other] From left to right: { $names }.
}
table-intro-cash = Cash table, { $players } players. Sitting down with { chips }. Blinds { $stakes }.
table-order = Round the table: { $names }.
terms-cash = Buy-in from { $least } to { $most }.
terms-rebuys = { $count ->
    [0] No re-buys left.
   *[other] { $count ->
        [1] 1 re-buy
       *[other] { $count } re-buys
    }, within the next { $hands ->
        [1] hand
       *[other] { $hands } hands
    }.
}
terms-house = House rule: { $rule }
house-double = A raise must at least double the bet.
house-pot-limit = No bet or raise may be more than the pot.
house-bomb-pot = Nobody pays a blind, and the hand starts on the flop.
house-open-card = One card of each hand is face up.
house-dark-river = The river stays face down until the showdown.
house-hole-kicker = Between equal combinations, the higher hole card wins.
resumed-shared = Back at hand { $number }, with { $left } players left. Blinds { $stakes }.
table-keys = { $call } calls, { $raise } raises, { $fold } folds. { $help } lists every key.
    .brief = { "" }
resumed = Back at hand { $number }, with { $left } players left. You have { chips }. Blinds { $stakes }.
blinds-up = Blinds up: { $stakes }.
hand-started = { "" }
    .full = Hand { $number }. { answer-button }
antes-posted = { "" }
    .full = Everyone pays the ante, { $ante }.
blinds-posted = { $which ->
        [big] Big blind: { $names }.
        [small] Small blind: { $names }.
       *[both] Blinds: { $names }.
    }
    .full = { $which ->
        [big] Big blind: { $posts }.
        [small] Small blind: { $posts }.
       *[both] Blinds: { $posts }.
    }
forced-all-in = { $name } { is } all-in for { $amount }.
is = { $who ->
    [one] is
   *[other] are
}
s = { $who ->
    [one] s
   *[other] { "" }
}
cards-dealt = { $cards }.
    .full = You have { $cards }.
open-card = { $name } show{ s } the { $card }.
river-face-down = The river is face down.
cards-dealt-unseen = Cards dealt.
antes-by-some = Ante: { $posts }.
straddled = { $name } straddle{ s } { $amount }.
act-fold = { $name } fold{ s }.
act-check = { $who ->
        [you] Checked.
       *[other] { $name } check{ s }.
    }
    .brief = { "" }
    .full = { $name } check{ s }.
act-call = { $who ->
        [you] Called.
       *[other] { $name } call{ s }.
    }
    .full = { $who ->
        [many] { $name } call.
       *[other] { $name } call{ s } { $paid }.
    }
act-bet = { $name } bet{ s } { $total }.
act-raise = { $name } raise{ s } to { $total }.
    .full = { $name } raise{ s } by { $by }, to { $total }.
all-in-call = { $name } call{ s } all-in, { $total }.
all-in-bet = { $name } bet{ s } all-in, { $total }.
all-in-raise = { $name } raise{ s } all-in, to { $total }.
bet-returned = { $amount } back to { $name }.
bet-uncalled = { $amount } back to { $name }, uncalled.
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Turn
   *[river] River
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }. You have { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }.
board-run-out = { street }: { $cards }.
    .brief = { $cards }.
turned-up = { $name } show{ s } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } shows { $ranks }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } shows { $ranks }.
    }
    .brief = { "" }
    .full = { $name } show{ s } { $cards }: { $hand }.
mucked = { "" }
    .full = { $name } { is } beaten and muck{ s }.
leads = { $who ->
        [many] { $name } are level, with { $hand }.
       *[other] { $name } lead{ s }, with { $hand }.
    }
    .brief = { $who ->
        [many] { $name } are level.
       *[other] { $name } lead{ s }.
    }
still-leads = { $who ->
        [many] Still level.
       *[other] { $name } still lead{ s }.
    }
    .brief = { "" }
won-with = {" "}with { $hand }
    .brief = , { $hand }
won-by-kicker = , { $rank } kicker
pot-won = { $name } win{ s } { $amount }{ $pot ->
    [main] {" "}from the main pot
    [side] {" "}on the side
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Main pot split
    [side] Side pot split
   *[whole] Split pot
}{ $how }: { $shares }.
chips-after-hand = { "" }
    .full = You have { chips }.
player-out = { $who ->
    [many] { $name } are out, and share { $place } place.
   *[other] { $name } { is } out in { $place } place.
}
rebought = { $name } re-buy{ s }.
    .full = { $name } re-buy{ s } { chips }.
topped-up = { $name } buy{ s } { chips }.
sat-down = { $other } leaves. { $name } sits down with { chips }.
left-table = { $chips ->
    [0] { $name } leave{ s } the table.
   *[other] { $name } leave{ s } with { chips }.
}
game-won = { $name } win{ s } the tournament!

## My turn

prompt-call = { $cost } to call.
    .full = { $cost } to call, into a pot of { $pot }. Your turn.
prompt-all-in = { $cost } to call, all-in.
prompt-free = Check or bet.
    .brief = Check?
    .full = Check or bet. Your turn.
prompt-option = Check or raise.
    .brief = Check?
    .full = Check or raise. Your turn.
prompt-named = { $price } { $name }?
not-your-turn = Not your turn yet. { $price }
skip-your-turn = It is your turn.
back-at-table = At the table.
fold-is-needless = Checking is free: { $check } checks. { $fold } again folds.
confirm-all-in = All-in for { $chips }?
confirm-all-in-call = Call all-in, { $cost }?
confirm-covering-call = Nobody can pay more. Call { $cost }?
confirm-pot-limit = The pot is the limit. Put in { $total } in all?
confirm-keys = Enter confirms, Escape cancels.
raise-reading = raise by { $by }, to { $total }.
bet-reading = bet { $total }.
all-in-reading = all-in: { $reading }
raise-keys = { $way ->
        [by] Type the increase
        [to] Type the total
       *[bet] Type an amount
    } or use up and down, then Enter.
    .brief = { "" }
raise-not-a-number = The amount must be a whole number of chips.
raise-by-limits = You can raise by { $least } to { $most }.
preset-smallest = Smallest
preset-half = Half pot
preset-three-quarters = Three quarters
preset-pot = Pot
preset-all-in = All-in

## Why the rules refuse

rule-out-of-turn = It is not that player's turn.
rule-no-betting-now = There is no betting at this point.
rule-too-small = Too little: the total must be from { $least } to { $most }.
rule-over-stack = More than the chips on the table: the total must be from { $least } to { $most }.
rule-over-pot = The pot is the limit: the total must be from { $least } to { $most }.
rule-only-enough-to-call = No raise: a call already takes every chip.
rule-not-reopened = No raise: a short all-in does not reopen the betting.
rule-nobody-can-pay-more = No raise: nobody could pay more.
rule-card-dealt-twice = The card { $card } is dealt twice.
rule-card-count = This deal takes exactly { $expected ->
    [1] 1 card
   *[other] { $expected } cards
}.
rule-no-deal-now = No such cards are due at this point.
rule-no-showing-now = Only a live hand can be shown or mucked, and only once the betting is over.
rule-not-the-cards-dealt = These are not the cards that were dealt.
rule-unfinished = The hand stops before it is finished.
rule-no-trade-now = Those chips cannot be bought at this point.
rule-no-hand-known = No hand at the showdown is known.

## Answers to the query keys

answer-chips = { $bet ->
    [0] { chips }.
   *[other] { chips }, and { $bet } bet.
}
answer-cost = { $cost ->
    [0] Nothing to call.
   *[other] { $cost } to call.
}
answer-cost-all-in = { $cost } to call, all-in.
answer-all-in-already = You are all-in.
answer-not-in-hand = You are out of this hand.
answer-not-dealt = Not dealt yet.
answer-cards = { $cards }.
answer-cards-given-up = You had { $cards }.
answer-face-up = Everyone can see the { $card }.
answer-no-board = No cards on the board yet.
answer-board = Board: { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, all on the board.
answer-combination-on-board = { $hand }, on the board: your cards are only kickers.
answer-nobody-to-act = Nobody's turn: the dealer is at work.
answer-turn = { $who ->
    [you] Your turn.
   *[other] { $name } to act.
}
answer-next = Then { $name }.
answer-last-to-act = Last to act in this round.
answer-pot = Pot { $pot }.
answer-one-pot = { $pot }, { $amount }: { $names }.
answer-limits-later = The limits are known when your turn comes.
answer-only-all-in = Only all-in, to { $most }.
answer-raise-limits = Raise to at least { $least }, at most { $most }.
answer-bet-limits = Bet at least { $least }, at most { $most }.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } all-in
answer-in-showing = { $entry } with { $cards }
answer-still-in = { $count } in: { $players }.
answer-button = { $who ->
    [you] You have the button.
   *[other] { $name } has the button.
}
answer-position = { $role ->
    [button] On the button.
    [both] On the button, and the small blind.
    [small] Small blind.
    [big] Big blind.
   *[other] { $before ->
        [1] 1 seat before the button.
       *[other] { $before } seats before the button.
    }
}
answer-order = After the flop you act { $turn } of { $count }.
answer-own-turn-only = That is told only to the player whose turn it is.
answer-table-empty = Everyone has left the table.
answer-blinds-fixed = Blinds { $now }.
answer-blinds = Blinds { $now }. Up to { $then } { $hands ->
    [1] next hand
   *[other] in { $hands } hands
}.

## Keys

key-name = { $key ->
    [comma] Comma
    [period] Period
    [minus] Minus
    [equals] Equals
    [question] Question mark
    [space] Space
    [enter] Enter
    [esc] Escape
    [tab] Tab
    [backspace] Backspace
    [delete] Delete
    [shift] Shift
    [ctrl] Control
    [up] Up
    [down] Down
    [left] Left
    [right] Right
    [home] Home
    [end] End
    [pageup] Page up
    [pagedown] Page down
    [pad-a] Bottom button
    [pad-b] Right button
    [pad-x] Left button
    [pad-y] Top button
    [pad-up] Pad up
    [pad-down] Pad down
    [pad-left] Pad left
    [pad-right] Pad right
    [pad-lb] Left shoulder
    [pad-rb] Right shoulder
    [pad-back] Back button
    [pad-start] Start button
   *[other] { $plain }
}
no-key = no key
key-unused = { $key } does nothing here. { $help } lists the keys.
keys-title = Keys at the table
keys-intro = Enter does what the item says.
pad-title = Gamepad
pad-intro = In menus the pad moves, the bottom button chooses and the right button goes back.
pad-connected = Gamepad connected.
pad-removed = Gamepad removed.
command-call = Call or check
command-raise = Raise or bet
command-all-in = All-in
command-fold = Fold
command-my-cards = My cards
command-board = The board
command-my-hand = My best hand
command-call-cost = What a call costs
command-my-chips = My chips
command-pot = The pot
command-whose-turn = Whose turn it is
command-still-in = Who is still in
command-all-chips = Everyone's chips
command-raise-limits = Smallest and largest raise
command-button = Who has the button
command-position = My position
command-blinds = The blinds
command-card-1 = My first card
command-card-2 = My second card
command-card-3 = First card of the flop
command-card-4 = Second card of the flop
command-card-5 = Third card of the flop
command-card-6 = The turn card
command-card-7 = The river card
command-charms = Arcade: my charms
command-score = Arcade: target, heat, lives and score
command-sum = Arcade: the last hand's sum and cards
command-cashier = Top up, or leave a cash table
command-skip = Skip to my next decision
command-repeat = Say the last line again
command-hush = Stop talking
command-earlier = Back through what was said
command-later = Forward through what was said
command-first-said = First thing said
command-last-said = Last thing said
command-slower = Slower speech
command-faster = Faster speech
command-ranking = Ranking of hands
command-help = List of keys
command-fullscreen = Fullscreen
command-pause = Pause menu
hushed = Quiet.
history-empty = Nothing has happened yet.
history-no-earlier = Nothing earlier. { $line }
history-no-later = Nothing later. { $line }
rate-now = { $rate } words a minute.
rate-limit = { $rate } words a minute is the limit.
fullscreen-on = Fullscreen.
fullscreen-off = In a window.
fullscreen-no-picture = There is no picture in this mode.
help-menu =
    Keys in a menu
    Down or Tab goes to the next item; Up or Shift Tab to the one before.
    Home and End go to the first and last item.
    A letter goes to the next item that starts with it.
    Enter chooses an item, or changes its value.
    Left and Right change a value.
    Page up and Page down move by heading, or by five items.
    Escape goes back.
help-raise =
    Keys for a bet or raise
    Type an amount; Backspace takes a digit away.
    Up and Down, or Tab, step through smallest, half pot, three quarters, pot and all-in.
    Left and Right change the amount by one big blind.
    Home is the smallest amount, End is all-in.
    The letter keys that ask questions work here too.
    Enter puts the chips in. Escape cancels.
help-confirm =
    Keys for confirming
    Enter puts the chips in.
    Escape cancels, and no chips move.
    The keys that ask questions work here too.
help-entry =
    Keys for typing
    Backspace takes the last character away.
    An arrow key reads what you have typed.
    { entry-by-pad }
    Enter keeps it. Escape cancels.

## Menus

menu-item = { $text } { $at } of { $count }.
menu-heading = { $label }, heading
menu-no-value = Nothing to change here. { $item }
prose-intro = Down reads on. H jumps to the next heading.
menu-older = Older ones
menu-empty = Nothing here yet
title-continue = Continue
title-quick = Quick game
title-tutorial = Tutorial
title-voice = Voice
title-offer = Press Enter to play, or A and Enter for the arcade. New here? Press T, then Enter, for a five-minute tutorial. { $help } gives help anywhere.
quit = Quit
goodbye = Goodbye.
game-saved = Game saved. Goodbye.
game-not-saved = The game could not be saved. Goodbye.
setup-title = Set up a table
setup-start = { $game ->
    [cash] Sit down at the cash table
   *[tournament] Start the tournament
}
setup-preset = Preset
value-preset = { $value ->
    [standard] standard
    [turbo] turbo
    [deep] deep stacks
    [heads-up] heads-up
    [re-buy] ten seats with re-buys
    [house] house rules
    [cash] cash table
    [high-stakes] high stakes
   *[own] your own
}
every-hands = { $hands ->
    [1] every hand
   *[other] every { $hands } hands
}
number-instructions = Type a number from { $least } to { $most }, then Enter.
saves-title = Saved games
save-lost = A game that could not be opened
save-title = Saved game
save-shared = { $names }, hand { $number }
save-forfeit = Give up this game, and its buy-in
save-summary = { $kind }, hand { $number }, { $left } players, you have { chips }
save-delete = Delete this game for good
save-deleted = Game deleted.
pause-title = Paused
pause-resume = Resume
pause-leave = Leave for the title menu
pause-quit = Quit the game
result-won = { $named ->
    [0] You are the champion!
   *[other] { $name }, you are the champion!
}
result-out = Game over
result-cash = Up from the table
result-intro = You finish in { $place } place out of { $players }, after { hands }.
result-place = { $name } is { $place }.
result-profit = { $name } { is } { $gain }.
result-length = { hands } played.
result-prize = { $chips ->
    [0] No prize this time.
   *[other] Your prize is { chips }.
}
result-trophies = { $count ->
    [1] New trophy
   *[other] New trophies
}: { $names }.
result-circuit = Back to the Circuit
result-watch = Watch the rest
result-skip = Skip to the result
watching = Watching. { $skip } skips to the result, { $pause } leaves.
playing-out = Playing it out.
skip-progress = Hand { $number }, with { $left } players left.
result-again = Play again
result-standings = Standings
result-title-menu = Title menu
standing-place = { $place } place
standing-playing = still playing, { chips }
entry-by-pad = On a gamepad, up and down change the last character, right adds one and left takes one away.
entry-empty = Empty.
entry-too-long = Too long: the limit is { $most } characters.

## Settings

settings-title = Settings
settings-speech = Speech
settings-sound = Sounds and music
settings-picture = Picture
settings-keys = Change keys
setting-language = Language
language-auto = as the system, { $name }
setting-name = Your name
name-none = none
name-instructions = Type up to { $most } characters, then Enter.
setting-verbosity = How much is said
value-verbosity = { $value ->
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

## On the screen

label-fold = Fold
label-check = Check
label-call = Call { $cost }
label-call-plain = Call
label-bet = Bet
label-raise = Raise
label-all-in = All-in
label-bet-amount = Bet { $total }
label-raise-amount = Raise to { $total }
label-confirm = Confirm
label-cancel = Cancel
label-erase = Erase
label-back = Back
label-menu = Menu
label-ranking = Hands
label-skip = Skip
label-hand-number = Hand { $number }
label-blinds = Blinds { $stakes }
label-blinds-rise = { $hands ->
    [1] up next hand
   *[other] up in { $hands } hands
}
label-cashier = Cashier
label-left = Left
label-look = Look
label-hand-over = Over to { $name }
label-ready = Ready
label-step-back = Back
label-step-on = Next
label-hand-back = Previous hand
label-hand-on = Next hand
label-play = Play
label-stop = Stop
label-go-to = Go to
label-help = Help
label-close = Close
label-step = step { $count } of { $all }
label-preset-smallest = Min
label-preset-half = ½ pot
label-preset-three-quarters = ¾ pot
label-preset-pot = Pot
label-preset-all-in = All-in
label-pot = Pot
label-main-pot = Main
label-side-pot = Side
label-button = D
label-out = Out
label-did = { $move ->
    [fold] Fold
    [check] Check
    [call] Call
    [bet] Bet
   *[raise] Raise
}
label-blinds-up = Blinds up
label-victory = Champion!
label-tagline = No-limit poker for eyes and ears
window-audio-only = Earshot Hold'em, audio only

## Sounds

sounds-title = Sounds
sounds-intro = Enter plays the sound.
no-sound-in-text = Text mode plays no sounds.
cue-my-turn = Your turn
cue-shuffle = Shuffle: a new hand begins
cue-deal = Cards are dealt
cue-card-turn = A card is turned over
cue-knock = A knock: someone checks
cue-chips-few = A few chips: up to two big blinds
cue-chips-some = More chips: up to eight big blinds
cue-chips-many = Many chips
cue-fold = Someone folds
cue-all-in = Someone is all-in
cue-sweep = The bets go into the pot
cue-pot-won = You win a pot
cue-pot-lost = You lose a showdown
cue-blinds-up = The blinds rise
cue-player-out = A player is out
cue-victory = You win the tournament
cue-menu-move = Moving in a menu
cue-select = Choosing an item
cue-refusal = That cannot be done
cue-award = You earn an award
cue-run-start = Arcade: a run begins
cue-total-small = Arcade: a small score lands
cue-total-big = Arcade: a big score lands
cue-total-huge = Arcade: a whole target in one hand
cue-heat-lost = Arcade: the heat is lost
cue-last-hand = Arcade: the table's last hand
cue-table-cleared = Arcade: the table is cleared
cue-life-lost = Arcade: a life is lost
cue-run-over = Arcade: the run is over
cue-charm-taken = Arcade: you take a charm
cue-door = Arcade: a door opens
cue-high-score = Arcade: a new high score
cue-left = The player who acts after you sits on the left
cue-right = The player who acts before you sits on the right

## Learning

learn-title = Learn
learn-rules = Rules of the game
rules =
    Rules of the game
    # The aim
    Everyone starts with the same number of chips.
    You win chips by holding the best cards, or by betting so that everyone else gives up.
    When your chips are gone you are out, and the last player left wins.
    # The cards
    The deck has 52 cards in four suits: clubs, diamonds, hearts and spades.
    From low to high the ranks run from two to ten, then jack, queen, king and ace.
    You get two cards that only you know.
    Up to five more are dealt face up for everyone to use: they are called the board.
    Your hand is the best five of those seven cards, and the game finds it for you.
    # The button and the blinds
    A marker called the button moves one seat to the left with every hand.
    The two players after it must bet before they see their cards: first the small blind, then the big blind, which is twice as much.
    With only two players, the button pays the small blind.
    Some games add an ante, a few chips that everyone pays and that do not count towards a call.
    # Your choices
    If nobody has bet, you may check, which costs nothing, or bet.
    If somebody has, you may fold and give up the hand, call by matching the bet, or raise it.
    Chips that you have already bet in the round count, so a call costs only the difference.
    The smallest bet is the big blind.
    A raise must add at least as much as the last bet or raise did.
    Whatever nobody calls goes back to its owner.
    # The four rounds
    The first round of betting comes after you get your cards, and starts to the left of the big blind.
    Then three board cards are dealt, the flop; then a fourth, the turn; then a fifth, the river.
    After each of these there is a round of betting, starting to the left of the button.
    A round ends when everyone still in has acted and paid the same.
    All the bets go into the pot.
    # All-in
    You may always put in every chip you have, even when it is less than the bet.
    You then stay in to the end, but can win from each player only as much as you put in.
    What the others bet beyond that makes a side pot, which is theirs alone to win.
    An all-in smaller than a full raise does not let those who have already acted raise again.
    # The showdown
    If everyone else folds, you win the pot without showing your cards.
    Otherwise the hands are compared after the last round, and the best one wins.
    When two players have the same combination, the highest of their remaining five cards decides: it is called the kicker.
    Suits never decide, and equal hands split the pot.
    A beaten hand may be thrown away unseen, which is called mucking.
    # The tournament
    The blinds rise every few hands, never by the clock, so take all the time you want.
    If two players go out in the same hand, the one who began it with more chips places higher.
    Some tournaments allow re-buys: during the first levels, a player with no chips may take a new starting stack.
    # The cash table
    The blinds never rise, and nobody is knocked out.
    Between hands you may buy more chips, up to the table's limit, or leave with what you have.
ranking-title = Ranking of hands
ranking-intro = From best to worst. H jumps to the next hand.
ranking-royal =
    Royal flush
    Ace, king, queen, jack and ten, all of one suit. Nothing beats it.
ranking-straight-flush =
    Straight flush
    Five cards in a row, all of one suit, such as five to nine of hearts.
ranking-quads =
    Four of a kind
    All four cards of one rank, such as four queens.
ranking-full-house =
    Full house
    Three of one rank and two of another. The three are compared first.
ranking-flush =
    Flush
    Any five cards of one suit. The highest card that differs decides.
ranking-straight =
    Straight
    Five cards in a row, of mixed suits. The ace may come above the king or below the two.
ranking-trips =
    Three of a kind
    Three cards of one rank, such as three sevens.
ranking-two-pair =
    Two pair
    Two pairs, such as aces and eights. The higher pair is compared first.
ranking-pair =
    Pair
    Two cards of one rank, such as two jacks.
ranking-high-card =
    High card
    None of the above. The highest card decides, then the next.

## The tutorial

tutorial-welcome =
    Welcome. We will play three practice hands against Ada and Bruno. To leave at any time, press { $pause }.
    You get two cards of your own, and five shared cards follow. The best five win the chips in the middle, called the pot.
    Each hand starts with two forced bets, the blinds. A chime means that it is your turn, and the game then waits for you.
lesson-1-preflop-my-cards = Take your time. Press { $key } to hear your cards again.
lesson-1-preflop-my-chips = A king is a high card, so this is a fair start. Press { $key } for your chips.
lesson-1-preflop-call-cost = To stay in, you must match the highest bet. That is a call. Press { $key } to hear what it costs.
lesson-1-preflop-call = That is cheap. Press { $key } to call.
lesson-1-flop-board = The first three shared cards are called the flop. Press { $key } to hear the shared cards.
lesson-1-flop-my-hand = You never have to work out your hand. Press { $key } and the game tells you.
lesson-1-flop-pot = Your king pairs the king on the board. Press { $key } to hear how much there is to win.
lesson-1-flop-call = With the highest pair, Bruno's bet is worth paying. Press { $key } to call.
lesson-1-turn-card-6 = The numbers 1 to 7 say one card each: your two, then the shared ones. Press { $key } for the newest.
lesson-1-turn-call = Nobody has bet, so staying in is free. That is a check, and it is the same key. Press { $key }.
lesson-1-river-earlier = That was the last card. If you ever miss something, you can go back through what was said. Press { $key }.
lesson-1-river-call = Press { $key } to check, and the hands are compared.
lesson-2-preflop-still-in = Ada has raised the price. Press { $key } to hear who is in, and what they have bet.
lesson-2-preflop-fold = Seven and two is the worst start there is. Give it up: press { $key } to fold. Afterwards, { $skip } skips to your next turn.
lesson-3-preflop-raise-limits = Two aces: the best start there is. Make the others pay. Press { $key } to hear how much you may raise.
lesson-3-preflop-raise = Press { $key } to raise. Then type 80, and press Enter.
lesson-3-flop-all-chips = Your aces are probably still best. Press { $key } to hear everyone's chips.
lesson-3-flop-all-in = You have more than Bruno, so bet it all. Press { $key } for all-in, then Enter to confirm.
tutorial-done = Tutorial complete
tutorial-closing = You know all you need. At the table, { $help } lists every key, and { $slower } and { $faster } change how fast I speak.

## Odds, the coach and the opponents

command-odds = My odds
command-coach = The coach's advice
command-opponents = What I know of the opponents
label-odds = Odds
label-coach = Coach
setting-level = Opponents
value-level = { $value ->
    [easy] easy
    [hard] hard
    [expert] expert
   *[normal] normal
}
setting-odds = Odds
setting-coach = Coach
setting-table-talk = Table talk
chances = { $shares } percent.
odds-chance = About { $percent } percent to win.
odds-exact = { $percent } percent to win.
odds-outs = { $outs ->
    [0] No outs.
    [1] 1 out.
   *[other] { $outs } outs.
}
odds-price = The call is { $percent } percent of the pot.
odds-decided = The betting is over.
odds-off = Odds are switched off for this game.
coach-off = The coach is switched off for this game.
coach-later = The coach speaks when it is your turn.
often-never = almost never
often-one-in = about one time in { $count }
often-half = about half the time
often-in-ten = about { $count } times in 10
often-always = almost always
advice-action = { $kind ->
    [fold] fold
    [check] check
    [call] call
    [bet] bet { $total }
   *[raise] raise to { $total }
}
reason-price = a call costs { $price } percent of the pot, and you win { $often }.
reason-close-call = it is close. A call costs { $price } percent of the pot and you win { $often }, and folding every close hand invites bluffs.
reason-too-dear = a call costs { $price } percent of the pot, and you win { $often }.
reason-to-come = you would win { $often } with no more betting, but more bets are likely, and this hand cannot stand them.
reason-value = you win { $often }, so make them pay.
reason-pressure = you win { $often } at a showdown, and a bet takes the pot at once { $folds }.
reason-crowd = you win { $often }, which is enough with this much in the pot.
reason-free = it costs nothing, and you win { $often }.
reason-trap = you win { $often }, so let them do the betting.
reason-opening = nobody has raised, and from this seat these cards are worth a raise.
reason-cheap-start = these cards are worth a cheap look at the flop, but not a raise.
reason-weak-start = these cards are too weak to play from this seat.
review-title = The coach's review
review-before-flop = Hand { $number }, before the flop, with { $cards }.
review-on-board = Hand { $number }, with { $cards }, on a board of { $board }.
review-choice = You chose to { $action }.
review-agrees = The coach agrees.
review-differs = The coach would do otherwise.
opponents-unknown = Too early to tell: it takes { $hands } hands to know an opponent.
opponent-read = { $name } { $traits }: in { $entered } of { $hands } hands.
trait-loose = plays many hands
trait-tight = plays few hands
trait-steady = picks hands sensibly
trait-bets = bets a lot
trait-checks = rarely bets
trait-folds = often gives up to a bet
trait-calls = hardly ever gives up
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

## The cashier

cashier-key = { $key } tops up, or leaves the table.
cashier-none = Only a cash table has a cashier.
cashier-wanted = The cashier will come after this hand.
cashier-not-wanted = No cashier, then.
cashier-title = Cashier
cashier-deal = Deal the next hand
out-of-chips = { $name } { is } out of chips
rebuys-left = { $count ->
    [1] This is the last re-buy.
   *[other] { $count } re-buys left.
}
rebuy = Re-buy { chips }
rebuy-decline = Give up
whose = { $who ->
    [you] { "" }
   *[other] { $name }:{" "}
}
buy-most = { whose }Buy { chips }
buy-other = { whose }Buy another amount
leave-table = { whose }Leave the table

## Hot-seat

hot-seat-title = Hot-seat
hot-seat-intro = For 2 to { $most } people who share this computer. Add at least two.
hot-seat-key = On your turn, { $key } gives you your cards.
person-add = Add a person
person-name = Name
name-needed = A name is needed here.
name-taken = { $name } is playing already. Choose another name.
person-title = { $name }'s cards
person-intro = They are given only when asked for. With shared earbuds, choose one ear.
person-joined = { $name } plays, with cards { $way }.
person-gone = { $name } is not playing.
person-remove = Remove this person
value-telling = { $value ->
    [screen] on the screen only
    [voice] by voice only
    [left] in the left ear only
    [right] in the right ear only
   *[both] on the screen and by voice
}
hand-over = Over to { $name }. Press Enter.
    .brief = { $name }?
telling-no-picture = Your cards are set to go on the screen, but there is no picture.
telling-no-voice = Your cards are set to be spoken, but no voice can do that here.
telling-change = Press { $key } and change My cards.
help-hand-over =
    Keys for handing over
    Give the computer to the person named, who presses Enter.
    Nobody's cards are shown or spoken until they ask for them.
    The keys that ask about the table work here too.
    Escape opens the pause menu.

## The Circuit

circuit-title = Circuit
circuit-intro = { $name }, your bankroll is { chips }.
circuit-unfinished = Your unfinished game
circuit-one-at-a-time = You have a Circuit game under way. Finish it or give it up first.
circuit-unpaid = That Circuit game has no paid buy-in, so it cannot go on. Your bankroll is unchanged.
bankroll = Your bankroll is { chips }.
room-cellar = The Cellar
room-harbour = The Harbour Bar
room-express = The Night Express
room-rooftop = The Rooftop
room-palace = The Palace
room-shut = locked
room-locked = Win at { $room } to open it.
room-too-dear = The buy-in is { $fee }, and your bankroll is { chips }. The first room is always open.
room-fee = { $fee ->
    [0] free
   *[other] buy-in { $fee }
}
room-prizes = { $second ->
    [0] The winner takes { $first }.
   *[other] First place pays { $first }, second { $second }.
}
room-company = { $count ->
    [1] Heads-up against { $names }, the champion.
   *[other] { $names }: { $level } opponents.
}
room-wins = { $count ->
    [0] { "" }
    [1] Won once.
    [2] Won twice.
   *[other] Won { $count } times.
}
player-title = Player
player-new = New player
trophies-title = Trophies
trophy-won = won
trophy-not-won = not yet
trophy-for-room = Win at { $room }.
trophy-profit = In the black
trophy-profit-for = Raise your bankroll above where it began.
trophy-cellar = Cellar key
trophy-harbour = Ship's bell
trophy-express = First-class ticket
trophy-rooftop = Top of the town
trophy-palace = The crown
trophy-comeback = Back from nothing
trophy-comeback-for = Win from a free seat.
trophy-sprint = Lightning
trophy-sprint-for = Win a room within { $hands } hands.
trophy-habit = Force of habit
trophy-habit-for = Win { $wins } games on the Circuit.
trophy-fortune = Fortune
trophy-fortune-for = Reach a bankroll of { $chips }.
records-title = Records
record-bankroll = Highest bankroll
record-hand = Best hand
record-none = none yet
record-pot = Biggest pot
record-quickest = won in { hands }
scores-title = High scores
scores-intro = The highest bankroll that each has reached.
score-of-house = { $name }, of the house

## The arcade: a hand

arcade-title = Arcade
arcade-only = That key is for the arcade.
arcade-table = { $room }, first of { $tables } tables.
table-goal = Score { $target } in { hands }.
table-target = Target { $target }.
table-again = Dealt anew.
arcade-hand = { "" }
    .full = Hand { $number }. { answer-button }
arcade-out = { $name } { is } out.
arcade-hands-left = { $left ->
        [1] Last hand,
       *[other] { $left } hands left,
    } { $needed } to go.
    .full = Hand { $number }, { $needed } to go. { answer-button }
arcade-blind = { $role ->
    [small] Small blind.
    [big] Big blind.
   *[none] { "" }
}
had-cards = { $name } had { $ranks }.
    .brief = { $name }: { $ranks }.
    .full = { $name } had { $cards }.
had-hand = { $name } had { $hand }.
    .brief = { $name }: { $hand }.
    .full = { $name } had { $cards }: { $hand }.
folded-the-best = You were ahead!
scored = { $points } points.
scored-for = { $name }! { $points }.
patience-saved = Patience, { $points }.
    .full = Patience! { $points } saved.
patience-held = Patience has { $points } saved.
slipped = Heat down to { $heat }{ $patience ->
    [0] { "" }
   *[other] , and your Patience is lost
}.
lives-bonus = Your lives pay { $bonus }.
coach-patience = For the score, folding would be Patience.
grade-opened = Grade { $grade } is open.
door-target = target { $target }
label-saved = { $points } saved for your next score
label-slip-showdown = A big pot lost
label-slip-fold = The best hand folded
label-cabinet = Arcade   ·   { $name } is playing
restacked = A clean sweep! They buy back in, and all stacks start afresh.
heat-now = Heat { $heat }.
score-now = Score { $score }.
table-cleared = { $bonus ->
    [0] Table cleared!
   *[other] Table cleared! Bonus { $bonus }.
}
table-short = { $needed } short.
table-broke = Out of chips.
lives-left = { $lives ->
    [0] No lives left.
    [1] Last life.
   *[other] { $lives } lives left.
}
answer-target = { $needed ->
    [0] Target reached.
   *[other] { $needed } to go.
} Hand { $hand } of { $hands }.
answer-score = Table { $table }, target { $target }. Score { $score }.
sum-step = { $name }, { $points }.
sum-doubles = { $name } doubles it.
sum-total = { $subtotal } times heat { $heat } makes { $total }.
sum-nothing = The last hand scored nothing.
sum-none-yet = No hand has been scored yet.
sum-cards = { $name } had { $cards }.
secret-cards = { $name } has { $cards }.
secret-ahead = { $who ->
    [you] You are ahead.
    [many] { $name } are level in front.
   *[one] { $name } is ahead.
}
secret-chance = Against their real cards you win { $percent } percent.
secret-kind = { $name } has { $kind ->
    [0] no pair
    [1] a pair
    [2] two pair
    [3] three of a kind
    [4] a straight
    [5] a flush
    [6] a full house
    [7] four of a kind
   *[8] a straight flush
}.
secret-coming = { $at ->
    [0] The flop and turn
    [3] { $count ->
        [1] The turn
       *[2] The turn and river
    }
   *[4] The river
} will be { $cards }.
secret-board = { $at ->
    [3] New turn
   *[4] New river
}: { $cards }.
secret-hole = You now have { $cards }.
secret-nothing = The deck has no such card left.
label-table = Table { $table } of { $tables }
label-score = Score
label-charms = Charms
label-target = Target
label-heat = Heat
label-hand-of = Hand { $hand } of { $hands }
label-last-hand = Last hand
label-cleared = Table cleared!
label-short = Target missed
label-broke = Out of chips
label-run-over = Run over
label-bonus = Bonus
label-were-ahead = You were ahead!
label-award = Award
label-any-key = Press any key

## The arcade: feats

feat-chips = Chips
feat-chips-for = Every chip that you come out ahead is a point, up to 500 a hand.
feat-chips-pays = { $points } each
feat-hand = Made hand
feat-hand-for = Win with a pair or better that uses your cards.
feat-hand-pays = by rank
feat-patience = Patience
feat-patience-for = Fold a weak start: no pair, no ace, and a card below ten. Up to five are saved, and paid with your next score.
feat-patience-pays = { $points }
feat-bluff = Bluff
feat-bluff-for = After the flop, make a better hand fold to a bet of up to two pots.
feat-bluff-pays = { $points }
feat-good-fold = Good fold
feat-good-fold-for = Give up a pair or better to a real bet, when you are beaten.
feat-good-fold-pays = { $points }
feat-caught-you = Caught you
feat-caught-you-for = Call on the turn or river with a modest hand, and be right.
feat-caught-you-pays = { $points }
feat-paid-off = Paid off
feat-paid-off-for = Bet a pair or better, and be called only by worse hands.
feat-paid-off-pays = { $points }
feat-in-good = In good
feat-in-good-for = Be the clear favourite in an all-in, whatever comes.
feat-in-good-pays = { $points }
feat-knockout = Knockout
feat-charmed = Charmed
feat-charmed-for = Win a hand in which you used a charm.
feat-charmed-pays = { $points }
feat-knockout-for = Take an opponent's last chip.
feat-knockout-pays = { $points }

## The arcade: a first run's tips

tip-points = Win chips for points, and pull off feats for more. You have three lives.
tip-feat = { $name }: { $how }
tip-patience = These cards are weak. Folding them is Patience, which saves { $points } points for your next win.
tip-keys = { $call } calls, { $raise } raises, { $fold } folds. { $help } lists every key.
tip-score-key = { $score } tells you the score.
tip-turned-over = After every hand you see their cards. { $sum } tells them all.
tip-heat = That raised your heat, which multiplies your points.
tip-heat-lost = Losing a big showdown, or folding the best hand, halves your heat.
tip-charms = A charm lasts the whole run. Arrows move, Enter takes.
tip-doors = Each door changes a rule, and pays its reward if you clear the table.

## The arcade: charms

charms-title = Charms
charms-none = No charms yet: clear a table to take one.
charms-held = You hold: { $names }.
charms-ready = Press { $key } for { $names }.
charms-keep = Keep what I have
charm-ready = ready
charm-spent = used
charm-locked = locked
charm-worth = worth { $points }
charm-opened-by = To open it: { $how }
charm-is-spent = It is used up until the next table.
charm-works-alone = It works by itself.
charm-pointless = That would change nothing, so you keep the charm.
charm-on-your-turn = Use it on your turn.
charm-when-always = Use it on your turn.
charm-when-before-flop = It works only before the flop.
charm-when-after-flop = It works only once there is a flop.
charm-when-before-river = It works only before the river.
charm-when-flop-or-turn = It works only on the flop or the turn.
charm-when-turn-or-river = It works only on a turn or river that is face up.
charm-which-card = { $name }: which card?
family-score = score
family-knowledge = knowledge
family-luck = luck
offer-title = { $picks ->
    [1] Take a charm
   *[other] Take two charms
}
exchange-title = Give up which, for { $name }?
choice-keys = Arrows move. Enter takes { $label }.
charm-mask = Mask
charm-mask-does = Bluffs score { $amount } times as much.
charm-anchor = Anchor
charm-anchor-does = Folding the worse hand to a real bet after the flop adds { $amount }.
charm-net = Net
charm-net-does = Call a bet after the flop and win: add { $amount }.
charm-honey = Honey pot
charm-honey-does = Paid off scores { $amount } times as much.
charm-glove = Boxing glove
charm-glove-does = Knockouts and In good score { $amount } times as much.
charm-dice = Dice
charm-dice-does = Chips won count double.
charm-locket = Locket
charm-locket-does = Each heart that you see adds { $amount } to a score.
charm-acorn = Acorn
charm-acorn-does = Winning with one pair adds { $amount }.
charm-crown = Crown
charm-crown-does = Each picture card that you hold adds { $amount } to a score.
charm-mouse = Mouse
charm-mouse-does = Winning with nothing above a nine adds { $amount }.
charm-feather = Feather
charm-feather-does = Winning without a showdown adds { $amount }.
charm-lantern = Lantern
charm-lantern-does = Winning a showdown adds { $amount }.
charm-piggy = Piggy bank
charm-piggy-does = Patience pays double.
charm-ladder = Ladder
charm-ladder-does = Each feat adds { $amount } to every later score.
charm-bell = Bell
charm-bell-does = A table's last two hands score double.
charm-rooster = Rooster
charm-rooster-does = A table's first two hands score double.
charm-cherries = Cherries
charm-cherries-does = A hand with { $amount } feats or more scores double.
charm-owl = Owl
charm-owl-does = A hand in which you use a charm scores double.
charm-ember = Ember
charm-ember-does = Once a table, a slip costs you no heat or Patience.
charm-ember-fires = The ember keeps your heat.
charm-match = Match
charm-match-does = Every table starts { $amount } hotter.
charm-bellows = Bellows
charm-bellows-does = Your heat rises two at a time.
charm-keyhole = Keyhole
charm-keyhole-does = Once a table, learn one card of each opponent.
charm-mirror = Mirror
charm-mirror-does = Once a table, after the flop, learn one opponent's cards.
charm-compass = Compass
charm-compass-does = Once a table, ask who is ahead.
charm-abacus = Abacus
charm-abacus-does = Once a table, learn your true chance of winning.
charm-stethoscope = Stethoscope
charm-stethoscope-does = Once a table, after the flop, learn what kind of hands they have.
charm-periscope = Periscope
charm-periscope-does = Once a table, before the flop, learn the first four cards to come.
charm-telescope = Telescope
charm-telescope-does = Once a table, learn the turn and the river early.
charm-sleeve = Sleeve
charm-sleeve-does = Once a table, swap a card for the best of three.
charm-top-hat = Top hat
charm-top-hat-does = Once a table, turn one of your cards into an ace.
charm-broom = Broom
charm-broom-does = Once a table, swap both cards for the best of three new hands.
charm-clover = Clover
charm-clover-does = Once a table, before the flop, pair your higher card.
charm-boomerang = Boomerang
charm-boomerang-does = Once a table, swap the turn or river for the best of three.
charm-magnet = Magnet
charm-magnet-does = Once a table, make the turn or the river pair one of your cards.
charm-umbrella = Umbrella
charm-umbrella-does = Once a table, a big lost showdown gives half back, and adds { $amount }.
charm-umbrella-fires = The umbrella gives you { chips } back.
charm-hourglass = Hourglass
charm-hourglass-does = Every table gives you { $amount } more hands.

## The arcade: doors and twists

doors-title = Doors to table { $table }
door-terms = Against { $names }. Reward: { $reward }.
one-opponent = one opponent
reward-points = { $points } points
reward-heat = 3 heat
reward-heat-given = The heat rises.
reward-hand = an extra hand next table
reward-hand-given = You have an extra hand.
reward-pick = two charms
reward-pick-given = { "" }
reward-life = an extra life
reward-life-given = An extra life!
twist-bomb = Bomb pots
twist-bomb-does = Everyone pays { $amount }, and each hand starts on the flop.
twist-open-card = Open card
twist-open-card-does = One card of each hand is face up, yours too.
twist-dark-river = Dark river
twist-dark-river-does = The river stays face down until the showdown.
twist-pot-limit = Pot-limit
twist-pot-limit-does = No bet or raise may be more than the pot.
twist-seven-deuce = Seven-deuce
twist-seven-deuce-does = Winning with a seven or a two adds { $amount }; with both, far more.
twist-doubling = Avalanche
twist-doubling-does = The blinds double every hand.
twist-wanted = Wanted
twist-wanted-does = Knock out { $name }, who is short of chips, and add { $amount }.
twist-deep = Deep end
twist-deep-does = Everyone starts with { $amount } chips.
twist-duel = Duel
twist-duel-does = Just you and one opponent.
twist-sprint = Sprint
twist-sprint-does = Two hands fewer, for a lower target.
twist-throne = Throne
twist-throne-does = You keep the button, and act last.
twist-masquerade = Masquerade
twist-masquerade-does = Bluffs, and catching theirs, pay { $amount } times over.
twist-happy-hour = Happy hour
twist-happy-hour-does = They will call with almost anything.

## The arcade: menus and results

run-start = Start a run
run-pitch = Six tables, three lives, one score to beat.
run-best = Your best is { $score }.
run-name = { $grade ->
    [1] Arcade run
   *[other] Arcade run, grade { $grade }
}
save-run = { $name }, table { $table }, score { $score }
grade-title = Grade
grade-name = Grade { $grade }
grade-1-does = The first grade.
grade-2-does = Higher targets.
grade-3-does = Higher targets, and the heat cools by two between tables.
grade-4-does = Much higher targets, and the heat cools between tables.
grade-5-does = Higher targets still, cooling heat, and room for only three charms.
grade-6-does = As grade 5, with only two lives.
daily-title = Daily run
day = { $day } { month } { $year }
daily-name = The daily run for { $day }
daily-practice-name = Practice at the daily run for { $day }
daily-new = The same cards for everyone today. Your first try counts.
daily-begun = Your first try is waiting for you.
daily-done = Done for today. Another try is practice.
daily-streak = { $streak ->
    [0] { "" }
    [1] 1 day so far.
   *[other] { $streak } days in a row.
}
daily-line = { game-name } daily { $date }: { $score } points, { $cleared ->
    [1] 1 table
   *[other] { $cleared } tables
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } days in a row
}.
daily-copy = Copy my result
daily-copied = Copied.
daily-not-copied = There is no clipboard here, so copy this line.
scores-today = Today's daily run
tables-cleared = { $cleared ->
    [0] No table cleared.
    [1] 1 table cleared.
   *[other] { $cleared } tables cleared.
}
won-title = You beat Vera!
won-collect = Finish here
won-play-on = Play on for score
won-play-on-means = The targets keep rising. Your win and your points are safe.
run-won-title = Run won
run-over-title = Run over
run-outcome = { tables-cleared } Your biggest hand made { $best }. Final score { $score }.
run-place = { $first ->
    [1] A new high score!
   *[other] That is { $place } among the high scores.
}
run-again = Another run
run-harder = Try grade { $grade }
run-sign = Put my name to it
run-next-award = Next award, { $name }
guide-title = How it works
guide-rules = The rules of a run
guide-feats = Feats
guide-heat = The sound of heat
guide-heat-intro = The higher the note, and the fuller the music, the more your points are multiplied.
guide-twists = Twists
arcade-rules =
    The rules of a run
    # Tables
    A run is six tables of real Hold'em, and Vera waits at the last.
    At each you have six hands, and fresh chips, to score the target.
    Reaching it clears the table. Spare hands pay a bonus.
    Missing it or losing your chips costs one of three lives, and the table is dealt anew.
    A fold ends the hand at once. After every hand their cards are turned over.
    # Points
    Your points are the chips that you win, plus your feats, times the heat.
    Feats pay for good decisions, even in a pot that you lose.
    Each hand with a feat adds one to the heat, up to nine, and it carries from table to table.
    Folding a weak start is Patience. It raises the heat too, and saves points for your next hand that scores.
    A slip halves the heat, or in an all-in puts it back to one. It also loses what Patience has saved.
    One slip is losing more than three big blinds in a showdown, unless you were in good.
    The other is folding the best hand, if it was a good start or a pair or better.
    # Charms and doors
    After each table you take one of three charms. You can hold four.
    Some work by themselves. Others you use on your turn, once a table.
    Then you choose between two doors. Each has its opponents, its twist and its reward.
    # Coming back
    A win pays for each life left, and opens the next of five harder grades. You may play on for score.
    The daily run has the same cards, doors and charms for everyone. Your first try counts.
    Awards, from any kind of game, open more charms, faces, card backs, felts, chip sounds and tunes.

## Awards

awards-title = Awards
award-won = Award: { $award }! You have earned { $prize }.
    .brief = Award: { $award }!
award-won-by = Award for { $name }: { $award }! It opens { $prize }.
    .brief = Award for { $name }: { $award }!
award-opens = It opens { $prize }.
prize-charm = a charm, { $name }
prize-face = a face, { $name }
prize-card-back = a card back, { $name }
prize-felt = a felt, { $name }
prize-chip-sound = a chip sound, { $name }
prize-tune = a tune, { $name }
award-first-table = Warmed up
award-first-table-for = Clear a table in the arcade.
award-climber = Climber
award-climber-for = Reach table { $goal } in the arcade.
award-giant-killer = Giant killer
award-giant-killer-for = Win a run in the arcade.
award-graduate = Graduate
award-graduate-for = Win a run at grade { $goal }.
award-legend = Legend
award-legend-for = Win a run at grade { $goal }.
award-encore = Encore
award-encore-for = Play on after a win, and clear another table.
award-storyteller = Storyteller
award-storyteller-for = Score { $goal } bluffs in the arcade.
award-escape-artist = Escape artist
award-escape-artist-for = Fold { $goal } weak starts in the arcade.
award-detective = Detective
award-detective-for = Score Caught you { $goal } times in the arcade.
award-merchant = Merchant
award-merchant-for = Get paid off in { $goal } arcade hands.
award-sure-thing = Sure thing
award-sure-thing-for = Go in good { $goal } times in the arcade.
award-ablaze = Ablaze
award-ablaze-for = Reach a heat of { $goal } in the arcade.
award-jackpot = Jackpot
award-jackpot-for = Score { $goal } points with one hand.
award-conjuror = Conjuror
award-conjuror-for = Use a charm on your turn { $goal } times.
award-last-gasp = Last gasp
award-last-gasp-for = Clear an arcade table with its last hand.
award-early-edition = Early edition
award-early-edition-for = Play a daily run on its day.
award-creature-of-habit = Creature of habit
award-creature-of-habit-for = Play the daily run { $goal } days in a row.
award-full-week = Full week
award-full-week-for = Play the daily run { $goal } days in a row.
award-collector = Collector
award-collector-for = Win { $goal } pots, in any games.
award-regular = Regular
award-regular-for = Play { $goal } hands, in any games.
award-night-owl = Night shift
award-night-owl-for = Play { $goal } hands, in any games.
award-straight-and-narrow = Straight and narrow
award-straight-and-narrow-for = Win a pot with a straight.
award-well-suited = Well suited
award-well-suited-for = Win a pot with a flush.
award-housewarming = Housewarming
award-housewarming-for = Win a pot with a full house.
award-four-corners = Four corners
award-four-corners-for = Win a pot with four of a kind.
award-hammer = The hammer
award-hammer-for = Win a pot holding a seven and a two.
award-windfall = Windfall
award-windfall-for = Win a pot of { $goal } big blinds.
award-headhunter = Headhunter
award-headhunter-for = Knock out { $goal } players, in any games.
award-last-one-sitting = Last one sitting
award-last-one-sitting-for = Win a tournament.
award-serial-winner = Serial winner
award-serial-winner-for = Win { $goal } tournaments.
award-quit-while-ahead = Quit while ahead
award-quit-while-ahead-for = Leave a cash table with a profit.
award-good-company = Good company
award-good-company-for = Finish a hot-seat game.
award-underground = Underground
award-underground-for = Win in the Cellar, on the Circuit.
award-full-steam = Full steam
award-full-steam-for = Win on the Night Express, on the Circuit.
award-palace-coup = Palace coup
award-palace-coup-for = Win in the Palace, on the Circuit.

## A player's look and sound

wardrobe-title = Your look and sound
wardrobe-intro = Awards open more of each.
wardrobe-open = { $count } open, out of { $all }.
setting-face = Face
setting-card-back = Card back
setting-felt = Felt
setting-chip-sound = Chip sound
setting-tune = Tune
value-face = { $value ->
    [curls] big curls
    [braids] long braids
    [beanie] beard and woolly hat
    [headscarf] headscarf
    [silver] silver hair
    [quiff] tall quiff
    [turban] turban
    [shades] dark glasses
    [fox] fox
    [cat] cat
    [robot] robot
    [pirate] pirate
    [astronaut] astronaut
    [wizard] wizard
    [shark] shark
   *[plain] headphones
}
value-card-back = { $value ->
    [waves] waves
    [sunburst] sunburst
    [circuit] circuit board
    [peacock] peacock
   *[house] the room's own
}
value-felt = { $value ->
    [moss] moss green
    [ruby] ruby red
    [midnight] midnight blue
    [plum] plum
   *[house] the room's own
}
value-chip-sound = { $value ->
    [wood] wood
    [glass] glass
    [coins] coins
    [pebbles] pebbles
    [bells] bells
    [bubbles] bubbles
    [pixels] pixels
   *[clay] clay
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] waltz
    [blues] blues
    [nocturne] nocturne
   *[lounge] lounge
}

## Looking back

look-back-title = Look back
statistics-title = Statistics
statistics-of = { $named ->
    [0] Statistics
   *[other] Statistics for { $name }
}
statistics-results = Big blinds won
statistics-range = At best { $high }, at worst { $low }. Enter follows the chart.
statistics-hands = Hands played
statistics-won = Hands won
statistics-share = { $count }, or { $share } percent
statistics-tournaments = Tournaments won
statistics-knockouts = Knockouts
statistics-bankroll = Circuit bankroll
axis-hands = Hands
axis-big-blinds = Big blinds won
axis-games = Games
axis-bankroll = Bankroll
after-hands = { $count ->
    [0] At the start
    [1] After 1 hand
   *[other] After { $count } hands
}
after-games = { $count ->
    [0] At the start
    [1] After 1 game
   *[other] After { $count } games
}
histories-title = Replay your hands
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
history-file = { $day } { month } { $year }, { $time }{ $part ->
    [1] { "" }
   *[other] , part { $part }
}
history-other = Replay a PHH file
history-instructions = Type the path of the file, or drop the file on this window. Then Enter.
history-opening = Opening.
wait-progress = { percent }.
wait-cancel-key = Escape cancels.
wait-quit-key = Control C quits.
replay-none = None of the { $count } hands can be shown.
wait-cancelled = Cancelled.
replay-opening = Hand { $number } of { $count }. Blinds { $stakes }.
replay-scale = Amounts are multiplied by { $scale }, to make them whole.
replay-keys = Right and Left step through it; Down and Up change hand. { $help } lists the keys.
replay-holds = { $who ->
    [you] You have
   *[other] { $name } has
} { $held }.
replay-unknown-cards = Nobody's cards are known.
replay-end = End of the hand.
replay-stopped = Stopped.
replay-no-earlier = This is the first hand.
replay-no-later = This is the last hand.
replay-go-to = Go to hand
replay-not-here = That does nothing in a replay.
comment = Comment: { $text }
help-replay =
    Keys in a replay
    Right goes one step on, and Left one step back.
    Home and End go to the start and the end of the hand.
    Down goes to the next hand, and Up to the one before.
    Enter goes to a hand by its number.
    The key that skips at the table, usually Space, plays the hand or stops it.
    The keys for my cards and my best hand tell everyone's.
    The keys that ask about the board, the pot and the chips work too.
    Escape closes the replay.

## Problems

file-cause = { $code ->
    [ENOENT] there is no such file or folder
    [ENOTDIR] part of its path is not a folder
    [EEXIST] part of its path is not a folder
    [EISDIR] it is a folder
    [EACCES] permission is denied
    [EPERM] permission is denied
    [EROFS] the disk is read-only
    [ENOSPC] the disk is full
   *[other] { $detail }
}
file-unreadable = Cannot read { $file }: { file-cause }.
file-unwritable = Cannot write { $file }: { file-cause }.
file-too-large = { $file } is larger than the limit of { $megabytes } megabytes.
file-changed = { $file } has changed since it was opened. Open it again.
file-not-toml = { $file } is not valid TOML, at line { $line }.
file-too-new = { $file } comes from a newer version of the game, and was left untouched.
settings-kept-aside = It is kept as { $file }, and { $good ->
    [0] the standard
   *[other] the last good
} settings are in use.
settings-not-kept = The standard settings are in use, and changes will not be stored.
setting-unknown = Settings: there is no setting called { $key }.
setting-range = Settings: { $key } must be a whole number from { $least } to { $most }.
setting-choice = Settings: { $key } must be one of: { $allowed }.
setting-text = Settings: { $key } must be text of at most { $most } characters.
setting-keys = Settings: each entry under keys must be a list of key names.
setting-bad-key = Settings: the key for { $name } cannot be set that way.
setting-no-key = A new command has no key, because you already use its key: { $name }. Give it one under Settings, Change keys.
setting-key-clash = Settings: the key { $key } now does { $name }, and no longer { $other }.
setting-people = Settings: people must list up to { $most } different names of up to { $length } characters, and cards must be one of: { $allowed }.
file-damaged = A damaged file was kept aside as { $file }. The last good copy is used.
file-lost = A damaged file was kept aside as { $file }. There is no good copy of it.
file-too-deep = { $file } is nested deeper than the limit of { $most } levels.
second-copy = Another copy of the game is running, so this one saves nothing. Close the other one to save here.
save-none = There is no saved game to continue.
phh-hand-too-large = The hand at line { $line } of { $file } is larger than the limit of { $megabytes } megabytes.
phh-no-hands = { $file } holds no hand histories.
phh-bad-field = The field { $field } is missing or not valid.
phh-variant = The variant { $variant } is not no-limit Texas Hold'em.
phh-seats = A hand must have from { $least } to { $most } players.
phh-too-new = This hand comes from a newer version of the game.
phh-house-rule = The house rule { $name } is not one that this game has.
phh-late-blind = A blind posted out of turn, by a player joining late, is not dealt here.
phh-unknown-board = A board card that is not known cannot be dealt here.
phh-too-many-actions = A hand of more than { $most } actions is too long to show.
phh-no-such-player = There is no such player in this hand.
phh-bad-action = This is not an action of no-limit Texas Hold'em.
phh-bad-card = { $card } is not a card.
phh-refused-action = Action { $number }, "{ $action }": { $reason }
error-unexpected = Sorry, something went wrong. { $log }
error-saved = Sorry, something went wrong. Your game is saved. { $log }
error-log = A log for a bug report is in { $folder }.
no-audio = No audio device was found, so the game is silent. Everything is shown as captions.
no-voice = No speech voice works on this computer. Everything is shown as captions.
no-voice-for-language = No English voice is installed, so another voice reads the game.
no-display = No display was found, so the game runs in text mode. Type a key's name, then Enter.
no-reader = No screen reader is answering, so the game's own voice speaks.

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
cli-grade = the grade that the bot plays, from 1 to 6
cli-date = --daily takes a date such as 2027-01-31, not "{ $value }".
cli-only-with = { $flag } goes only with { $other }.
arcade-bot-result = { $bot }, { $runs } runs: won { $won }% (95% interval { $low } to { $high }), { $tables } tables on average, median score { $score }.
cli-replay = step through the hands of a PHH file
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
