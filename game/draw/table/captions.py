"""Everything that is said, on the screen: the line of the moment, and a log of the game."""

from collections.abc import Sequence

from pygame import Rect

from game.draw.kit import lettering
from game.draw.kit.scene import Scene

_LOG_TEXT = 22


def draw_caption(scene: Scene, text: str) -> None:
    strip = scene.stage.caption
    scene.panel(strip)
    inside = strip.inflate(-scene.px(40), -scene.px(6))
    scene.text(text, inside, 32, wraps=True)


def draw_log(scene: Scene, latest_first: Sequence[str], area: Rect) -> None:
    scene.panel(area, radius=20)
    inside = area.inflate(-scene.px(32), -scene.px(16))
    # The log's text stops growing at 150%, where hardly any words fit.
    units = _LOG_TEXT * min(1.0, 1.5 / scene.stage.text_scale)
    size = scene.stage.text_px(units)
    step, bottom = lettering.line_height(size) + 1, inside.bottom
    for age, text in enumerate(latest_first):
        lines = lettering.wrap(text, size, inside.w)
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
                bold=False,
            )
