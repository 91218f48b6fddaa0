"""The last hand: told in a few sentences, and replayed as the player saw it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.events import TurnedOver
from game.poker import events
from game.poker.moments import Moment
from game.ui.commands import Command
from game.ui.core.page import Item, Page
from game.ui.models.table import TableModel
from game.ui.table.buttons import command_button, with_spare_button
from game.ui.table.extra import Extra
from game.ui.table.table_screen import TableScreen
from game.words.catalogue import sentences
from game.words.hand_story import story

_PLACE_OF_BUTTON = 3


class LastHand(Extra):
    """It must come before any extra that takes commands, to know that another has been given."""

    def __init__(self, replay: Callable[[Sequence[Moment]], None], screen: TableScreen) -> None:
        self._screen, self._replay = screen, replay
        self._current: list[Moment] = []
        self.ended: list[Moment] = []
        self._was_just_told = False

    def saw(self, moment: Moment, was_told: bool) -> None:
        if isinstance(moment.event, events.HandStarted):
            self._current = []
        self._current.append(moment)
        is_paid = isinstance(moment.event, events.PotWon) and not moment.after.table.pots
        if (is_paid or isinstance(moment.event, TurnedOver)) and self.ended is not self._current:
            self.ended, self._was_just_told = self._current, False

    def takes(self, command: Command) -> bool:
        is_again, self._was_just_told = self._was_just_told, False
        if command is not Command.LAST_HAND:
            return False
        ui, words = self._screen.ui, self._screen.words
        if not self.ended:
            ui.announcer.refuse(words("story-none"))
        elif is_again:
            self._replay(tuple(self.ended))
        else:
            again = words("story-again", key=ui.prefs.key_for(command))
            ui.announcer.say(sentences([*story(words, self.ended), again]))
            self._was_just_told = True
        return True

    def page(self) -> Page:
        """For the hand that ended the game, when the table is gone."""
        words, moments = self._screen.words, tuple(self.ended)
        replay = Item(words("story-replay"), choose=lambda: self._replay(moments))
        return Page(words("story-title"), [*map(Item, story(words, moments)), replay], look="prose")

    def amend_model(self, model: TableModel) -> TableModel:
        if not self.ended:
            return model
        label = self._screen.words("label-replay" if self._was_just_told else "label-last")
        button = command_button(self._screen.ui.prefs, label, Command.LAST_HAND)
        return replace(model, controls=with_spare_button(model.controls, _PLACE_OF_BUTTON, button))
