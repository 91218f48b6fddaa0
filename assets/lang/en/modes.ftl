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
hot-seat-own-key = { $key } gives you your cards.
hot-seat-other-key = { $key } gives anyone their own cards, at any time.
whose-cards = Whose cards?
recap-before-flop = Before the flop.
recap = { $count } in, pot { $pot }, you have { $chips }.
person-add = Add a person
person-name = Name
name-needed = A name is needed here.
name-unsayable = A voice could not say that name. It needs a letter or a digit.
name-is-you = “{ $name }” is what the game calls whoever is playing. Choose another name.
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
circuit-one-at-a-time = You have a Circuit game under way. Finish it or give it up first: it is the first choice on the Circuit's map.
circuit-unpaid = That Circuit game has no paid buy-in, so it cannot go on. Your bankroll is unchanged.
bankroll = Your bankroll is { chips }.
    .brief = Bankroll { $chips }.
room-cellar = The Cellar
room-harbour = The Harbour Bar
room-express = The Night Express
room-rooftop = The Rooftop
room-palace = The Palace
room-shut = locked
room-fee = { $fee ->
    [0] free
   *[other] buy-in { $fee }
}
player-title = Player
player-new = New player
trophies-title = Trophies
trophy-won = won
trophy-not-won = not yet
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
trophy-sprint-for = Win a Circuit game within { $hands } hands.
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
