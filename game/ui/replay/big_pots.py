"""Searches a replay's file for big pots and all-ins, on a worker thread."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.base.workers import ReportProgress
from game.histories.hand_file import HandFile
from game.histories.summaries import HandResult, big_hands, biggest_hands
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.words import naming
from game.words.catalogue import Words, capitalised


def hand_title(words: Words, outcome: HandResult) -> str:
    """Return a few words that sum up a hand. They have no full stop, so a list can show them."""
    if not outcome.is_own:
        name = one_line(outcome.name) or words("nameless", number=outcome.seat + 1)
        how = "all-in" if outcome.was_all_in else "other"
        return capitalised(words("title-winner", name=name, pot=outcome.pot, how=how))
    how = "all-in" if outcome.was_all_in else "other"
    if outcome.folded_on is not None:
        how = outcome.folded_on.name.lower()
    cards = naming.card_names(words, outcome.cards)
    result = words("title-result", how=how, way=naming.way(outcome.gain), amount=abs(outcome.gain))
    return capitalised(words.labelled(cards, result) if cards else result)


Found = TypeVar("Found")


class BigPots:
    """Finds or lists the big pots, and calls ``go_to`` with the index of the chosen hand."""

    def __init__(self, ui: Ui, jobs: Jobs, hands: HandFile, go_to: Callable[[int], None]) -> None:
        self._ui, self._jobs, self._hands, self._go_to = ui, jobs, hands, go_to
        self._biggest: list[tuple[int, HandResult]] | None = None

    def seek(self, start: int, direction: int) -> None:
        span = range(start + direction, self._hands.count if direction > 0 else -1, direction)

        def arrive(found: tuple[int, HandResult] | None) -> None:
            if found:
                self._go_to(found[0])
            else:
                key = "big-pots-no-later" if direction > 0 else "big-pots-no-earlier"
                self._ui.announcer.refuse(self._ui.prefs.words(key))

        self._search(lambda report: next(big_hands(self._hands, span, report), None), arrive)

    def open_list(self) -> None:
        if self._biggest is None:
            self._search(partial(biggest_hands, self._hands), self._list)
        else:
            self._list(self._biggest)

    def _list(self, biggest: list[tuple[int, HandResult]]) -> None:
        self._biggest, ui, words = biggest, self._ui, self._ui.prefs.words
        if not biggest:
            ui.announcer.refuse(words("big-pots-none"))
            return
        items = [
            Item(
                hand_title(words, outcome),
                words("big-pots-hand", number=at + 1),
                choose=partial(self._go_to, at),
            )
            for at, outcome in biggest
        ]
        ui.screens.open(Menu(ui, lambda: Page(words("big-pots-title"), items)))

    def _search(
        self, work: Callable[[ReportProgress], Found], then: Callable[[Found], None]
    ) -> None:
        ui = self._ui

        def finish(found: Found | ProblemError) -> None:
            ui.screens.dismiss()
            if isinstance(found, ProblemError):
                ui.announcer.refuse_because(found.message)
            else:
                then(found)

        # Most searches end at once, so the waiting screen speaks only if this one lasts.
        title = ui.prefs.words("big-pots-searching")
        ui.screens.place(Waiting(ui, title, self._jobs.start(work), finish))
