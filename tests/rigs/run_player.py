"""Plays arcade runs in a rig by its keys, as ``expert`` would."""

import random
from dataclasses import replace

from game.arcade.bot import adjusted_action, charm_to_use, swap_to_make
from game.arcade.run import is_run
from game.arcade.shopper import next_step
from game.bots.arena import bot_named
from game.poker.actions import Action, Use
from game.poker.view import UNKNOWN_DECK
from game.ui.arcade.between_tables import BetweenTables, Doors, RunWon
from game.ui.arcade.shop import Shop
from game.ui.core.menu import Menu
from game.ui.models.targets import Choose
from game.ui.table.prompts import Confirmation
from game.ui.table.screen import TableScreen
from game.ui.table.turn import GUARD_SECONDS
from tests.rigs.rig import Rig


class RunPlayer:
    """A player who waits ``thinking`` seconds before each decision, and takes in every choice.

    By ear they use the keys, and wait for the voice. By eye they click in menus, and do not wait.
    """

    def __init__(self, rig: Rig, seed: int = 0, thinking: float = 0.0) -> None:
        self._rig, self._thinking, self._rng = rig, thinking, random.Random(seed)
        self.seconds_thought, self.has_won = 0.0, False
        self._bot = bot_named("expert", self._rng)

    def play(self) -> None:
        """Play until the run's result is shown."""
        while self.step():
            pass

    def step(self) -> bool:
        """Make one decision, or return False if none is left."""
        self._listen()
        top = self._rig.app.top
        if isinstance(top, TableScreen) and top.turn:
            self._take_turn(top)
        elif isinstance(top, Shop):
            self._shop(top)
        elif isinstance(top, BetweenTables):
            self._choose(top)
        else:
            return False
        return True

    def _listen(self) -> None:
        rig = self._rig

        def is_due() -> bool:
            waiting = rig.app.top if rig.settings.by_eye else rig.app
            return waiting.awaits_player or rig.app.has_quit

        rig.run_until(is_due, step=0.05)

    def _think(self) -> None:
        seconds = max(self._thinking, GUARD_SECONDS + 0.1)
        self.seconds_thought += seconds
        self._rig.app.update(seconds)

    def _press(self, *keys: str) -> None:
        for key in keys:
            self._rig.app.press(key)
            self._rig.app.update(0.25)

    def _take_turn(self, table: TableScreen) -> None:
        record = self._rig.record
        assert table.turn and is_run(record)
        self._think()
        view, run = table.turn.view, record.mode_state
        if swap_to_make(view, run):
            self._press("9")
        elif use := charm_to_use(view, run):
            self._use(use)
        else:
            self._act(adjusted_action(view, run, self._bot(replace(view, deck=UNKNOWN_DECK))))

    def _use(self, use: Use) -> None:
        self._press("8")
        menu, label = self._rig.app.top, self._rig.words(f"charm-{use.name}")
        assert isinstance(menu, Menu)
        while menu.item.label != label:
            self._press("down")
        self._press("enter")

    def _act(self, action: Action) -> None:
        if action.kind == "raise":
            self._press("r", *str(action.to), "enter")
            return
        turn = self._rig.table.turn
        is_fold = action.kind == "fold" and turn is not None and turn.options.call_cost > 0
        self._press("f" if is_fold else "c")
        if isinstance(self._rig.app.top, Confirmation):
            self._press("enter")

    def _choose(self, page: BetweenTables) -> None:
        self.has_won = isinstance(page, RunWon)
        count = len(page.page.items) if isinstance(page, Doors) else 1
        self._hear_items(count)
        self._pick(page, self._rng.randrange(count))

    def _hear_items(self, count: int) -> None:
        """Take in each item: by ear to its last word, and by eye for the time of a thought."""
        for _ in range(count - 1):
            if self._rig.settings.by_eye:
                self._think()
            else:
                self._rig.app.press("down")
                self._listen()

    def _pick(self, page: Menu, index: int) -> None:
        """Go to an item that has been heard already, and choose it."""
        self._think()
        if self._rig.settings.by_eye:
            self._rig.app.click(Choose(index))
            self._rig.app.update(0.25)
            return
        count = len(page.page.items)
        while page.index != index:
            self._press("down" if (index - page.index) % count <= count // 2 else "up")
        self._press("enter")

    def _shop(self, page: Shop) -> None:
        """Hear each new offer once, and buy what the best shopper would, up to the next reroll."""
        fresh = [each for each in page.run.stock if each.kind == "charm" or not page.run.rerolls]
        self._hear_items(len(fresh) - page.index)
        while isinstance(step := next_step(page.run), tuple):
            offer, given_up = step
            self._pick(page, page.run.stock.index(offer))
            if given_up is not None:
                label = self._rig.words(f"charm-{page.run.charms[given_up].name}")
                self._think()
                self._pick(page, [item.label for item in page.page.items].index(label))
        self._pick(page, len(page.run.stock) if step == "reroll" else len(page.page.items) - 1)
