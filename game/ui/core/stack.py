"""The screens that are open, with the one in use on top. A screen's spoken lines end with it."""

from collections.abc import Iterator

from game.telling.narrator import Narrator
from game.ui.core.screen import Screen


class ScreenStack:
    def __init__(self, narrator: Narrator) -> None:
        self.is_quitting = False
        self._narrator = narrator
        self._screens: list[Screen] = []

    def __iter__(self) -> Iterator[Screen]:
        """From the bottom up."""
        return iter(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    def place(self, screen: Screen) -> None:
        """Put a screen on top that the player does not enter yet."""
        self._screens.append(screen)
        self._narrator.begin_screen(screen)

    def open(self, screen: Screen) -> None:
        self.place(screen)
        screen.enter()

    def replace(self, screen: Screen) -> None:
        self._remove_top()
        self.open(screen)

    def close(self) -> None:
        """Go back one screen, which then says where the player is."""
        self._remove_top()
        self.top.resume()

    def dismiss(self) -> None:
        """Take away a question that has been answered. What follows from it speaks next.

        With no screen below, the program quits.
        """
        if self.top is self.bottom:
            self.quit()
        else:
            self._remove_top()

    def return_to(self, screen: Screen) -> None:
        """Dismiss everything above a screen that is about to act."""
        while self.top is not screen:
            self._remove_top()

    def back_to_title(self) -> None:
        if self.top is not self.bottom:
            self.return_to(self.bottom)
            self.top.resume()

    def quit(self, *last_lines: str) -> None:
        """The screens stay in view while the last lines are said."""
        self.is_quitting = True
        self._narrator.silence(self.bottom)
        for line in last_lines:
            self._narrator.answer_next(line)

    def _remove_top(self) -> None:
        screen = self.top
        self._narrator.end(screen)
        self._screens.pop()
        screen.closed()
