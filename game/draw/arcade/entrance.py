"""Draws a boss's entrance. Their room and figure are the backdrop, and the rest arrives in turn."""

from pygame import Rect

from game.draw.arcade.effects import pop, shake
from game.draw.arcade.wares import draw_focus
from game.draw.art.backdrops import host_place
from game.draw.art.characters import page_portrait
from game.draw.art.icons import flame
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst
from game.ui.models.between_tables import EntranceModel

_LIGHTS_AT, _NAME_AT, _RULE_AT, _TARGET_AT = 0.25, 0.3, 0.6, 0.85
_DARK = 60


def draw_entrance(scene: Scene, entrance: EntranceModel) -> None:
    stage, px = scene.stage, scene.px
    scene.light = 255 if scene.clock.has_reached(_LIGHTS_AT) else _DARK
    left, width = (-900, 1800) if scene.art.look.is_plain else (-170, 1090)
    top = (stage.caption_top - 900) / 2

    def place(y: float, height: float) -> Rect:
        return stage.rect(stage.width / 2 + left, top + y, width, height)

    menu = stage.rect(32, 12, stage.grown(190, 300), 56)
    name = place(50, 200)
    scene.layer(_draw_name, entrance, name, place(268, 130))
    scene.layer(_draw_rule, entrance, place(416, 270))
    foot = place(716, 150)
    target = Rect(foot.topleft, (foot.w // 2 - px(16), foot.h))
    scene.layer(_draw_target, entrance, target)
    button = target.move_to(right=foot.right - px(7)).inflate(0, -px(14))
    draw_focus(scene, button, 14)
    scene.button(button, entrance.sit_down, 52)
    scene.button(menu, entrance.menu, size=26)
    if not scene.art.look.is_plain:
        host = host_place(stage)
        burst(scene, host.center, _LIGHTS_AT, 30, 700, (scene.theme.neon, scene.theme.text))


def _draw_name(scene: Scene, entrance: EntranceModel, place: Rect, line: Rect) -> None:
    theme, px, clock = scene.theme, scene.px, scene.clock
    scene.panel(line, radius=22)
    scene.text(entrance.line, line.inflate(-px(48), -px(12)), 36, weight="regular", wraps=True)
    if not clock.has_reached(_NAME_AT):
        return
    place = place.move(shake(scene, _NAME_AT, 0.45, 26))
    if not scene.art.look.is_plain:
        count = place.w // px(90)
        for at in range(count):
            leap = clock.pulse(_NAME_AT + 0.03 * abs(at - count / 2), 0.7)
            centre = place.x + (at + 0.5) * place.w / count, place.y - px(16) * (at % 2 + 3 * leap)
            scene.put(flame(scene.art, 3 + at % 2, px(120)), centre)
    plaque(scene, place, theme.neon, radius=30, spread=22)
    inside = place.inflate(-px(56), -px(16))
    if scene.art.look.is_plain:
        face = page_portrait(scene.art, entrance.boss.twist, "idle", inside.h)
        scene.put(face, (inside.x + inside.h / 2, inside.centery))
    table = Rect(0, inside.y, inside.w // 5, inside.h).move_to(right=inside.right)
    scene.text(entrance.title, table, 40, theme.quiet, weight=theme.display)
    name = inside.inflate(-2 * table.w, 0)
    with scaled(scene, 1 + 0.6 * clock.pulse(_NAME_AT, 0.4), name.center):
        numeral(scene, entrance.boss.name, name, 150, theme.text, under=theme.all_in)


def _draw_rule(scene: Scene, entrance: EntranceModel, place: Rect) -> None:
    if not scene.clock.has_reached(_RULE_AT):
        return
    theme, px, boss = scene.theme, scene.px, entrance.boss
    place = place.move(round(px(160) * (1 - scene.clock.overshoot(_RULE_AT, 0.25))), 0)
    scene.box(place, theme.panel, theme.neon, radius=22, edge_width=4)
    pop(scene, f"twists/{boss.twist}", (place.x + px(130), place.centery), px(200), _RULE_AT)
    name = Rect(place.x + px(256), place.y + px(16), place.w - px(284), px(70))
    title = scene.words(f"twist-{boss.twist}")
    scene.text(title, name, 52, theme.neon, align="left", weight=theme.display)
    limit = Rect(name.x, place.bottom - px(62), name.w, px(50))
    rule = Rect(name.bottomleft, (name.w, limit.y - name.bottom))
    scene.text(boss.rule, rule, 40, align="left", wraps=True)
    scene.text(scene.words("boss-limit"), limit, 32, theme.neon_cool, align="left")


def _draw_target(scene: Scene, entrance: EntranceModel, place: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(place, theme.panel, theme.neon_cool, radius=22, edge_width=4)
    label = Rect(place.x, place.y + px(8), place.w, px(44))
    scene.text(scene.words("label-target"), label, 32, theme.neon_cool)
    number = Rect(place.x + px(16), label.bottom, place.w - px(32), place.h - px(60))
    points = scene.clock.counted(0, entrance.boss.points, _NAME_AT, _TARGET_AT - _NAME_AT)
    with scaled(scene, 1 + 0.3 * scene.clock.pulse(_TARGET_AT, 0.3), number.center):
        numeral(scene, scene.words.score(points), number, 80, theme.text, under=theme.raise_)
