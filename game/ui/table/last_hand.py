"""Tells the last hand in a few sentences, replays it on request, and keeps the game's best hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.poker.cards import Cards
from game.poker.events import PotWon, chips_won
from game.poker.moments import Moment
from game.poker.ranking import strength
from game.ui.commands import Command
from game.ui.core.menu import Item, Page, submenu
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Table
from game.ui.table.buttons import command_button
from game.ui.table.questions import Answerer
from game.words.catalogue import sentences
from game.words.summaries import story


class LastHand(AddOn):
    order = AddOnOrder.BUILT_IN

    def __init__(
        self, table: Table, answerer: Answerer, replay: Callable[[Sequence[Moment]], None]
    ) -> None:
        self._table, self._answerer, self._replay = table, answerer, replay
        self._just_told: list[Moment] | None = None
        self.best: Cards = ()  # This is the best hand with which a person has won a pot.

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        view, table = moment.after, moment.after.table
        for at, seat in enumerate(table.seats):
            cards = seat.shown or (view.cards if at == view.seat and not view.onlooker else ())
            has_won = chips_won(moment.of_kind(PotWon), at)
            if has_won and cards and table.board and seat.player.is_person:
                hand = table.best_hand(cards).cards
                self.best = max(self.best or hand, hand, key=strength)

    @property
    def _moments(self) -> list[Moment]:
        return self._answerer.last_hand

    @property
    def _was_just_told(self) -> bool:
        return self._just_told is self._moments

    def handle_command(self, command: Command) -> bool:
        if command is not Command.LAST_HAND:
            self._just_told = None
            return False
        ui, words = self._table.ui, self._table.words
        if not self._moments:
            ui.announcer.refuse(words("story-none"))
        elif self._was_just_told:
            self._just_told = None
            self._replay(tuple(self._moments))
        else:
            again = words("story-again", key=ui.prefs.key_for(command))
            ui.announcer.say(sentences([*story(words, self._moments), again]))
            self._just_told = self._moments
        return True

    def result_items(self) -> list[Item]:
        """Return the items for the page that ends the game."""
        item = Item(self._table.words("story-title"), opens=submenu(self._page))
        return [item] if self._moments else []

    def _page(self) -> Page:
        words, moments = self._table.words, tuple(self._moments)
        replay = Item(words("story-replay"), choose=lambda: self._replay(moments))
        return Page(words("story-title"), [*map(Item, story(words, moments)), replay], look="prose")

    def amend_model(self, model: TableModel) -> TableModel:
        """On the player's turn there is nothing to skip, so this button replaces Skip."""
        if not (self._moments and self._table.turn):
            return model
        label = self._table.words("label-replay" if self._was_just_told else "label-last")
        button = command_button(self._table.ui.prefs, label, Command.LAST_HAND)
        return replace(model, top_buttons=(button, *model.top_buttons[1:]))
