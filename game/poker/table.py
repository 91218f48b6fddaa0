"""A tournament: hand after hand, rising blinds, eliminations and places."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.poker import events
from game.poker.actions import Action
from game.poker.blinds import Positions, Stakes, next_positions, positions_for, tournament_stakes
from game.poker.cards import Cards, shuffled_deck
from game.poker.dealer import run_to_next_decision
from game.poker.decision import Decision
from game.poker.habits import Habits, after_hand
from game.poker.hand import Deal, Hand, Phase
from game.poker.view import Beat, Player, Seat, Snapshot, View

MIN_SEATS, MAX_SEATS = 2, 10
MIN_STACK, MAX_STACK = 1, 9_999_999


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    stack: int
    seed: int
    hands_per_level: int = 8
    antes: bool = False
    level: str = "normal"
    odds: bool = True
    coach: bool = True


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a tournament stands before a hand."""

    hand_number: int
    stacks: tuple[int, ...]
    places: tuple[int | None, ...]
    positions: Positions
    habits: tuple[Habits, ...] = ()  # by seat; empty while nothing has been seen


@dataclass(frozen=True, slots=True)
class GameRecord:
    """Enough to rebuild a game exactly, whatever later becomes of the bots or the shuffle."""

    setup: Setup
    standing: Standing
    deck: Cards  # of the hand in play; empty between hands
    actions: tuple[Action, ...]
    decisions: tuple[Decision, ...] = ()  # the player's weightiest so far


def random_stream(seed: int, *purpose: int | str) -> random.Random:
    """Independent streams from one seed, so that no use of chance disturbs another."""
    return random.Random(":".join(map(str, (seed, *purpose))))


def first_standing(setup: Setup) -> Standing:
    count = len(setup.players)
    stacks = (setup.stack,) * count
    big_blind = random_stream(setup.seed, "button").randrange(count)
    return Standing(1, stacks, (None,) * count, positions_for(big_blind, stacks))


class Table:
    """Each method that changes the game returns the beats that it caused."""

    def __init__(
        self, setup: Setup, standing: Standing | None = None, watched: bool = True
    ) -> None:
        """A table that is not ``watched`` returns no beats, and is several times as fast."""
        self.setup, self._watched = setup, watched
        self._beats: list[Beat] = []
        self._prepare(standing or first_standing(setup))

    def _prepare(self, standing: Standing) -> None:
        self.standing = standing
        self.places = list(standing.places)
        self._habits = standing.habits or (Habits(),) * len(standing.stacks)
        self._deck: Cards = ()
        self._actions: list[Action] = []
        self._level, played = divmod(standing.hand_number - 1, self.setup.hands_per_level)
        self._hands_to_rise = self.setup.hands_per_level - played
        self._stakes = self._stakes_at(self._level)
        self._next_stakes = self._stakes_at(self._level + 1)

        blinds = [0] * len(standing.stacks)
        blinds[standing.positions.small_blind] = self._stakes.small_blind
        blinds[standing.positions.big_blind] = self._stakes.big_blind
        antes = (self._stakes.ante,) * len(blinds)
        button = standing.positions.button
        deal = Deal(standing.stacks, button, antes, tuple(blinds), self._stakes.big_blind)
        self.hand = Hand(deal, self._emit)

    def _stakes_at(self, level: int) -> Stakes:
        return tournament_stakes(self.setup.stack, level, self.setup.antes)

    @property
    def hand_is_over(self) -> bool:
        return self.hand.phase is Phase.OVER

    def record(self) -> GameRecord:
        return GameRecord(self.setup, self.standing, self._deck, tuple(self._actions))

    def start_hand(self, deck: Cards = ()) -> list[Beat]:
        number = self.standing.hand_number
        self._deck = deck or shuffled_deck(random_stream(self.setup.seed, "deck", number))
        new_level = self._level > 0 and self._hands_to_rise == self.setup.hands_per_level
        self._emit(events.HandStarted(blinds_rose=new_level))
        return self._advance()

    def act(self, seat: int, action: Action) -> list[Beat]:
        self.hand.act(seat, action)
        self._actions.append(action)
        return self._advance()

    def clear_hand(self) -> None:
        """Put a finished hand away and move the button."""
        stacks = tuple(self.hand.stacks)
        positions = next_positions(self.standing.positions, stacks)
        number = self.standing.hand_number + 1
        habits = after_hand(self._habits, self.hand)
        self._prepare(Standing(number, stacks, tuple(self.places), positions, habits))

    def _advance(self) -> list[Beat]:
        # People always show, so that they hear when a kicker beat them.
        people = [seat for seat, player in enumerate(self.setup.players) if not player.character]
        run_to_next_decision(self.hand, self._deck, never_muck=people)
        if self.hand_is_over:
            self._place_finishers()
        beats, self._beats = self._beats, []
        return beats

    def _place_finishers(self) -> None:
        started_with = self.standing.stacks
        survivors = [seat for seat in self.hand.order if self.hand.stacks[seat]]
        busted = [seat for seat in self.hand.order if not self.hand.stacks[seat]]
        for seat in sorted(busted, key=started_with.__getitem__):
            richer = sum(started_with[other] > started_with[seat] for other in busted)
            self.places[seat] = place = len(survivors) + richer + 1
            self._emit(events.PlayerOut(seat, place))
        if len(survivors) == 1:
            self.places[survivors[0]] = 1
            self._emit(events.GameWon(survivors[0]))

    def _emit(self, event: events.Event) -> None:
        if self._watched:
            self._beats.append(Beat(event, self.snapshot()))

    def snapshot(self) -> Snapshot:
        hand = self.hand
        betting = hand.round if hand.phase is Phase.BETTING else None
        before_cards = self._stakes.big_blind if any(hand.bets) else 0
        return Snapshot(
            hand_number=self.standing.hand_number,
            seats=tuple(self._seat(seat) for seat in range(len(hand.stacks))),
            positions=self.standing.positions,
            stakes=self._stakes,
            next_stakes=self._next_stakes,
            hands_to_rise=self._hands_to_rise,
            cards_dealt=hand.phase is not Phase.HOLE_CARDS,
            street=hand.street,
            board=hand.board,
            pots=hand.pots,
            price=betting.price if betting else before_cards,
            waiting=tuple(betting.waiting) if betting else (),
            options=hand.options,
            history=tuple(hand.history),
        )

    def _seat(self, seat: int) -> Seat:
        hand = self.hand
        live = seat in hand.live and seat not in hand.mucked
        return Seat(
            player=self.setup.players[seat],
            stack=hand.stacks[seat],
            bet=hand.bets[seat],
            invested=hand.invested[seat],
            dealt_in=seat in hand.order,
            live=live,
            all_in=live and not hand.stacks[seat],
            shown=hand.shown.get(seat, ()),
            place=self.places[seat],
            habits=self._habits[seat],
        )

    def view(self, seat: int) -> View:
        return View(self.snapshot(), seat, self.hand.hole.get(seat, ()))

    def replay(self, deck: Cards, actions: Sequence[Action]) -> list[Beat]:
        """Play a recorded hand up to where it stopped."""
        beats = self.start_hand(deck)
        for action in actions:
            to_act = self.hand.to_act
            beats += self.act(-1 if to_act is None else to_act, action)
        return beats
