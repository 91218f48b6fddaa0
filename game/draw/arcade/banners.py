"""Draws the banners above the board."""

from pygame import Rect

from game.arcade.run import TableEnded
from game.draw.arcade.scoreboard import draw_broken_heart
from game.draw.art.icons import picture
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst, confetti
from game.narration.timing import FLIP

_TITLE, _NOTE = 64, 36


def draw_banner(
    scene: Scene, marquee: Rect, title: str, note: str, colour: str, start: float = 0.0
) -> Rect:
    """Draw a banner, and return the square at its left in which the caller can put a picture."""
    px = scene.px
    place = marquee.inflate(0, 0 if note else -marquee.h // 5)
    side = min(place.h - px(24), px(130))
    words = max(scene.text_width(title, _TITLE), scene.text_width(note, _NOTE))
    place = place.inflate(min(0, words + side + px(84) - place.w), 0)
    square = Rect(place.x + px(24), place.centery - side // 2, side, side)
    inside = Rect(
        square.right + px(16), place.y + px(10), place.w - side - px(68), place.h - px(24)
    )
    upper = Rect(inside.topleft, (inside.w, inside.h * 5 // 8 if note else inside.h))
    if scene.clock.has_reached(start):
        plaque(scene, place, colour, radius=30, spread=22)
        with scaled(scene, 1 + 0.25 * scene.clock.pulse(start, 0.4), upper.center):
            numeral(
                scene,
                title,
                upper,
                _TITLE,
                scene.theme.text,
                under=blend(colour, scene.theme.panel, 0.5),
            )
        lower = Rect(upper.bottomleft, (inside.w, inside.h - upper.h))
        scene.text(note, lower, _NOTE, scene.theme.win if colour == scene.theme.win else "")
    return square


def _pop(scene: Scene, name: str, square: Rect, start: float) -> None:
    with scaled(scene, scene.clock.overshoot(start, 0.35), square.center):
        scene.put(picture(scene.art, name, square.w), square.center)


def draw_were_ahead(scene: Scene, marquee: Rect) -> None:
    title = scene.words("label-were-ahead")
    square = draw_banner(scene, marquee, title, "", scene.theme.neon_cool, FLIP)
    _pop(scene, "arcade/eye", square, FLIP)


def draw_ending(scene: Scene, ended: TableEnded, marquee: Rect) -> None:
    if ended.ending == "cleared":
        scene.layer(confetti, marquee.center)
        scene.layer(_draw_cleared, ended, marquee)
    else:
        scene.layer(_draw_missed, ended, marquee)


def _draw_cleared(scene: Scene, ended: TableEnded, marquee: Rect) -> None:
    words = scene.words
    note = words("coins-gained", coins=sum(count for _, count in ended.pay)) if ended.pay else ""
    square = draw_banner(scene, marquee, words("label-cleared"), note, scene.theme.win)
    _pop(scene, "trophy" if ended.run.stage == "won" else "arcade/star", square, 0.05)
    burst(scene, square.center, 0.15, 12, 240)


def _draw_missed(scene: Scene, ended: TableEnded, marquee: Rect) -> None:
    words, lives = scene.words, ended.run.lives
    why = words(f"label-{ended.ending}")
    title, note = (
        (why, words("lives-left", lives=lives)) if lives else (words("label-run-over"), why)
    )
    square = draw_banner(scene, marquee, title, note, scene.theme.neon)
    draw_broken_heart(scene, square.center, square.w * 9 // 10)
