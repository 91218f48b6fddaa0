"""Draws the SVG sources in assets/art at any size, with ``$names`` filled in."""

import io
import re
from functools import cache
from string import Template

import pygame

from game.base.resources import ASSETS

Size = tuple[int, int]


@cache
def svg_source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def render_svg(name: str, size: Size, **values: object) -> pygame.Surface:
    source = Template(svg_source(name)).substitute(values)
    # The loader keeps proportions, so the drawing is scaled to the size inside the file.
    box = re.search(r'viewBox="0 0 (\S+) (\S+)">', source)
    assert box, f"{name}.svg needs a viewBox"
    width, height = max(1, size[0]), max(1, size[1])
    scale = f"scale({width / float(box[1]):.5f} {height / float(box[2]):.5f})"
    source = source.replace(box[0], f'width="{width}" height="{height}"><g transform="{scale}">')
    drawn = pygame.image.load(
        io.BytesIO(source.replace("</svg>", "</g></svg>").encode()), "art.svg"
    )
    return drawn.convert_alpha()
