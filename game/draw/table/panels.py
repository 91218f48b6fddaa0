"""Draws the odds meter, the coach's advice, the question buttons and a Circuit event's goal."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.draw.art.icons import picture, star
from game.draw.kit import fonts
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.ui.commands import Command
from game.ui.models.table import AdvicePanel, OddsMeter
from game.ui.models.targets import Button, RunCommand
from game.words.naming import percent

_SMALLEST_TEXT = 20
_LARGEST_SCALE = 1.25  # These panels' text stops growing at this scale, or it would not fit.


def _units(scene: Scene, size: float) -> float:
    return size * min(1.0, _LARGEST_SCALE / scene.stage.text_scale)


def draw_odds(scene: Scene, meter: OddsMeter, area: Rect) -> None:
    theme, words, px = scene.theme, scene.words, scene.px
    scene.panel(area, radius=16)
    scene.hotspots.append(Hotspot(area, RunCommand(Command.ODDS), words("command-odds")))
    inside = area.inflate(-px(24), -px(14))
    switch = Rect(inside.right - px(104), inside.y, px(104), px(36))
    scene.button(switch, meter.switch, size=_units(scene, 19))
    heading = Rect(inside.x, inside.y, inside.w - switch.w - px(8), switch.h)
    track = Rect(inside.x, inside.bottom - px(22), inside.w, px(16))
    if meter.price:
        track.w -= px(128)
        price = Rect(track.right + px(8), track.centery - px(14), px(120), px(28))
        needed = words("label-odds-price", value=percent(meter.price))
        scene.text(needed, price, _units(scene, 21), theme.text, align="right")
    scene.box(track, theme.raised, theme.panel_edge, radius=8, edge_width=1)
    colour = theme.win if meter.chance >= meter.price else theme.neon
    colour = theme.quiet if meter.has_caveat else colour
    chance = words("label-odds-chance", value=percent(meter.chance), but=int(meter.has_caveat))
    if scene.text_width(chance, 19 / scene.stage.text_scale) > heading.w:
        chance = words("label-odds-chance", value=percent(meter.chance), but=0)
    scene.text(chance, heading, _units(scene, 28), colour, align="left")
    scene.box(
        Rect(track.topleft, (max(track.h, round(track.w * meter.chance)), track.h)),
        colour,
        radius=8,
    )
    if meter.price:
        mark = Rect(
            track.x + round(track.w * meter.price) - px(4), track.y - px(5), px(8), track.h + px(10)
        )
        scene.box(mark, theme.text, theme.panel, radius=3, edge_width=2)


def draw_questions(scene: Scene, buttons: Sequence[Button], area: Rect) -> None:
    """Draw two buttons side by side, and any third above them."""
    row, gap = Rect(area.x, area.bottom - scene.px(54), area.w, scene.px(54)), scene.px(8)
    places = [*columns(row, 2, gap), row.move(0, -row.h - gap)]
    for rect, button in zip(places, buttons, strict=False):
        scene.button(
            rect,
            replace(button, key="") if scene.stage.text_scale > 1 else button,
            _units(scene, 26),
        )


def draw_advice(scene: Scene, advice: AdvicePanel, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(area, theme.panel, theme.neon_cool, radius=20)
    scene.hotspots.append(Hotspot(area, RunCommand(Command.COACH), scene.words("command-coach")))
    inside = area.inflate(-px(28), -px(14))
    switch = Rect(inside.right - px(104), inside.y + px(2), px(104), px(36))
    scene.button(switch, advice.switch, size=_units(scene, 19))
    heading = Rect(inside.x, switch.y, inside.w - switch.w - px(8), switch.h)
    scene.text(advice.action, heading, _units(scene, 28), theme.neon_cool, align="left")
    body = Rect(inside.x, heading.bottom + px(2), inside.w, inside.bottom - heading.bottom - px(2))
    scene.text(
        _as_much_as_fits(scene, advice.reason, body),
        body,
        _units(scene, 25),
        align="left",
        weight="regular",
        wraps=True,
    )


def _as_much_as_fits(scene: Scene, text: str, room: Rect) -> str:
    """Return as many whole sentences as fit legibly. A click on the panel gives the rest."""
    size, sentences = scene.px(_SMALLEST_TEXT), text.split(". ")
    most_lines = room.h // fonts.line_height(size)
    for count in range(len(sentences), 1, -1):
        part = (
            text
            if count == len(sentences)
            else f"{'. '.join(sentences[:count])}\N{HORIZONTAL ELLIPSIS}"
        )
        if len(fonts.wrap(part, size, room.w)) <= most_lines:
            return part
    return sentences[0]


def draw_goal(scene: Scene, goal: str, has_star: bool, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    if has_star:
        scene.box(area, theme.panel, theme.accent, radius=20, edge_width=6)
        emblem = star(scene.art, True, px(60), theme.quiet)
    else:
        scene.box(area, theme.panel, theme.brass, radius=20)
        emblem = picture(scene.art, "goal", px(48), cloth=theme.neon, pole=theme.text)
    scene.put(emblem, (area.x + px(38), area.centery))
    inside = Rect(area.x + px(70), area.y + px(4), area.w - px(82), area.h - px(8))
    scene.text(goal, inside, 24, align="left", wraps=True)
    scene.hotspots.append(Hotspot(area, RunCommand(Command.SCORE), goal))
