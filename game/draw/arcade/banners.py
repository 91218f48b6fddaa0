"""Draws the banners above the board, and the end of a table with the coins that it pays."""

import math

from pygame import Rect

from game.arcade.run import TableEnded
from game.draw.arcade.effects import draw_amount, fireworks, fly_coins, fountain, pop, shake, tilted
from game.draw.arcade.layout import RunLayout
from game.draw.arcade.scoreboard import draw_broken_heart, score_parts
from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst, confetti
from game.narration.timing import FLIP, pay_times
from game.ui.models.table import Scoreboard

_BOSS_FALLS_AT, _BOSS_FACE = 0.3, 230
_PAY_PICTURES = {
    "table": "trophy",
    "hands": "feats/hand",
    "chips": "feats/chips",
    "interest": "kits/banker",
    "consolation": "charms/umbrella",
}
_TITLE, _NOTE = 64, 36


def draw_banner(
    scene: Scene, marquee: Rect, title: str, note: str, colour: str, start: float = 0.0
) -> Rect:
    """Draw a banner, and return the square at its left in which the caller can put a picture."""
    px = scene.px
    place = marquee.inflate(0, 0 if note else -marquee.h // 5)
    side = min(place.h - px(24), px(130))
    words = max(scene.text_width(title, _TITLE, scene.theme.display), scene.text_width(note, _NOTE))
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


def draw_were_ahead(scene: Scene, marquee: Rect) -> None:
    title = scene.words("label-were-ahead")
    square = draw_banner(scene, marquee, title, "", scene.theme.neon_cool, FLIP)
    pop(scene, "arcade/eye", square.center, square.w, FLIP)


def draw_ending(scene: Scene, board: Scoreboard, ended: TableEnded, places: RunLayout) -> None:
    if ended.ending != "cleared":
        scene.layer(_draw_missed, ended, places.marquee)
    elif board.boss:
        scene.layer(_draw_boss_party, places.marquee)
        scene.layer(_draw_boss_beaten, board, places.marquee)
        scene.layer(_draw_dazed_boss, board, places.marquee)
    else:
        scene.layer(confetti, places.marquee.center)
        scene.layer(_draw_cleared, places.marquee)
    if ended.pay and ended.run.stage != "won":  # A run that is won has no use for coins.
        scene.layer(_draw_receipt, ended, places)


def _draw_cleared(scene: Scene, marquee: Rect) -> None:
    square = draw_banner(scene, marquee, scene.words("label-cleared"), "", scene.theme.win)
    pop(scene, "arcade/star", square.center, square.w, 0.05)
    burst(scene, square.center, 0.15, 12, 240)


def _draw_boss_party(scene: Scene, marquee: Rect) -> None:
    fountain(scene, marquee, _BOSS_FALLS_AT, 30, ("arcade/star", "arcade/coin"))
    fireworks(scene, marquee, _BOSS_FALLS_AT, 6)


def _draw_boss_beaten(scene: Scene, board: Scoreboard, marquee: Rect) -> None:
    theme, px, clock = scene.theme, scene.px, scene.clock
    place = marquee.move(shake(scene, _BOSS_FALLS_AT, 0.5, 24))
    plaque(scene, place, theme.neon, radius=30, spread=28)
    side = px(_BOSS_FACE)
    title = Rect(place.x + side - px(20), place.y + px(6), place.w - side, place.h - px(12))
    with scaled(scene, 1 + 0.5 * clock.pulse(_BOSS_FALLS_AT, 0.5), title.center):
        text = scene.words("boss-beaten", name=board.boss)
        numeral(scene, text, title, 96, theme.text, under=theme.all_in)


def _draw_dazed_boss(scene: Scene, board: Scoreboard, place: Rect) -> None:
    """Draw the boss's portrait, which is knocked askew and sees stars."""
    clock, side = scene.clock, scene.px(_BOSS_FACE)
    knocked = clock.overshoot(_BOSS_FALLS_AT, 0.4)
    face = page_portrait(scene.art, board.twist, "stung" if knocked else "idle", side)
    centre = place.x + side / 3, place.bottom - side / 2
    scene.put(tilted(scene, face, 22 * knocked), centre)
    for number in range(3):
        angle = math.tau * (number / 3 + 1.6 * clock.eased(_BOSS_FALLS_AT, 2.0))
        x = centre[0] + side * (0.4 * math.cos(angle) - 0.12)
        y = centre[1] + side * (0.12 * math.sin(angle) - 0.42)
        pop(scene, "arcade/star", (x, y), side // 4, _BOSS_FALLS_AT)
    burst(scene, centre, _BOSS_FALLS_AT, 14, 420)


def _draw_receipt(scene: Scene, ended: TableEnded, places: RunLayout) -> None:
    """Draw each reason for coins in turn, and fly its coins to the scoreboard."""
    theme, px, times = scene.theme, scene.px, pay_times(ended)
    if not scene.clock.has_reached(times[0] - 0.15):
        return
    scene.box(places.receipt, theme.panel, theme.brass, radius=22)
    row = places.receipt.inflate(-px(24), -px(20))
    row = row.inflate(min(0, len(times) * px(270) - row.w), 0)
    purse = score_parts(scene, places.score).coins.midright
    cells = columns(row, len(times), px(22))
    for (reason, count), at, cell in zip(ended.pay, times, cells, strict=True):
        name = Rect(cell.x, cell.bottom - px(46), cell.w, px(46))
        icon, amount = columns(Rect(cell.topleft, (cell.w, cell.h - name.h)), 2, 0)
        with scaled(scene, scene.clock.overshoot(at, 0.25), cell.center):
            scene.put(
                picture(scene.art, _PAY_PICTURES[reason], min(icon.size) * 5 // 6), icon.center
            )
            tag = amount.inflate(0, px(54) - amount.h)
            draw_amount(scene, f"+{count}", tag, 40, theme.call, "arcade/coin")
            scene.text(scene.words(f"pay-{reason}"), name.inflate(-px(12), 0), 28)
        fly_coins(scene, amount.center, purse, at, count)


def _draw_missed(scene: Scene, ended: TableEnded, marquee: Rect) -> None:
    words, lives = scene.words, ended.run.lives
    why = words(f"label-{ended.ending}")
    title, note = (
        (why, words("lives-left", lives=lives)) if lives else (words("label-run-over"), why)
    )
    square = draw_banner(scene, marquee, title, note, scene.theme.neon)
    draw_broken_heart(scene, square.center, square.w * 9 // 10)
