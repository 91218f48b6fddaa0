# English. The syntax is Project Fluent's; docs/contributing.md explains the conventions:
# .terse, .brief and .full replace a message at that verbosity, { "" } says nothing,
# and $who is "you", "one" (another player) or "many".

language-name = English
game-name = Earshot Hold'em

## Small words

number = { $value }
list = { $most } and { $last }
    .brief = { $most }, { $last }
labelled = { $label }: { $value }
either = {" or "}
semicolon = {"; "}
you = you
somebody = somebody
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
card = { $rank } of { suit }
suit = { $suit ->
    [c] clubs
    [d] diamonds
    [h] hearts
   *[s] spades
}
cards-of-suit = { $ranks } { suit }
ranks-running = { $first } { $rest }
hand-high-card = { $one } high
hand-pair = a pair of { $many }
    .brief = two { $many }
    .terse = { $many }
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

copied = Copied.
not-copied = The clipboard would not take it.
