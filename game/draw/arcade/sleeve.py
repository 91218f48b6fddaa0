"""Draws what lies by the player's cards: the sleeve, the marks on cards, and what is at stake."""

from pygame import Rect

from game.arcade.run import SLEEVE, CountingUp, Tally, Used
from game.draw.arcade.effects import ink_of, tilted
from game.draw.arcade.layout import STAKE_HEIGHT
from game.draw.art.cards import card_face
from game.draw.art.icons import picture
from game.draw.kit.animation import between, moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.fonts import TIMES
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import scaled
from game.draw.table.cards import draw_card
from game.draw.table.celebration import burst
from game.draw.table.context import CardEffects, TableContext, is_turned_over
from game.narration.timing import count_up_times
from game.poker.cards import Card, rank_of
from game.poker.events import Event
from game.ui.commands import Command
from game.ui.models.table import Scoreboard, Sleeve
from game.ui.models.targets import RunCommand

_MARK_COLOURS = {"ruby": "#e0245e", "gold": "#d9a520", "fire": "#ff5a1f"}
_SWAP_LANDS, _FRESH_CARD_AT = 0.2, 0.3
_RIPPLE = 0.035  # seconds between the jumps of the cards of one step
_SWAP = RunCommand(Command.SWAP)


def draw_mark(scene: Scene, name: str, card: Rect) -> None:
    """Draw a mark on a card: a coloured border, and its picture in the free corner."""
    width, side = max(3, round(card.w / scene.stage.unit / 26)), card.w * 2 // 5
    scene.box(card, "#00000000", _MARK_COLOURS[name], radius=10, edge_width=width)
    corner = card.right - side * 0.48, card.y + side * 0.5
    scene.put(picture(scene.art, f"marks/{name}", side), corner)


class RunCardEffects(CardEffects):
    """Marks the cards of marked ranks, and makes cards jump as they score."""

    def __init__(self, board: Scoreboard, event: Event | None) -> None:
        self._marks = dict(board.marks)
        self._jumps: dict[Card, list[float]] = {}
        if isinstance(event, CountingUp):
            for step, at in zip(event.tally.steps, count_up_times(event.tally), strict=False):
                for number, card in enumerate(step.cards):
                    self._jumps.setdefault(card, []).append(at + number * _RIPPLE)

    def jump(self, scene: Scene, card: Card) -> float:
        return max([0.0, *(scene.clock.pulse(at, 0.4) for at in self._jumps.get(card, ()))])

    def mark(self, scene: Scene, card: Card, rect: Rect) -> None:
        if name := self._marks.get(rank_of(card)):
            draw_mark(scene, name, rect)


def _is_swap(event: Event | None) -> bool:
    return isinstance(event, Used) and event.result.name == SLEEVE


def draw_sleeve(scene: Scene, context: TableContext, sleeve: Sleeve, is_live: bool) -> None:
    """Draw the spare card in a cuff. It rises and glows when a swap would make a better hand."""
    theme, px, slot = scene.theme, scene.px, context.layout.sleeve
    assert slot
    cuff = Rect(slot.x - px(6), slot.bottom - px(40), slot.w + px(12), 0)
    cuff.h = context.layout.my_hand.bottom - cuff.y
    card, turned = slot.move(0, -px(26) if sleeve.hint else px(14)), 1.0
    if _is_swap(context.moment.event):
        turned = scene.clock.progress(_FRESH_CARD_AT, 0.2)
    is_of_use = sleeve.swaps and not is_turned_over(context.after)
    if sleeve.hint:
        scene.glow(card, f"{theme.accent}e0", radius=10, spread=16)
        scene.box(card.inflate(px(10), px(10)), theme.accent, radius=14)
    draw_card(scene, sleeve.card, card, turned=turned, light=255 if is_of_use else 140)
    if turned == 1:
        context.effects.mark(scene, sleeve.card, card)

    scene.box(cuff, theme.panel, theme.brass, radius=10)
    band = Rect(cuff.x - px(2), cuff.y - px(4), cuff.w + px(4), px(34))
    scene.box(band, theme.card_back, theme.brass, radius=6)
    scene.box(moved(Rect(0, 0, px(16), px(16)), (band.right - px(22), band.centery)), theme.brass)
    row = Rect(cuff.x + px(14), band.bottom, cuff.w - px(28), cuff.bottom - band.bottom - px(3))
    icon, count = columns(row, 2, 0)
    arrows = picture(scene.art, "arcade/swap", px(38), 255 if sleeve.swaps else 110)
    scene.put(arrows, icon.center)
    scene.text(scene.words.number(sleeve.swaps), count, 36, weight=theme.display)

    if is_live:
        _draw_swap_buttons(scene, context, sleeve)
        target = _SWAP if sleeve.hint else RunCommand(Command.MY_CARDS)
        label = sleeve.hint or sleeve.label
        scene.hotspots.append(Hotspot(card.union(cuff), target, label, takes_tip=False))


def _draw_swap_buttons(scene: Scene, context: TableContext, sleeve: Sleeve) -> None:
    """Make each card a button. Arrows mark the one under the mouse, or the one worth swapping."""
    theme, px = scene.theme, scene.px
    for button, slot in zip(sleeve.buttons, context.layout.seats[0].cards, strict=False):
        is_pointed_at = scene.mouse.over == button.target
        if is_pointed_at:
            scene.box(slot, "#00000000", theme.accent, radius=12, edge_width=6)
        if is_pointed_at or (sleeve.hint and button.target == _SWAP):
            badge = moved(Rect(0, 0, px(64), px(64)), (slot.x + px(36), slot.bottom - px(36)))
            scene.box(badge, theme.panel, theme.accent, radius=32, edge_width=3)
            scene.put(picture(scene.art, "arcade/swap", px(48)), badge.center)
        scene.hotspots.append(Hotspot(slot, button.target, button.label))


def draw_swap(scene: Scene, context: TableContext) -> None:
    """Animate a swap: the spare card leaps from the cuff, and knocks the old one away."""
    event, clock, cuff = context.moment.event, scene.clock, context.layout.sleeve
    if not (isinstance(event, Used) and cuff):
        return
    pairs = zip(event.result.hole_before, context.moment.after.cards, strict=True)
    for (old, new), slot in zip(pairs, context.layout.seats[0].cards, strict=True):
        if old == new:
            continue
        away = clock.progress(_SWAP_LANDS - 0.05, 0.4)
        if 0 < away < 1:
            end = slot.centerx - scene.px(420), slot.centery - scene.px(120)
            spun = tilted(scene, card_face(scene.art, old, cuff.w), 160 * away)
            scene.put(spun, between(slot.center, end, away, arc=0.3), 1 - away**2)
        if not clock.has_reached(_SWAP_LANDS + 0.3):
            part = clock.progress(0, _SWAP_LANDS)
            centre = between(cuff.center, slot.center, part, arc=0.5)
            size = cuff.w / slot.w + (1 - cuff.w / slot.w) * part
            with scaled(scene, size + 0.15 * clock.pulse(_SWAP_LANDS, 0.3), centre):
                scene.put(card_face(scene.art, new, slot.w), centre)
        burst(scene, slot.center, _SWAP_LANDS, 14, 300, seconds=0.4)


def draw_stake(scene: Scene, board: Scoreboard, place: Rect) -> None:
    """Draw what a win would score, both ways if it matters whether there is a showdown."""
    shown, stolen, px, words = board.stake, board.stake_if_they_fold, scene.px, scene.words
    if shown is None:
        return
    way = "label-if-one-calls" if board.is_sizing_bet else "label-if-you-win"
    if stolen is None and scene.stage.text_scale > 1:  # Large text leaves no room for the product.
        scene.panel(place, radius=16)
        label = Rect(place.x + px(14), place.y, place.w * 2 // 5 - px(18), place.h)
        scene.text(words(way), label, 26)
        row = Rect(label.right + px(8), place.y, place.right - label.right - px(14), place.h)
        _draw_worth(scene, board, shown, row.inflate(0, -px(12)))
        scene.hotspots.append(Hotspot(place, board.ask_score.target, board.stake_in_words))
        return
    place = place.union(Rect(place.x, place.bottom - px(STAKE_HEIGHT), place.w, px(STAKE_HEIGHT)))
    scene.panel(place, radius=16)
    left, right = columns(place.inflate(-px(14), -px(8)), 2, px(14))
    if stolen is None:
        _draw_product(scene, shown, _under_label(scene, way, left))
        _draw_worth(scene, board, shown, right, "= ")
    else:
        _draw_worth(scene, board, shown, _under_label(scene, way, left))
        _draw_worth(scene, board, stolen, _under_label(scene, "label-if-they-fold", right))
    scene.hotspots.append(Hotspot(place, board.ask_score.target, board.stake_in_words))


def _under_label(scene: Scene, key: str, place: Rect) -> Rect:
    """Draw a label at the top of a place, and return the room that is left."""
    label = Rect(place.topleft, (place.w, scene.px(28)))
    scene.text(scene.words(key), label, 22)
    return Rect(label.bottomleft, (place.w, place.h - label.h - scene.px(2)))


def _draw_worth(scene: Scene, board: Scoreboard, tally: Tally, place: Rect, sign: str = "") -> None:
    """Draw what a win would count for, which against a boss may be less than its total."""
    theme, words = scene.theme, scene.words
    text = sign + words.score(tally.total)
    if board.limit and tally.total > board.limit:
        text = words("label-limit", points=words.score(board.limit))
    scene.text(text, place, 48, theme.win, weight=theme.display)


def _draw_product(scene: Scene, tally: Tally, row: Rect) -> None:
    px, weight = scene.px, scene.theme.display
    points, heat = scene.words.score(tally.points), f"{TIMES}{scene.words.score(tally.heat)}"
    share = (len(points) + 1) / (len(points) + len(heat) + 2)
    left = Rect(row.topleft, (round(row.w * share), row.h))
    right = Rect(left.right + px(4), row.y, row.w - left.w - px(4), row.h)
    scene.box(left, ink_of(scene, "points").fill, radius=10)
    scene.box(right, ink_of(scene, "heat").fill, radius=10)
    scene.text(points, left.inflate(-px(8), 0), 34, weight=weight)
    scene.text(heat, right.inflate(-px(8), 0), 34, weight=weight)
