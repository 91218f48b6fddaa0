"""A menu is data. The window draws it, the voice reads it and text mode prints it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from game.poker.cards import Cards
from game.telling.cues import Cue
from game.ui.commands import Command
from game.ui.core.anywhere import run_anywhere
from game.ui.core.app import App, Screen
from game.words.catalogue import sentences

if TYPE_CHECKING:
    from game.ui.models.figures import Figure

Listed = TypeVar("Listed")
_PAGE_STEP = 5
_PAGE_LENGTH = 30


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    value: str = ""
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], None] | None = None  # -1 or 1; 0 steps on and wraps round
    demonstrate: Callable[[], None] | None = None  # a sound that must be heard on its own
    heading: bool = False
    cards: Cards = ()  # drawn beside it; the label or value says the same in words
    detail: str = ""  # said after the value, and drawn under the figure
    figure: "Figure | None" = None


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    items: Sequence[Item]
    intro: str = ""
    look: Literal["list", "title", "prose", "result", "victory"] = "list"
    figure: "Figure | None" = None  # beside the list, unless the item in focus has its own
    escape: Callable[[], None] | None = None  # if Escape does not simply go back


class Menu(Screen):
    """``build`` is called again after any change, so labels and values are always current."""

    def __init__(self, app: App, build: Callable[[], Page]) -> None:
        super().__init__(app)
        self._build = build
        self.page = Page("", ())
        self.index = 0

    @property
    def item(self) -> Item:
        return self.page.items[self.index]

    def has_item(self, index: int) -> bool:
        return index < len(self.page.items)

    def refresh(self) -> None:
        self.page = self._build()
        self.index = min(self.index, len(self.page.items) - 1)

    def enter(self) -> None:
        self.refresh()
        self.app.say(self.introduction(self.page.intro))

    def resume(self) -> None:
        self.refresh()
        self.app.say(self.introduction())

    def introduction(self, intro: str = "") -> str:
        return sentences([_closed(self.page.title), intro, self._reading(self.index)])

    def _reading(self, index: int) -> str:
        item, words = self.page.items[index], self.app.words
        if item.heading:
            text = words("menu-heading", label=item.label)
        else:
            text = f"{item.label}: {item.value}" if item.value else item.label
        text = f"{_closed(text)} {item.detail}".strip()
        return words("menu-item", text=text, at=index + 1, count=len(self.page.items))

    def focus(self, index: int) -> None:
        count = len(self.page.items)
        self.index = index % count
        self.app.cue(Cue.MENU_MOVE)
        self.app.say(self._reading(self.index))
        self.app.front.voice.prepare([self._reading((index + step) % count) for step in (1, -1)])

    def press(self, key: str) -> None:
        steps = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
        command = self.app.keymap.command_for(key)
        if key in steps:
            self.focus(self.index + steps[key])
        elif key in ("home", "end"):
            self.focus(0 if key == "home" else -1)
        elif key in ("pageup", "pagedown"):
            self._turn_page(-1 if key == "pageup" else 1)
        elif key in ("enter", "space"):
            self.choose()
        elif key in ("left", "right"):
            self.adjust(-1 if key == "left" else 1)
        elif key in ("esc", "backspace"):
            self.leave()
        elif self._jump_to_letter(key):
            pass
        elif command is Command.HELP:
            show_help(self.app, "help-menu")
        elif not run_anywhere(self.app, command):
            self.app.refuse_key(key)

    def _turn_page(self, direction: int) -> None:
        items = self.page.items
        if any(item.heading for item in items):
            self._seek(lambda item: item.heading, direction)
        else:
            self.focus(max(0, min(self.index + direction * _PAGE_STEP, len(items) - 1)))

    def _jump_to_letter(self, key: str) -> bool:
        if self.page.look == "prose" and key in ("h", "shift+h"):  # as screen readers do
            self._turn_page(1 if key == "h" else -1)
            return True
        return len(key) == 1 and self._seek(lambda item: item.label.lower().startswith(key), 1)

    def _seek(self, wanted: Callable[[Item], bool], direction: int) -> bool:
        count = len(self.page.items)
        for step in range(1, count + 1):
            if wanted(self.page.items[index := (self.index + direction * step) % count]):
                self.focus(index)
                return True
        return False

    def choose(self) -> None:
        if self.item.choose:
            self.app.cue(Cue.SELECT)
            self.item.choose()
        elif self.item.adjust:
            self.adjust(0)
        elif self.item.demonstrate:
            self.app.narrator.drop_answers()
            self.item.demonstrate()
            if self.app.front.typed:
                self.app.say(self.app.words("no-sound-in-text"))
        else:
            self.focus(self.index + 1)

    def adjust(self, direction: int) -> None:
        before = self.item
        if not before.adjust:
            self.app.refuse(self.app.words("menu-no-value", item=self._reading(self.index)))
            return
        before.adjust(direction)
        self.refresh()
        self.app.cue(Cue.REFUSAL if self.item.value == before.value else Cue.MENU_MOVE)
        self.app.say(_closed(f"{self.item.label}: {self.item.value}"))

    def leave(self) -> None:
        if self is self.app.screens[0]:
            self.focus(-1)  # the title menu has nowhere to go back to but Quit
        elif self.page.escape:
            self.page.escape()
        else:
            self.app.close()


def _closed(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def open_menu(app: App, build: Callable[[App], Page]) -> Callable[[], None]:
    """An item's action that opens another menu."""
    return lambda: app.open(Menu(app, lambda: build(app)))


def paged(app: App, title: str, entries: Sequence[Listed], item: Callable[[Listed], Item]) -> Page:
    """A long list, of which only one page's items are made."""
    items = [*map(item, entries[:_PAGE_LENGTH])]
    if older := entries[_PAGE_LENGTH:]:
        more = open_menu(app, lambda _: paged(app, title, older, item))
        items.append(Item(app.words("menu-older"), choose=more))
    return Page(title, items or [Item(app.words("menu-empty"), choose=app.close)])


def prose_page(app: App, key: str) -> Page:
    """A message's first line is the title, a line after "# " a heading, any other a sentence."""
    title, *lines = app.words(key).splitlines()
    items = [Item(line.removeprefix("# "), heading=line.startswith("# ")) for line in lines]
    intro = app.words("prose-intro") if any(item.heading for item in items) else ""
    return Page(title, items, intro, "prose")


def show_help(app: App, key: str) -> None:
    app.open(Menu(app, lambda: prose_page(app, key)))
