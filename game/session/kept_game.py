"""A game together with its save and its viewers, who are given nothing until it is saved."""

from collections.abc import Sequence
from dataclasses import replace

from game.bots import coach
from game.modes.mode import Mode
from game.poker.actions import Action
from game.poker.events import PotWon
from game.poker.game import Game
from game.poker.setup import GameRecord, Trade
from game.poker.view import Beat
from game.session.keeping import Keeper
from game.session.updates import Ledger, Wait
from game.session.viewers import Feed, Viewer


class KeptGame:
    """Once play has begun, only the writing worker may touch this, apart from ``ledger``."""

    def __init__(self, record: GameRecord, mode: Mode, keeper: Keeper) -> None:
        self.game = game = Game(record.setup, record.standing)
        self._keeper = keeper
        self.ledger = Ledger(record, keeper.is_saved, ())
        self._mode, self._decisions = mode, record.decisions
        self._feeds: list[Feed] = []
        self._ticket = 0
        self._wait: Wait | None = None
        beats = game.replay(record.deck, record.actions, record.trades) if record.deck else []
        self._happened = [beat.event for beat in beats]
        # A hand that had ended is picked up at its result, which may never have been heard.
        told = next((at for at, b in enumerate(beats) if isinstance(b.event, PotWon)), len(beats))
        self._unpublished = beats[told:]
        self._first_table = beats[told - 1].after if beats else game.snapshot()

    def add_viewer(self, seats: tuple[int, ...]) -> Viewer:
        self._feeds.append(Feed(seats, self._first_table, self.game.hand.hole))
        return self._feeds[-1].viewer

    @property
    def has_dealt(self) -> bool:
        return bool(self._happened)

    @property
    def last_unpublished(self) -> Beat | None:
        return self._unpublished[-1] if self._unpublished else None

    def deal(self) -> None:
        self.clear_hand()
        self._note(self.game.start_hand(self._mode.deck_for(self.game.standing.hand_number)))

    def clear_hand(self) -> None:
        if self.game.hand_is_over:
            self.game.clear_hand()
        self._happened = []

    def act(self, seat: int, action: Action) -> None:
        self._note(self.game.act(seat, action))

    def act_for_person(self, seat: int, action: Action) -> None:
        view = self.game.view(seat)
        self.act(seat, action)
        if self.game.setup.coach and not self._mode.keeps_cards_secret:
            self._decisions = coach.weightiest((*self._decisions, coach.judge(view, action)))
        for feed in self._feeds:
            feed.follow(seat)

    def trade(self, trade: Trade) -> None:
        self._note(self.game.trade(trade))

    def _note(self, beats: Sequence[Beat]) -> None:
        self._happened += [beat.event for beat in beats]
        self._unpublished += beats
        self._wait = None

    def publish(self) -> None:
        """Save whatever has changed, and then give every viewer what has happened."""
        record = replace(self.game.record(), decisions=self._decisions)
        if record != self.ledger.record:
            self._keeper.save(record)
            self.ledger = replace(self.ledger, record=record, is_saved=self._keeper.is_saved)
        beats, self._unpublished = self._unpublished, []
        if beats:
            for feed in self._feeds:
                feed.show(beats, self.game.hand.hole, with_odds=record.setup.odds)

    def count_hand(self) -> None:
        trophies = self._keeper.count_hand(self.game, self._happened, self._mode)
        self.ledger = replace(self.ledger, new_trophies=(*self.ledger.new_trophies, *trophies))

    def discard_save(self) -> None:
        self._keeper.discard_save()

    def stop_keeping(self) -> None:
        """From here on nothing is written."""
        self._keeper = Keeper()
        self.ledger = replace(self.ledger, is_saved=False)

    def wait_for(self, wait: Wait) -> None:
        self._ticket, self._wait = self._ticket + 1, wait
        for feed in self._feeds:
            feed.wait_for(wait, self._ticket)

    def wait_named(self, ticket: int) -> Wait | None:
        """What the game is waiting for, if the ticket is still good."""
        return self._wait if ticket == self._ticket else None
