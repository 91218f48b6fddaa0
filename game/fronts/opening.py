"""What every front does first."""

from collections.abc import Iterable

from game.arguments import Options
from game.messages import Message
from game.play.app import App
from game.play.games import Games
from game.play.ports import Front
from game.play.title import TitleMenu
from game.storage.files import home_folder


def open_game(options: Options, front: Front, notices: Iterable[Message] = ()) -> App:
    app = App(front, home_folder(), options.overrides)
    straight_in = options.quick or options.resume
    games = Games(app, options.seed, options.hands, quit_at_result=front.typed and straight_in)
    title = TitleMenu(app, games)
    app.open(title, silently=True)
    app.report_waiting(notices)
    if options.quick:
        games.start()
        return app
    if options.resume:
        slots = app.saves.slots()
        if not slots:
            app.report(Message("save-none"))
        elif games.resume(slots[0]):
            return app
    title.enter()
    return app
