## The arcade: charms
## $amount is the charm's own number. $value is what a growing charm is worth now.

family-steal = steals
family-showdown = showdowns
family-sleeve = the sleeve
family-suits = suits
family-ranks = ranks
family-heat = heat
family-money = money
family-magic = magic
family-teamwork = teamwork
rarity = { $rarity ->
    [rare] rare
    [uncommon] uncommon
   *[common] common
}

charm-feather = Feather
charm-feather-does = Adds { $amount } points if everyone folds.
charm-rooster = Rooster
charm-rooster-does = Times { $amount } if everyone folds before the river.
charm-drum = Drum
charm-drum-does = Adds { $amount } heat for each of your bets of half the pot or more.
charm-mask = Mask
charm-mask-does = Times { $amount } if you make a better hand fold.
charm-fox = Fox
charm-fox-does = Adds { $value } heat, and grows by { $amount } whenever everyone folds.
charm-ghost = Ghost
charm-ghost-does = Times { $value }, and grows by { $amount } whenever you win with no pair of your own.
charm-lantern = Lantern
charm-lantern-does = Adds { $amount } points at a showdown.
charm-net = Net
charm-net-does = Adds { $amount } heat if you have called a bet.
charm-turtle = Turtle
charm-turtle-does = Adds { $amount } heat for each time you checked.
charm-dice = Dice
charm-dice-does = The pot counts twice.
charm-umbrella = Umbrella
charm-umbrella-does = Adds { $value } heat, and grows by { $amount } with each showdown that you lose.
charm-honey = Honey pot
charm-honey-does = Times { $amount } if someone called your bet.
charm-scales = Scales
charm-scales-does = Adds { $value } points, and grows by { $amount } with each showdown that you win.
charm-glove = Boxing glove
charm-glove-does = Times { $amount } at an all-in showdown.
charm-whale = Whale
charm-whale-does = Times { $value }, and grows by { $amount } whenever the pot pays more than your hand.
charm-rabbit = Rabbit
charm-rabbit-does = Adds { $amount } heat if you swapped in this hand.
charm-thimble = Thimble
charm-thimble-does = Adds { $amount } heat for each swap that you have left.
charm-magpie = Magpie
charm-magpie-does = Adds { $amount } points for each pip on the card up your sleeve, where an ace has 14.
charm-cufflink = Cufflink
charm-cufflink-does = Gives { $amount } more swaps at every table.
charm-dove = Dove
charm-dove-does = Adds { $value } points, and grows by { $amount } with every swap.
charm-handcuffs = Handcuffs
charm-handcuffs-does = Times { $amount }, but you have one swap fewer.
charm-wand = Wand
charm-wand-does = Times { $amount } for each swap in this hand.
charm-locket = Locket
charm-locket-does = Adds { $amount } points for each heart in your best five cards.
charm-shovel = Shovel
charm-shovel-does = Adds { $amount } heat for each spade in your best five cards.
charm-ring = Ring
charm-ring-does = Gives a coin for each diamond in your best five cards.
charm-oak = Oak
charm-oak-does = Adds { $value } points, and grows by { $amount } for each club in your best five cards.
charm-stethoscope = Stethoscope
charm-stethoscope-does = Adds { $value } heat, and grows by { $amount } when your best five cards hold two hearts.
charm-socks = Socks
charm-socks-does = Times { $amount } if your two cards are of one suit.
charm-rainbow = Rainbow
charm-rainbow-does = Times { $amount } if your best five cards have all four suits.
charm-rose = Rose
charm-rose-does = Times { $amount } for each heart in your best five cards.
charm-acorn = Acorn
charm-acorn-does = Adds { $amount } points to exactly one pair.
charm-cherries = Cherries
charm-cherries-does = Adds { $amount } heat to two pair or better.
charm-crown = Crown
charm-crown-does = Adds { $amount } points for each king, queen or jack in your best five cards.
charm-mouse = Mouse
charm-mouse-does = Adds { $amount } heat for each of your two cards below ten.
charm-horseshoe = Horseshoe
charm-horseshoe-does = Adds { $value } heat, and grows by { $amount } for each seven in your best five cards.
charm-rocket = Rocket
charm-rocket-does = Times { $amount } for each ace in your best five cards.
charm-trident = Trident
charm-trident-does = Times { $amount } for three of a kind or better.
charm-chameleon = Chameleon
charm-chameleon-does = Adds { $value } heat, and grows by { $amount } with each new kind of hand that wins at a table.
charm-abacus = Abacus
charm-abacus-does = Adds { $amount } heat for each hand level that you own.
charm-prism = Prism
charm-prism-does = Marked cards count twice.
charm-quill = Quill
charm-quill-does = Adds { $value } heat, and grows by { $amount } for each marked card in your best five cards.
charm-book = Book
charm-book-does = Every kind of hand goes up a level when you win with it.
charm-match = Match
charm-match-does = Every win is scored with { $amount } more heat.
charm-ladder = Ladder
charm-ladder-does = Adds { $value } points, and grows by { $amount } with every win.
charm-kettle = Kettle
charm-kettle-does = Adds { $amount } points for each degree of your heat.
charm-candle = Candle
charm-candle-does = Adds { $value } heat, and burns down by { $amount } with every win.
charm-anchor = Anchor
charm-anchor-does = After any hand, your heat is at least { $amount }.
charm-bellows = Bellows
charm-bellows-does = A win raises your heat by two.
charm-ember = Ember
charm-ember-does = A lost showdown costs you no heat.
charm-snowball = Snowball
charm-snowball-does = Adds { $value } points and grows by { $amount } with every win, but a lost showdown melts half.
charm-bell = Bell
charm-bell-does = Times { $amount } in a table's last four hands.
charm-hourglass = Hourglass
charm-hourglass-does = Gives { $amount } more hands at every table.
charm-cannon = Cannon
charm-cannon-does = Times { $amount }, but you have three hands fewer.
charm-dragon = Dragon
charm-dragon-does = Times { $amount }, but a lost showdown puts your heat back to one.
charm-goose = Goose
charm-goose-does = Lays { $amount } coins with every win.
charm-piggy = Piggy bank
charm-piggy-does = Adds { $amount } points for each coin that you hold.
charm-receipt = Receipt
charm-receipt-does = Adds { $amount } points for each coin that you have spent in this run.
charm-vault = Vault
charm-vault-does = Adds { $amount } heat for each coin that you hold.
charm-bat = Vampire bat
charm-bat-does = Times { $amount } while you have a coin, and it drinks one with every win.
charm-mirror = Mirror
charm-mirror-does = Once a table, see an opponent's cards, and that hand scores times { $amount }.
charm-compass = Compass
charm-compass-does = Once a table, learn who is ahead, and that hand scores times { $amount }.
charm-telescope = Telescope
charm-telescope-does = Once a table, see the cards to come, and that hand scores times { $amount }.
charm-top-hat = Top hat
charm-top-hat-does = Once a table, turn your worse card into an ace, and that hand scores times { $amount }.
charm-clover = Clover
charm-clover-does = Once a table, pair your better card, and that hand scores times { $amount }.
charm-broom = Broom
charm-broom-does = Once a table, deals you a new hand, the best of three, which scores times { $amount }.
charm-boomerang = Boomerang
charm-boomerang-does = Once a table, deal a better turn or river, and that hand scores times { $amount }.
charm-magnet = Magnet
charm-magnet-does = Once a table, make the next card pair your better one, and that hand scores times { $amount }.
charm-key = Wind-up key
charm-key-does = Every win makes your used charms ready again.
charm-owl = Owl
charm-owl-does = Adds { $amount } heat for each charm on its left that scored.
charm-nightcap = Nightcap
charm-nightcap-does = Adds { $amount } points for each charm on its left that did not score.
charm-flag = Flag
charm-flag-does = Times { $amount } for each charm in your largest family.
charm-magnifier = Magnifier
charm-magnifier-does = The points from the charms on its left count three times.
charm-watering-can = Watering can
charm-watering-can-does = Your growing charms grow twice as fast.
charm-parrot = Parrot
charm-parrot-does = Repeats the score of the charm on its left.

## The arcade: marks, levels and feats

mark-ruby = Ruby
mark-ruby-does = Each one in your best five cards adds { $amount } points.
mark-gold = Gold
mark-gold-does = Each one in your best five cards gives { $amount } coins.
mark-fire = Fire
mark-fire-does = Times { $amount } for each one in your best five cards.
marked-rank = { $mark } { $ranks }
kind-of-hand = { $kind ->
    [0] high card
    [1] pair
    [2] two pair
    [3] three of a kind
    [4] straight
    [5] flush
    [6] full house
    [7] four of a kind
   *[8] straight flush
}
level-name = { kind-of-hand }, level { $level }
level-does = It pays { $points } points, up from { $before }.
feat-chips = Pot
feat-chips-does = Every chip in the pot is a point.
feat-hand = Hand
feat-hand-does = Your best five cards pay by their kind, from { $least } for a high card to { $most } for a straight flush.
feat-bluff = Bluff
feat-bluff-does = Adds { $amount } points if you make a better hand fold.
feat-caught-you = Caught you
feat-caught-you-does = Adds { $amount } points if you call on the river with no more than a pair, and win.
feat-knockout = Knockout
feat-knockout-does = Gives { $amount } coins for taking an opponent's last chip.

## The arcade: kits

kit-newcomer = Newcomer
kit-newcomer-does = You start with { $amount } coins.
kit-conjuror = Conjuror
kit-conjuror-does = You have two more swaps at every table, but one hand fewer.
kit-bandit = Bandit
kit-bandit-does = Every bluff gives { $amount } coins.
kit-banker = Banker
kit-banker-does = You start with { $amount } coins and earn more interest, but have one life fewer.
kit-sweetheart = Sweetheart
kit-sweetheart-does = Queens are marked with fire.
kit-daredevil = Daredevil
kit-daredevil-does = A showdown won raises your heat by three, but you have one swap fewer.

## The arcade: twists

twist-bomb = Bomb pots
twist-bomb-does = The ante is tripled, so every pot is big.
twist-open-card = Open card
twist-open-card-does = One card of each hand is face up, yours too.
twist-dark-river = Dark river
twist-dark-river-does = The river stays face down until the showdown.
twist-pot-limit = Pot-limit
twist-pot-limit-does = No bet or raise may be more than the pot.
twist-seven-deuce = Seven-deuce
twist-seven-deuce-does = Times { $amount } for each seven or two in your two cards.
twist-doubling = Avalanche
twist-doubling-does = The ante rises every hand.
twist-wanted = Wanted
twist-wanted-does = One opponent is short of chips, and a knockout scores times { $amount }.
twist-deep = Deep end
twist-deep-does = Everyone starts with three times the chips.
twist-duel = Duel
twist-duel-does = Just you and one opponent.
twist-sprint = Sprint
twist-sprint-does = Three hands fewer, for a lower target.
twist-throne = Throne
twist-throne-does = You keep the button, and act last.
twist-masquerade = Masquerade
twist-masquerade-does = Times { $amount } if you make a better hand fold.
twist-happy-hour = Happy hour
twist-happy-hour-does = They will call with almost anything.
