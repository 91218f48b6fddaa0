## Why a hand history is refused

phh-hand-too-large = The hand at line { $line } of { $file } is larger than the limit of { $megabytes } megabytes.
phh-no-hands = { $file } holds no hand histories.
phh-bad-field = The field { $field } is missing or not valid.
phh-variant = The variant { $variant } is not no-limit Texas Hold'em.
phh-seats = A hand must have from { $least } to { $most } players.
phh-too-new = This hand comes from a newer version of the game.
phh-house-rule = The house rule { $name } is not one that this game has.
phh-unknown-board = A board card that is not known cannot be dealt here.
phh-too-many-actions = A hand of more than { $most } actions is too long to show.
phh-no-such-player = There is no such player in this hand.
phh-bad-action = This is not an action of no-limit Texas Hold'em.
phh-bad-card = { $card } is not a card.
phh-refused-action = Action { $number }, "{ $action }": { $reason }

## A poker site's text

site-read-here = { "PokerStars" }, { "GGPoker" } and PHH
site-other = { $file } comes from { $site }. The histories read here are { site-read-here }.
site-unknown = { $file } comes from a poker site that is not known here. The histories read here are { site-read-here }.
site-summary = { $file } is a tournament summary, which holds no hands. Open the hand history instead.
site-language = { $file } comes from { "PokerStars" }, but holds no hand that begins in English. Have the site save its histories in English.
site-other-game = This hand is { $game ->
    [omaha] { "Omaha" }
    [stud] { "stud" }
    [draw] draw poker
    [short-deck] short deck
    [pot-limit] pot-limit Hold'em
    [limit] fixed-limit Hold'em
   *[other] another game
}, not no-limit Hold'em.
site-cut-off = The text of this hand is cut off before its end.
site-cancelled = The site cancelled this hand.
site-too-long = A hand of more than { $most } lines is too long to read.
site-added-money = The site dropped money of its own into this pot, which is not done here.
site-no-seat = { $name } has no seat in this hand.
site-no-stakes = This hand lacks its big blind, or has a player with no chips.
site-bad-line = The line "{ $line }" seats the same player twice.
site-refused-line = At "{ $action }": { $reason }
site-wrong-payout = What the text says was paid does not follow from the cards and the bets.
