"""A menu's content, as data. The window draws it, the voice reads it and text mode prints it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.poker.cards import Cards
from game.telling.cues import Cue, Sound
from game.ui.core.screen import Screen, Ui
from game.ui.models.figures import Figure
from game.ui.models.pages import PageLook
from game.words.catalogue import Words

ScreenMaker = Callable[[Ui], Screen]


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    value: str = ""
    choose: Callable[[], object] | None = None
    opens: ScreenMaker | None = None
    adjust: Callable[[int], None] | None = None  # -1 or 1; 0 steps on and wraps round
    sound: tuple[Sound, float] | None = None  # a cue to hear on its own, and its place in stereo
    heading: bool = False
    cards: Cards = ()  # drawn beside it; the label or value says the same in words
    detail: str = ""  # said after the value, and drawn under the figure
    figure: Figure | None = None
    focus_sound: Sound = Cue.MENU_MOVE


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    items: Sequence[Item]
    intro: str = ""
    look: PageLook = "list"
    figure: Figure | None = None  # beside the list, unless the item in focus has its own
    escape: Callable[[], None] | None = None  # if Escape does not simply go back


def prose_page(words: Words, key: str) -> Page:
    """A message's first line is the title, a line after "# " a heading, any other a sentence."""
    title, *lines = words(key).splitlines()
    items = [Item(line.removeprefix("# "), heading=line.startswith("# ")) for line in lines]
    intro = words("prose-intro") if any(item.heading for item in items) else ""
    return Page(title, items, intro, "prose")
