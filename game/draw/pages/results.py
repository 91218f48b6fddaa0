"""Draws the results screen. ``Summary`` says when each part arrives."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.draw.art.icons import picture, rays
from game.draw.art.prizes import prize_picture
from game.draw.kit.animation import moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE, columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.pages.panel import draw_marquee, draw_tile
from game.draw.pages.podium import draw_standings
from game.draw.table.cards import draw_card
from game.draw.table.celebration import burst, confetti
from game.ui.models.rewards import (
    COUNT_BEGINS,
    COUNT_SECONDS,
    Part,
    ResultsModel,
    Summary,
)

_GAP = 14
_MOST_IN_A_ROW = 5  # buttons
_MOST_PRIZES = 8  # Any more are only said.
_STAMP_SECONDS = 0.16
_SHORT_NOTE = 50  # characters


def _take_bottom(area: Rect, height: int, gap: int) -> Rect:
    """Cut a strip from the foot of ``area``, and return it."""
    strip = Rect(area.x, area.bottom - height, area.w, height)
    area.h -= height + gap if height else 0
    return strip


def draw_results(scene: Scene, results: ResultsModel) -> None:
    stage, px, summary = scene.stage, scene.px, results.summary
    area = stage.rect(stage.width / 2 - 920, 18, 1840, stage.caption_top - 34)
    title = Rect(area.topleft, (area.w, px(stage.grown(124, 132))))
    area = Rect(area.x, title.bottom + px(_GAP), area.w, area.h - title.h - px(_GAP))
    buttons = [at for at, part in enumerate(results.parts) if part is None]
    row_count = math.ceil(len(buttons) / _MOST_IN_A_ROW)
    tall = stage.grown(80, 112) if row_count == 1 else stage.grown(68, 92)
    choices = _take_bottom(area, row_count * px(tall), px(_GAP))
    has_details = any(results.menu.rows[at].detail for at in buttons)
    detail = _take_bottom(area, px(stage.grown(42, 64)) * has_details, px(8))
    tall = stage.grown(156 if summary.has_many_prizes else 132, 150)
    prizes = _take_bottom(area, px(tall) * bool(summary.prizes), px(_GAP))
    podium = Rect(area.topleft, (area.w * stage.grown(0.59, 0.5), area.h))
    side = Rect(podium.right + px(36), area.y, area.w - podium.w - px(36), area.h)
    if summary.has_many_prizes:
        # The heading takes its room from the podium, which has more to spare than the tally.
        podium.h += px(8)
        heading = _take_bottom(podium, px(44), px(_GAP))
        scene.pill(
            scene.words("result-prizes"), heading, 32, scene.theme.panel, scene.theme.win, "left"
        )
    has_hand = bool(summary.hand or summary.charms)
    if scene.art.look.is_plain:
        # Larger text needs the whole of the right side.
        hand = _take_bottom(podium, round(podium.h * 0.4) * has_hand, px(_GAP))
    else:
        is_short = summary.amount is None and not summary.stars and len(summary.note) < _SHORT_NOTE
        wanted = stage.grown(460, 640) * (0.6 if is_short else 1) + 280 * has_hand
        side = side.inflate(0, min(0, px(wanted) - side.h))
        hand = _take_bottom(side, round(side.h * (0.48 if is_short else 0.38)) * has_hand, px(_GAP))

    places: dict[Part, Rect] = {"standings": podium, "result": side, "hand": hand}
    scene.layer(_draw_part_focus, results, places)
    draw_standings(scene, summary.standings, podium)
    scene.layer(draw_marquee, results.menu.title, title, summary.is_triumph)
    _draw_tally(scene, summary, side)
    if has_hand:
        scene.layer(_draw_hand_and_charms, summary, hand)
    count = min(len(summary.prizes), _MOST_PRIZES)
    width = min(prizes.w, count * px(stage.grown(620, 900)))
    for at, place in enumerate(
        columns(prizes.inflate(width - prizes.w, 0), count, px(_GAP)) if count else ()
    ):
        scene.layer(_draw_prize, summary, at, place, part=at)
    scene.layer(_draw_choices, results, buttons, choices, detail)
    if summary.is_triumph:
        scene.layer(confetti, (podium.centerx, podium.y + podium.h // 3))


def _draw_part_focus(scene: Scene, results: ResultsModel, places: dict[Part, Rect]) -> None:
    for at, part in enumerate(results.parts):
        if part:
            scene.hotspots.append(Hotspot(places[part], results.menu.rows[at].target))
            if at == results.menu.focus:
                frame = places[part].inflate(scene.px(18), scene.px(18))
                scene.box(frame, scene.theme.wall, scene.theme.accent, radius=30, edge_width=6)


def _draw_choices(
    scene: Scene, results: ResultsModel, buttons: Sequence[int], area: Rect, detail: Rect
) -> None:
    menu, count = results.menu, math.ceil(len(buttons) / _MOST_IN_A_ROW)
    across = math.ceil(len(buttons) / count)
    width = min(area.w, across * scene.px(scene.stage.grown(520, 900)))
    lines = rows(area.inflate(width - area.w, 0), count, scene.px(10))
    cells = [cell for line in lines for cell in columns(line, across, scene.px(_GAP))]
    spare = len(cells) - len(buttons)  # The first choice takes these cells too.
    for index, cell in zip(
        buttons, [cells[0].union(cells[spare]), *cells[spare + 1 :]], strict=True
    ):
        draw_tile(scene, menu, index, cell, 30)
    if menu.focus in buttons and menu.detail:
        scene.pill(menu.detail, detail, 25, scene.theme.panel)


def _draw_tally(scene: Scene, summary: Summary, area: Rect) -> None:
    """Draw the headline, the amount, the stars and the note, sharing the height between them."""
    has_amount = summary.amount is not None
    shares = (
        1.1 if has_amount else 2,
        2.6 * has_amount,
        1.5 * bool(summary.stars),
        min(4.5, scene.stage.text_scale * (0.8 + len(summary.note) / 60)) * bool(summary.note),
    )
    inside = area.inflate(-scene.px(56), -scene.px(30))
    places, y = [], inside.y
    for share in shares:
        places.append(Rect(inside.x, y, inside.w, inside.h * share / sum(shares)))
        y = places[-1].bottom
    headline, amount, stars, note = places
    scene.layer(_draw_tally_panel, summary, area, headline, note)
    if has_amount:
        scene.layer(_draw_amount, summary, amount)
    if summary.stars:
        scene.layer(_draw_stars, summary, stars)


def _draw_tally_panel(
    scene: Scene, summary: Summary, area: Rect, headline: Rect, note: Rect
) -> None:
    theme = scene.theme
    plaque(scene, area, theme.neon if summary.is_triumph else theme.neon_cool, spread=14)
    size, colour = (76, theme.text) if summary.amount is None else (36, theme.neon_cool)
    scene.text(summary.headline, headline, size, colour, weight=theme.display)
    scene.text(summary.note, note, 28, weight="regular", wraps=True)


def _draw_amount(scene: Scene, summary: Summary, place: Rect) -> None:
    theme, clock, ends = scene.theme, scene.clock, COUNT_BEGINS + COUNT_SECONDS
    shown = clock.counted(0, summary.amount or 0, COUNT_BEGINS, COUNT_SECONDS)
    with scaled(scene, 1 + 0.2 * clock.pulse(ends, 0.4) * bool(shown), place.center):
        numeral(scene, scene.words.score(shown), place, 150, theme.text, under=theme.neon)
    burst(scene, place.center, ends, 22 * summary.is_triumph, 420)


def _squares(row: Rect, count: int, gap: int) -> list[Rect]:
    side = min(row.h, (row.w + gap) // count - gap)
    return columns(moved(Rect(0, 0, count * (side + gap) - gap, side), row.center), count, gap)


def _draw_stars(scene: Scene, summary: Summary, row: Rect) -> None:
    """Draw the stars. A new one comes down like a stamp, and lands with its sound."""
    clock, row = scene.clock, row.inflate(0, min(-scene.px(8), scene.px(110) - row.h))
    for at, place in enumerate(_squares(row, len(summary.stars), scene.px(10))):
        lands = summary.star_time(summary.new_stars.index(at)) if at in summary.new_stars else None
        fallen = 1 if lands is None else clock.progress(lands - _STAMP_SECONDS, _STAMP_SECONDS)
        if fallen < 1 or not summary.stars[at]:
            hollow = picture(scene.art, "star-hollow", row.h * 3 // 4, ink=scene.theme.quiet)
            scene.put(hollow, place.center)
        if fallen and summary.stars[at]:
            with scaled(scene, 1 + 2.5 * (1 - fallen**2), place.center):
                scene.put(picture(scene.art, "arcade/star", place.h), place.center)
        if lands is not None:
            burst(scene, place.center, lands, 9, 190, ("#ffe45c", scene.theme.text))


def _draw_hand_and_charms(scene: Scene, summary: Summary, area: Rect) -> None:
    theme, px, clock = scene.theme, scene.px, scene.clock
    hand_box = charm_box = area
    if summary.hand and summary.charms:
        # The charms have a box of their own, since the hand may have been made without them.
        hand_box = Rect(area.topleft, (area.w * 0.62, area.h))
        charm_box = Rect(hand_box.right + px(_GAP), area.y, area.w - hand_box.w - px(_GAP), area.h)
    cards, charms = (box.inflate(-px(24), -px(20)) for box in (hand_box, charm_box))
    if summary.charms:
        scene.box(charm_box, theme.panel, theme.brass, radius=24, edge_width=3)
        label = _take_bottom(charms, min(px(scene.stage.grown(42, 70)), charms.h // 3), px(4))
        scene.text(scene.words("result-charms"), label, 28)
    if summary.hand:
        scene.box(hand_box, theme.felt_edge, theme.brass, radius=24, edge_width=3)
        label = _take_bottom(cards, min(px(scene.stage.grown(42, 70)), cards.h // 3), px(4))
        heading = Rect(cards.x, cards.y - px(6), cards.w, px(28))
        scene.text(scene.words("record-hand"), heading, 22)
        cards = Rect(heading.bottomleft, (cards.w, cards.bottom - heading.bottom))
        width = min(cards.h / CARD_SHAPE, cards.w / 5 - px(6))
        fan = moved(Rect(0, 0, 5 * (width + px(6)) - px(6), width * CARD_SHAPE), cards.center)
        for at, (card, slot) in enumerate(zip(summary.hand, columns(fan, 5, px(6)), strict=False)):
            draw_card(scene, card, slot, turned=clock.progress(summary.hand_time + at * 0.05, 0.2))
        if clock.has_reached(summary.hand_time):
            scene.text(summary.hand_name, label, 28)
    count = len(summary.charms)
    across = math.ceil(count / 2) if summary.hand and count > 2 else max(1, count)
    for line, row in enumerate(rows(charms, math.ceil(count / across), px(4)) if count else ()):
        side = min(row.h, row.w // across - px(4), px(130))
        names = summary.charms[line * across : (line + 1) * across]
        places = _squares(row.inflate(0, side - row.h), len(names), px(4))
        for at, (name, place) in enumerate(zip(names, places, strict=True), line * across):
            with scaled(scene, clock.overshoot(summary.charm_time(at), 0.3), place.center):
                scene.put(picture(scene.art, f"charms/{name}", side), place.center)


def _draw_prize(scene: Scene, summary: Summary, order: int, place: Rect) -> None:
    """Draw a prize as a silhouette, until its moment comes and it bursts into colour."""
    theme, px, clock, prize = scene.theme, scene.px, scene.clock, summary.prizes[order]
    opens, is_named = summary.prize_time(order), not summary.has_many_prizes
    side = place.h - px(16 if is_named else 70)
    across = place.x + px(14) + side // 2 if is_named else place.centerx
    centre = across, place.y + px(8) + side // 2
    if not clock.has_reached(opens):
        scene.panel(place, radius=22)
        scene.put(prize_picture(scene.art, prize.picture, side, is_locked=True), centre)
        return
    plaque(scene, place, theme.win, radius=22, spread=12)
    scene.put(rays(scene.art, side + px(16), theme.win), centre)
    with scaled(scene, 1 + 0.7 * clock.pulse(opens, 0.5), centre):
        scene.put(prize_picture(scene.art, prize.picture, side), centre)
    if is_named:
        words = Rect(
            place.x + side + px(28), place.y + px(10), place.w - side - px(44), side - px(4)
        )
        name = _take_bottom(words, round(words.h * 0.62), 0)
        scene.text(prize.heading, words, 26, theme.win, align="left")
        scene.text(prize.name, name, 36, align="left", weight=theme.display, wraps=True)
    else:
        label = Rect(place.x + px(10), place.y + side + px(6), place.w - px(20), px(58))
        scene.text(prize.name, label, 24, wraps=True)
    burst(scene, centre, opens, 14, 300)
