"""Draws the charms, what they reveal, and the table's twist."""

from pygame import Rect

from game.arcade.run import CountingUp, Scored, Used
from game.draw.arcade.layout import RunLayout
from game.draw.arcade.scoreboard import draw_corner
from game.draw.art.icons import picture, rays
from game.draw.kit.animation import between
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import plaque, scaled
from game.draw.table.cards import draw_private_card
from game.draw.table.celebration import burst
from game.draw.table.context import TableContext
from game.narration.timing import count_up_times
from game.poker.cards import Card
from game.poker.events import Event
from game.ui.commands import Command
from game.ui.models.table import CharmBadge, Scoreboard
from game.ui.models.targets import RunCommand

_USUAL_PLACES = 4
_SPENT_LIGHT = 95


def _slots(scene: Scene, board: Scoreboard, panel: Rect) -> list[Rect]:
    px, count = scene.px, max(board.charm_places, len(board.charms))
    width = (panel.w - px(28)) * min(count, _USUAL_PLACES) // _USUAL_PLACES
    row = Rect(panel.centerx - width // 2, panel.bottom - px(124), width, px(104))
    return columns(row, count, px(8))


def _fires_at(name: str, event: Event | None) -> float | None:
    """Return the time in this event's animation at which a charm triggers, if it does."""
    match event:
        case CountingUp(tally=tally):
            timed = zip(tally.steps, count_up_times(tally), strict=False)
            return next((at for s, at in timed if (s.source, s.name) == ("charm", name)), None)
        case Used() if event.result.name == name:
            return 0.0
    return None


def draw_charms(
    scene: Scene, board: Scoreboard, event: Event | None, panel: Rect, has_button: bool
) -> None:
    scene.layer(draw_corner, panel, board.open_charms, has_button, part="charms")
    slots = _slots(scene, board, panel)
    for slot in slots[len(board.charms) :]:
        scene.box(slot, scene.theme.wall, scene.theme.raised, radius=18)
    for at, (badge, slot) in enumerate(zip(board.charms, slots, strict=False)):
        scene.layer(_draw_badge, badge, slot, event, part=at)
        if has_button:
            scene.hotspots.append(Hotspot(slot, board.open_charms.target, badge.label))


def _draw_badge(scene: Scene, badge: CharmBadge, slot: Rect, event: Event | None) -> None:
    theme, px, fires_at = scene.theme, scene.px, _fires_at(badge.name, event)
    jump = 0.0 if fires_at is None else scene.clock.pulse(fires_at, 0.45)
    is_counted = isinstance(event, Scored) and any(
        (step.source, step.name) == ("charm", badge.name) for step in event.tally.steps
    )
    has_fired = is_counted or (fires_at is not None and scene.clock.has_reached(fires_at))
    is_dim = badge.is_spent and not jump
    if badge.is_usable:
        edge = theme.accent
    elif has_fired and not is_dim:
        edge = theme.neon
    else:
        edge = ""
    if edge and theme.grain:
        scene.glow(slot, f"{edge}c0", radius=18, spread=10)
    fill = theme.wall if is_dim else theme.raised
    scene.box(slot, fill, edge or theme.panel_edge, radius=18, edge_width=4 if edge else 2)
    drawn = picture(scene.art, f"charms/{badge.name}", px(86), _SPENT_LIGHT if is_dim else 255)
    with scaled(scene, 1 + 0.55 * jump, slot.center):
        scene.put(drawn, (slot.centerx, slot.centery - px(14) * jump))


def draw_charm_used(scene: Scene, board: Scoreboard, name: str, places: RunLayout) -> None:
    """Animate a used charm: it leaps over the table and vanishes, leaving the view clear."""
    clock, end = scene.clock, places.marquee.center
    slots = zip(board.charms, _slots(scene, board, places.charms), strict=False)
    start = next((slot.center for badge, slot in slots if badge.name == name), end)
    centre = between(start, end, clock.eased(0, 0.25), arc=0.1)
    size = (0.4 + 0.6 * clock.overshoot(0, 0.35)) * (1 - clock.progress(0.6, 0.15) ** 2)
    if size > 0:
        with scaled(scene, size, centre):
            scene.put(rays(scene.art, scene.px(300), scene.theme.neon_cool), centre)
            scene.put(picture(scene.art, f"charms/{name}", scene.px(180)), centre)
    burst(scene, end, 0.25, 16, 320)


def draw_twist(scene: Scene, twist: str, does: str, place: Rect) -> None:
    if twist:
        px = scene.px
        scene.box(place, scene.theme.panel, scene.theme.brass, radius=22)
        drawn = picture(scene.art, f"twists/{twist}", place.h - px(10))
        scene.put(drawn, (place.x + px(16) + drawn.width // 2, place.centery))
        name = place.inflate(-drawn.width - px(46), -px(10)).move(drawn.width // 2 + px(7), 0)
        label = scene.words(f"twist-{twist}")
        scene.text(label, name, 34, align="left")
        scene.hotspots.append(
            Hotspot(place, RunCommand(Command.BLINDS), scene.words.labelled(label, does))
        )


def draw_wanted(scene: Scene, context: TableContext, seat: int | None) -> None:
    """Draw the "wanted" poster on a seat's chair, or on its name plate if it has no chair."""
    if seat is not None and context.after.seats[seat].place is None:
        place, px = context.place(seat), scene.px
        poster = picture(scene.art, "twists/wanted", px(76))
        if figure := place.figure:
            scene.put(poster, (figure.right - px(22), figure.centery + px(10)))
        else:
            scene.put(poster, (place.plate.x + px(scene.stage.grown(22, 10)), place.plate.centery))


_GHOST = 0.7


def draw_secret(scene: Scene, context: TableContext, secret: str, charm: str, place: Rect) -> None:
    if not secret:
        return
    px, event = scene.px, context.moment.event
    is_new = isinstance(event, Used) and not event.result.cards
    with scaled(scene, 1 + 0.1 * (scene.clock.pulse(0.1, 0.4) if is_new else 0), place.center):
        plaque(scene, place, scene.theme.neon_cool, radius=20, spread=10)
        scene.put(picture(scene.art, f"charms/{charm}", px(56)), (place.x + px(36), place.centery))
        scene.text(secret, place.inflate(-px(78), -px(12)).move(px(27), 0), 30, wraps=True)


def draw_foreseen(
    scene: Scene, context: TableContext, foreseen: tuple[tuple[int, Card], ...]
) -> None:
    event = context.moment.event
    is_new = isinstance(event, Used) and event.result.kind == "coming"
    for number, (at, card) in enumerate(foreseen):
        shown = scene.clock.eased(0.1 + 0.1 * number, 0.3) if is_new else 1
        if shown:
            slot = context.layout.board[at].move(0, -round(scene.px(24) * (1 - shown)))
            draw_private_card(scene, card, slot, alpha=_GHOST * shown)
