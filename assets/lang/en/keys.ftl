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
keys-essential = { $call } calls, { $raise } raises, { $fold } folds. { $my_cards } says your cards, and { $coach } asks the coach. What else do you want to do?
keys-act = Play my turn
keys-cards = Hear the cards
keys-chips = Count the chips
keys-players = Ask about the players
keys-advice = Get advice
keys-again = Hear something again
keys-score = Follow my goal and score
keys-voice = Control the voice and the window
pad-title = Gamepad
pad-intro = In menus the pad moves, the bottom button chooses and the right button goes back.
pad-connected = Gamepad connected.
pad-removed = Gamepad removed.
command-call = Call or check
command-raise = Raise or bet
command-all-in = All-in
command-fold = Fold
command-check-ahead = Check when my turn comes
command-fold-ahead = Check or fold when my turn comes
command-call-ahead = Call when my turn comes
command-show = Show my cards if nobody calls
command-own-cards = Hot-seat: anyone's own cards
command-last-hand = The last hand; again for its replay
command-my-seat = My seat
command-seat-1 = Seat 1, from my left
command-seat-2 = Seat 2, from my left
command-seat-3 = Seat 3, from my left
command-seat-4 = Seat 4, from my left
command-seat-5 = Seat 5, from my left
command-seat-6 = Seat 6, from my left
command-seat-7 = Seat 7, from my left
command-seat-8 = Seat 8, from my left
command-seat-9 = Seat 9, from my left
command-verbosity = How much is said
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
command-charms = Arcade: my sleeve and charms
command-swap = Arcade: swap my weaker card with my sleeve
command-swap-other = Arcade: swap my other card
command-score = Your goal. In the arcade, what a win would score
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
    Escape goes back.
    Down or Tab goes to the next item; Up or Shift Tab to the one before.
    Home and End go to the first and last item.
    A letter goes to the next item that starts with it.
    Enter chooses an item, or changes its value.
    Left and Right change a value.
    Page up and Page down move by heading, or by five items.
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
command-odds-panel = Odds at every turn, on or off
command-coach-panel = Advice at every turn, on or off
rate-for-reader = The game now allows your screen reader { $rate } words a minute.
rate-is-the-readers = The game follows your screen reader. Change the speed there.
