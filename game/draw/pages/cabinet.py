"""Draws the high scores on the screen of an arcade cabinet."""

from pygame import Rect

from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture
from game.draw.art.prizes import face_or_first
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import scroll_bar
from game.draw.pages.panel import draw_marquee, draw_tabs
from game.ui.models.rewards import ScoresModel

# Each rank has its colour. None is amber, which is the accent.
_INKS = ("#fff08a", "#ff8ac0", "#6feaff", "#8ff0b0", "#cdb0ff")
_BODY, _GLASS = "#2a1050", "#04030c"
_FEWEST_ROWS, _SECONDS_A_ROW = 6, 0.06
# These are the widths of the rank, face, name, score, tables and charms, as shares of a row.
_SHARES, _LARGE_TEXT_SHARES = (
    (0.06, 0.07, 0.32, 0.21, 0.12, 0.22),
    (0.07, 0.08, 0.38, 0.25, 0.1, 0.12),
)


def draw_cabinet(scene: Scene, scores: ScoresModel) -> None:
    stage, px = scene.stage, scene.px
    width = stage.grown(1700, 1880)
    body = stage.rect((stage.width - width) / 2, 10, width, stage.caption_top - 20)
    inside = body.inflate(-px(stage.grown(110, 50)), -px(36))
    header = Rect(inside.topleft, (inside.w, px(stage.grown(112, 120))))
    tabs = Rect(inside.x, header.bottom + px(12), inside.w, px(stage.grown(64, 96)))
    glass = Rect(inside.x, tabs.bottom + px(14), inside.w, inside.bottom - tabs.bottom - px(14))
    table = glass.inflate(-px(48), -px(28))
    intro = Rect(table.topleft, (table.w, px(stage.grown(44, 70)) * bool(scores.menu.intro)))
    table = Rect(table.x, intro.bottom, table.w, table.h - intro.h)
    scene.layer(_draw_body, scores, body, header, tabs, glass, intro)

    count, most = len(scores.lines), round(stage.grown(10, 6))
    first = scores.menu.focus // most * most
    height = table.h // min(most, max(count, _FEWEST_ROWS))
    for at in range(first, min(first + most, count)):
        row = Rect(table.x, table.y + (at - first) * height, table.w, height)
        scene.layer(_draw_line, scores, at, row, (at - first) * _SECONDS_A_ROW, part=at)
    if count > most:
        track = Rect(glass.right - px(20), table.y, px(10), table.h)
        scroll_bar(scene, track, first, min(most, count - first), count)


def _draw_body(
    scene: Scene,
    scores: ScoresModel,
    body: Rect,
    header: Rect,
    tabs: Rect,
    glass: Rect,
    intro: Rect,
) -> None:
    theme, px, menu = scene.theme, scene.px, scores.menu
    if not theme.is_high_contrast:
        scene.glow(body, f"{theme.neon}90", radius=36, spread=20)
    scene.box(
        body, theme.wall if theme.is_high_contrast else _BODY, theme.neon, radius=36, edge_width=6
    )
    if not scene.art.look.is_plain:
        for at, ink in enumerate(_INKS[:3]):
            for x in (body.x + px(16 + 11 * at), body.right - px(22 + 11 * at)):
                scene.box(
                    Rect(x, glass.y + px(30 * at), px(6), glass.h - px(60 * at)), ink, radius=3
                )
    corner = px(scene.stage.grown(230, 360))
    draw_marquee(scene, menu.title, header.inflate(-2 * corner, 0), is_lit=True)
    if menu.back:
        place = Rect(header.topleft, (corner - px(20), header.h)).inflate(0, -header.h // 3)
        scene.button(place, menu.back, 26)
    scene.put(
        picture(scene.art, "arcade/joystick", header.h), (header.right - corner / 2, header.centery)
    )
    draw_tabs(scene, scores.tabs, scores.tab, tabs)
    scene.box(glass, _GLASS, theme.neon_cool, radius=34, edge_width=4)
    if not theme.is_high_contrast:
        for y in range(glass.y + px(30), glass.bottom - px(30), px(12)):
            scene.box(
                Rect(glass.x + px(8), y, glass.w - px(16), px(4)), "#0d0c22", radius=1, edge_width=0
            )
    scene.text(menu.intro, intro, 26, theme.quiet, weight="regular")


def _draw_line(scene: Scene, scores: ScoresModel, index: int, row: Rect, start: float) -> None:
    theme, px, menu = scene.theme, scene.px, scores.menu
    line, entry = scores.lines[index], menu.rows[index]
    scene.hotspots.append(Hotspot(row, entry.target))
    if not scene.clock.has_reached(start):
        return
    ink = theme.text if theme.is_high_contrast else _INKS[index % len(_INKS)]
    if index == menu.focus and menu.back:
        scene.box(row, blend(_GLASS, theme.accent, 0.12), theme.accent, edge_width=4)
    inside = row.inflate(-px(24), -px(10))
    cells, x = [], inside.x
    for share in _LARGE_TEXT_SHARES if scene.stage.text_scale >= 1.5 else _SHARES:
        cells.append(Rect(x, inside.y, inside.w * share - px(10), inside.h))
        x += round(inside.w * share)
    rank, face, name, score, tables, charms = cells
    if scores.is_ranked:
        scene.text(scene.words.number(index + 1), rank, 56, ink, weight=theme.display)
    mood = "pleased" if index == 0 else "idle"
    scene.put(page_portrait(scene.art, face_or_first(line.face), mood, min(face.size)), face.center)
    scene.text(entry.label, name, 46, ink, align="left", weight=theme.display, wraps=True)
    if line.cleared is None:
        score = score.union(charms)
    shown = score.inflate(-px(12), 0)
    scene.text(entry.value, shown, 56, ink, align="right", weight=theme.display)
    if line.cleared:
        star, count = columns(tables.inflate(-tables.w // 4, 0), 2, px(4))
        scene.put(picture(scene.art, "arcade/star", min(*star.size, px(52))), star.center)
        scene.text(scene.words.number(line.cleared), count, 38, align="left", weight=theme.display)
    side = min(charms.h, charms.w // max(5, len(line.charms)))
    for at, charm in enumerate(line.charms):
        centre = charms.x + (at + 0.5) * side, charms.centery
        scene.put(picture(scene.art, f"charms/{charm}", side), centre)
