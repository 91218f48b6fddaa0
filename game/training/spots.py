"""Makes the questions that are asked at a table: a mistake, the same in disguise, or a new spot."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.base.workers import ReportProgress
from game.bots import coach, review
from game.bots.arena import STACK, bot_named, fixed_setup, play_hand
from game.bots.characters import STYLES, player_for
from game.histories.formats import read_history
from game.histories.phh import History
from game.histories.playback import play_back, play_turns
from game.histories.recorded_actions import Act, DealBoard, DealHole, RecordedAction
from game.histories.single_hands import from_text
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.advice import Decision
from game.poker.cards import Cards, shuffled_deck, suit_of
from game.poker.events import Street
from game.poker.game import Game
from game.poker.habits import action_of
from game.poker.hand import Deal
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.poker.view import View
from game.training.judging import leak_of, level_of, with_known_stacks
from game.training.records import STARTING_LEAKS, Leak, Mistake
from game.training.store import Store

_SEATS = 6
# A new spot is the least obvious of this many. Before the flop they are quick to find, and most are
# far too obvious.
_CANDIDATES, _STARTING_CANDIDATES = 2, 7
_USUAL_HANDS = 20  # After dealing this many, one candidate is enough.
_MOST_HANDS = 400
_DISGUISES_TRIED = 4


@dataclass(frozen=True, slots=True)
class Question:
    history: History  # Its own seat is the one that must decide.
    turn: int  # This many decisions come before the question.
    mistake: Mistake | None = None
    played: Action | None = None  # This is what was done in the real hand.


def as_played(store: Store, mistake: Mistake) -> Question:
    """Return the mistake in its whole hand. Raise ProblemError if that cannot be read."""
    history = with_known_stacks(read_history(from_text(store.hand_text(mistake), store.path)))
    history = history.with_own_seat(mistake.seat)
    act = play_turns(history)[1][mistake.turn].act
    return Question(history, mistake.turn, mistake, action_of(act))


def for_practice(store: Store, mistake: Mistake, rng: random.Random) -> Question:
    """Return the mistake in a disguise, with what it costs there.

    The coach samples cards, so other suits move its estimates a little. A disguise in which the
    mistake would pass, or the advice would change, is not used.
    """
    real = as_played(store, mistake)
    assert real.played
    level, (hand, turns) = level_of(real.history), play_turns(real.history)
    advised = coach.advise(
        View(turns[real.turn].before, mistake.seat, hand.hole[mistake.seat]), level
    )
    for _ in range(_DISGUISES_TRIED):
        question = disguised(real, rng)
        view = view_of(question)
        decision = review.judge(view, real.played, level)
        if decision.verdict == "wrong" and decision.advice.action.kind == advised.action.kind:
            cost = decision.cost / view.table.stakes.big_blind
            return replace(question, mistake=mistake._replace(cost=cost))
    question = disguised(real, rng, changes_suits=False)
    is_wrong = review.judge(view_of(question), real.played, level).verdict == "wrong"
    return question if is_wrong else replace(question, played=None)  # A later coach may not mind.


def view_of(question: Question) -> View:
    """Return the view at which the history of a disguised or a new spot stops."""
    playback, seat = play_back(question.history), question.history.own_seat
    assert seat is not None
    return View(playback.table_events[-1].after, seat, playback.cards[seat])


def disguised(question: Question, rng: random.Random, changes_suits: bool = True) -> Question:
    """Return the same spot with other suits and names, and nothing of what came after it."""
    history = question.history
    hand, turns = play_turns(history)
    table, seat = turns[question.turn].before, turns[question.turn].act.seat
    # Every suit changes, and suits that were alike stay alike.
    ring = rng.sample(range(4), 4)
    new_suit = dict(zip(ring, ring[1:] + ring[:1] if changes_suits else ring, strict=True))

    def resuited(cards: Cards) -> Cards:
        return tuple(card - suit_of(card) + new_suit[suit_of(card)] for card in cards)

    view = View(replace(table, board=resuited(table.board)), seat, resuited(hand.hole[seat]))
    facts = {name: history.fields.get(name) for name in ("_level", "_habits", "_prizes")}
    return replace(question, history=_history_up_to(view, history.deal, facts, rng))


def _history_up_to(view: View, deal: Deal, facts: dict[str, object], rng: random.Random) -> History:
    """Return a history that stops at this view's decision, with new names for the opponents."""
    table, seats = view.table, range(len(view.table.seats))
    actions: list[RecordedAction] = [
        DealHole(at, view.cards if at == view.seat else ()) for at in seats
    ]
    for street in list(Street)[: table.street + 1]:
        if street is not Street.PREFLOP:
            dealt = Street(street - 1).board_size
            actions.append(DealBoard(table.board[dealt : street.board_size]))
        actions += [Act(act.seat, action_of(act)) for act in table.history if act.street is street]
    cast = [
        "" if at == view.seat else name
        for at, name in enumerate(_new_cast([seat.player.name for seat in table.seats], rng))
    ]
    fields = {**facts, "players": [player_for(name).name for name in cast], "_characters": cast}
    blinds = table.positions, table.stakes
    history = History(deal, ("",) * len(actions), 1, {}, fields, tuple(actions), blinds=blinds)
    return history.with_own_seat(view.seat)


def _new_cast(names: Sequence[str], rng: random.Random) -> list[str]:
    """Return a character for each seat, and never the one who sat there."""
    while True:
        cast = rng.sample(sorted(STYLES), len(names))
        if all(new != old.lower() for new, old in zip(cast, names, strict=True)):
            return cast


def fresh(leak: Leak, rng: random.Random, report: ReportProgress) -> Question:
    """Deal hands among experts, and return a spot at which this kind of mistake could be made."""
    expert, stacks = bot_named("expert", rng), (STACK,) * _SEATS
    standing = Standing(1, stacks, (None,) * _SEATS, positions_for(1, stacks))
    wanted = _STARTING_CANDIDATES if leak in STARTING_LEAKS else _CANDIDATES
    found: list[tuple[float, View]] = []  # Each has the mistake's cost, in pots.
    for dealt in range(1, _MOST_HANDS + 1):
        report(dealt / (dealt + _USUAL_HANDS / 2))  # There is no knowing how many it will take.
        game = Game(fixed_setup(["expert"] * _SEATS), standing, watched=False)
        spots = play_hand(game, [expert] * _SEATS, shuffled_deck(rng))
        for view, action in rng.sample(spots, len(spots)):
            if mistake := _mistake_at(view, action, leak):
                found.append((mistake.cost / view.table.total_pot, view))
                break
        if len(found) >= (wanted if dealt < _USUAL_HANDS else 1):
            break
    # If the kind is so rare that none was found, any decision will do.
    view = min(found, key=lambda each: each[0])[1] if found else spots[0][0]
    return Question(_history_up_to(view, game.hand.deal, {}, rng), len(view.table.history))


def _mistake_at(view: View, sound: Action, leak: Leak) -> Decision | None:
    """Return a mistake of this kind. Judging is slow, so ``sound`` rules most spots out first."""
    options = view.options
    assert options
    tempting = [CALL, FOLD] if options.call_cost else [CALL]
    if options.can_raise:
        size = options.max_raise_to if leak == "sizing" else view.pot_sized_raise(0.75)
        tempting.append(raise_to(options.nearest_raise(size)))
    for action in tempting:
        differs = action.kind != sound.kind or (leak == "sizing" and action != sound)
        if differs and leak_of(view.table, action, sound) == leak:
            judged = review.judge(view, action, "")
            is_of_kind = leak_of(view.table, action, judged.advice.action) == leak
            return judged if judged.verdict == "wrong" and is_of_kind else None
    return None
