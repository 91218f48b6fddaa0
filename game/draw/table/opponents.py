"""Animates the opponents' figures and their tells."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.draw.art import characters
from game.draw.art.characters import (
    RESTING,
    Gesture,
    cast,
    prop,
    scale_of,
)
from game.draw.art.rooms import room_art
from game.draw.kit.animation import GESTURE_SECONDS, moved
from game.draw.kit.canvas import Sprite
from game.draw.kit.layout import SeatLayout
from game.draw.kit.scene import Scene
from game.draw.table.context import TableContext

# How far the head and the body sink, in the drawing's units.
_SINKING = {"idle": (0, 0), "thinking": (4, 1.5), "pleased": (-1.5, 0), "stung": (8, 3)}
_LEAN_ASIDE = 1.5  # A thinking head leans this far towards the hand under its chin.
_SETTLE, _CHEER_SECONDS, _CHEERS, _CHEER_HEIGHT = 0.3, 1.2, 3, 4
_BLINK_SECONDS, _THROW_SECONDS, _CHEER_AFTER = 0.14, 0.3, 0.45
_LEAN = 5


def draw_opponents(scene: Scene, context: TableContext, tells: tuple[int, ...]) -> None:
    """Draw the figures without their arms, which go in front of the cards that they hold."""
    colour = room_art(scene.frame.backdrop.room).chair
    for seat in range(len(context.after.seats)):
        place = context.place(seat)
        if rect := place.figure:
            chair = characters.chair(colour, place.slope, characters.scale_of(rect))
            _put(scene, rect, "chair", scene.art.slow_sprite(*chair, rect.size))
            _draw_character(scene, context, seat, rect, seat in tells, characters.LAYERS[:-1])


def draw_arms(scene: Scene, context: TableContext, tells: tuple[int, ...]) -> None:
    for seat in range(len(context.after.seats)):
        if rect := context.place(seat).figure:
            _draw_character(scene, context, seat, rect, seat in tells, characters.LAYERS[-1:])


def _put(
    scene: Scene, rect: Rect, layer: str, drawn: Surface, shift: tuple[float, float] = (0, 0)
) -> None:
    x, y = rect.topleft + (Vector2(characters.BOXES[layer][:2]) + shift) * characters.scale_of(rect)
    scene.sprites.append(Sprite(drawn, round(x), round(y)))


def _is_blinking(scene: Scene, seat: int) -> bool:
    """Return whether a seat is blinking. Each has a fixed rhythm, unrelated to the game."""
    seconds = scene.ages.life
    return seconds is not None and (seconds + 1.3 * seat) % (3.4 + 0.37 * seat) < _BLINK_SECONDS


def _arms(context: TableContext, seat: int, expression: str) -> characters.Arms:
    table = context.after
    if context.before.seats[seat].live and not table.seats[seat].live and table.cards_dealt:
        start = context.acts_at(seat) or 0
        if not context.clock.has_reached(start):
            return characters.HOLDING
        if not context.clock.has_reached(start + _THROW_SECONDS):
            return characters.THROWING
    if expression == "pleased" and context.awards and not context.clock.has_reached(_CHEER_AFTER):
        return RESTING  # The winner rakes in the pot before cheering.
    is_holding = table.cards_dealt and table.seats[seat].live
    return characters.POSES.get(expression, characters.HOLDING if is_holding else RESTING)


def _lean(context: TableContext, seat: int) -> float:
    """Return how far a figure leans over the table, to push chips in or to rake them."""
    if seat in context.winners:
        return _LEAN * math.sin(math.pi * context.clock.progress(0, _CHEER_AFTER))
    start = context.acts_at(seat)
    if start is None or not context.after.seats[seat].live:
        return 0.0
    return _LEAN * math.sin(math.pi * context.clock.progress(start, _SETTLE))


def _draw_character(
    scene: Scene,
    context: TableContext,
    seat: int,
    rect: Rect,
    has_tell: bool,
    layers: tuple[str, ...],
) -> None:
    who = context.portrait(scene, seat)
    expression, was = context.expression(seat), context.earlier_expression(seat)
    settled = context.clock.eased(0, _SETTLE)
    head, body = Vector2(_SINKING[was]).lerp(_SINKING[expression], settled)
    aside = _LEAN_ASIDE * settled if expression == "thinking" else 0
    cheer, lean = 0.0, _lean(context, seat)
    if expression == "pleased":
        part = context.clock.progress(_CHEER_AFTER, _CHEER_SECONDS)
        cheer = _CHEER_HEIGHT * abs(math.sin(math.pi * _CHEERS * part))
    arms = _arms(context, seat, expression)
    if has_tell and who in cast() and cast()[who].prop_at == "hand":
        arms = ("showing", arms[1])
    if expression != "pleased" and _is_blinking(scene, seat):
        expression = "blinking"
    is_dim = not context.after.seats[seat].live and arms != characters.HOLDING
    is_dim &= arms != characters.THROWING
    nod = (aside, head + lean - cheer / 2)
    shifts = {"behind": nod, "body": (0, body), "head": nod, "arms": (0, lean / 2 - cheer)}
    for layer in layers:
        # A new pose takes several milliseconds to draw, so the old one is held until it is ready.
        scale = characters.scale_of(rect)
        piece = characters.piece(who, layer, scale, expression, arms, is_dim)
        drawn = scene.art.latest_sprite((seat, who, layer, scale), *piece)
        drawn = drawn or scene.art.slow_sprite(*characters.piece(who, layer, scale), rect.size)
        _put(scene, rect, layer, drawn, shifts[layer])


# These are the icon's centre and side length, in the units of the figure's drawing.
_SIGNS = {"hand": (3, 66, 36), "cheek": (12, 58, 34), "mouth": (50, 68, 26)}
_BEATS = 4


def sign_place(place: SeatLayout, character: str) -> Rect:
    """Return where a tell's icon goes: beside the figure, or else on the name plate."""
    if rect := place.figure:
        x, y, side = _SIGNS[cast()[character].prop_at]
        scale = scale_of(rect)
        return moved(Rect(0, 0, side, side), (rect.x + x * scale, rect.y + y * scale), scale)
    return sign_on_plate(place.plate)


def sign_on_plate(plate: Rect) -> Rect:
    side = min(plate.h, plate.w * 3 // 10)
    return Rect(plate.right - side, plate.centery - side // 2, side, side)


def draw_tells(scene: Scene, context: TableContext, tells: tuple[int, ...]) -> None:
    ages = dict(scene.ages.gestures)
    for seat in tells:
        character = context.after.seats[seat].player.character
        if character and character in cast():
            part = ages.get(seat, GESTURE_SECONDS) / GESTURE_SECONDS
            _draw_sign(scene, context.place(seat), character, part)


def _draw_sign(scene: Scene, place: SeatLayout, character: str, part: float) -> None:
    who, rect, theme = cast()[character], sign_place(place, character), scene.theme
    is_on_the_face = place.figure is not None and who.prop_at == "mouth"
    if not is_on_the_face:
        scene.box(rect, theme.card, theme.neon, radius=60, edge_width=4)
    picture = scene.art.sprite(*prop(character, rect.w if is_on_the_face else rect.w * 4 // 5))
    shift = Vector2()
    if part < 1:
        shift, degrees, size = _motion(who.gesture, part)
        swell = 1 + 0.45 * math.sin(math.pi * part) ** 0.5
        picture = pygame.transform.rotozoom(picture, degrees, size * swell)
    x, y = rect.center + shift * rect.w
    scene.put(picture, (x, y))


def _motion(gesture: Gesture, part: float) -> tuple[Vector2, float, float]:
    """Return the icon's offset as a share of its side, its rotation in degrees, and its scale."""
    angle, strength = math.tau * _BEATS * part, math.sin(math.pi * part) ** 0.5
    wave = strength * math.sin(angle)
    match gesture:
        case "tap":
            return Vector2(0, -0.16 * abs(wave)), 0, 1
        case "shake":
            return Vector2(0.1 * strength * math.sin(2 * angle), 0), 14 * wave, 1
        case "stir":
            return Vector2(0.1 * strength, 0).rotate_rad(angle), 6 * wave, 1
        case "sway":
            return Vector2(0, -0.12 * strength), 22 * strength * math.sin(angle / 2), 1
        case "swell":
            return Vector2(), 0, 1 + 0.25 * strength * math.sin(angle / 2)
