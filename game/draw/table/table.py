"""Draws the whole table from back to front, starting with the room's moving objects."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.arcade.run import Used
from game.draw.art.rooms import RoomArt, RoomObject, draw_room_object, room_art, view_of
from game.draw.kit.animation import between
from game.draw.kit.canvas import Hotspot, Sprite
from game.draw.kit.layout import TableLayout
from game.draw.kit.scene import Scene
from game.draw.table.all_in import draw_chances, draw_outs, draw_peeled_river, has_outs
from game.draw.table.captions import draw_drawer, draw_log
from game.draw.table.cards import draw_cards, draw_seen_cards
from game.draw.table.celebration import draw_celebration
from game.draw.table.chips import draw_chips, draw_stack
from game.draw.table.context import NO_EFFECTS, CardEffects, TableContext, is_turned_over
from game.draw.table.controls import draw_action_bar, draw_top_bar
from game.draw.table.opponents import draw_arms, draw_opponents, draw_tells
from game.draw.table.panels import draw_advice, draw_goal, draw_odds, draw_questions
from game.draw.table.seats import draw_seat_cards, draw_seats
from game.draw.table.speech_bubble import draw_bubble
from game.narration.timing import face_up_time, suspense_time
from game.poker import events
from game.poker.view import Snapshot
from game.ui.commands import Command
from game.ui.models.table import ActionButtons, GuestPanel, TableModel
from game.ui.models.targets import Button, RunCommand
from game.words import naming
from game.words.catalogue import capitalised

_SWING_DEGREES, _SWING_STEP = 3, 0.5
_PICTURES_A_SECOND = 4
_FADE = 0.15  # A crossing object fades in and out over this share of its path.
_ALPHA_STEPS = 16


def draw_room_objects(scene: Scene, layout: TableLayout) -> None:
    place = room_art(scene.frame.backdrop.room)
    for life in place.life:
        if not (sprite := _sprite(scene, place, life)):
            continue
        # The table is part of the backdrop, so it cannot hide what should pass behind it.
        if not sprite.rect.colliderect(layout.table):
            scene.sprites.append(sprite)
        elif (height := layout.table.top - sprite.y) > 0:
            top = partial(sprite.surface.subsurface, (0, 0, sprite.surface.width, height))
            cut = scene.art.sprite((sprite.surface, height), top)
            scene.sprites.append(sprite._replace(surface=cut))


def _sprite(scene: Scene, place: RoomArt, life: RoomObject) -> Sprite | None:
    seconds = scene.ages.life
    (x, y), alpha, degrees, picture = life.at, 1.0, 0.0, 0
    if seconds is not None:
        part = (seconds - life.delay) / life.period % 1 / life.share
        picture = int(seconds * _PICTURES_A_SECOND) % len(life.pictures)
        if part > 1:
            return None
        match life.motion:
            case "pulse":
                alpha = life.least + (1 - life.least) * (1 + math.cos(math.tau * part)) / 2
            case "swing":
                degrees = _SWING_DEGREES * math.sin(math.tau * part)
                degrees = round(degrees / _SWING_STEP) * _SWING_STEP
            case "fall":
                x, y = between(life.at, life.to, part**2)
            case "cross":
                x, y = between(life.at, life.to, part)
                alpha = min(1, part / _FADE, (1 - part) / _FADE)
    elif life.travels:
        return None
    left, top, width, _ = view_of(scene.stage.size)
    scale = scene.stage.size[0] / width
    draw = partial(draw_room_object, place, life, picture, degrees, scale)
    return Sprite(
        scene.art.sprite((place.name, life.pictures[picture], degrees), draw),
        round((x + life.box[0] - left) * scale),
        round((y + life.box[1] - top) * scale),
        round(alpha * _ALPHA_STEPS) * 255 // _ALPHA_STEPS,
    )


_ALL_IN_LIGHT, _SCORING_LIGHT = 140, 170
_DIMMING = (0.04, 0.12)


def draw_table(
    scene: Scene,
    model: TableModel,
    effects: CardEffects = NO_EFFECTS,
    draw_on_felt: Callable[[], None] | None = None,
) -> None:
    """Draw the table. ``draw_on_felt`` adds a mode's own things, under any card in the air."""
    context = TableContext.of(scene, model.moment, effects)
    layout = context.layout
    before, after = _light(context.before), _light(context.after)
    # A change of light repaints the whole window, so it is made in two steps and not as a fade.
    # Neither falls in a moment's first frame, which has enough to do.
    steps = sum(map(context.clock.has_reached, _DIMMING))
    scene.light = before + (after - before) * steps // len(_DIMMING)
    if layout.is_seated:
        draw_room_objects(scene, layout)
        draw_opponents(scene, context, model.tells)
    scene.layer(draw_top_bar, model, layout)
    if model.advice:
        scene.layer(draw_advice, model.advice, layout.log)
    elif not (model.award or scene.frame.appearance.by_eye):  # An award takes the log's place.
        scene.layer(draw_log, model.log, layout.log)
    if model.goal:
        scene.layer(draw_goal, model.goal, model.has_star, layout.goal)
    # At a crowded table the outs take the place of the controls, unless those are needed.
    is_in_the_way = layout.outs == layout.actions
    is_idle = isinstance(model.controls, ActionButtons | GuestPanel)
    shows_outs = has_outs(model.moment) and (is_idle or not is_in_the_way)
    if not (shows_outs and is_in_the_way):
        scene.layer(draw_action_bar, model.controls, layout.actions)
    if model.top_buttons:  # The arcade's demonstration game has nothing to click.
        scene.hotspots += _questions(scene, context)
    draw_seats(scene, context, model.tells)
    draw_cards(scene, context)
    draw_arms(scene, context, model.tells)
    for seat in range(len(context.after.seats)):
        scene.layer(draw_stack, context, seat, part=seat)
    draw_seen_cards(scene, context)
    draw_tells(scene, context, model.tells)
    scene.layer(_draw_my_hand, context, model.look_at_cards)
    if not is_turned_over(context.after):
        scene.layer(draw_chips, context)
    scene.layer(draw_chances, context)
    if shows_outs:
        scene.layer(draw_outs, context)
    else:
        if model.odds:
            scene.layer(draw_odds, model.odds, layout.odds)
        scene.layer(draw_questions, model.questions, layout.odds)
    if draw_on_felt:
        draw_on_felt()
    if suspense_time(model.moment):
        scene.layer(draw_peeled_river, context)
    scene.layer(draw_celebration, context)


def draw_over_table(scene: Scene, model: TableModel, taken: Sequence[Rect]) -> None:
    """Draw the bubble, the drawer and tooltips. ``taken`` lists the areas that the mode uses."""
    draw_bubble(scene, model, taken)
    if model.top_buttons:
        context = TableContext.of(scene, model.moment)
        scene.layer(draw_seat_cards, context)
        if scene.frame.appearance.by_eye and not (model.advice or model.award):
            draw_drawer(scene, model, context.layout)


def _questions(scene: Scene, context: TableContext) -> list[Hotspot]:
    """Return the parts of the table that can be clicked to ask about them."""
    layout, mine = context.layout, context.layout.seats[0].cards
    places = {
        Command.BLINDS: layout.status,
        Command.POT: layout.pots
        if layout.is_seated
        else layout.pots.inflate(-layout.pots.w // 2, 0),
        Command.BOARD: layout.board[0].union(layout.board[-1]),
        Command.MY_CARDS: mine[0].union(mine[1]),
        Command.BUTTON: context.place(context.after.positions.button).button,
    }
    return [
        Hotspot(rect, RunCommand(command), scene.words(f"command-{command.value}"))
        for command, rect in places.items()
    ]


def _light(table: Snapshot) -> int:
    if table.is_showing_all_in:
        return _ALL_IN_LIGHT
    return _SCORING_LIGHT if is_turned_over(table) else 255


def _draw_my_hand(scene: Scene, context: TableContext, look_at_cards: Button) -> None:
    """Draw the name of the player's hand, once the cards that make it are face up."""
    moment, place = context.moment, context.layout.my_hand
    is_deal = isinstance(moment.event, events.HoleCardsDealt | events.BoardDealt | Used)
    is_turning = is_deal and context.clock.progress(face_up_time(moment) - 0.01, 0.01) < 1
    view = moment.before if is_turning else moment.after
    if view.cards and view.me.live:
        name = naming.own_hand_name(scene.words, view.cards, view.table.board)
        text = name
        if (
            scene.text_width(name, 20 / scene.stage.text_scale, scene.theme.display)
            > 0.85 * place.w
        ):
            text = scene.words("kind", kind=view.table.best_hand(view.cards).category)
        scene.pill(capitalised(text), place, 30, scene.theme.panel, weight=scene.theme.display)
        scene.hotspots.append(Hotspot(place, RunCommand(Command.MY_HAND), name))
    elif view.options and not view.cards:
        scene.button(place, look_at_cards, size=26)
