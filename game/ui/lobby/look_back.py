"""Looking back: the statistics, and the hands to replay."""

import os
import re
from functools import partial
from pathlib import Path

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.histories.phh import read_hands
from game.histories.writing import history_files
from game.ui.core.app import App
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Page, open_menu, paged
from game.ui.pages.statistics import open_statistics
from game.ui.table.replay_screen import open_replay

_OUR_NAME = re.compile(r"(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-\w{6}-(\d{1,9})\.phhs", re.ASCII)
_LONGEST_PATH = 260


def look_back_page(app: App) -> Page:
    words = app.words
    items = [
        Item(words("statistics-title"), choose=partial(open_statistics, app)),
        Item(words("histories-title"), choose=open_menu(app, _histories_page)),
        Item(words("history-other"), choose=partial(_ask_path, app)),
    ]
    return Page(words("look-back-title"), items)


def _histories_page(app: App) -> Page:
    def item(path: Path) -> Item:
        label = one_line(path.name)
        if ours := _OUR_NAME.fullmatch(path.name):
            year, month, day, hour, minute, part = ours.groups()
            date = {"year": year, "month": int(month), "day": int(day)}
            label = app.words("history-file", time=f"{hour}:{minute}", part=int(part), **date)
        return Item(label, choose=partial(_replay, app, path))

    return paged(app, app.words("histories-title"), history_files(app.home), item)


def _ask_path(app: App) -> None:
    def accept(text: str) -> None:
        app.close(silently=True)
        _replay(app, Path(os.path.expanduser(text.strip("\"'"))))

    title, instructions = app.words("history-other"), app.words("history-instructions")
    app.open(TextEntry(app, title, instructions, _LONGEST_PATH, accept))


def _replay(app: App, path: Path) -> None:
    asked_from = app.top

    def show(hands: list[object] | ProblemError) -> None:
        if isinstance(hands, ProblemError):
            app.refuse(app.explain(hands.message))
        elif app.top is asked_from:
            open_replay(app, hands)

    app.say(app.words("history-opening"))
    app.later(partial(read_hands, path), show)
