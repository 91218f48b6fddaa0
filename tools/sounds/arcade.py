"""The cues of an arcade run. Their notes are in C major or A minor, to match its music."""

from functools import partial

from tools.sounds import objects
from tools.sounds import synthesis as syn
from tools.sounds.instruments import brass, chime, chord, harp, marimba, melody, piano, pulse, reed
from tools.sounds.recipe import Recipe
from tools.sounds.synthesis import Rng, Wave, after, together

_COUNT_UP_NOTES = [60 + 12 * (step // 5) + (0, 2, 4, 7, 9)[step % 5] for step in range(16)]
# These are at least a third apart, so that no two are confused.
_HEAT_NOTES = (48, 52, 57, 60, 64, 69, 72, 76, 81)


def _count_up_note(note: int, rng: Rng) -> Wave:
    return together(marimba(note, 0.24), 0.4 * harp(note, 0.24), 0.2 * objects.click(rng, 5000))


def _flare(heat: int, note: int, rng: Rng) -> Wave:
    """Make a gas burner igniting, which is brighter and flickers faster at a higher heat."""
    hertz = syn.glide(0.42, note - 4, *[note] * 11)
    singing = syn.tone(hertz, (n ** (heat / 13 - 1.9) for n in range(1, 12)))
    return together(
        syn.shaped(syn.pulsing(singing, 4 + 3 * heat, 0.4), 0.01, 0.25, 0.1),
        0.6 * objects.air(rng, 0.3, note + 5, note + 32),
        0.3 * objects.crackle(rng, 2 + 2 * heat, 0.3),
    )


def _heat_lost(rng: Rng) -> Wave:
    dying = syn.tone(syn.glide(0.6, 74, 60, 48, 40), (1, 0.5, 0.3, 0.2, 0.1))
    return together(
        0.7 * syn.shaped(syn.pulsing(dying, 14, 0.5), decay=0.35, release=0.2),
        0.8 * objects.air(rng, 0.75, 116, 108, 96),
        0.5 * syn.in_turn(lambda note: objects.bubble(note, 0.05), (72, 65, 69), 0.04),
    )


def _total_small(rng: Rng) -> Wave:
    return together(
        chord(harp, (60, 67, 72, 76), 0.45), 0.4 * chime(84, 0.3), 0.6 * objects.coins(rng, 4, 0.2)
    )


def _total_big(rng: Rng) -> Wave:
    """Play one stab of brass, over a handful of coins."""
    return together(
        0.7 * objects.thump(rng, 36, 0.08),
        0.8 * chord(brass, (55, 60, 64, 67), 0.3),
        0.35 * melody(chime, (79, 84, 88), 0.06, 0.5),
        0.7 * objects.coins(rng, 12, 0.55),
    )


def _total_huge(rng: Rng) -> Wave:
    """Play three quick calls that leap to a high chord, with a cymbal and a shower of coins."""
    return together(
        0.8 * objects.thump(rng, 43, 0.04),
        0.7 * syn.in_turn(lambda note: chord(brass, (note, note + 5), 0.04), (67, 67, 67), 0.11),
        after(0.36, together(chord(brass, (60, 72, 76, 79), 0.6), 0.5 * objects.cymbal(rng, 0.25))),
        after(0.36, 0.8 * objects.thump(rng, 36, 0.13)),
        after(0.4, 0.25 * melody(chime, (84, 88, 91, 93, 96), 0.07, 0.4)),
        after(0.4, 0.6 * objects.coins(rng, 22, 0.7)),
    )


def _total_vast(rng: Rng) -> Wave:
    """Make a blast and a rising rocket, three climbing chords, and a jackpot pouring out."""
    climb = ((0.5, (56, 63, 68, 72), 0.13), (0.72, (58, 65, 70, 74), 0.13))
    finish = together(
        1.2 * chord(brass, (36, 48, 60, 67, 72, 76, 79, 84), 1.1),
        0.7 * objects.thump(rng, 31, 0.22),
        0.5 * objects.cymbal(rng, 0.4),
        0.25 * melody(chime, (84, 88, 91, 96, 100, 103) * 3, 0.055, 0.25),
        0.5 * objects.coins(rng, 55, 1.2),
    )
    return together(
        0.7 * together(objects.thump(rng, 26, 0.14), objects.hiss(rng, 0.5, 50, 900, 0.15)),
        0.25 * objects.whistle(rng, 0.52, 72, 86, 96, 103),
        0.3 * syn.in_turn(lambda hit: hit / 12 * objects.snare(rng), range(3, 13), 0.047),
        syn.mix((at, chord(brass, notes, held)) for at, notes, held in climb),
        after(0.5, syn.in_turn(lambda note: 0.5 * objects.thump(rng, note, 0.06), (44, 46), 0.22)),
        after(0.96, finish),
    )


def _swap(rng: Rng) -> Wave:
    """Make one card sliding into a cuff, and another sliding out with a flick."""
    note = rng.uniform(102, 107)
    return together(
        0.7 * objects.air(rng, 0.09, note, note - 16),
        after(0.1, objects.air(rng, 0.11, note - 14, note + 8)),
        after(
            rng.uniform(0.2, 0.22), together(objects.click(rng, 3000, 0.006), chime(93, 0.1) / 5)
        ),
    )


def _charm_sleeps(_: Rng) -> Wave:
    """Make a music box running down, and a yawn."""
    notes = ((0, 88), (0.1, 84), (0.24, 80.6), (0.44, 75))
    box = syn.mix((at, (1 - at) * chime(note, 0.3)) for at, note in notes)
    return together(box, after(0.2, 0.3 * objects.cry(0.55, (60, 62, 57, 50), (420, 800))))


def _charm_wakes(rng: Rng) -> Wave:
    """Make an alarm clock's short trill, and a hop upwards."""
    trill = syn.in_turn(lambda note: objects.desk_bell(rng, note, 0.025), (93, 96) * 3, 0.032)
    return together(0.6 * trill, after(0.22, melody(marimba, (76, 81, 88), 0.06, 0.2)))


def _boss_beaten(rng: Rng) -> Wave:
    """Make a gong and a toppling stack, and then a march that turns from minor to major."""
    march = ((0.55, (45, 57, 60, 64), 0.2), (0.85, (53, 60, 65, 69), 0.1))
    march_on = ((1.03, (55, 62, 67, 71), 0.1), (1.22, (45, 57, 64, 69, 73, 76), 0.85))
    return together(
        0.7 * together(objects.metal(rng, 110, 0.5), objects.thump(rng, 33, 0.1)),
        after(0.1, 0.5 * syn.at_peak(syn.chips(rng, 18, 0.4))),
        syn.mix((at, chord(brass, notes, held)) for at, notes, held in (*march, *march_on)),
        after(1.22, together(0.6 * objects.thump(rng, 33, 0.15), 0.3 * objects.cymbal(rng, 0.3))),
        after(1.3, 0.25 * melody(chime, (81, 85, 88, 93), 0.1, 0.5)),
    )


def _run_start(rng: Rng) -> Wave:
    """Make a coin falling through the slot and chute into the box, and the machine starting."""
    chute = syn.in_turn(lambda hertz: objects.metal(rng, hertz, 0.012), (2300, 1900, 1500), 0.06)
    return together(
        0.7 * objects.coin(rng),
        after(0.11, 0.5 * chute),
        after(0.34, together(objects.knock(rng, 130, 0.04), 0.6 * objects.coins(rng, 3, 0.08))),
        after(0.56, 0.45 * melody(pulse, (57, 64, 69, 72, 76), 0.06, 0.09)),
        after(0.86, together(0.5 * chord(pulse, (69, 76, 81), 0.4), 0.4 * chime(93, 0.5))),
    )


def _table_cleared(rng: Rng) -> Wave:
    return together(
        0.7 * melody(brass, (67, 72, 76, 79), 0.1, 0.07),
        after(0.5, 0.7 * brass(76, 0.07)),
        after(0.6, 1.2 * chord(brass, (48, 64, 72, 79), 0.55)),
        after(0.6, together(0.6 * objects.thump(rng, 36, 0.12), 0.3 * objects.cymbal(rng, 0.2))),
    )


def _life_lost(rng: Rng) -> Wave:
    shards = syn.scattered(rng, lambda r: objects.glass(r, r.uniform(2200, 5200), 0.03), 7, 0.16)
    return together(
        objects.thump(rng, 33, 0.12),
        0.4 * shards,
        after(0.14, 0.5 * melody(reed, (64, 63), 0.17, 0.13)),
        after(0.48, 0.7 * objects.cry(0.45, (62, 62, 61, 57), (450, 900))),
    )


def _run_over(rng: Rng) -> Wave:
    winding_down = syn.tone(syn.glide(0.8, 57, 52, 43, 28), (1, 0.5, 0.3, 0.2))
    return together(
        0.7 * melody(piano, (76, 72, 71), 0.22, 0.22),
        after(
            0.7, together(chord(piano, (45, 52, 60, 69), 0.8), 0.5 * objects.thump(rng, 33, 0.1))
        ),
        after(0.7, 0.2 * syn.shaped(winding_down, 0.05, release=0.3)),
    )


def _last_hand(rng: Rng) -> Wave:
    return syn.in_turn(lambda note: objects.heartbeat(rng, note, 0.19), (36, 37), 0.66)


def _door(rng: Rng) -> Wave:
    return together(
        0.7 * objects.metal(rng, 900, 0.012),
        after(0.08, together(objects.knock(rng, 170, 0.03), 0.6 * objects.metal(rng, 1300, 0.015))),
        after(0.18, 0.5 * objects.creak(rng, syn.contour(0.6, 35, 90, 210, 170, 300), 620)),
        after(0.3, 0.12 * syn.slide(rng, 0.65, 150, 900, 0.6)),
    )


def _charm_taken(rng: Rng) -> Wave:
    return together(
        0.6 * objects.metal(rng, 2600, 0.015),
        0.5 * melody(harp, (69, 76, 81), 0.05, 0.3),
        after(0.17, together(0.6 * chime(88, 0.5), 0.5 * objects.knock(rng, 420))),
    )


def _award(_: Rng) -> Wave:
    return together(
        0.6 * melody(chime, (79, 84, 86), 0.14, 0.5),
        after(0.42, together(chord(chime, (84, 88, 91), 1.0), 0.6 * chord(harp, (48, 55, 64), 1))),
    )


def _high_score(rng: Rng) -> Wave:
    climb = (60, 64, 67, 72, 65, 69, 72, 77, 67, 71, 74, 79)
    return together(
        0.5 * melody(pulse, climb, 0.055, 0.07),
        after(0.68, together(chord(brass, (48, 60, 67, 76), 0.6), 0.3 * objects.cymbal(rng, 0.25))),
        after(0.68, 0.3 * melody(pulse, (84, 88, 91, 96) * 3, 0.05, 0.06)),
        after(0.7, 0.4 * objects.coins(rng, 14, 0.65)),
    )


RECIPES = {
    **{
        f"count/{step}": Recipe(partial(_count_up_note, note), level=0.9, longest=0.27)
        for step, note in enumerate(_COUNT_UP_NOTES)
    },
    **{
        f"heat/{heat}": Recipe(partial(_flare, heat, note), longest=0.45)
        for heat, note in enumerate(_HEAT_NOTES, 1)
    },
    "heat-lost": Recipe(_heat_lost, longest=0.8),
    "total-small": Recipe(_total_small, longest=0.5),
    "total-big": Recipe(_total_big, level=1.15, longest=0.8),
    "total-huge": Recipe(_total_huge, level=1.3, longest=1.25),
    "total-vast": Recipe(_total_vast, level=1.45, longest=2.4),
    "swap": Recipe(_swap, takes=3, level=0.7, longest=0.4),
    "charm-sleeps": Recipe(_charm_sleeps, level=0.9, longest=0.85),
    "charm-wakes": Recipe(_charm_wakes, level=0.9, longest=0.6),
    "boss-beaten": Recipe(_boss_beaten, level=1.3, longest=2.3),
    "run-start": Recipe(_run_start, longest=1.4),
    "table-cleared": Recipe(_table_cleared, level=1.2, longest=1.4),
    "life-lost": Recipe(_life_lost, level=1.2, longest=1.1),
    "run-over": Recipe(_run_over, level=1.1, longest=1.6),
    "last-hand": Recipe(_last_hand, level=1.4, longest=1.3),
    "door": Recipe(_door, longest=1.0),
    "charm-taken": Recipe(_charm_taken, longest=0.7),
    "award": Recipe(_award, level=1.1, longest=1.4),
    "high-score": Recipe(_high_score, level=1.2, longest=1.6),
}
