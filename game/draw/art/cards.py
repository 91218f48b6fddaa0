"""The faces and the back of the cards. Positions are on a card 100 wide and 140 tall."""

import pygame

from game.draw.kit.fonts import main_font
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.shapes import rounded_box
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.svg import render_svg
from game.draw.kit.theme import blend
from game.poker.cards import ACE, JACK, RANK_LETTERS, SUIT_LETTERS, TEN, Card, rank_of, suit_of

_LEFT, _MIDDLE, _RIGHT = 37.5, 50, 62.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (33, 107)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (58, 82))]
PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(_MIDDLE, 36), (_MIDDLE, 104)],
    3: [(_MIDDLE, 36), (_MIDDLE, 70), (_MIDDLE, 104)],
    4: [*_CORNERS],
    5: [*_CORNERS, (_MIDDLE, 70)],
    6: [*_SIX],
    7: [*_SIX, (_MIDDLE, 51.5)],
    8: [*_SIX, (_MIDDLE, 51.5), (_MIDDLE, 88.5)],
    9: [*_EIGHT, (_MIDDLE, 70)],
    10: [*_EIGHT, (_MIDDLE, 45.5), (_MIDDLE, 94.5)],
}
# A card narrower than this many units, at the usual text size, shows only a large rank and suit.
_PLAIN_BELOW = 100
# Card parts are drawn once for a card this many units wide, and then scaled down.
_MASTER_WIDTH = 180


def _scaled(part: pygame.Surface, width: float) -> pygame.Surface:
    size = max(1, round(width)), max(1, round(width * part.height / part.width))
    return pygame.transform.smoothscale(part, size)


def _ink(art: SpriteCache, suit: int) -> str:
    return art.theme.suit_ink(suit, art.look.four_colours)


def _suit(art: SpriteCache, suit: int) -> pygame.Surface:
    side = art.stage.px(0.5 * _MASTER_WIDTH)
    name = f"suits/{SUIT_LETTERS[suit]}"
    return art.permanent_sprite(name, lambda: render_svg(name, (side, side), ink=_ink(art, suit)))


def _court(art: SpriteCache, rank: int, suit: int) -> pygame.Surface:
    name, ink = f"courts/{RANK_LETTERS[rank - 2]}", _ink(art, suit)
    size = art.stage.px(0.48 * _MASTER_WIDTH), art.stage.px(0.8 * _MASTER_WIDTH)
    return art.permanent_sprite((name, ink), lambda: render_svg(name, size, ink=ink))


def _back_pattern(art: SpriteCache) -> pygame.Surface:
    # High contrast ignores the chosen design.
    is_chosen = not art.theme.is_high_contrast and art.look.card_back != "house"
    name = f"backs/{art.look.card_back}" if is_chosen else "card-back"
    size = art.stage.px(_MASTER_WIDTH), art.stage.px(_MASTER_WIDTH * CARD_SHAPE)
    return art.permanent_sprite(
        "card-back", lambda: render_svg(name, size, back=art.theme.card_back)
    )


def draw_card_parts(art: SpriteCache) -> None:
    _back_pattern(art)
    for suit in range(4):
        _suit(art, suit)
        for rank in range(JACK, ACE):
            _court(art, rank, suit)


def _blank(art: SpriteCache, width: int) -> pygame.Surface:
    edge = blend(art.theme.card, "#5a4a30", 0.3)
    return rounded_box(
        (width, round(width * CARD_SHAPE)), round(width * 0.08), art.theme.card, edge
    )


def _rank_sign(rank: int, ink: str, height: float, widest: float) -> pygame.Surface:
    text = "10" if rank == TEN else RANK_LETTERS[rank - 2]
    font = main_font(max(6, round(height)), weight="bold")
    # This typeface slashes its zero, which on a card reads as an eight: use the letter.
    sign = font.render(text.replace("0", "O"), True, ink)
    sign = sign.subsurface(sign.get_bounding_rect())
    return pygame.transform.smoothscale(sign, (max(1, min(sign.width, round(widest))), sign.height))


def card_face(art: SpriteCache, card: Card, width: int) -> pygame.Surface:
    return art.sprite(("card", card, width), lambda: _draw_face(art, card, width))


def _draw_face(art: SpriteCache, card: Card, width: int) -> pygame.Surface:
    rank, suit, scale = rank_of(card), suit_of(card), width / 100
    face, pip, ink = _blank(art, width), _suit(art, suit), _ink(art, suit)

    def stamp(part: pygame.Surface, x: float, y: float, upside_down: bool = False) -> None:
        part = pygame.transform.flip(part, upside_down, upside_down)
        face.blit(part, part.get_rect(center=(round(x * scale), round(y * scale))))

    if width < art.stage.text_px(_PLAIN_BELOW):
        stamp(_rank_sign(rank, ink, 80 * scale, 80 * scale), 50, 39)
        stamp(_scaled(pip, 54 * scale), 50, 103)
        return face
    if rank == ACE:
        stamp(_scaled(pip, 50 * scale), 50, 70)
    elif rank >= JACK:
        stamp(_scaled(_court(art, rank, suit), 44 * scale), 50, 70)
    else:
        small = _scaled(pip, (24 if rank < 4 else 19 if rank < 9 else 17.5) * scale)
        for x, y in PIPS[rank]:
            stamp(small, x, y, upside_down=y > 70)
    sign, corner_pip = _rank_sign(rank, ink, 38 * scale, 23 * scale), _scaled(pip, 19 * scale)
    for part, y in ((sign, 20), (corner_pip, 46)):
        stamp(part, 14.5, y)
        stamp(part, 85.5, 140 - y, upside_down=True)
    return face


def card_back(art: SpriteCache, width: int) -> pygame.Surface:
    def draw() -> pygame.Surface:
        back = _blank(art, width)
        back.blit(pygame.transform.smoothscale(_back_pattern(art), back.size))
        return back

    return art.sprite(("back", width), draw)
