"""The player's controls: the four actions, the raise slider, and the all-in question."""

from pygame import Rect

from game.draw.kit.hotspots import Amount, Hotspot, Key, Run, Slide
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.ui.commands import Command
from game.ui.table.at_table import AtTable
from game.ui.table.hot_seat import HandOver
from game.ui.table.prompts import Confirmation
from game.ui.table.raise_entry import RaiseEntry
from game.ui.table.replay_screen import ReplayScreen
from game.ui.table.tutorial import Tutorial
from game.words.key_names import key_name


def key_cap(scene: Scene, command: Command) -> str:
    keys = scene.app.keymap.keys_for(command)
    return "Esc" if keys == ("esc",) else scene.app.key_for(command)


def draw_action_bar(scene: Scene, table: AtTable, area: Rect) -> None:
    top = scene.app.top
    if isinstance(top, RaiseEntry):
        _draw_raise_entry(scene, top, area)
    elif isinstance(top, Confirmation):
        _draw_confirmation(scene, top, area)
    elif isinstance(top, HandOver):
        _draw_hand_over(scene, top, area)
    elif isinstance(table, ReplayScreen):
        _draw_replay_controls(scene, table, area)
    elif isinstance(table, Tutorial) and (command := table.question_due):
        label, key = scene.words(f"command-{command.value}"), key_cap(scene, command)
        rect = _open_panel(scene, area).inflate(0, -area.h // 3)
        scene.button(rect, label, Run(command), scene.theme.raise_, key=key)
    else:
        _draw_actions(scene, table, area)


def _quarters(scene: Scene, area: Rect) -> list[Rect]:
    gap = scene.px(10)
    return [
        cell
        for row in rows(area.inflate(-2 * gap, -2 * gap), 2, gap)
        for cell in columns(row, 2, gap)
    ]


def _draw_replay_controls(scene: Scene, replay: ReplayScreen, area: Rect) -> None:
    theme = scene.theme
    buttons = (
        ("left", "label-step-back", theme.fold, replay.step > 0),
        ("right", "label-step-on", theme.call, replay.step < replay.last_step),
        ("up", "label-hand-back", theme.raised, replay.at > 0),
        ("down", "label-hand-on", theme.raised, replay.at + 1 < len(replay.hands)),
    )
    scene.panel(area, radius=20)
    for rect, (key, label, fill, enabled) in zip(_quarters(scene, area), buttons, strict=True):
        cap = key_name(scene.words, key)
        scene.button(rect, scene.words(label), Key(key), fill, key=cap, size=30, enabled=enabled)


def _draw_hand_over(scene: Scene, hand_over: HandOver, area: Rect) -> None:
    words = scene.words
    name, ready = rows(_open_panel(scene, area), 2, scene.px(10))
    scene.text(words("label-hand-over", name=hand_over.name), name, 46, scene.theme.accent)
    enter = key_name(words, "enter")
    scene.button(ready, words("label-ready"), Key("enter"), scene.theme.call, key=enter)


def _draw_actions(scene: Scene, table: AtTable, area: Rect) -> None:
    words, theme, turn = scene.words, scene.theme, table.turn
    if turn is None:
        call = words("label-call-plain")
    else:
        cost = turn.options.call_cost
        call = words("label-call", cost=cost) if cost else words("label-check")
        scene.glow(area.inflate(-scene.px(12), -scene.px(12)), f"{theme.accent}c0", spread=16)
    can_raise = bool(turn and turn.options.can_raise)
    buttons = (
        (Command.FOLD, words("label-fold"), theme.fold, bool(turn)),
        (Command.CALL, call, theme.call, bool(turn)),
        (
            Command.RAISE,
            words("label-raise" if table.view.table.price or not turn else "label-bet"),
            theme.raise_,
            can_raise,
        ),
        (Command.ALL_IN, words("label-all-in"), theme.all_in, bool(turn and turn.may_go_all_in)),
    )
    scene.box(
        area,
        theme.panel,
        theme.accent if turn else theme.panel_edge,
        radius=20,
        edge_width=3 if turn else 2,
    )
    for rect, (command, label, fill, enabled) in zip(_quarters(scene, area), buttons, strict=True):
        scene.button(
            rect, label, Run(command), fill, key=key_cap(scene, command), size=38, enabled=enabled
        )


def _open_panel(scene: Scene, area: Rect) -> Rect:
    scene.box(area, scene.theme.panel, scene.theme.accent, radius=20, edge_width=3)
    return area.inflate(-scene.px(20), -scene.px(20))


def _draw_answers(scene: Scene, row: Rect, label: str, fill: str, enabled: bool = True) -> None:
    cancel = Rect(row.x, row.y, round(row.w * 0.34), row.h)
    confirm = Rect(cancel.right + scene.px(10), row.y, row.w - cancel.w - scene.px(10), row.h)
    scene.button(
        cancel, scene.words("label-cancel"), Key("esc"), scene.theme.fold, key="Esc", size=28
    )
    enter = key_name(scene.words, "enter")
    scene.button(confirm, label, Key("enter"), fill, key=enter, size=32, enabled=enabled)


def _draw_confirmation(scene: Scene, confirmation: Confirmation, area: Rect) -> None:
    question, answers = rows(_open_panel(scene, area), 2, scene.px(10))
    scene.text(confirmation.question, question, 38, wraps=True)
    _draw_answers(scene, answers, scene.words("label-confirm"), scene.theme.all_in)


def _draw_raise_entry(scene: Scene, entry: RaiseEntry, area: Rect) -> None:
    words, theme = scene.words, scene.theme
    presets, slider, answers = rows(_open_panel(scene, area), 3, scene.px(2))
    places = columns(presets, len(entry.presets), scene.px(6))
    for rect, (name, total) in zip(places, entry.presets.items(), strict=True):
        fill = theme.raise_ if total == entry.total else theme.raised
        scene.button(rect, words(f"label-preset-{name}"), Amount(total), fill, size=24)
        scene.hotspots[-1] = Hotspot(rect, Amount(total), words(f"preset-{name}"))

    knob = Rect(0, 0, scene.px(36), scene.px(36))
    reach = slider.inflate(-knob.w - scene.px(12), 0)
    track = Rect(reach.x, reach.centery - scene.px(5), reach.w, scene.px(10))
    knob.center = reach.x + round(reach.w * entry.slider), track.centery
    scene.box(track, theme.fold, radius=5)
    scene.box(
        Rect(track.topleft, (max(track.h, knob.centerx - track.x), track.h)), theme.accent, radius=5
    )
    scene.box(
        knob,
        theme.text if isinstance(scene.mouse.over, Slide) else theme.accent,
        theme.panel,
        radius=18,
        edge_width=3,
    )
    scene.hotspots.append(Hotspot(slider, Slide(reach.x, reach.w)))

    label = words(
        "label-raise-amount" if entry.view.table.price else "label-bet-amount", total=entry.total
    )
    all_in = entry.total == entry.options.all_in_to
    if all_in:
        label = f"{words('label-all-in')} {words.number(entry.total)}"
    _draw_answers(
        scene, answers, label, theme.all_in if all_in else theme.raise_, entry.is_in_range
    )
