"""The view model of a chart of starting hands."""

from dataclasses import dataclass
from typing import NamedTuple

from game.poker.cards import Cards
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Target, Tone


class Cell(NamedTuple):
    name: str
    parts: tuple[tuple[Tone, float], ...]  # These are the ways in, each with its chance.
    target: Target


@dataclass(frozen=True, slots=True)
class ChartModel:
    menu: MenuModel  # Its rows choose the chart.
    cells: tuple[Cell, ...]  # 13 rows of 13
    cell: int
    is_on_grid: bool  # Otherwise the focus is in the menu.
    cards: Cards
    about_cell: str
    legend: tuple[tuple[Tone, str], ...]
    summary: str
