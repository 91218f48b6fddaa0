"""Draws spoken text on the screen: the current caption, and the log of the game."""

import re
from collections.abc import Sequence

from pygame import Rect

from game.draw.kit import fonts
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import TableLayout
from game.draw.kit.scene import Scene
from game.draw.table.context import TableContext
from game.draw.table.speech_bubble import bubble_for
from game.ui.models.frame import ScreenModel
from game.ui.models.pages import MenuModel, QuizModel
from game.ui.models.table import TableModel
from game.ui.models.targets import Button, ToggleLog

_LOG_TEXT, _DRAWER_HEIGHT = 22, 480
_SMALLEST_CAPTION = 22
_SENTENCE_BREAK = re.compile(r"(?<=[.!?…])\s+")


def not_on_the_table(scene: Scene, model: TableModel, caption: str, taken: Sequence[Rect]) -> str:
    """Return a caption without the sentences that a bubble or the coach's panel shows."""
    remark, advice, shown = model.remark, model.advice, []
    if remark and bubble_for(scene, model, taken):
        shown += _SENTENCE_BREAK.split(remark.text)
    for label in scene.labels:
        text = label.text.rstrip("…")
        if advice and " " in text and f"{advice.reason} ".startswith((f"{text} ", f"{text}.")):
            shown += _SENTENCE_BREAK.split(text)
    endings = tuple(each.lower().rstrip(".") for each in shown)
    said = _SENTENCE_BREAK.split(caption)
    return " ".join(each for each in said if not each.lower().rstrip(".").endswith(endings))


def draw_caption_within(scene: Scene, text: str, room: Rect) -> None:
    """Draw a caption at the top of ``room``, in a box that is no larger than it needs."""
    stage, padding = scene.stage, (scene.px(48), scene.px(24))
    inside = room.inflate(-padding[0], -padding[1])
    size, _ = fonts.fit(text, stage.text_px(28), inside.w, inside.h, "bold", True)
    lines = fonts.wrap(text, size, inside.w, "bold")
    inside.h = min(inside.h, len(lines) * fonts.line_height(size) + 2)
    widest = max(fonts.width_of(line, size, "bold") for line in lines) + scene.px(8)
    inside = inside.inflate(min(0, widest - inside.w), 0)
    box = inside.inflate(padding)
    scene.cover(box)
    scene.box(box, scene.theme.panel, scene.theme.neon_cool, radius=20)
    scene.text(text, inside, 28, wraps=True)


def draw_caption(scene: Scene, text: str, screen: ScreenModel) -> None:
    strip = scene.stage.caption
    if scene.stage.has_caption:
        scene.panel(strip)
    elif not text:
        return
    else:
        strip = strip.inflate(min(0, scene.text_width(text, 32) + scene.px(80) - strip.w), 0)
        scene.box(strip, scene.theme.panel, scene.theme.neon_cool, radius=20)
    inside = strip.inflate(-scene.px(40), -scene.px(6))
    size, _ = fonts.fit(text, scene.stage.text_px(32), inside.w, inside.h, "bold", True)
    is_long = size < scene.stage.text_px(_SMALLEST_CAPTION)
    if is_long and isinstance(screen, TableModel):
        _draw_sheet(scene, text, TableContext.of(scene, screen.moment).layout.sheet)
    elif is_long and isinstance(screen, MenuModel | QuizModel):
        scene.text(_not_on_the_page(text, screen) or text, inside, 32, wraps=True)
    else:
        scene.text(text, inside, 32, wraps=True)


def _not_on_the_page(text: str, page: MenuModel | QuizModel) -> str:
    """Return a caption without the paragraphs that the page already shows.

    With speech off, the whole page arrives as one caption.
    """
    shown = (page.text if isinstance(page, QuizModel) else page.intro).splitlines()
    if isinstance(page, MenuModel) and page.has_figures:
        shown.append(page.detail)
    for paragraph in shown:
        text = text.replace(paragraph, "")
    return " ".join(text.split())


def _draw_sheet(scene: Scene, text: str, sheet: Rect) -> None:
    """Draw a long caption in a panel that leaves the board and the player's cards in view."""
    scene.glow(sheet.move(0, scene.px(6)), "#000000b0", radius=20, spread=18)
    scene.box(sheet, scene.theme.panel, scene.theme.neon_cool, radius=20)
    inside = sheet.inflate(-scene.px(72), -scene.px(28))
    scene.text(text, inside, 36, align="left", weight="regular", wraps=True)


def draw_log(scene: Scene, latest_first: Sequence[str], area: Rect) -> None:
    scene.panel(area, radius=20)
    inside = area.inflate(-scene.px(32), -scene.px(16))
    # The log's text stops growing at 150%, where hardly any words fit.
    units = _LOG_TEXT * min(1.0, 1.5 / scene.stage.text_scale)
    size = scene.stage.text_px(units)
    step, bottom = fonts.line_height(size) + 1, inside.bottom
    for age, text in enumerate(latest_first):
        lines = fonts.wrap(text, size, inside.w)
        room = (bottom - inside.top) // step
        if age and len(lines) > room:
            return
        for line in reversed(lines[:room]):
            bottom -= step
            colour = scene.theme.quiet if age else scene.theme.text
            scene.text(
                line,
                Rect(inside.x, bottom, inside.w, step),
                units,
                colour,
                align="left",
                weight="regular",
            )


def draw_drawer(scene: Scene, model: TableModel, layout: TableLayout) -> None:
    """Draw the tab that opens the log, and the log above it if it is open."""
    corner = layout.log
    tab = Rect(corner.x, 0, min(corner.w, scene.stage.text_px(150)), scene.stage.text_px(44))
    tab.bottom = corner.bottom
    if model.is_log_open:
        width = min(corner.w, layout.pots.x - scene.px(6) - corner.x)
        drawer = Rect(corner.x, 0, width, scene.px(_DRAWER_HEIGHT))
        drawer.bottom = tab.top - scene.px(8)
        scene.cover(drawer)
        draw_log(scene, model.log, drawer)
        scene.hotspots.append(Hotspot(drawer, ToggleLog()))
    label = scene.words("label-close" if model.is_log_open else "label-log")
    scene.button(tab, Button(label, ToggleLog()), size=24)
