"""The whole table, back to front."""

from game.arcade.events import CharmUsed
from game.draw.kit.hotspots import Hotspot
from game.draw.kit.scene import Scene
from game.draw.table.action_bar import draw_action_bar
from game.draw.table.captions import draw_log
from game.draw.table.cards import draw_cards
from game.draw.table.celebration import draw_celebration
from game.draw.table.chips import draw_chips
from game.draw.table.seats import draw_seats
from game.draw.table.shot import Shot, is_turned_over
from game.draw.table.top_bar import draw_top_bar
from game.poker import events
from game.poker.view import Snapshot
from game.telling.timing import motion_time
from game.ui.commands import Command
from game.ui.models.table import TableModel
from game.ui.models.targets import Button, Run
from game.words import naming
from game.words.catalogue import capitalised

_ALL_IN_LIGHT, _SCORING_LIGHT = 140, 170


def draw_table(scene: Scene, model: TableModel) -> None:
    shot = Shot.of(scene, model.moment)
    layout = shot.layout
    before, after = _light(shot.before), _light(shot.after)
    scene.light = round(before + (after - before) * shot.clock.eased(0, 0.3))
    scene.layer(draw_top_bar, model, layout)
    if not model.award:  # which takes its place
        scene.layer(draw_log, model.log, layout.log)
    scene.layer(draw_action_bar, model.controls, layout.actions)
    draw_seats(scene, shot)
    draw_cards(scene, shot)
    scene.layer(_draw_my_hand, shot, model.look_at_cards)
    if not is_turned_over(shot.after):
        scene.layer(draw_chips, shot)
    scene.layer(draw_celebration, shot)


def _light(table: Snapshot) -> int:
    if table.is_showing_all_in:
        return _ALL_IN_LIGHT
    return _SCORING_LIGHT if is_turned_over(table) else 255


def _draw_my_hand(scene: Scene, shot: Shot, look_at_cards: Button) -> None:
    """The hand is named only once the cards that make it are face up."""
    moment, place = shot.moment, shot.layout.my_hand
    is_deal = isinstance(moment.event, events.HoleCardsDealt | events.BoardDealt | CharmUsed)
    is_turning = is_deal and shot.clock.progress(motion_time(moment) - 0.11, 0.01) < 1
    view = moment.before if is_turning else moment.after
    if view.cards and view.me.live:
        name = naming.hand_name(scene.words, view.table.best_hand(view.cards))
        scene.pill(capitalised(name), place, 28, scene.theme.panel)
        scene.hotspots.append(Hotspot(place, Run(Command.RANKING)))
    elif view.options and not view.cards:
        scene.button(place, look_at_cards, size=26)
        first, second = shot.place(view.seat).cards
        scene.hotspots.append(Hotspot(first.union(second), look_at_cards.target))
