"""Judges every decision of a recorded hand, and names the kind of each mistake."""

from collections.abc import Sequence
from dataclasses import replace

from game.bots import review
from game.histories.phh import History, is_ours
from game.histories.playback import Turn, play_turns, played
from game.histories.single_hands import as_text, day_of, key_of
from game.histories.table_facts import table_facts
from game.poker.actions import Action
from game.poker.cards import card_codes
from game.poker.events import Move, Street
from game.poker.habits import Spot, action_of, is_aggressive, with_spots
from game.poker.hand import Hand
from game.poker.view import UNKNOWN_STACK, Snapshot, View
from game.storage.settings import same_name
from game.training.records import STREETS, Counts, JudgedDecision, JudgedHand, Leak

_ASSUMED_STACK = 100  # big blinds


def leak_of(table: Snapshot, taken: Action, advised: Action) -> Leak:
    """Return the kind of mistake that it is to take one action in place of another."""
    if taken.kind == "fold":
        return "folding" if table.board else "tight"
    if advised.kind == "fold" and not table.board:
        return "loose"
    if taken.kind == "raise":
        return "sizing" if advised.kind == "raise" else "wild"
    if advised.kind == "fold":
        return "calling"
    is_limp = not table.board and not any(map(is_aggressive, table.history))
    return "limping" if is_limp and table.options and table.options.call_cost else "passive"


def with_known_stacks(history: History) -> History:
    """Give a usual stack to anyone whose stack the history omits, since the coach needs one."""
    deal = history.deal
    if UNKNOWN_STACK not in deal.stacks:
        return history
    largest_pot = max((act.pot for act in played(history).history), default=0)
    assumed = max(_ASSUMED_STACK * deal.min_bet, 2 * largest_pot)
    stacks = tuple(assumed if each == UNKNOWN_STACK else each for each in deal.stacks)
    return replace(history, deal=replace(deal, stacks=stacks))


def level_of(history: History) -> str:
    return table_facts(history.fields, len(history.deal.stacks)).level


def judge_turns(history: History, hand: Hand, turns: Sequence[Turn]) -> list[JudgedDecision]:
    """Judge those of the turns at which the player's cards are known."""
    level, judged = level_of(history), []
    for turn in turns:
        act, table = turn.act, turn.before
        if not (cards := hand.hole.get(act.seat)):
            continue
        view, action = View(table, act.seat, cards), action_of(act)
        decision = review.judge(view, action, level)
        is_wrong = decision.verdict == "wrong"
        judged.append(
            JudgedDecision(
                turn.number,
                act.seat,
                len(table.history),
                card_codes(cards),
                card_codes(table.board),
                "all-in" if act.all_in and is_aggressive(act) else act.move.name.lower(),
                decision.verdict,
                decision.cost / table.stakes.big_blind,
                review.weight_of(decision, view),
                leak_of(table, action, decision.advice.action) if is_wrong else "",
            )
        )
    return judged


def judge_everyone(history: History) -> list[JudgedDecision]:
    history = with_known_stacks(history)
    return judge_turns(history, *play_turns(history))


def seat_of(history: History, player: str) -> int | None:
    """Return the player's seat in an imported hand, or None if it seems to be other people's."""
    if history.own_seat is not None:
        return history.own_seat
    if is_ours(history.fields):
        return None  # A shared game keeps only the cards that were shown.
    names = [same_name(each.name) for each in history.players]
    if player and same_name(player) in names:
        return names.index(same_name(player))
    deals = (action.split() for action in history.actions if action.startswith("d dh p"))
    face_up = {words[2][1:] for words in deals if "?" not in words[-1]}
    only = face_up.pop() if len(face_up) == 1 else ""
    return int(only) - 1 if only in map(str, range(1, len(names) + 1)) else None


def judge_hand(fields: object, history: History, seat: int | None) -> JudgedHand:
    """Judge one seat's decisions or, with no seat, those of everyone whose cards are known."""
    key, history = key_of(fields, history), with_known_stacks(history)
    hand, turns = play_turns(history)
    if seat is not None:
        turns = [turn for turn in turns if turn.act.seat == seat]
    decisions = tuple(judge_turns(history, hand, turns))
    text = as_text(fields) if any(each.leak for each in decisions) else ""
    judged = JudgedHand(key, day_of(fields), decisions, text)
    if seat is None or not hand.hole.get(seat):
        return judged
    counts = play_counts(hand, seat).plus(given_away(decisions))
    position = position_of(hand, seat)
    return replace(judged, position=position, seats=len(hand.order), counts=counts)


def given_away(decisions: Sequence[JudgedDecision]) -> Counts:
    costs = dict.fromkeys(STREETS, 0.0)
    for decision in decisions:
        costs[street_of(decision.board)] += decision.cost
    return Counts(
        preflop=costs["preflop"], flop=costs["flop"], turn=costs["turn"], river=costs["river"]
    )


def street_of(board: str) -> str:
    """Return the street's name, given the codes of the board's cards."""
    return STREETS[max(0, len(board) // 2 - 2)]


def position_of(hand: Hand, seat: int) -> str:
    """Heads-up, the button is also the small blind, and counts as the button."""
    deal, place = hand.deal, hand.order.index(seat)
    behind = len(hand.order) - 1 - place
    if not behind:
        return "button"
    if place < 2 and deal.blinds[seat] and seat not in deal.late:
        is_small = not place and deal.blinds[seat] < deal.min_bet and behind > 1
        return "small-blind" if is_small else "big-blind"
    return "late" if behind <= 2 else "early"


def play_counts(hand: Hand, seat: int) -> Counts:
    own = [(act, spot) for act, spot in with_spots(hand.history) if act.seat == seat]
    early = [act for act in hand.history if act.street is Street.PREFLOP]
    raisers = [act.seat for act in early if is_aggressive(act)]
    facing_raise = [act for act, spot in own if spot is Spot.FACING_RAISE][:1]
    flops = [act for act, spot in own if spot is Spot.MAY_BET and raisers[-1:] == [seat]]
    facing_bet = [act for act, _ in own if act.street is not Street.PREFLOP and act.price]
    return Counts(
        hands=1,
        won=(hand.stacks[seat] - hand.deal.stacks[seat]) / hand.deal.min_bet,
        entered=int(any(act.paid for act in early if act.seat == seat)),
        could_reraise=len(facing_raise),
        reraised=sum(map(is_aggressive, facing_raise)),
        could_bet_flop=len(flops),
        bet_flop=sum(map(is_aggressive, flops)),
        faced_bet=len(facing_bet),
        folded_to_bet=sum(act.move is Move.FOLD for act in facing_bet),
    )
