"""What every front does first: makes the app, and opens the screen that was asked for."""

from collections.abc import Iterable

from game.base.messages import Message, ProblemError
from game.fronts.invocation import Invocation
from game.telling.ports import Front
from game.ui.app import App
from game.ui.lobby.games import Games
from game.ui.lobby.title import TitleMenu
from game.ui.replay import loading


def open_game(invocation: Invocation, front: Front, notices: Iterable[Message] = ()) -> App:
    app = App(front, invocation.workers, invocation.home, invocation.overrides)
    if invocation.audio_only and app.ui.prefs.settings.speech == "off":
        app.ui.prefs.override(speech="auto")
    if invocation.to_replay:
        loading.open_replay(app.ui, app.jobs, invocation.to_replay)
    else:
        notices = [*notices, *_open_title_or_game(app, invocation)]
    app.report_problems(notices)
    return app


def _open_title_or_game(app: App, asked: Invocation) -> list[Message]:
    is_scripted = app.ui.front.typed and (asked.quick or asked.resuming)
    games = Games(
        app.ui, app.files, app.journal, asked.workers, asked.seed, asked.hand_limit, is_scripted
    )
    title = TitleMenu(games, app.jobs)
    app.ui.screens.place(title)
    slots = app.files.saves.names() if asked.resuming else []
    notices = [Message("save-none")] if asked.resuming and not slots else []
    try:
        asked.home.claim()
    except ProblemError as problem:
        slots, notices = [], [problem.message]
    if asked.quick:
        games.start_quick()
    elif not (slots and games.resume(slots[0])):
        title.enter()
    return notices
