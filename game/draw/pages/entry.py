"""A one-line entry, with a keypad for the mouse."""

from pygame import Rect

from game.draw.kit.hotspots import Key, Type
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.pages.menu import draw_frame, draw_heading
from game.ui.core.entries import Entry
from game.words.key_names import key_name

_LETTERS_SHOWN = 48  # the end of a long path
_KEYS_IN_A_ROW = 13


def draw_entry(scene: Scene, entry: Entry) -> None:
    stage, theme = scene.stage, scene.theme
    key_rows = range(0, len(entry.keypad), _KEYS_IN_A_ROW)
    width = stage.grown(1240, 1800)
    height = min((4 + len(key_rows)) * stage.grown(116, 170), stage.caption_top - 32)
    panel = stage.rect((stage.width - width) / 2, (stage.caption_top - height) / 2, width, height)
    draw_frame(scene, panel)
    heading, *body = rows(panel.inflate(0, -scene.px(24)), 4 + len(key_rows), 0)
    instructions, field, *keys, answer = (row.inflate(-scene.px(96), 0) for row in body)
    draw_heading(scene, heading, entry.title, with_back=True)
    scene.text(entry.instructions, instructions, 30, theme.quiet, bold=False, wraps=True)
    field = field.inflate(0, -scene.px(16))
    scene.box(field, theme.wall, theme.accent, edge_width=3)
    scene.text(
        entry.text[-_LETTERS_SHOWN:] + "|" * entry.takes_text, field.inflate(-scene.px(40), 0), 48
    )
    for first, row in zip(key_rows, keys, strict=True):
        characters = entry.keypad[first : first + _KEYS_IN_A_ROW]
        places = columns(row.inflate(0, -scene.px(20)), len(characters), scene.px(8))
        for at, place in enumerate(places, first):
            scene.button(place, entry.keypad[at], Type(at), theme.raised, size=40)
    if entry.takes_text:
        _draw_answers(scene, answer.inflate(0, -scene.px(28)))


def _draw_answers(scene: Scene, row: Rect) -> None:
    words, theme = scene.words, scene.theme
    erase, confirm = columns(row, 2, scene.px(16))
    scene.button(erase, words("label-erase"), Key("backspace"), theme.fold)
    enter = key_name(words, "enter")
    scene.button(confirm, words("label-confirm"), Key("enter"), theme.call, key=enter)
