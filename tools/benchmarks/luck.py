"""Plays a pot between two players, and scores it with little luck left in it and no bias.

Three things take the luck out. The first two are AIVAT (Burch and others, 2018).

1. A hand is scored between the two whole ranges that would have played it this way.
2. When a move or a card is drawn, a guess at its worth is compared with the mean guess over all
   that could have been drawn. The difference averages zero however poor the guess is.
3. Large pots are rare and hold most of the luck. So moves that build one are also followed when
   they were not drawn, and count for less by as much as they are followed more often.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from game.bots.choices import Choice
from game.odds.combos import COMBOS, Weights, combo_index, compatible_weight, places_on, without
from game.odds.range_equity import range_equity_on
from game.poker.actions import CALL, FOLD, Action
from game.poker.cards import DECK, Cards
from game.poker.events import Street
from game.poker.game import Game
from game.solver.groups import compatible, groups_on, starting_groups

# A player gives the chances of its actions for every hand. It is told the opponent's range.
Player = Callable[[Game, Weights], list[Choice]]

_OTHER_DEALS = 16  # Each new board is compared with this many that could have come instead.
_RUN_OUTS = 48  # An all-in is scored over this many boards.
_USUAL_STAKE = 5  # Moves that stake more big blinds than this are followed more often.
# These weigh the parts of the guesses. They were fitted to leave the least spread on tuning seeds.
_GOOD_FOLDS, _INITIATIVE, _EDGE_AFTER_RAISE, _STRONG_HANDS = 0.7, 0.19, 0.8, 0.28
_NEW_EDGE, _NEW_STRONG_HANDS = 0.4, 1.15


def showdown_edge(board: Cards, mine: Weights, theirs: Weights) -> float:
    """Return one range's exact chance of winning on a complete board, less its chance of losing."""
    theirs = theirs * without(board)
    held = mine * without(board) * compatible_weight(theirs)
    return float(2 * (held @ range_equity_on(board).wins((), theirs)[0]) / held.sum() - 1)


def _lead_in_strong_hands(shares: Weights, edges: Weights) -> Weights:
    """Return how far one range leads in hands that want a large pot. Axis 0 is the player."""
    mine, theirs = (shares * edges.clip(0) ** 3).sum(axis=-1)
    return np.asarray(mine - theirs)


@dataclass(frozen=True, slots=True)
class Line:
    """One way that a pot goes, with the range that each of its two seats has by now.

    The two must have started with equal stacks, under the standard rules.
    """

    game: Game
    seat: int  # The scores are this seat's.
    players: dict[int, Player]
    ranges: dict[int, Weights]
    rng: random.Random
    weight: float = 1.0  # how much this line counts in the hand's score

    def play(self) -> float:
        """Finish the game's hand. Return the chips won, beyond half of what others left behind."""
        hand = self.game.hand
        folded = tuple(c for at, hole in hand.hole.items() if at not in self.ranges for c in hole)
        possible = without(folded + hand.board)
        return replace(
            self, ranges={at: each * possible for at, each in self.ranges.items()}
        )._act()

    @property
    def _actor(self) -> int:
        assert self.game.hand.to_act is not None
        return self.game.hand.to_act

    def _other(self, seat: int) -> int:
        return sum(self.ranges) - seat

    def _staked(self, seat: int) -> int:
        return self.game.hand.invested[seat] + self.game.hand.bets[seat]

    def _half_pot(self, staked: int) -> float:
        """Return half of the pot when both players have put in this much."""
        folded = (at for at in self.game.hand.order if at not in self.ranges)
        return staked + sum(map(self._staked, folded)) / 2

    def _staked_after(self, action: Action) -> int:
        if action.kind == "raise":
            return self.game.hand.invested[self._actor] + action.to
        return max(map(self._staked, self.ranges))

    def _act(self) -> float:
        actor, theirs = self._actor, self.ranges[self._other(self._actor)]
        choices, dealt = self.players[actor](self.game, theirs), self.game.hand.hole[actor]
        [drawn] = self.rng.choices(choices, [each.chance[combo_index(dealt)] for each in choices])
        held, score = self.ranges[actor] * compatible_weight(theirs), 0.0
        # The drawn move comes last, because it changes the game.
        for choice in [*(each for each in choices if each is not drawn), drawn]:
            chance = min(1.0, float(held @ choice.chance / held.sum()))
            if not chance:
                continue
            line = replace(self, ranges=self.ranges | {actor: self.ranges[actor] * choice.chance})
            guess = line._guess(choice.action) * (1 if actor == self.seat else -1)
            score += chance * guess
            followed = min(1.0, chance * self._importance(choice.action))
            if choice is drawn or self.rng.random() * (1 - chance) < followed - chance:
                game = self.game if choice is drawn else line._dealt_again()
                line = replace(line, game=game, weight=self.weight * chance / followed)
                score += chance / followed * (line._after(choice.action) - guess)
        return score

    def _is_last(self, action: Action) -> bool:
        """Return whether no decision follows this one."""
        hand = self.game.hand
        assert hand.round
        is_all_in = self._staked_after(action) == hand.deal.stacks[self.seat]
        is_last_turn = len(hand.round.waiting) == 1 and (hand.street is Street.RIVER or is_all_in)
        return action == FOLD or (action == CALL and is_last_turn)

    def _importance(self, action: Action) -> float:
        """Return how many times more often to follow a move than it is played."""
        if self._is_last(action):
            return 1.0
        stake = self._half_pot(self._staked_after(action)) / self.game.hand.deal.min_bet
        return max(1.0, self.weight * stake / _USUAL_STAKE)

    def _guess(self, action: Action) -> float:
        """Return roughly what the actor wins after an action that their range has just taken."""
        hand, actor = self.game.hand, self._actor
        if action == FOLD:
            return -self._half_pot(self._staked(actor))
        groups = groups_on(hand.board, False) if hand.board else starting_groups(False)
        ranges = self.ranges[actor], self.ranges[self._other(actor)]
        shares = np.array([groups.totals(each) / each.sum() for each in ranges])
        edges, staked = shares[::-1] @ groups.edge.T, self._staked_after(action)
        stake = self._half_pot(staked)
        guess = stake * shares[0] @ edges[0]
        if action.kind == "raise":
            if_folded = self._half_pot(self._staked(self._other(actor)))
            saved = shares[1] @ np.maximum(0, -if_folded - stake * edges[1])
            guess = _EDGE_AFTER_RAISE * guess + _INITIATIVE * if_folded - _GOOD_FOLDS * saved
        if not self._is_last(action):
            room = min(stake, (hand.deal.stacks[actor] - staked) / 2)
            guess += _STRONG_HANDS * room * _lead_in_strong_hands(shares, edges)
        return float(guess)

    def _dealt_again(self) -> Game:
        """Return the same betting and board, with new hands from the ranges and a new deck."""
        hand, (first, second) = self.game.hand, self.ranges
        holes = dict(hand.hole)
        holes[first] = self._hand_from(self.ranges[first] * compatible_weight(self.ranges[second]))
        holes[second] = self._hand_from(self.ranges[second] * without(holes[first]))
        dealt = sum((holes[at] for at in hand.order), ()) + hand.board
        rest = [card for card in DECK if card not in dealt]
        self.rng.shuffle(rest)
        game = Game(self.game.setup, self.game.standing, watched=False)
        game.replay((*dealt, *rest), self.game.record().actions)
        return game

    def _hand_from(self, weights: Weights) -> Cards:
        return tuple(self.rng.choices(COMBOS.tolist(), weights.tolist())[0])

    def _after(self, action: Action) -> float:
        hand, board = self.game.hand, self.game.hand.board
        staked = self._staked(self._actor) if action == FOLD else self._staked_after(action)
        stake = self._half_pot(staked)
        self.game.act(self._actor, action)
        if action == FOLD:
            return stake if self.seat in hand.live else -stake
        if hand.to_act is None:
            ranges = self.ranges[self.seat], self.ranges[self._other(self.seat)]
            boards = self._boards(board, 5, 1 if len(board) == 5 else _RUN_OUTS)
            return stake * float(np.mean([showdown_edge(each, *ranges) for each in boards]))
        luck = self._luck_of_cards(board, stake) if hand.board != board else 0.0
        return self.play() - luck

    def _boards(self, board: Cards, size: int, count: int) -> list[Cards]:
        """Return boards of this size that could have followed this one, given the hands dealt."""
        seen = board + sum(self.game.hand.hole.values(), ())
        unseen = [card for card in DECK if card not in seen]
        return [(*board, *self.rng.sample(unseen, size - len(board))) for _ in range(count)]

    def _luck_of_cards(self, before: Cards, stake: float) -> float:
        """Return how much better the new board looks than others that could have come."""
        hand = self.game.hand
        boards = np.array([hand.board, *self._boards(before, len(hand.board), _OTHER_DEALS)])
        places, fits = places_on(boards), compatible(boards, np.arange(len(COMBOS)))
        shares = np.zeros((2, len(boards), places.max() + 1), "f4")
        for held, seat in zip(shares, (self.seat, self._other(self.seat)), strict=True):
            np.add.at(held, (np.arange(len(boards))[:, None], places), fits * self.ranges[seat])
        shares /= shares.sum(axis=2, keepdims=True)
        edges = (2 * shares.cumsum(axis=2) - shares - 1)[::-1]
        room = min(stake, hand.stacks[self.seat] / 2)
        guesses = _NEW_EDGE * stake * (shares[0] * edges[0]).sum(axis=1)
        guesses += _NEW_STRONG_HANDS * room * _lead_in_strong_hands(shares, edges)
        return float(guesses[0] - guesses[1:].mean())
