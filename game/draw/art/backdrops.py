"""Pre-renders the backdrops, the posters and the pictures of characters in their rooms."""

from collections.abc import Callable, Hashable, Sequence

import pygame
from pygame import Rect

from game.draw.art import characters, circuit_map
from game.draw.art.cards import draw_card_parts
from game.draw.art.characters import SpriteRecipe, draw_portraits, portraits_at
from game.draw.art.chips import draw_chip_parts
from game.draw.art.rooms import (
    RoomArt,
    card_room,
    draw_opaque,
    draw_room,
    plain_wall,
    room_art,
    title_room,
    view_of,
)
from game.draw.kit.layout import Stage
from game.draw.kit.shapes import cut_round
from game.draw.kit.small_table import TABLE_EDGE, layout_for
from game.draw.kit.sprites import SpriteCache, SpriteSettings
from game.draw.kit.svg import Size, render_shapes, render_svg, shapes_of, svg_source
from game.draw.kit.theme import Theme
from game.ui.models.frame import Backdrop

_ZOOM = 1.25  # The room is magnified so that its walls fill a small picture.
_EDGE_AT = 0.8  # how far down the picture the table begins


def draw_table_edge(picture: pygame.Surface, theme: Theme, top: int, scale: float) -> None:
    """Draw the far edge of a table, close up. ``scale`` is that of the figures behind it."""
    width, height = picture.width / scale, (picture.height - top) / scale
    bands = ((0, theme.rail_light), (1.2, theme.rail), (6, theme.brass), (6.7, "url(#felt)"))
    shapes = (
        f'<defs><linearGradient id="felt" gradientUnits="userSpaceOnUse" x1="0" y1="6" x2="0"'
        f' y2="22"><stop offset="0" stop-color="{theme.felt_edge}"/>'
        f'<stop offset="1" stop-color="{theme.felt}"/></linearGradient></defs>'
    ) + "".join(
        f'<rect y="{y}" width="{width}" height="{height}" fill="{fill}"/>' for y, fill in bands
    )
    size = picture.width, picture.height - top
    picture.blit(render_shapes(shapes, (0, 0, width, height), size), (0, top))


def place_figure(figure: pygame.Surface, x: float, edge: int, scale: float) -> Rect:
    """Return where a figure goes, at a table whose far edge is at the height ``edge``."""
    return figure.get_rect(midtop=(x, edge - TABLE_EDGE * scale))


def vignette(
    look: SpriteSettings, room: str, names: Sequence[str], size: Size, are_met: bool
) -> pygame.Surface:
    theme, (width, height) = look.theme, size
    if look.is_plain:
        picture = pygame.Surface(size).convert()
        picture.fill(theme.raised)
    else:
        picture = draw_room(room_art(room), view_of(size, _ZOOM), size)
    edge, step = round(height * _EDGE_AT), width / max(1, len(names))
    scale = min(edge / (TABLE_EDGE + 4), step / 84)
    draw_table_edge(picture, theme, edge, scale)
    for at, name in enumerate(names):
        figure = characters.whole_figure(name, scale)
        if not are_met:
            figure = characters.silhouette(figure, theme.panel, theme.quiet, look.stage.px(3))
        picture.blit(figure, place_figure(figure, (at + 0.5) * step, edge, scale))
    return cut_round(picture, look.stage.px(12))


ROLL_WIDTH = 1560
_HOST_SCALE, _CHEERING_SCALE = 6.4, 2.7


def empty_room(look: SpriteSettings, room: str) -> pygame.Surface:
    return draw_room(room_art(room), view_of(look.stage.size), look.stage.size)


def spotlit_room(look: SpriteSettings, room: str) -> pygame.Surface:
    shapes = svg_source(f"rooms/{room_art(room).name}"), svg_source("rooms/spotlights")
    return draw_opaque("".join(map(shapes_of, shapes)), view_of(look.stage.size), look.stage.size)


def host_place(stage: Stage) -> Rect:
    """Return the host's area, from above the head down to the table's edge."""
    height = TABLE_EDGE * _HOST_SCALE
    return stage.rect(stage.width / 2 - 940, stage.height * 0.72 - height, 740, height)


def host_in_room(look: SpriteSettings, room: str, host: str) -> pygame.Surface:
    size, place, scale = look.stage.size, host_place(look.stage), _HOST_SCALE * look.stage.unit
    picture = draw_room(room_art(room), view_of(size, 1.2), size)
    draw_table_edge(picture, look.theme, place.bottom, scale)
    figure = characters.whole_figure(host, scale)
    picture.blit(figure, place_figure(figure, place.centerx, place.bottom, scale))
    return picture


def credits_top(stage: Stage) -> float:
    """Return the top of the finale's panel, in units. The hosts stand behind that panel."""
    return TABLE_EDGE * _CHEERING_SCALE + 10 + (stage.height - 1080) / 2


def cheering(look: SpriteSettings, room: str, names: Sequence[str]) -> pygame.Surface:
    stage, picture = look.stage, empty_room(look, room)
    row = stage.rect((stage.width - ROLL_WIDTH) / 2, credits_top(stage), ROLL_WIDTH, 1)
    scale = _CHEERING_SCALE * stage.unit
    for at, name in enumerate(names):
        figure, x = characters.whole_figure(name, scale, "pleased"), row.w * (at + 0.5) / len(names)
        picture.blit(figure, place_figure(figure, row.x + x, row.y, scale))
    return picture


POSTER_SIZE = (780, 160)
POSTER_RADIUS = 18
# The shade fades out between the first two shares of the width. The third is its brightness, out of
# 255.
_SHADE_TO, _CLEAR_FROM, _SHADE = 0.3, 0.56, 70


def _quick(look: SpriteSettings, size: Size) -> pygame.Surface:
    picture = draw_room(room_art("cellar"), (100, 100, 1560, 320), size)
    edge, scale = round(size[1] * 0.86), size[1] / 122
    draw_table_edge(picture, look.theme, edge, scale)
    for name, expression, x in (
        ("luna", "thinking", 0.53),
        ("max", "idle", 0.89),
        ("rocco", "pleased", 0.71),
    ):
        figure = characters.whole_figure(name, scale, expression)
        picture.blit(figure, place_figure(figure, x * size[0], edge, scale))
    return picture


def _arcade(_: SpriteSettings, size: Size) -> pygame.Surface:
    picture = render_shapes(shapes_of(svg_source("title/arcade")), (0, 8, 820, 168), size)
    for name, x, share, degrees in (
        ("charms/cherries", 0.53, 0.52, 12),
        ("charms/dice", 0.91, 0.52, -12),
        ("arcade/joystick", 0.72, 0.8, 0),
    ):
        thing = render_svg(name, (round(size[1] * share),) * 2)
        thing = pygame.transform.rotozoom(thing, degrees, 1)
        picture.blit(thing, thing.get_rect(center=(x * size[0], size[1] * 0.54)))
    return picture


def _daily(_: SpriteSettings, size: Size) -> pygame.Surface:
    picture = render_svg("title/daily", size)
    for name, x, share in (("star", 0.56, 0.5), ("podium", 0.88, 0.54), ("calendar", 0.72, 0.82)):
        thing = render_svg(f"arcade/{name}", (round(size[1] * share),) * 2)
        picture.blit(thing, thing.get_rect(center=(x * size[0], size[1] * 0.54)))
    return picture


def _circuit(_: SpriteSettings, size: Size) -> pygame.Surface:
    picture = circuit_map.draw_land((60, 130, 1760, 361), size)
    for room, x, share in (("express", 0.52, 0.8), ("rooftop", 0.7, 0.92), ("palace", 0.87, 0.92)):
        drawn = circuit_map.landmark(room, share * size[1] / circuit_map.LANDMARK_SIZE[1]).draw()
        picture.blit(drawn, drawn.get_rect(midbottom=(x * size[0], size[1] * 0.98)))
    return picture


POSTERS: dict[str, Callable[[SpriteSettings, Size], pygame.Surface]] = {
    "quick": _quick,
    "arcade": _arcade,
    "daily": _daily,
    "circuit": _circuit,
}


def poster(look: SpriteSettings, name: str) -> SpriteRecipe:
    size = width, height = look.stage.px(POSTER_SIZE[0]), look.stage.px(POSTER_SIZE[1])

    def draw() -> pygame.Surface:
        picture = POSTERS[name](look, size)
        for x in range(round(width * _CLEAR_FROM)):
            clearing = max(0, x / width - _SHADE_TO) / (_CLEAR_FROM - _SHADE_TO)
            light = round(_SHADE + (255 - _SHADE) * clearing)
            picture.fill((light,) * 3, (x, 0, 1, height), pygame.BLEND_RGB_MULT)
        return cut_round(picture, look.stage.px(POSTER_RADIUS))

    return SpriteRecipe(("poster", name), draw)


def preload_sprites(art: SpriteCache, backdrop: Backdrop) -> None:
    """Start drawing the sprites too slow for a first frame: posters, or a table's figures."""
    players = backdrop.players
    if backdrop.view != "table" or art.look.is_plain:
        return
    if not players:
        for name in POSTERS:
            art.background_sprite(*poster(art.look, name))
    elif figure := layout_for(art.look, len(players)).seats[-1].figure:
        scale = characters.scale_of(figure)
        for name in portraits_at(players, backdrop.faces):
            for layer in characters.LAYERS:
                art.background_sprite(*characters.piece(name, layer, scale))


def backdrop_key(backdrop: Backdrop) -> Hashable:
    """Return the backdrop's cache key. A table's backdrop does not depend on who sits at it."""
    return (backdrop.room, len(backdrop.players)) if backdrop.view == "table" else backdrop


def bake_backdrop(art: SpriteCache, backdrop: Backdrop) -> pygame.Surface:
    look, names = art.look, [player.character or "" for player in backdrop.players]
    draw_card_parts(art)
    draw_chip_parts(art)
    if backdrop.view == "table":
        return _bake_table(art, backdrop) if names else title_room(look)
    if look.is_plain:
        return plain_wall(look)
    match backdrop.view:
        case "map":
            return circuit_map.whole_land(look.stage)
        case "room":
            return empty_room(look, backdrop.room)
        case "stage":
            return spotlit_room(look, backdrop.room)
        case "school":
            return draw_room(RoomArt("school", "", ()), view_of(look.stage.size), look.stage.size)
        case "host":
            return host_in_room(look, backdrop.room, names[0])
        case "finale":
            return cheering(look, backdrop.room, names)


def _bake_table(art: SpriteCache, backdrop: Backdrop) -> pygame.Surface:
    players, faces = backdrop.players, backdrop.faces
    layout = layout_for(art.look, len(players))
    wanted = [
        (name, place.portrait.w)
        for name, place in zip(portraits_at(players, faces), layout.seats, strict=True)
        if place.portrait
    ]
    draw_portraits(art, wanted)
    return card_room(art.look, backdrop.room, layout)
