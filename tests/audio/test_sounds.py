"""The files in sounds/, found by folder and measured."""

from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile

from game.audio.effects import ECHO_STRENGTH
from game.audio.music import (
    GAP_SECONDS,
    GROOVE_LAYERS,
    GROOVE_SECONDS,
    SECONDS_BETWEEN_GAPS,
    music_file,
)
from game.base.resources import SOUNDS
from game.bots.characters import REGULARS, STYLES
from game.narration.arcade_cues import HEAT_SOUNDS
from game.narration.cues import Cue
from tools.make_sounds import MUSIC, RECIPES, WHOLE_FILES

RATE = 44_100
TUNES = [SOUNDS / "music.ogg", *sorted(SOUNDS.glob("tunes/*.ogg"))]
TUNES += [music_file("lounge", 0, room) for room in REGULARS]
GROOVES = [music_file("", heat) for heat in range(1, 2 * GROOVE_LAYERS, 2)]
ENTRANCES = {"rocco", "olga", "ivo", "teo", "vera"}
CHIP_SETS = sorted(SOUNDS.glob("chips/*"))


def name_of(path):
    return path.relative_to(SOUNDS).as_posix()


def read(path):
    wave, rate = soundfile.read(path)
    assert (rate, wave.ndim) == (RATE, 1)
    return wave


def in_folder(folder):
    waves = {path.stem[:-2]: read(path) for path in (SOUNDS / folder).glob("*-1.wav")}
    assert waves
    return waves


def in_order(folder):
    waves = in_folder(folder)
    return [waves[name] for name in sorted(waves, key=int)]


def loudness(wave, seconds):
    """Return the RMS loudness of every window of that length."""
    window, energy = round(seconds * RATE), np.cumsum(wave**2)
    return np.sqrt((energy[window:] - energy[:-window]) / window)


def spectrum(wave):
    return np.abs(np.fft.rfft(wave)) ** 2, np.fft.rfftfreq(len(wave), 1 / RATE)


def share(wave, low, high):
    power, hertz = spectrum(wave)
    return power[(hertz > low) & (hertz < high)].sum() / power.sum()


def strongest_note(wave):
    power, hertz = spectrum(np.pad(wave, (0, RATE)))
    return round(69 + 12 * np.log2(hertz[power.argmax()] / 440))


def picture(wave, seconds=1.0):
    """Return a coarse spectrogram, in thirds of an octave and steps of 46 ms."""
    wave = np.pad(wave, (1024, round(seconds * RATE)))[: round(seconds * RATE)]
    frames = np.lib.stride_tricks.sliding_window_view(wave, 2048)[::1024] * np.hanning(2048)
    edges = np.round(np.geomspace(90, 14_000, 23) * 2048 / RATE).astype(int)
    return np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, edges, axis=1) ** 0.3


def likeness(one, other):
    """Return 1 for the same spectrogram at any volume, and 0 for two with nothing in common."""
    return (one * other).sum() / np.linalg.norm(one) / np.linalg.norm(other)


def too_alike(pictures, limit):
    pairs = combinations(pictures, 2)
    return [(a, b) for a, b in pairs if likeness(pictures[a], pictures[b]) > limit]


def test_every_cue_has_a_recipe_and_the_files_are_those_of_the_recipes():
    assert {cue.value for cue in Cue} <= set(RECIPES)
    takes = {f"{name}-{n + 1}.wav" for name, each in RECIPES.items() for n in range(each.takes)}
    files = {name_of(path) for path in SOUNDS.rglob("*") if path.suffix in (".wav", ".ogg")}
    takes |= {f"{name}.wav" for name in WHOLE_FILES}
    assert files == takes | {f"{name}.ogg" for name in MUSIC}


@pytest.mark.parametrize("path", sorted(SOUNDS.rglob("*-[0-9].wav")), ids=name_of)
def test_each_take_is_levelled_with_no_clipping_or_clicks(path):
    wave = read(path)
    assert 0.1 < np.abs(wave).max() < 0.9
    assert 0.06 < loudness(wave, 0.05).max() < 0.21
    assert max(abs(wave[0]), abs(wave[-1])) < 0.002
    assert np.abs(wave[-400:]).max() < 0.01  # it has died away, and was not cut off
    assert share(wave, 18_000, RATE) < 0.001  # A click or aliasing would put energy above 18 kHz.


@pytest.mark.parametrize(
    ("folder", "longest"),
    [("count", 0.3), ("feats", 0.4), ("heat", 0.45), ("charms", 0.5), ("twists", 0.9)],
)
def test_the_arcades_cues_are_short(folder, longest):
    long = {name for name, wave in in_folder(folder).items() if len(wave) > longest * RATE}
    assert long <= ENTRANCES


def test_a_boss_takes_its_time_to_enter():
    twists = in_folder("twists")
    assert all(1.5 <= len(twists[name]) / RATE <= 2.5 for name in ENTRANCES)


@pytest.mark.parametrize("folder", ["count", "feats", "charms"])
def test_the_sounds_of_a_count_up_start_at_once(folder):
    levels = {name: loudness(wave, 0.01) for name, wave in in_folder(folder).items()}
    early = round(0.015 * RATE)
    assert [name for name, each in levels.items() if each[:early].max() < each.max() / 4] == []


def test_the_rungs_climb_the_pentatonic_scale_of_c():
    notes = [strongest_note(wave) for wave in in_order("count")]
    assert notes == [note for note in range(60, 97) if note % 12 in (0, 2, 4, 7, 9)]


def test_each_heat_is_at_least_a_third_above_the_last():
    notes = [strongest_note(wave) for wave in in_order("heat")]
    assert len(notes) == HEAT_SOUNDS
    assert min(np.diff(notes)) >= 3


def test_a_greater_total_is_longer_and_louder():
    totals = [read(SOUNDS / f"total-{size}-1.wav") for size in ("small", "big", "huge", "vast")]
    for less, more in pairwise(totals):
        assert len(more) > 1.2 * len(less)
        assert loudness(more, 0.05).max() > loudness(less, 0.05).max()


@pytest.mark.parametrize(
    "folders", [("feats", "charms"), ("twists",), ("kits", "marks")], ids="+".join
)
def test_the_sounds_of_a_family_differ(folders):
    pictures = {name: picture(wave) for each in folders for name, wave in in_folder(each).items()}
    assert too_alike(pictures, 0.85) == []


def test_each_character_has_a_short_tell_unlike_any_other_and_any_action():
    tells = in_folder("tells")
    assert set(tells) == set(STYLES)
    assert max(map(len, tells.values())) <= 0.6 * RATE
    pictures = {name: picture(wave) for name, wave in tells.items()}
    assert too_alike(pictures, 0.85) == []
    for action in ("knock", "fold", "chips-few", "chips-some", "chips-many", "all-in"):
        assert too_alike(pictures | {action: picture(read(SOUNDS / f"{action}-1.wav"))}, 0.85) == []


def test_a_second_take_of_a_sound_would_count_as_too_alike():
    takes = {path.name: picture(read(path)) for path in SOUNDS.glob("fold-[12].wav")}
    assert too_alike(takes, 0.85)


@pytest.mark.parametrize("folder", [SOUNDS, *CHIP_SETS], ids=lambda folder: folder.name)
def test_more_chips_sound_for_longer(folder):
    few, some, many = (
        [len(read(path)) for path in folder.glob(f"chips-{amount}-[0-9].wav")]
        for amount in ("few", "some", "many")
    )
    assert max(few) < min(some) <= max(some) < min(many)


def test_the_chip_sets_differ_in_colour():
    colours = {
        folder.name: sum(picture(read(path)).sum(axis=0) for path in folder.glob("chips-*.wav"))
        for folder in [SOUNDS, *CHIP_SETS]
    }
    assert too_alike({name: each**2 for name, each in colours.items()}, 0.95) == []


@pytest.mark.parametrize("path", TUNES + GROOVES, ids=name_of)
def test_music_is_quiet_loops_without_a_seam_and_leaves_the_voice_its_band(path):
    wave = read(path)
    assert 25 <= len(wave) / RATE <= 48
    assert 0.06 < wave.std() < 0.11
    assert np.abs(wave).max() < 0.7
    assert abs(wave[0] - wave[-1]) < np.percentile(np.abs(np.diff(wave)), 99)
    assert loudness(wave, 0.5).min() > 0.01  # no silence pads either end
    assert share(wave, 300, 4000) < (0.03 if path in TUNES else 0.16)


def test_each_tune_has_its_own_notes():
    def notes(wave):
        power, hertz = spectrum(wave)
        return np.histogram(hertz, 440 * 2 ** (np.arange(-36.5, 0) / 12), weights=power)[0]

    assert len(set(TUNES)) == len(TUNES)
    seconds = {path.stem: np.split(read(path)[: 24 * RATE], 24) for path in TUNES}
    played = {name: np.array([notes(each) for each in waves]) for name, waves in seconds.items()}
    assert too_alike(played, 0.6) == []


def test_each_heats_music_is_the_last_with_more_in_it():
    for cooler, hotter in pairwise(map(read, GROOVES)):
        assert (cooler * hotter).sum() / (cooler**2).sum() == pytest.approx(1, abs=0.1)
        assert (hotter - cooler).std() > 0.15 * cooler.std()
        assert picture(hotter, 8).sum() > 1.05 * picture(cooler, 8).sum()


@pytest.mark.parametrize("path", GROOVES, ids=name_of)
def test_the_groove_is_silent_wherever_the_mixer_may_change_heat(path):
    wave = read(path)
    assert len(wave) == GROOVE_SECONDS * RATE
    stretches = wave.reshape(-1, round(SECONDS_BETWEEN_GAPS * RATE))
    breaths = stretches[:, -round(GAP_SECONDS * RATE) :]
    assert breaths.std() < wave.std() / 40
    assert np.abs(breaths).max() < 0.02  # the codec smears the next beat a little


@pytest.mark.parametrize("room", REGULARS)
def test_ambience_is_quiet_loops_without_a_seam_and_leaves_the_voice_its_band(room):
    wave = read(SOUNDS / "ambience" / f"{room}.wav")
    assert 0.015 < wave.std() < 0.04
    assert np.abs(wave).max() < 0.6
    assert abs(wave[0] - wave[-1]) <= np.percentile(np.abs(np.diff(wave)), 99)
    assert share(wave, 300, 4000) < 0.02
    assert len([*SOUNDS.glob(f"events/{room}-*.wav")]) >= 2


def test_no_two_rooms_come_and_go_alike():
    pictures = {room: picture(read(SOUNDS / "ambience" / f"{room}.wav"), 8) for room in REGULARS}
    assert too_alike({room: each - each.mean(axis=0) for room, each in pictures.items()}, 0.5) == []


def test_the_echoes_are_soft_and_differ_in_length():
    lengths = []
    for room in REGULARS:
        ears = ECHO_STRENGTH * soundfile.read(SOUNDS / "echoes" / f"{room}.wav")[0]
        assert np.abs(ears).max() < 0.95 * ECHO_STRENGTH
        assert np.linalg.norm(ears, axis=0).max() < 0.35
        assert abs(np.corrcoef(ears.T)[0, 1]) < 0.5
        lengths.append(np.average(np.arange(len(ears)), weights=ears[:, 0] ** 2))
    assert all(longer > 1.2 * shorter for shorter, longer in pairwise(sorted(lengths)))
