"""The cards on the table: dealt, turned over, folded, and lifted at the showdown."""

import math
import random
from itertools import filterfalse
from operator import ne

import pygame
from pygame import Rect

from game.draw.art.cards import card_back, card_face
from game.draw.art.icons import picture
from game.draw.kit.animation import Point, between, moved
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import dimmed
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.widgets import scaled
from game.draw.table.context import TableContext, is_turned_over
from game.narration.timing import (
    CARD_TRAVEL,
    DEAL_STAGGER,
    FLIP,
    PEELED_CARD_LANDS,
    STAGGER,
    suspense_time,
)
from game.poker import events
from game.poker.cards import Card
from game.poker.view import Snapshot, View

_SETTLE = 0.2
_FACE_DOWN_SCALE = 0.74
_FAN, _TILT_STEP = 12, 12  # degrees
_THROW = 0.36
_JUMP = 0.18  # A card jumps by this share of its height, and grows by as much.
_LIFT = 14
_DIM, _DIM_TO_BE_READ = 135, 200  # brightness, out of 255
_LAST_PLACE = events.Street.RIVER.board_size - 1

Faces = tuple[Card | None, Card | None]


def _side(art: SpriteCache, card: Card | None, width: int, light: int = 255) -> pygame.Surface:
    if light < 255:
        return art.sprite(
            ("dim", card, width, light), lambda: dimmed(_side(art, card, width), light)
        )
    return card_back(art, width) if card is None else card_face(art, card, width)


def draw_card(
    scene: Scene,
    card: Card | None,
    rect: Rect,
    *,
    turned: float = 1.0,
    was: Card | None = None,
    light: int = 255,
    alpha: float = 1.0,
) -> None:
    """Draw a card, or a card's back if ``card`` is None.

    ``turned`` is the progress of a flip, from 0, which shows ``was``, to 1, which shows ``card``.
    """
    face = _side(scene.art, card if turned > 0.5 else was, rect.w, light)
    if 0 < turned < 1:
        raised = 1 + 0.14 * math.sin(math.pi * turned)
        width = max(1, round(face.width * raised * abs(math.cos(math.pi * turned))))
        face = pygame.transform.scale(face, (width, round(face.height * raised)))
    elif alpha == 1:
        scene.glow(
            face.get_rect(center=rect.center).move(0, scene.px(3)), "#00000078", radius=8, spread=9
        )
    scene.put(face, rect.center, alpha)


def draw_private_card(
    scene: Scene, card: Card, rect: Rect, light: int = 255, alpha: float = 1.0
) -> None:
    """Draw a card that a charm has revealed, with an outline and an eye on its corner."""
    cool, edge = scene.theme.neon_cool, scene.px(4)
    scene.box(rect.inflate(2 * edge, 2 * edge), f"{cool}30", cool, radius=12, edge_width=4)
    draw_card(scene, card, rect, light=light, alpha=alpha)
    _mark(scene, "arcade/eye", rect)


def _mark(scene: Scene, name: str, card: Rect) -> None:
    side = max(scene.px(36), card.w // 3)
    # Keep the mark well away from the next card, if there is room.
    inset = max(side / 3, card.w / 2 - side * 0.75)
    scene.put(picture(scene.art, name, side), (card.right - inset, card.y + side / 6))


def _fly(scene: Scene, start: tuple[float, float], slot: Rect, part: float) -> None:
    if part > 0:
        back = card_back(scene.art, slot.w)
        size = moved(slot, slot.center, 0.45 + 0.55 * part + 0.25 * math.sin(math.pi * part)).size
        scene.put(pygame.transform.scale(back, size), between(start, slot.center, part, arc=0.14))


def _landed(context: TableContext, slot: Rect, at: float) -> Rect:
    """Return the position of a card that is landing. It overshoots a little and comes back."""
    return slot.move(0, round(0.045 * slot.h * context.clock.pulse(at, _SETTLE)))


def _turn(
    scene: Scene,
    context: TableContext,
    was: Card | None,
    card: Card | None,
    slot: Rect,
    start: float,
    light: int = 255,
) -> None:
    turned = context.clock.progress(start, FLIP)
    draw_card(
        scene, card, _landed(context, slot, start + FLIP), turned=turned, was=was, light=light
    )


def _winning_cards(context: TableContext) -> set[Card]:
    """Return the cards to light. None is dimmed as a loser while a pot is still to be won."""
    if context.after.pots or not any(award.hand for award in context.awards):
        return set()
    table = context.after
    return {
        card for seat in context.winners for card in table.best_hand(table.seats[seat].shown).cards
    }


def _draw_settled(
    scene: Scene, context: TableContext, card: Card, slot: Rect, winning: set[Card]
) -> None:
    jump = context.effects.jump(scene, card)
    slot = slot.move(0, -round(_JUMP * slot.h * jump))
    if card in winning:
        slot = slot.move(
            0, -round(scene.px(_LIFT) * context.clock.eased(0, 0.3) * slot.w / scene.px(140))
        )
    with scaled(scene, 1 + _JUMP * jump, slot.center):
        if card in winning:
            scene.glow(slot, f"{scene.theme.win}d0", radius=10, spread=12)
        draw_card(scene, card, slot, light=_DIM if winning and card not in winning else 255)
        context.effects.mark(scene, card, slot)


def card_place(context: TableContext, card: Card) -> Rect | None:
    """Return where a face-up card lies at rest, or None if it is not on the table."""
    places = dict(zip(context.after.board, context.layout.board, strict=False))
    for seat in context.after.order:
        faces = _faces(context, context.moment.after, seat)
        slots = zip(faces, context.place(seat).cards, strict=True)
        places |= {face: slot for face, slot in slots if face is not None}
    return places.get(card)


def draw_cards(scene: Scene, context: TableContext) -> None:
    """Draw the deck, the board and the face-down cards, which their owners' hands will cover."""
    if (deck := context.layout.deck) and not is_turned_over(context.after):
        scene.layer(_draw_deck, deck)
    if isinstance(context.moment.event, events.HandStarted):
        _clear_last_hand(scene, context)
        return
    scene.layer(_draw_board, context)
    scene.layer(_draw_first_board, context)
    if context.after.cards_dealt:
        for seat in filter(context.is_unseen, context.after.order):
            scene.layer(_draw_held_cards, context, seat, part=seat)


def draw_seen_cards(scene: Scene, context: TableContext) -> None:
    if context.after.cards_dealt:
        for seat in filterfalse(context.is_unseen, context.after.order):
            scene.layer(_draw_hole_cards, context, seat, part=seat)


def _draw_deck(scene: Scene, deck: Rect) -> None:
    draw_card(scene, None, deck)
    for level in range(1, 5):
        scene.put(card_back(scene.art, deck.w), deck.move(0, -level * scene.px(3)).center)


def _board_cards(table: Snapshot) -> tuple[Card | None, ...]:
    """Return the board's cards, with None for a river that is face down."""
    is_dark = table.street is events.Street.RIVER and len(table.board) == _LAST_PLACE
    return (*table.board, None) if is_dark else table.board


def _draw_board(scene: Scene, context: TableContext) -> None:
    winning, before = _winning_cards(context), _board_cards(context.before)
    for at, (card, slot) in enumerate(
        zip(_board_cards(context.after), context.layout.board, strict=False)
    ):
        start = (at - len(before)) * STAGGER
        if at >= len(before) and (shown_at := suspense_time(context.moment)):
            if card is not None and context.clock.has_reached(shown_at + PEELED_CARD_LANDS):
                _draw_settled(scene, context, card, slot, winning)
        elif at >= len(before) and not context.clock.has_reached(
            start + CARD_TRAVEL + FLIP + _SETTLE
        ):
            _deal(scene, context, card, slot, start, CARD_TRAVEL - FLIP / 2)
        elif at < len(before) and card != before[at]:
            earlier = sum(map(ne, before[:at], context.after.board))
            start = earlier * STAGGER + CARD_TRAVEL - FLIP
            _turn(scene, context, before[at], card, slot, start)
        elif card is None:
            draw_card(scene, None, slot)
        else:
            _draw_settled(scene, context, card, slot, winning)


def _draw_first_board(scene: Scene, context: TableContext) -> None:
    """Draw the first of two boards, small and out of the way, once the second has been dealt."""
    layout = context.layout
    room = layout.chances
    if layout.deck:
        room = Rect(layout.outs.x, 0, layout.outs.w, scene.px(64))
        room.bottom = layout.deck.top - scene.px(20)
    width = int(room.h / CARD_SHAPE)
    for at, card in enumerate(context.after.first_board):
        x = room.centerx + (at - 2) * (width + scene.px(4))
        draw_card(scene, card, moved(Rect(0, 0, width, room.h), (x, room.centery)))


def _deal(
    scene: Scene,
    context: TableContext,
    card: Card | None,
    slot: Rect,
    start: float,
    lands_in: float,
) -> None:
    flight = context.clock.eased(start, lands_in)
    if flight < 1:
        _fly(scene, context.dealer, slot, flight)
    elif card is None:
        draw_card(scene, None, _landed(context, slot, start + lands_in))
    else:
        _turn(scene, context, None, card, slot, start + lands_in)


def _faces(context: TableContext, view: View, seat: int) -> Faces:
    """Return a seat's two cards, with None for each that the viewer cannot see.

    If only one is known, an exposed card is the first, and one revealed by a charm is the second.
    """
    cards = context.moment.known[seat] if context.moment.known else view.cards_known(seat)
    if len(cards) == 1:
        return (cards[0], None) if view.table.seats[seat].exposed else (None, cards[0])
    return (cards[0], cards[1]) if cards else (None, None)


def _is_private(view: View, seat: int, card: Card) -> bool:
    state = view.table.seats[seat]
    is_glimpsed = bool(view.glimpsed) and card in view.glimpsed[seat]
    return is_glimpsed and card not in state.shown + state.exposed


def _tilted_back(scene: Scene, width: int, degrees: float, light: int = 255) -> pygame.Surface:
    step = round(degrees / _TILT_STEP) * _TILT_STEP % 180
    return scene.art.sprite(
        ("tilted", width, step, light),
        lambda: pygame.transform.rotozoom(_side(scene.art, None, width, light), step, 1),
    )


def _draw_held_cards(scene: Scene, context: TableContext, seat: int) -> None:
    """Draw two face-down cards in a fan. They are dealt into it, and thrown away from it."""
    order, place, clock = context.after.order, context.place(seat), context.clock
    both = place.cards[0].union(place.cards[1])
    width = round(place.cards[0].w * _FACE_DOWN_SCALE)
    for at, side in enumerate((-1, 1)):
        held = both.centerx + side * 0.26 * width, both.bottom - 0.8 * width
        degrees = -side * _FAN
        if isinstance(context.moment.event, events.HoleCardsDealt):
            part = clock.eased((at * len(order) + order.index(seat)) * DEAL_STAGGER, CARD_TRAVEL)
            if part > 0:
                back = _tilted_back(scene, width, degrees + 180 * (1 - part))
                scene.put(back, between(context.dealer, held, part, arc=0.08))
        elif context.after.seats[seat].live:
            scene.put(_tilted_back(scene, width, degrees), held)
        else:
            _throw_away(scene, context, seat, at, held, width)


def _throw_away(
    scene: Scene, context: TableContext, seat: int, at: int, held: Point, width: int
) -> None:
    """Spin a card to the discards beside the deck. Without a deck, it fades on the way."""
    part, deck = 1.0, context.layout.deck
    if context.before.seats[seat].live:
        part = context.clock.progress((context.acts_at(seat) or 0) + at * DEAL_STAGGER, _THROW)
        part *= 2 - part
    rng = random.Random(2 * seat + at)
    degrees = (1 - 2 * at) * _FAN + part * rng.uniform(200, 340)
    if deck is None:
        if part < 1:
            where = between(held, context.dealer, 0.6 * part)
            scene.put(_tilted_back(scene, width, degrees), where, 1 - part**3)
        return
    end = deck.centerx + deck.w * rng.uniform(1.5, 1.9), deck.centery + deck.w * rng.uniform(0, 0.3)
    if part < 1:
        scene.put(_tilted_back(scene, width, degrees), between(held, end, part, arc=0.1))
    else:
        scene.put(_tilted_back(scene, round(0.9 * deck.w), degrees, _DIM_TO_BE_READ), end)


def _draw_hole_cards(scene: Scene, context: TableContext, seat: int) -> None:
    view, order, state = context.moment.after, context.after.order, context.after.seats[seat]
    faces, before = _faces(context, view, seat), _faces(context, context.moment.before, seat)
    light = 255
    if not state.live:
        light = _DIM_TO_BE_READ if is_turned_over(context.after) else _DIM
    for at, (card, rect) in enumerate(zip(faces, context.place(seat).cards, strict=True)):
        if isinstance(context.moment.event, events.HoleCardsDealt):
            start = (at * len(order) + order.index(seat)) * DEAL_STAGGER
            _deal(scene, context, card, rect, start, CARD_TRAVEL)
            if not context.clock.has_reached(start + CARD_TRAVEL + FLIP):
                continue
            if card is not None:
                context.effects.mark(scene, card, rect)
        elif card != before[at] and not context.clock.has_reached(
            at * DEAL_STAGGER + FLIP + _SETTLE
        ):
            _turn(scene, context, before[at], card, rect, at * DEAL_STAGGER, light)
        elif card is not None and _is_private(view, seat, card):
            draw_private_card(scene, card, rect, max(light, _DIM_TO_BE_READ))
        elif card is None or not state.live:
            draw_card(scene, card, rect, light=light)
        else:
            _draw_settled(scene, context, card, rect, _winning_cards(context))
        if view.is_mine(seat) and state.exposed == (card,) and not state.shown:
            _mark(scene, "arcade/eye", rect)


def _clear_last_hand(scene: Scene, context: TableContext) -> None:
    gone = context.clock.eased(0, 0.3)
    if gone == 1:
        return
    lying = list(zip(_board_cards(context.before), context.layout.board, strict=False))
    for seat in context.before.order if is_turned_over(context.before) else context.before.live:
        faces = zip(
            _faces(context, context.moment.before, seat), context.place(seat).cards, strict=True
        )
        lying += ((card, slot) for card, slot in faces if card is not None)
    for card, slot in lying:
        draw_card(
            scene,
            card,
            moved(slot, between(slot.center, context.dealer, 0.3 * gone)),
            alpha=1 - gone,
        )
