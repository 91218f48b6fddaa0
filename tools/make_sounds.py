"""Makes all or some of the files in sounds/:  python -m tools.make_sounds [NAME | FOLDER ...]"""

import io
import sys
import zlib
from pathlib import Path

import numpy as np

from game.base.resources import SOUNDS
from tools.prerequisites import needed_by
from tools.sounds import (
    arcade,
    bosses,
    charms,
    chip_sets,
    creatures,
    feats,
    groove,
    kits,
    room_tunes,
    rooms,
    shop,
    table,
    tells,
    tunes,
    twists,
)
from tools.sounds.synthesis import RATE, Wave

with needed_by("make_sounds"):
    import soundfile

_ARCADE = (arcade, feats, charms, creatures, twists, bosses, kits, shop)
RECIPES = {
    name: recipe
    for module in (table, *_ARCADE, chip_sets, tells, rooms)
    for name, recipe in module.RECIPES.items()
}
MUSIC = tunes.MUSIC | groove.MUSIC | room_tunes.MUSIC
# These are loops and echoes, which are not trimmed or levelled as cues are.
WHOLE_FILES = rooms.WHOLE_FILES


def _path(file: str) -> Path:
    path = SOUNDS / file
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _write_cue(name: str) -> None:
    recipe = RECIPES[name]
    for take in range(1, recipe.takes + 1):
        wave = recipe.take(np.random.default_rng([zlib.crc32(name.encode()), take]), take)
        soundfile.write(_path(f"{name}-{take}.wav"), wave, RATE, "PCM_16")


def _write_whole(name: str) -> None:
    wave = WHOLE_FILES[name](np.random.default_rng(zlib.crc32(name.encode())))
    soundfile.write(_path(f"{name}.wav"), wave, RATE, "PCM_16")


def _encoded(wave: Wave) -> bytes:
    output = io.BytesIO()
    with soundfile.SoundFile(output, "w", RATE, 1, format="OGG") as file:
        for block in np.array_split(wave, 100):  # One large write crashes the encoder.
            file.write(block)
    return output.getvalue()


def _write_music(name: str) -> None:
    path, data = _path(f"{name}.ogg"), _encoded(MUSIC[name](np.random.default_rng(1)))
    # Each encoding has a random serial number, which alone must not change a committed file.
    sound = soundfile.read(io.BytesIO(data))[0]
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], sound)):
        path.write_bytes(data)


def main() -> None:
    known = dict.fromkeys(RECIPES, _write_cue) | dict.fromkeys(MUSIC, _write_music)
    known |= dict.fromkeys(WHOLE_FILES, _write_whole)
    for asked in sys.argv[1:] or known:
        names = [name for name in known if f"{name}/".startswith(f"{asked.rstrip('/')}/")]
        if not names:
            sys.exit(f"There is no sound or folder called {asked}.")
        for name in names:
            known[name](name)


if __name__ == "__main__":
    main()
