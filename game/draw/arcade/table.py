"""Draws everything that an arcade run adds to the table, from back to front."""

from pygame import Rect

from game.arcade.run import SLEEVE, CountingUp, Scored, TableEnded, TurnedOver, Used
from game.draw.arcade.banners import draw_ending, draw_were_ahead
from game.draw.arcade.charms import (
    draw_charm_used,
    draw_charms,
    draw_foreseen,
    draw_secret,
    draw_twist,
    draw_wanted,
)
from game.draw.arcade.count_up import draw_steps, draw_sum, draw_total
from game.draw.arcade.layout import run_layout
from game.draw.arcade.scoreboard import draw_scoreboard
from game.draw.kit.scene import Scene
from game.draw.table.context import TableContext, is_turned_over
from game.ui.models.table import TableModel


def areas_used(scene: Scene, model: TableModel) -> list[Rect]:
    if (board := model.scoreboard) is None:
        return []
    table = model.moment.after.table
    places = run_layout(scene.art.look, len(table.seats))
    taken = [places.score, places.charms, places.twist]
    if is_turned_over(table):
        return [*taken, places.marquee, places.left_steps, places.right_steps]
    return [*taken, places.secret] if board.secret else taken


def draw_run(scene: Scene, model: TableModel) -> None:
    if (board := model.scoreboard) is None:
        return
    context = TableContext.of(scene, model.moment)
    event, places = context.moment.event, run_layout(scene.art.look, len(context.after.seats))
    has_buttons = bool(model.top_buttons)  # The arcade's demonstration game has none.
    draw_scoreboard(scene, board, event, places.score, has_buttons)
    draw_charms(scene, board, event, places.charms, has_buttons)
    scene.layer(draw_twist, board.twist, board.twist_does, places.twist)
    scene.layer(draw_wanted, context, board.wanted_seat)
    if not is_turned_over(context.after):
        scene.layer(draw_secret, context, board.secret, board.secret_charm, places.secret)
        scene.layer(draw_foreseen, context, board.foreseen)
    match event:
        case Used() if event.result.name != SLEEVE:
            scene.layer(draw_charm_used, board, event.result.name, places)
        case TurnedOver(folded_the_best=True):
            scene.layer(draw_were_ahead, places.marquee)
        case CountingUp():
            draw_steps(scene, event, places)
            draw_sum(scene, event.tally, places.marquee)
        case Scored():
            draw_steps(scene, event, places)
            draw_total(scene, event, board.target, places)
        case TableEnded():
            draw_ending(scene, event, places.marquee)
