"""The whole table, back to front."""

from game.draw.kit.hotspots import Hotspot, Run
from game.draw.kit.scene import Scene
from game.draw.table.action_bar import draw_action_bar, key_cap
from game.draw.table.captions import draw_log
from game.draw.table.cards import draw_cards
from game.draw.table.celebration import draw_celebration
from game.draw.table.chips import draw_chips
from game.draw.table.seats import draw_seats
from game.draw.table.staging import TableFrame
from game.draw.table.top_bar import draw_top_bar
from game.poker import events
from game.poker.view import Snapshot
from game.telling.timing import motion_time
from game.ui.commands import Command
from game.ui.table.at_table import AtTable
from game.words import naming
from game.words.catalogue import capitalised

_ALL_IN_LIGHT = 140


def draw_table(scene: Scene, table: AtTable, frame: TableFrame) -> None:
    before, after = _light(frame.before), _light(frame.after)
    scene.light = round(before + (after - before) * frame.clock.eased(0, 0.3))
    scene.layer(draw_top_bar, table, frame.layout)
    scene.layer(draw_log, frame.layout.log)
    scene.layer(draw_action_bar, table, frame.layout.actions)
    draw_seats(scene, frame)
    draw_cards(scene, frame)
    for paint in (_draw_my_hand, draw_chips, draw_celebration):
        scene.layer(paint, frame)


def _light(table: Snapshot) -> int:
    return _ALL_IN_LIGHT if table.is_showing_all_in else 255


def _draw_my_hand(scene: Scene, frame: TableFrame) -> None:
    """Named only once the cards that make it are face up."""
    dealing = isinstance(frame.moment.event, events.HoleCardsDealt | events.BoardDealt)
    view = (
        frame.moment.before
        if dealing and frame.clock.progress(motion_time(frame.moment) - 0.11, 0.01) < 1
        else frame.moment.after
    )
    if view.cards and view.me.live:
        name = naming.hand_name(scene.words, view.table.best_hand(view.cards))
        scene.pill(capitalised(name), frame.layout.my_hand, 28, scene.theme.panel)
        scene.hotspots.append(Hotspot(frame.layout.my_hand, Run(Command.RANKING)))
    elif view.options and not view.cards:  # in a shared game, until they are asked for
        label, look = scene.words("label-look"), Run(Command.MY_CARDS)
        key = key_cap(scene, Command.MY_CARDS)
        scene.button(frame.layout.my_hand, label, look, scene.theme.raised, key=key, size=26)
        first, second = frame.place(view.seat).cards
        scene.hotspots.append(Hotspot(first.union(second), look))
