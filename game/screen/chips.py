"""Bets and pots, and the chips that travel between them and the players."""

from pygame import Rect

from game.play.cues import CHIP_TRAVEL, STAGGER
from game.poker import events
from game.poker.pots import Pot
from game.screen.chip_art import pile
from game.screen.layout import columns
from game.screen.motion import Point, between
from game.screen.scene import Scene
from game.screen.table_frame import TableFrame

_WIDEST_POT = 400
_SWEEP = 0.33


def draw_chips(scene: Scene, frame: TableFrame) -> None:
    match event := frame.moment.event:
        case events.BetsCollected() | events.AntesPosted() if (
            part := frame.clock.eased(0, _SWEEP)
        ) < 1:
            _draw_pots(scene, frame, frame.before.pots, len(frame.before.pots))
            if isinstance(event, events.AntesPosted):
                moving = [(frame.place(seat).plate, chips) for seat, chips in event.payments]
            else:
                moving = [
                    (frame.place(at).bet, seat.bet) for at, seat in enumerate(frame.before.seats)
                ]
            for start, chips in moving:
                _travel(scene, frame, chips, start.center, frame.layout.pots.center, part)
        case events.PotWon():
            _draw_pots(scene, frame, frame.after.pots, event.pot_count)
            places = _pot_places(scene, frame, event.pot_count)
            for award in frame.awards:
                for seat, chips in award.shares:
                    end = frame.place(seat).plate.center
                    _travel(
                        scene,
                        frame,
                        chips,
                        places[award.index].center,
                        end,
                        frame.clock.eased(0.05, 0.5),
                    )
        case _:
            _draw_pots(scene, frame, frame.after.pots, len(frame.after.pots))
            _draw_bets(scene, frame)


def _travel(
    scene: Scene, frame: TableFrame, amount: int, start: Point, end: Point, part: float
) -> None:
    if amount and 0 < part < 1:
        scene.put(
            pile(scene.art, amount, frame.after.stakes.big_blind), between(start, end, part, 0.06)
        )


def _draw_bets(scene: Scene, frame: TableFrame) -> None:
    event = frame.moment.event
    if isinstance(event, events.BlindsPosted):
        in_turn = [seat for seat, _ in event.payments]
    else:
        in_turn = [act.seat for act in frame.moment.of_kind(events.Acted)]
    for seat, state in enumerate(frame.after.seats):
        place, earlier = frame.place(seat), frame.before.seats[seat].bet
        part = (
            frame.clock.eased(in_turn.index(seat) * STAGGER, CHIP_TRAVEL)
            if seat in in_turn
            else 1.0
        )
        mirrored = place.plate.x > place.bet.right
        heap = _draw_amount(
            scene, frame, state.bet if part == 1 else earlier, place.bet, "", mirrored
        )
        if seat in in_turn:
            _travel(scene, frame, state.bet - earlier, place.plate.center, heap, part)
        elif isinstance(event, events.BetReturned) and event.seat == seat:
            _travel(
                scene, frame, event.amount, heap, place.plate.center, frame.clock.eased(0, _SWEEP)
            )


def _draw_amount(
    scene: Scene, frame: TableFrame, amount: int, room: Rect, name: str, mirrored: bool = False
) -> Point:
    """A pile with its number beside it, together in the middle of ``room``. Gives the pile's place."""
    if not amount:
        return room.center
    text, size = f"{name} {scene.words.number(amount)}".strip(), 34 if name else 28
    heap, gap = pile(scene.art, amount, frame.after.stakes.big_blind), scene.px(4)
    height = min(room.h, scene.stage.text_px(size * 1.3))
    width = min(scene.text_width(text, size) + height, room.w - heap.width - gap)
    left = room.centerx - (heap.width + gap + width) // 2
    heap_x, text_x = (left + width + gap, left) if mirrored else (left, left + heap.width + gap)
    centre = heap_x + heap.width / 2, room.centery
    scene.put(heap, centre)
    scene.pill(
        text,
        Rect(text_x, room.centery - height // 2, width, height),
        size,
        scene.theme.panel,
        align="right" if mirrored else "left",
    )
    return centre


def _pot_places(scene: Scene, frame: TableFrame, count: int) -> list[Rect]:
    area = frame.layout.pots
    widest = scene.stage.text_px(_WIDEST_POT)
    return columns(area.inflate(min(0, count * widest - area.w), 0), count, scene.px(6))


def _draw_pots(scene: Scene, frame: TableFrame, pots: tuple[Pot, ...], count: int) -> None:
    if not pots:
        return
    for index, (pot, room) in enumerate(zip(pots, _pot_places(scene, frame, count), strict=False)):
        name = scene.words(
            "label-pot" if count == 1 else "label-side-pot" if index else "label-main-pot"
        )
        if room.w >= scene.stage.text_px(_WIDEST_POT * 0.8):
            _draw_amount(scene, frame, pot.amount, room, name)
            continue
        heap = pile(scene.art, pot.amount, frame.after.stakes.big_blind)
        label = Rect(room.x, 0, room.w, round(room.h * 0.42))
        label.bottom = room.bottom
        scene.put(heap, (room.centerx, label.y - heap.height / 2 + scene.px(2)))
        text = scene.words.number(pot.amount)
        if scene.text_width(f"{name} {text}", 24) + label.h < room.w:
            text = f"{name} {text}"
        scene.pill(text, label, 26, scene.theme.panel)
