"""How long each moment lasts."""

from typing import NamedTuple

from game.arcade.run import CountingUp, HandBegan, Scored, TableEnded, Tally, TurnedOver, Used
from game.odds.all_in import outs_of
from game.poker import events
from game.poker.moments import Moment
from game.poker.view import Snapshot

# The cues and the picture both read these, so that each movement lands with its sound.
STAGGER = 0.22  # seconds between the events of one moment, or the cards of the flop
DEAL_STAGGER = 0.05
CHIP_TRAVEL = 0.25
RAKE = 0.65  # seconds for a pot to reach its winner
CARD_TRAVEL = 0.3
FLIP = 0.2
PEEL = 1.8  # A river that matters is peeled for this long, once it has been lifted.
PEELED_CARD_LANDS = 0.6  # seconds from its showing until it lies on the board
_LIFT = 0.5
_QUICKENING_BEATS = (0.0, 0.7, 1.3, 1.8)
HEAT_AFTER_TOTAL = 0.35
_COUNT_UP, _SLOWEST_STEP = 2.7, 0.3  # the most seconds for a whole count-up, and for one step
PAY_STAGGER = 0.12  # seconds between the coins that a table pays
_TIERS = (2000, 15_000, 100_000)
# For each tier: when the chord of its sound lands, and how long the total then stays.
_CHORD_AT, _TOTAL_STAYS = (0.0, 0.0, 0.36, 0.96), (0.4, 0.55, 0.65, 0.75)
_TOTAL_FLIGHT, METER_FILLS = 0.25, 0.35
_SLAM = 0.28  # seconds for the points and the heat to meet
_FIRST_PAY = 0.6


class TotalTimes(NamedTuple):
    lands: float
    leaves: float  # The total sets off for the meter.
    arrives: float


def tier_of(total: int) -> int:
    """Return the size of a score's celebration, from 0 to 3."""
    return sum(total >= least for least in _TIERS)


def count_up_times(tally: Tally) -> list[float]:
    """Return the time of each score step, then of the multiplication, then of the total."""
    count = len(tally.steps)
    gap = min(_SLOWEST_STEP, (_COUNT_UP - _SLAM) / max(1, count))
    return [*(at * gap for at in range(count + 1)), count * gap + _SLAM]


def total_times(total: int) -> TotalTimes:
    tier = tier_of(total)
    leaves = _CHORD_AT[tier] + _TOTAL_STAYS[tier]
    return TotalTimes(_CHORD_AT[tier], leaves, leaves + _TOTAL_FLIGHT)


def pay_times(ended: TableEnded) -> list[float]:
    """Return when each of a table's reasons for coins is paid."""
    return [_FIRST_PAY + 2 * PAY_STAGGER * at for at in range(len(ended.pay))]


def is_a_persons_all_in(table: Snapshot) -> bool:
    return table.is_showing_all_in and any(table.seats[at].player.is_person for at in table.live)


def suspense_time(moment: Moment) -> float:
    """Return the seconds for which a river is kept hidden, which is 0 unless it matters.

    It matters if a person is in the all-in, and some card would change who wins.
    """
    is_river = isinstance(moment.event, events.BoardDealt) and moment.after.table.is_board_complete
    if (
        is_river
        and len(moment.before.table.board) == 4
        and is_a_persons_all_in(moment.before.table)
    ):
        outs = outs_of(moment.before)
        return _LIFT + PEEL if outs and outs.cards else 0.0
    return 0.0


def heartbeat_times(moment: Moment) -> tuple[float, ...]:
    """Return when the heart beats: once for each card of an open all-in, and on through a peel."""
    if suspense_time(moment):
        return _QUICKENING_BEATS
    table, is_card = moment.after.table, isinstance(moment.event, events.Showed | events.BoardDealt)
    is_open = not table.is_board_complete and all(chance < 1 for _, chance in moment.chances)
    return (motion_time(moment),) if is_card and is_open and is_a_persons_all_in(table) else ()


def motion_time(moment: Moment) -> float:
    """Return the seconds until everything in the moment has moved and sounded."""
    match event := moment.event:
        case None:
            return 0.0
        case events.HoleCardsDealt():
            return 2 * len(moment.after.table.order) * DEAL_STAGGER + CARD_TRAVEL + 0.2
        case events.BoardDealt() if suspense := suspense_time(moment):
            return suspense + PEELED_CARD_LANDS
        case events.BoardDealt():
            return max(0, len(event.cards) - 1) * STAGGER + CARD_TRAVEL + 0.25
        case events.BlindsPosted() | events.Acted():
            count = len(event.payments if isinstance(event, events.BlindsPosted) else moment.events)
            return max(0, count - 1) * STAGGER + CARD_TRAVEL + 0.05
        case events.RunAgain():
            new = set(event.board) - set(moment.after.table.first_board)
            return (len(new) - 1) * STAGGER + CARD_TRAVEL + 0.25
        case events.PotWon():
            return 0.9
        case events.GameWon():
            return 2.0
        case HandBegan():
            return 0.0
        case CountingUp():
            return count_up_times(event.tally)[-1]
        case Scored() if event.tally.total:
            return total_times(event.tally.total).arrives + METER_FILLS
        case Scored():
            is_news = (event.run.heat, event.run.charms) != (event.before.heat, event.before.charms)
            return HEAT_AFTER_TOTAL + 0.25 if is_news else 0.0
        case TableEnded():
            return 1.6
        case Used():
            return 0.6
    return 0.35


def face_up_time(moment: Moment) -> float:
    """Return the seconds until every card that the moment deals or shows is face up."""
    before, after = moment.before.table, moment.after.table
    match moment.event:
        case events.HoleCardsDealt():
            return (2 * len(after.order) - 1) * DEAL_STAGGER + CARD_TRAVEL + FLIP
        case events.BoardDealt() if suspense := suspense_time(moment):
            return suspense
        case events.BoardDealt() | events.Showed() | TurnedOver() | Used():
            later_cards = max(0, len(after.board) - len(before.board) - 1)
            return later_cards * STAGGER + CARD_TRAVEL + FLIP / 2
    return 0.0


def reading_time(moment: Moment) -> float:
    """Return the extra seconds needed to take the moment in by eye, when no voice sets the pace."""
    match event := moment.event:
        case events.Acted() if not moment.after.is_mine(event.seat):
            return 0.9 if event.all_in else 0.4
        case events.BoardDealt() if suspense_time(moment):
            return 0.4
        case events.BoardDealt():
            return 1.2 if moment.after.table.is_showing_all_in else 0.3
        case events.Showed():
            return 0.6
        case events.PotWon():
            return 2.0 if event.hand else 0.6
        case events.PlayerOut() | events.GameWon() | events.HandStarted(blinds_rose=True):
            return 1.4
        case events.RunAgain():
            return 1.5
        case events.BoughtIn() | events.LeftTable() | events.SatDown() | events.Renamed():
            return 1.2
        # After a showdown, the cards have been seen.
        case TurnedOver() if len(moment.after.table.shown) < 2:
            return 1.5 if moment.after.table.board else 0.7
        case Scored() if event.tally.total:
            return 0.2
        case Scored() if event.run.heat != event.before.heat:
            return 0.6
        case TableEnded():
            return 1.0
        case events.Commented():
            return 0.25 * len(event.text.split())
    return 0.0


def seconds_by_eye(moment: Moment) -> float:
    """Return a moment's whole length by eye: its motion, and a look at whatever is news."""
    match event := moment.event:
        case events.Acted() if not event.all_in:
            look = 0.25 if event.move in (events.Move.BET, events.Move.RAISE) else 0.0
        case events.BoardDealt() if not moment.after.table.is_showing_all_in:
            look = 0.1
        case events.Showed():
            look = 1.0 if moment.chances else 0.3
        case events.PotWon():
            look = 1.2 if event.hand else 0.2
        case _:
            look = reading_time(moment)
    return motion_time(moment) + look
