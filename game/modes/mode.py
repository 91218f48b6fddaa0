"""A mode is a way to play. ``Mode`` is the free table, and other modes override parts of it.

The free table is an ordinary tournament or cash game, set up as the player likes. A mode decides
when bots re-buy and top up, which referee runs the game, and what a result adds to a profile.

To add one, subclass ``ModeState`` in ``storage/mode_states.py`` and ``Mode`` here or beside this
file, list it in ``registry.py``, and give it an entry in ``ui/lobby/mode_uis.py``.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from game.bots.characters import draw_newcomer
from game.modes.rivals import remembered_habits
from game.modes.tells import RefereeWithTells
from game.poker.actions import Action
from game.poker.game import Game
from game.poker.record import GameRecord, State, seeded_deck
from game.poker.referee import DeckSource, Referee
from game.poker.setup import Trade, random_stream
from game.poker.view import View
from game.storage.profiles import Profile

Decide = Callable[[View], Action]


@dataclass(frozen=True, slots=True)
class Finish:
    """How a game ended for one person."""

    place: int
    places: tuple[int | None, ...]  # finishing places by seat, with None for anyone still playing
    hands: int
    slot: str  # This is the name of the game's save.
    profit: int = 0


class Mode(Generic[State]):
    """A tournament or a cash game at a free table. The set-up says which."""

    last_hand: int | None = None  # The game ends after this hand, whoever is left.
    keeps_cards_secret = False  # Unshown cards stay out of the statistics and the awards.
    coach_solves = True  # The coach may use the solver.

    def __init__(self, record: GameRecord[State], memories: Profile | None = None) -> None:
        self.record = record  # This is the game as it was when it was started or resumed.
        self.deck_for: DeckSource = partial(seeded_deck, record.seed)
        self.scripts: Mapping[int, Decide] = {}  # A seat's script replaces its bot.
        # If there is a profile, a newcomer arrives with the habits that it remembers.
        self._memories = memories

    @property
    def kind(self) -> str:
        """The kind of game, as its history names it."""
        return "cash" if self.record.setup.cash else "tournament"

    @staticmethod
    def room(state: Any) -> str:
        """Return the room for this mode's state, or nothing if the player chooses the room."""
        return ""

    def new_referee(self) -> Referee:
        referee = RefereeWithTells if self.record.options.tells else Referee
        return referee(self.record, self.deck_for)

    def refill(self, game: Game, seat: int) -> Trade:
        """Return the re-buy for a bot with no chips. At a cash table a newcomer takes its seat."""
        trade = Trade(seat, game.buyable(seat)[-1])
        if not game.setup.cash:
            return trade
        rng = random_stream(game.seed, "newcomer", game.standing.hand_number, seat)
        seated = [sitter.player for sitter in game.sitters]
        newcomer = draw_newcomer(rng, seated, game.setup.players)
        if self._memories is None:
            return replace(trade, newcomer=newcomer)
        habits = remembered_habits(self._memories, newcomer, self.record.options.level, len(seated))
        return replace(trade, newcomer=newcomer, habits=habits)

    def top_ups(self, game: Game) -> list[Trade]:
        """Return a top-up for each bot at a cash table that has under half of the largest buy-in.

        Bots at the `easy` level never top up.
        """
        limits = game.setup.cash
        if limits is None or self.record.options.level == "easy":
            return []
        return [
            Trade(seat, game.buyable(seat)[-1])
            for seat, sitter in enumerate(game.sitters)
            if not sitter.player.is_person and 0 < game.stacks[seat] < limits.most / 2
        ]

    def count(self, profile: Profile, referee: Referee, slot: str) -> Profile:
        """Add to a person's profile whatever only this mode counts of a finished hand."""
        return profile

    def settle(self, profile: Profile, finish: Finish) -> Profile:
        """Add the result of the game to a person's profile."""
        return with_result(profile, finish.place, finish.profit, bool(self.record.setup.cash))


class SharedMode(Mode):
    """Hot-seat and poker night. People share one computer, so its files must give no hand away."""

    keeps_cards_secret = True

    @property
    def kind(self) -> str:
        return self.record.mode_state.mode

    def settle(self, profile: Profile, finish: Finish) -> Profile:
        is_cash = bool(self.record.setup.cash)
        return with_result(profile, finish.place, finish.profit, is_cash, is_shared=True)


def with_result(
    profile: Profile, place: int, profit: int, is_cash: bool, is_shared: bool = False
) -> Profile:
    """Add a game's result to a profile. A guest's own copy of the game uses this too."""
    if is_shared:
        profile = profile.having_done({"shared-games": 1})
    if is_cash:
        return profile.having_done({"cash-profits": profit > 0})
    won = profile.tournaments_won + (place == 1)
    return replace(profile, tournaments=profile.tournaments + 1, tournaments_won=won)
