"""The Training menu, and the ways into it from the title, a game's result and the command line."""

import os
import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.histories.hand_file import open_hands
from game.narration.cues import Cue
from game.poker.cards import parse_cards
from game.training.progress import ENOUGH_HANDS, given_away_per_100, progress_of
from game.training.records import Source
from game.training.reviewing import Status
from game.training.store import QUESTIONS_A_DAY, Store
from game.ui.core.entries import path_entry
from game.ui.core.menu import Item, Menu, Page, page_model
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem
from game.ui.models.frame import Backdrop
from game.ui.models.training import TrainingModel, TrainingTiles
from game.ui.training.charts import ChartScreen
from game.ui.training.mistakes import MistakeList
from game.ui.training.progress import NO_PROGRESS, ProgressMenu, headline
from game.ui.training.reviewer import Reviewer, ReviewWait, status_line
from game.ui.training.session import Session
from game.words.catalogue import sentences
from game.words.training import blinds

_WORTH_WAITING_FOR = 300  # With more hands than this to review, the menu opens without them.
_WEEKS_DRAWN = 6
_REFRESH_SECONDS = 1.0


class Training:
    def __init__(self, ui: Ui, files: PlayerFiles, seed: int | None) -> None:
        self._ui, self._files = ui, files
        self.reviewer = Reviewer(ui, files)
        self._rng = random.Random(seed)

    def item(self) -> Item:
        return Item(self._ui.prefs.words("training-title"), choose=self.open, icon="arcade/level")

    def _new_menu(self) -> "TrainingMenu":
        return TrainingMenu(self._ui, self._files, self.reviewer, self._rng)

    def _open_menu(self) -> None:
        self._ui.screens.open(self._new_menu())

    def _wait(self, is_enough: Callable[[Status], bool], then: Callable[[], None]) -> None:
        self._ui.screens.open(ReviewWait(self._ui, self.reviewer, is_enough, then, self._open_menu))

    def _when_caught_up(self, then: Callable[[], None]) -> None:
        self.reviewer.catch_up()
        self._wait(lambda status: status.total - status.done > _WORTH_WAITING_FOR, then)

    def open(self) -> None:
        self._when_caught_up(self._open_menu)

    def practise(self) -> None:
        def begin() -> None:
            self._ui.screens.place(menu := self._new_menu())
            menu.refresh()
            menu.practise()

        self.reviewer.catch_up()
        self._wait(lambda status: status.done >= _WORTH_WAITING_FOR, begin)

    def review_file(self, path: Path) -> None:
        def show() -> None:
            self._ui.screens.place(menu := self._new_menu())
            if source := self._source(str(path), is_own=False):
                menu.show_mistakes(source, self.reviewer.take_news())
            else:
                menu.enter()

        self.reviewer.start(path)
        self._wait(lambda _: False, show)

    def review_game(self, history: Path) -> None:
        ui = self._ui

        def show() -> None:
            source, news = self._source(history.name, is_own=True), self.reviewer.take_news()
            if source and source.decisions:
                ui.screens.open(MistakeList(ui, self._files, self.reviewer, source, news))
            else:
                ui.announcer.refuse(news or ui.prefs.words("review-nothing"))

        if not self.reviewer.status:
            self.reviewer.start()
        self._wait(lambda status: history not in (status.unfinished or ()), show)

    def _source(self, path: str, is_own: bool) -> Source | None:
        sources = self.reviewer.rows(Store.sources)
        return next((each for each in sources if (each.path, each.is_own) == (path, is_own)), None)


class TrainingMenu(Menu):
    def __init__(self, ui: Ui, files: PlayerFiles, reviewer: Reviewer, rng: random.Random) -> None:
        super().__init__(ui, self._page)
        self._files, self._reviewer, self._rng = files, reviewer, rng
        self._tiles = TrainingTiles(QUESTIONS_A_DAY, 0, 0, (), (), None)
        self._news = ""  # The teacher says this until the focus moves.
        self._refreshed_at = ui.clock.wall()

    def _page(self) -> Page:
        ui, words, read = self.ui, self.words, self._reviewer.read
        answered, right = read(lambda store: store.answers_on(ui.clock.today()), (0, 0))
        leaks = self._reviewer.rows(Store.leaks)
        costliest = self._reviewer.rows(lambda store: store.mistakes(None, 0, 1))
        progress, status = read(progress_of, NO_PROGRESS), self._reviewer.status
        played = (each.mine for each in progress.by_week.values())
        weeks = [given_away_per_100(each) for each in played if each.hands >= ENOUGH_HANDS]
        self._tiles = TrainingTiles(
            QUESTIONS_A_DAY,
            answered,
            right,
            parse_cards(costliest[0].cards) if costliest else (),
            tuple(weeks[-_WEEKS_DRAWN:]),
            status.share if status else None,
        )
        left = max(0, QUESTIONS_A_DAY - answered)
        about_practice = words("practice-about" if leaks else "practice-about-new")
        if not left:  # Straight after a round, the news has the score already.
            score = "" if self._news else words("practice-score", count=right, all=answered)
            about_practice = sentences([score, words("practice-done")])
        about_review = words("review-about-none")
        if costliest:
            about_review = words("review-about", blinds=blinds(words, costliest[0].cost))
        about_progress = headline(words, progress)
        if leaks and progress.overall.mine.hands < ENOUGH_HANDS:
            to_work_on = words("practice-weak-spot", leak=words(f"leak-{leaks[0][0]}").lower())
            about_progress = sentences([to_work_on, about_progress])
        items = [
            Item(
                words("practice-title"),
                words("practice-left", count=left),
                self.practise,
                detail=about_practice,
                figure=Emblem("arcade/clock"),
            ),
            Item(
                words("review-title"),
                words("review-count", count=sum(count for _, count, _ in leaks)),
                partial(self.show_mistakes, None),
                detail=about_review,
                figure=Emblem("charms/magnifier"),
            ),
            Item(
                words("progress-title"),
                words("hands", hands=progress.overall.mine.hands),
                opens=lambda ui: ProgressMenu(ui, self._files, self._reviewer),
                detail=about_progress,
                figure=Emblem("arcade/level"),
            ),
            Item(
                words("charts-title"),
                opens=ChartScreen,
                detail=words("charts-about"),
                figure=Emblem("charms/owl"),
            ),
            Item(
                words("import-title"),
                opens=lambda ui: path_entry(
                    ui, words("import-title"), words("history-instructions"), self._import
                ),
                detail=words("import-about"),
                figure=Emblem("arcade/book"),
            ),
            *self._import_items(),
        ]
        return Page(words("training-title"), items)

    def _import_items(self) -> list[Item]:
        words, sources = self.words, self._reviewer.rows(Store.sources)
        items = []
        for source in [each for each in sources if not each.is_own and each.hands][:1]:
            name, show = one_line(Path(source.path).name), partial(self.show_mistakes, source)
            found = words(
                "review-count" if source.mistakes else "review-none", count=source.mistakes
            )
            about = sentences([f"{words('hands', hands=source.hands)}.", f"{found}."])
            items.append(Item(words("import-latest"), name, show, detail=about))
        if status := self._reviewer.status:
            items.append(self._stop_item(status))
        elif unfinished := [each for each in sources if each.done < each.length]:
            left = sum(each.length - each.done for each in unfinished)
            paths = [Path(each.path) for each in unfinished if not each.is_own]
            go_on, about = partial(self._review, *paths), words("reviewing-to-go", count=left)
            items.append(Item(words("reviewing-resume"), choose=go_on, detail=about))
        return items

    def _stop_item(self, status: Status) -> Item:
        about = sentences([f"{status_line(self.words, status)}.", self.words("reviewing-about")])
        return Item(self.words("reviewing-stop"), choose=self._stop, detail=about)

    def introduction(self, intro: str = "") -> str:
        self._news = sentences([self._news, self._reviewer.take_news()])
        return sentences([self._news, super().introduction(intro)])

    def resume(self) -> None:
        self._news = ""
        super().resume()

    def focus(self, index: int) -> None:
        self._news = ""
        super().focus(index)

    def press(self, key: str) -> None:
        super().press({"left": "up", "right": "down"}.get(key, key))

    @property
    def is_changing(self) -> bool:
        return self._tiles.reviewed is not None

    def update(self, seconds: float) -> None:
        status, now = self._reviewer.status, self.ui.clock.wall()
        if self.is_changing != bool(status):
            self.refresh()
        elif status and now - self._refreshed_at >= _REFRESH_SECONDS:
            # The store is busy, so it is read again only when the review has ended.
            self._refreshed_at = now
            self._tiles = replace(self._tiles, reviewed=status.share)
            self.page = replace(self.page, items=[*self.page.items[:-1], self._stop_item(status)])
        if self._reviewer.finished:
            self.refresh()
            self._news = self._reviewer.take_news()
            self.ui.announcer.cue(Cue.SELECT)
            # The item that stopped the review has gone, so the focus may be on another.
            self.ui.announcer.say_next(sentences([self._news, self.spoken_item(self.index)]))

    def practise(self) -> None:
        start = partial(
            Session, self.ui, self._files, self._reviewer.store, self._rng, self._practised
        )
        if session := self._files.attempt(start):
            session.ask()

    def _practised(self, score: str) -> None:
        self._news = score
        self.refresh()
        self.ui.announcer.read_out(self.introduction())

    def show_mistakes(self, source: Source | None, news: str = "") -> None:
        self.ui.screens.open(MistakeList(self.ui, self._files, self._reviewer, source, news))

    def _import(self, path: Path) -> None:
        if os.path.exists(path):
            self._review(path.absolute())
            return
        try:
            open_hands(path)  # This fails at once, and names the cause.
        except ProblemError as problem:
            self.ui.announcer.refuse_because(problem.message)

    def _review(self, *paths: Path) -> None:
        self._reviewer.start(*paths)
        self.refresh()
        if self._reviewer.status:
            self.index = len(self.page.items) - 1
            self.ui.announcer.read_out(self.words("reviewing-begun"))

    def _stop(self) -> None:
        self._reviewer.stop()
        self.ui.announcer.say(self.words("reviewing-stopped"))

    def backdrop(self) -> Backdrop:
        return Backdrop(view="school")

    def model(self) -> TrainingModel:
        menu = page_model(self.words, self.page, self.index)
        return TrainingModel(menu, self._tiles, self._news or self.item.detail)
