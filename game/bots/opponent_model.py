"""The opponent model: how often a player is expected to fold and raise in a situation.

It starts from the rates of sound play, and shifts them by the player's counted habits.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from game.bots.tuning import HeadsUp, Learning, SoundPlay, UsualRates
from game.poker.habits import Habits, Spot
from game.poker.view import View


@dataclass(frozen=True, slots=True)
class Situation:
    """The facts about a decision that a player's rates of folding and raising depend on."""

    spot: Spot
    players: int  # how many were dealt in
    opponents: int  # how many are still in the hand
    behind: int  # how many have yet to act for the first time in this round
    odds: float  # the cost of a call, divided by the pot before the bet
    involved: bool  # The player has put chips in voluntarily.
    big_blind: bool
    leads: bool  # A bet now would come before the last round's aggressor has acted.


@dataclass(frozen=True, slots=True)
class Tendency:
    """What the model predicts of one player in one situation."""

    folds: float  # the chance that the player folds
    raises: float  # the chance that the player bets or raises
    wildness: float  # how far the log-odds of raising exceed those of sound play
    timidity: float  # how far the log-odds of folding exceed those of sound play


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def _shifted(chance: float, shift: float) -> float:
    return 1 / (1 + math.exp(-log_odds(chance) - shift))


def _sound_rates(situation: Situation, sound: SoundPlay, heads_up: HeadsUp) -> tuple[float, float]:
    """Return the share of hands that a sound player raises, and the share of the rest folded."""
    if situation.spot is Spot.UNRAISED:
        if not situation.odds:
            return sound.first_in[0], 0.0
        if situation.players == 2:
            return heads_up.first_in, heads_up.unraised_folds
        folds = sound.small_blind_folds if situation.behind == 1 else sound.unraised_folds
        return sound.first_in[situation.behind], folds
    if situation.spot in (Spot.MAY_BET, Spot.MAY_BET_LATE):
        bets = sound.leads if situation.leads else sound.bets
        return bets / situation.opponents**sound.crowd_restraint, 0.0

    raises, caution = _raises_and_caution(situation, sound, heads_up)
    # With a caution of 1, folding this often makes a bluff break even.
    folds = min(caution * situation.odds / (1 + caution * situation.odds), sound.most_folds)
    raises = min(raises, (1 - folds) * sound.most_raises)
    return raises, folds / (1 - raises)


def _raises_and_caution(
    situation: Situation, sound: SoundPlay, heads_up: HeadsUp
) -> tuple[float, float]:
    match situation:
        case Situation(spot=Spot.FACING_RAISE, players=2):
            return heads_up.reraises, heads_up.caution
        case Situation(spot=Spot.FACING_RAISE, involved=True):
            return sound.reraises, sound.caution_involved
        case Situation(spot=Spot.FACING_RAISE, big_blind=True):
            return sound.reraises, sound.caution_big_blind
        case Situation(spot=Spot.FACING_RAISE):
            return sound.reraises, sound.caution_cold
        case Situation(spot=Spot.FACING_RERAISE, involved=True):
            return sound.four_bets_involved, sound.reraised_caution_involved
        case Situation(spot=Spot.FACING_RERAISE):
            return sound.four_bets_cold, sound.reraised_caution_cold
    return (
        sound.raises_bet / situation.opponents**sound.crowd_restraint,
        sound.caution_on_board * situation.opponents**sound.crowd_caution,
    )


def _usual_rates(rates: UsualRates, spot: Spot) -> tuple[float, float]:
    before_flop = rates.unraised, rates.facing_raise, rates.facing_reraise
    on_board = rates.may_bet, rates.facing_bet, rates.bet_raised
    return (*before_flop, *on_board, *on_board)[spot]


def _departure(hits: int, tries: int, usual: float, evidence: float, rule_errors: float) -> float:
    """Return how far a counted rate is believed to be from the usual one, in log-odds.

    The first standard error of the difference is put down to luck, unless the player has so far
    done the thing always or never.
    """
    surprise, luck = hits - usual * tries, math.sqrt(tries * usual * (1 - usual))
    believed = math.copysign(max(0.0, abs(surprise) - luck), surprise)
    if hits in (0, tries) and abs(surprise) > rule_errors * luck:
        believed = surprise
    return log_odds(usual + believed / (tries + evidence)) - log_odds(usual)


def distrust(habits: Habits, learning: Learning) -> float:
    """Return how much to suspect a bluff: 1 for a new player, near 0 for one never caught."""
    made, bluffs = habits.shown_bets
    evidence = learning.evidence
    return min(1.0, (bluffs / learning.shown_bluffs + evidence) / (made + bluffs + evidence))


def usual_rates(spot: Spot, players: int, learning: Learning) -> tuple[float, float]:
    """Return how often sound players fold, and how often they raise, at a table of this size."""
    six_folds, six_raises = _usual_rates(learning.six_seats, spot)
    two_folds, two_raises = _usual_rates(learning.two_seats, spot)
    towards_two = (1 / (players - 1) - 0.2) / 0.8  # 0 at six seats and 1 at two
    folds = six_folds + towards_two * (two_folds - six_folds)
    return folds, six_raises + towards_two * (two_raises - six_raises)


def departures(
    spot: Spot, players: int, counts: tuple[int, int, int], stubborn: float, learning: Learning
) -> tuple[float, float]:
    """Return a player's wildness and timidity in one kind of spot. ``Tendency`` defines both."""
    usual_folds, usual_raises = usual_rates(spot, players, learning)
    usual_folds /= 1 - usual_raises
    folded, called, raised = counts
    evidence = learning.evidence + stubborn
    return (
        _departure(raised, sum(counts), usual_raises, evidence, learning.rule_errors),
        _departure(folded, folded + called, usual_folds, evidence, learning.rule_errors),
    )


@lru_cache(maxsize=4096)
def tendency(
    situation: Situation,
    counts: tuple[int, int, int],
    stubborn: float,
    sound: SoundPlay,
    heads_up: HeadsUp,
    learning: Learning,
) -> Tendency:
    wildness, timidity = departures(situation.spot, situation.players, counts, stubborn, learning)
    raises, folds = _sound_rates(situation, sound, heads_up)
    raises = _shifted(raises, wildness)
    folds = (1 - raises) * _shifted(folds, timidity) if folds else 0.0
    return Tendency(folds, raises, wildness, timidity)


# What the coach expects of a level's bots before it has seen them play: their folds, calls and
# raises in 30 tries, as counted in that level's games. The levels above `easy` are near enough to
# sound play to need no entry.
REPUTATIONS = {
    "easy": {
        Spot.FACING_RAISE: (2, 27, 1),
        Spot.MAY_BET: (0, 28, 2),
        Spot.FACING_BET: (10, 20, 0),
        Spot.MAY_BET_LATE: (0, 28, 2),
        Spot.FACING_BET_LATE: (8, 22, 0),
    }
}
# The counts were made over thousands of hands, and this stops most of them being put down to luck.
_REPUTATION_WEIGHT = 4


def with_reputation(view: View, level: str) -> View:
    """Return the view with the level's reputation added to each opposing bot's counts."""
    if (known := REPUTATIONS.get(level)) is None:
        return view
    seats = list(view.table.seats)
    for at, seat in enumerate(seats):
        if seat.player.is_person or at == view.seat:
            continue
        counts = list(seat.habits.counts)
        for spot, usual in known.items():
            folds, calls, raises = (_REPUTATION_WEIGHT * count for count in usual)
            seen = counts[spot]
            counts[spot] = seen[0] + folds, seen[1] + calls, seen[2] + raises
        seats[at] = replace(seat, habits=replace(seat.habits, counts=tuple(counts)))
    return replace(view, table=replace(view.table, seats=tuple(seats)))


def without_habits(view: View) -> View:
    """Return the view as if nothing had been counted about any player."""
    seats = tuple(replace(seat, habits=Habits()) for seat in view.table.seats)
    return replace(view, table=replace(view.table, seats=seats))
