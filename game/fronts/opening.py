"""What every front does first."""

import gc
from collections.abc import Iterable

from game.arguments import Options
from game.messages import Message
from game.play.app import App
from game.play.games import Games
from game.play.ports import Front
from game.play.title import TitleMenu
from game.storage.home import LockedHome, home_folder


def open_game(options: Options, front: Front, notices: Iterable[Message] = ()) -> App:
    app = App(front, LockedHome(home_folder()), options.overrides)
    flags = options.flags
    if "audio-only" in flags and app.settings.speech == "off":
        app.override(speech="auto")
    quick, resuming = "quick" in flags, "continue" in flags
    games = Games(app, flags.get("seed"), flags.get("hands"), front.typed and (quick or resuming))
    title = TitleMenu(app, games)
    app.open(title, silently=True)
    slots = app.saves.names() if resuming else []
    if quick:
        games.start()
    elif not (slots and games.resume(slots[0])):
        title.enter()
    missing = [Message("save-none")] if resuming and not slots else []
    app.report_waiting([*notices, *missing])
    gc.freeze()  # what is loaded stays, so no frame need spend time looking through it
    gc.enable()
    return app
