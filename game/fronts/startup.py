"""What every front does first."""

import gc
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.base.messages import Message, ProblemError
from game.fronts.invocation import Invocation
from game.telling.ports import Front
from game.ui.core.app import App, Screen
from game.ui.lobby.title import TitleMenu


def open_game(invocation: Invocation, front: Front, notices: Iterable[Message] = ()) -> App:
    app = App(front, invocation.home, invocation.options.overrides)
    flags = invocation.options.flags
    if "audio-only" in flags and app.settings.speech == "off":
        app.override(speech="auto")
    if invocation.hands:
        _begin_replay(app, invocation.hands)
    else:
        notices = [*notices, *_begin(app, flags)]
    app.report_waiting(notices)
    gc.freeze()  # what is loaded stays, so no frame need spend time looking through it
    gc.enable()
    return app


def _begin_replay(app: App, hands: Sequence[object]) -> None:
    from game.ui.table.replay_screen import open_replay

    if not open_replay(app, hands):
        app.open(Screen(app), silently=True)
        app.quit()


def _begin(app: App, flags: Mapping[str, Any]) -> list[Message]:
    quick, resuming = "quick" in flags, "continue" in flags
    scripted = app.front.typed and (quick or resuming)
    title = TitleMenu(
        app, seed=flags.get("seed"), hand_limit=flags.get("hands"), quit_at_result=scripted
    )
    app.open(title, silently=True)
    slots = app.saves.names() if resuming else []
    notices = [Message("save-none")] if resuming and not slots else []
    try:
        app.home.claim()
    except ProblemError as problem:
        slots, notices = [], [problem.message]
    if quick:
        title.games.start_quick()
    elif not (slots and title.games.resume(slots[0])):
        title.enter()
    return notices
