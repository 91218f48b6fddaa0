"""A menu with several pages, each behind a tab."""

from collections.abc import Callable, Mapping

from game.narration.cues import Cue
from game.ui.core.menu import Menu, Page
from game.ui.core.screen import Ui
from game.ui.models.targets import ShowTab, Target
from game.words.catalogue import sentences


class TabbedMenu(Menu):
    """Page Up and Page Down, a gamepad's shoulder buttons or a digit change the tab."""

    def __init__(
        self, ui: Ui, title: str, pages: Mapping[str, Callable[[], Page]], first: str = ""
    ) -> None:
        """``pages`` and ``first`` name each tab by its key, which is never shown."""
        super().__init__(ui, lambda: pages[self.tab_key]())
        self.title, self._keys = title, tuple(pages)
        self.tabs = tuple(map(self.tab_title, pages))
        self.tab = self._keys.index(first) if first in pages else 0
        self._left_at: dict[int, int] = {}  # Each tab remembers its focus.

    @property
    def tab_key(self) -> str:
        return self._keys[self.tab]

    def tab_title(self, key: str) -> str:
        return self.words(key)

    def how_to_move(self) -> str:
        raise NotImplementedError

    def enter(self) -> None:
        self.refresh()
        intro = [self.page.intro]
        if len(self.tabs) > 1 and not self.ui.prefs.settings.by_eye:
            others = [name for name in self.tabs if name != self.tabs[self.tab]]
            intro += [self.words("tabs-others", names=self.words.join(others)), self.how_to_move()]
        self.ui.announcer.read_out(f"{self.title}. {self.introduction(sentences(intro))}")

    def show_tab(self, tab: int) -> None:
        self._left_at[self.tab] = self.index
        self.tab = tab % len(self.tabs)
        self.page, self.index = self._build(), self._left_at.get(self.tab, 0)
        self.ui.announcer.cue(Cue.CARD_TURN)
        self.ui.announcer.read_out(self.introduction(self.page.intro))

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self.show_tab(self.tab + (1 if key == "pagedown" else -1))
        elif key in [str(at + 1) for at in range(len(self.tabs))]:
            self.show_tab(int(key) - 1)
        else:
            super().press(key)

    def choose(self) -> None:
        """Choosing something that is only there to be looked at says it again."""
        if self.item.opens or self.item.choose:
            super().choose()
        else:
            self.focus(self.index)

    def click(self, target: Target) -> None:
        if isinstance(target, ShowTab):
            self.show_tab(target.index)
        else:
            super().click(target)
