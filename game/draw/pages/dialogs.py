"""Draws the small dialogs: a text field with a keypad, and the progress of a long job."""

from pygame import Rect

from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.pages.panel import centred_panel, draw_heading
from game.ui.models.pages import EntryModel, WaitModel

_LETTERS_SHOWN = 48  # Only the end of a longer text, such as a path, is shown.
_KEYS_IN_A_ROW = 13


def draw_entry(scene: Scene, entry: EntryModel) -> None:
    theme, key_rows = scene.theme, range(0, len(entry.keypad), _KEYS_IN_A_ROW)
    heading, instructions, field, *keys, answers = centred_panel(scene, 4 + len(key_rows))
    draw_heading(scene, heading, entry.title, entry.back)
    scene.text(entry.instructions, instructions, 30, theme.quiet, weight="regular", wraps=True)
    field = field.inflate(0, -scene.px(16))
    scene.box(field, theme.wall, theme.accent, edge_width=3)
    typed = entry.text[-_LETTERS_SHOWN:] + ("|" if entry.has_cursor else "")
    scene.text(typed, field.inflate(-scene.px(40), 0), 48)
    for first, row in zip(key_rows, keys, strict=True):
        buttons = entry.keypad[first : first + _KEYS_IN_A_ROW]
        places = columns(row.inflate(0, -scene.px(20)), len(buttons), scene.px(8))
        for place, button in zip(places, buttons, strict=True):
            scene.button(place, button, size=40)
    places = columns(answers.inflate(0, -scene.px(28)), 2, scene.px(16))
    for place, button in zip(places, entry.answers, strict=False):
        scene.button(place, button)


def draw_waiting(scene: Scene, wait: WaitModel) -> None:
    heading, track, figure, answer = centred_panel(scene, 4)
    draw_heading(scene, heading, wait.title, back=None)
    track = track.inflate(0, scene.px(44) - track.h)
    done = Rect(track.topleft, (max(track.h, track.w * wait.percent // 100), track.h))
    scene.box(track, scene.theme.wall, scene.theme.panel_edge, radius=22)
    scene.box(done, scene.theme.neon_cool, radius=22)
    scene.text(scene.words("percent", value=wait.percent), figure, 40)
    scene.button(answer.inflate(-answer.w // 2, -scene.px(28)), wait.cancel)
