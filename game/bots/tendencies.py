"""How often a player folds and raises in a situation: sound play, bent by what they have shown."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.poker.habits import Habits, Spot

# By players still to act. Measured on six-seat play by professionals, and extended by eye.
OPENING_SHARE = (0.3, 0.33, 0.42, 0.3, 0.21, 0.18, 0.15, 0.13, 0.115, 0.1)
HEADS_UP_OPENING_SHARE = 0.8
_USUAL_BLUFFS = 0.2  # of the late bets that are shown
_EVIDENCE = 7  # observations that weigh as much as the assumption of sound play

# Over all positions and sizes: (folds, raises) at six seats, then heads-up.
_USUAL = {
    Spot.UNRAISED: ((0.70, 0.24), (0.12, 0.72)),
    Spot.FACING_RAISE: ((0.76, 0.08), (0.33, 0.16)),
    Spot.FACING_RERAISE: ((0.68, 0.08), (0.5, 0.11)),
    Spot.MAY_BET: ((0.0, 0.32), (0.0, 0.34)),
    Spot.FACING_BET: ((0.42, 0.1), (0.41, 0.1)),
    Spot.BET_RAISED: ((0.45, 0.09), (0.45, 0.09)),
}
_USUAL |= {
    Spot(spot + 3): _USUAL[spot] for spot in (Spot.MAY_BET, Spot.FACING_BET, Spot.BET_RAISED)
}


@dataclass(frozen=True, slots=True)
class Situation:
    spot: Spot
    players: int  # dealt in
    opponents: int  # still in
    behind: int  # yet to act for the first time in this round
    odds: float  # the cost of a call, over the pot without the bet that it calls
    involved: bool  # has put chips in freely
    big_blind: bool
    out_of_turn_lead: bool  # would be betting into the last round's aggressor


@dataclass(frozen=True, slots=True)
class Tendency:
    folds: float
    raises: float
    wildness: float  # log-odds of raising, above sound play
    timidity: float  # the same for folding


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def _shifted(chance: float, shift: float) -> float:
    return 1 / (1 + math.exp(-log_odds(chance) - shift))


def _sound(s: Situation) -> tuple[float, float]:
    """The share that raises, and the share of the others that folds."""
    heads_up = s.players == 2
    if s.spot is Spot.UNRAISED:
        if not s.odds:
            return OPENING_SHARE[0], 0.0
        if heads_up:
            return HEADS_UP_OPENING_SHARE, 0.6
        return OPENING_SHARE[s.behind], 0.6 if s.behind == 1 else 0.95
    if s.spot in (Spot.MAY_BET, Spot.MAY_BET_LATE):
        return (0.1 if s.out_of_turn_lead else 0.42) / s.opponents**0.5, 0.0

    if s.spot is Spot.FACING_RAISE:
        raises = 0.16 if heads_up else 0.085
        caution = 0.6 if heads_up else 1.0 if s.involved else 1.5 if s.big_blind else 3.6
    elif s.spot is Spot.FACING_RERAISE:
        raises, caution = (0.12, 1.0) if s.involved else (0.028, 8.0)
    else:
        raises, caution = 0.1 / s.opponents**0.5, 1.25 * s.opponents**0.6
    # Folding this often leaves a bluff about breaking even.
    folds = min(caution * s.odds / (1 + caution * s.odds), 0.96)
    raises = min(raises, (1 - folds) * 0.6)
    return raises, folds / (1 - raises)


def _departure(hits: int, tries: int, usual: float, evidence: float) -> float:
    """In log-odds. The first standard error of a difference is put down to luck."""
    surprise, luck = hits - usual * tries, math.sqrt(tries * usual * (1 - usual))
    believed = math.copysign(max(0.0, abs(surprise) - luck), surprise)
    if hits in (0, tries) and abs(surprise) > 3 * luck:  # never or always is a rule, not luck
        believed = surprise
    return log_odds(usual + believed / (tries + evidence)) - log_odds(usual)


def distrust(habits: Habits) -> float:
    """1 for a stranger or a known bluffer; towards 0 for one who always shows a hand."""
    made, bluffs = habits.shown_bets
    return min(1.0, (bluffs / _USUAL_BLUFFS + _EVIDENCE) / (made + bluffs + _EVIDENCE))


@lru_cache(maxsize=4096)
def tendency(situation: Situation, counts: tuple[int, int, int], stubborn: float) -> Tendency:
    (ring_folds, ring_raises), (duel_folds, duel_raises) = _USUAL[situation.spot]
    duel = (1 / (situation.players - 1) - 0.2) / 0.8
    usual_raises = ring_raises + duel * (duel_raises - ring_raises)
    usual_folds = (ring_folds + duel * (duel_folds - ring_folds)) / (1 - usual_raises)
    folded, called, raised = counts
    wildness = _departure(raised, sum(counts), usual_raises, _EVIDENCE + stubborn)
    timidity = _departure(folded, folded + called, usual_folds, _EVIDENCE + stubborn)
    raises, folds = _sound(situation)
    raises = _shifted(raises, wildness)
    folds = (1 - raises) * _shifted(folds, timidity) if folds else 0.0
    return Tendency(folds, raises, wildness, timidity)
