"""Makes the app, and opens the screen that the command line asks for.

Whatever the title menu does not need is imported late, so that the title is spoken early.
"""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.messages import Message, ProblemError
from game.base.workers import ReportProgress
from game.frontends.invocation import Invocation
from game.frontends.manual.opening import open_manual
from game.narration.devices import Finding, FrontEnd
from game.network.internet import Internet
from game.network.transport import Transport
from game.storage.home import Home
from game.storage.settings import Settings
from game.storage.slots import game_to_continue, used_slots
from game.ui.app import App
from game.ui.core.launch_options import LaunchOptions
from game.ui.lobby.title import TitleMenu
from game.words.catalogue import Words


def open_game(invocation: Invocation, front: FrontEnd, notices: Iterable[Message] = ()) -> App:
    front.open_manual = partial(open_manual, invocation.home.path)
    front.examine = partial(_begin_check_up, invocation.home)
    front.open_transport = _open_web_server
    front.network = Internet()
    if front.typed or invocation.hosting:
        front.show_link = partial(print, flush=True)
    app = App(front, invocation.workers, invocation.home, invocation.overrides)
    if invocation.audio_only and app.ui.prefs.settings.speech == "off":
        app.ui.prefs.override(speech="auto")
    if "play_by" in invocation.overrides:
        app.ui.prefs.override(play_by_asked=True)
    elif not front.animated:
        app.ui.prefs.override(play_by="ear")  # There is no picture to tell the rest.
    if invocation.to_replay:
        from game.ui.replay.loading import open_replay

        open_replay(app.ui, app.jobs, invocation.to_replay)
    else:
        notices = [*notices, *_open_title_or_game(app, invocation)]
    app.report_problems(notices)
    return app


def _begin_check_up(
    home: Home, settings: Settings, words: Words
) -> Callable[[ReportProgress], list[Finding]]:
    from game.frontends import check_up

    return check_up.begin(home, settings, words)


def _open_web_server(bind: str, port: int) -> Transport:
    from game.frontends.web.server import WebTransport

    return WebTransport(bind, port)


def _open_title_or_game(app: App, asked: Invocation) -> list[Message]:
    is_scripted = app.ui.front.typed and (asked.quick or asked.resuming or asked.arcade)
    options = LaunchOptions(asked.seed, asked.hand_limit, quit_at_result=is_scripted)
    title = TitleMenu(app.ui, app.home, app.jobs, options)
    app.ui.screens.place(title)
    saved = game_to_continue(app.home, app.ui.prefs.settings.name) if asked.resuming else None
    notices = []
    if asked.resuming and not saved:
        notices = [Message("save-none-yours" if used_slots(app.home) else "save-none")]
    try:
        asked.home.claim()
    except ProblemError as problem:
        saved, notices = None, [problem.message]
    if asked.hosting:
        notices = _try(app, title, partial(title.lobby.games.nights.host, asked.hosting))
    elif joining := asked.joining:
        title.rewind()
        join = partial(title.lobby.games.joining.join, joining.address, joining.name, True)
        notices = [*notices, *_try(app, title, join)]
    elif asked.quick:
        title.lobby.games.start_quick()
    elif asked.daily:
        title.lobby.games.runs.start_daily(asked.daily)
    elif asked.arcade:
        title.lobby.games.runs.start()
    elif asked.to_review:
        title.rewind()
        title.lobby.games.training.review_file(asked.to_review.absolute())
    elif asked.practice:
        title.rewind()
        title.lobby.games.training.practise()
    elif asked.check_up:
        from game.ui.pages.doctor import open_check_up

        title.rewind()
        open_check_up(app.ui, app.jobs, must_speak=True)
    elif not (saved and title.lobby.games.resume(saved.slot)):
        title.welcome()
    return notices


def _try(app: App, title: TitleMenu, open_night: Callable[[], None]) -> list[Message]:
    """Open or join a poker night, and return any problem for the window to announce.

    In text mode the problem is raised instead, which ends the command.
    """
    try:
        open_night()
    except ProblemError as problem:
        if app.ui.front.typed:
            raise
        app.ui.screens.return_to(title)
        title.enter()
        return [problem.message]
    return []
