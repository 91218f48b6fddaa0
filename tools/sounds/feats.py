"""A sound for each way of scoring. They play in quick succession, so none has a lead-in."""

from tools.sounds import synthesis as syn
from tools.sounds.objects import click, cry, knock, metal, thump
from tools.sounds.recipe import family
from tools.sounds.synthesis import Rng, Wave, after, in_turn, together

_MUTED_TRUMPET = (900, 1700)


def _chips(rng: Rng) -> Wave:
    return together(syn.at_peak(syn.chips(rng, 9, 0.2)), 0.3 * knock(rng, 260))


def _bluff(_: Rng) -> Wave:
    wink = cry(0.22, (63, 62, 63, 69), _MUTED_TRUMPET)
    return together(cry(0.09, (64, 64), _MUTED_TRUMPET), after(0.12, wink))


def _caught_you(rng: Rng) -> Wave:
    """Make a trap snapping shut."""
    snap = together(click(rng, 2500, 0.012), knock(rng, 1150, 0.014))
    spring = syn.tone(syn.glide(0.25, 55, 57, vibrato=1.5, rate=30), (0.5, 1, 0.7, 0.6, 0.4, 0.3))
    return together(snap, after(0.015, 0.35 * syn.shaped(spring, decay=0.06)))


def _hand(rng: Rng) -> Wave:
    fan = in_turn(lambda card: click(rng, 1300 * 1.13**card, 0.004), range(11), 0.022)
    return together(fan, after(0.26, click(rng, 700, 0.01)))


def _knockout(rng: Rng) -> Wave:
    ring_bell = in_turn(lambda gain: gain * metal(rng, 1047, 0.12), (0.7, 0.8), 0.1)
    return together(thump(rng, 38, 0.045), 0.8 * click(rng, 1200, 0.015), after(0.09, ring_bell))


RECIPES = family(
    "feats",
    0.4,
    {
        "chips": _chips,
        "bluff": _bluff,
        "caught-you": _caught_you,
        "hand": _hand,
        "knockout": _knockout,
    },
)
