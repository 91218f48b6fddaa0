"""Starting, resuming and finishing tournaments."""

import os
from dataclasses import dataclass

from game.bots.characters import draw_opponents
from game.messages import ProblemError
from game.play.app import App
from game.play.menu import Menu, Page
from game.play.session import Session
from game.play.table_menus import result_page
from game.play.table_screen import TableScreen
from game.poker.decision import Decision
from game.poker.setup import GameRecord, Setup, first_standing, random_stream
from game.poker.view import Player, View
from game.storage.saves import new_slot
from game.words import coaching
from game.words.plain_text import one_line


@dataclass(slots=True)
class Games:
    app: App
    seed: int | None = None  # for the first new game only
    hand_limit: int | None = None
    quit_at_result: bool = False

    def start(self) -> None:
        settings = self.app.settings
        seed = int.from_bytes(os.urandom(32)) if self.seed is None else self.seed
        self.seed = None
        me = Player(one_line(settings.name))
        opponents = draw_opponents(settings.seats - 1, random_stream(seed, "cast"), me.name)
        setup = Setup(
            (me, *opponents),
            settings.stack,
            seed,
            hands_per_level=settings.hands_per_level,
            antes=settings.antes,
            level=settings.level,
            odds=settings.odds,
            coach=settings.coach,
        )
        self._sit_down(GameRecord(setup, first_standing(setup), (), ()), new_slot())

    def resume(self, slot: str) -> bool:
        app = self.app
        app.front.background.submit(lambda: None).result()  # a save may still be on its way
        try:
            record = app.saves.read(slot, app.report)
        except ProblemError as problem:
            app.refuse(app.explain(problem.message))
            return False
        if record:
            self._sit_down(record, slot)
        return record is not None

    def _sit_down(self, record: GameRecord, slot: str) -> None:
        app = self.app
        app.back_to_title(silently=True)
        session = Session(record, app.front.background, app.saves, slot)
        app.open(TableScreen(app, session, self.show_result, self.hand_limit))

    def show_result(self, view: View, decisions: tuple[Decision, ...]) -> None:
        app = self.app

        def page() -> Page:
            return result_page(app, view, decisions, self.start)

        # By eye the review is a page to open; by ear it also follows the result, until a key.
        by_ear = app.front.typed or app.front.voice.is_audible
        told = by_ear and app.settings.verbosity != "brief"
        review = coaching.review(app.words, decisions) if told else []
        if self.quit_at_result:
            app.quit(*review, page().intro)
            return
        app.open(Menu(app, page))
        for line in review:
            app.narrator.answer_next(line)
