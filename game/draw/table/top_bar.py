"""Above the table: where the game stands, and the buttons that are not actions."""

from game.draw.kit.hotspots import Key, Run
from game.draw.kit.layout import TableLayout, columns
from game.draw.kit.scene import Scene
from game.draw.table.action_bar import key_cap
from game.ui.commands import Command
from game.ui.table.at_table import AtTable
from game.ui.table.replay_screen import ReplayScreen
from game.words import naming
from game.words.key_names import key_name

_IN_A_GAME = {
    Command.SKIP: "label-skip",
    Command.ODDS: "label-odds",
    Command.COACH: "label-coach",
    Command.RANKING: "label-ranking",
    Command.PAUSE: "label-menu",
}
_AT_A_CASH_TABLE = {
    Command.SKIP: "label-skip",
    Command.ODDS: "label-odds",
    Command.COACH: "label-coach",
    Command.CASHIER: "label-cashier",
    Command.PAUSE: "label-menu",
}
_USABLE_BEHIND_A_QUESTION = (Run(Command.ODDS), Run(Command.COACH), Run(Command.PAUSE))


def draw_top_bar(scene: Scene, table: AtTable, layout: TableLayout) -> None:
    scene.text(_status(scene, table), layout.status, 26, scene.theme.quiet, align="left")
    labels = _AT_A_CASH_TABLE if table.view.table.schedule.cash else _IN_A_GAME
    buttons: list[tuple[str, Run | Key, str]] = []
    if isinstance(table, ReplayScreen):
        play = "label-stop" if table.is_playing else "label-play"
        labels = {Command.SKIP: play, Command.HELP: "label-help", Command.PAUSE: "label-close"}
        buttons.append(("label-go-to", Key("enter"), key_name(scene.words, "enter")))
    buttons += [(label, Run(command), key_cap(scene, command)) for command, label in labels.items()]
    places = columns(layout.top_buttons, len(buttons), scene.px(10))
    for rect, (label, target, key) in zip(places, buttons, strict=True):
        usable = scene.app.top is table or target in _USABLE_BEHIND_A_QUESTION
        enabled = usable and not (target == Run(Command.SKIP) and table.turn)
        text, fill = scene.words(label), scene.theme.raised
        scene.button(rect, text, target, fill, key=key, size=26, enabled=enabled)


def _status(scene: Scene, table: AtTable) -> str:
    words, snapshot = scene.words, table.view.table
    number, last = snapshot.hand_number, ""
    if isinstance(table, ReplayScreen):
        number, last = table.hand_number, words("label-step", count=table.step, all=table.last_step)
    elif snapshot.hands_to_rise:
        last = words("label-blinds-rise", hands=snapshot.hands_to_rise)
    blinds = words("label-blinds", stakes=naming.stakes_name(words, snapshot.stakes))
    return "   ·   ".join(filter(None, [words("label-hand-number", number=number), blinds, last]))
