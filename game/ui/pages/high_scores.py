"""The high scores of the arcade and the Circuit, as a cabinet with a tab for each table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.bots.characters import player_for
from game.modes import arcade
from game.modes.arcade import HighScore, hardest_open_grade
from game.modes.circuit import careers
from game.storage.profiles import Profile, RunScore
from game.ui.core.menu import Item, Page, page_model
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.core.tabs import TabbedMenu
from game.ui.models.rewards import ScoreLine, ScoresModel
from game.ui.pages.players import own_profile
from game.words import naming
from game.words.arcade.items import charm_name
from game.words.arcade.runs import daily_date
from game.words.catalogue import Words, sentences

_BANKROLLS_SHOWN = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class _Entry(Item):
    line: ScoreLine
    slot: str = ""


def holder(words: Words, score: HighScore) -> str:
    if score.is_house:
        return words("score-of-house", name=player_for(score.name).name)
    return naming.profile_name(words, score.name)


def best_daily(words: Words, dailies: Mapping[str, RunScore]) -> str:
    best = max((run.score for run in dailies.values()), default=0)
    return words("daily-best", score=best) if best else ""


def grade_tab(grade: int) -> str:
    return f"grade-{grade}"


class HighScores(TabbedMenu):
    def __init__(self, ui: Ui, files: PlayerFiles, tab: str = "", slot: str = "") -> None:
        """Open at the tab with this key, with the focus on the run that is saved in ``slot``."""
        words, everyone, me = ui.prefs.words, files.everyone(), own_profile(ui.prefs, files)
        self._everyone, self._me = everyone, me
        grades = range(1, max(map(hardest_open_grade, everyone), default=1) + 1)
        self._grades = {grade_tab(n): n for n in grades}
        tables = {grade_tab(n): arcade.scores_at_grade(everyone, n) for n in grades}
        tables["scores-today"] = arcade.scores_on_day(everyone, ui.clock.today().isoformat())
        pages: dict[str, Callable[[], Page]] = {
            key: partial(self._runs_page, scores) for key, scores in tables.items()
        }
        if me.arcade.dailies:
            pages["scores-own-days"] = self._days_page
        if classic := arcade.classic_scores(everyone):
            pages["scores-classic"] = partial(self._runs_page, classic)
        pages["circuit-title"] = self._circuit_page
        super().__init__(ui, words("scores-title"), pages, tab)
        self.refresh()
        slots = [entry.slot for entry in self._entries]
        self.index = slots.index(slot) if slot and slot in slots else 0

    def tab_title(self, key: str) -> str:
        if key in self._grades:
            return self.words("grade-name", grade=self._grades[key])
        return super().tab_title(key)

    @property
    def _entries(self) -> list[_Entry]:
        return [item for item in self.page.items if isinstance(item, _Entry)]

    @property
    def _is_ranked(self) -> bool:
        return self.tab_key != "scores-own-days"

    def _line(self, score: HighScore) -> ScoreLine:
        if score.is_house:
            return ScoreLine(score.name)
        face = next((each.face for each in self._everyone if each.name == score.name), "")
        return ScoreLine(face)

    def _run_entry(self, label: str, score: HighScore) -> _Entry:
        words, run = self.words, score.run
        # A profile may name a charm that a later release has added.
        charms = tuple(name for name in run.charms if words.has(f"charm-{name}"))
        names = [charm_name(words, name) for name in charms]
        build = words("scores-build", names=words.join(names)) if names else ""
        return _Entry(
            label,
            words.score(run.score),
            detail=sentences([words("tables-cleared", cleared=run.cleared), build]),
            line=replace(self._line(score), cleared=run.cleared, charms=charms),
            slot=run.slot,
        )

    def _runs_page(self, scores: Sequence[HighScore]) -> Page:
        entries = [self._run_entry(holder(self.words, each), each) for each in scores]
        return Page(self.tabs[self.tab], entries)

    def _days_page(self) -> Page:
        words, dailies = self.words, self._me.arcade.dailies
        entries = [
            self._run_entry(daily_date(words, day), HighScore(self._me.name, dailies[day]))
            for day in sorted(dailies, reverse=True)
        ]
        return Page(words("scores-own-days"), entries, best_daily(words, dailies))

    def _circuit_page(self) -> Page:
        words = self.words
        entries = [
            _Entry(holder(words, each), words.score(each.run.score), line=self._line(each))
            for each in _highest_bankrolls(self._everyone)
        ]
        return Page(words("circuit-title"), entries, words("scores-intro"))

    def how_to_move(self) -> str:
        return self.words("scores-how")

    def spoken_item(self, index: int) -> str:
        """By ear, an item's position in the menu is already said, and that is its rank."""
        needs_rank = self.ui.prefs.settings.by_eye and self._is_ranked
        return sentences([f"{index + 1}." if needs_rank else "", super().spoken_item(index)])

    def press(self, key: str) -> None:
        super().press({"left": "pageup", "right": "pagedown"}.get(key, key))

    def model(self) -> ScoresModel:
        menu = replace(page_model(self.words, self.page, self.index), title=self.title)
        lines = tuple(entry.line for entry in self._entries)
        return ScoresModel(menu, self.tabs, self.tab, lines, self._is_ranked)


def _highest_bankrolls(everyone: Sequence[Profile]) -> list[HighScore]:
    scores = [
        HighScore(each.name, RunScore("", score=round(each.career.curve.highest)))
        for each in everyone
        if each.career.curve.count
    ]
    for name, score in careers.HOUSE_SCORES.items():
        scores.append(HighScore(name, RunScore("", score=score), is_house=True))
    return sorted(scores, key=lambda each: -each.run.score)[:_BANKROLLS_SHOWN]


def scores_item(ui: Ui, files: PlayerFiles, tab: str = "", slot: str = "") -> Item:
    return Item(ui.prefs.words("scores-title"), opens=lambda _: HighScores(ui, files, tab, slot))
