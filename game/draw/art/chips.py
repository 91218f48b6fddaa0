"""Chips: a bet's pile, a player's stack and the pot's heap. More money means more chips."""

import math
import random
from functools import lru_cache

import pygame

from game.draw.kit.sprites import SpriteCache
from game.draw.kit.svg import render_svg

# These are the body and stripe colours for each of _VALUES. They repeat when they run out.
_COLOURS = (
    ("#e9e6dc", "#2a5cc4"),
    ("#d1293d", "#ffffff"),
    ("#1fa35c", "#ffffff"),
    ("#262a3d", "#ffffff"),
    ("#8347c9", "#ffffff"),
    ("#3aa7e8", "#ffffff"),
    ("#f0669f", "#ffffff"),
)
_VALUES = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000, 1_000_000, 5_000_000)
CHIP_WIDTH, SMALL_CHIP_WIDTH, LARGE_CHIP_WIDTH = 42, 22, 54
_THICKNESS = 0.13  # A chip's thickness is this share of its width.
_STACKS, _TALLEST = 3, 6


def chip(art: SpriteCache, value: int, width: int) -> pygame.Surface:
    body, stripe = _COLOURS[_VALUES.index(value) % len(_COLOURS)]
    size = art.stage.px(width), art.stage.px(width * 0.62)
    return art.permanent_sprite(
        ("chip", body, width), lambda: render_svg("chip", size, body=body, stripe=stripe)
    )


def draw_chip_parts(art: SpriteCache) -> None:
    for value in _VALUES:
        for width in (CHIP_WIDTH, SMALL_CHIP_WIDTH, LARGE_CHIP_WIDTH):
            chip(art, value, width)


@lru_cache(maxsize=256)
def chips_for(amount: int, big_blind: int) -> tuple[int, ...]:
    """Return the chips to draw, largest first. More money means more chips, up to a limit."""
    wanted = max(1, min(round(2.6 * (amount / big_blind) ** 0.5), _STACKS * _TALLEST, amount))
    chips: list[int] = []
    for placed in range(wanted):
        to_place = wanted - placed
        fair_share = max(1, (amount - sum(chips)) * min(4, to_place) // (to_place + 1))
        chips.append(max(value for value in _VALUES if value <= fair_share))
    return tuple(sorted(chips, reverse=True))


def pile(
    art: SpriteCache, amount: int, big_blind: int, chip_width: int = CHIP_WIDTH
) -> pygame.Surface:
    chips = chips_for(amount, big_blind)
    return art.sprite(("pile", chips, chip_width), lambda: _draw_pile(art, chips, chip_width))


def _draw_pile(art: SpriteCache, chips: tuple[int, ...], chip_width: int) -> pygame.Surface:
    width, height = chip(art, 1, chip_width).size
    step = max(1, round(width * _THICKNESS))
    stacks = [chips[start : start + _TALLEST] for start in range(0, len(chips), _TALLEST)]
    # The first stack stands at the back, and the others in front of it on either side.
    arrangements = (((0, 0),), ((0, 0), (0.7, 0.15)), ((0.45, 0), (0, 0.25), (0.95, 0.25)))
    places = arrangements[len(stacks) - 1]
    tallest = (len(stacks[0]) - 1) * step
    size = (
        round(width * (1 + max(x for x, _ in places))),
        tallest + round(height * (1 + places[-1][1])),
    )
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for stack, (x, y) in zip(stacks, places, strict=True):
        for level, value in enumerate(stack):
            surface.blit(
                chip(art, value, chip_width),
                (int(x * width), tallest + int(y * height) - level * step),
            )
    return surface


# A column is its position, in chip widths across and chip heights down, and its chips' values.
Column = tuple[float, float, tuple[int, ...]]
TALLEST_STACK = 66
# A stack fills these columns in order. Each has a position, a chip's value and a greatest height.
_STACK_COLUMNS = (
    (1, 0, 25, 15),
    (0.5, 0.62, 5, 8),
    (2, 0, 100, 13),
    (1.5, 0.62, 1000, 6),
    (0, 0, 500, 17),
    (1, 1.2, 1, 7),
)
_STACK_SIZE = 3, 3.05  # in chip widths
_HEAP_COLUMNS, _HEAP_SIZE = 30, (5.6, 3.2)
_HEAP_VALUES = (5, 25, 100, 5, 1000, 25, 1, 500)


def stack_height(chips: int, most: int, average: float) -> int:
    """Return how many chips stand for a stack. They are in proportion across the table."""
    return math.ceil(TALLEST_STACK * chips / max(most, 2.2 * average, 1))


def stack(art: SpriteCache, count: int, chip_width: int) -> pygame.Surface:
    columns, left = [], count
    for x, y, value, tallest in _STACK_COLUMNS:
        if left > 0:
            columns.append((x, y, (value,) * min(left, tallest)))
        left -= tallest
    return art.sprite(
        ("stack", count, chip_width), lambda: _draw_columns(art, columns, chip_width, _STACK_SIZE)
    )


def heap_size(amount: int, big_blind: int) -> int:
    """Return how many columns of chips stand for a pot."""
    return max(1, min(round(1.7 * (amount / big_blind) ** 0.6), _HEAP_COLUMNS))


def heap(art: SpriteCache, size: int, chip_width: int) -> pygame.Surface | None:
    """Return a mound that spreads and rises as it grows, or None while it is being drawn."""

    def draw() -> pygame.Surface:
        columns = []
        for at in range(size):
            rng, out = random.Random(at), math.sqrt(at / _HEAP_COLUMNS)
            height = 2 + rng.randrange(3) + round((size - at) / 3.2 * rng.uniform(0.5, 1))
            values = tuple(rng.choice(_HEAP_VALUES) for _ in range(height))
            angle = at * 2.39996  # The golden angle spreads the columns evenly.
            x, y = 2.3 + 2.25 * out * math.cos(angle), 1.05 * (1 + out * math.sin(angle))
            columns.append((x, y, values))
        return _draw_columns(art, columns, chip_width, _HEAP_SIZE)

    return art.awaited_sprite(("heap", size, chip_width), draw)


def _draw_columns(
    art: SpriteCache, columns: list[Column], chip_width: int, size: tuple[float, float]
) -> pygame.Surface:
    """Draw columns of chips from back to front, the nearest at the foot of the picture."""
    width, height = chip(art, 1, chip_width).size
    surface = pygame.Surface((round(size[0] * width), round(size[1] * width)), pygame.SRCALPHA)
    nearest, step = max(y for _, y, _ in columns), max(1, round(width * _THICKNESS))
    feet = [
        (x * width, surface.height - (1.15 + 0.72 * (nearest - y)) * height, values)
        for x, y, values in sorted(columns, key=lambda column: column[1])
    ]
    for x, y, _ in feet:
        pygame.draw.ellipse(surface, "#00000050", (x, y + 0.35 * height, width, 0.8 * height))
    for x, y, values in feet:
        rng = random.Random(round(x))  # No column is quite straight.
        for level, value in enumerate(values):
            at = x + rng.uniform(-0.025, 0.025) * width, y - level * step
            surface.blit(chip(art, value, chip_width), at)
    return surface
