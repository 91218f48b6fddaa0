"""Makes the files in sounds/, or some:  python -m tools.make_sounds [CUE | music ...]"""

import sys
import zlib
from collections.abc import Callable, Sequence

import numpy as np
import soundfile

from game.base.resources import SOUNDS
from game.telling.cues import Cue
from tools import synthesis as syn
from tools.synthesis import RATE, Rng, Wave, mix

_LOUDNESS = 0.14  # RMS of the loudest twentieth of a second
_PEAK = 0.85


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


# Each cue: how to make it, how many takes, and its level beside the others.
RECIPES: dict[Cue, tuple[Callable[[Rng], Wave], int, float]] = {
    Cue.MY_TURN: (lambda _: _chime((88, 93), 0.07, 0.11), 1, 1.0),
    Cue.SHUFFLE: (_riffle, 2, 0.7),
    Cue.DEAL: (_deal, 4, 0.6),
    Cue.CARD_TURN: (_card_turn, 3, 1.0),
    Cue.KNOCK: (_knock, 3, 1.4),
    Cue.FEW_CHIPS: (lambda rng: syn.chips(rng, 2, 0.08), 4, 1.0),
    Cue.SOME_CHIPS: (lambda rng: syn.chips(rng, 7, 0.26), 3, 1.0),
    Cue.MANY_CHIPS: (lambda rng: syn.chips(rng, 18, 0.55), 3, 1.0),
    Cue.FOLD: (_fold, 3, 0.8),
    Cue.ALL_IN: (_all_in, 2, 1.4),
    Cue.SWEEP: (_sweep, 2, 0.6),
    Cue.POT_WON: (
        lambda rng: mix(
            [(0, _chime((79, 84, 88), 0.08, 0.15)), (0.15, 0.6 * syn.chips(rng, 16, 0.55))]
        ),
        2,
        1.0,
    ),
    Cue.POT_LOST: (lambda _: _plucked((55, 51), 0.17, 0.16), 1, 1.0),
    Cue.BLINDS_UP: (lambda _: _chime((69, 69, 74), 0.16, 0.2), 1, 1.0),
    Cue.PLAYER_OUT: (
        lambda rng: mix(
            [(0, _plucked((57, 53, 50, 45), 0.13, 0.17)), (0.4, syn.wood(rng, 95, 0.06))]
        ),
        1,
        1.1,
    ),
    Cue.VICTORY: (_victory, 1, 1.2),
    Cue.MENU_MOVE: (lambda rng: syn.wood(rng, rng.uniform(880, 930), 0.008), 2, 0.5),
    Cue.SELECT: (
        lambda rng: mix([(0, syn.wood(rng, 660, 0.014)), (0.05, syn.wood(rng, 990, 0.02))]),
        1,
        0.8,
    ),
    Cue.REFUSAL: (
        lambda _: mix([(0, syn.string(46, 0.05, 1.5)), (0, syn.string(47, 0.05, 1.5))]),
        1,
        1.0,
    ),
}


def _finished(wave: Wave, level: float) -> Wave:
    wave = syn.band(np.pad(wave, 4000), 45, 15_000)[3960:]  # padded, or the filter wraps round
    window = RATE // 20
    loudest = np.sqrt(np.convolve(wave**2, np.full(window, 1 / window)).max())
    wave *= min(_LOUDNESS * level / loudest, _PEAK / np.abs(wave).max())
    wave = wave[: int(np.flatnonzero(np.abs(wave) > 0.002)[-1])]
    wave[:40] *= np.linspace(0, 1, 40)
    wave[-400:] *= np.linspace(1, 0, 400)
    return wave


def music(rng: Rng) -> Wave:
    """A slow walking bass under the voice's band, and brushes over it."""
    beat = 60 / 80
    bars = (
        (38, 41, 45, 44), (43, 46, 50, 49), (48, 43, 40, 42), (41, 45, 48, 47),
        (46, 41, 38, 41), (40, 43, 46, 44), (45, 40, 37, 40), (45, 43, 41, 40),
        (38, 45, 50, 45), (43, 38, 41, 43), (36, 40, 43, 40), (41, 48, 45, 41),
        (46, 45, 43, 41), (40, 46, 45, 37), (38, 41, 45, 41), (40, 45, 33, 37),
    )  # fmt: skip
    notes = [note for bar in bars for note in bar]
    bass = [
        (at * beat, rng.uniform(0.75, 1) * syn.string(note, 0.42, 0.7))
        for at, note in enumerate(notes)
    ]
    pad = [
        (
            4 * at * beat,
            0.22 * syn.struck([(syn.pitch(bar[0] + step), 1, 1.1) for step in (12, 19)], 0.25),
        )
        for at, bar in enumerate(bars)
    ]
    brushes = [
        (at * beat, 0.03 * syn.slide(rng, 0.5, 6000, 11_000, 0.2)) for at in range(len(notes))
    ]
    for at in range(1, len(notes), 2):
        brushes += [
            ((at + late) * beat, gain * syn.tap(rng, 0.05, 7000, 13_000))
            for late, gain in ((0, 0.07), (0.66, 0.04))
        ]
    length = round(len(notes) * beat * RATE)

    def looped(wave: Wave) -> Wave:
        """What rings past the end is heard at the start."""
        return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))

    wave = syn.band(looped(mix(bass + pad)), 40, 260) + syn.band(looped(mix(brushes)), 5500, 14_000)
    return wave * 0.45 / float(np.abs(wave).max())


def _write_cue(cue: Cue) -> None:
    make, takes, level = RECIPES[cue]
    for take in range(1, takes + 1):
        rng = np.random.default_rng([zlib.crc32(cue.value.encode()), take])
        wave = _finished(syn.in_room(rng, make(rng), wet=0.12), level)
        soundfile.write(SOUNDS / f"{cue.value}-{take}.wav", wave, RATE, "PCM_16")


def _write_music() -> None:
    blocks = np.array_split(music(np.random.default_rng(1)), 100)  # one large write crashes
    with soundfile.SoundFile(SOUNDS / "music.ogg", "w", RATE, 1) as file:
        for block in blocks:
            file.write(block)


def main() -> None:
    for name in sys.argv[1:] or [*(cue.value for cue in Cue), "music"]:
        if name == "music":
            _write_music()
        else:
            _write_cue(Cue(name))


if __name__ == "__main__":
    main()
