"""Chooses the best front that works here, and starts the game in it."""

from contextlib import ExitStack, closing

from game.arguments import Options
from game.audio.worker_link import WorkerLink
from game.transcript import Transcript


def play(options: Options, launched: float) -> int:
    with ExitStack() as cleanup:
        transcript = cleanup.enter_context(
            closing(Transcript(options.flags.get("transcript"), launched))
        )
        if "text" in options.flags:
            from game.fronts.text import run_text

            run_text(options, transcript)
        else:
            link = cleanup.enter_context(closing(WorkerLink()))
            link.start()  # it warms up while pygame loads
            from game.fronts.desktop import run_desktop

            run_desktop(options, transcript, link)
    return 0
