"""The whole table, back to front."""

from game.play.commands import Command
from game.play.table_screen import TableScreen
from game.play.timing import motion_time
from game.poker import events
from game.poker.ranking import best_hand
from game.poker.view import Snapshot
from game.screen.action_bar import draw_action_bar, key_cap
from game.screen.captions import draw_log
from game.screen.cards import draw_cards
from game.screen.celebration import draw_celebration
from game.screen.chips import draw_chips
from game.screen.hotspots import Hotspot, Run
from game.screen.layout import columns
from game.screen.scene import Scene
from game.screen.seats import draw_seats
from game.screen.table_frame import TableFrame
from game.words import naming
from game.words.catalogue import capitalised

_ALL_IN_LIGHT = 140
_TOP_BUTTONS = {
    Command.SKIP: "label-skip",
    Command.ODDS: "label-odds",
    Command.COACH: "label-coach",
    Command.RANKING: "label-ranking",
    Command.PAUSE: "label-menu",
}


def draw_table(scene: Scene, table: TableScreen, frame: TableFrame) -> None:
    before, after = _light(frame.before), _light(frame.after)
    scene.light = round(before + (after - before) * frame.clock.eased(0, 0.3))
    scene.layer(_draw_top_bar, table, frame)
    scene.layer(draw_log, frame.layout.log)
    scene.layer(draw_action_bar, table, frame.layout.actions)
    draw_seats(scene, frame)
    draw_cards(scene, frame)
    for paint in (_draw_my_hand, draw_chips, draw_celebration):
        scene.layer(paint, frame)


def _light(table: Snapshot) -> int:
    return _ALL_IN_LIGHT if table.is_showing_all_in else 255


def _draw_top_bar(scene: Scene, table: TableScreen, frame: TableFrame) -> None:
    words, snapshot = scene.words, frame.after
    status = words(
        "label-status",
        number=snapshot.hand_number,
        stakes=naming.stakes_name(words, snapshot.stakes),
        hands=snapshot.hands_to_rise,
    )
    scene.text(status, frame.layout.status, 26, scene.theme.quiet, align="left")
    places = columns(frame.layout.top_buttons, len(_TOP_BUTTONS), scene.px(10))
    for rect, (command, label) in zip(places, _TOP_BUTTONS.items(), strict=True):
        enabled = scene.app.top is table and not (command is Command.SKIP and table.turn)
        scene.button(
            rect,
            words(label),
            Run(command),
            scene.theme.raised,
            key=key_cap(scene, command),
            size=26,
            enabled=enabled,
        )


def _draw_my_hand(scene: Scene, frame: TableFrame) -> None:
    """Named only once the cards that make it are face up."""
    dealing = isinstance(frame.moment.event, events.HoleCardsDealt | events.BoardDealt)
    view = (
        frame.moment.before
        if dealing and frame.clock.progress(motion_time(frame.moment) - 0.11, 0.01) < 1
        else frame.moment.after
    )
    if view.cards and view.me.live:
        name = naming.hand_name(scene.words, best_hand(view.table.board + view.cards))
        scene.pill(capitalised(name), frame.layout.my_hand, 28, scene.theme.panel)
        scene.hotspots.append(Hotspot(frame.layout.my_hand, Run(Command.RANKING)))
