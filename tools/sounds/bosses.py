"""Each boss's entrance, which is the scene that the message ``boss-NAME-enters`` describes."""

from tools.sounds import synthesis as syn
from tools.sounds.instruments import chime, chord, pad
from tools.sounds.objects import air, click, creak, glass, hiss, knock, metal, thump, whistle
from tools.sounds.recipe import Recipe
from tools.sounds.synthesis import Rng, Wave, after, bouncing, in_turn, pulsing, shaped, together


def _rocco(rng: Rng) -> Wave:
    """Make a swing door banging, pans clattering, a lid settling and a chair being pulled up."""
    door = bouncing(lambda: together(knock(rng, 105, 0.05), thump(rng, 33, 0.05)), 3, 0.3, 0.45)
    pans = syn.scattered(rng, lambda r: metal(r, r.uniform(330, 950), 0.11), 7, 0.55)
    return together(
        0.8 * door,
        after(0.15, 0.7 * pans),
        after(0.1, 0.07 * hiss(rng, 1.4, 4500, 11_000)),
        after(0.8, 0.45 * bouncing(lambda: metal(rng, 690, 0.035), 14, 0.11, 0.85)),
        after(1.5, 0.55 * creak(rng, syn.contour(0.32, 90, 150, 120), 260)),
        after(1.85, knock(rng, 135, 0.035)),
    )


def _olga(rng: Rng) -> Wave:
    """Make a two-tone foghorn across water, and knitting needles being put down."""

    def horn(seconds: float, *notes: float) -> Wave:
        return shaped(syn.throat(syn.glide(seconds, *notes), (220, 480)), 0.06, release=0.15)

    blast = together(horn(0.95, 44, *[45] * 8), after(0.9, horn(0.55, 41, 40, 40, 40, 35)))
    return together(
        syn.in_room(rng, blast, 0.5, 1.0),
        0.04 * syn.slide(rng, 2.1, 300, 3000, 0.7),
        after(1.8, 0.5 * in_turn(lambda hertz: metal(rng, hertz, 0.01), (3100, 3500, 2700), 0.11)),
    )


def _ivo(rng: Rng) -> Wave:
    """Make a steam whistle, a door rolling to its stop, and a pocket watch."""

    def blast(seconds: float) -> Wave:
        pipes = (whistle(rng, seconds, note - 1, note, note, note) for note in (69, 72, 76, 78))
        return together(syn.at_peak(together(*pipes)), 0.15 * hiss(rng, seconds, 3000, 9000))

    return together(
        blast(0.2),
        after(0.26, blast(0.65)),
        after(0.95, 0.14 * pulsing(syn.slide(rng, 0.5, 130, 1400, 0.8), 26, 0.6)),
        after(1.42, together(0.8 * knock(rng, 160, 0.03), 0.4 * metal(rng, 1100, 0.015))),
        after(1.7, 0.35 * in_turn(lambda hertz: knock(rng, hertz, 0.004), (3000, 2400) * 2, 0.14)),
    )


def _teo(rng: Rng) -> Wave:
    """Make a lift's chime and doors, a lighter opened, struck and shut, and a key."""
    return together(
        in_turn(lambda note: chime(note, 0.9), (81, 77), 0.32),
        after(0.55, 0.07 * syn.slide(rng, 0.55, 120, 900, 0.5)),
        after(1.15, 0.7 * glass(rng, 3300, 0.06)),
        after(1.38, 0.8 * pulsing(hiss(rng, 0.07, 2000, 8000), 130, 0.9)),
        after(1.44, 0.6 * air(rng, 0.35, 55, 68, 62)),
        after(1.85, together(metal(rng, 1250, 0.01), 0.5 * click(rng, 900, 0.006))),
        after(
            2.03, 0.3 * syn.scattered(rng, lambda r: metal(r, r.uniform(4e3, 6e3), 0.02), 4, 0.1)
        ),
    )


def _vera(rng: Rng) -> Wave:
    """Make a hush, a ring tapped twice on a glass, and the start of a lullaby."""
    lullaby = ((0, 76), (0.22, 72), (0.44, 76), (0.74, 71))
    return together(
        0.5 * shaped(hiss(rng, 0.65, 2300, 5500), 0.08),
        after(0.7, 0.6 * in_turn(lambda _: glass(rng, 2350, 0.035), range(2), 0.17)),
        after(1.2, syn.mix((at, 0.6 * chime(note + 12, 0.7)) for at, note in lullaby)),
        after(1.2, 0.3 * chord(pad, (45, 52, 60), 1.0)),
    )


RECIPES = {
    "twists/rocco": Recipe(_rocco, level=1.2, longest=2.4),
    "twists/olga": Recipe(_olga, level=1.2, longest=2.5),
    "twists/ivo": Recipe(_ivo, longest=2.5),
    "twists/teo": Recipe(_teo, longest=2.5),
    "twists/vera": Recipe(_vera, level=0.85, longest=2.5),
}
