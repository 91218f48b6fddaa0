"""Runs the subcommand that the arguments name, and reports any failure in one line.

Each subcommand is imported when it runs, so that none of them delays the game's first word.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from game import __version__
from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.shell import launch
from game.shell.arguments import Arguments, help_text, parse, words_for
from game.storage.home import home_folder, own_catalogues
from game.storage.logs import write_error_log
from game.words.catalogue import use_own_catalogues

_ARENA_HANDS = 2400
_ARCADE_RUNS = 200


def run(argv: list[str], launched: float) -> int:
    """Run a command line and return its exit status. ``launched`` is from ``time.monotonic``."""
    try:
        use_own_catalogues(own_catalogues(home_folder()))
        arguments = parse(argv)
        if "version" in arguments.flags:
            print(f"earshot {__version__}")
            return 0
        if "help" in arguments.flags:
            print(help_text(arguments.subcommand, words_for(argv)), end="")
            return 0
        return _SUBCOMMANDS[arguments.subcommand](arguments, launched)
    except ProblemError as problem:
        _print_problem(problem.message, argv)
        return 2
    except (BrokenPipeError, ImportError):
        raise
    except Exception as error:
        _leave_log(error, argv)
        return 1


def _print_problem(problem: Message, argv: list[str]) -> None:
    print(f"earshot: {one_line(words_for(argv).say(problem))}", file=sys.stderr)


def _leave_log(error: Exception, argv: list[str]) -> None:
    """Log an error that came before there was a voice, or that the game could not recover from."""
    try:
        folder = write_error_log(home_folder(), error, {"arguments": argv}).parent
    except ProblemError:
        raise error from None
    _print_problem(Message("error-unexpected", log=Message("error-log", folder=str(folder))), argv)


def _replay(arguments: Arguments, launched: float) -> int:
    from game.shell import replay

    path, words = Path(arguments.operands[0]), words_for(arguments.given)
    if not launch.can_show_replay(arguments):
        return replay.print_results(path, "json" in arguments.flags, words)
    hands = replay.open_with_progress(path)
    return launch.play(arguments, launched, hands) or replay.status(hands)


def _review(arguments: Arguments, launched: float) -> int:
    from game.shell import replay, review

    path = Path(arguments.operands[0])
    if "json" in arguments.flags:
        return review.print_decisions(path, words_for(arguments.given))
    replay.open_with_progress(path)  # A path with no hands is refused before any window opens.
    return launch.play(arguments, launched)


def _odds(arguments: Arguments, launched: float) -> int:
    from game.shell import odds

    flags, words = arguments.flags, words_for(arguments.given)
    return odds.odds(arguments.operands, flags.get("board", ""), "json" in flags, words)


def _chart(arguments: Arguments, launched: float) -> int:
    from game.shell import chart

    flags, words = arguments.flags, words_for(arguments.given)
    seats, stack = flags.get("seats", 6), flags.get("stack", 100)
    return chart.chart(flags.get("position"), seats, stack, "json" in flags, words)


def _arena(arguments: Arguments, launched: float) -> int:
    from game.shell import arena

    flags, words = arguments.flags, words_for(arguments.given)
    seed = flags.get("seed", int.from_bytes(os.urandom(8)))
    seats, hands = flags.get("seats", 2), flags.get("hands", _ARENA_HANDS)
    return arena.arena(arguments.operands, seats, hands, seed, "json" in flags, words)


def _arcade(arguments: Arguments, launched: float) -> int:
    flags = arguments.flags
    if "bot" not in flags:
        return launch.play(arguments, launched)
    from game.shell import arcade

    seed, words = flags.get("seed", int.from_bytes(os.urandom(8))), words_for(arguments.given)
    runs, grade = flags.get("runs", _ARCADE_RUNS), flags.get("grade", 1)
    trials = arcade.trials(flags["bot"], runs, seed, grade, flags.get("choices", "random"))
    return arcade.try_bot(trials, "json" in flags, words)


def _doctor(arguments: Arguments, launched: float) -> int:
    if "window" in arguments.flags:
        return launch.play(arguments, launched)
    from game.shell import doctor

    return doctor.doctor(words_for(arguments.given), aloud="text" not in arguments.flags)


def _catalogue(arguments: Arguments, launched: float) -> int:
    from game.shell import catalogue

    return catalogue.catalogue(arguments.operands[0].lower(), words_for(arguments.given))


_SUBCOMMANDS: dict[str, Callable[[Arguments, float], int]] = {
    "play": launch.play,
    "arcade": _arcade,
    "replay": _replay,
    "review": _review,
    "practice": launch.play,
    "odds": _odds,
    "chart": _chart,
    "arena": _arena,
    "doctor": _doctor,
    "catalogue": _catalogue,
    "host": launch.play,
    "join": launch.play,
}
