"""The title screen: a hand of cards under the neon sign, and the menu beside them."""

import pygame
from pygame import Rect

from game.draw.art.cards import card_face
from game.draw.art.chips import pile
from game.draw.art.rooms import sign_place
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import glow
from game.draw.pages.menu import MenuPainter
from game.draw.pages.panel import draw_panel
from game.poker.cards import parse_cards
from game.ui.models.pages import MenuModel

_FAN = parse_cards("ThJhQhKhAh")
_FAN_DEGREES = 11
_PILES = ((-470, 175, 1400), (-360, 215, 90), (350, 215, 9000), (465, 175, 330))


def draw_title(scene: Scene, menu: MenuModel, painter: MenuPainter) -> None:
    stage, sign = scene.stage, sign_place(scene.art.look)
    tagline = Rect(sign.x, sign.bottom, sign.w, scene.px(stage.grown(50, 84)))
    scene.text(scene.words("label-tagline"), tagline, 34, scene.theme.text, bold=False)
    centre = sign.centerx, stage.rect(0, stage.height * 0.66, 1, 1).y
    for x, y, amount in _PILES:
        heap = pile(scene.art, amount, 20, chip_width=62)
        scene.put(heap, (centre[0] + x * stage.unit, centre[1] + y * stage.unit))
    for at, card in enumerate(_FAN):
        arrived, turn = scene.clock.eased(0.08 * at, 0.4), (at - 2) * _FAN_DEGREES
        offset = pygame.Vector2(0, -scene.px(480)).rotate(turn * arrived)
        drop = scene.px(stage.grown(590, 575))
        scene.put(
            _tilted(scene, card, turn), (centre[0] + offset.x, centre[1] + drop + offset.y), arrived
        )

    width = stage.grown(600, 780)
    count = len(menu.rows)
    height = min(count * stage.grown(74, 118) + 54, stage.caption_top - 48)
    panel = stage.rect(
        stage.width * 0.785 - width / 2, (stage.caption_top - height) / 2, width, height
    )
    draw_panel(scene, panel)
    painter.draw_rows(
        scene,
        menu,
        Rect(
            panel.x + scene.px(36),
            panel.y + scene.px(28),
            panel.w - scene.px(72),
            panel.h - scene.px(36),
        ),
    )


def _tilted(scene: Scene, card: int, degrees: float) -> pygame.Surface:
    def draw() -> pygame.Surface:
        face, spread = card_face(scene.art, card, scene.px(170)), scene.px(12)
        shadowed = glow(face.size, spread, spread, "#00000090")
        shadowed.blit(face, (spread, spread))
        return pygame.transform.rotozoom(shadowed, -degrees, 1)

    return scene.art.sprite(("tilted", card), draw)
