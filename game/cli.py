"""The entry point. It imports only what the chosen front needs, and as late as it can."""

import gc
import os
import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.shell.arguments import Arguments

_LAUNCHED = time.monotonic()
_OLDEST_PYTHON = (3, 11)


def main(argv: "list[str] | None" = None) -> int:
    """Run the game as the command line would, and return its exit status."""
    if sys.version_info < _OLDEST_PYTHON:
        print("Earshot Hold'em needs Python 3.11 or later.", file=sys.stderr)
        return 1
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    # Our arrays are small: more threads would only cost memory and fight the other processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # starting up makes no garbage, and looking for it would delay the first word
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except ModuleNotFoundError as error:
        return _explain_missing(error.name or "")
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        return 0
    finally:
        gc.enable()


def _explain_missing(module: str) -> int:
    # Not from the catalogue: the library that reads it may be the one that is missing.
    python = "py" if sys.platform == "win32" else "python3"
    print(
        f"Earshot Hold'em needs the package {module.partition('.')[0]}, which is not installed.\n"
        f"Run:  {python} run.py   (sets everything up, then plays)\n"
        f"or:   {python} -m pip install -r requirements.txt",
        file=sys.stderr,
    )
    return 1


def _run(argv: "list[str]") -> int:
    from game import __version__
    from game.base.messages import ProblemError
    from game.shell import arguments

    try:
        options = arguments.parse(argv)
        if "version" in options.flags:
            print(f"earshot {__version__}")
            return 0
        if "help" in options.flags:
            print(arguments.help_text(options.command, arguments.words_for(argv)), end="")
            return 0
        if options.command == "play":
            from game.shell.launch import play

            return play(options, _LAUNCHED)
        from game.shell.dispatch import run_command

        gc.enable()
        if options.command == "replay":
            return _replay(options)
        return run_command(options, arguments.words_for(argv))
    except ProblemError as problem:
        from game.base.plain_text import one_line

        reason = one_line(arguments.words_for(argv).say(problem.message))
        print(f"earshot: {reason}", file=sys.stderr)
        return 2
    except (BrokenPipeError, ModuleNotFoundError):
        raise
    except Exception as error:
        return _explain_error(error, argv)


def _explain_error(error: Exception, argv: "list[str]") -> int:
    """One that came before there was a voice to say it, or that the game could not get over."""
    from game.base.messages import Message, ProblemError
    from game.shell import arguments
    from game.storage.error_logs import write_error_log
    from game.storage.home import home_folder

    try:
        folder = write_error_log(home_folder(), error, {"arguments": argv}).parent
    except ProblemError:
        raise error from None
    told = Message("error-unexpected", log=Message("error-log", folder=str(folder)))
    print(f"earshot: {arguments.words_for(argv).say(told)}", file=sys.stderr)
    return 1


def _replay(options: "Arguments") -> int:
    from pathlib import Path

    from game.histories.phh import read_hands
    from game.shell import arguments, launch, replay

    hands = read_hands(Path(options.operands[0]))
    if not launch.has_audience(options):
        return replay.print_results(
            hands, "json" in options.flags, arguments.words_for(options.given)
        )
    return launch.play(options, _LAUNCHED, hands) or replay.status(hands)
