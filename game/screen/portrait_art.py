"""The players' portraits: one drawing a character, with the expression laid into it."""

from collections.abc import Iterable
from functools import cache

import pygame

from game.resources import ASSETS
from game.screen.art import Art
from game.screen.vector import render_svg, svg_source

EXPRESSIONS = ("idle", "thinking", "pleased", "stung")


@cache
def _drawing_for(character: str | None) -> str:
    drawn = {path.stem for path in (ASSETS / "art" / "portraits").iterdir()}
    return f"portraits/{character if character in drawn else 'person'}"


def portrait(art: Art, character: str | None, expression: str, side: int) -> pygame.Surface:
    name = _drawing_for(character)

    def draw() -> pygame.Surface:
        picture = render_svg(name, (side, side), face=svg_source(f"faces/{expression}"))
        centre = (side - 1) / 2
        pygame.draw.aacircle(picture, art.theme.brass, (centre, centre), centre, art.stage.px(2))
        return picture

    return art.part((name, expression, side), draw)


def draw_portraits(art: Art, wanted: Iterable[tuple[str | None, int]]) -> None:
    for character, side in wanted:
        for expression in EXPRESSIONS:
            portrait(art, character, expression, side)
