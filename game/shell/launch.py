"""Chooses the best front that works here, and starts the game in it."""

from collections.abc import Sequence
from contextlib import ExitStack, closing

from game.audio.worker_link import WorkerLink
from game.fronts.invocation import Invocation
from game.shell.arguments import Arguments
from game.storage.home import LockedHome, home_folder
from game.storage.transcript import Transcript


def has_audience(options: Arguments) -> bool:
    """Whether there is any front to show a replay in."""
    if "json" in options.flags:
        return False
    if "text" in options.flags:
        return True
    from game.fronts.window.desktop import has_display

    return has_display()


def play(options: Arguments, launched: float, hands: Sequence[object] = ()) -> int:
    with ExitStack() as cleanup:
        transcript = Transcript(options.flags.get("transcript"), launched)
        cleanup.callback(transcript.close)
        home = cleanup.enter_context(closing(LockedHome(home_folder())))
        invocation = Invocation(options, home, transcript, hands)
        if "text" in options.flags:
            from game.fronts.text import run_text

            return run_text(invocation)
        link = cleanup.enter_context(closing(WorkerLink()))
        link.start()  # it warms up while pygame loads
        from game.fronts.window.desktop import run_desktop

        return run_desktop(invocation, link)
