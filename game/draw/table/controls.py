"""Draws the table's buttons: the player's actions, and the bar along the top."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from pygame import Rect

from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import TableLayout, columns, rows
from game.draw.kit.scene import Scene
from game.ui.models.table import (
    ActionButtons,
    ConfirmPanel,
    Controls,
    GuestPanel,
    HandOverPanel,
    LessonButton,
    RaisePanel,
    ReplayButtons,
    TableModel,
)
from game.ui.models.targets import Button, Slide


def draw_action_bar(scene: Scene, controls: Controls, area: Rect) -> None:
    match controls:
        case ActionButtons(is_my_turn=False) if scene.frame.appearance.by_eye:
            _draw_choices_ahead(scene, controls, area)
        case ActionButtons():
            _draw_actions(scene, controls, area)
        case ReplayButtons():
            scene.panel(area, radius=20)
            _draw_in_quarters(scene, controls.buttons, area, size=30)
        case LessonButton():
            scene.button(_open_panel(scene, area).inflate(0, -area.h // 3), controls.button)
        case HandOverPanel():
            name, ready = rows(_open_panel(scene, area), 2, scene.px(10))
            scene.text(controls.name, name, 46, scene.theme.accent)
            scene.button(ready, controls.ready)
        case GuestPanel():
            _draw_guest_panel(scene, controls, area)
        case ConfirmPanel():
            question, answers = rows(_open_panel(scene, area), 2, scene.px(10))
            scene.text(controls.question, question, 38, wraps=True)
            _draw_answers(scene, answers, controls.cancel, controls.confirm)
        case RaisePanel():
            _draw_raise_panel(scene, controls, area)
        case _:
            assert_never(controls)


def _draw_guest_panel(scene: Scene, panel: GuestPanel, area: Rect) -> None:
    scene.panel(area, radius=20)
    turn, door = area.inflate(-scene.px(32), -scene.px(16)), area.inflate(-scene.px(32), 0)
    turn.h, door.h = turn.h * 7 // 10, area.h // 4
    door.bottom = area.bottom - scene.px(8)
    scene.text(" · ".join(filter(None, (panel.turn, panel.clock))), turn, 64, scene.theme.neon_cool)
    scene.text(panel.door, door, 24, scene.theme.quiet, weight="regular")


def _draw_in_quarters(scene: Scene, buttons: Sequence[Button], area: Rect, size: int) -> None:
    gap = scene.px(10)
    halves = rows(area.inflate(-2 * gap, -2 * gap), 2, gap)
    quarters = [cell for half in halves for cell in columns(half, 2, gap)]
    for rect, button in zip(quarters, buttons, strict=True):
        scene.button(rect, button, size)


def _draw_choices_ahead(scene: Scene, actions: ActionButtons, area: Rect) -> None:
    """Draw whatever can be chosen between turns, small.

    Each lies within the action button that it stands for, so a late click never means all-in.
    """
    cluster = Rect(0, 0, scene.stage.text_px(440), scene.stage.text_px(96)).clip(0, 0, *area.size)
    cluster.center, gap = area.center, scene.px(10)
    quarters = [cell for half in rows(cluster, 2, gap) for cell in columns(half, 2, gap)]
    for rect, button in zip(quarters, actions.buttons, strict=True):
        if button.enabled:
            scene.button(rect, replace(button, tone="plain", key=""), size=22)


def _draw_actions(scene: Scene, actions: ActionButtons, area: Rect) -> None:
    if actions.is_my_turn:
        halo = area.inflate(-scene.px(12), -scene.px(12))
        scene.glow(halo, f"{scene.theme.accent}c0", spread=16)
        _open_panel(scene, area)
    else:
        scene.panel(area, radius=20)
    _draw_in_quarters(scene, actions.buttons, area, size=38)


def _open_panel(scene: Scene, area: Rect) -> Rect:
    """Draw a highlighted panel that asks for an answer, and return the area inside it."""
    scene.box(area, scene.theme.panel, scene.theme.accent, radius=20, edge_width=3)
    return area.inflate(-scene.px(20), -scene.px(20))


def _draw_answers(scene: Scene, row: Rect, cancel: Button, confirm: Button) -> None:
    left = Rect(row.x, row.y, round(row.w * 0.34), row.h)
    right = Rect(left.right + scene.px(10), row.y, row.w - left.w - scene.px(10), row.h)
    scene.button(left, cancel, size=28)
    scene.button(right, confirm, size=32)


def _draw_raise_panel(scene: Scene, panel: RaisePanel, area: Rect) -> None:
    presets, slider, answers = rows(_open_panel(scene, area), 3, scene.px(2))
    places = columns(presets, len(panel.presets), scene.px(6))
    for rect, button in zip(places, panel.presets, strict=True):
        scene.button(rect, button, size=24)
    _draw_slider(scene, slider, panel.slider)
    _draw_answers(scene, answers, panel.cancel, panel.confirm)


def _draw_slider(scene: Scene, area: Rect, position: float) -> None:
    theme, knob = scene.theme, Rect(0, 0, scene.px(36), scene.px(36))
    reach = area.inflate(-knob.w - scene.px(12), 0)
    track = Rect(reach.x, reach.centery - scene.px(5), reach.w, scene.px(10))
    knob.center = reach.x + round(reach.w * position), track.centery
    filled = Rect(track.topleft, (max(track.h, knob.centerx - track.x), track.h))
    scene.box(track, theme.fold, radius=5)
    scene.box(filled, theme.accent, radius=5)
    colour = theme.text if isinstance(scene.mouse.over, Slide) else theme.accent
    scene.box(knob, colour, theme.panel, radius=18, edge_width=3)
    scene.hotspots.append(Hotspot(area, Slide(reach.x, reach.w)))


def draw_top_bar(scene: Scene, model: TableModel, layout: TableLayout) -> None:
    scene.text(
        model.status, layout.status, 26, scene.theme.quiet, align="left", weight=scene.theme.display
    )
    count = len(model.top_buttons)
    places = columns(layout.top_buttons, max(count, 3), scene.px(10))[-count:] if count else []
    for rect, button in zip(places, model.top_buttons, strict=True):
        if button.enabled or not scene.frame.appearance.by_eye:
            scene.button(rect, button, size=26)
