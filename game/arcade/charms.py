"""The charms that a player buys. Each is one entry, and they fire from left to right.

Each has ``charm-NAME`` and ``charm-NAME-does`` in the catalogues, a picture in assets/art/charms
and a sound in sounds/charms.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from enum import IntEnum
from typing import Literal

from game.arcade import powers
from game.arcade.facts import HandFacts
from game.arcade.hands import hand_points
from game.arcade.powers import Power
from game.arcade.route import STOPS
from game.arcade.rules import Aftermath, Rule, ScoreContext, Terms
from game.arcade.run import Effect, HeldCharm, Run, ScoreStep, Tally
from game.poker.cards import ACE, JACK, SUIT_LETTERS, TEN, Cards, parse_cards, rank_of, suit_of
from game.poker.events import Street
from game.poker.ranking import Category

# A family is a way to play, and names a build. The catalogues have ``family-NAME``.
Family = Literal[
    "steal", "showdown", "sleeve", "suits", "ranks", "heat", "money", "magic", "teamwork"
]
_PLAIN_WINS = [
    HandFacts("won", 100, five=parse_cards("KhKc9s4d2c"), kind=Category.PAIR, is_showdown=each)
    for each in (True, False)
]


class Rarity(IntEnum):
    """How seldom a charm is offered. Its value is its price."""

    COMMON = 4
    UNCOMMON = 6
    RARE = 8


COMMON, UNCOMMON, RARE = Rarity


@dataclass(frozen=True, slots=True)
class Charm(Rule):
    name: str
    family: Family
    rarity: Rarity
    _: KW_ONLY
    # This returns what a hand adds to the charm's counter. The growth counts from the next hand.
    grows: Callable[[ScoreContext], int] | None = None
    starting_count: int = 0
    power: Power | None = None
    is_useful: Callable[[Run], bool] = lambda run: True  # The shop offers it only if this holds.


def _suit(context: ScoreContext, letter: str) -> Cards:
    """Return the cards of one suit in the winning five."""
    return tuple(card for card in context.hand.five if SUIT_LETTERS[suit_of(card)] == letter)


def _ranks(cards: Cards, lowest: int, highest: int) -> Cards:
    return tuple(card for card in cards if lowest <= rank_of(card) <= highest)


def _suits_in(cards: Cards) -> int:
    return len({suit_of(card) for card in cards})


def _marked(context: ScoreContext) -> Cards:
    return tuple(card for card in context.hand.five if context.run.mark_on(rank_of(card)))


def _grown_points(context: ScoreContext) -> Tally:
    return context.add_points(context.held.count)


def _grown_heat(context: ScoreContext) -> Tally:
    return context.add_heat(context.held.count)


def _grown_factor(context: ScoreContext) -> Tally:
    return context.multiply_by(1 + context.amount * context.held.count)


def _if_used(context: ScoreContext) -> Tally:
    return context.multiply(any(use.name == context.held.name for use in context.run.uses))


def _has_fired(context: ScoreContext, name: str) -> bool:
    return any((step.source, step.name) == ("charm", name) for step in context.tally.steps)


def _charms_fired(context: ScoreContext) -> int:
    return sum(_has_fired(context, held.name) for held in context.run.charms[: context.place])


def _repeated(context: ScoreContext, steps: list[ScoreStep]) -> Tally:
    tally = context.tally
    for step in steps:
        tally = tally.then("charm", context.name, step.effect, step.amount, step.cards)
    return tally


def _repeat_left(context: ScoreContext) -> Tally:
    left = context.run.charms[context.place - 1].name if context.place else ""
    steps = [step for step in context.tally.steps if (step.source, step.name) == ("charm", left)]
    return _repeated(context, steps)


def _points_again(context: ScoreContext) -> Tally:
    steps = [
        step for step in context.tally.steps if (step.source, step.effect) == ("charm", "points")
    ]
    return context.add_points(sum(int(step.amount) for step in steps))


def _marks_again(context: ScoreContext) -> Tally:
    return _repeated(context, [step for step in context.tally.steps if step.source == "mark"])


def _largest_family(context: ScoreContext) -> int:
    families = [
        CHARMS[held.name].family for held in context.run.charms if held.name != context.name
    ]
    return max(map(families.count, families), default=0)


def _grow_again(after: Aftermath) -> Run:
    pairs = zip(after.run.charms, after.before.charms, strict=True)
    return after.with_charms(
        replace(now, count=now.count + max(0, now.count - then.count)) for now, then in pairs
    )


def _wind_up(after: Aftermath) -> Run:
    if not after.hand.is_won:
        return after.run
    return after.with_charms(replace(held, is_spent=False) for held in after.run.charms)


def _level_up(after: Aftermath) -> Run:
    if not after.hand.is_won:
        return after.run
    return replace(after.run, levels=(*after.run.levels, after.hand.kind))


def _holds(test: Callable[[Charm], object]) -> Callable[[Run], bool]:
    return lambda run: any(test(CHARMS[held.name]) for held in run.charms)


def has_shops_ahead(run: Run) -> bool:
    """Return whether coins earned at the next table could be spent before the run is won."""
    return run.cleared != len(STOPS) - 1


def _adds_points(run: Run) -> bool:
    """Return whether a held charm adds points to a plain win of either kind."""
    for place, held in enumerate(run.charms):
        charm = CHARMS[held.name]
        for hand in _PLAIN_WINS:
            if charm.scores and charm.scores(context_for(run, place, hand)).points:
                return True
    return False


_ALL = (
    # These reward pots that nobody calls.
    Charm("feather", "steal", COMMON, amount=500, scores=lambda c: c.add_points(c.hand.is_steal)),
    Charm(
        "rooster",
        "steal",
        UNCOMMON,
        amount=3,
        scores=lambda c: c.multiply(c.hand.is_steal and c.hand.street < Street.RIVER),
    ),
    Charm("drum", "steal", COMMON, amount=3, scores=lambda c: c.add_heat(c.hand.big_bets)),
    Charm("mask", "steal", COMMON, amount=6, scores=lambda c: c.multiply(c.hand.is_bluff)),
    Charm(
        "fox",
        "steal",
        UNCOMMON,
        amount=1,
        starting_count=3,
        scores=_grown_heat,
        grows=lambda c: c.hand.is_steal,
    ),
    Charm(
        "ghost",
        "steal",
        RARE,
        amount=0.5,
        starting_count=1,
        scores=_grown_factor,
        grows=lambda c: c.hand.is_won and not c.hand.is_made,
    ),
    # These reward showdowns and big pots.
    Charm(
        "lantern",
        "showdown",
        COMMON,
        amount=450,
        scores=lambda c: c.add_points(c.hand.is_shown_win),
    ),
    Charm("net", "showdown", COMMON, amount=14, scores=lambda c: c.add_heat(c.hand.has_called)),
    Charm("turtle", "showdown", COMMON, amount=4, scores=lambda c: c.add_heat(c.hand.checks)),
    Charm("dice", "showdown", COMMON, amount=1, scores=lambda c: c.add_points(c.hand.chips)),
    Charm(
        "umbrella",
        "showdown",
        COMMON,
        amount=1,
        starting_count=3,
        scores=_grown_heat,
        grows=lambda c: c.hand.outcome == "lost",
    ),
    Charm("honey", "showdown", UNCOMMON, amount=2, scores=lambda c: c.multiply(c.hand.was_called)),
    Charm(
        "scales",
        "showdown",
        UNCOMMON,
        amount=80,
        starting_count=3,
        scores=_grown_points,
        grows=lambda c: c.hand.is_shown_win,
    ),
    Charm("glove", "showdown", UNCOMMON, amount=4, scores=lambda c: c.multiply(c.hand.is_all_in)),
    Charm(
        "whale",
        "showdown",
        RARE,
        amount=0.25,
        starting_count=2,
        scores=_grown_factor,
        grows=lambda c: c.hand.is_won and c.hand.chips > hand_points(c.run, c.hand.kind),
    ),
    # These play with the sleeve.
    Charm("rabbit", "sleeve", COMMON, amount=8, scores=lambda c: c.add_heat(c.run.swaps_made > 0)),
    Charm("thimble", "sleeve", COMMON, amount=2, scores=lambda c: c.add_heat(c.run.swaps)),
    Charm(
        "magpie",
        "sleeve",
        COMMON,
        amount=30,
        scores=lambda c: c.add_points(0 if c.run.sleeve is None else rank_of(c.run.sleeve)),
    ),
    Charm("cufflink", "sleeve", COMMON, amount=4, terms=Terms(swaps=4)),
    Charm(
        "dove",
        "sleeve",
        UNCOMMON,
        amount=50,
        starting_count=4,
        scores=_grown_points,
        grows=lambda c: c.run.swaps_made,
    ),
    Charm(
        "handcuffs",
        "sleeve",
        UNCOMMON,
        amount=2,
        scores=ScoreContext.multiply,
        terms=Terms(swaps=-1),
    ),
    Charm("wand", "sleeve", RARE, amount=2.5, scores=lambda c: c.multiply(c.run.swaps_made)),
    # These look at suits.
    Charm("locket", "suits", COMMON, amount=200, scores=lambda c: c.add_points(_suit(c, "h"))),
    Charm("shovel", "suits", COMMON, amount=3, scores=lambda c: c.add_heat(_suit(c, "s"))),
    Charm(
        "ring",
        "suits",
        COMMON,
        amount=1,
        scores=lambda c: c.add_coins(_suit(c, "d")),
        is_useful=has_shops_ahead,
    ),
    Charm(
        "oak",
        "suits",
        UNCOMMON,
        amount=40,
        starting_count=5,
        scores=_grown_points,
        grows=lambda c: c.hand.is_won * len(_suit(c, "c")),
    ),
    Charm(
        "stethoscope",
        "suits",
        UNCOMMON,
        amount=1,
        starting_count=3,
        scores=_grown_heat,
        grows=lambda c: c.hand.is_won and len(_suit(c, "h")) >= 2,
    ),
    Charm(
        "socks",
        "suits",
        UNCOMMON,
        amount=3,
        scores=lambda c: c.multiply(_suits_in(c.hand.cards) == 1),
    ),
    Charm(
        "rainbow",
        "suits",
        UNCOMMON,
        amount=3,
        scores=lambda c: c.multiply(_suits_in(c.hand.five) == 4),
    ),
    Charm("rose", "suits", RARE, amount=1.5, scores=lambda c: c.multiply(_suit(c, "h"))),
    # These look at ranks, marks and kinds of hand.
    Charm(
        "acorn",
        "ranks",
        COMMON,
        amount=700,
        scores=lambda c: c.add_points(c.hand.kind is Category.PAIR),
    ),
    Charm(
        "cherries",
        "ranks",
        COMMON,
        amount=7,
        scores=lambda c: c.add_heat(c.hand.kind > Category.PAIR),
    ),
    Charm(
        "crown",
        "ranks",
        COMMON,
        amount=180,
        scores=lambda c: c.add_points(_ranks(c.hand.five, JACK, ACE - 1)),
    ),
    Charm(
        "mouse",
        "ranks",
        COMMON,
        amount=3,
        scores=lambda c: c.add_heat(_ranks(c.hand.cards, 2, TEN - 1)),
    ),
    Charm(
        "horseshoe",
        "ranks",
        COMMON,
        amount=3,
        starting_count=1,
        scores=_grown_heat,
        grows=lambda c: c.hand.is_won * len(_ranks(c.hand.five, 7, 7)),
    ),
    Charm(
        "rocket",
        "ranks",
        UNCOMMON,
        amount=2,
        scores=lambda c: c.multiply(_ranks(c.hand.five, ACE, ACE)),
    ),
    Charm(
        "trident",
        "ranks",
        UNCOMMON,
        amount=3,
        scores=lambda c: c.multiply(c.hand.kind >= Category.TRIPS),
    ),
    Charm(
        "chameleon",
        "ranks",
        UNCOMMON,
        amount=2,
        starting_count=2,
        scores=_grown_heat,
        grows=lambda c: c.hand.is_won and c.hand.kind not in c.run.wins,
    ),
    Charm(
        "abacus",
        "ranks",
        UNCOMMON,
        amount=2,
        scores=lambda c: c.add_heat(len(c.run.levels)),
        is_useful=lambda run: bool(run.levels),
    ),
    Charm("prism", "ranks", UNCOMMON, scores=_marks_again, is_useful=lambda run: bool(run.marks)),
    Charm(
        "quill",
        "ranks",
        UNCOMMON,
        amount=1,
        starting_count=3,
        scores=_grown_heat,
        grows=lambda c: c.hand.is_won * len(_marked(c)),
        is_useful=lambda run: bool(run.marks),
    ),
    Charm("book", "ranks", RARE, after_hand=_level_up),
    # These feed the heat, or guard it.
    Charm("match", "heat", COMMON, amount=4, scores=ScoreContext.add_heat),
    Charm(
        "ladder",
        "heat",
        COMMON,
        amount=30,
        starting_count=3,
        scores=_grown_points,
        grows=lambda c: c.hand.is_won,
    ),
    Charm("kettle", "heat", COMMON, amount=45, scores=lambda c: c.add_points(c.run.heat)),
    Charm(
        "candle",
        "heat",
        COMMON,
        amount=1,
        starting_count=8,
        scores=_grown_heat,
        grows=lambda c: -c.hand.is_won,
    ),
    Charm(
        "anchor",
        "heat",
        COMMON,
        amount=6,
        after_hand=lambda a: a.with_heat(max(a.run.heat, a.amount)),
    ),
    Charm(
        "bellows",
        "heat",
        UNCOMMON,
        amount=1,
        after_hand=lambda a: a.with_heat(a.run.heat + a.amount, a.hand.is_won),
    ),
    Charm(
        "ember",
        "heat",
        UNCOMMON,
        after_hand=lambda a: a.with_heat(a.before.heat, a.hand.outcome == "lost"),
    ),
    Charm(
        "snowball",
        "heat",
        UNCOMMON,
        amount=100,
        starting_count=2,
        scores=_grown_points,
        grows=lambda c: -(c.held.count // 2) if c.hand.outcome == "lost" else c.hand.is_won,
    ),
    Charm("bell", "heat", UNCOMMON, amount=2, scores=lambda c: c.multiply(c.run.hands_left <= 4)),
    Charm("hourglass", "heat", UNCOMMON, amount=3, terms=Terms(hands=3)),
    Charm("cannon", "heat", RARE, amount=3, scores=ScoreContext.multiply, terms=Terms(hands=-3)),
    Charm(
        "dragon",
        "heat",
        RARE,
        amount=2.5,
        scores=ScoreContext.multiply,
        after_hand=lambda a: a.with_heat(1, a.hand.outcome == "lost"),
    ),
    # These make coins, or make something of them.
    Charm(
        "goose", "money", COMMON, amount=2, scores=ScoreContext.add_coins, is_useful=has_shops_ahead
    ),
    Charm("piggy", "money", COMMON, amount=35, scores=lambda c: c.add_points(c.run.coins)),
    Charm("receipt", "money", COMMON, amount=10, scores=lambda c: c.add_points(c.run.spent)),
    Charm("vault", "money", UNCOMMON, amount=1, scores=lambda c: c.add_heat(c.run.coins)),
    Charm(
        "bat",
        "money",
        RARE,
        amount=2,
        scores=lambda c: c.multiply(c.run.coins > 0),
        after_hand=lambda a: replace(a.run, coins=max(0, a.run.coins - a.hand.is_won)),
    ),
    # The player uses each of these once a table, and it multiplies that hand's score.
    Charm("mirror", "magic", UNCOMMON, amount=3, scores=_if_used, power=powers.SEE_A_HAND),
    Charm("compass", "magic", COMMON, amount=3, scores=_if_used, power=powers.ASK_WHO_LEADS),
    Charm("telescope", "magic", COMMON, amount=3, scores=_if_used, power=powers.FORESEE),
    Charm("top-hat", "magic", COMMON, amount=2, scores=_if_used, power=powers.MAKE_AN_ACE),
    Charm("clover", "magic", COMMON, amount=2, scores=_if_used, power=powers.PAIR_UP),
    Charm("broom", "magic", COMMON, amount=3, scores=_if_used, power=powers.DRAW_TWO),
    Charm("boomerang", "magic", COMMON, amount=2, scores=_if_used, power=powers.DEAL_AGAIN),
    Charm("magnet", "magic", UNCOMMON, amount=2, scores=_if_used, power=powers.ATTRACT),
    Charm(
        "key",
        "teamwork",
        UNCOMMON,
        after_hand=_wind_up,
        is_useful=_holds(lambda charm: charm.power),
    ),
    # These act on the other charms.
    Charm("owl", "teamwork", COMMON, amount=2, scores=lambda c: c.add_heat(_charms_fired(c))),
    Charm(
        "nightcap",
        "teamwork",
        COMMON,
        amount=250,
        scores=lambda c: c.add_points(c.place - _charms_fired(c)),
    ),
    Charm(
        "flag", "teamwork", UNCOMMON, amount=1.3, scores=lambda c: c.multiply(_largest_family(c))
    ),
    Charm(
        "magnifier",
        "teamwork",
        UNCOMMON,
        amount=2,
        scores=_points_again,
        is_useful=_adds_points,
    ),
    Charm(
        "watering-can",
        "teamwork",
        COMMON,
        after_hand=_grow_again,
        is_useful=_holds(lambda charm: charm.grows),
    ),
    Charm(
        "parrot",
        "teamwork",
        UNCOMMON,
        scores=_repeat_left,
        is_useful=_holds(lambda charm: charm.scores),
    ),
)
CHARMS = {charm.name: charm for charm in _ALL}


def is_usable(held: HeldCharm, cards: Cards, board: Cards) -> bool:
    """Return whether the charm's power could be used with these cards, on the player's turn."""
    power = CHARMS[held.name].power
    if power is None or held.is_spent or held.is_asleep:
        return False
    return len(board) in powers.WHEN[power.when] and not power.is_pointless(cards)


def context_for(run: Run, place: int, hand: HandFacts) -> ScoreContext:
    """Return an empty score for the charm in this place, to ask what it does by itself."""
    name = run.charms[place].name
    return ScoreContext(Tally(), run, hand, "charm", name, CHARMS[name].amount, place)


def present_worth(run: Run, place: int) -> ScoreStep | None:
    """Return what a charm adds to any win as things stand, if that does not depend on the hand."""
    charm = CHARMS[run.charms[place].name]
    if charm.scores is None or charm.family == "teamwork":
        return None
    steps = charm.scores(context_for(run, place, HandFacts())).steps
    return steps[-1] if steps else None


def grown_amount(held: HeldCharm) -> float:
    """Return the number that a growing charm now adds or multiplies by."""
    step = present_worth(Run(charms=(held,)), 0)
    return step.amount if step else 0


class _AsIfOnce(ScoreContext):
    """A score in which every rule's condition holds once."""

    def _apply(self, effect: Effect, times: int | Cards) -> Tally:
        return super()._apply(effect, 1)


def usual_step(held: HeldCharm) -> ScoreStep | None:
    """Return what a charm adds each time that it applies, if that is a number of its own."""
    charm, run = CHARMS[held.name], Run(charms=(held,))
    if charm.scores is None or charm.family == "teamwork" or charm.name == "dice":
        return None
    once = _AsIfOnce(Tally(), run, HandFacts(), "charm", held.name, charm.amount)
    return present_worth(run, 0) or next(iter(charm.scores(once).steps), None)
