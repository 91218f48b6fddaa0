## The Circuit: its map, rooms and events

season = Season { $season }
season-next = Begin season { $season }
season-terms = The rooms close again, and their stars go. Buy-ins are double the first season's, opponents and goals are harder, nobody has a tell, and Vera plays first to three. You keep your bankroll, trophies and rivals.
season-not-yet = Not yet
season-begin = Begin
room-house = The House
room-locked = Beat { $host } to open it.
room-stars = { $count } of { $all } stars
room-hosted = { $host } is the host. Buy-in { $fee }, { $level } opponents.
room-won = You have beaten { $host }. Buy-in { $fee }, { $level } opponents.
setting-room = Room
rooms-to-open = More rooms open on the Circuit.
look-around = Look around
cashier-key-to-leave = { $key } leaves the table with your chips.
event-starred = star won, { $value }
event-prizes = { $second ->
    [0] The winner takes { $first }.
   *[other] First place pays { $first }, second { $second }.
}
event-bounty = Each knockout pays { $chips }.
event-staked = { $host } pays your buy-in, and takes half of what you win.
    .brief = { $host } stakes you, for half.
event-company = { $names }: { $level } opponents.
goal-title = Goal
goal-place = { $count ->
    [1] For a star: win.
   *[other] For a star: finish in the top { $count }.
}
goal-knockouts = { $count ->
    [1] For a star: knock somebody out.
   *[other] For a star: knock out { $count } players.
}
goal-pots = For a star: win { $count } pots.
goal-showdowns = For a star: win { $count } showdowns.
goal-uncalled = For a star: win { $count } pots without a showdown.
goal-big-pot = For a star: win a pot of { $count } or more.
goal-duel = { $count ->
    [1] Beat { $host } to win the room.
   *[other] The first to win { $count } games takes the match.
}
goal-cash = What you win goes to your bankroll.
goal-reached = You have this star.
goal-so-far = { $count ->
    [0] { "" }
   *[other] So far: { $count }.
}
match-score = The match: you { $mine }, { $host } { $theirs }.
match-fee = { $fee } a game
match-game-won = { $name } win{ s } this game.
match-lost = { $host } has won the match.
bounty-won = Bounty: { $chips }.
star-won = You have won the star!
duel-locked = { $count ->
    [1] One more star, and { $host } will play you.
   *[other] { $count } more stars, and { $host } will play you.
}
duel-too-dear = { $count ->
    [1] A rematch costs { $fee }. Or play one more game, and { $host } will stake you.
   *[other] A rematch costs { $fee }. Or play { $count } more games, and { $host } will stake you.
}
duel-rematch = { $host } will give you a rematch.
duel-open = { $host } is ready to play you.
result-staked = That is your half: { $host } staked you, and keeps the other.
result-staked-cash = { $host } takes back the buy-in, and half of any profit.
result-bounties = Of that, { $chips } is for bounties.
event-staked-cash = { $host } lends you the buy-in, and takes half of your profit.
goal-count = { $count } of { $all } for the star.
duel-again = Heads-up, for pride.
result-star = The new star pays { $chips }.
result-match-game = That game is yours
result-duel = You have beaten { $host }
result-crown = Champion of the Circuit
result-hear-host = Hear what { $host } has to say
trophy-for-room = Beat { $host }.
trophy-encore = Encore
trophy-encore-for = Beat Vera in a second season.

## The roll of a career

roll-item = Your career
roll-title = { $name }, champion
roll-games = Games played: { $games }. Tournaments and duels won: { $wins }.
roll-stars = Stars: { $count } of { $all }.
roll-bankroll = Your bankroll: { $low } at its lowest, { $high } at its highest.
roll-hand = Your best hand: { $hand }.
roll-companion = Your constant companion: { $name }, for { $count } hands.
roll-pot = Your biggest pot: { $count }, from { $name }.
roll-nemesis = { $count ->
    [1] { $name } knocked you out once, and still mentions it.
   *[other] Your nemesis: { $name }, who knocked you out { $count } times.
}
roll-victim = { $count ->
    [1] You knocked { $name } out once, and are forgiven.
   *[other] You knocked { $name } out { $count } times, and are nearly forgiven.
}
roll-habits = Habits found out: { $count } of { $all }.
roll-end = And one seat, left free.

## Each event's name, and what it is

-cash-table = A gentler cash game, for rebuilding: one buy-in, and you leave when you like.
event-cellar-friday = Friday game
event-cellar-friday-is = The game that has never missed a week.
event-cellar-turbo = Before the pasta boils
event-cellar-turbo-is = A turbo: short stacks, and the blinds rise every three hands.
event-cellar-open-card = Lid off
event-cellar-open-card-is = Everyone plays with one card face up.
event-cellar-duel = Duel with Rocco
event-cellar-duel-is = Heads-up, for the first card and the way to the Harbour Bar.
event-cellar-cash = Kitchen table
event-cellar-cash-is = { -cash-table }
event-harbour-bounty = Catch of the day
event-harbour-bounty-is = A bounty game: there is a price on every head.
event-harbour-deep = Deep water
event-harbour-deep-is = Big stacks and slow blinds.
event-harbour-pot-limit = Harbour rules
event-harbour-pot-limit-is = Pot-limit: no bet may be bigger than the pot.
event-harbour-duel = Duel with Olga
event-harbour-duel-is = Heads-up, for the second card and a ticket for the Night Express.
event-harbour-cash = Back room
event-harbour-cash-is = { -cash-table }
event-express-turbo = Between stations
event-express-turbo-is = A turbo: short stacks, and the blinds rise every three hands.
event-express-dark-river = The tunnel
event-express-dark-river-is = The last card stays face down until the showdown.
event-express-bounty = Fare dodgers
event-express-bounty-is = A bounty game: there is a price on every head.
event-express-duel = Duel with Ivo
event-express-duel-is = Heads-up, for the third card and the lift to the Rooftop.
event-express-cash = Dining car
event-express-cash-is = { -cash-table }
event-rooftop-deep = Until sunrise
event-rooftop-deep-is = Big stacks and slow blinds.
event-rooftop-bomb = Fireworks
event-rooftop-bomb-is = Bomb pots: everyone pays in, and each hand starts at the flop.
event-rooftop-bounty = The guest list
event-rooftop-bounty-is = A bounty game: there is a price on every head.
event-rooftop-duel = Duel with Teo
event-rooftop-duel-is = Heads-up, for the fourth card and an invitation to the Palace.
event-rooftop-cash = Poolside table
event-rooftop-cash-is = { -cash-table }
event-palace-deep = The hosts' table
event-palace-deep-is = All four hosts at once, with big stacks and slow blinds.
event-palace-turbo = Midnight ball
event-palace-turbo-is = A turbo, with a guest from every room.
event-palace-duel = The match with Vera
event-palace-duel-is = For the last card and the crown.
event-palace-cash = The salon
event-palace-cash-is = { -cash-table }
