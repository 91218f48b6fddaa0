"""Answers the questions that a player can ask about a table, on any screen or phone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.arcade.run import TurnedOver
from game.bots import coach_odds
from game.poker.advice import Advice
from game.poker.events import HandStarted, PotWon
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import SEATS, Command
from game.ui.pages.learn import RANKING_EXAMPLES
from game.words import answers, coaching, opponents
from game.words.catalogue import Words, sentences
from game.words.commentary import all_in_chances
from game.words.naming import percent
from game.words.outs import outs_in_full
from game.words.summaries import story

# The questions that the view alone answers. The voice prepares their answers in this order.
QUERIES: dict[Command, Callable[[Words, View], str]] = {
    Command.MY_CARDS: answers.my_cards,
    Command.CALL_COST: answers.call_cost,
    Command.BOARD: answers.board,
    Command.MY_HAND: answers.my_hand,
    Command.MY_CHIPS: answers.my_chips,
    Command.MY_RESULT: answers.my_result,
    Command.POT: answers.pot,
    Command.WHOSE_TURN: answers.whose_turn,
    Command.STILL_IN: answers.still_in,
    Command.ALL_CHIPS: answers.all_chips,
    Command.RAISE_LIMITS: answers.raise_limits,
    Command.BUTTON: answers.button,
    Command.POSITION: answers.my_position,
    Command.BLINDS: answers.blinds,
    **{Command(f"card-{n}"): partial(answers.one_card, number=n) for n in range(1, 8)},
    **{seat: partial(opponents.seat_from_me, steps=steps) for steps, seat in enumerate(SEATS)},
}
# A game's options can switch these questions off.
ASSISTANCE = (Command.ODDS, Command.COACH)
# These questions are answered from the coach's reading of the hand, which can be slow.
COACHED = (*ASSISTANCE, Command.LIKELY_HANDS)
# The answers to these questions would give a hand away.
PRIVATE = {Command.MY_CARDS, Command.MY_HAND, Command.CARD_1, Command.CARD_2, *COACHED}
# These questions mean nothing to an onlooker.
PERSONAL = {*PRIVATE, Command.CALL_COST, Command.RAISE_LIMITS, Command.POSITION}


@dataclass
class Answerer:
    """Answers one listener's questions, and remembers what they asked last.

    Asking the coach twice about one decision gets a fuller answer, and asking about the opponents
    again gets the next opponent. In every method, ``advice`` is the coach's advice for the
    decision at ``moment``, and never for a later one.
    """

    allows_odds: bool = True
    allows_coach: bool = True
    # How well the bots play, which the odds take into account.
    level: str = ""
    # The characters whose habit the listener has found out.
    habits_known: frozenset[str] = frozenset()
    # The moments of the latest hand to have ended.
    last_hand: list[Moment] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._this_hand: list[Moment] = []
        self._advised_on: View | None = None
        self._last_opponent: tuple[int, int] | None = None  # The hand's number and the seat.
        self._ranges_told: tuple[View | None, int] = None, 0  # The view, and how many were told.
        self._cached_odds: tuple[object, str] | None = None

    def follow(self, moment: Moment) -> None:
        """Record a moment that the listener has been told, for the story of the last hand."""
        if isinstance(moment.event, HandStarted):
            self._this_hand = []
        self._this_hand.append(moment)
        is_paid = isinstance(moment.event, PotWon) and not moment.after.table.pots
        if is_paid or isinstance(moment.event, TurnedOver):
            self.last_hand = self._this_hand

    def ask(
        self, words: Words, question: Command, moment: Moment, advice: Advice | None = None
    ) -> str:
        """Return the answer, and remember that it was given."""
        text, view = self.peek(words, question, moment, advice), moment.after
        if question is Command.COACH:
            can_go_deeper = advice and view.table.options and view != self._advised_on
            self._advised_on = view if can_go_deeper else None
        elif question is Command.LIKELY_HANDS:
            self._ranges_told = view, self._ranges_told_at(view) + 1
        elif question is Command.OPPONENTS and (seat := self._next_opponent(view)) is not None:
            self._last_opponent = view.table.hand_number, seat
        return text

    def peek(
        self, words: Words, question: Command, moment: Moment, advice: Advice | None = None
    ) -> str:
        """Return the answer that ``ask`` would give, without counting it as given."""
        view = moment.after
        is_public = question is Command.ODDS and moment.chances
        if view.onlooker and question in PERSONAL and not is_public:
            return words("answer-own-turn-only")
        match question:
            case Command.ODDS:
                return self._odds(words, moment, advice) if self.allows_odds else words("odds-off")
            case Command.COACH | Command.LIKELY_HANDS if not self.allows_coach:
                return words("coach-off")
            case Command.COACH:
                return coach_answer(words, moment, advice, view == self._advised_on)
            case Command.LIKELY_HANDS:
                return likely_hands(words, view, advice, self.level, self._ranges_told_at(view))
            case Command.OPPONENTS:
                if (seat := self._next_opponent(view)) is None:
                    return words("answer-table-empty")
                return opponents.read_of(words, view, seat, self.habits_known)
            case Command.LAST_HAND if not self.last_hand:
                return words("story-none")
            case Command.LAST_HAND:
                return sentences(story(words, self.last_hand))
            case Command.RANKING:
                names = (words(f"ranking-{name}").splitlines()[0] for name in RANKING_EXAMPLES)
                return sentences([words("ranking-order"), *(f"{name}." for name in names)])
        return QUERIES[question](words, view)

    def _odds(self, words: Words, moment: Moment, advice: Advice | None) -> str:
        """Return the odds. They are slow to work out, so the latest answer is cached."""
        key = words, moment, advice
        if self._cached_odds is None or self._cached_odds[0] != key:
            self._cached_odds = key, odds_answer(words, moment, advice, self.level)
        return self._cached_odds[1]

    def _ranges_told_at(self, view: View) -> int:
        told_at, count = self._ranges_told
        return count if told_at == view else 0

    def _next_opponent(self, view: View) -> int | None:
        seats = opponents.in_turn(view)
        if not seats:
            return None
        hand, last = self._last_opponent or (None, None)
        if hand == view.table.hand_number and last in seats:
            return seats[(seats.index(last) + 1) % len(seats)]
        return seats[0]


def odds_answer(words: Words, moment: Moment, advice: Advice | None, level: str = "") -> str:
    """Return the chance of winning, or every hand's exact chance if all the cards are shown."""
    view = moment.after
    if everyone := all_in_chances(words, moment):
        is_one_number = view.cards and not moment.side_chances
        mine = dict(moment.chances).get(view.seat) if is_one_number else None
        return sentences(
            [
                "" if mine is None else words("odds-exact", percent=percent(mine)),
                everyone,
                outs_in_full(words, moment),
            ]
        )
    if not view.cards:
        return answers.no_cards(words, view)
    if not view.me.live:
        return words("answer-not-in-hand")
    if len(view.table.live) < 2 or view.table.shown or not view.table.total_pot:
        return words("odds-decided")
    advice = advice if view.options else None
    return coaching.odds(words, view, coach_odds.odds(view, level, advice), advice)


def likely_hands(words: Words, view: View, advice: Advice | None, level: str, told: int) -> str:
    """Return the last bettor's likely hands, or those of the opponent ``told`` places later."""
    table = view.table
    if not table.cards_dealt:
        return words("answer-not-dealt")
    if len(table.live) < 2 or table.shown or not table.total_pot:
        return words("odds-decided")
    seats = [at for at in opponents.others_from_left(view) if at in table.live and at != view.seat]
    seats.sort(key=lambda at: at != coaching.last_bettor(view))
    ranges = coach_odds.opponent_ranges(view, level, advice if view.options else None)
    seat = seats[told % len(seats)]
    return coaching.likely_hands(words, view, seat, ranges[seat])


def coach_answer(words: Words, moment: Moment, advice: Advice | None, in_depth: bool) -> str:
    view = moment.after
    if not (view.options and advice):
        return words("coach-thinking" if view.options else "coach-later")
    if in_depth:
        return coaching.in_depth(words, advice, view)
    line = coaching.advice_line(words, advice, view.cards, view.known_board)
    return sentences([coaching.foresight(words, view), line])
