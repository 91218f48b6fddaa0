"""Draws a lesson's teaching or a question, on the teacher's blackboard."""

from pygame import Rect

from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE, columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import fit_paragraphs
from game.draw.pages.blackboard import (
    CHALK,
    board_place,
    draw_board,
    draw_teacher,
    draw_teachers_bubble,
)
from game.draw.table.cards import draw_card
from game.draw.table.celebration import confetti
from game.ui.models.pages import TEACHER, CardGroup, QuizModel

_TEXT, _TEACHING_TEXT = 36, 42
_CARD_GAP, _GROUP_GAP, _LIFT = 10, 64, 14
_EXAMPLE_HEIGHT, _RANKING_HEIGHT = 360, 256
_STAGGER, _FLIP = 0.05, 0.22
_DIM = 150  # the brightness, out of 255, of a card that does not play


def draw_quiz(scene: Scene, quiz: QuizModel) -> None:
    stage, px, is_plain = scene.stage, scene.px, scene.art.look.is_plain
    panel = board_place(scene)
    inside = panel.inflate(-px(72), -px(48))
    header = Rect(inside.topleft, (inside.w, px(stage.grown(76, 96))))
    buttons = Rect(inside.x, 0, inside.w, px(stage.grown(96, 112)))
    buttons.bottom = inside.bottom
    body = Rect(inside.x, header.bottom, inside.w, buttons.y - header.bottom).inflate(0, -px(32))
    scene.layer(_draw_frame, quiz, panel, header, buttons)
    if not is_plain:
        scene.layer(draw_teacher, _expression(quiz), bool(quiz.verdict))
    if quiz.is_teaching:
        if quiz.groups and not is_plain:  # Large text needs the whole board.
            # No note is written under an example's cards, so the teaching begins there.
            top = Rect(body.x, body.y - px(16), body.w, px(_EXAMPLE_HEIGHT))
            for at, place in enumerate(_group_places(scene, quiz, top)):
                scene.layer(_draw_group, quiz, at, place, part=at)
            taken = top.bottom - _label_height(scene) - body.y
            body = Rect(body.x, body.y + taken, body.w, body.h - taken)
        elif quiz.ranking and not is_plain:
            top = Rect(body.x, body.y - px(16), body.w, px(_RANKING_HEIGHT))
            scene.layer(_draw_ranking, quiz.ranking, top)
            body = Rect(body.x, top.bottom, body.w, body.bottom - top.bottom)
        scene.layer(_draw_teaching, quiz.text, body)
        return
    felt = Rect(body.topleft, (body.w, round(body.h * stage.grown(0.66, 0.56))))
    below = Rect(body.x, felt.bottom + px(12), body.w, body.bottom - felt.bottom - px(12))
    scene.layer(_draw_words if is_plain else _draw_speech, quiz, below)
    if is_plain:
        scene.layer(_draw_felt, felt)
    for at, place in enumerate(_group_places(scene, quiz, felt)):
        scene.layer(_draw_group, quiz, at, place, part=at)
    if quiz.is_right:
        scene.layer(confetti, felt.center, 20)


def _expression(quiz: QuizModel) -> str:
    if quiz.verdict:
        return "pleased" if quiz.is_right else "stung"
    return "idle" if quiz.is_teaching else "thinking"


def _draw_speech(scene: Scene, quiz: QuizModel, area: Rect) -> None:
    """Draw the question, or the verdict and its reason, in the teacher's speech bubble."""
    theme, px = scene.theme, scene.px
    draw_teachers_bubble(scene, area)
    inside = area.inflate(-px(56), -px(20))
    if not quiz.verdict:
        scene.text(quiz.text, inside, 44, theme.black_suit, wraps=True)
        return
    verdict = Rect(inside.topleft, (inside.w, inside.h * 0.32))
    ink = theme.green_suit if quiz.is_right else theme.red_suit
    scene.text(quiz.verdict, verdict, 48, ink, weight=theme.display)
    reason = Rect(verdict.bottomleft, (inside.w, inside.h - verdict.h))
    scene.text(quiz.text, reason, _TEXT, theme.black_suit, weight="regular", wraps=True)


def _draw_frame(scene: Scene, quiz: QuizModel, panel: Rect, header: Rect, row: Rect) -> None:
    theme, px = scene.theme, scene.px
    draw_board(scene, panel)
    back = Rect(header.topleft, (px(scene.stage.grown(230, 340)), header.h)).inflate(0, -px(8))
    scene.button(back, quiz.back, size=26)
    side = px(scene.stage.grown(330, 500))
    title = header.inflate(-2 * side - px(24), 0)
    scene.text(quiz.title, title, 48, theme.neon_cool, weight=theme.display)
    status = Rect(header.right - side, header.y, side, header.h)
    scene.text(quiz.status, status, 30, theme.chips, align="right")
    count = len(quiz.buttons)
    width = min(row.w, count * px(scene.stage.grown(440, 600)))
    for at, place in enumerate(columns(row.inflate(width - row.w, 0), count, px(32))):
        if at == quiz.focus:
            scene.box(place.inflate(px(18), px(18)), theme.accent, radius=20)
        scene.button(place, quiz.buttons[at], size=38)


def _draw_ranking(scene: Scene, hands: tuple[CardGroup, ...], area: Rect) -> None:
    """Draw the hands in two rows, each under its name."""
    px = scene.px
    places = [each for row in rows(area, 2, px(8)) for each in columns(row, 5, px(24))]
    for hand, place in zip(hands, places, strict=True):
        name = Rect(place.topleft, (place.w, px(42)))
        scene.text(hand.label, name, 28, CHALK)
        for card, slot in zip(hand.cards, columns(name, 5, px(2)), strict=True):
            draw_card(scene, card, Rect(slot.bottomleft, (slot.w, slot.w * CARD_SHAPE)))
        scene.hotspots.append(Hotspot(place, hand.target))


def _draw_teaching(scene: Scene, text: str, area: Rect) -> None:
    """Draw each line of a lesson on its own strip, all at one font size."""
    px, theme, lines = scene.px, scene.theme, text.splitlines()
    width, padding = area.w - px(72), px(16)
    block = fit_paragraphs(scene, lines, _TEACHING_TEXT, width, area.h - padding, gap=0.8)
    for line, room in block.placed(area.x + px(36), area.centery - block.height // 2):
        strip = room.inflate(area.w - width, padding)
        if scene.art.look.is_plain:
            scene.box(
                strip, theme.raised, theme.panel_edge if theme.is_high_contrast else "", radius=20
            )
        else:
            scene.put(
                picture(scene.art, "suits/s", px(26), ink=CHALK), (strip.x + px(12), strip.centery)
            )
        scene.text(line, room, block.size, align="left", weight="regular", wraps=True)


def _draw_words(scene: Scene, quiz: QuizModel, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    face = page_portrait(scene.art, TEACHER, _expression(quiz), min(area.h, px(200)))
    scene.put(face, (area.x + face.width / 2, area.centery))
    area = Rect(area.x + face.width + px(20), area.y, area.w - face.width - px(20), area.h)
    if quiz.verdict:
        badge = Rect(area.topleft, (px(380), area.h)).inflate(0, -area.h // 4)
        scene.box(badge, theme.call if quiz.is_right else theme.all_in, theme.text, radius=20)
        scene.text(quiz.verdict, badge.inflate(-px(32), -px(12)), 40, wraps=True)
        area = Rect(badge.right + px(32), area.y, area.right - badge.right - px(32), area.h)
        scene.text(quiz.text, area, _TEXT, align="left", weight="regular", wraps=True)
    else:
        scene.text(quiz.text, area, 44, wraps=True)


def _draw_felt(scene: Scene, felt: Rect) -> None:
    scene.box(felt, scene.theme.felt_edge, scene.theme.brass, radius=48, edge_width=3)


def _label_height(scene: Scene) -> int:
    return scene.px(scene.stage.grown(68, 76))


def _group_places(scene: Scene, quiz: QuizModel, felt: Rect) -> list[Rect]:
    """Return each group's area. All cards have one size, as large as the felt allows."""
    px, counts = scene.px, [len(group.cards) for group in quiz.groups]
    gaps = px(_GROUP_GAP) * (len(counts) - 1) + px(_CARD_GAP) * (sum(counts) - len(counts))
    tallest = felt.h - 2 * _label_height(scene) - px(2 * _LIFT)
    width = min((felt.w - px(64) - gaps) // sum(counts), int(tallest / CARD_SHAPE))
    height = round(width * CARD_SHAPE)
    x, places = felt.centerx - (width * sum(counts) + gaps) // 2, []
    for count in counts:
        across = count * (width + px(_CARD_GAP)) - px(_CARD_GAP)
        places.append(Rect(x, felt.centery - height // 2, across, height))
        x += across + px(_GROUP_GAP)
    return places


def _draw_group(scene: Scene, quiz: QuizModel, index: int, place: Rect) -> None:
    px, group = scene.px, quiz.groups[index]
    scene.hotspots.append(Hotspot(place, group.target))
    _draw_labels(scene, group, place)
    dealt = sum(len(each.cards) for each in quiz.groups[:index])
    slots = columns(place, len(group.cards), px(_CARD_GAP))
    for at, (card, slot) in enumerate(zip(group.cards, slots, strict=True), dealt):
        if not quiz.verdict:
            draw_card(scene, card, slot, turned=scene.clock.progress(at * _STAGGER, _FLIP))
        elif card in quiz.playing:
            draw_card(scene, card, slot.move(0, -round(px(_LIFT) * scene.clock.overshoot(0, 0.3))))
        else:
            draw_card(scene, card, slot, light=_DIM if quiz.playing else 255)


def _draw_labels(scene: Scene, group: CardGroup, cards: Rect) -> None:
    px, theme, height = scene.px, scene.theme, _label_height(scene)
    above = Rect(cards.x, cards.y - px(_LIFT) - height, cards.w, height).inflate(0, -px(12))
    fill, ink = (theme.win, theme.panel) if group.has_won else (theme.panel, theme.text)
    scene.pill(group.label, above, 32, fill, ink)
    below = Rect(cards.x, cards.bottom + px(8), cards.w, height).inflate(
        px(scene.stage.grown(40, 280)), 0
    )
    scene.text(group.note, below, 28, wraps=True)
