"""The cues of every game: cards, clay chips, chimes and the menus."""

from collections.abc import Sequence

import numpy as np

from tools.sounds import objects
from tools.sounds import synthesis as syn
from tools.sounds.recipe import Recipe
from tools.sounds.synthesis import Rng, Wave, mix


def _riffle(rng: Rng) -> Wave:
    starts = np.cumsum(np.linspace(0.018, 0.007, 34) * rng.uniform(0.7, 1.3, 34))
    cards = [(float(at), rng.uniform(0.4, 1) * syn.tap(rng, 0.002, 1200, 7000)) for at in starts]
    squared_up = [(at, 0.7 * syn.tap(rng, 0.009, 200, 1600)) for at in (0.6, 0.68)]
    return mix([*cards, (0.4, 0.35 * syn.slide(rng, 0.18, 900, 5000, 0.4)), *squared_up])


def _deal(rng: Rng) -> Wave:
    return mix(
        [(0, syn.slide(rng, 0.08, 2200, 8500, 0.25)), (0.06, 0.5 * syn.tap(rng, 0.004, 400, 2500))]
    )


def _card_turn(rng: Rng) -> Wave:
    snap = [
        (0.055, 1.6 * syn.tap(rng, 0.004, 900, 6000)),
        (0.058, 0.9 * syn.tap(rng, 0.012, 160, 600)),
    ]
    return mix([(0, 0.4 * syn.slide(rng, 0.07, 1800, 7000, 0.75)), *snap])


def _knock(rng: Rng) -> Wave:
    hertz = rng.uniform(150, 175)
    return mix(
        [
            (0, syn.wood(rng, hertz, 0.028)),
            (rng.uniform(0.11, 0.13), 0.85 * syn.wood(rng, hertz * 0.96, 0.03)),
        ]
    )


def _fold(rng: Rng) -> Wave:
    return mix(
        [
            (0, syn.slide(rng, 0.24, 600, 2800, 0.15)),
            (0.05, 0.5 * syn.slide(rng, 0.2, 400, 1600, 0.3)),
        ]
    )


def _all_in(rng: Rng) -> Wave:
    drum = syn.struck([(73, 2.0, 0.2), (110, 1.4, 0.16), (146, 0.9, 0.12), (219, 0.6, 0.08)], 0.003)
    push = 0.25 * syn.slide(rng, 0.5, 250, 1400, 0.5)
    return mix(
        [(0, drum), (0, push), (0.08, syn.chips(rng, 34, 0.75)), (0, 0.5 * syn.bell(62, 0.2))]
    )


def _sweep(rng: Rng) -> Wave:
    return mix(
        [
            (0, 0.5 * syn.slide(rng, 0.32, 250, 1200, 0.55)),
            (0.14, 0.5 * syn.band(np.pad(syn.chips(rng, 7, 0.16), 500), 300, 3500)),
        ]
    )


def _rake(rng: Rng) -> Wave:
    """Return a heap dragged over felt: a low scrape, chips jostling, and columns toppling."""
    jostle = syn.band(np.pad(syn.chips(rng, 26, 0.55), 500), 300, 3000)
    return mix(
        [
            (0, 0.55 * syn.slide(rng, 0.65, 150, 900, 0.55)),
            (0.06, 0.45 * jostle),
            (0.55, 0.8 * syn.chips(rng, 14, 0.28)),
        ]
    )


def _heartbeat(rng: Rng) -> Wave:
    """Return the two thuds of a heart, muffled as if heard through the chest."""
    return syn.band(np.pad(objects.heartbeat(rng, rng.uniform(39, 40), 0.17), 500), 45, 420)[500:]


def _peel(rng: Rng) -> Wave:
    """Return a stiff card being bent back: its edge scrapes the felt, and its fibres tick."""
    ticks = objects.creak(rng, syn.contour(0.45, 25, 60, 130), rng.uniform(900, 1100))
    return mix([(0, 0.5 * syn.at_peak(syn.slide(rng, 0.5, 2500, 8000, 0.75))), (0.03, 0.6 * ticks)])


def _ahead(rng: Rng) -> Wave:
    chord = _plucked((60, 67, 72, 76, 79), 0.025, 0.16)
    hit = syn.together(objects.thump(rng, 48, 0.07), 0.35 * objects.cymbal(rng, 0.12))
    return mix([(0, hit), (0, syn.at_peak(chord)), (0.12, 0.4 * syn.at_peak(syn.bell(96, 0.14)))])


def _behind(rng: Rng) -> Wave:
    sag = syn.tone(syn.glide(0.6, 50, 49, 43), (1, 0.7, 0.5, 0.35, 0.2, 0.1))
    return syn.together(objects.thump(rng, 38, 0.1), 0.5 * syn.shaped(sag, 0.01, 0.35, 0.2))


def _chime(notes: Sequence[int], gap: float, decay: float) -> Wave:
    return mix((at * gap, syn.bell(note, decay)) for at, note in enumerate(notes))


def _plucked(notes: Sequence[int], gap: float, decay: float) -> Wave:
    return mix((at * gap, syn.string(note, decay)) for at, note in enumerate(notes))


def _victory(rng: Rng) -> Wave:
    run = _chime((72, 76, 79, 84, 79, 84, 88), 0.11, 0.18)
    chord = mix((0.02 * at, syn.string(note, 0.45)) for at, note in enumerate((48, 55, 64, 67, 72)))
    return mix(
        [(0, run), (0.77, chord), (0.77, syn.bell(91, 0.4)), (0.8, 0.4 * syn.chips(rng, 40, 1.3))]
    )


def _pot_won(rng: Rng) -> Wave:
    return mix([(0, _chime((79, 84, 88), 0.08, 0.15)), (0.15, 0.6 * syn.chips(rng, 16, 0.55))])


def _player_out(rng: Rng) -> Wave:
    return mix([(0, _plucked((57, 53, 50, 45), 0.13, 0.17)), (0.4, syn.wood(rng, 95, 0.06))])


def _select(rng: Rng) -> Wave:
    return mix([(0, syn.wood(rng, 660, 0.014)), (0.05, syn.wood(rng, 990, 0.02))])


def _refusal(_: Rng) -> Wave:
    return mix([(0, syn.string(46, 0.05, 1.5)), (0, syn.string(47, 0.05, 1.5))])


RECIPES = {
    "my-turn": Recipe(lambda _: _chime((88, 93), 0.07, 0.11)),
    "shuffle": Recipe(_riffle, takes=2, level=0.7),
    "deal": Recipe(_deal, takes=4, level=0.6),
    "card-turn": Recipe(_card_turn, takes=3),
    "knock": Recipe(_knock, takes=3, level=1.4),
    "chips-few": Recipe(lambda rng: syn.chips(rng, 2, 0.08), takes=4),
    "chips-some": Recipe(lambda rng: syn.chips(rng, 7, 0.26), takes=3),
    "chips-many": Recipe(lambda rng: syn.chips(rng, 18, 0.55), takes=3),
    "fold": Recipe(_fold, takes=3, level=0.8),
    "all-in": Recipe(_all_in, takes=2, level=1.4),
    "sweep": Recipe(_sweep, takes=2, level=0.6),
    "rake": Recipe(_rake, takes=3),
    "heartbeat": Recipe(_heartbeat, takes=3, level=1.3),
    "card-peel": Recipe(_peel, takes=3, level=0.6),
    "ahead": Recipe(_ahead, level=1.2),
    "behind": Recipe(_behind, level=1.2),
    "pot-won": Recipe(_pot_won, takes=2),
    "pot-lost": Recipe(lambda _: _plucked((55, 51), 0.17, 0.16)),
    "blinds-up": Recipe(lambda _: _chime((69, 69, 74), 0.16, 0.2)),
    "player-out": Recipe(_player_out, level=1.1),
    "victory": Recipe(_victory, level=1.2),
    "menu-move": Recipe(lambda rng: syn.wood(rng, rng.uniform(880, 930), 0.008), 2, 0.5),
    "select": Recipe(_select, level=0.8),
    "refusal": Recipe(_refusal),
}
