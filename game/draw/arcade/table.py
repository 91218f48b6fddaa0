"""Draws an arcade run's table: the ordinary table, and everything that the run adds to it."""

from pygame import Rect

from game.arcade.run import SLEEVE, CountingUp, Scored, TableEnded, TurnedOver, Used
from game.draw.arcade.banners import draw_ending, draw_were_ahead
from game.draw.arcade.charms import (
    draw_boss_aura,
    draw_charm_used,
    draw_charms,
    draw_foreseen,
    draw_rule,
    draw_secret,
    draw_wanted,
)
from game.draw.arcade.count_up import draw_count_up
from game.draw.arcade.layout import run_layout
from game.draw.arcade.scoreboard import draw_scoreboard
from game.draw.arcade.sleeve import RunCardEffects, draw_sleeve, draw_stake, draw_swap
from game.draw.arcade.total import draw_total
from game.draw.kit.scene import Scene
from game.draw.table.context import TableContext, is_turned_over
from game.draw.table.table import draw_table
from game.ui.models.table import Scoreboard, TableModel


def areas_used(scene: Scene, model: TableModel) -> list[Rect]:
    if (board := model.scoreboard) is None:
        return []
    context = TableContext.of(scene, model.moment)
    places = run_layout(scene.art.look, len(context.after.seats))
    taken = [places.score, places.charms, places.twist]
    taken += filter(None, [context.layout.sleeve, context.layout.stake])
    if is_turned_over(context.after):
        return [*taken, places.marquee, places.pot, places.bonus, places.receipt]
    return [*taken, places.secret] if board.secret else taken


def caption_room(scene: Scene, model: TableModel) -> Rect:
    """Return the space above the board, between the scoreboard and the charms."""
    context = TableContext.of(scene, model.moment)
    places, gap = run_layout(scene.art.look, len(context.after.seats)), scene.px(12)
    left, top = places.score.right + gap, places.score.y
    return Rect(left, top, places.charms.x - gap - left, context.layout.sheet.bottom - top)


def draw_run(scene: Scene, model: TableModel, board: Scoreboard) -> None:
    event = model.moment.event
    effects = RunCardEffects(board, event)
    context = TableContext.of(scene, model.moment, effects)
    places = run_layout(scene.art.look, len(context.after.seats))
    is_live = bool(model.top_buttons)  # The arcade's demonstration game has nothing to click.
    if board.boss:
        scene.layer(draw_boss_aura, context)

    def draw_on_felt() -> None:
        if board.sleeve:
            scene.layer(draw_sleeve, context, board.sleeve, is_live)

    draw_table(scene, model, effects, draw_on_felt)
    if not is_turned_over(context.after):
        scene.layer(draw_stake, board, context.layout.stake)
    draw_scoreboard(scene, board, event, places.score, is_live)
    scene.layer(draw_rule, board, event, places.twist)
    draw_charms(scene, board, event, places.charms, is_live)
    scene.layer(draw_wanted, context, board.wanted_seat)
    if not is_turned_over(context.after):
        scene.layer(draw_secret, context, board.secret, board.secret_charm, places.secret)
        scene.layer(draw_foreseen, context, board.foreseen)
    match event:
        case Used() if event.result.name == SLEEVE:
            scene.layer(draw_swap, context)
        case Used():
            scene.layer(draw_charm_used, board, event.result.name, places)
        case TurnedOver(folded_the_best=True):
            scene.layer(draw_were_ahead, places.marquee)
        case CountingUp():
            draw_count_up(scene, context, board, event.tally, places)
        case Scored():
            draw_total(scene, event, places)
        case TableEnded():
            draw_ending(scene, board, event, places)
