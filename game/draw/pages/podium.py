"""Draws who beat whom: the first three on a podium, and the others in a row below."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from pygame import Rect

from game.draw.art.characters import is_known, page_portrait, people, whole_figure
from game.draw.art.icons import rays
from game.draw.kit import shapes
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.small_table import TABLE_EDGE
from game.draw.kit.theme import blend
from game.ui.models.rewards import Standing

_MOST_SHOWN = 10
_METALS = ("#f0d890", "#cdd6ea", "#d89868")
# These are the steps from left to right, by how many there are.
_ORDERS = ((0,), (0, 1), (1, 0, 2))
_STEP_RISES, _FIGURE_SHARES = (64, 26, 0), (1, 0.86, 0.8)
_VELVET = "#5e1834"


def _faces(standings: Sequence[Standing]) -> list[str]:
    taken = {each.face for each in standings}
    free = cycle([name for name in people() if name not in taken])
    by_seat = sorted(range(len(standings)), key=lambda at: standings[at].seat)
    given = {at: next(free) for at in by_seat if not is_known(standings[at].face)}
    return [given.get(at, each.face) for at, each in enumerate(standings)]


def draw_standings(scene: Scene, standings: Sequence[Standing], area: Rect) -> None:
    standings = standings[:_MOST_SHOWN]
    faces, px = _faces(standings), scene.px
    if not standings:
        return
    if scene.art.look.is_plain:
        scene.layer(_draw_plainly, standings, faces, area)
        return
    first, others = standings[:3], standings[3:]
    if others:
        row = Rect(area.x, area.bottom - px(146), area.w, px(146))
        area = Rect(area.topleft, (area.w, area.h - row.h - px(10)))
        scene.layer(_draw_others, others, faces[3:], row)
    width = min(area.w, len(first) * px(380))
    steps = columns(area.inflate(width - area.w, 0), len(first), px(8))
    placed = sorted(zip(_ORDERS[len(first) - 1], steps, strict=True), key=lambda each: -each[0])
    for rank, place in placed:
        scene.layer(_draw_step, first[rank], faces[rank], rank, place, part=rank)


def _draw_step(scene: Scene, who: Standing, face: str, rank: int, place: Rect) -> None:
    theme, px, metal = scene.theme, scene.px, _METALS[rank]
    plate = px(scene.stage.grown(112, 160))
    height = plate + px(_STEP_RISES[rank] * min(1, place.h / px(640)))
    step = Rect(place.x, place.bottom - height, place.w, height)
    tallest = place.h - plate - px(_STEP_RISES[0] * min(1, place.h / px(640)))
    scale = round(min(tallest / TABLE_EDGE, place.w / 92) * _FIGURE_SHARES[rank], 2)
    draw = partial(whole_figure, face, scale, who.expression)
    figure = scene.art.awaited_sprite(("figure", face, scale, who.expression), draw)
    start = 0.12 * (2 - rank)
    if figure and (shown := scene.clock.progress(start, 0.12)):
        sunk = (1 - scene.clock.overshoot(start, 0.45)) * plate * 0.6
        centre = step.centerx, step.y - TABLE_EDGE * scale + figure.height / 2 + sunk
        if rank == 0 and who.expression == "pleased":
            scene.put(rays(scene.art, min(px(440), tallest), metal), centre, shown)
        scene.put(figure, centre, shown)
    style = step.size, px(10), _VELVET, theme.accent if who.is_me else metal, px(4)
    block = scene.art.sprite(
        ("step", style), lambda: shapes.shaded(shapes.rounded_box(*style), 255, 150)
    )
    scene.put(block, step.center)
    scene.box(Rect(step.topleft, (step.w, px(14))), metal, blend(metal, "#000000", 0.3), radius=7)
    label = Rect(0, 0, step.w - px(28), plate - px(30)).move_to(center=step.move(0, px(1)).center)
    name = Rect(label.topleft, (label.w, label.h * 0.58))
    scene.text(who.name, name, 42, weight=theme.display)
    scene.text(who.note, Rect(name.bottomleft, (label.w, label.h - name.h)), 25, metal)


def _draw_others(scene: Scene, others: Sequence[Standing], faces: list[str], row: Rect) -> None:
    theme, px = scene.theme, scene.px
    width = min(row.w, len(others) * px(250))
    places = columns(row.inflate(width - row.w, 0), len(others), px(6))
    for who, face, place in zip(others, faces, places, strict=True):
        tag = Rect(place.x, place.y + px(70), place.w, place.h - px(70))
        scene.box(tag, theme.panel, theme.accent if who.is_me else theme.panel_edge, edge_width=3)
        portrait = page_portrait(scene.art, face, who.expression, px(80))
        scene.put(portrait, (place.centerx, place.y + px(40)))
        name, note = rows(tag.inflate(-px(10), -px(14)).move(0, px(3)), 2, 0)
        scene.text(who.name, name, 25)
        scene.text(who.note, note, 21, theme.quiet, weight="regular")


def _draw_plainly(
    scene: Scene, standings: Sequence[Standing], faces: list[str], area: Rect
) -> None:
    """Draw as many places as fit in large text. The player's own is always among them."""
    theme, px = scene.theme, scene.px
    room = max(2, area.h // px(scene.stage.grown(84, 124)))
    shown = [*range(min(room, len(standings)))]
    if mine := [at for at, each in enumerate(standings) if each.is_me and at not in shown]:
        shown[-1] = mine[0]
    area = area.inflate(0, min(0, len(shown) * px(170) - area.h))
    for at, row in zip(shown, rows(area, len(shown), px(8)), strict=True):
        who, side = standings[at], row.h - px(16)
        scene.box(row, theme.panel, theme.accent if who.is_me else theme.panel_edge, edge_width=3)
        portrait = page_portrait(scene.art, faces[at], who.expression, side)
        scene.put(portrait, (row.x + px(12) + side / 2, row.centery))
        words = Rect(row.x + side + px(28), row.y + px(6), row.w - side - px(44), row.h - px(12))
        name, note = columns(words, 2, px(12))
        scene.text(who.name, name, 40, align="left", wraps=True)
        scene.text(who.note, note, 30, theme.chips, align="right", wraps=True)
