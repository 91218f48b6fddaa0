"""The cards on the table: dealt, turned over, folded, and lifted at the showdown."""

import math

import pygame
from pygame import Rect

from game.draw.art.cards import card_back, card_face
from game.draw.kit.motion import between, moved
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import dimmed
from game.draw.table.shot import Shot
from game.poker import events
from game.poker.cards import Card, Cards
from game.poker.view import View
from game.telling.timing import CARD_TRAVEL, DEAL_STAGGER, STAGGER

_FLIP = 0.2
_FACE_DOWN_SCALE = 0.8
_LIFT = 14


def draw_card(
    scene: Scene,
    card: Card | None,
    rect: Rect,
    *,
    turned: float = 1.0,
    dim: bool = False,
    alpha: float = 1.0,
) -> None:
    """``turned`` runs from 0, face down, to 1; a card of None stays face down."""
    art = scene.art
    face = (
        card_face(art, card, rect.w)
        if card is not None and turned > 0.5
        else card_back(art, rect.w)
    )
    if dim:
        face = art.sprite(
            ("dim", card, rect.w),
            lambda: dimmed(
                card_back(art, rect.w) if card is None else card_face(art, card, rect.w), 135
            ),
        )
    if 0 < turned < 1:
        width = max(1, round(face.width * abs(math.cos(math.pi * turned))))
        face = pygame.transform.scale(face, (width, face.height))
    elif alpha == 1:
        scene.glow(
            face.get_rect(center=rect.center).move(0, scene.px(3)), "#00000078", radius=8, spread=9
        )
    scene.put(face, rect.center, alpha)


def _fly(scene: Scene, start: tuple[float, float], slot: Rect, part: float) -> None:
    if part > 0:
        back = card_back(scene.art, slot.w)
        size = moved(slot, slot.center, 0.45 + 0.55 * part).size
        scene.put(pygame.transform.scale(back, size), between(start, slot.center, part, arc=0.14))


def _winning_cards(shot: Shot) -> set[Card]:
    if not any(award.hand for award in shot.awards):
        return set()
    table = shot.after
    return {
        card for seat in shot.winners for card in table.best_hand(table.seats[seat].shown).cards
    }


def _draw_settled(scene: Scene, shot: Shot, card: Card, slot: Rect, winning: set[Card]) -> None:
    if card in winning:
        slot = slot.move(
            0, -round(scene.px(_LIFT) * shot.clock.eased(0, 0.3) * slot.w / scene.px(140))
        )
        scene.glow(slot, f"{scene.theme.win}d0", radius=10, spread=12)
    draw_card(scene, card, slot, dim=bool(winning) and card not in winning)


def draw_cards(scene: Scene, shot: Shot) -> None:
    if isinstance(shot.moment.event, events.HandStarted):
        _clear_last_hand(scene, shot)
        return
    scene.layer(_draw_board, shot)
    for seat in shot.after.order if shot.after.cards_dealt else ():
        scene.layer(_draw_hole_cards, shot, seat, part=seat)


def _draw_board(scene: Scene, shot: Shot) -> None:
    winning, already = _winning_cards(shot), len(shot.before.board)
    for at, (card, slot) in enumerate(zip(shot.after.board, shot.layout.board, strict=False)):
        if at < already:
            _draw_settled(scene, shot, card, slot, winning)
        else:
            _deal(scene, shot, card, slot, (at - already) * STAGGER, CARD_TRAVEL - _FLIP / 2)


def _deal(
    scene: Scene, shot: Shot, card: Card | None, slot: Rect, start: float, lands_in: float
) -> None:
    flight = shot.clock.eased(start, lands_in)
    if flight < 1:
        _fly(scene, shot.dealer, slot, flight)
    else:
        draw_card(
            scene,
            card,
            slot,
            turned=1 if card is None else shot.clock.progress(start + lands_in, _FLIP),
        )


def _known_cards(shot: Shot, view: View, seat: int) -> Cards:
    if shot.moment.known:
        return shot.moment.known[seat]
    return (view.cards if view.is_mine(seat) else ()) or view.table.seats[seat].shown


def _face_down(slot: Rect, at: int) -> Rect:
    """Unseen cards are smaller, and tucked together."""
    small = moved(slot, slot.center, _FACE_DOWN_SCALE)
    small.bottomleft = slot.x + round(slot.w * (0.15, -0.35)[at]), slot.bottom
    return small


def _draw_hole_cards(scene: Scene, shot: Shot, seat: int) -> None:
    event, cards = shot.moment.event, _known_cards(shot, shot.moment.after, seat)
    order, live = shot.after.order, shot.after.seats[seat].live
    for at, slot in enumerate(shot.place(seat).cards):
        card = cards[at] if cards else None
        rect = slot if cards else _face_down(slot, at)
        if isinstance(event, events.HoleCardsDealt):
            _deal(
                scene,
                shot,
                card,
                rect,
                (at * len(order) + order.index(seat)) * DEAL_STAGGER,
                CARD_TRAVEL,
            )
        elif card is None and not live and shot.before.seats[seat].live:
            turn = [each.seat for each in shot.moment.of_kind(events.Acted)] or [seat]
            gone = shot.clock.eased(turn.index(seat) * STAGGER, CARD_TRAVEL)
            draw_card(
                scene,
                None,
                moved(rect, between(rect.center, shot.dealer, 0.5 * gone)),
                alpha=1 - gone,
            )
        elif card is None:
            if live:
                draw_card(scene, None, rect)
        elif not live:
            draw_card(scene, card, rect, dim=True)
        elif not _known_cards(shot, shot.moment.before, seat):
            draw_card(scene, card, rect, turned=shot.clock.progress(0, _FLIP))
        else:
            _draw_settled(scene, shot, card, rect, _winning_cards(shot))


def _clear_last_hand(scene: Scene, shot: Shot) -> None:
    gone = shot.clock.eased(0, 0.3)
    lying = list(zip(shot.before.board, shot.layout.board, strict=False))
    for seat in shot.before.live:
        lying += zip(
            _known_cards(shot, shot.moment.before, seat), shot.place(seat).cards, strict=False
        )
    for card, slot in lying:
        draw_card(
            scene, card, moved(slot, between(slot.center, shot.dealer, 0.3 * gone)), alpha=1 - gone
        )
