"""The sounds of the arcade's shop, and of the coins, levels and marked cards that it deals in."""

from tools.sounds.instruments import chime, chord, marimba, melody, pulse
from tools.sounds.objects import air, click, coin, coins, crackle, desk_bell, glass, knock, metal
from tools.sounds.recipe import Recipe
from tools.sounds.synthesis import Rng, Wave, after, bouncing, in_turn, pitch, slide, together


def _coin(rng: Rng) -> Wave:
    """Make a coin landing on others in a purse."""
    return together(coin(rng), after(rng.uniform(0.05, 0.08), 0.7 * coin(rng)))


def _door_bell(rng: Rng) -> Wave:
    """Make a latch, and a bell swinging on its spring above the door."""
    swing = bouncing(lambda: desk_bell(rng, rng.choice((91, 91.2)), 0.16), 6, 0.13, 0.8)
    return together(0.6 * knock(rng, 330), after(0.05, swing), after(0.12, chime(96, 0.4) / 3))


def _till(rng: Rng) -> Wave:
    """Make a till's lever and bell, and its drawer rolling out."""
    return together(
        in_turn(lambda hertz: metal(rng, hertz, 0.008), (700, 950, 800), 0.028),
        after(0.12, desk_bell(rng, 96, 0.18)),
        after(0.16, 0.1 * slide(rng, 0.2, 200, 1200, 0.8)),
        after(0.35, together(0.6 * knock(rng, 180, 0.025), 0.5 * coins(rng, 5, 0.14))),
    )


def _reroll(rng: Rng) -> Wave:
    """Make a wheel that ticks more and more slowly, and three goods set down on the counter."""
    return together(
        *(after(0.018 * n + 0.002 * n * n, knock(rng, 1700 - 50 * n, 0.004)) for n in range(10)),
        after(0.39, 0.6 * melody(marimba, (69, 72, 76), 0.07, 0.14)),
    )


def _level_up(_: Rng) -> Wave:
    """Play a figure, and then the same figure a step higher."""
    return together(
        0.5 * melody(pulse, (65, 69, 72), 0.05, 0.05),
        after(0.19, 0.55 * melody(pulse, (67, 71, 74), 0.05, 0.05)),
        after(0.38, together(0.6 * chord(pulse, (72, 79, 84), 0.3), 0.4 * chime(96, 0.4))),
    )


def _ruby(rng: Rng) -> Wave:
    """Make one clear note of crystal."""
    return glass(rng, pitch(100), 0.09)


def _gold(rng: Rng) -> Wave:
    """Make two warm notes that rise."""
    return together(0.2 * click(rng, 5000), melody(chime, (79, 84), 0.09, 0.2))


def _fire(rng: Rng) -> Wave:
    """Make a flame catching, under a flickering chime."""
    flicker = melody(chime, (93, 91) * 3, 0.035, 0.06)
    return together(air(rng, 0.25, 64, 88), 0.6 * crackle(rng, 7, 0.28), 0.3 * flicker)


RECIPES = {
    "coin": Recipe(_coin, takes=4, level=0.65, longest=0.3),
    "shop": Recipe(_door_bell, level=0.8, longest=1.1),
    "sold": Recipe(_till, level=0.9, longest=0.8),
    "reroll": Recipe(_reroll, level=0.9, longest=0.75),
    "level-up": Recipe(_level_up, longest=0.85),
    # These are heard during the deal, so they are quiet.
    "marks/ruby": Recipe(_ruby, level=0.5, longest=0.35),
    "marks/gold": Recipe(_gold, level=0.6, longest=0.35),
    "marks/fire": Recipe(_fire, level=0.6, longest=0.35),
}
