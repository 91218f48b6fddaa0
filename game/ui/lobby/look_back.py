"""The Look back menu, which has the statistics, the collection and the hands to replay."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.plain_text import one_line
from game.histories.summaries import Overview, overview_of
from game.histories.writing import history_files
from game.storage.home import Home
from game.ui.core.entries import path_entry
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Page, paged, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.pages.collection import collection_item
from game.ui.pages.high_scores import scores_item
from game.ui.pages.players import own_profile
from game.ui.pages.statistics import statistics_page
from game.ui.pages.whos_who import whos_who_page
from game.ui.replay.loading import open_replay
from game.words.catalogue import Words

_OUR_NAME = re.compile(r"(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-\w{6}-(\d{1,9})\.phhs", re.ASCII)

Replay = Callable[[Path], None]


def look_back_page(ui: Ui, files: PlayerFiles, jobs: Jobs) -> Page:
    words, replay = ui.prefs.words, partial(open_replay, ui, jobs)
    ask_for_file = partial(
        path_entry,
        title=words("history-other"),
        instructions=words("history-instructions"),
        use=replay,
    )
    items = {
        "charms/abacus": Item(
            words("statistics-title"), opens=submenu(statistics_page, ui.prefs, files)
        ),
        "feats/hand": Item(
            words("histories-title"), opens=submenu(_histories_page, ui, files.home, replay)
        ),
        "charms/receipt": Item(words("history-other"), opens=ask_for_file),
        "arcade/medal": collection_item(words, own_profile(ui.prefs, files)),
        "arcade/podium": scores_item(ui, files),
        "menus/people": Item(
            words("who-title"),
            opens=submenu(lambda: whos_who_page(ui, own_profile(ui.prefs, files))),
        ),
    }
    return Page(
        words("look-back-title"), [replace(item, icon=icon) for icon, item in items.items()]
    )


def _histories_page(ui: Ui, home: Home, replay: Replay) -> Page:
    words = ui.prefs.words

    def item(path: Path) -> Item:
        label = one_line(path.name)
        if ours := _OUR_NAME.fullmatch(path.name):
            year, month, day, hour, minute, part = ours.groups()
            date = {"year": year, "month": int(month), "day": int(day)}
            label = words("history-file", time=f"{hour}:{minute}", part=int(part), **date)
            if overview := overview_of(path):
                return Item(_game_title(words, overview), label, choose=partial(replay, path))
        return Item(label, choose=partial(replay, path))

    if files := history_files(home):
        return paged(ui, words("histories-title"), files, item)
    nothing = Item(words("histories-none"), choose=ui.screens.close)
    return Page(words("histories-title"), [nothing], words("histories-not-arcade"))


def _game_title(words: Words, game: Overview) -> str:
    parts = [
        words("title-game", kind=words("game-kind", kind=game.kind), players=game.players),
        words("hands", hands=game.hands),
    ]
    if game.chips is not None and game.kind != "arcade":  # A run's chips last for one table.
        is_won = game.has_all_chips and game.kind != "cash"
        parts.append(words("title-won") if is_won else words("title-chips", chips=game.chips))
    return ", ".join(parts)
