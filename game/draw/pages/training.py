"""Draws the Training menu and the list of mistakes, on the teacher's blackboard."""

from functools import partial

import pygame
from pygame import Rect

from game.draw.art.cards import card_face
from game.draw.art.icons import picture, star
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE, columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import meter, numeral
from game.draw.pages.blackboard import (
    CHALK,
    board_place,
    draw_board,
    draw_teacher,
    draw_teachers_bubble,
)
from game.draw.pages.graphs import STREET_COLOURS, draw_graph
from game.draw.pages.panel import draw_heading, draw_tile_row
from game.draw.table.cards import draw_card
from game.poker.cards import Card, Cards, parse_cards
from game.ui.models.pages import MenuModel
from game.ui.models.training import Graph, MistakeCard, MistakeCards, TrainingModel, TrainingTiles

_MISSED_OPACITY = 0.25
_POSTER_COLOURS = ("#174c74", "#7a2748", "#4b3a8f", "#6a4214")
_NO_WEEKS = (4.0, 3.2, 3.5, 2.3, 1.8, 1.0)  # These are drawn faintly until there are real ones.
_TILT = 9  # degrees


def draw_training(scene: Scene, model: TrainingModel) -> None:
    px, board = scene.px, board_place(scene)
    inside = board.inflate(-px(88), 0)
    bubble = Rect(inside.x, board.bottom - px(176), inside.w, px(140))
    body = Rect(inside.x, board.y + px(120), inside.w, bubble.y - board.y - px(144))
    scene.layer(_draw_frame, model, board, bubble)
    match model.board:
        case TrainingTiles():
            scene.layer(_draw_tiles, model.menu, model.board, body)
        case MistakeCards():
            scene.layer(_draw_mistakes, model.menu, model.board, body)
        case Graph():
            scene.layer(draw_graph, model.menu, model.board, board, body)


def _draw_frame(scene: Scene, model: TrainingModel, board: Rect, bubble: Rect) -> None:
    theme, px, menu = scene.theme, scene.px, model.menu
    draw_board(scene, board)
    is_done = (
        isinstance(model.board, TrainingTiles) and model.board.answered >= model.board.questions
    )
    draw_teacher(scene, "pleased" if is_done else "idle", is_reacting=False)
    title = "" if isinstance(model.board, Graph) else menu.title
    draw_heading(scene, Rect(board.x, board.y + px(10), board.w, px(104)), title, menu.back)
    draw_teachers_bubble(scene, bubble)
    words = bubble.inflate(-px(56), -px(16))
    scene.text(model.says, words, 32, theme.black_suit, weight="regular", wraps=True)


def _draw_tile(scene: Scene, menu: MenuModel, index: int, place: Rect, fill: str) -> Rect:
    """Draw a tile that lifts when it has the focus, and return where it is."""
    theme, is_focused = scene.theme, index == menu.focus
    scene.hotspots.append(Hotspot(place, menu.rows[index].target))
    place = place.move(0, -scene.px(6) if is_focused else 0)
    scene.glow(place, f"{theme.accent}c0" if is_focused else "#00000090", radius=24, spread=18)
    edge = theme.accent if is_focused else theme.brass
    scene.box(place, fill, edge, radius=24, edge_width=6 if is_focused else 2)
    return place


def _draw_tiles(scene: Scene, menu: MenuModel, tiles: TrainingTiles, body: Rect) -> None:
    theme, px = scene.theme, scene.px
    strip = Rect(body.x, body.bottom - px(84), body.w, px(84))
    posters = Rect(body.x, body.y + px(10), body.w, strip.y - body.y - px(54))
    pictures = (_draw_questions, _draw_costliest, _draw_weeks, _draw_grid)
    for index, place in enumerate(columns(posters, len(pictures), px(30))):
        place, row = _draw_tile(scene, menu, index, place, _POSTER_COLOURS[index]), menu.rows[index]
        name = Rect(place.x + px(16), place.bottom - px(146), place.w - px(32), px(76))
        art = Rect(place.x, place.y, place.w, name.y - place.y).inflate(-px(56), -px(56))
        rays = picture(
            scene.art, "arcade/rays", min(place.w - px(16), art.h + px(40)), ink="#ffffff"
        )
        scene.put(rays, art.center, 0.22)
        pictures[index](scene, tiles, art)
        colour = theme.accent if index == menu.focus else theme.text
        scene.text(row.label, name, 60, colour, weight=theme.display)
        scene.text(row.value, Rect(name.bottomleft, (name.w, px(48))), 30, weight="regular")
    draw_tile_row(scene, menu, range(len(pictures), len(menu.rows)), strip, 30)
    if tiles.reviewed is not None:
        meter(scene, Rect(strip.x, strip.y - px(32), strip.w, px(24)), tiles.reviewed, theme.win)


def _draw_questions(scene: Scene, tiles: TrainingTiles, area: Rect) -> None:
    """Draw a stopwatch in a ring of stars, one for each of the day's questions."""
    side = min(area.size)
    scene.put(picture(scene.art, "arcade/clock", side * 5 // 9), area.center)
    for at in range(tiles.questions):
        offset = pygame.Vector2(0, -side * 0.43).rotate(360 * at / tiles.questions)
        centre = area.centerx + offset.x, area.centery + offset.y
        mark = star(scene.art, at < tiles.right, side // 6, CHALK)
        opacity = _MISSED_OPACITY if tiles.right <= at < tiles.answered else 1
        scene.put(mark, centre, opacity * scene.clock.eased(0.03 * at, 0.2))


def _draw_costliest(scene: Scene, tiles: TrainingTiles, area: Rect) -> None:
    side = min(area.size)
    _draw_pair(scene, tiles.costliest or parse_cards("AsKh"), area.center, side // 2)
    glass = picture(scene.art, "charms/magnifier", side * 5 // 9)
    scene.put(glass, (area.centerx + side * 0.27, area.centery + side * 0.27))


def _draw_pair(scene: Scene, cards: Cards, centre: tuple[int, int], width: int) -> None:
    def tilted(card: Card, degrees: int) -> pygame.Surface:
        return pygame.transform.rotozoom(card_face(scene.art, card, width), -degrees, 1)

    for card, side in zip(cards, (-1, 1), strict=True):
        drawn = scene.art.sprite(("held", card, width, side), partial(tilted, card, side * _TILT))
        spread = side * width * 0.36 * scene.clock.overshoot(0, 0.35)
        scene.put(drawn, (centre[0] + spread, centre[1]))


def _draw_weeks(scene: Scene, tiles: TrainingTiles, area: Rect) -> None:
    px, has_weeks = scene.px, len(tiles.weeks) > 1 and any(tiles.weeks)
    weeks = tiles.weeks if has_weeks else _NO_WEEKS
    area = area.inflate(-px(16), -area.h // 5)
    for at, place in enumerate(columns(area, len(weeks), px(12))):
        grown = scene.clock.eased(0.04 * at, 0.3) * weeks[at] / max(weeks)
        bar = Rect(0, 0, min(place.w, px(80)), max(px(12), round(place.h * grown)))
        colour = STREET_COLOURS[at % len(STREET_COLOURS)] if has_weeks else "#8f80d0"
        scene.box(bar.move_to(midbottom=place.midbottom), colour, radius=8)
    scene.box(Rect(area.x - px(8), area.bottom + px(6), area.w + px(16), px(6)), CHALK, radius=3)


def _draw_grid(scene: Scene, tiles: TrainingTiles, area: Rect) -> None:
    """Draw a small chart of starting hands, lit in the usual shape."""
    side, gap = min(area.size), scene.px(5)
    grid = Rect(0, 0, side, side).move_to(center=area.center)
    for down, row in enumerate(rows(grid, 6, gap)):
        for across, cell in enumerate(columns(row, 6, gap)):
            is_lit = down == across or across + 3 * down < 8 if across >= down else down < 3
            scene.box(cell, "#6cc0ff" if is_lit else "#3a240c", radius=6)


def _draw_mistakes(scene: Scene, menu: MenuModel, board: MistakeCards, body: Rect) -> None:
    px = scene.px
    if not board.cards:
        place = _draw_tile(
            scene, menu, 0, body.inflate(-body.w // 2, -px(80)), scene.theme.felt_edge
        )
        scene.put(picture(scene.art, "arcade/medal", place.h // 2), place.move(0, -px(50)).center)
        label = Rect(place.x + px(24), place.bottom - px(140), place.w - px(48), px(120))
        scene.text(menu.rows[0].label, label, 44, weight=scene.theme.display, wraps=True)
        return
    turners = Rect(body.right - px(400), body.y - px(88), px(400), px(60))
    for place, button in zip(columns(turners, 2, px(12)), board.turn_page, strict=True):
        if any(each.enabled for each in board.turn_page):
            scene.button(place, button, size=26)
    grid = body.inflate(0, -px(12))
    places = [
        cell for row in rows(grid, 2, px(26)) for cell in columns(row, board.places // 2, px(26))
    ]
    for index, (card, place) in enumerate(zip(board.cards, places, strict=False)):
        tile = _draw_tile(scene, menu, index, place, scene.theme.felt_edge)
        _draw_mistake(
            scene, menu.rows[index].label, card, board.unit, tile.inflate(-px(36), -px(24))
        )


def _draw_mistake(scene: Scene, label: str, mistake: MistakeCard, unit: str, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.text(label, Rect(area.topleft, (area.w, px(46))), 32, weight=theme.display)
    height = min(area.h * 3 // 10, round((area.w - px(24)) / 5 * CARD_SHAPE))
    shared = Rect(0, 0, 5 * round(height / CARD_SHAPE) + px(24), height)
    shared.midbottom = area.midbottom
    for at, slot in enumerate(columns(shared, 5, px(6))):
        if at < len(mistake.board):
            draw_card(scene, mistake.board[at], slot)
        else:
            scene.box(slot, theme.felt_edge, theme.felt_line, radius=8)
    middle = Rect(area.x, area.y + px(50), area.w, shared.y - area.y - px(58))
    hand, cost = columns(middle, 2, px(8))
    _draw_pair(
        scene, mistake.cards, hand.center, min(hand.w // 2, round(hand.h / CARD_SHAPE * 0.9))
    )
    amount = Rect(cost.topleft, (cost.w, cost.h * 0.54))
    numeral(scene, f"-{mistake.cost}", amount, 64, theme.text)
    named = Rect(cost.x, amount.bottom, cost.w, cost.h * 0.22)
    scene.text(unit, named, 24, CHALK, weight="regular")
    for at, is_won in enumerate(mistake.stars):
        x = cost.centerx + (at - (len(mistake.stars) - 1) / 2) * px(36)
        scene.put(star(scene.art, is_won, px(32), CHALK), (x, named.bottom + px(22)))
