"""The sounds of the charms that are creatures, each imitating its call or its movement."""

from tools.sounds.objects import bubble, coin, crackle, cry, hiss, knock, whistle
from tools.sounds.recipe import Make, family
from tools.sounds.synthesis import (
    Rng,
    Wave,
    after,
    glide,
    in_room,
    in_turn,
    pulsing,
    shaped,
    together,
    tone,
)


def _rooster(_: Rng) -> Wave:
    beak = (1500, 2600, 3600)
    crow = together(
        in_turn(lambda note: cry(0.06, (note, note + 2), beak), (71, 76, 74), 0.075),
        after(0.225, cry(0.25, (77, 80, 80, 79, 74), beak)),
    )
    return pulsing(crow, 85, 0.5)


def _piggy(rng: Rng) -> Wave:
    oinks = in_turn(lambda note: cry(0.12, (note, note + 7, note), (550, 1250)), (47, 50), 0.16)
    return together(pulsing(oinks, 42, 0.8), after(0.31, 0.4 * coin(rng)))


def _dove(_: Rng) -> Wave:
    """Make a rolled coo, and a plain one."""
    rolled = shaped(tone(glide(0.2, 70, 74, 75, 73), (1, 0.1)), release=0.06)
    plain = shaped(tone(glide(0.12, 73, 71), (1, 0.1)), 0.02, release=0.06)
    return together(pulsing(rolled, 32, 0.85), after(0.23, 0.6 * plain))


def _dragon(rng: Rng) -> Wave:
    """Make a roar that turns into a jet of flame."""
    roar = pulsing(cry(0.3, (40, 47, 45, 36), (330, 720)), 36, 0.7)
    flame = together(hiss(rng, 0.26, 3000, 8000), 0.4 * crackle(rng, 9, 0.22))
    return together(roar, after(0.22, 0.5 * flame))


def _parrot(_: Rng) -> Wave:
    """Make a squawk, and the same squawk again."""
    squawk = pulsing(cry(0.14, (77, 86, 84, 79), (2000, 3100)), 120, 0.8)
    return together(squawk, after(0.21, squawk))


_CREATURES: dict[str, Make] = {
    "rooster": _rooster,
    "piggy": _piggy,
    "mouse": lambda r: in_turn(lambda n: whistle(r, 0.06, n, n + 5, n + 1), (102, 104, 101), 0.1),
    "owl": lambda r: together(
        whistle(r, 0.11, 67, 69, 67), after(0.19, whistle(r, 0.28, 68, 67, 64))
    ),
    "fox": lambda _: in_turn(lambda n: cry(0.07, (n, n + 7, n - 2), (950, 1700)), (74, 77), 0.13),
    "ghost": lambda _: shaped(
        tone(glide(0.46, 70, 78, 79, 75, 71, vibrato=0.9, rate=11), (1, 0.08)), release=0.2
    ),
    # Two slow steps knock the shell.
    "turtle": lambda r: in_turn(lambda hertz: knock(r, hertz, 0.03), (233, 175), 0.26),
    "whale": lambda r: in_room(r, cry(0.42, (50, 53, 62, 65, 63), (280, 420)), 0.5),
    # A hop sounds like a spring.
    "rabbit": lambda _: shaped(
        tone(glide(0.3, 55, 66, 69, 71, vibrato=2.5, rate=24), (1, 0.5, 0.3, 0.1)), decay=0.13
    ),
    "magpie": lambda _: in_turn(
        lambda n: pulsing(cry(0.035, (n, n - 4), (2600, 3400)), 210), (84, 85, 85, 84, 82), 0.075
    ),
    "dove": _dove,
    # The tongue shoots out and back, and the fly is swallowed.
    "chameleon": lambda r: together(
        0.6 * whistle(r, 0.13, 76, 100, 80), after(0.2, bubble(57, 0.09)[::-1])
    ),
    "dragon": _dragon,
    "goose": lambda _: together(
        cry(0.1, (61, 66, 65), (1100, 2400)), after(0.15, cry(0.2, (61, 67, 66, 65), (1100, 2400)))
    ),
    # Thin squeaks sound over leathery wings.
    "bat": lambda r: together(
        in_turn(lambda note: whistle(r, 0.025, note, note - 7), (118, 119, 118), 0.045),
        after(0.14, in_turn(lambda _: hiss(r, 0.04, 200, 700), range(4), 0.065)),
    ),
    "parrot": _parrot,
}
RECIPES = family("charms", 0.5, _CREATURES, shrill=("mouse", "magpie", "bat", "parrot"))
