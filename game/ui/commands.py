"""The commands that a key, a click or a gamepad can give, and which key gives which."""

from collections.abc import Mapping
from enum import Enum

from game.base.messages import Message


class Command(Enum):
    """Each command has its name in settings.toml, followed by its default keys.

    Its description is ``command-NAME`` in the catalogues.
    """

    _value_: str
    default_keys: tuple[str, ...]

    def __new__(cls, name: str, *keys: str) -> "Command":
        command = object.__new__(cls)
        command._value_, command.default_keys = name, keys
        return command

    CALL = "call", "c"
    RAISE = "raise", "r"
    ALL_IN = "all-in", "a"
    FOLD = "fold", "f"
    CHECK_AHEAD = "check-ahead", "shift+c"
    FOLD_AHEAD = "fold-ahead", "shift+f"
    CALL_AHEAD = "call-ahead", "shift+a"
    SHOW = "show", "shift+h"
    MY_CARDS = "my-cards", "d", "w"
    OWN_CARDS = "own-cards", "shift+d"
    BOARD = "board", "e"
    MY_HAND = "my-hand", "g"
    CALL_COST = "call-cost", "v", "n"
    MY_CHIPS = "my-chips", "s"
    MY_RESULT = "my-result", "shift+p"
    POT = "pot", "p"
    WHOSE_TURN = "whose-turn", "t"
    STILL_IN = "still-in", "h"
    ALL_CHIPS = "all-chips", "shift+s"
    RAISE_LIMITS = "raise-limits", "m"
    BUTTON = "button", "x"
    POSITION = "position", "z"
    BLINDS = "blinds", "b"
    ODDS = "odds", "o"
    LIKELY_HANDS = "likely-hands", "shift+i"
    COACH = "coach", "k"
    ODDS_PANEL = "odds-panel", "shift+o"
    COACH_PANEL = "coach-panel", "shift+k"
    OPPONENTS = "opponents", "i"
    LAST_HAND = "last-hand", "j"
    CARD_1 = "card-1", "1"
    CARD_2 = "card-2", "2"
    CARD_3 = "card-3", "3"
    CARD_4 = "card-4", "4"
    CARD_5 = "card-5", "5"
    CARD_6 = "card-6", "6"
    CARD_7 = "card-7", "7"
    MY_SEAT = "my-seat", "0"
    SEAT_1 = "seat-1", "shift+1", "ctrl+1"
    SEAT_2 = "seat-2", "shift+2", "ctrl+2"
    SEAT_3 = "seat-3", "shift+3", "ctrl+3"
    SEAT_4 = "seat-4", "shift+4", "ctrl+4"
    SEAT_5 = "seat-5", "shift+5", "ctrl+5"
    SEAT_6 = "seat-6", "shift+6", "ctrl+6"
    SEAT_7 = "seat-7", "shift+7", "ctrl+7"
    SEAT_8 = "seat-8", "shift+8", "ctrl+8"
    SEAT_9 = "seat-9", "shift+9", "ctrl+9"
    CHARMS = "charms", "8"
    SWAP = "swap", "9"
    SWAP_OTHER = "swap-other", "shift+w"
    SCORE = "score", "q"
    SUM = "sum", "shift+q"
    CASHIER = "cashier", "u"
    CHAT = "chat", "shift+t"
    SKIP = "skip", "space"
    REPEAT = "repeat", "l"
    HUSH = "hush", "ctrl"
    EARLIER = "earlier", "comma", "pageup"
    LATER = "later", "period", "pagedown"
    FIRST_SAID = "first-said", "shift+comma", "shift+pageup"
    LAST_SAID = "last-said", "shift+period", "shift+pagedown"
    VERBOSITY = "verbosity", "shift+v"
    PLAY_BY = "play-by", "f2"
    SLOWER = "slower", "minus"
    FASTER = "faster", "equals"
    RANKING = "ranking", "y"
    HELP = "help", "f1", "?"
    FULLSCREEN = "fullscreen", "f11"
    PAUSE = "pause", "esc"


CHAT_PREFIX = "say "  # In text mode, a line that starts with this is chat.

ACTIONS = (Command.FOLD, Command.CALL, Command.RAISE, Command.ALL_IN)

ARCADE_COMMANDS = (Command.CHARMS, Command.SWAP, Command.SWAP_OTHER, Command.SCORE, Command.SUM)
# These go clockwise round the table, starting at the player's own seat.
SEATS = (Command.MY_SEAT, *(Command(f"seat-{number}") for number in range(1, 10)))
PANELS = {Command.ODDS_PANEL: Command.ODDS, Command.COACH_PANEL: Command.COACH}
AHEAD = (Command.CHECK_AHEAD, Command.FOLD_AHEAD, Command.CALL_AHEAD)

# The key lists show the commands in these groups. A group's title is ``keys-NAME``.
GROUPS: dict[str, tuple[Command, ...]] = {
    name: tuple(map(Command, commands.split()))
    for name, commands in {
        "act": "call raise all-in fold check-ahead fold-ahead call-ahead show skip cashier chat",
        "cards": "my-cards board my-hand own-cards " + " ".join(f"card-{n}" for n in range(1, 8)),
        "chips": "call-cost my-chips my-result pot all-chips raise-limits blinds",
        "players": "whose-turn still-in button position opponents "
        + " ".join(seat.value for seat in SEATS),
        "advice": "coach odds likely-hands ranking coach-panel odds-panel",
        "again": "repeat last-hand earlier later first-said last-said",
        "score": "score swap swap-other charms sum",
        "voice": "hush slower faster verbosity play-by fullscreen help pause",
    }.items()
}

# Menus need these, so no command may take them.
RESERVED_KEYS = frozenset(
    {"esc", "enter", "tab", "shift+tab", "up", "down", "left", "right", "home", "end", "backspace"}
)

# Each gamepad button gives a command at the table, and acts as a key on other screens.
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
# In an arcade run, these two buttons also open the charms and say the score.
CHARMS_BUTTON, SCORE_BUTTON = "pad-rb", "pad-left"


class Keymap:
    """The default keys, combined with the player's own."""

    def __init__(self, custom_keys: Mapping[str, tuple[str, ...]]) -> None:
        """``custom_keys`` holds the player's own keys, which always win over the default ones.

        An empty list means that the command has no key. Changes that cannot work are listed in
        ``problems``.
        """
        self.problems: list[Message] = []
        chosen: dict[Command, tuple[str, ...]] = {}
        for name, keys in custom_keys.items():
            command = next((each for each in Command if each.value == name), None)
            if command is None or command is Command.PAUSE or RESERVED_KEYS.intersection(keys):
                self.problems.append(Message("setting-bad-key", name=name[:40]))
            else:
                chosen[command] = keys
        unchanged = [command for command in Command if command not in chosen]
        self._commands = {key: command for command in unchanged for key in command.default_keys}
        for command, keys in chosen.items():
            for key in keys:
                other = self._commands.get(key, command)
                if other is not command and other in chosen:
                    clash = Message(
                        "setting-key-clash", key=key, name=command.value, other=other.value
                    )
                    self.problems.append(clash)
                self._commands[key] = command
        self._keys: dict[Command, tuple[str, ...]] = {}
        for key, command in self._commands.items():
            self._keys[command] = (*self._keys.get(command, ()), key)
        # These commands lost all their default keys to the player's own. Preferences stores them
        # with no keys, so that the player is warned only once.
        self.newly_keyless = [command for command in unchanged if not self.keys_for(command)]

    def command_for(self, key: str) -> Command | None:
        """Return the command for a key or gamepad button.

        Shift is ignored if that combination has no command.
        """
        if key in PAD_BUTTONS:
            return PAD_BUTTONS[key][0]
        return self._commands.get(key) or self._commands.get(key.removeprefix("shift+"))

    def owner_of(self, key: str) -> Command | None:
        """Return the command that has exactly this key."""
        return self._commands.get(key)

    def keys_for(self, command: Command) -> tuple[str, ...]:
        return self._keys.get(command, ())

    def with_key(self, command: Command, key: str) -> dict[str, tuple[str, ...]]:
        """Return the custom keys to store once ``command`` has this key.

        If that leaves another command with no key, it gets the first old key of ``command``.
        """
        keys = {each: self.keys_for(each) for each in Command}
        if (other := self.owner_of(key)) and other is not command:
            keys[other] = tuple(k for k in keys[other] if k != key) or keys[command][:1]
        keys[command] = (key,)
        return {each.value: now for each, now in keys.items() if now != each.default_keys}
