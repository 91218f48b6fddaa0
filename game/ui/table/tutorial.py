"""Three set hands that teach the keys by having the player press them."""

from collections.abc import Callable

from game.bots.characters import player_for
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.blinds import Positions
from game.poker.cards import DECK, Cards, parse_cards
from game.poker.events import Street
from game.poker.setup import GameRecord, Setup, Standing
from game.poker.view import Player, View
from game.session.keeping import Keeper
from game.session.session import Session
from game.ui.commands import ACTIONS, PAD_BUTTONS, Command
from game.ui.core.app import App
from game.ui.core.menu import Item, Menu, Page, open_menu
from game.ui.pages.learn import learn_page
from game.ui.table.table_screen import TableScreen
from game.words.key_names import key_name

_ADA, _BRUNO = 1, 2
_STACK = 1000
_STAND_IN_BUTTON = "pad-a"  # for a question that has no button on a pad

# Two cards each from the small blind, then the board.
_DEALS = {
    1: "Jd8c Qs7d Kh9c  Ks7h2c 4d 3s",
    2: "Th9h 7c2d AdQc  Ah8s5d Kc 3h",
    3: "AsAh 8d3c KdQd  Kc9s4h 2d Ac",
}
_BOT_MOVES = {
    (1, Street.FLOP, _BRUNO): raise_to(40),
    (2, Street.PREFLOP, _ADA): raise_to(100),
    (2, Street.FLOP, _ADA): raise_to(120),
}
_FOLDS_TO_A_BET = {(1, Street.FLOP, _ADA), (2, Street.FLOP, _BRUNO), (3, Street.PREFLOP, _ADA)}

# At each decision, the commands to press in order. The catalogue has lesson-HAND-STREET-COMMAND.
LESSONS = {
    (1, Street.PREFLOP): (Command.MY_CARDS, Command.MY_CHIPS, Command.CALL_COST, Command.CALL),
    (1, Street.FLOP): (Command.BOARD, Command.MY_HAND, Command.POT, Command.CALL),
    (1, Street.TURN): (Command.CARD_6, Command.CALL),
    (1, Street.RIVER): (Command.EARLIER, Command.CALL),
    (2, Street.PREFLOP): (Command.STILL_IN, Command.FOLD),
    (3, Street.PREFLOP): (Command.RAISE_LIMITS, Command.RAISE),
    (3, Street.FLOP): (Command.ALL_CHIPS, Command.ALL_IN),
}


class _SetHands(Session):
    def deck_for(self, hand_number: int) -> Cards:
        dealt = parse_cards(_DEALS[hand_number].replace(" ", ""))
        return dealt + tuple(card for card in DECK if card not in dealt)

    def bot_action(self, view: View) -> Action:
        spot = (view.table.hand_number, view.table.street, view.seat)
        return FOLD if view.call_cost and spot in _FOLDS_TO_A_BET else _BOT_MOVES.get(spot, CALL)


class Tutorial(TableScreen):
    opening_lingers = True
    is_resumable = False

    def __init__(self, app: App, on_finish: Callable[[TableScreen], None]) -> None:
        players = (Player(app.settings.name), player_for("ada"), player_for("bruno"))
        standing = Standing(1, (_STACK,) * 3, (None,) * 3, Positions(0, _ADA, _BRUNO))
        record = GameRecord(Setup(players, _STACK, seed=0), standing)
        super().__init__(app, _SetHands(record, app.front.background, Keeper()), on_finish)
        self.to_press: list[Command] = []

    def opening_lines(self) -> list[str]:
        return self.app.words(
            "tutorial-welcome", pause=self.app.key_for(Command.PAUSE)
        ).splitlines()

    def is_finished(self) -> bool:
        return self.view.table.hand_number == len(_DEALS)

    def farewell(self) -> str:
        return self.app.words("goodbye")

    def begin_turn(self, view: View) -> None:
        super().begin_turn(view)
        self.to_press = list(LESSONS[self.view.table.hand_number, self.view.table.street])
        self.app.narrator.announce([self._lesson()])

    def _lesson(self) -> str:
        table, command = self.view.table, self.to_press[0]
        key = f"lesson-{table.hand_number}-{table.street.name.lower()}-{command.value}"
        return self.app.words(key, key=self._key_for(command), skip=self._key_for(Command.SKIP))

    def _key_for(self, command: Command) -> str:
        if self.app.last_key not in PAD_BUTTONS:
            return self.app.key_for(command)
        buttons = (button for button, (each, _) in PAD_BUTTONS.items() if each is command)
        return key_name(self.app.words, next(buttons, _STAND_IN_BUTTON))

    @property
    def question_due(self) -> Command | None:
        """What the lesson wants asked before any action."""
        return self.to_press[0] if self.turn and self.to_press[0] not in ACTIONS else None

    def press_pad(self, button: str) -> None:
        if button == _STAND_IN_BUTTON and self.question_due:
            self.run(self.question_due)
        else:
            super().press_pad(button)

    def resume(self) -> None:
        super().resume()
        if self.turn:
            self.app.narrator.drop_events()
            self.app.narrator.announce([self._lesson()])

    def allows(self, action: Command) -> bool:
        self.app.narrator.drop_events()
        if action is not self.to_press[0]:
            self.app.refuse(self._lesson())
        return action is self.to_press[0]

    def run(self, command: Command) -> None:
        learnt = command is self.question_due
        if learnt:
            self.app.narrator.drop_events()
        super().run(command)
        if learnt:
            del self.to_press[0]
            self.app.narrator.announce([self._lesson()])


def start_tutorial(app: App, start_game: Callable[[], None]) -> None:
    def closing_page() -> Page:
        words = app.words
        items = [
            Item(words("title-quick"), choose=start_game),
            Item(words("learn-title"), choose=open_menu(app, learn_page)),
            Item(words("result-title-menu"), choose=app.back_to_title),
        ]
        keys = {
            c.name.lower(): app.key_for(c) for c in (Command.HELP, Command.SLOWER, Command.FASTER)
        }
        closing = words("tutorial-closing", **keys)
        return Page(words("tutorial-done"), items, closing, "result", escape=app.back_to_title)

    app.open(Tutorial(app, lambda _: app.open(Menu(app, closing_page))))
