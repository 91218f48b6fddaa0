## On the laptop

cli-host = host a poker night, for guests on their phones
cli-bind = listen on this address, in place of the local network's
cli-port = listen on this port; 0 takes a free one
cli-guests = nobody plays here, and the deal begins once so many guests have joined
cli-bots = computer players at the table
cli-address = --bind needs an address such as 192.168.1.20, not { $value }.
cli-seats-in-all = Guests and bots must make from { $least } to { $most } players.
night-title = Poker night
night-intro = Friends join from their phones, or from far away by invitation.
night-where = On the same Wi-Fi, open { $host }, colon { $port }. The code is { $code }.
night-keys = { $is_typed ->
    [0] S spells the address, and C copies it.
   *[1] S spells the address.
}
night-dot = dot
night-colon = colon
night-slash = slash
night-spell = Spell the address
night-copy = Copy the address
night-deal = Deal
night-players = { $count ->
    [0] nobody yet
    [1] 1 player
   *[other] { $count } players
}
night-add-person = Add someone at the laptop
night-play-myself = Play at the laptop myself
night-person-intro = If you are alone at the laptop, voice only or one ear says them at every deal, so wear headphones. Otherwise you ask for them.
night-at-laptop = at the laptop
night-finish = End the night
night-again = Play again
night-needs-a-guest = Nobody has joined yet.
night-needs-two = It takes two. Wait for another guest, or add a computer player.
night-nobody-came = Nobody has come yet. The phone may be on another network, or this computer's firewall may be blocking the game. The remedies are in this menu, under If nobody can connect.
night-trouble = If nobody can connect
night-remedies =
    The phone must be on the same Wi-Fi as this computer, not on mobile data.
    A guest Wi-Fi keeps devices apart. Put everyone on a phone's hotspot instead.
    If this computer has several networks or a VPN, try Change the address.
night-firewall = { $system ->
    [win32]
        Windows treats a new Wi-Fi as public, and never asks again once its firewall question has been cancelled.
        Open Windows Security, Firewall and network protection, Allow an app through firewall, and then Change settings.
        Tick every line for Earshot or Python, with both its Private and its Public box.
    [darwin] Open System Settings, Network, Firewall, Options. Allow incoming connections for Earshot or Python, and turn off Block all incoming connections.
   *[other] If this computer has a firewall, open TCP port { $port } in it.
}
night-switch = Change the address
night-switch-keep = Keep this one
night-switch-intro = Choose the network that the phones are on. Guests who have joined must open the new address, and you must approve them again.
night-switch-none = There is no other address to choose.
night-requests = Requests
night-no-requests = No request is waiting
night-asks-seat = Device { $number } asks for { $name }'s seat.
night-asks-profile = { $count ->
    [1] This computer already has a player called { $names }. The guest's hands count for that player only once you agree that it is the same person.
   *[other] This computer already has players called { $names }. The guests' hands count for those players only once you agree that they are the same people.
}
night-answer-at-table = To answer, press { $key } and choose Requests.
night-answer-in-menu = To answer, choose Requests.
night-decide-later = Decide later
night-request-seat = { $name }'s seat, device { $number }
night-request-gone = Device { $number } is no longer asking, so nothing has changed.
night-seat-check = This device would get the seat, its chips and its cards. Ask { $name } whether their page shows { $number }.
night-seat-in-use = { $name } is still connected on another device.
night-seat-refuse = Refuse
night-seat-give = Give the seat to device { $number }
night-seat-refused = Device { $number } has been refused.
night-seat-given = { $name } now plays on device { $number }.
night-request-profile = { $name }'s statistics
night-profile = Statistics
night-profile-ask = Is this guest the { $name } who plays on this computer? If so, all their hands from tonight count in those statistics.
night-profile-other = No, it is someone else
night-profile-own = Yes, it is the same person
night-profile-state = { $link ->
    [own] counted
    [asked] waiting for your answer
   *[other] not counted
}
night-profile-now = { $link ->
    [own] This guest's hands count for { $name }.
   *[other] This guest's hands do not count for this computer's { $name }.
}
night-request-earlier = { $count ->
    [1] { $name }'s earlier hand
   *[other] { $name }'s { $count } earlier hands
}
night-asks-earlier = Hands that a guest called { $name } played earlier are still waiting for your answer.
night-earlier-ask = Was the guest who played then the { $name } who plays on this computer? If so, that play counts in those statistics. If not, it stays only in the hand history.
night-earlier-now = { $link ->
    [own] The earlier play now counts for { $name }.
   *[other] The earlier play does not count for { $name }.
}
night-still-held = Some hands are held until you say whose they are. If you do not answer now, they are kept, and you are asked when that guest next joins.
night-keep-held = and decide another time
night-remove-held = Their held hands are kept, and you are asked about them when { $name } next joins.
label-requests = Requests: { $count }
night-joined = { $name } has joined.
night-is-back = { $name } is back.
night-no-network = This computer is on no local network. Join a Wi-Fi, or a phone's hotspot, and try again.
night-network-lost = The network has gone, so the phones are cut off. The game is safe, and waits for it to come back.
night-moved = This computer is on the network again. { $where } If that address is new, each guest opens it and gives their name, and you approve their request.
night-port-in-use = Port { $port } is in use by another program. Close that, or choose another port.
night-other-port = Port { $port } is in use by another program, so this table has a different one.
night-not-our-address = { $address } is not an address of this computer.
night-cannot-listen = The game may not listen on port { $port }: { $cause }.
night-door = Door
night-door-state = { $is_open ->
    [0] closed
   *[1] open
}
night-clock = Turn clock
night-clock-state = { $seconds ->
    [0] off
   *[other] { $seconds } seconds
}
night-guest-state = { $state ->
    [asleep] phone asleep
    [sitting-out] sitting out
    [bot] the computer plays
   *[here] here
}
night-make-self = Give the seat back
night-make-sitting-out = Sit out
night-make-bot = Let the computer play this seat
night-make-removed = Remove from the table
night-now-self = { $name } is playing again.
night-now-sitting-out = { $name } is sitting out.
night-now-bot = The computer plays for { $name }.
night-now-removed = { $name } has been removed, and the code is now { $code }.
night-remove-sure = Remove { $name }? They lose their seat.
night-keep = Keep { $name }
night-host-key = { $key } has the host's controls, under Poker night.
night-asleep = { $name }'s phone is asleep.
night-may-buy = { $name } may buy in again.
night-hurry = { $name }, { $seconds } seconds.
night-last-hand = End the game after this hand
night-last-hand-called = This is the last hand.
night-won = { $name } wins the night
night-shared = { $names } share the night
night-nobody-won = Nobody beat the table tonight
night-award-pot = Pot of the night: { $name }, with { $chips }.
night-pot-to = Pot of the night, to { $name }
night-bot-ahead = { $name }, a computer player, did better: { $gain }.
night-award-hand = Hand of the night: { $name }, with { $hand }.
night-award-busy = In the thick of it: { $name }, who played { $count } of { $all } hands.
night-award-patient = Nerves of stone: { $name }, who played { $count } of { $all } hands.
label-guest-turn = { $name }'s turn
label-seconds = { $seconds } s
label-code = Code { $code }

## Said to one guest

guest-hello = Welcome, { $name }
guest-terms = { $game ->
    [cash] Cash table
   *[tournament] Tournament
}, { chips }. { $stakes }.
guest-welcome = You have a seat, { $name }. The host will deal when everyone is here.
guest-profile = { $link ->
    [asked] The laptop already has a player called { $name }. Your hands are held, and count in those statistics once the host agrees that it is you.
    [own] Your hands count in { $name }'s statistics.
   *[other] Your hands do not count in the statistics of the laptop's { $name }.
}
guest-wrong-code = That is not this table's code. It is on the laptop, which can also say it.
guest-wait = Too many wrong codes. Try again in { $seconds } seconds.
guest-name-taken = The name { $name } is taken, and so is any that looks or sounds like it. Choose another.
guest-too-many-requests = The host has had too many requests. Try again in a minute.
guest-new-address = The table's address is now { $address }. Open it if this page loses the laptop.
guest-asking = Waiting for the host
guest-asking-note = { $name } already has a seat. If that is you, tell the host your number, and they can move the seat here.
guest-asking-number = Your number is { $number }.
guest-refused = The host said no
guest-refused-note = This device does not get { $name }'s seat.
guest-name-length = Give a name of 1 to { $most } characters.
guest-door-closed = The host has closed the door.
guest-table-full = The table is full.
guest-watching = You are watching this game, and will be dealt into the next.
guest-missed = While you were away:
guest-turn = Your turn. { $price }
guest-your-turn = Your turn
guest-waiting = Waiting for { $name }
guest-away = { $playing ->
    [sitting-out] You are sitting out.
    [bot] The computer is playing for you.
   *[self] You are playing again.
}
guest-broke = You are out of chips. Will you buy in again?
guest-buy = Buy { chips }
guest-leave = Leave the table
guest-hurry = { $seconds } seconds left.
guest-clock = { $seconds ->
    [0] The turn clock is off.
   *[other] You have { $seconds } seconds for each turn.
}
guest-paused = The host has paused the game.
guest-resumed = The game goes on.
guest-too-slow = Time is up.
guest-too-late = That came too late, and did nothing.
request-refused = You cannot do that now.
guest-wins = Wins { $chips }
guest-call-all-in = Call { $cost }, all-in
guest-all-in = { $is_bet ->
    [0] Raise all-in, { $total }
   *[1] Bet all-in, { $total }
}
guest-no-code = Type the table's code. It is on the laptop.
guest-no-seat-yet = Every seat is taken, { $name }. You can watch until one is free.
guest-arrived = This is hand { $number }. { $stakes }.
guest-missed-hands = { $count ->
    [1] While you were away, 1 hand ended.
   *[other] While you were away, { $count } hands ended.
}
guest-board = Board { $number }
guest-give-up-warning = You will be out of this tournament.
guest-renamed = { $is_now ->
    [1] You are now { $name }.
   *[0] You will be { $name } from the next hand.
}

## The page's own words. All of these are sent to it, so none may take a value.

page-code = Table code
page-name = Your name
page-face = Pick a face
page-join = Join
page-patience = The host deals from the laptop.
page-return = Play here
page-other-tab = Your seat is now open in another tab.
page-moved-on = The host has moved your seat to another device.
page-withdraw = Choose another name
page-searching = Looking for the laptop.
page-removed = The host has removed you from the table.
page-closed = The laptop has closed the table.
page-lost = Looking for the laptop. Your seat is kept.
page-table = The table
page-hand = Your hand
page-peek = Turn my cards face up on this screen
page-say-cards = Say my cards
page-cards-hint = Your cards are said only when you ask: the button is under Your hand. With headphones, Menu can have them said at every deal.
page-hold = Hold to peek, tap to keep up
page-button = has the button
page-actions = Actions
page-slider = Size
page-amount = Amount, then Enter
page-not-now = It is not your turn.
page-fold-is-needless = Checking is free: C checks. F again folds.
page-fold-tapped = Checking is free. Tap again to fold anyway.
page-call-tapped = Wait a moment, then tap again to confirm.
page-enter-confirms = Enter confirms, Escape cancels.
page-cancelled = Cancelled.
page-chips = chips.
page-in-front = in front
page-to-win = to win
page-you = you
page-not-ahead = You cannot choose that ahead now.
page-help = C calls, R raises, A goes all-in and F folds. D says your cards, E the board, G your hand, P the pot, L repeats, and comma and full stop go through what was said. Help lists the other keys.
page-back = I am back
page-show = Show my cards if nobody calls
page-top-up = Top up after this hand
page-leave = Leave after this hand
page-guide = How to play
guest-rules =
    You get two cards of your own, and five shared cards follow. The best hand of five wins the pot.
    Two players begin with forced bets, the blinds. On your turn, Fold gives up, Call matches the bet, and Raise makes it bigger. If nobody has bet, Check stays in for free.
    All-in is every chip you have. Not sure? Ask the coach.
    The dashed buttons choose your move before your turn comes. Tap one again to change your mind.
page-log = What has happened
page-settings = Settings
page-language = Language
page-verbosity = How much is said
page-speak = Speak aloud, without a screen reader
page-speaking = This page now speaks.
page-headphones = I have headphones: say my cards as they come
page-private-only = I can hear the laptop: say only what is for me
page-chime = Chime and buzz on my turn
page-keys = The table's keys, such as D for my cards
page-plain-http = Play money, on the local network only. The line is not encrypted: someone who can read this Wi-Fi's traffic could see your cards.
page-next-game = If the host deals another game, you get a seat. To go home instead, leave from Menu.
page-left = You have left the poker night.
page-leave-night = Leave the poker night
page-leave-night-warning = To come back, you need the code again.
page-whole-number = Type a whole number of chips.
page-group-advice = Advice
page-group-cards = Cards
page-group-chips = Chips
page-group-players = Players
page-opponents = How they play
page-likely-hands = Likely hands
page-key-list = Keys
page-chat = Chat
page-send = Send
page-save = Save
page-mute = Mute
page-latest = Latest
page-board = The board
page-first-board = The first board
