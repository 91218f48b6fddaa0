"""Draws the answer to a question: the verdict and its reason, beside a bar for each action."""

from pygame import Rect

from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture
from game.draw.kit.layout import rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import fit_paragraphs, plaque
from game.draw.table.context import TableContext
from game.poker.moments import Moment
from game.ui.models.pages import TEACHER
from game.ui.models.training import ActionValue, AnswerCard


def draw_answer(scene: Scene, answer: AnswerCard, moment: Moment) -> None:
    theme, px, sheet = scene.theme, scene.px, TableContext.of(scene, moment).layout.sheet
    colour = theme.win if answer.is_right else theme.accent
    scene.cover(sheet)
    plaque(scene, sheet, colour)
    area = sheet.inflate(-px(48), -px(28))
    if not scene.art.look.is_plain:
        expression = "pleased" if answer.is_right else "thinking"
        face = page_portrait(scene.art, TEACHER, expression, min(area.h, px(170)))
        scene.put(face, (area.x + face.width / 2, area.centery))
        area = Rect(area.x + face.width + px(24), area.y, area.w - face.width - px(24), area.h)
    if answer.worths:
        chart = Rect(area.right - px(520), area.y, px(520), area.h)
        area.w -= chart.w + px(28)
        _draw_worths(scene, answer, chart)
    heading = min(area.h // 4, scene.stage.text_px(72))
    text = fit_paragraphs(scene, [answer.reason], 34, area.w, area.h - heading)
    verdict = Rect(area.x, area.centery - (heading + text.height) // 2, area.w, heading)
    scene.text(answer.verdict, verdict, 52, colour, align="left", weight=theme.display)
    for reason, place in text.placed(*verdict.bottomleft):
        scene.text(reason, place, text.size, align="left", weight="regular", wraps=True)


def _draw_worths(scene: Scene, answer: AnswerCard, area: Rect) -> None:
    px, count = scene.px, len(answer.worths)
    area = area.inflate(0, min(0, px(80) * (count + 1) - area.h))
    unit, *places = rows(area, count + 1, px(6))
    scene.text(answer.unit, unit, 24, scene.theme.quiet, weight="regular")
    largest = max(abs(each.amount) for each in answer.worths) or 1
    for worth, place in zip(answer.worths, places, strict=True):
        _draw_worth(scene, worth, place, abs(worth.amount) / largest)


def _draw_worth(scene: Scene, worth: ActionValue, place: Rect, share: float) -> None:
    """Draw one action. The coach's has a star, and the player's has a bright edge."""
    theme, px = scene.theme, scene.px
    scene.box(place, theme.wall, theme.text if worth.is_chosen else theme.panel_edge, edge_width=3)
    bar = place.inflate(-px(12), -px(12))
    bar.w = round(bar.w * share)
    if bar.w > px(8):
        fill = theme.call if worth.amount > 0 else theme.all_in
        scene.box(bar, blend(fill, theme.wall, 0.15), radius=9)
    inside = place.inflate(-px(32), -px(8))
    amount = Rect(inside.right - px(110), inside.y, px(110), inside.h)
    scene.text(worth.text, amount, 34, align="right", weight=theme.display)
    if worth.is_advised:
        scene.put(picture(scene.art, "arcade/star", px(38)), (inside.x + px(16), inside.centery))
    name = Rect(inside.x + px(44), inside.y, inside.w - amount.w - px(48), inside.h)
    scene.text(worth.action, name, 28, align="left")
