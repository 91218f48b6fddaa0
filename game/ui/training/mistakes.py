"""The list of mistakes by cost. Each opens as a question, in its own hand."""

from bisect import bisect
from functools import partial

from game.base.messages import ProblemError
from game.narration.cues import Cue
from game.poker.cards import parse_cards
from game.training import practice, spots
from game.training.judging import street_of
from game.training.records import Mistake, Source, mark_out_of_100
from game.training.store import Store
from game.ui.commands import Command
from game.ui.core.menu import Item, Menu, Page, page_model
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Fan
from game.ui.models.frame import Backdrop
from game.ui.models.targets import Button, Key
from game.ui.models.training import MistakeCard, MistakeCards, TrainingModel
from game.ui.training.question import QuestionContext, QuestionScreen
from game.ui.training.reviewer import Reviewer
from game.words import holdings, training
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_names

_ON_A_PAGE = 6
_VARIED = 10 * _ON_A_PAGE  # Among this many, each hand is listed once before any comes again.
_BANDS = (75, 90)  # These are the lowest marks that are called good and excellent.
_FEWEST_MARKED = 5  # A mark for fewer decisions than this would mean nothing.


def summary_of(words: Words, source: Source) -> str:
    mark = ""
    if source.decisions >= _FEWEST_MARKED:
        out_of_100 = mark_out_of_100(source.cost, source.weight)
        mark = words("review-mark", mark=out_of_100, band=bisect(_BANDS, out_of_100))
    sound = source.decisions - source.mistakes
    return sentences([words("review-sound", count=sound, all=source.decisions), mark])


def _page_of(store: Store, source: int | None, first: int) -> list[Mistake]:
    """Return a page of mistakes. One bad hand does not fill the first with its every street."""
    if first >= _VARIED:
        return store.mistakes(source, first, _ON_A_PAGE)
    costliest = store.mistakes(source, 0, _VARIED)
    worst_of = {each.hand: each for each in reversed(costliest)}
    costliest.sort(key=lambda each: each is not worst_of[each.hand])
    return costliest[first : first + _ON_A_PAGE]


class MistakeList(Menu):
    """Only one page of the list is in memory, but the arrows move through all of it."""

    def __init__(
        self, ui: Ui, files: PlayerFiles, reviewer: Reviewer, source: Source | None, news: str = ""
    ) -> None:
        """With no ``source``, the list has all the player's own mistakes."""
        super().__init__(ui, self._page)
        self._files, self._reviewer, self._source, self._news = files, reviewer, source, news
        self._first, self._count = 0, 0
        self._mistakes: list[Mistake] = []
        self._has_explained = False

    def _page(self) -> Page:
        words, source = self.words, self._source
        if source:
            self._count, intro = source.mistakes, summary_of(words, source)
        else:
            self._count, intro = sum(row[1] for row in self._reviewer.rows(Store.leaks)), ""
        number = source.id if source else None
        self._mistakes = self._reviewer.rows(lambda store: _page_of(store, number, self._first))
        items = [self._item(at, each) for at, each in enumerate(self._mistakes, self._first)]
        if items:
            intro = sentences([intro, words("review-intro")])
        else:
            self._count, intro = 1, intro or words("review-about-none")
            items = [Item(words("review-none"), choose=self.ui.screens.close)]
        return Page(words("review-title"), items, sentences([self._news, intro]))

    def _item(self, at: int, mistake: Mistake) -> Item:
        words, cards = self.words, parse_cards(mistake.cards)
        label = words("review-move", move=mistake.move, street=street_of(mistake.board))
        hand = holdings.short_name(words, cards, parse_cards(mistake.board))
        detail = sentences(
            [
                words("review-cost", blinds=training.blinds(words, mistake.cost)),
                words("review-times-right", count=mistake.times_right)
                if mistake.times_right
                else "",
            ]
        )
        return Item(label, hand, partial(self._ask, at), detail=detail, figure=Fan(cards))

    def refresh(self) -> None:
        self.page = self._build()
        self.index = min(self.index, len(self.page.items) - 1)

    def spoken_item(self, index: int) -> str:
        item, words = self.page.items[index], self.words
        text = sentences([f"{words.labelled(item.label, item.value)}.", item.detail])
        if self.ui.prefs.settings.by_eye:
            return text
        return words("menu-item", text=text, at=self._first + index + 1, count=self._count)

    def _move_to(self, at: int) -> None:
        """Move silently to a place in the whole list."""
        self.index = at % _ON_A_PAGE
        if self._first != at - self.index:
            self._first = at - self.index
            self.refresh()

    def focus(self, index: int) -> None:
        self._move_to((self._first + index) % self._count)
        super().focus(self.index)

    def press(self, key: str) -> None:
        at, last = self._first + self.index, self._count - 1
        places = {
            "home": 0,
            "end": last,
            "left": at - 1,
            "right": at + 1,
            "pageup": max(0, at - _ON_A_PAGE),
            "pagedown": min(last, at + _ON_A_PAGE),
        }
        command = self.ui.prefs.keymap.command_for(key)
        if key in places:
            self.focus(places[key] - self._first)
        elif self._mistakes and command in (Command.MY_CARDS, Command.BOARD):
            mistake = self._mistakes[self.index]
            cards = parse_cards(mistake.board if command is Command.BOARD else mistake.cards)
            said = f"{card_names(self.words, cards)}." if cards else self.words("recap-before-flop")
            self.ui.announcer.read_out(capitalised(said))
        else:
            super().press(key)

    def _ask(self, at: int) -> None:
        ui, words = self.ui, self.words
        if at not in range(self._count):
            self._leave_question(words("review-no-later" if at > 0 else "review-no-earlier"))
            return
        self._move_to(at)
        if not self._mistakes:  # The store has been lost since the list was opened.
            self._leave_question("")
            return
        mistake = self._mistakes[self.index]
        try:
            question = spots.as_played(self._reviewer.store, mistake)
        except ProblemError as problem:
            ui.announcer.refuse_because(problem.message)
            return
        context = QuestionContext(
            words("review-heading", number=at + 1, count=self._count),
            "" if self._has_explained else words("question-keys"),
            partial(self._answered, mistake),
            lambda step: self._ask(at + step),
            ui.screens.close,
        )
        self._has_explained = True
        ui.screens.return_to(self)
        ui.screens.open(QuestionScreen(ui, self._files.jobs, question, context))

    def _leave_question(self, why: str) -> None:
        self.ui.screens.return_to(self)
        self.refresh()
        self.ui.announcer.cue(Cue.SELECT)
        self.ui.announcer.say(sentences([why, self.introduction()]))

    def _answered(self, mistake: Mistake, is_right: bool) -> str:
        if mistake.is_mine:
            store, today = self._reviewer.store, self.ui.clock.today()
            self._files.write(partial(practice.remember, store, mistake, is_right, today))
        return ""

    def resume(self) -> None:
        self._files.jobs.wait_for_writes()
        super().resume()

    def backdrop(self) -> Backdrop:
        return Backdrop(view="school")

    def model(self) -> TrainingModel:
        words, stars = self.words, range(practice.TIMES_TO_LEARN)
        cards = tuple(
            MistakeCard(
                parse_cards(each.cards),
                parse_cards(each.board),
                training.figure(words, each.cost),
                tuple(at < each.times_right for at in stars if each.is_mine),
            )
            for each in self._mistakes
        )
        has_more = self._first + _ON_A_PAGE < self._count
        buttons = (
            Button(words("label-costlier"), Key("pageup"), enabled=self._first > 0),
            Button(words("label-cheaper"), Key("pagedown"), enabled=has_more),
        )
        board = MistakeCards(cards, _ON_A_PAGE, words("review-unit"), buttons)
        says = self.page.intro
        return TrainingModel(page_model(words, self.page, self.index), board, says)
