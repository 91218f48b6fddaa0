"""The players' portraits: one drawing a character, with the expression laid into it."""

from collections.abc import Iterable
from functools import cache

import pygame

from game.base.resources import ASSETS
from game.draw.kit.sprites import Art
from game.draw.kit.theme import blend
from game.draw.kit.vector import render_svg, svg_source
from game.poker.view import Player

EXPRESSIONS = ("idle", "thinking", "pleased", "stung")
_TINTS = (
    *("#ff4f9a", "#4fe3ff", "#8ff06a", "#ff8a3c", "#c08bff"),
    *("#f6f1e4", "#ff5a4f", "#3cd6a8", "#f2e14c", "#5a8cff"),
)


@cache
def _drawn() -> set[str]:
    return {path.stem for path in (ASSETS / "art" / "portraits").iterdir()}


def likeness(player: Player, seat: int) -> str:
    """The name of a character's drawing. People share one, and differ by this colour."""
    return player.character if player.character in _drawn() else _TINTS[seat]


def portrait(art: Art, who: str, expression: str, side: int) -> pygame.Surface:
    def draw() -> pygame.Surface:
        name, tint = ("person", who) if who in _TINTS else (who, _TINTS[0])
        face, ground = svg_source(f"faces/{expression}"), blend("#1d2a58", tint, 0.3)
        picture = render_svg(f"portraits/{name}", (side, side), face=face, tint=tint, ground=ground)
        centre = (side - 1) / 2
        pygame.draw.aacircle(picture, art.theme.brass, (centre, centre), centre, art.stage.px(2))
        return picture

    return art.part((who, expression, side), draw)


def draw_portraits(art: Art, wanted: Iterable[tuple[str, int]]) -> None:
    for who, side in wanted:
        for expression in EXPRESSIONS:
            portrait(art, who, expression, side)
