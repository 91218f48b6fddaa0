"""The sounds of the charms that are objects. They differ in rhythm as well as in timbre."""

from tools.sounds import synthesis as syn
from tools.sounds.instruments import brass, chime, chord, harp, marimba, melody, reed
from tools.sounds.objects import (
    air,
    bubble,
    click,
    crackle,
    creak,
    cry,
    desk_bell,
    glass,
    heartbeat,
    hiss,
    knock,
    metal,
    snare,
    thump,
    whistle,
)
from tools.sounds.recipe import Make, family
from tools.sounds.synthesis import (
    Rng,
    Wave,
    after,
    bouncing,
    contour,
    glide,
    in_turn,
    pulsing,
    scattered,
    shaped,
    together,
    tone,
)


def _compass(rng: Rng) -> Wave:
    """Make a needle that swings past north, less each time."""
    needle = tone(glide(0.46, 86, 93, 87, 92, 89, 91.5, 90.5, 91, 91), (1, 0.15, 0.25))
    return together(click(rng, 4000), 0.6 * shaped(needle, decay=0.3))


def _telescope(rng: Rng) -> Wave:
    """Make three tubes sliding out to their stops."""

    def tube(note: float) -> Wave:
        stop = metal(rng, syn.pitch(note), 0.014)
        return together(0.8 * air(rng, 0.1, note, note + 7), after(0.09, stop))

    return in_turn(tube, (76, 83, 90), 0.135)


def _mirror(_: Rng) -> Wave:
    """Make a short chime, followed by the same chime backwards."""
    glint = shaped(chord(chime, (95, 100, 102), 0.25)[: round(0.21 * syn.RATE)], 0.001)
    return together(glint, after(0.2, 1.4 * glint[::-1]))


def _magnet(rng: Rng) -> Wave:
    hum = tone(glide(0.3, 43, 44, 48, 57), (1 / n**0.7 for n in range(1, 16)))
    return together(0.5 * shaped(pulsing(hum, 30, 0.5)), after(0.29, 1.3 * metal(rng, 1500, 0.02)))


def _kettle(rng: Rng) -> Wave:
    """Make steam whistling through a spout, on two rising notes at once."""
    return together(whistle(rng, 0.42, 92, 96, 97, 97.5), 0.5 * whistle(rng, 0.42, 93, 97, 98.4))


def _trident(rng: Rng) -> Wave:
    """Make three prongs ringing in turn as they are drawn from the water."""
    prongs = in_turn(lambda hertz: metal(rng, hertz, 0.07), (440, 587, 880), 0.09)
    return together(prongs, 0.25 * air(rng, 0.12, 84, 96))


def _receipt(rng: Rng) -> Wave:
    """Make a till printing two lines, and the paper being torn off."""
    line = shaped(tone(glide(0.07, 64), (0.2, 0.3, 0.5, 0.8, 1, 0.8, 0.5, 0.4)))
    tear = pulsing(air(rng, 0.11, 98, 112), 160, 0.8)
    return together(0.6 * line, after(0.11, 0.6 * line), after(0.25, tear))


def _nightcap(rng: Rng) -> Wave:
    """Make a snore, and the whistle of the breath going out."""
    snore = pulsing(cry(0.22, (38, 41, 43), (320, 750)), 27, 0.9)
    return together(snore, after(0.25, 0.3 * whistle(rng, 0.2, 91, 88, 83)))


def _magnifier(rng: Rng) -> Wave:
    """Make a tap on the lens, and a note that swells as if it were coming closer."""
    swell = tone(glide(0.3, 57, 59, 64, 76), (1, 0.4, 0.15)) * contour(0.3, 0.3, 0.5, 1)
    return together(0.6 * glass(rng, 2800, 0.012), shaped(swell))


_CHARMS: dict[str, Make] = {
    # A low laugh comes from behind the mask.
    "mask": lambda _: in_turn(lambda n: cry(0.1, (n + 2, n), (700, 1100)), (57, 54, 50), 0.135),
    "locket": lambda r: together(click(r, 5000), after(0.04, melody(chime, (100, 96), 0.15, 0.3))),
    "acorn": lambda r: bouncing(lambda: knock(r, 760, 0.012), 7, 0.14),
    "ember": lambda r: together(crackle(r, 13, 0.42), 0.3 * hiss(r, 0.48, 90, 380)),
    "anchor": lambda r: together(
        0.9 * scattered(r, lambda _: metal(r, r.uniform(900, 1500), 0.012), 6, 0.14),
        after(0.17, together(metal(r, 147, 0.2), 0.6 * thump(r, 33, 0.07))),
    ),
    "net": lambda r: together(
        pulsing(air(r, 0.24, 104, 92, 80), 45, 0.7), after(0.22, 0.4 * harp(45, 0.12))
    ),
    "honey": lambda _: in_turn(lambda note: bubble(note, 0.18), (55, 51, 58), 0.14),
    "glove": lambda r: in_turn(
        lambda hertz: together(click(r, hertz, 0.016), 0.4 * thump(r, 50, 0.015)),
        (1100, 1500),
        0.17,
    ),
    "crown": lambda _: together(
        0.7 * melody(brass, (67, 67), 0.075, 0.025), after(0.15, chord(brass, (72, 76, 79), 0.28))
    ),
    "bellows": lambda r: together(
        0.5 * knock(r, 220),
        air(r, 0.16, 66, 76),
        after(0.2, air(r, 0.28, 78, 70, 60)),
        after(0.2, reed(55, 0.15) / 9),
    ),
    "match": lambda r: together(
        pulsing(hiss(r, 0.09, 2500, 9000), 110, 0.8), after(0.11, 0.6 * air(r, 0.36, 78, 98, 94))
    ),
    "ladder": lambda r: in_turn(lambda hertz: knock(r, hertz, 0.022), (262, 330, 392, 523), 0.105),
    "bell": lambda r: desk_bell(r, 88, 0.25),
    "dice": lambda r: together(
        scattered(r, lambda _: knock(r, r.uniform(1500, 2200), 0.005), 7, 0.13),
        after(0.22, bouncing(lambda: knock(r, r.uniform(950, 1300), 0.007), 5, 0.07, 0.8)),
    ),
    "feather": lambda r: pulsing(air(r, 0.42, 118, 113, 116, 108), 17),
    # The glass clinks, and the handle squeaks as it swings.
    "lantern": lambda r: together(
        glass(r, 1175, 0.05), after(0.13, 0.5 * creak(r, contour(0.3, 500, 820, 600), 2100))
    ),
    "cherries": lambda _: together(
        in_turn(lambda note: bubble(note, 0.05), (74, 79), 0.09),
        after(0.2, 0.4 * melody(chime, (84, 91, 84, 91), 0.045, 0.12)),
    ),
    "compass": _compass,
    "telescope": _telescope,
    "abacus": lambda r: in_turn(
        lambda gain: gain * knock(r, r.uniform(1750, 1850), 0.008),
        (1, 0.8, 0.9, 0, 0, 1, 0.9),
        0.05,
    ),
    "stethoscope": lambda r: together(0.3 * metal(r, 3000, 0.01), heartbeat(r, 41, 0.17)),
    "mirror": _mirror,
    "broom": lambda r: in_turn(
        lambda low: pulsing(hiss(r, 0.2, low, 3.5 * low), 140, 0.4), (1900, 1200), 0.24
    ),
    "boomerang": lambda r: pulsing(
        air(r, 0.48, 72, 86, 88, 70) + 0.3 * whistle(r, 0.48, 69, 81, 83, 67), 14
    ),
    # The catch clicks, the cloth opens, and rain falls on it.
    "umbrella": lambda r: together(
        1.4 * click(r, 3000, 0.005),
        after(0.04, together(air(r, 0.1, 55, 68), after(0.05, thump(r, 47, 0.025)))),
        after(0.2, 0.3 * scattered(r, lambda _: bubble(r.uniform(88, 98), 0.025), 6, 0.22)),
    ),
    "top-hat": lambda r: together(
        bubble(60, 0.06),
        after(0.06, 0.4 * whistle(r, 0.2, 72, 93)),
        after(0.27, chime(96, 0.25) / 2),
    ),
    "magnet": _magnet,
    "hourglass": lambda r: together(
        glass(r, 1760, 0.03), 0.3 * hiss(r, 0.48, 5000, 10_000), 0.15 * crackle(r, 40, 0.44)
    ),
    # A tin whistle plays a short flourish.
    "clover": lambda r: together(
        in_turn(lambda note: whistle(r, 0.065, note), (79, 81, 84, 81), 0.055),
        after(0.22, whistle(r, 0.22, 86, vibrato=0.3)),
    ),
    "drum": lambda r: in_turn(lambda gain: gain * snare(r), (0.8, 0.5, 0.6, 0.7, 0, 1), 0.04),
    # A weight lands in each pan, and the beam tips between them.
    "scales": lambda r: together(glass(r, 1480, 0.05), after(0.2, glass(r, 740, 0.08))),
    "thimble": lambda r: in_turn(lambda gain: gain * glass(r, 3900, 0.014), (1, 0.7, 1), 0.085),
    "cufflink": lambda r: together(knock(r, 1250, 0.006), after(0.055, glass(r, 3500, 0.035))),
    # The ratchet runs, and the lock catches.
    "handcuffs": lambda r: together(
        0.7 * in_turn(lambda tooth: metal(r, 2400 + 90 * tooth, 0.004), range(8), 0.02),
        after(0.22, metal(r, 640, 0.02)),
    ),
    "wand": lambda r: in_turn(
        lambda note: glass(r, syn.pitch(note), 0.04), (108, 105, 103, 100, 96, 93, 91, 88), 0.035
    ),
    # The blade bites into gravel, and the load lands.
    "shovel": lambda r: together(
        0.5 * metal(r, 820, 0.02),
        pulsing(hiss(r, 0.14, 700, 3200), 70, 0.7),
        after(0.27, 0.8 * hiss(r, 0.13, 90, 500, 0.05)),
    ),
    # A dropped ring spins faster and faster as it settles.
    "ring": lambda r: bouncing(lambda: glass(r, 2850, 0.018), 18, 0.055, 0.88),
    "oak": lambda r: together(0.8 * knock(r, 290), creak(r, contour(0.36, 28, 60, 110, 40), 430)),
    # Feet pad across a carpet.
    "socks": lambda r: in_turn(lambda hertz: click(r, hertz, 0.018), (210, 300, 210), 0.11),
    "rainbow": lambda _: melody(harp, (72, 74, 76, 79, 81, 84, 88), 0.04, 0.16),
    # A violin sighs.
    "rose": lambda _: shaped(
        tone(glide(0.42, 76, 81, 81, 81, 81, vibrato=0.4, rate=8), (1, 0.6, 0.4, 0.3, 0.2, 0.1)),
        release=0.2,
    ),
    # A hoof gallops on cobbles.
    "horseshoe": lambda r: in_turn(
        lambda gain: gain * knock(r, 400 + 200 * gain, 0.014), (1, 0.5, 0, 0, 1, 0.5), 0.06
    ),
    "rocket": lambda r: together(
        hiss(r, 0.1, 200, 900, 0.05), 0.7 * whistle(r, 0.4, 74, 88, 98, 106, 112)
    ),
    "trident": _trident,
    "prism": lambda r: together(*(glass(r, syn.pitch(note), 0.12) for note in (79, 86, 93))),
    # The nib scratches a flourish, and dots it.
    "quill": lambda r: together(
        in_turn(lambda n: pulsing(air(r, 0.055, n, n + 4), 190, 0.6), (107, 102, 108, 103), 0.065),
        after(0.36, knock(r, 1000, 0.005)),
    ),
    # The pages riffle, and the cover shuts.
    "book": lambda r: together(
        in_turn(lambda page: click(r, 2400 - 150 * page, 0.008), range(6), 0.024),
        after(0.17, 0.6 * together(thump(r, 45, 0.025), click(r, 400, 0.015))),
    ),
    "kettle": _kettle,
    # A puff of breath makes the flame gutter.
    "candle": lambda r: together(
        hiss(r, 0.1, 500, 1200, 0.05), after(0.06, 0.5 * pulsing(air(r, 0.24, 62, 54), 24))
    ),
    # Snow crunches as it is packed, over sleigh bells.
    "snowball": lambda r: together(
        0.7 * creak(r, contour(0.09, 260, 120), 1100),
        after(0.14, 0.5 * scattered(r, lambda _: glass(r, r.uniform(5200, 6200), 0.025), 12, 0.2)),
    ),
    "cannon": lambda r: together(thump(r, 28, 0.11), 1.6 * hiss(r, 0.48, 50, 700, 0.13)),
    "receipt": _receipt,
    # The dial ticks round, and the bolt is thrown.
    "vault": lambda r: together(
        1.5 * in_turn(lambda _: knock(r, 2700, 0.005), range(4), 0.065),
        after(0.3, together(metal(r, 220, 0.06), 0.6 * knock(r, 110, 0.03))),
    ),
    # Two turns wind the spring.
    "key": lambda r: in_turn(
        lambda hertz: creak(r, contour(0.14, 45, 65), hertz), (1350, 1650), 0.22
    ),
    "nightcap": _nightcap,
    # Cloth snaps in the wind under a bugle's call.
    "flag": lambda r: together(
        0.6 * pulsing(hiss(r, 0.16, 300, 1600), 22), 0.6 * melody(brass, (72, 79), 0.1, 0.07)
    ),
    "magnifier": _magnifier,
    "watering-can": lambda r: together(
        0.5 * marimba(62, 0.08), scattered(r, lambda _: bubble(r.uniform(80, 94), 0.03), 18, 0.38)
    ),
}
_SHRILL = (
    "locket",
    "feather",
    "mirror",
    "broom",
    "hourglass",
    "thimble",
    "cufflink",
    "wand",
    "ring",
    "quill",
    "kettle",
    "rocket",
    "snowball",
)
RECIPES = family("charms", 0.5, _CHARMS, _SHRILL)
