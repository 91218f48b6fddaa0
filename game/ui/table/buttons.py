"""The buttons on the table's screen."""

from dataclasses import replace

from game.poker.actions import Options, Rule
from game.poker.view import Snapshot
from game.ui.commands import Command
from game.ui.core.preferences import Preferences
from game.ui.models.table import ActionButtons, Controls
from game.ui.models.targets import Button, RunCommand, Target, Tone

# These buttons replace idle action buttons. All-in is never replaced, since a late click would then
# stake every chip.
_SPARE_PLACES: dict[Target, int] = {
    RunCommand(Command.FOLD_AHEAD): 0,
    RunCommand(Command.CHECK_AHEAD): 1,
    RunCommand(Command.CALL_AHEAD): 2,
    RunCommand(Command.SHOW): 2,
}


def command_button(
    prefs: Preferences, label: str, command: Command, tone: Tone = "plain", enabled: bool = True
) -> Button:
    return Button(label, RunCommand(command), tone, prefs.key_cap(command), enabled)


def top_buttons(prefs: Preferences, table: Snapshot, is_my_turn: bool) -> tuple[Button, ...]:
    words = prefs.words
    return (
        command_button(prefs, words("label-skip"), Command.SKIP, enabled=not is_my_turn),
        command_button(prefs, words("label-odds"), Command.ODDS),
        command_button(prefs, words("label-coach"), Command.COACH),
        command_button(prefs, words("label-cashier"), Command.CASHIER)
        if table.schedule.cash
        else command_button(prefs, words("label-ranking"), Command.RANKING),
        command_button(prefs, words("label-menu"), Command.PAUSE),
    )


def action_buttons(prefs: Preferences, table: Snapshot, options: Options | None) -> ActionButtons:
    """Return Fold, Call, Raise and All-in. ``options`` is None between the player's turns."""
    words, is_my_turn = prefs.words, options is not None
    if options is None:
        call, raise_ = words("label-call-plain"), words("label-raise")
    else:
        cost = options.call_cost
        call = words("label-call", cost=cost) if cost else words("label-check")
        raise_ = words("label-raise" if table.price else "label-bet")
    can_raise = options is not None and options.can_raise
    can_go_all_in = options is not None and options.no_raise is not Rule.NOT_REOPENED
    most = "label-preset-pot" if options and options.is_capped else "label-all-in"
    buttons = (
        command_button(prefs, words("label-fold"), Command.FOLD, "fold", is_my_turn),
        command_button(prefs, call, Command.CALL, "call", is_my_turn),
        command_button(prefs, raise_, Command.RAISE, "raise", can_raise),
        command_button(prefs, words(most), Command.ALL_IN, "all-in", can_go_all_in),
    )
    return ActionButtons(buttons, is_my_turn)


def with_spare_button(controls: Controls, button: Button) -> Controls:
    """Put the button in place of an action button, unless it is the player's turn."""
    if not isinstance(controls, ActionButtons) or controls.is_my_turn:
        return controls
    place = _SPARE_PLACES[button.target]
    return replace(
        controls, buttons=(*controls.buttons[:place], button, *controls.buttons[place + 1 :])
    )
