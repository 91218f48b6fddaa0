"""Draws each seat's portrait, name plate, last action and tooltip."""

import regex
from pygame import Rect

from game.base.plain_text import one_line
from game.draw.art.characters import portrait
from game.draw.kit import fonts
from game.draw.kit.animation import between
from game.draw.kit.canvas import Hotspot
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import dimmed
from game.draw.table.chips import shown_stack
from game.draw.table.context import TableContext, is_a_run, is_turned_over
from game.draw.table.opponents import sign_on_plate
from game.narration.timing import face_up_time
from game.poker import events
from game.poker.events import Move
from game.poker.view import LEFT
from game.ui.commands import SEATS
from game.ui.models.targets import RunCommand
from game.words import opponents
from game.words.catalogue import capitalised
from game.words.naming import percent, player_name

_SMALLEST_NAME = 18
_LOPSIDED = 0.8  # Beyond this chance, the other player's part of the bar may be too short to label.


def draw_seats(scene: Scene, context: TableContext, tells: tuple[int, ...]) -> None:
    for seat in range(len(context.after.seats)):
        scene.layer(_draw_seat, context, seat, seat in tells, part=seat)
    if not is_turned_over(context.after):
        scene.layer(_draw_button, context)


def _draw_seat(scene: Scene, context: TableContext, seat: int, has_tell: bool) -> None:
    _draw_plate(scene, context, seat, has_tell)
    _draw_portrait(scene, context, seat)
    if tag := _tag(scene, context, seat):
        text, fill, colour = tag
        place = context.place(seat)
        if not (place.figure and is_turned_over(context.after)):  # The score covers that place.
            scene.pill(text, place.tag, 25, fill, colour, weight=scene.theme.display)


def _draw_portrait(scene: Scene, context: TableContext, seat: int) -> None:
    if rect := context.place(seat).portrait:
        state = context.after.seats[seat]
        who = context.portrait(scene, seat)
        wanted = (who, context.expression(seat), rect.w)
        picture = portrait(scene.art, *wanted)
        if context.after.to_act == seat and context.moment.after.is_mine(seat):
            scene.glow(rect, scene.theme.accent, radius=rect.w / scene.stage.unit / 2, spread=16)
        scene.put(
            picture if state.live else scene.art.sprite(wanted, lambda: dimmed(picture)),
            rect.center,
        )


def _shortened(scene: Scene, name: str, row: Rect) -> str:
    """Cut a name short, with an ellipsis, if it would have to be drawn too small to read."""
    letters, shown = regex.findall(r"\X", name), name
    while len(letters) > 1 and fonts.width_of(shown, scene.px(_SMALLEST_NAME), "bold") > row.w:
        letters.pop()
        shown = "".join(letters).rstrip() + "…"
    return shown


def _draw_plate(scene: Scene, context: TableContext, seat: int, has_tell: bool) -> None:
    theme, plate, state = scene.theme, context.place(seat).plate, context.after.seats[seat]
    highlight = ""
    if seat in context.winners:
        highlight = theme.win
    elif context.after.to_act == seat:
        highlight = theme.accent if context.moment.after.is_mine(seat) else theme.neon_cool
    if highlight:
        scene.glow(plate, f"{highlight}b0")
    fill = theme.raised if state.live else theme.panel
    edge = highlight or (theme.panel_edge if state.live else theme.raised)
    scene.box(plate, fill, edge, edge_width=4 if highlight else 2)

    inside = plate.inflate(-scene.px(16), -scene.px(6))
    if has_tell and not context.place(seat).figure:
        inside.w -= sign_on_plate(plate).w
    if (stack := context.place(seat).stack) and plate.contains(stack) and state.stack:
        inside.update(stack.right, inside.y, inside.right - stack.right, inside.h)
    name_row = Rect(inside.x, inside.y, inside.w, round(inside.h * 0.46))
    chips_row = Rect(inside.x, name_row.bottom, inside.w, inside.h - name_row.h)
    name = one_line(state.player.name) or capitalised(
        player_name(scene.words, context.moment.after, seat)
    )
    scene.text(
        _shortened(scene, name, name_row), name_row, 26, theme.text if state.live else theme.quiet
    )
    if state.place in (None, 1):
        chips = scene.words.number(shown_stack(context, seat)) if state.stack_is_known else "?"
        scene.text(
            chips, chips_row, 32, theme.chips if state.live else theme.quiet, weight=theme.display
        )
    elif state.place != LEFT and not is_a_run(scene):  # An arcade run has no places.
        place = scene.words("standing-place", place=scene.words("place", place=state.place))
        scene.text(capitalised(place), chips_row, 24, theme.quiet, weight="regular")


def _tag(scene: Scene, context: TableContext, seat: int) -> tuple[str, str, str] | None:
    """Return the text, background and colour of the label under a name plate, if it has one."""
    theme, words, table = scene.theme, scene.words, context.after
    state, chances = table.seats[seat], dict(context.moment.chances)
    if seat in context.winners:
        won = sum(dict(award.shares).get(seat, 0) for award in context.awards)
        return f"+{words.number(won)}", theme.win, theme.panel
    bought = context.moment.event
    if isinstance(bought, events.BoughtIn | events.SatDown) and bought.seat == seat:
        return f"+{words.number(bought.chips)}", theme.raise_, theme.text
    # Between two players, the bar of chances says it all.
    is_crowded = len(chances) > 2 or max(chances.values(), default=0) > _LOPSIDED
    has_chance = is_crowded and seat in chances and not table.is_board_complete
    if has_chance and context.clock.has_reached(face_up_time(context.moment)):
        # The bar shows the chances of the main pot, so a side pot's take the tag.
        sides = dict(context.moment.side_chances)
        shown = sides if seat in sides else chances
        leading, text = shown[seat] == max(shown.values()), f"{percent(shown[seat])}%"
        if seat in sides:
            text = f"{words('label-side-pot')} {text}"
        return (text, theme.win, theme.panel) if leading else (text, theme.fold, theme.text)
    if state.place not in (None, 1):
        return words("label-left" if state.place == LEFT else "label-out"), theme.panel, theme.quiet
    if state.is_away:
        return words("label-away"), theme.panel, theme.quiet
    if state.shown and table.is_uncalled:
        return words("label-shown"), theme.raise_, theme.text
    if state.all_in:
        return words("label-all-in"), theme.all_in, theme.text
    last = next((act for act in reversed(table.history) if act.seat == seat), None)
    is_over = context.awards or is_turned_over(table)
    if last is None or (
        last.move is not Move.FOLD and (last.street is not table.street or is_over)
    ):
        return None
    fills = {Move.FOLD: theme.panel, Move.CHECK: theme.fold, Move.CALL: theme.call}
    colour = theme.quiet if last.move is Move.FOLD else theme.text
    return words("label-did", move=last.move.value), fills.get(last.move, theme.raise_), colour


def _draw_button(scene: Scene, context: TableContext) -> None:
    start, end = (
        context.place(table.positions.button).button for table in (context.before, context.after)
    )
    disc = end.copy()
    x, y = between(start.center, end.center, context.clock.eased(0, 0.35))
    disc.center = round(x), round(y)
    scene.glow(disc.move(0, scene.px(3)), "#00000090", radius=22, spread=6)
    scene.box(disc, scene.theme.card, scene.theme.brass, radius=22, edge_width=3)
    scene.text(
        scene.words("label-button"),
        disc.inflate(-scene.px(10), -scene.px(10)),
        26,
        scene.theme.black_suit,
    )


_WIDTH, _TEXT, _HEADING = 520, 24, 32


def draw_seat_cards(scene: Scene, context: TableContext) -> None:
    view, count = context.moment.after, len(context.after.seats)
    for steps, command in enumerate(SEATS[:count]):
        seat = (view.seat + steps) % count
        place, name = context.place(seat), capitalised(player_name(scene.words, view, seat))
        area = place.plate.union(place.portrait or place.figure or place.plate)
        scene.hotspots.append(Hotspot(area, RunCommand(command), name))
        if scene.mouse.over == RunCommand(command):
            _draw_card(scene, context, seat, name, area)


def _draw_card(scene: Scene, context: TableContext, seat: int, name: str, beside: Rect) -> None:
    words, view, theme, stage, px = (
        scene.words,
        context.moment.after,
        scene.theme,
        scene.stage,
        scene.px,
    )
    now = [
        capitalised(opponents.standing(words, view, seat)),
        " ".join(opponents.this_hand(words, view, seat)),
    ]
    paragraphs = [(text, theme.text) for text in now if text]
    if seat in opponents.in_turn(view):
        paragraphs += [(text, theme.chips) for text in opponents.habits_seen(words, view, seat)]
    width, size = stage.text_px(_WIDTH), stage.text_px(_TEXT)
    lines = [
        (line, colour) for text, colour in paragraphs for line in fonts.wrap(text, size, width)
    ]
    step, top = (
        fonts.line_height(size) + px(4),
        fonts.line_height(stage.text_px(_HEADING)) + px(6),
    )
    card = Rect(0, 0, width + px(48), top + step * len(lines) + px(32))
    window = Rect(0, 0, stage.size[0], stage.floor).inflate(-px(16), -px(16))
    if beside.centery < window.centery * 0.6:
        card.midtop = beside.centerx, beside.bottom + px(40)
    elif beside.centerx < window.centerx:
        card.midleft = beside.right + px(12), beside.centery
    else:
        card.midright = beside.left - px(12), beside.centery
    card.clamp_ip(window)
    scene.glow(card.move(0, px(6)), "#000000b0", radius=20, spread=18)
    scene.box(card, theme.panel, theme.neon_cool, radius=20)
    x, y = card.x + px(24), card.y + px(16)
    scene.text(name, Rect(x, y, width, top), _HEADING, theme.neon_cool, align="left")
    for at, (line, colour) in enumerate(lines):
        scene.text(
            line,
            Rect(x, y + top + at * step, width, step),
            _TEXT,
            colour,
            align="left",
            weight="regular",
        )
