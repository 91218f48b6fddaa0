"""The facts about a hand that its score depends on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.arcade.run import ME, Outcome
from game.poker.cards import Cards
from game.poker.events import Acted, Move, Street
from game.poker.habits import is_aggressive
from game.poker.hand import Hand
from game.poker.pots import showdown_value
from game.poker.ranking import Category, best_hand, improves_on
from game.poker.view import View

_REAL_BET = 0.45  # This share of the pot counts as half, since the buttons round their amounts.


@dataclass(frozen=True, slots=True)
class HandFacts:
    """A hand from the player's side. With its defaults, it is a hand in which nothing happened."""

    outcome: Outcome = "folded"
    chips: int = 0  # the player's share of the pots
    cards: Cards = ()
    board: Cards = ()
    street: Street = Street.RIVER
    five: Cards = ()  # the cards that make the player's hand
    kind: Category = Category.HIGH_CARD
    is_made: bool = False  # The player's own cards improve on the board.
    is_showdown: bool = False
    is_all_in: bool = False  # Somebody in the showdown had no chips left.
    checks: int = 0
    big_bets: int = 0  # bets and raises of half the pot or more
    has_called: bool = False
    was_called: bool = False
    is_catch: bool = False  # The player called on the river with no more than a pair.
    knockouts: int = 0
    # The rest are known only once the hand is over.
    is_bluff: bool = False
    is_free_fold: bool = False  # The player folded when they could have checked.
    was_ahead: bool = False  # The player folded the best hand.

    @property
    def is_won(self) -> bool:
        return self.outcome == "won"

    @property
    def is_steal(self) -> bool:
        """Whether the player won because everyone else folded."""
        return self.is_won and not self.is_showdown

    @property
    def is_shown_win(self) -> bool:
        return self.is_won and self.is_showdown


def _answers(history: Sequence[Acted]) -> list[tuple[Acted, Acted]]:
    """Return each fold or call, with the bet or raise that it answered."""
    answers, bet = [], None
    for act in history:
        if is_aggressive(act):
            bet = act
        elif bet and act.street is bet.street:
            answers.append((act, bet))
    return answers


def _public_facts(
    cards: Cards, board: Cards, street: Street, history: Sequence[Acted]
) -> HandFacts:
    made, mine = best_hand(board + cards), [act for act in history if act.seat == ME]
    calls = [(act, bet) for act, bet in _answers(history) if act.move is Move.CALL]
    facts = HandFacts(
        cards=cards,
        board=board,
        street=street,
        five=made.cards,
        kind=made.category,
        is_made=improves_on(board, cards),
        checks=sum(act.move is Move.CHECK for act in mine),
        big_bets=sum(is_aggressive(act) and act.size >= _REAL_BET for act in mine),
        was_called=any(bet.seat == ME for _, bet in calls),
    )
    for act, _ in calls:
        if act.seat == ME:
            facts = _after_calling(facts, act.street)
    return facts


def _after_calling(facts: HandFacts, street: Street) -> HandFacts:
    is_catch = facts.kind <= Category.PAIR and street is Street.RIVER
    return replace(facts, has_called=True, is_catch=is_catch)


def if_won(view: View, is_showdown: bool) -> HandFacts:
    """Return the facts if the player won the pot as it stands, with their present hand.

    They reach a showdown by checking or calling now, and otherwise make everyone fold.
    """
    table, me, cost = view.table, view.me, view.call_cost
    staked = me.invested + me.bet + cost
    facts = replace(
        _public_facts(view.cards, table.board, table.street, table.history),
        outcome="won",
        chips=cost + sum(min(seat.invested + seat.bet, staked) for seat in table.seats),
    )
    if not is_showdown:
        return facts
    all_in = [seat for seat in table.seats if seat.all_in and seat is not me]
    return replace(
        _after_calling(facts, table.street) if cost else facts,
        is_showdown=True,
        is_all_in=cost == me.stack or bool(all_in),
        checks=facts.checks + bool(view.options and not cost),
        knockouts=sum(seat.invested + seat.bet <= staked for seat in all_in),
    )


def if_won_with_bet(view: View, total: int, is_called: bool) -> HandFacts:
    """Return the facts if the player bet or raised to ``total``, and won with their present hand.

    Either the opponent with the most chips calls, or everyone folds.
    """
    table, me = view.table, view.me
    size = (total - table.price) / (table.total_pot + view.call_cost)
    facts = if_won(view, is_showdown=False)
    facts = replace(facts, big_bets=facts.big_bets + (size >= _REAL_BET))
    if not is_called:
        return facts
    others = [seat for seat in table.seats if seat is not me]
    caller = max((seat for seat in others if seat.live), key=lambda seat: seat.bet + seat.stack)
    matched = min(total, caller.bet + caller.stack)
    rest = sum(seat.invested + seat.bet for seat in others if seat is not caller)
    knockouts = sum(seat.all_in for seat in others) + (matched == caller.bet + caller.stack)
    return replace(
        facts,
        chips=me.invested + caller.invested + 2 * matched + rest,
        is_showdown=True,
        is_all_in=bool(knockouts) or matched == me.bet + me.stack,
        was_called=True,
        knockouts=knockouts,
    )


def rivals_of(hand: Hand) -> tuple[int, ...]:
    """Return the opponents who were still in at the player's last decision."""
    mine = [at for at, act in enumerate(hand.history) if act.seat == ME]
    earlier = hand.history[: mine[-1]] if mine else []
    gone = {act.seat for act in earlier if act.move is Move.FOLD}
    return tuple(seat for seat in sorted(hand.order) if seat != ME and seat not in gone)


def facts_of(hand: Hand) -> HandFacts:
    """Return the facts of a finished hand."""
    fold = next((act for act in hand.history if act.seat == ME and act.move is Move.FOLD), None)
    street = fold.street if fold else hand.street
    board = hand.board_at(street) if fold else hand.board
    facts = _public_facts(hand.hole[ME], board, street, hand.history)

    def leads(seat: int, other: int, when: Street) -> bool:
        seen, rules = hand.board_at(when), hand.deal.rules
        first, second = (showdown_value(seen, hand.hole[at], rules) for at in (seat, other))
        return first > second

    if fold:
        # Folding when a check was free is a loss, or it would be a way to dodge a lost showdown.
        outcome: Outcome = "lost" if fold.price == fold.total else "folded"
        was_ahead = all(leads(ME, seat, street) for seat in rivals_of(hand))
        return replace(facts, outcome=outcome, is_free_fold=outcome == "lost", was_ahead=was_ahead)
    chips = sum(dict(award.shares).get(ME, 0) for award in hand.awards)
    is_showdown = len(hand.live) > 1
    folds = [act for act, bet in _answers(hand.history) if bet.seat == ME and act.move is Move.FOLD]
    return replace(
        facts,
        outcome="won" if chips else "lost",
        chips=chips,
        is_showdown=is_showdown,
        is_all_in=is_showdown
        and any(hand.invested[at] == hand.deal.stacks[at] for at in hand.live),
        is_bluff=any(leads(act.seat, ME, act.street) for act in folds),
        knockouts=len(hand.knocked_out_by(ME)),
    )
