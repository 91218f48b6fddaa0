"""Draws the rooms, the objects that move in them, the table and the title's neon sign."""

import random
import tomllib
from dataclasses import dataclass
from functools import cache
from string import Template
from typing import Literal

import pygame

from game.base.resources import ASSETS
from game.draw.kit.layout import TableLayout, rows
from game.draw.kit.shapes import rounded_box
from game.draw.kit.sprites import SpriteSettings
from game.draw.kit.svg import Box, Size, render_shapes, render_svg, shapes_of, svg_source
from game.draw.kit.theme import blend
from game.poker.limits import MAX_SEATS

ROOM_SIZE = (1920, 1080)  # the size of every room's drawing
HOUSE = "house"
# Rooms are drawn in strips of this many pixels, since a whole room at once would double the memory.
_STRIP_PIXELS = 600_000


@dataclass(frozen=True, slots=True)
class RoomObject:
    """An animated object in a room. Positions are in the room's units, and times in seconds."""

    pictures: tuple[str, ...]  # symbols in the room's drawing, shown in turn
    box: Box  # its bounds, relative to the symbol's origin
    at: tuple[float, float]
    motion: Literal["pulse", "swing", "fall", "cross"]
    period: float
    to: tuple[float, float] = (0, 0)  # where a fall or a crossing ends
    share: float = 1  # the share of the period that the movement takes
    delay: float = 0
    least: float = 0  # a pulse's lowest opacity, from 0 to 1

    @property
    def travels(self) -> bool:
        return self.motion in ("fall", "cross")


@dataclass(frozen=True, slots=True)
class RoomArt:
    name: str
    chair: str  # its colour
    life: tuple[RoomObject, ...]


@cache
def places() -> dict[str, RoomArt]:
    entries = tomllib.loads((ASSETS / "art" / "rooms" / "rooms.toml").read_text(encoding="utf-8"))

    def life(fields: dict[str, object]) -> RoomObject:
        frozen = {k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()}
        return RoomObject(**frozen)  # type: ignore[arg-type]

    return {
        name: RoomArt(name, entry["chair"], tuple(map(life, entry["life"])))
        for name, entry in entries.items()
    }


def room_art(room: str) -> RoomArt:
    return places().get(room) or places()[HOUSE]


def view_of(size: Size, zoom: float = 1.0) -> Box:
    """Return the part of a room that fills a picture of this size. A wide one crops the floor."""
    scale = zoom * max(size[0] / ROOM_SIZE[0], size[1] / ROOM_SIZE[1])
    width, height = size[0] / scale, size[1] / scale
    return (ROOM_SIZE[0] - width) / 2, (ROOM_SIZE[1] - height) * 0.12, width, height


def draw_room(place: RoomArt, view: Box, size: Size, with_objects: bool = True) -> pygame.Surface:
    """Draw a room. ``with_objects`` includes still copies of the objects that move in place."""
    still = "".join(
        f'<use href="#{life.pictures[0]}" transform="translate({life.at[0]} {life.at[1]})"/>'
        for life in place.life
        if with_objects and not life.travels
    )
    return draw_opaque(shapes_of(svg_source(f"rooms/{place.name}") + still), view, size)


def draw_opaque(shapes: str, view: Box, size: Size) -> pygame.Surface:
    picture = pygame.Surface(size).convert()
    step, per_pixel = max(1, _STRIP_PIXELS // size[0]), view[3] / size[1]
    for y in range(0, size[1], step):
        strip = view[0], view[1] + y * per_pixel, view[2], step * per_pixel
        picture.blit(render_shapes(shapes, strip, (size[0], step)), (0, y))
    return picture


@cache
def _symbol(room: str, name: str) -> str:
    source = svg_source(f"rooms/{room}")
    gradients = source[source.index("<defs>") : source.index("</defs>")]
    shapes = source.partition(f'<symbol id="{name}">')[2].partition("</symbol>")[0]
    return f"{gradients}</defs>{shapes}"


def draw_room_object(
    place: RoomArt, life: RoomObject, picture: int, degrees: float, scale: float
) -> pygame.Surface:
    shapes = f'<g transform="rotate({degrees})">{_symbol(place.name, life.pictures[picture])}</g>'
    return render_shapes(shapes, life.box, (round(life.box[2] * scale), round(life.box[3] * scale)))


_TABLE_SHADOW = 40  # the margin around the table in table.svg, in units
_TABLE_BANDS = 6
_RINGS = (22, 30, 38, 40, 56, 58, 60, 76, 86, 90, 94, 100, 150)
_GRAIN_TILE = 256


def _wall(look: SpriteSettings, lamp_at: float, size: Size) -> pygame.Surface:
    theme = look.theme
    colours = {
        "lamp": theme.lamp,
        "between": blend(theme.wall, theme.lamp, 0.3),
        "wall": theme.wall,
    }
    light = render_svg("wall", (size[0] // 4, size[1] // 4), x=160 * lamp_at, **colours)
    wall = pygame.transform.smoothscale(light.convert(), size)
    if not theme.is_high_contrast:
        _add_panelling(wall, look)
    return wall


def _add_panelling(wall: pygame.Surface, look: SpriteSettings) -> None:
    step, line = look.stage.px(96), look.stage.px(2)
    for x in range(wall.width // 2 % step, wall.width, step):
        wall.fill((205,) * 3, (x, 0, line, wall.height), pygame.BLEND_RGB_MULT)
        wall.fill((3, 3, 5), (x + line, 0, line, wall.height), pygame.BLEND_RGB_ADD)


def _add_table(
    room: pygame.Surface, look: SpriteSettings, place: pygame.Rect, corner: float = 0
) -> None:
    theme, unit = look.theme, look.stage.unit
    box = place.inflate(2 * _TABLE_SHADOW * unit, 2 * _TABLE_SHADOW * unit)
    width, height = box.w / unit, box.h / unit
    along = corner + _TABLE_SHADOW if corner else height / 2
    rings = {
        f"ring{n}": f'x="{n}" y="{n}" rx="{along - n:.1f}" ry="{height / 2 - n:.1f}" '
        f'width="{width - 2 * n:.1f}" height="{height - 2 * n:.1f}"'
        for n in _RINGS
    }
    colours = {
        name: getattr(theme, name)
        for name in ("rail", "rail_light", "felt", "felt_edge", "felt_line", "brass")
    }
    outline = blend(theme.rail_light, theme.brass, 1 if theme.is_high_contrast else 0.25)
    shape = {"w": width, "h": height, "cx": width / 2, "cy": height / 2, "ry": height * 0.56}
    source = Template(svg_source("table")).substitute(outline=outline, **shape, **rings, **colours)
    # Only what is in the window is drawn, a band at a time, which keeps the peak of memory low.
    for band in rows(box.clip(room.get_rect()), _TABLE_BANDS, 0):
        part = (band.x - box.x) / unit, (band.y - box.y) / unit, band.w / unit, band.h / unit
        room.blit(render_shapes(shapes_of(source), part, band.size), band)


def _add_grain(room: pygame.Surface, strength: int) -> None:
    """Add the texture of felt, which also hides the banding in dark gradients."""
    levels = bytes(255 - value * 3 * strength // 255 for value in range(256))
    specks = random.Random(1).randbytes(_GRAIN_TILE**2).translate(levels)
    tile = pygame.image.frombytes(specks, (_GRAIN_TILE, _GRAIN_TILE), "P")
    tile.set_palette([(level,) * 3 for level in range(256)])
    tile = tile.convert()
    for x in range(0, room.width, _GRAIN_TILE):
        for y in range(0, room.height, _GRAIN_TILE):
            room.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)


def has_scenery(look: SpriteSettings, seats: int) -> bool:
    return not look.is_plain and seats < MAX_SEATS


def _shade(room: pygame.Surface, solid_to: int, clear_from: int, level: int) -> None:
    """Darken the top of a room, so that text can be read over it."""
    for y in range(clear_from):
        light = level + (255 - level) * max(0, y - solid_to) // (clear_from - solid_to)
        room.fill((light,) * 3, (0, y, room.width, 1), pygame.BLEND_RGB_MULT)


def card_room(look: SpriteSettings, name: str, layout: TableLayout) -> pygame.Surface:
    size = look.stage.size
    if has_scenery(look, len(layout.seats)):
        # Only a small table leaves enough space to animate the room's objects.
        room = draw_room(room_art(name), view_of(size), size, with_objects=not layout.is_seated)
        _shade(
            room,
            layout.status.bottom - look.stage.px(8),
            layout.status.bottom + look.stage.px(26),
            60,
        )
    else:
        room = _wall(look, 0.5, size)
    _add_table(room, look, layout.table, layout.corner)
    for slot in (*layout.board, layout.pots) if layout.is_seated else layout.board:
        edge = f"{look.theme.felt_line}40"
        room.blit(rounded_box(slot.size, slot.h // 17, "#00000018", edge, look.stage.px(2)), slot)
    _add_grain(room, look.theme.grain)
    return room


def plain_wall(look: SpriteSettings) -> pygame.Surface:
    return _wall(look, 0.5, look.stage.size)


def sign_place(look: SpriteSettings) -> pygame.Rect:
    stage = look.stage
    return stage.rect(stage.width * 0.29 - 495, stage.height * 0.29 - 280, 990, 528)


def title_room(look: SpriteSettings) -> pygame.Surface:
    stage, theme = look.stage, look.theme
    room = _wall(look, 0.3, stage.size)
    _add_table(room, look, stage.rect(stage.width * 0.29 - 800, stage.height * 0.66, 1600, 800))
    _add_grain(room, theme.grain)
    place = sign_place(look)

    def tubes(size: tuple[int, int], width: int, whiteness: float) -> pygame.Surface:
        warm, cool = (
            blend(colour, "#ffffff", whiteness) for colour in (theme.neon, theme.neon_cool)
        )
        return render_svg("sign", size, warm=warm, cool=cool, width=width)

    if not theme.is_high_contrast:  # The high-contrast theme has no haze.
        for shrink, width, blur in ((10, 16, 7), (4, 11, 3)):
            margin = 2 * blur
            haze = pygame.Surface((990 // shrink + 2 * margin, 528 // shrink + 2 * margin))
            haze.blit(tubes((990 // shrink, 528 // shrink), width, 0), (margin, margin))
            around = place.inflate(stage.px(2 * margin * shrink), stage.px(2 * margin * shrink))
            light = pygame.transform.smoothscale(
                pygame.transform.gaussian_blur(haze, blur), around.size
            )
            room.blit(light, around, special_flags=pygame.BLEND_RGB_ADD)
    room.blit(tubes(place.size, 11, 0.1), place)
    room.blit(tubes(place.size, 5, 0.85), place)
    return room
