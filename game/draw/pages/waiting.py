"""The progress of a long job."""

from pygame import Rect

from game.draw.kit.scene import Scene
from game.draw.pages.panel import centred_panel, draw_heading
from game.ui.models.pages import WaitModel


def draw_waiting(scene: Scene, wait: WaitModel) -> None:
    heading, track, figure, answer = centred_panel(scene, 4)
    draw_heading(scene, heading, wait.title, back=None)
    track = track.inflate(0, scene.px(44) - track.h)
    done = Rect(track.topleft, (max(track.h, track.w * wait.percent // 100), track.h))
    scene.box(track, scene.theme.wall, scene.theme.panel_edge, radius=22)
    scene.box(done, scene.theme.neon_cool, radius=22)
    scene.text(scene.words("percent", value=wait.percent), figure, 40)
    scene.button(answer.inflate(-answer.w // 2, -scene.px(28)), wait.cancel)
