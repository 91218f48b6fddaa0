"""Starts the game in a window or in text mode.

The frontends are imported late, so that the speech process starts before pygame loads, and text
mode never loads pygame.
"""

import ctypes
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.audio.speech_link import SpeechLink
from game.base.workers import Workers
from game.frontends.invocation import Invocation
from game.shell.arguments import Arguments
from game.storage.backlog import retrying
from game.storage.home import LockedHome, home_folder
from game.storage.logs import Transcript
from game.ui.core.launch_options import Hosting, JoinRequest

if TYPE_CHECKING:
    from game.histories.hand_file import HandFile

_M_ARENA_MAX, _M_MMAP_THRESHOLD = -8, -3  # These are options of glibc's mallopt.


def can_show_replay(arguments: Arguments) -> bool:
    """Return whether a replay can be shown, in a window or in text mode."""
    if "json" in arguments.flags:
        return False
    if "text" in arguments.flags:
        return True
    from game.frontends.window.desktop import has_display

    return has_display()


def play(arguments: Arguments, launched: float, to_replay: "HandFile | None" = None) -> int:
    flags = arguments.flags
    _share_one_heap()
    with ExitStack() as cleanup:
        invocation = Invocation(
            transcript=cleanup.enter_context(
                closing(Transcript(flags.get("transcript"), launched))
            ),
            home=cleanup.enter_context(closing(LockedHome(home_folder()))),
            workers=cleanup.enter_context(closing(Workers.on_threads())),
            command_line=arguments.given,
            overrides=arguments.overrides,
            audio_only="audio-only" in flags,
            quick="quick" in flags,
            resuming="continue" in flags,
            check_up=arguments.subcommand == "doctor",
            arcade=arguments.subcommand == "arcade",
            daily=flags.get("daily"),
            seed=flags.get("seed"),
            hand_limit=flags.get("hands"),
            to_replay=to_replay,
            hosting=_hosting(arguments),
            joining=_joining(arguments),
            to_review=Path(arguments.operands[0]) if arguments.subcommand == "review" else None,
            practice=arguments.subcommand == "practice",
        )
        cleanup.enter_context(retrying(invocation.home.backlog, invocation.workers.writing))
        if "text" in flags:
            from game.frontends.text import run_text

            return run_text(invocation)
        link = cleanup.enter_context(closing(SpeechLink()))
        link.start()  # The speech process starts up while pygame loads.
        from game.frontends.window.desktop import run_desktop

        return run_desktop(invocation, link)


def _hosting(arguments: Arguments) -> Hosting | None:
    if arguments.subcommand != "host":
        return None
    flags = arguments.flags
    return Hosting(
        flags.get("bind", ""),
        flags.get("port"),
        flags.get("guests", 0),
        flags.get("bots"),
        flags.get("invite", 0),
    )


def _joining(arguments: Arguments) -> JoinRequest | None:
    if arguments.subcommand != "join":
        return None
    # An invitation may be given as three words, without quotation marks.
    return JoinRequest(" ".join(arguments.operands), arguments.flags.get("name", ""))


def _share_one_heap() -> None:
    """Stop glibc from wasting megabytes on a heap for each thread.

    Call this before starting any.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
        # A large sprite gets pages of its own, which go back to the system when it is dropped.
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
