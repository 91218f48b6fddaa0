"""A short signature for each starting kit."""

from tools.sounds.instruments import chime, chord, guitar, harp, marimba, melody, piano
from tools.sounds.objects import air, click, coins, cymbal, knock, metal, thump, whistle
from tools.sounds.recipe import Make, family
from tools.sounds.synthesis import Rng, Wave, after, glide, in_turn, pulsing, shaped, together, tone


def _daredevil(rng: Rng) -> Wave:
    """Make a motorcycle that revs twice and jumps."""
    revs = glide(0.65, 36, 48, 39, 46, 55, 60, 62)
    engine = pulsing(tone(revs, (1 / n**0.7 for n in range(1, 20))), 31, 0.5)
    return together(shaped(engine, release=0.1), after(0.55, 0.5 * cymbal(rng, 0.12)))


_KITS: dict[str, Make] = {
    # A knock at the door is followed by a cheerful whistle.
    "newcomer": lambda r: together(
        melody(marimba, (60, 60), 0.12, 0.12),
        after(
            0.3, 0.5 * in_turn(lambda note: whistle(r, 0.13, note - 1, note), (79, 76, 84), 0.14)
        ),
    ),
    # A deck springs from hand to hand, and vanishes.
    "conjuror": lambda r: together(
        in_turn(lambda card: click(r, 1500 * 1.08**card, 0.003), range(16), 0.018),
        after(0.3, together(0.6 * air(r, 0.15, 90, 70), chord(chime, (84, 88, 92, 96), 0.5))),
    ),
    # Spurs jingle as someone tiptoes away.
    "bandit": lambda r: together(
        melody(guitar, (45, 48, 51, 52), 0.17, 0.05),
        0.3 * in_turn(lambda _: metal(r, 4800, 0.025), range(4), 0.17),
    ),
    # Coins are counted out, and the deposit is stamped.
    "banker": lambda r: together(
        0.6 * in_turn(lambda _: coins(r, 2, 0.02), range(3), 0.13),
        after(0.46, together(thump(r, 43, 0.03), knock(r, 240), 0.6 * chord(piano, (48, 55), 0.3))),
    ),
    # A kiss is blown over a harp.
    "sweetheart": lambda r: together(
        melody(harp, (65, 69, 72, 76, 81), 0.07, 0.5),
        after(0.48, together(click(r, 2800, 0.004), 0.7 * whistle(r, 0.08, 94, 104))),
    ),
    "daredevil": _daredevil,
}
RECIPES = family("kits", 0.9, _KITS)
