"""The charts of starting hands: a grid to walk, and a few settings that choose the chart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.bots.preflop.charts import Chart
from game.bots.preflop.situations import BIG_BLIND, BUTTON, SMALL_BLIND, Play
from game.narration.cues import Cue
from game.odds.starting_hands import GRID, STARTING_HANDS
from game.poker.limits import MAX_SEATS
from game.ui.commands import Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import Item, Menu, Page, next_value, page_model, show_help
from game.ui.core.screen import Ui
from game.ui.models.charts import Cell, ChartModel
from game.ui.models.frame import Backdrop
from game.ui.models.targets import Adjust, Choose, PickHand, Reveal, Target, Tone
from game.words import charts
from game.words.catalogue import Words, capitalised, sentences

_STACKS = (4, 6, 8, 10, 12, 15, 20, 30, 50, 100, 150)
_SIDE = len(GRID)
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_TONES: dict[Play, Tone] = {Play.ALL_IN: "all-in", Play.RAISE: "raise", Play.CALL: "call"}
_CELL_NAMED = {hand.name.lower(): at for at, hand in enumerate(STARTING_HANDS)}


def _raisers(seats: int, position: int) -> list[int | None]:
    """Return who may have raised. The big blind is never first in."""
    earlier: list[int | None] = list(range(seats - 1, position, -1))
    return earlier if position == BIG_BLIND else [None, *earlier]


def _possible(chart: Chart) -> Chart:
    """Return the nearest chart that can happen, after one setting has changed."""
    position = min(chart.position, chart.seats - 1)
    raisers = _raisers(chart.seats, position)
    if chart.raiser in raisers:
        return replace(chart, position=position)
    return replace(chart, position=position, raiser=BUTTON if BUTTON in raisers[1:] else raisers[0])


@lru_cache(maxsize=1)
def _picture(
    words: Words, chart: Chart
) -> tuple[tuple[Cell, ...], tuple[tuple[Tone, str], ...], str]:
    """Return the parts of the model that stay the same while the focus moves."""
    cells = []
    for at, hand in enumerate(STARTING_HANDS):
        chances = {tone: round(chart.chances(hand)[play], 2) for play, tone in _TONES.items()}
        parts = tuple((tone, chance) for tone, chance in chances.items() if chance)
        cells.append(Cell(hand.name, parts, PickHand(at)))
    used = {tone for cell in cells for tone, _ in cell.parts}
    legend = tuple(
        (tone, capitalised(words("chart-play", kind=charts.play_kind(chart, play))))
        for play, tone in _TONES.items()
        if tone in used
    )
    return tuple(cells), legend, charts.chart_in_words(words, chart)[0]


class ChartScreen(Menu):
    """The focus is either on the grid or in the menu of settings beside it."""

    wheel_keys = ("pageup", "pagedown")

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, self._page)
        self.chart = Chart(seats=6, position=BUTTON, stack=100)
        self.cell, self.is_on_grid = 0, True

    def _page(self) -> Page:
        words, chart = self.words, self.chart

        def stepper(name: str, values: Sequence[int | None]) -> Callable[[int], None]:
            def step(direction: int) -> None:
                value = next_value(values, getattr(chart, name), direction)
                self.chart = _possible(replace(chart, **{name: value}))  # type: ignore[arg-type]

            return step

        positions = [*range(chart.seats - 1, SMALL_BLIND, -1), SMALL_BLIND, BIG_BLIND]
        items = [
            Item(
                words("chart-setting-position"),
                charts.position_name(words, chart, chart.position),
                adjust=stepper("position", positions),
            ),
            Item(
                words("chart-setting-before"),
                charts.action_before(words, chart),
                adjust=stepper("raiser", _raisers(chart.seats, chart.position)),
            ),
            Item(
                words("setting-seats"),
                words.number(chart.seats),
                adjust=stepper("seats", range(2, MAX_SEATS + 1)),
            ),
            Item(
                words("chart-setting-stack"),
                words.number(chart.stack),
                adjust=stepper("stack", _STACKS),
            ),
        ]
        return Page(words("charts-title"), items)

    def _whole_chart(self) -> list[str]:
        words = self.words
        return [charts.heading(words, self.chart), *charts.chart_in_words(words, self.chart)]

    def _read(self, lines: list[str]) -> None:
        """Say each paragraph as a line of its own, so that it fits the caption."""
        first, *others = map(capitalised, lines)
        self.ui.announcer.read_out(first)
        for line in others:
            self.ui.announcer.say_next(line)

    def _about_cell(self) -> str:
        return charts.hand_in_chart(self.words, self.chart, STARTING_HANDS[self.cell])

    def enter(self) -> None:
        self.refresh()
        lines = [f"{self.page.title}."]
        if not self.ui.prefs.settings.by_eye:
            lines += [self.words("chart-keys"), *self._whole_chart()]
        self._read(lines)

    def resume(self) -> None:
        here = self._about_cell() if self.is_on_grid else self.spoken_item(self.index)
        self.ui.announcer.read_out(sentences([f"{self.page.title}.", here]))

    def focus(self, index: int) -> None:
        self.is_on_grid = False
        super().focus(index)

    def _go_to_cell(self, cell: int) -> None:
        self.cell, self.is_on_grid = cell, True
        # The sound alone tells a played hand from a folded one, so an edge is quick to find.
        is_played = self.chart.plays[STARTING_HANDS[cell]] is not Play.FOLD
        self.ui.announcer.cue(Cue.SELECT if is_played else Cue.MENU_MOVE)
        self.ui.announcer.read_out(self._about_cell())

    def _walk(self, down: int, across: int) -> None:
        row, column = self.cell // _SIDE + down, self.cell % _SIDE + across
        if 0 <= row < _SIDE and 0 <= column < _SIDE:
            self._go_to_cell(row * _SIDE + column)
        else:
            self.ui.announcer.refuse(self._about_cell())

    def _change(self, index: int, direction: int) -> None:
        """Step one setting, and say it with anything else that it changed, and the new chart."""
        before, adjust = self.page.items, self.page.items[index].adjust
        assert adjust
        adjust(direction)
        self.refresh()
        changed = [
            f"{self.words.labelled(new.label, new.value)}."
            for at, (old, new) in enumerate(zip(before, self.page.items, strict=True))
            if at == index or old.value != new.value
        ]
        chart = [] if self.ui.prefs.settings.by_eye else self._whole_chart()[1:]
        self.ui.announcer.cue(Cue.CARD_TURN)
        self._read([sentences(changed), *chart])

    def adjust(self, direction: int) -> None:
        self._change(self.index, direction)

    def press(self, key: str) -> None:
        command, last = self.ui.prefs.keymap.command_for(key), len(self.page.items) - 1
        if key == "space":
            self._read(self._whole_chart())
        elif key in ("pageup", "pagedown"):
            self._change(0, 1 if key == "pagedown" else -1)
        elif command is Command.HELP:
            show_help(self.ui, "help-charts")
        elif self.is_on_grid:
            self._press_on_grid(key, command)
        elif key == "enter" or (key, self.index) in (("tab", last), ("shift+tab", 0)):
            self._go_to_cell(self.cell)
        else:
            super().press(key)

    def _press_on_grid(self, key: str, command: Command | None) -> None:
        if key in _STEPS:
            self._walk(*_STEPS[key])
        elif key in ("home", "end"):
            self._go_to_cell(self.cell - self.cell % _SIDE + (_SIDE - 1 if key == "end" else 0))
        elif key in ("enter", "tab", "shift+tab"):
            self.focus({"enter": self.index, "tab": 0, "shift+tab": -1}[key])
        elif key in ("esc", "backspace"):
            self.ui.screens.close()
        elif not run_anywhere(self.ui, command):
            self.ui.announcer.refuse(self.words("chart-keys"))

    def submit_line(self, line: str) -> bool:
        """In text mode, go to a hand that is typed as "AKs"."""
        cell = _CELL_NAMED.get(line.lower())
        if cell is not None:
            self._go_to_cell(cell)
        return cell is not None

    def hover(self, target: Target) -> Target | None:
        match target:
            case PickHand(cell) if cell != self.cell or not self.is_on_grid:
                return target
            case Choose(index) | Adjust(index) if self.is_on_grid:
                return Reveal(index)
        return super().hover(target)

    def click(self, target: Target) -> None:
        if isinstance(target, PickHand):
            self._go_to_cell(target.index)
        else:
            self.is_on_grid = False
            super().click(target)

    def backdrop(self) -> Backdrop:
        return Backdrop(view="school")

    def model(self) -> ChartModel:
        cells, legend, summary = _picture(self.words, self.chart)
        return ChartModel(
            page_model(self.words, self.page, self.index),
            cells,
            self.cell,
            self.is_on_grid,
            STARTING_HANDS[self.cell].cards(),
            self._about_cell(),
            legend,
            summary,
        )
