"""Everything that a key, a click or a pad can ask for, and the keys that ask for it."""

from collections.abc import Mapping
from enum import Enum

from game.messages import Message


class Command(Enum):
    """The value names it in settings.toml; the catalogue describes it as ``command-VALUE``."""

    CALL = "call"
    RAISE = "raise"
    ALL_IN = "all-in"
    FOLD = "fold"
    MY_CARDS = "my-cards"
    BOARD = "board"
    MY_HAND = "my-hand"
    CALL_COST = "call-cost"
    MY_CHIPS = "my-chips"
    POT = "pot"
    WHOSE_TURN = "whose-turn"
    STILL_IN = "still-in"
    ALL_CHIPS = "all-chips"
    RAISE_LIMITS = "raise-limits"
    BUTTON = "button"
    POSITION = "position"
    BLINDS = "blinds"
    ODDS = "odds"
    COACH = "coach"
    OPPONENTS = "opponents"
    CARD_1 = "card-1"
    CARD_2 = "card-2"
    CARD_3 = "card-3"
    CARD_4 = "card-4"
    CARD_5 = "card-5"
    CARD_6 = "card-6"
    CARD_7 = "card-7"
    CASHIER = "cashier"
    SKIP = "skip"
    REPEAT = "repeat"
    HUSH = "hush"
    EARLIER = "earlier"
    LATER = "later"
    FIRST_SAID = "first-said"
    LAST_SAID = "last-said"
    SLOWER = "slower"
    FASTER = "faster"
    RANKING = "ranking"
    HELP = "help"
    FULLSCREEN = "fullscreen"
    PAUSE = "pause"


ACTIONS = (Command.FOLD, Command.CALL, Command.RAISE, Command.ALL_IN)

DEFAULT_KEYS: dict[Command, tuple[str, ...]] = {
    Command.CALL: ("c",),
    Command.RAISE: ("r",),
    Command.ALL_IN: ("a",),
    Command.FOLD: ("f",),
    Command.MY_CARDS: ("d", "w"),
    Command.BOARD: ("e",),
    Command.MY_HAND: ("g",),
    Command.CALL_COST: ("v", "n"),
    Command.MY_CHIPS: ("s",),
    Command.POT: ("p",),
    Command.WHOSE_TURN: ("t",),
    Command.STILL_IN: ("h",),
    Command.ALL_CHIPS: ("shift+s",),
    Command.RAISE_LIMITS: ("m",),
    Command.BUTTON: ("x",),
    Command.POSITION: ("z",),
    Command.BLINDS: ("b",),
    Command.ODDS: ("o",),
    Command.COACH: ("k",),
    Command.OPPONENTS: ("i",),
    **{Command(f"card-{number}"): (str(number),) for number in range(1, 8)},
    Command.CASHIER: ("u",),
    Command.SKIP: ("space",),
    Command.REPEAT: ("l",),
    Command.HUSH: ("ctrl",),
    Command.EARLIER: ("comma", "pageup"),
    Command.LATER: ("period", "pagedown"),
    Command.FIRST_SAID: ("shift+comma", "shift+pageup"),
    Command.LAST_SAID: ("shift+period", "shift+pagedown"),
    Command.SLOWER: ("minus",),
    Command.FASTER: ("equals",),
    Command.RANKING: ("y",),
    Command.HELP: ("f1", "?"),
    Command.FULLSCREEN: ("f11",),
    Command.PAUSE: ("esc",),
}

# Menus need these, so no command may take them.
RESERVED_KEYS = frozenset(
    {"esc", "enter", "tab", "shift+tab", "up", "down", "left", "right", "home", "end", "backspace"}
)

# Each pad button: its command at the table, and the key that it stands for elsewhere.
PAD_BUTTONS: dict[str, tuple[Command, str]] = {
    "pad-a": (Command.CALL, "enter"),
    "pad-b": (Command.FOLD, "esc"),
    "pad-x": (Command.RAISE, "home"),
    "pad-y": (Command.ALL_IN, "end"),
    "pad-up": (Command.BOARD, "up"),
    "pad-down": (Command.MY_CARDS, "down"),
    "pad-left": (Command.MY_CHIPS, "left"),
    "pad-right": (Command.POT, "right"),
    "pad-lb": (Command.MY_HAND, "pageup"),
    "pad-rb": (Command.SKIP, "pagedown"),
    "pad-back": (Command.HELP, "f1"),
    "pad-start": (Command.PAUSE, "esc"),
}


class Keymap:
    def __init__(self, moved: Mapping[str, tuple[str, ...]]) -> None:
        """``moved`` holds the player's changes. One that cannot be honoured is in ``problems``."""
        self.problems: list[Message] = []
        self._commands = {key: command for command, keys in DEFAULT_KEYS.items() for key in keys}
        wanted = {}
        for name, keys in moved.items():
            command = next((each for each in Command if each.value == name), None)
            if command in (None, Command.PAUSE) or not keys or RESERVED_KEYS.intersection(keys):
                self.problems.append(Message("setting-bad-key", name=name[:40]))
            elif command:
                wanted[command] = keys
        self._commands = {k: c for k, c in self._commands.items() if c not in wanted}
        for command, keys in wanted.items():
            for key in keys:
                other = self._commands.get(key, command)
                # A file from before the cashier had a key may already use that key.
                if other not in (command, Command.CASHIER):
                    clash = Message(
                        "setting-key-clash", key=key, name=command.value, other=other.value
                    )
                    self.problems.append(clash)
                self._commands[key] = command

    def command_for(self, key: str) -> Command | None:
        if key in PAD_BUTTONS:
            return PAD_BUTTONS[key][0]
        return self._commands.get(key) or self._commands.get(key.removeprefix("shift+"))

    def owner_of(self, key: str) -> Command | None:
        return self._commands.get(key)

    def keys_for(self, command: Command) -> tuple[str, ...]:
        return tuple(key for key, each in self._commands.items() if each is command)

    def with_key(self, command: Command, key: str) -> dict[str, tuple[str, ...]]:
        """The changes to store once ``command`` has this key. Its last owner is left a key."""
        keys = {each: self.keys_for(each) for each in Command}
        if (other := self.owner_of(key)) and other is not command:
            keys[other] = tuple(k for k in keys[other] if k != key) or keys[command][:1]
        keys[command] = (key,)
        return {each.value: now for each, now in keys.items() if now and now != DEFAULT_KEYS[each]}
