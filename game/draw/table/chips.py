"""Stacks, bets and pots, and the chips that are pushed and raked between them."""

from dataclasses import replace

from pygame import Rect, Surface

from game.draw.art import chips as art
from game.draw.kit.animation import Point, between
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Align, Scene
from game.draw.table.context import TableContext
from game.narration.timing import CHIP_TRAVEL, RAKE
from game.poker import events
from game.poker.pots import Pot
from game.poker.view import Snapshot

_WIDEST_POT = 400
_POTS_IN_ONE_ROW = 4
_SWEEP = 0.33
_POT_TEXT, _BET_TEXT = 36, 30
_SPILLED_VALUES = (5, 25, 100, 1000)


def shown_stack(context: TableContext, seat: int) -> int:
    """Return the chips in a stack. They leave when they are bet, and count up as they are raked."""
    before, after = context.before.seats[seat].stack, context.after.seats[seat].stack
    if seat in context.winners:
        return context.clock.counted(before, after, 0.6 * RAKE, 0.45)
    start = context.acts_at(seat)
    return after if start is None or context.clock.has_reached(start) else before


def _chip_width(scene: Scene, room: Rect) -> int:
    """Return the largest size of chip of which three fit side by side."""
    widths = (art.LARGE_CHIP_WIDTH, art.CHIP_WIDTH)
    return next((w for w in widths if 3 * scene.px(w) <= room.w + 2), art.SMALL_CHIP_WIDTH)


def draw_stack(scene: Scene, context: TableContext, seat: int) -> None:
    room, table = context.place(seat).stack, context.after
    if room is None or not table.seats[seat].stack_is_known:
        return
    # The scale counts the chips in the pot as their owners', so that a bet shrinks only one stack.
    owned = [each.stack + each.bet + each.invested for each in table.seats if each.stack_is_known]
    if context.awards or not table.total_pot:
        owned = [each.stack for each in table.seats if each.stack_is_known]
    total = sum(each.stack for each in table.seats if each.stack_is_known) + table.total_pot
    average = total / max(1, table.players_left)
    if count := art.stack_height(shown_stack(context, seat), max(owned), average):
        picture = art.stack(scene.art, count, _chip_width(scene, room))
        scene.put(picture, (room.centerx, room.bottom - picture.height / 2))


def _home(context: TableContext, seat: int) -> Point:
    place = context.place(seat)
    room = place.stack or place.plate
    return room.centerx, room.bottom - room.h / 3


def draw_chips(scene: Scene, context: TableContext) -> None:
    match event := context.moment.event:
        case events.BetsCollected() | events.AntesPosted() if (
            part := context.clock.eased(0, _SWEEP)
        ) < 1:
            _draw_pots_with_bets(scene, context, context.before)
            if isinstance(event, events.AntesPosted):
                moving = [(_home(context, seat), chips) for seat, chips in event.payments]
            else:
                seats = enumerate(context.before.seats)
                moving = [(context.place(at).bet.center, seat.bet) for at, seat in seats]
            for start, chips in moving:
                _slide(scene, context, chips, start, context.layout.pots.center, part)
        case events.PotWon():
            _draw_pots(scene, context, context.after.pots, event.pot_count)
            places = _pot_places(scene, context, event.pot_count)
            for award in context.awards:
                for seat, chips in award.shares:
                    _rake(scene, context, chips, places[award.index].center, _home(context, seat))
        case _:
            _draw_pots_with_bets(scene, context, context.after)
            for seat in range(len(context.after.seats)):
                _draw_bet(scene, context, seat)


def _slide(
    scene: Scene, context: TableContext, amount: int, start: Point, end: Point, part: float
) -> None:
    if amount and 0 < part < 1:
        pile = art.pile(scene.art, amount, context.after.stakes.big_blind)
        scene.put(pile, between(start, end, part))


def _rake(scene: Scene, context: TableContext, amount: int, start: Point, end: Point) -> None:
    """Drag a heap to its winner, with loose chips tumbling after it."""
    size = art.heap_size(amount, context.after.stakes.big_blind)
    part = context.clock.progress(0, RAKE)
    if part < 1 and (heap := _heap(scene, context, amount)):
        x, y = between(start, end, part * part * (3 - 2 * part))
        scene.put(heap, (x, y - heap.height / 5), min(1, 5 * (1 - part)))
    for at in range(size // 2):
        if 0 < (flight := context.clock.progress(0.1 + RAKE * at / size, 0.6 * RAKE)) < 1:
            loose = art.chip(scene.art, _SPILLED_VALUES[at % 4], art.CHIP_WIDTH)
            scene.put(loose, between(start, end, flight, arc=0.08 + 0.07 * (at % 5)))


def _heap(scene: Scene, context: TableContext, amount: int) -> Surface | None:
    size = art.heap_size(amount, context.after.stakes.big_blind)
    if context.layout.is_seated:
        return art.heap(scene.art, size, art.LARGE_CHIP_WIDTH)
    return art.heap(scene.art, (size + 1) // 2, art.CHIP_WIDTH)  # A crowded table has less room.


def _draw_bet(scene: Scene, context: TableContext, seat: int) -> None:
    place, event, start = context.place(seat), context.moment.event, context.acts_at(seat)
    bet, earlier = context.after.seats[seat].bet, context.before.seats[seat].bet
    part = 1.0 if start is None else context.clock.eased(start, CHIP_TRAVEL)
    mirrored = place.plate.x > place.bet.right
    pile = _draw_amount(scene, context, bet if part == 1 else earlier, place.bet, "", mirrored)
    if start is not None:
        _slide(scene, context, bet - earlier, _home(context, seat), pile, part)
    elif isinstance(event, events.BetReturned) and event.seat == seat:
        part = context.clock.eased(0, _SWEEP)
        _slide(scene, context, event.amount, pile, _home(context, seat), part)


def _draw_amount(
    scene: Scene,
    context: TableContext,
    amount: int,
    room: Rect,
    name: str = "",
    mirrored: bool = False,
) -> Point:
    """Draw a pile of chips and its amount, centred in ``room``. Return the pile's centre."""
    if not amount:
        return room.center
    number, size = scene.words.number(amount), _POT_TEXT if name else _BET_TEXT
    height, gap = min(room.h, scene.stage.text_px(size * 1.3)), scene.px(2)
    weight, big_blind = scene.theme.display, context.after.stakes.big_blind
    pile = art.pile(scene.art, amount, big_blind)
    text = f"{name} {number}".strip()
    is_narrow = scene.text_width(text, size * 0.8, weight) + pile.width + height // 2 > room.w
    if is_narrow or (name and pile.height > room.h):
        pile = art.pile(scene.art, amount, big_blind, art.SMALL_CHIP_WIDTH)
    widest = room.w - pile.width - gap
    if scene.text_width(text, size * 0.7, weight) + height // 2 > widest:
        text = number
    width = min(scene.text_width(text, size, weight) + height, widest)
    left = room.centerx - (pile.width + gap + width) // 2
    pile_x, text_x = (left + width + gap, left) if mirrored else (left, left + pile.width + gap)
    centre = pile_x + pile.width / 2, room.centery
    scene.put(pile, centre)
    place = Rect(text_x, room.centery - height // 2, width, height)
    align: Align = "right" if mirrored else "left"
    scene.pill(text, place, size, scene.theme.panel, align=align, weight=weight)
    return centre


def _pot_places(scene: Scene, context: TableContext, count: int) -> list[Rect]:
    area, gap = context.layout.pots, scene.px(4)
    if context.layout.is_seated:
        lines = count if count <= _POTS_IN_ONE_ROW else -(-count // 2)
    else:
        lines = 1 if count <= _POTS_IN_ONE_ROW else 2
    across = -(-count // lines)
    area = area.inflate(min(0, across * scene.stage.text_px(_WIDEST_POT) - area.w), 0)
    return [cell for row in rows(area, lines, gap) for cell in columns(row, across, gap)]


def _draw_pots_with_bets(scene: Scene, context: TableContext, table: Snapshot) -> None:
    """Draw the pots with this round's bets included, as in the spoken pot and raise sizes."""
    if len(table.pots) <= 1:
        collected = sum(pot.amount for pot in table.pots)
        _draw_only_pot(scene, context, collected, table.total_pot)
        return
    *closed, growing = table.pots
    bets = sum(seat.bet for seat in table.seats)
    _draw_pots(
        scene, context, (*closed, replace(growing, amount=growing.amount + bets)), len(table.pots)
    )


def _draw_only_pot(scene: Scene, context: TableContext, collected: int, total: int) -> None:
    """Draw the collected chips as a heap, and the total in front of it or beside it."""
    if not total:
        return
    room, weight = context.layout.pots, scene.theme.display
    text = f"{scene.words('label-pot')} {scene.words.number(total)}"
    label = room.inflate(0, min(0, scene.stage.text_px(_POT_TEXT * 1.3) - room.h))
    if context.layout.is_seated:
        label.bottom = room.bottom
    if collected and (heap := _heap(scene, context, collected)):
        if context.layout.is_seated:
            scene.put(heap, (room.centerx, label.top + scene.px(6) - heap.height / 2))
        else:
            spread = heap.get_bounding_rect().w
            width = min(room.w - spread, scene.text_width(text, _POT_TEXT, weight) + label.h)
            left = room.centerx - (spread + width) // 2
            scene.put(heap, (left + spread / 2, label.bottom + scene.px(14) - heap.height / 2))
            label = Rect(left + spread, label.y, width, label.h)
    scene.pill(text, label, _POT_TEXT, scene.theme.panel, weight=weight)


def _draw_pots(scene: Scene, context: TableContext, pots: tuple[Pot, ...], count: int) -> None:
    for index, (pot, room) in enumerate(
        zip(pots, _pot_places(scene, context, count), strict=False)
    ):
        name = scene.words("label-side-pot" if index else "label-main-pot")
        _draw_amount(scene, context, pot.amount, room, name)
