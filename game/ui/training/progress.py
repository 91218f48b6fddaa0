"""The Progress pages. Each bar of a graph is also an item that says its figures."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from game.base.messages import ProblemError
from game.storage.files import write_atomically
from game.storage.slots import profile_name
from game.training.progress import (
    ENOUGH_CHANCES,
    ENOUGH_FOR_A_WIN_RATE,
    ENOUGH_HANDS,
    HABITS,
    Comparison,
    Progress,
    as_csv,
    given_away_per_100,
    per_100,
    progress_of,
)
from game.training.records import STREETS, Counts, Leak
from game.training.store import Store
from game.ui.core.menu import Item, Page, page_model
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.core.tabs import TabbedMenu
from game.ui.models.figures import Emblem
from game.ui.models.frame import Backdrop
from game.ui.models.training import Bar, Graph, TrainingModel
from game.ui.training.reviewer import Reviewer
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import way
from game.words.training import blinds, day_name, figure, signed

_WEEKS_SHOWN = 10
_FEWEST_FOR_A_RATE = 30  # Fewer hands than this are not scaled up to 100.
NO_PROGRESS = Progress(Comparison(), {}, {})


@dataclass(frozen=True, slots=True)
class _Entry:
    bar: Bar
    label: str
    value: str
    note: str  # The teacher says this while the bar has the focus.
    shares: tuple[Bar, ...] = ()
    shares_said: str = ""


@dataclass(frozen=True, slots=True)
class _Tab:
    intro: str
    unit: str
    entries: list[_Entry]
    part_names: tuple[str, ...] = ()


def _too_few(words: Words, counts: Counts) -> str:
    return words("progress-too-few", count=ENOUGH_HANDS) if counts.hands < ENOUGH_HANDS else ""


def headline(words: Words, progress: Progress) -> str:
    """Sum up the latest week that has enough hands or, failing that, all the hands."""
    mine, expert = progress.overall
    if mine.hands < ENOUGH_HANDS:
        return words("progress-too-soon", count=mine.hands, more=ENOUGH_HANDS - mine.hands)
    weeks = [each for each in progress.by_week.items() if each[1].mine.hands >= ENOUGH_HANDS]
    if not weeks:
        lines = [words("progress-overall", blinds=blinds(words, given_away_per_100(mine)))]
    else:
        week, (mine, expert) = weeks[-1]
        rate = given_away_per_100(mine)
        lines = [words("progress-latest", day=day_name(words, week), blinds=blinds(words, rate))]
        for _, earlier in weeks[-2:-1]:
            before = given_away_per_100(earlier.mine)
            lines.append(
                words("progress-change", way=way(rate - before), amount=figure(words, before))
            )
    return sentences(
        [*lines, words("progress-expert", amount=figure(words, given_away_per_100(expert)))]
    )


def _street_names(words: Words) -> tuple[str, ...]:
    return tuple(words("progress-street", street=street) for street in STREETS)


def _by_week(words: Words, progress: Progress) -> _Tab:
    def entry(week: date, mine: Counts, expert: Counts) -> _Entry:
        rate, theirs = given_away_per_100(mine), given_away_per_100(expert)
        parts = tuple(per_100(cost, mine) for cost in mine.by_street)
        day, streets = day_name(words, week), zip(_street_names(words), parts, strict=True)
        listed = ", ".join(f"{name} {figure(words, part)}" for name, part in streets)
        if mine.hands < _FEWEST_FOR_A_RATE:
            bar = Bar(day, (), words("progress-few"), is_faint=True)
            hands = words("hands", hands=mine.hands)
            return _Entry(bar, words("progress-week", day=day), hands, _too_few(words, mine))
        return _Entry(
            Bar(day, parts, figure(words, rate), theirs, is_faint=mine.hands < ENOUGH_HANDS),
            words("progress-week", day=day),
            words("progress-rate", blinds=blinds(words, rate)),
            sentences(
                [f"{words('hands', hands=mine.hands)}.", _too_few(words, mine) or f"{listed}."]
            ),
        )

    weeks = [*progress.by_week.items()][-_WEEKS_SHOWN:]
    entries = [entry(week, *comparison) for week, comparison in weeks]
    names = tuple(map(capitalised, _street_names(words)))
    return _Tab(headline(words, progress), words("progress-unit"), entries, names)


def _by_street(words: Words, progress: Progress) -> _Tab:
    (mine, expert), entries = progress.overall, []
    for at, name in enumerate(map(capitalised, _street_names(words))):
        rate, theirs = per_100(mine.by_street[at], mine), per_100(expert.by_street[at], expert)
        parts = (0.0,) * at + (rate,)  # This gives each street its colour from the weeks' graph.
        bar = Bar(name, parts, figure(words, rate), theirs, figure(words, theirs))
        value = words("progress-rate", blinds=blinds(words, rate))
        entries.append(_Entry(bar, name, value, words("progress-expert", amount=bar.expert_text)))
    intro = headline(words, progress)
    if any(mine.by_street):
        costliest = STREETS[mine.by_street.index(max(mine.by_street))]
        intro = words("progress-costliest-street", street=costliest, count=mine.hands)
    return _Tab(intro, words("progress-unit"), entries)


def _share(words: Words, habit: str, mine: Counts, expert: Counts) -> tuple[Bar, str]:
    name, (done, chances) = words(f"progress-habit-{habit}"), HABITS[habit](mine)
    their_times, their_chances = HABITS[habit](expert)
    theirs = round(100 * their_times / their_chances) if their_chances else 0
    if chances < ENOUGH_CHANCES:
        bar = Bar(name, (), words("progress-few"), theirs, f"{theirs}%", is_faint=True)
        return bar, words("progress-habit-few", habit=name.lower(), expert=theirs)
    share = round(100 * done / chances)
    bar = Bar(name, (share,), f"{share}%", theirs, f"{theirs}%")
    return bar, words("progress-share", habit=name, share=share, expert=theirs)


def _shares_said(words: Words, shares: list[tuple[Bar, str]]) -> str:
    """Say the known shares, and then all those with too few chances in one sentence."""
    few = words("semicolon").join(said for bar, said in shares if bar.is_faint)
    known = [said for bar, said in shares if not bar.is_faint]
    return sentences([*known, words("progress-share-few", habits=few) if few else ""])


def _by_position(words: Words, progress: Progress) -> _Tab:
    def entry(position: str, mine: Counts, expert: Counts) -> _Entry:
        name = words("progress-position", position=position)
        rate, is_faint = per_100(mine.won, mine), mine.hands < ENOUGH_FOR_A_WIN_RATE
        shares = [_share(words, habit, mine, expert) for habit in HABITS]
        bar = Bar(name, (rate,), signed(words, rate), is_faint=is_faint)
        note = [
            words("progress-win-rate", way=way(rate), blinds=blinds(words, rate)),
            words("progress-luck") if is_faint else "",
        ]
        if mine.hands < _FEWEST_FOR_A_RATE:
            bar, note = Bar(name, (), words("progress-few"), is_faint=True), []
        return _Entry(
            bar,
            name,
            words("hands", hands=mine.hands),
            sentences(note),
            tuple(bar for bar, _ in shares),
            _shares_said(words, shares),
        )

    positions = {"all": progress.overall} | progress.by_position
    entries = [entry(name, *each) for name, each in positions.items()]
    return _Tab("", words("progress-unit-won"), entries)


def _by_kind(words: Words, progress: Progress, leaks: list[tuple[Leak, int, float]]) -> _Tab:
    """Give each kind's cost per 100 hands or, until there are that many, its plain total."""
    mine, entries = progress.overall.mine, []
    is_early = mine.hands < ENOUGH_HANDS
    for leak, count, cost in leaks:
        name, amount = words(f"leak-{leak}"), cost if is_early else per_100(cost, mine)
        value = words(
            "progress-total" if is_early else "progress-rate", blinds=blinds(words, amount)
        )
        note = sentences([words("progress-times", count=count), words(f"leak-{leak}-tip")])
        entries.append(_Entry(Bar(name, (amount,), figure(words, amount)), name, value, note))
    if is_early:
        intro = words("progress-in-blinds") if entries else headline(words, progress)
        return _Tab(intro, words("progress-unit-total"), entries)
    return _Tab("" if entries else f"{words('review-none')}.", words("progress-unit"), entries)


class ProgressMenu(TabbedMenu):
    def __init__(self, ui: Ui, files: PlayerFiles, reviewer: Reviewer) -> None:
        words, progress = ui.prefs.words, reviewer.read(progress_of, NO_PROGRESS)
        self._contents = {}
        if progress.overall.mine.hands >= ENOUGH_HANDS:
            self._contents = {
                "progress-by-week": _by_week(words, progress),
                "progress-by-street": _by_street(words, progress),
                "progress-by-position": _by_position(words, progress),
            }
        leaks = reviewer.rows(Store.leaks)
        self._contents["progress-by-kind"] = _by_kind(words, progress, leaks)
        pages: dict[str, Callable[[], Page]] = {
            name: partial(self._page, name) for name in self._contents
        }
        super().__init__(ui, words("progress-title"), pages)
        self._files, self._reviewer = files, reviewer
        if len(self.tabs) > 1:
            self.index = len(self._content.entries) - 1  # This is the latest week.

    @property
    def _content(self) -> _Tab:
        return self._contents[self.tab_key]

    def how_to_move(self) -> str:
        return self.words("progress-keys")

    def _page(self, name: str) -> Page:
        words, content = self.words, self._contents[name]
        items = [
            Item(each.label, each.value, detail=sentences([each.note, each.shares_said]))
            for each in content.entries
        ]
        following = self.tabs[(self.tab + 1) % len(self.tabs)]
        if len(self.tabs) > 1:
            items.append(
                Item(words("progress-next"), following, lambda: self.show_tab(self.tab + 1))
            )
        items.append(Item(words("progress-export"), choose=self._export))
        return Page(words(name), items, content.intro, figure=Emblem("arcade/level"))

    def refresh(self) -> None:
        self.page = self._build()

    def press(self, key: str) -> None:
        super().press({"left": "up", "right": "down"}.get(key, key))

    def _export(self) -> None:
        ui, name = self.ui, self.ui.prefs.settings.name
        file = f"progress-{ui.clock.today()}-{profile_name(name)[:4]}.csv"
        path = self._files.home.path / "exports" / file
        try:
            # The byte-order mark tells Excel that the file is in UTF-8.
            write_atomically(path, "\ufeff" + as_csv(self._reviewer.store, name))
        except ProblemError as problem:
            ui.announcer.refuse_because(problem.message)
        else:
            ui.announcer.say(self.words("progress-exported", file=str(path)))

    def backdrop(self) -> Backdrop:
        return Backdrop(view="school")

    def model(self) -> TrainingModel:
        content = self._content
        # While a button has the focus, the last bar's figures stay up.
        shown = content.entries[: self.index + 1][-1:]
        graph = Graph(
            self.tabs,
            self.tab,
            content.unit,
            tuple(each.bar for each in content.entries),
            content.part_names,
            tuple(bar for each in shown for bar in each.shares),
        )
        says = content.intro
        is_earlier_week = content.part_names and self.index < len(content.entries) - 1
        for each in shown if is_earlier_week or not says or len(self.tabs) == 1 else ():
            says = sentences([f"{self.words.labelled(each.label, each.value)}.", each.note])
        return TrainingModel(page_model(self.words, self.page, self.index), graph, says)
