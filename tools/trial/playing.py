"""Plays a copy of the game with real key presses, and times how soon it first speaks."""

import re
import time
from collections.abc import Mapping, Sequence
from statistics import median

import soundfile

from tests.rigs.listening import best_match
from tests.rigs.live import LiveGame
from tools.trial.computer import Computer, Copy, borrowed_files, check, wait_for

_SAMPLE_RATE = 44_100
_HEARD = 0.85  # A sentence that was never said can match a recording by up to 0.75.
_SEED = "3"


def begin_tournament(computer: Computer, copy: Copy) -> str:
    """Open the manual, play a little and quit. Return what D last said about the cards."""
    with computer.playing(copy.from_desktop, "--seed", _SEED) as game:
        game.focus()
        _wait_for_silence(game)
        # A long line is synthesised one sentence at a time.
        _check_it_is_heard(game, game.said()[0].partition(". ")[0] + ".", "the first words")
        check(not (found := borrowed_files(copy)), "it uses no Python but its own", found)
        _open_manual(computer, copy, game)
        _press(game, "Escape", "Home", "q", "Return")
        for _ in range(2):
            _on_my_turn(game, "c")
        cards = _my_cards(game)
        computer.photograph("table")
        _press(game, "Escape", "End", "Return")
        check(game.process.wait(60) == 0, "it quits from the pause menu", game.said()[-3:])
    return cards


def finish_tournament(computer: Computer, copy: Copy, cards: str, recording: str) -> None:
    with computer.playing(copy.from_desktop) as game:
        game.focus()
        _press(game, "Return")
        check(_my_cards(game) == cards, "Continue returns to the same cards", game.said())
        _wait_for_silence(game)
        _check_it_is_heard(game, cards, "my cards")
        _press(game, "a", "Return")
        while _on_my_turn(game, "a", "Return"):
            pass
        _wait_for_silence(game)
        result = re.search(r"You finish in .*?\.", " ".join(game.said()))
        check(result, f"the tournament ends: {result and result[0]}", game.said()[-5:])
        computer.photograph("result")
        soundfile.write(computer.evidence / f"{recording}.flac", game.recording(), _SAMPLE_RATE)
        _press(game, "Escape")
        quit_from_title(game)
    check(not (computer.saves / "logs").exists(), "no error was logged")


def quit_from_title(game: LiveGame) -> None:
    _press(game, "End", "Return")
    check(game.process.wait(60) == 0, "it quits from the title menu", game.said()[-3:])


def check_failure_is_shown(computer: Computer, copy: Copy) -> None:
    """Remove one of the game's files, as an antivirus might, and expect an error dialog."""
    missing = next((copy.folder / "_internal" / "pygame").glob("base.*"))
    aside = missing.rename(computer.folder / missing.name)
    with computer.opening(*copy.from_desktop) as process:
        computer.answer("^Earshot", "failure")
        check(process.poll() is None, "a failure to start is shown in a dialog")
        _dismiss(computer)
        wait_for(lambda: process.poll() is not None, "the dialog to close")
    aside.rename(missing)


def _dismiss(computer: Computer) -> None:
    computer.run("xdotool", "key", "Return")
    time.sleep(1)
    for window in computer.windows("^Earshot"):  # xmessage does not respond to keys.
        computer.run("xdotool", "windowkill", window)


def _open_manual(computer: Computer, copy: Copy, game: LiveGame) -> None:
    computer.browser_log.unlink(missing_ok=True)
    _press(game, "l", "Return", "End", "Return")
    game.wait_to_hear("The manual is open")
    wait_for(lambda: computer.browser_log.exists(), "the browser")
    time.sleep(0.5)
    page, libraries = computer.browser_log.read_text(encoding="utf-8").splitlines()
    check(page.endswith("_internal/manual/index.html"), "Learn opens the manual", page)
    check(str(copy.folder) not in libraries, "the browser is not given the game's libraries")


def _press(game: LiveGame, *keys: str) -> None:
    game.xdotool("key", "--delay", "250", *keys)


def _on_my_turn(game: LiveGame, *keys: str) -> bool:
    """Press these keys on the player's next turn. Return False if the tournament ends first."""
    game.wait_until(lambda: game.is_my_turn() or game.is_over(), seconds=300)
    if game.is_over():
        return False
    _wait_for_silence(game)
    _press(game, *keys)
    game.wait_until(lambda: not game.is_my_turn())
    return True


def _my_cards(game: LiveGame) -> str:
    game.wait_until(game.is_my_turn)
    _wait_for_silence(game)
    before = len(game.said())
    _press(game, "d")
    game.wait_until(lambda: len(game.said()) > before)
    return game.said()[-1]


def _wait_for_silence(game: LiveGame) -> None:
    def is_silent_after_speech() -> bool:
        sound = game.recording()
        return bool(sound.any() and not sound[-_SAMPLE_RATE:].any())

    time.sleep(1)
    game.wait_until(is_silent_after_speech, poll=0.2)


def _check_it_is_heard(game: LiveGame, line: str, what: str) -> None:
    match = best_match(game.recording().mean(axis=1), line)
    check(match > _HEARD, f"{what} are in the recording (a match of {match:.2f})", line)


_RUNS = 9
_MOST_TIMES_SLOWER = 2


def compare_start_times(
    computer: Computer,
    build: Sequence[str],
    checkout: Sequence[str],
    checkout_needs: Mapping[str, str],
) -> None:
    """Compare the build's time from launch to the first sound with the checkout's."""

    def seconds_to_speak(command: Sequence[str], extra: Mapping[str, str]) -> float:
        computer.start_afresh()
        start = time.perf_counter()
        with computer.playing(command, **extra) as game:
            path = game.recording_path
            game.wait_until(lambda: path.exists() and game.recording().any(), poll=0.01)
            seconds = time.perf_counter() - start
        time.sleep(0.5)
        return seconds

    # The checkout gets its bytecode cache, and a first run in which to fill it.
    checkout_needs = {**checkout_needs, "PYTHONDONTWRITEBYTECODE": ""}
    seconds_to_speak(checkout, checkout_needs)
    runs = [
        (seconds_to_speak(build, {}), seconds_to_speak(checkout, checkout_needs))
        for _ in range(_RUNS)
    ]
    ours, theirs = (median(times) for times in zip(*runs, strict=True))
    claim = f"the first word sounds after {ours:.2f} s, and the checkout's after {theirs:.2f} s"
    check(ours < _MOST_TIMES_SLOWER * theirs, claim)
