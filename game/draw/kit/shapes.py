"""Smooth rounded boxes and glows. Each is a small stretched tile, so any size is cheap."""

from functools import lru_cache

import numpy as np
import pygame

from game.draw.kit.svg import Size

_OVERSAMPLE = 3


def clear_surface(size: Size, colour: str = "#000000") -> pygame.Surface:
    """Return a transparent surface of this colour, so that smoothing adds no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def _stretched(tile: pygame.Surface, size: Size) -> pygame.Surface:
    corner = tile.width // 2
    result = pygame.Surface(size, pygame.SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]

    for x, width, to_x, to_width in spans(size[0]):
        for y, height, to_y, to_height in spans(size[1]):
            if min(width, height, to_width, to_height) > 0:
                place = result.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(tile.subsurface(x, y, width, height), place.size, place)
    return result


@lru_cache(maxsize=128)
def _corner_tile(radius: int, fill: str, edge: str, edge_width: int) -> pygame.Surface:
    side = 2 * radius + 1
    large = clear_surface((side * _OVERSAMPLE,) * 2, edge or fill)
    box, inset = large.get_rect(), edge_width * _OVERSAMPLE if edge else 0
    pygame.draw.rect(large, edge or fill, box, border_radius=radius * _OVERSAMPLE)
    inner_radius = max(0, radius * _OVERSAMPLE - inset)
    pygame.draw.rect(large, fill, box.inflate(-2 * inset, -2 * inset), border_radius=inner_radius)
    return pygame.transform.smoothscale(large, (side, side))


def rounded_box(
    size: Size, radius: int, fill: str, edge: str = "", edge_width: int = 1
) -> pygame.Surface:
    radius = min(max(radius, edge_width), size[0] // 2, size[1] // 2)
    return _stretched(_corner_tile(radius, fill, edge, edge_width), size)


@lru_cache(maxsize=32)
def _glow_tile(radius: int, spread: int, colour: str) -> pygame.Surface:
    side = 2 * (radius + spread) + 1
    tile = clear_surface((side, side), colour)
    offsets = np.arange(side, dtype=np.float32) - side // 2
    nearness = (radius + spread - np.hypot(offsets[:, None], offsets)) / max(spread, 1)
    pygame.surfarray.pixels_alpha(tile)[:] = pygame.Color(colour).a * nearness.clip(0, 1) ** 2.2
    return tile


def glow(size: Size, radius: int, spread: int, colour: str) -> pygame.Surface:
    """Return a halo or shadow for a box of this size, larger by ``spread`` on every side."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    return _stretched(
        _glow_tile(radius, spread, colour), (size[0] + 2 * spread, size[1] + 2 * spread)
    )


def cut_round(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """Return a copy of the picture with rounded corners."""
    cut = picture.convert_alpha()
    radius = min(radius, cut.width // 2, cut.height // 2)
    side = 2 * radius + 1
    disc = clear_surface((side, side), "#ffffff")
    pygame.draw.aacircle(disc, "#ffffff", (radius, radius), radius)
    for x, to_x in ((0, 0), (radius + 1, cut.width - radius)):
        for y, to_y in ((0, 0), (radius + 1, cut.height - radius)):
            cut.blit(disc, (to_x, to_y), (x, y, radius, radius), pygame.BLEND_RGBA_MULT)
    return cut


@lru_cache(maxsize=32)
def _levels(height: int, top: int, bottom: int) -> pygame.Surface:
    levels = pygame.Surface((1, height), pygame.SRCALPHA)
    for y in range(height):
        levels.set_at((0, y), (top + (bottom - top) * y // height,) * 3)
    return levels


def shaded(surface: pygame.Surface, top: int, bottom: int) -> pygame.Surface:
    """Return a copy with a brightness gradient from ``top`` to ``bottom``, each 0 to 255."""
    levels, copy = _levels(surface.height, top, bottom), surface.copy()
    copy.blit(pygame.transform.scale(levels, surface.size), special_flags=pygame.BLEND_RGB_MULT)
    return copy


def dimmed(surface: pygame.Surface, level: int = 110) -> pygame.Surface:
    copy = surface.copy()
    copy.fill((level, level, min(255, level + 16)), special_flags=pygame.BLEND_RGB_MULT)
    return copy
