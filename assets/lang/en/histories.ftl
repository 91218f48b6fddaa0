## Why a hand history is refused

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
