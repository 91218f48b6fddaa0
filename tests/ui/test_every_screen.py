"""No key is silent, on any screen or in any state, and every menu item is spoken."""

import string
from collections import Counter

import pytest

from game.poker import events
from game.ui.commands import PAD_BUTTONS, RESERVED_KEYS, Command
from game.ui.core.menu import Menu
from game.ui.table.base_screen import BaseTableScreen
from game.ui.training.charts import ChartScreen
from game.words.catalogue import available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, lively, reach, set_hand, shove
from tests.rigs.staging_school import start_tutorial

# Control is left out, since its whole job is silence.
KEYS = sorted(
    {key for command in Command if command is not Command.HUSH for key in command.default_keys}
    | {*string.ascii_lowercase, *string.digits, *RESERVED_KEYS, *PAD_BUTTONS, "f5", "ctrl+c", "/"}
)


def menus_below(rig, path=()):
    """The way to every screen that the top menu leads to, as item numbers."""
    menu = rig.app.top
    yield path
    if not isinstance(menu, Menu):
        return
    seen_kinds = set()
    for index, item in enumerate(menu.page.items):
        if not (item.choose or item.opens) or item.label in (
            rig.words("quit"),
            rig.words("school-game"),
        ):
            continue
        menu.focus(index)
        menu.choose()
        opened = rig.app.top
        is_new = isinstance(opened, Menu) or type(opened) not in seen_kinds
        if menu in list(rig.ui.screens)[:-1] and is_new and not isinstance(opened, BaseTableScreen):
            seen_kinds.add(type(opened))
            yield from menus_below(rig, (*path, index))
        if menu not in rig.ui.screens:
            return
        rig.ui.screens.return_to(menu)


def follow(rig, path):
    for index in path:
        rig.app.top.focus(index)
        rig.app.top.choose()
    return rig


def table(rig, *keys, script=lively, until=None):
    set_hand(rig, [1500] * 6, SIX, script)
    if until:
        reach(rig, lambda event: isinstance(event, until), then=0)
    elif keys:
        rig.press(*keys)
    return rig


def folded(rig):
    table(rig, "d").app.press("f")
    rig.wait(1.5)
    return rig


TABLE_STATES = {
    "before the deal": table,
    "being dealt": lambda rig: table(rig, until=events.HoleCardsDealt),
    "my turn": lambda rig: table(rig, "d"),
    "facing an all-in": lambda rig: table(rig, "d", script=shove),
    "raising": lambda rig: table(rig, "r"),
    "confirming": lambda rig: table(rig, "a"),
    "paused": lambda rig: table(rig, "esc"),
    "key help": lambda rig: table(rig, "f1"),
    "folded": folded,
    "all-in": lambda rig: table(rig, script=shove, until=events.BoardDealt),
    "showdown": lambda rig: table(rig, script=shove, until=events.PotWon),
    "result": lambda rig: table(rig, "c", "enter", script=shove),
    "tutorial": lambda rig: start_tutorial(rig) and rig,
}


@pytest.fixture
def new_rig(home, monkeypatch):
    """Return a function that makes rigs. Writes are disabled, so each rig starts afresh."""
    monkeypatch.setattr("game.storage.settings_file.write_atomically", lambda *_, **__: None)
    monkeypatch.setattr("game.storage.documents.write_atomically", lambda *_, **__: None)
    return lambda language: Rig(home, spoken=True, language=language)


def heard_after(rig, key):
    """Press the key, and count the lines and cues of the next 0.2 seconds."""
    start = len(rig.log)
    if key:
        rig.app.press(key)
    rig.wait(0.2)
    return Counter(entry for entry in rig.log[start:] if entry.kind != "key")


def silent_keys(make_rig, keys=KEYS):
    """Return the keys that add no sound to what is heard when no key is pressed."""
    anyway = heard_after(make_rig(), None)
    return [key for key in keys if not heard_after(make_rig(), key) - anyway]


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.parametrize("state", TABLE_STATES)
@pytest.mark.slow
def test_no_key_is_silent_at_the_table(new_rig, language, state):
    assert silent_keys(lambda: TABLE_STATES[state](new_rig(language))) == []


@pytest.mark.parametrize("state", TABLE_STATES)
def test_keys_that_are_switched_off_are_found_silent(new_rig, state):
    def deaf():
        rig = TABLE_STATES[state](new_rig("en"))
        rig.app.top.press = rig.app.top.press_pad = lambda key: None
        return rig

    assert silent_keys(deaf, ["c", "d", "space", "pad-a"]) == ["c", "d", "space", "pad-a"]


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.slow
def test_every_menu_item_is_spoken_and_no_key_is_silent_in_a_menu(new_rig, language):
    paths = list(menus_below(new_rig(language)))
    assert len(paths) >= 15
    for path in paths:
        rig = follow(new_rig(language), path)
        items = rig.app.top.page.items if isinstance(rig.app.top, Menu) else ()
        if items and rig.app.top is rig.ui.screens.bottom:
            rig.app.press("home")
        if isinstance(rig.app.top, ChartScreen):  # Its focus begins on the grid.
            rig.app.press("tab")
        for number, item in enumerate(items, 1):
            line = rig.said[-1]
            assert item.label in line
            assert item.value in line
            assert line.endswith(rig.words("menu-item", text="", at=number, count=len(items)))
            rig.app.press("tab")
        assert silent_keys(lambda path=path: follow(new_rig(language), path)) == [], path
