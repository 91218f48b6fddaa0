"""Menus: a page of items as data, and the screen that moves through one."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ParamSpec, TypeVar

from game.narration.cues import Cue, Sound
from game.poker.cards import Cards
from game.ui.commands import Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.screen import Screen, Ui
from game.ui.models.figures import Figure
from game.ui.models.frame import ScreenModel
from game.ui.models.pages import MenuModel, PageLook, Row
from game.ui.models.targets import Adjust, Button, Choose, Key, Reveal, Target, Tone
from game.words.catalogue import Words, capitalised, key_name, sentences

ScreenMaker = Callable[[Ui], Screen]


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    value: str = ""
    choose: Callable[[], object] | None = None
    opens: ScreenMaker | None = None
    # This is called with -1 or 1, or with 0 to step forward and wrap round.
    adjust: Callable[[int], None] | None = None
    # Choosing the item plays this cue at this stereo position.
    sound: tuple[Sound, float] | None = None
    heading: bool = False
    cards: Cards = ()  # These are drawn beside the item. The label or value names them in words.
    detail: str = ""  # This is said after the value, and drawn under the figure.
    figure: Figure | None = None
    focus_sound: Sound = Cue.MENU_MOVE
    icon: str = ""  # This path in assets/art is drawn before the label.
    sample: Sound | None = None  # This is played after the value has been adjusted.


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    items: Sequence[Item]
    intro: str = ""
    look: PageLook = "list"
    figure: Figure | None = None  # This is drawn unless the focused item has its own figure.
    escape: Callable[[], None] | None = None  # Escape calls this instead of going back.


def prose_page(words: Words, key: str) -> Page:
    """Return a page to read, made from one catalogue message.

    Its first line is the title, a line that starts with "# " is a heading, and any other line is an
    item.
    """
    title, *lines = words(key).splitlines()
    items = [Item(line.removeprefix("# "), heading=line.startswith("# ")) for line in lines]
    intro = words("prose-intro") if any(item.heading for item in items) else ""
    return Page(title, items, intro, "prose")


Listed = TypeVar("Listed")
Params = ParamSpec("Params")

_PAGE_STEP = 5
_PAGE_LENGTH = 30


class Menu(Screen):
    """A screen that shows a page.

    ``build`` is called again after any change, so labels and values are always current.
    """

    wheel_keys = ("up", "down")
    counts_items = True  # If not, an item's position is said only at full verbosity.

    def __init__(self, ui: Ui, build: Callable[[], Page]) -> None:
        super().__init__(ui)
        self._build = build
        self.page = Page("", ())
        self.index = 0

    @property
    def item(self) -> Item:
        return self.page.items[self.index]

    def refresh(self) -> None:
        """Rebuild the page, and keep the focus on the same item even if it has moved."""
        label = self.item.label if self.page.items else None
        self.page = self._build()
        labels = [item.label for item in self.page.items]
        self.index = min(self.index, len(labels) - 1)
        if labels[self.index] != label and label in labels:
            self.index = labels.index(label)

    def enter(self) -> None:
        self.refresh()
        self.ui.announcer.read_out(self.introduction(self.page.intro))

    def resume(self) -> None:
        self.refresh()
        self.ui.announcer.read_out(self.introduction())

    def introduction(self, intro: str = "") -> str:
        return sentences([_with_full_stop(self.page.title), intro, self.spoken_item(self.index)])

    def spoken_item(self, index: int) -> str:
        item, words = self.page.items[index], self.words
        if item.heading:
            text = words("menu-heading", label=item.label)
        else:
            text = self.words.labelled(item.label, item.value)
        text = f"{_with_full_stop(text)} {item.detail}".strip()
        if self.ui.prefs.settings.by_eye or not (self.counts_items or words.verbosity == "full"):
            return text
        return words("menu-item", text=text, at=index + 1, count=len(self.page.items))

    def focus(self, index: int) -> None:
        count = len(self.page.items)
        self.index = index % count
        self.ui.announcer.cue(self.item.focus_sound)
        self.ui.announcer.read_out(self.spoken_item(self.index))
        self.ui.front.voice.expect([self.spoken_item((index + step) % count) for step in (1, -1)])

    def press(self, key: str) -> None:
        steps = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
        if self.page.look in ("choices", "map"):  # These items are laid out side by side.
            steps |= {"right": 1, "left": -1}
        command = self.ui.prefs.keymap.command_for(key)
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
            go_back = self.page.escape or self.ui.screens.close
            go_back()
        elif self._jump_to_letter(key):
            pass
        elif command is Command.HELP:
            show_help(self.ui, "help-menu")
        elif not run_anywhere(self.ui, command):
            self.ui.announcer.refuse(self.ui.prefs.unused_key(key))

    def _turn_page(self, direction: int) -> None:
        items = self.page.items
        if any(item.heading for item in items):
            self._seek(lambda item: item.heading, direction)
        else:
            self.focus(max(0, min(self.index + direction * _PAGE_STEP, len(items) - 1)))

    def _jump_to_letter(self, key: str) -> bool:
        if self.page.look == "prose" and key in ("h", "shift+h"):  # Screen readers use H too.
            self._turn_page(1 if key == "h" else -1)
            return True
        # A late key press meant for the table must not move the focus.
        if self.page.look == "choices":
            return False
        return len(key) == 1 and self._seek(lambda item: _initial(item.label) == _initial(key), 1)

    def _seek(self, wanted: Callable[[Item], bool], direction: int) -> bool:
        count = len(self.page.items)
        for step in range(1, count + 1):
            if wanted(self.page.items[index := (self.index + direction * step) % count]):
                self.focus(index)
                return True
        return False

    def choose(self) -> None:
        ui, item = self.ui, self.item
        if item.opens:
            ui.announcer.cue(Cue.SELECT)
            ui.screens.open(item.opens(ui))
        elif item.choose:
            ui.announcer.cue(Cue.SELECT)
            item.choose()
            if ui.screens.top is self and not ui.screens.is_quitting:
                self.refresh()
        elif item.adjust:
            self.adjust(0)
        elif item.sound:
            ui.announcer.answer_with_cue(*item.sound)
            if ui.front.typed:
                ui.announcer.say(self.words("no-sound-in-text"))
        else:
            self.focus(self.index + 1)

    def adjust(self, direction: int) -> None:
        announcer, before = self.ui.announcer, self.item
        if not before.adjust:
            announcer.refuse(self.words("menu-no-value", item=self.spoken_item(self.index)))
            return
        before.adjust(direction)
        self.refresh()
        announcer.cue(Cue.REFUSAL if self.item.value == before.value else Cue.MENU_MOVE)
        announcer.read_out(_with_full_stop(self.words.labelled(self.item.label, self.item.value)))
        if self.item.sample:
            announcer.cue(self.item.sample)

    def _has_item(self, index: int) -> bool:
        """Check an index from the mouse, which points at the last picture drawn.

        That picture may show an earlier, longer page.
        """
        return index < len(self.page.items)

    def hover(self, target: Target) -> Target | None:
        match target:
            case Choose(index) | Adjust(index) if index != self.index and self._has_item(index):
                return Reveal(index)
        return None

    def click(self, target: Target) -> None:
        match target:
            case Reveal(index):
                self.focus(index)
            case Choose(index) if self._has_item(index):
                self.index = index
                self.choose()
            case Adjust(index, direction) if self._has_item(index):
                self.index = index
                self.adjust(direction)

    def model(self) -> ScreenModel:
        model = page_model(self.words, self.page, self.index)
        if self.ui.prefs.settings.by_eye and model.intro == self.words("prose-intro"):
            return replace(model, intro="")  # It names keys that only a listener needs.
        return model


def page_model(words: Words, page: Page, focus: int) -> MenuModel:
    return MenuModel(
        capitalised(page.title),
        page.intro,
        page.look,
        rows=tuple(_row(index, item) for index, item in enumerate(page.items)),
        focus=focus,
        back=escape_button(words)
        if page.look in ("list", "prose", "choices", "map", "school")
        else None,
        has_figures=bool(page.figure) or any(item.figure for item in page.items),
        figure=page.items[focus].figure or page.figure,
        detail=page.items[focus].detail,
    )


def _row(index: int, item: Item) -> Row:
    arrows = (Adjust(index, -1), Adjust(index, 1)) if item.adjust else ()
    return Row(
        item.label,
        item.value,
        Choose(index),
        arrows,
        item.heading,
        item.cards,
        item.figure,
        item.detail,
        item.icon,
    )


def _initial(text: str) -> str:
    """Return the first letter without its accent, which not every keyboard can type."""
    return unicodedata.normalize("NFD", text)[:1].lower()


def _with_full_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def key_button(
    words: Words, label: str, key: str, tone: Tone = "plain", enabled: bool = True
) -> Button:
    return Button(label, Key(key), tone, key_name(words, key), enabled)


def escape_button(words: Words, message: str = "label-back", tone: Tone = "plain") -> Button:
    return Button(words(message), Key("esc"), tone, "Esc")


def cancel_button(words: Words) -> Button:
    return escape_button(words, "label-cancel", "fold")


def next_value(values: Sequence[Listed], current: Listed, direction: int) -> Listed:
    """Step through a list for ``Item.adjust``, wrapping round. An unlisted value is the first."""
    at = values.index(current) if current in values else 0
    return values[(at + (direction or 1)) % len(values)]


def submenu(
    build: Callable[Params, Page], *args: Params.args, **kwargs: Params.kwargs
) -> ScreenMaker:
    """Return an ``Item.opens`` function for the page that ``build(*args, **kwargs)`` makes."""
    return lambda ui: Menu(ui, partial(build, *args, **kwargs))


def paged(ui: Ui, title: str, entries: Sequence[Listed], item: Callable[[Listed], Item]) -> Page:
    """Return the first page of a long list, with an item that opens the next page."""
    words, items = ui.prefs.words, [*map(item, entries[:_PAGE_LENGTH])]
    if older := entries[_PAGE_LENGTH:]:
        items.append(Item(words("menu-older"), opens=submenu(paged, ui, title, older, item)))
    return Page(title, items or [Item(words("menu-empty"), choose=ui.screens.close)])


def show_help(ui: Ui, key: str) -> None:
    ui.screens.open(Menu(ui, lambda: prose_page(ui.prefs.words, key)))
