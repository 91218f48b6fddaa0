"""Every fitted number in the bots' policy. ``python -m tools.fit_bots`` searches for better ones.

A hand's "chance" is its chance of winning at a showdown. A field's type says which values it may
take, and so how the search moves it. Squares and cubes that give a curve its shape are part of the
formulas, and are not here.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated


class Domain(Enum):
    SHARE = auto()  # between 0 and 1
    POSITIVE = auto()
    SIGNED = auto()


Share = Annotated[float, Domain.SHARE]
Positive = Annotated[float, Domain.POSITIVE]
Signed = Annotated[float, Domain.SIGNED]


@dataclass(frozen=True, slots=True)
class StartingHands:
    """How starting hands are ordered: by their equity, plus bonuses for making strong draws."""

    decent_above: Share = 0.7  # a hand is "decent" if it ranks above this share of all hands
    decent_weight: Share = 0.4  # the weight of equity against decent hands, beside any hand
    suited_bonus: Positive = 0.066  # added for two cards of one suit
    connected_bonus: Positive = 0.025  # added for each rank by which the gap is under four
    pair_bonus: Positive = 0.076  # added for a pair


@dataclass(frozen=True, slots=True)
class SoundPlay:
    """How often a sound player raises and folds, which is what a bot assumes of a stranger.

    A "caution" multiplies the pot odds to give the odds that the player folds.
    """

    # The share of hands raised first in, by the number of players still to act. Those up to five
    # were measured on six-seat play by professionals, and the rest continue the trend.
    first_in: tuple[Share, ...] = (0.3, 0.33, 0.42, 0.3, 0.21, 0.18, 0.15, 0.13, 0.115, 0.1)
    unraised_folds: Share = 0.95  # the share of the other hands that fold rather than limp
    small_blind_folds: Share = 0.6  # the same share when only the big blind is left to act
    reraises: Share = 0.085  # the share that re-raises a raise before the flop
    caution_involved: Positive = 1.0  # caution at a raise, with chips already put in freely
    caution_big_blind: Positive = 1.5  # caution at a raise, in the big blind
    caution_cold: Positive = 3.6  # caution at a raise, in any other seat
    four_bets_involved: Share = 0.12  # the share that raises a re-raise, with chips already in
    four_bets_cold: Share = 0.028  # the share that raises a re-raise, with no chips in
    reraised_caution_involved: Positive = 1.0  # caution at a re-raise, with chips already in
    reraised_caution_cold: Positive = 8.0  # caution at a re-raise, with no chips in
    bets: Share = 0.42  # the share that bets after the flop, against one opponent
    leads: Share = 0.1  # the same share when the last round's aggressor is still to act
    raises_bet: Share = 0.1  # the share that raises a bet after the flop, against one opponent
    # The last three rates are divided by the number of opponents to this power.
    crowd_restraint: Positive = 0.5
    caution_on_board: Positive = 1.25  # caution at a bet after the flop, against one opponent
    # ``caution_on_board`` is multiplied by the number of opponents to this power.
    crowd_caution: Positive = 0.6
    most_folds: Share = 0.96  # the largest share that folds, whatever the price
    most_raises: Share = 0.6  # At most this share of the hands that continue will raise.


@dataclass(frozen=True, slots=True)
class HeadsUp:
    """What differs when only two players are dealt in."""

    first_in: Share = 0.8  # the share of hands that the button raises
    unraised_folds: Share = 0.6  # the share of its other hands that fold rather than limp
    reraises: Share = 0.16  # the share that re-raises a raise before the flop
    caution: Positive = 0.6  # caution at a raise before the flop, as in SoundPlay
    realisation: Signed = 0.12  # added to the gain in Realisation before the flop


@dataclass(frozen=True, slots=True)
class UsualRates:
    """The (fold, raise) rates of sound play over all positions, to compare counted habits with."""

    unraised: tuple[Share, Share]  # before the flop, when nobody has raised
    facing_raise: tuple[Share, Share]  # before the flop, after one raise
    facing_reraise: tuple[Share, Share]  # before the flop, after more
    may_bet: tuple[Share, Share]  # after the flop, when nobody has bet
    facing_bet: tuple[Share, Share]  # after the flop, facing a bet
    bet_raised: tuple[Share, Share]  # after the flop, facing a raise


@dataclass(frozen=True, slots=True)
class Learning:
    """How counted habits change what a bot expects of a player.

    "Wildness" is how far the log-odds of their raising exceed sound play's. "Timidity" is the same
    for folding.
    """

    six_seats: UsualRates = UsualRates(
        (0.70, 0.24), (0.76, 0.08), (0.68, 0.08), (0.0, 0.32), (0.42, 0.1), (0.45, 0.09)
    )
    two_seats: UsualRates = UsualRates(
        (0.12, 0.72), (0.33, 0.16), (0.5, 0.11), (0.0, 0.34), (0.41, 0.1), (0.45, 0.09)
    )
    evidence: Positive = 7  # This many observations weigh as much as assuming sound play.
    # A count of "never" or "always" is believed in full past this many standard errors.
    rule_errors: Positive = 3
    shown_bluffs: Share = 0.2  # the usual share of bluffs among late bets that are shown
    # Each player is assumed to have made this many bets as large as the present one.
    size_evidence: Positive = 3
    hands_to_know_a_rock: Positive = 20  # A very tight player is recognised after this many hands.
    usually_entered: Share = 0.22  # A player who enters a smaller share of hands counts as tight.
    # The larger this power, the more a tight player's bets are believed.
    rock_respect: Positive = 3
    timid_above: Positive = 0.5  # The bot opens for the minimum against players with more timidity.
    caller_below: Signed = -1.5  # The bot considers overbets against players with less timidity.
    # At this timidity, of either sign, a style stops misjudging folds.
    plain_timidity: Positive = 0.8


@dataclass(frozen=True, slots=True)
class FirstIn:
    """How a bot adjusts the solved chart's share of hands when nobody has raised."""

    soft_edge: Positive = 0.12  # the width of the band of mixed hands, relative to the range
    # The bot adds hands once the chance that all fold is this close to paying for a raise.
    steal_margin: Signed = 0.04
    steal_span: Positive = 0.12  # It raises every hand once folds are likelier by this much more.
    wary_from: Share = 0.55  # It drops hands once a re-raise is this likely.
    wary_span: Positive = 0.4  # It has dropped the most once a re-raise is this much likelier.
    attack_on_limpers: Positive = 1.3  # It raises this share more hands over the loosest limpers.
    limper_span: Positive = 4  # A limper whose timidity is this far below zero is the loosest.
    size_against_callers: Positive = 1.3  # This multiplies the raise if everyone calls too much.
    most_dropped: Share = 0.62  # the largest share of its hands that it drops for that reason


@dataclass(frozen=True, slots=True)
class Ranges:
    """How an opponent's action narrows the hands that they may hold."""

    first_in_bluffs: Share = 0.04  # the share of first raises made with weak hands
    reraise_bluffs: Share = 0.12  # the same share for re-raises before the flop
    bet_bluffs: Share = 0.36  # the same share for bets after the flop, less the next field
    fewer_bluffs_per_street: Signed = 0.04  # taken off that share for each street dealt
    raise_bluffs: Share = 0.2  # the share of raises after the flop made with weak hands
    bluffs_when_wild: Positive = 0.14  # the share of bluffs added for each unit of wildness
    bluffs_when_tame: Positive = 0.25  # the share taken off for each unit of wildness below zero
    fewest_bluffs: Share = 0.04  # the smallest share of bluffs after the flop
    most_bluffs: Share = 0.6  # the largest share of bluffs after the flop
    strong_raises_before_flop: Share = 0.95  # the share of strong hands that raise rather than trap
    strong_raises_on_board: Share = 0.72  # the same share after the flop
    loose_calls: Share = 0.03  # the share of hands that should fold and call anyway
    prior_overbets: Positive = 1  # Every player is assumed to have made this many overbets already.
    prior_ordinary_bets: Positive = 3  # They are also assumed to have made this many ordinary bets.
    overbet_wildness: Signed = 0.5  # An overbet's wildness is its own log-odds plus this.
    # This is the most weight that the solved table has in reading an action before the flop.
    trust_in_chart: Share = 0.85
    usual_size_before_flop: Positive = 1.2  # A raise of more pots than this suggests fewer hands.
    usual_size_on_board: Positive = 0.7  # the same size for bets and raises after the flop
    size_power: Positive = 0.65  # The odds of a larger bet fall with its size to this power.
    short_all_in: Positive = 16  # An all-in of up to this many big blinds counts as a usual raise.
    misread: Share = 0.06  # how often, after the flop, a player may hold anything at all


@dataclass(frozen=True, slots=True)
class Realisation:
    """Equity realisation. With betting to come, a hand wins its chance times (1 + gain).

    The fields are the terms of that gain.
    """

    last_before_flop: Signed = -0.215  # the base before the flop, for the player who will act last
    early_before_flop: Signed = -0.32  # the base before the flop for any other
    playability: Positive = 1.5  # This multiplies the bonuses in StartingHands.
    # This multiplies the chance above par, scaled to two players.
    strength_before_flop: Positive = 0.6
    par_before_flop: Share = 0.42  # the chance that neither adds to the gain nor takes from it
    uncommitted_cost: Signed = 0.02  # taken off for each player who has yet to put chips in
    last_on_board: Signed = 0.0  # the base after the flop, for the player who acts last
    early_on_board: Signed = -0.08  # the base after the flop for any other
    strength_on_board: Positive = 0.55  # This multiplies the chance above one half.
    full_depth: Positive = 2  # The gain counts in full with this many pots left to bet.


@dataclass(frozen=True, slots=True)
class Values:
    """Corrections to the expected value of a call or a raise."""

    # Before the flop, this says how far a hand that beats one opponent tends to beat the others.
    overlap: Positive = 0.27
    uncommitted_discount: Share = 0.02  # the share of the chance lost to each player not yet in
    doubt: Positive = 0.04  # added to a caller's chance after the flop, in case of a bluff
    # Hopeless hands get less of ``doubt``. It is scaled by their chance times this, up to 1.
    doubt_slope: Positive = 4
    # This is the chance that a player who has not entered has no hand to meet a raise with.
    stays_out: Share = 0.965
    ambush_loss: Positive = 1.3  # A raise that runs into such a hand loses this times its chips.
    ambush_recovery: Positive = 1.6  # That raise wins back this times its chips times its chance.


@dataclass(frozen=True, slots=True)
class Choosing:
    """How expected values become a mixed strategy.

    A "margin" is the share of the pot by which raising must beat calling. It stands for what
    looking one round ahead misses: being raised, and what a check lets the others bet.
    """

    # Before the flop, a re-raise of a single raise must beat a call by this share of the pot, if
    # others are still to act.
    squeeze_margin: Signed = 0.135
    reraise_margin: Signed = 0.225  # the margin for any other re-raise before the flop
    weak_below: Share = 0.44  # Before the flop, a hand's weakness is this less its chance.
    least_weakness: Signed = -0.1  # the floor on that weakness
    most_weakness: Signed = 0.12  # the ceiling on that weakness
    weakness_margin: Positive = 1.2  # the margin added for each unit of weakness
    raise_margin: Signed = 0.19  # the margin for raising a bet after the flop
    lead_margin: Signed = 0.4  # the margin for betting into the last round's aggressor
    last_bet_margin: Signed = 0.135  # the margin for betting when last to act
    early_bet_margin: Signed = 0.17  # the margin for any other bet
    # Raising and calling are mixed when their values are within this share of the pot.
    mixing: Positive = 0.035
    call_mixing: Positive = 0.3  # This multiplies ``mixing`` for the choice of call or fold.
    # This share of very strong hands is slow-played, so that a check does not show weakness.
    traps: Share = 0.22
    trap_above: Share = 0.8  # A hand with a better chance than this is very strong.


@dataclass(frozen=True, slots=True)
class Sizes:
    """How much a bot bets and raises after the flop, and when it goes all-in instead."""

    bets: tuple[Positive, ...] = (0.4, 0.7, 1.05)  # the bets weighed after the flop, in pots
    raise_on_board: Positive = 0.8  # the raise weighed after the flop, in pots
    overbets: tuple[Positive, ...] = (1.8, 3.5)  # the bets also weighed against callers, in pots
    commits_before_flop: Share = 0.33  # A raise of more of the effective stack stakes all of it.
    commits_on_board: Share = 0.6  # the same share after the flop
    all_in_above: Share = 0.6  # A raise of more of the bot's own chips becomes an all-in.
    mixing: Positive = 2  # This multiplies Choosing.mixing for the choice between sizes.


@dataclass(frozen=True, slots=True)
class Styles:
    """How a level's or a character's Style acts on the policy."""

    steep_big_blinds: Positive = 25  # A call of this many big blinds is steep before the flop.
    steep_extra_pots: Positive = 2  # A bet of one pot and this many more is steep after the flop.
    # A call of this many big blinds is steep on any street.
    steep_big_blinds_on_board: Positive = 50
    deep_pot: Positive = 18  # In a pot of this many big blinds, a reckless habit is halved.
    lasting_carelessness: Share = 0.25  # the share of carelessness that no price removes
    passive_limping: Positive = 2.4  # the share of first raises that limp, per unit of ``passive``
    fewest_raises: Share = 0.15  # the share of first raises that even the most passive style keeps
    trap_limping: Share = 0.5  # This multiplies ``trap`` to give the share of top hands that limp.
    trap_hands: Share = 0.03  # the share of starting hands that count as top hands for that
    loose_realisation: Positive = 0.2  # added to the gain in Realisation, per unit of ``loose``


@dataclass(frozen=True, slots=True)
class Tuning:
    starting_hands: StartingHands = StartingHands()
    sound_play: SoundPlay = SoundPlay()
    heads_up: HeadsUp = HeadsUp()
    learning: Learning = Learning()
    first_in: FirstIn = FirstIn()
    ranges: Ranges = Ranges()
    realisation: Realisation = Realisation()
    values: Values = Values()
    choosing: Choosing = Choosing()
    sizes: Sizes = Sizes()
    styles: Styles = Styles()


SHIPPED = Tuning()
