"""Draws the charms, what they reveal, and the table's rule."""

from pygame import Rect

from game.arcade.run import CountingUp, Scored, ScoreStep, Source, TableEnded, Used
from game.draw.arcade.effects import draw_step, pop, tilted
from game.draw.arcade.layout import RunLayout
from game.draw.art.icons import picture, rays
from game.draw.kit.animation import between
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import plaque, scaled
from game.draw.table.cards import draw_private_card
from game.draw.table.celebration import burst
from game.draw.table.context import TableContext
from game.narration.timing import HEAT_AFTER_TOTAL, count_up_times
from game.poker.cards import Card
from game.poker.events import Event
from game.ui.commands import Command
from game.ui.models.table import CharmBadge, Scoreboard
from game.ui.models.targets import RunCommand, UseCharm

_SPENT_LIGHT = 95


def charm_slots(scene: Scene, board: Scoreboard, panel: Rect) -> list[Rect]:
    count = max(board.charm_places, len(board.charms))
    return columns(panel.inflate(-scene.px(16), -scene.px(18)), count, scene.px(4))


def _fired(
    scene: Scene, event: Event | None, source: Source, name: str
) -> tuple[ScoreStep | None, float]:
    """Return the last step that a rule has added to the count-up so far, and how far it jumps."""
    last, jump = None, 0.0
    if isinstance(event, CountingUp):
        for step, at in zip(event.tally.steps, count_up_times(event.tally), strict=False):
            if (step.source, step.name) == (source, name) and scene.clock.has_reached(at):
                last, jump = step, scene.clock.pulse(at, 0.45)
    return last, jump


def draw_charms(
    scene: Scene, board: Scoreboard, event: Event | None, panel: Rect, is_live: bool
) -> None:
    theme, menu = scene.theme, board.open_charms
    scene.box(panel, theme.panel, theme.brass, radius=22)
    slots = charm_slots(scene, board, panel)
    for slot in slots[len(board.charms) :]:
        scene.box(slot, theme.wall, theme.raised, radius=14)
    for at, (badge, slot) in enumerate(zip(board.charms, slots, strict=False)):
        scene.layer(_draw_badge, badge, at, slot, event, part=at)
    if is_live:
        scene.hotspots.append(Hotspot(panel, menu.target, menu.label))
        for badge, slot in zip(board.charms, slots, strict=False):
            target = UseCharm(badge.name) if badge.is_usable else menu.target
            scene.hotspots.append(Hotspot(slot, target, badge.label))


def _draw_badge(
    scene: Scene, badge: CharmBadge, place: int, slot: Rect, event: Event | None
) -> None:
    theme, px, clock = scene.theme, scene.px, scene.clock
    step, jump = _fired(scene, event, "charm", badge.name)
    has_grown = False
    if isinstance(event, Scored):
        then, now = event.before.charms[place], event.run.charms[place]
        has_grown = now.count > then.count
        jump = clock.pulse(HEAT_AFTER_TOTAL, 0.6) if now != then else 0
    is_dim = (badge.is_spent or badge.is_asleep) and not step
    edge = theme.accent if badge.is_usable else theme.text if step else ""
    if edge and not theme.is_high_contrast:
        scene.glow(slot, f"{edge}c0", radius=14, spread=8)
    fill = theme.wall if is_dim else theme.raised
    scene.box(slot, fill, edge or theme.panel_edge, radius=14, edge_width=4 if edge else 2)

    tag = Rect(slot.x, slot.bottom - px(34), slot.w, px(34))
    worth = step or (None if is_dim else badge.worth)
    centre = slot.centerx, slot.centery - (px(16) if worth or badge.is_usable else 0)
    side = min(slot.w - px(2), px(82))
    drawn = picture(scene.art, f"charms/{badge.name}", side, _SPENT_LIGHT if is_dim else 255)
    with scaled(scene, 1 + 0.7 * jump, centre):
        scene.put(tilted(scene, drawn, 14 * jump * (-1) ** place), centre)
    if badge.is_usable:
        scene.box(tag, theme.accent, radius=12)
        scene.text(scene.words("label-use"), tag.inflate(-px(6), 0), 22, theme.on_accent)
    elif worth:
        with scaled(scene, 1 + 0.5 * jump * has_grown, tag.center):
            draw_step(scene, worth, tag, 24)
    corner = slot.right - px(20), slot.y + px(18)
    if badge.is_asleep:
        scene.put(picture(scene.art, "arcade/asleep", px(48)), corner)
    elif has_grown:
        pop(scene, "arcade/grown", corner, px(48), HEAT_AFTER_TOTAL)
        burst(scene, tag.center, HEAT_AFTER_TOTAL, 10, 150, (theme.win, theme.text))


def draw_charm_used(scene: Scene, board: Scoreboard, name: str, places: RunLayout) -> None:
    """Animate a used charm: it leaps over the table and vanishes, leaving the view clear."""
    clock, end = scene.clock, places.marquee.center
    slots = zip(board.charms, charm_slots(scene, board, places.charms), strict=False)
    start = next((slot.center for badge, slot in slots if badge.name == name), end)
    centre = between(start, end, clock.eased(0, 0.25), arc=0.1)
    size = (0.4 + 0.6 * clock.overshoot(0, 0.35)) * (1 - clock.progress(0.6, 0.15) ** 2)
    if size > 0:
        with scaled(scene, size, centre):
            scene.put(rays(scene.art, scene.px(300), scene.theme.neon_cool), centre)
            scene.put(picture(scene.art, f"charms/{name}", scene.px(180)), centre)
    burst(scene, end, 0.25, 16, 320)


def draw_rule(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    """Draw the table's rule in full. A boss's has a red frame, which goes out when they lose."""
    if not board.twist:
        return
    theme, px = scene.theme, scene.px
    is_lifted = isinstance(event, TableEnded) and event.ending == "cleared"
    if board.boss and not is_lifted:
        plaque(scene, place, theme.neon, radius=22, spread=12)
    else:
        scene.box(place, theme.panel, theme.brass, radius=22)
    icon = Rect(place.x + px(10), place.centery - px(38), px(76), px(76))
    name = Rect(icon.right + px(8), place.y + px(6), place.right - icon.right - px(20), px(36))
    rule = Rect(name.bottomleft, (name.w, place.bottom - name.bottom - px(6)))
    title = scene.words(f"twist-{board.twist}")
    colour = theme.neon if board.boss else theme.neon_cool
    scene.text(title, name, 28, colour, align="left", weight=theme.display)
    scene.text(board.twist_does, rule, 24, align="left", weight="regular", wraps=True)
    jump = _fired(scene, event, "twist", board.twist)[1]
    with scaled(scene, 1 + 0.7 * jump, icon.center):
        light = _SPENT_LIGHT if is_lifted else 255
        scene.put(picture(scene.art, f"twists/{board.twist}", icon.w, light), icon.center)
    scene.hotspots.append(Hotspot(place, RunCommand(Command.BLINDS), board.twist_does))


def draw_boss_aura(scene: Scene, context: TableContext) -> None:
    if (figure := context.place(1).figure) and context.after.seats[1].place is None:
        centre = figure.centerx, figure.y + figure.h * 0.42
        scene.put(rays(scene.art, scene.px(400), scene.theme.neon), centre)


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
            context.effects.mark(scene, card, slot)
