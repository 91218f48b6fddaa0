"""What the characters say now and then. Only results prompt it, so it gives no card away."""

from game.poker.events import PlayerOut, PotWon
from game.poker.moments import Moment
from game.words.catalogue import Words

_BIG_POT = 12  # big blinds
_HANDS_PER_REMARK = 4


def remark(words: Words, moment: Moment) -> tuple[int, str] | None:
    """The seat of a character who comments on this moment, and the line; or None."""
    table, event = moment.after.table, moment.event
    if isinstance(event, PlayerOut) and (table.hand_number + event.seat) % 2:
        seat, occasion = event.seat, "out"
    elif isinstance(event, PotWon) and not table.pots and len(event.shares) == 1:
        seat, won = event.shares[0]
        if (
            won < _BIG_POT * table.stakes.big_blind
            or (table.hand_number + seat) % _HANDS_PER_REMARK
        ):
            return None
        occasion = "win"
    else:
        return None
    player = table.seats[seat].player
    lines = words.own_lines(f"talk-{player.character}-{occasion}")
    if words.is_sparing or not lines:
        return None
    return seat, words(
        "talk", name=player.name, line=lines[table.hand_number // _HANDS_PER_REMARK % len(lines)]
    )
