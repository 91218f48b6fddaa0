"""Describes one player: their state in this hand, and what has been seen of their play."""

from collections.abc import Collection
from itertools import groupby

from game.poker.events import Acted
from game.poker.habits import Habits, Spot
from game.poker.view import LEFT, View
from game.words.catalogue import Words, sentences
from game.words.naming import card_names, player_name, stack_name

_HANDS_TO_JUDGE = 8
_TRIES_TO_JUDGE = 5
_TRIES_BESIDE_A_HABIT = 15  # With fewer, the counts would often contradict a known habit.


def seat_from_me(words: Words, view: View, steps: int) -> str:
    """Describe the seat that is ``steps`` to the left. The viewer's own seat is 0."""
    count = len(view.table.seats)
    if steps >= count:
        return words("seat-none", count=count - 1)
    seat = (view.seat + steps) % count
    return sentences(
        [
            f"{player_name(words, view, seat)}, {standing(words, view, seat)}",
            *this_hand(words, view, seat),
        ]
    )


def standing(words: Words, view: View, seat: int) -> str:
    """Give a seat's chips, bet and position, starting in lower case."""
    table, state = view.table, view.table.seats[seat]
    if state.place == LEFT:
        return words("seat-left")
    if state.place not in (None, 1):
        return words("seat-out", place=words("place", place=state.place))
    if state.all_in:
        parts = [words("seat-all-in")]
    elif state.stack_is_known:
        parts = [words("chips", chips=state.stack)]
    else:
        parts = [stack_name(words, state)]
    if state.is_away:
        parts.append(words("seat-away"))
    if state.bet:
        parts.append(words("seat-bet", bet=state.bet))
    roles = {"button": table.positions.button}
    if not table.rules.bomb_pot:
        roles |= {"small": table.positions.small_blind, "big": table.positions.big_blind}
    parts += [words("seat-role", role=role) for role, at in roles.items() if at == seat]
    return f"{', '.join(parts)}."


def this_hand(words: Words, view: View, seat: int) -> list[str]:
    table, state = view.table, view.table.seats[seat]
    if not (state.dealt_in and table.cards_dealt):
        return []
    own = (act for act in table.history if act.seat == seat)
    parts = [
        words(
            "seat-street",
            street=street.name.lower(),
            acts=", ".join(_did(words, view, act) for act in acts),
        )
        for street, acts in groupby(own, key=lambda act: act.street)
    ]
    if seat in table.tells:
        parts.append(gesture(words, view, seat))
    if table.to_act == seat:
        parts.append(
            words("answer-turn", who="you", name="") if view.is_mine(seat) else words("seat-to-act")
        )
    elif not parts and state.live and not state.all_in:
        parts.append(words("seat-not-acted"))
    if (cards := view.cards_known(seat)) and not view.is_mine(seat):
        parts.append(words("seat-cards", cards=card_names(words, cards)))
    return parts


def gesture(words: Words, view: View, seat: int) -> str:
    player = view.table.seats[seat].player
    return words(f"gesture-{player.character}", name=player.name)


def _did(words: Words, view: View, act: Acted) -> str:
    who = "you" if view.is_mine(act.seat) else "one"
    return words("seat-did", move=act.move.value, total=act.total, who=who)


def others_from_left(view: View) -> list[int]:
    """Return the other seats, from the viewer's left. For an onlooker, that is every seat."""
    count = len(view.table.seats)
    return [(view.seat + step) % count for step in range(0 if view.onlooker else 1, count)]


def in_turn(view: View) -> list[int]:
    """Return the opponents from the left, with those still in the hand first."""
    seats = view.table.seats
    present = [at for at in others_from_left(view) if seats[at].place in (None, 1)]
    return sorted(present, key=lambda at: not seats[at].live)


def is_known(view: View, seat: int) -> bool:
    return view.table.seats[seat].habits.hands >= _HANDS_TO_JUDGE


def read_of(words: Words, view: View, seat: int, habits_known: Collection[str] = ()) -> str:
    """Describe how a seat plays. ``habits_known`` holds characters whose habit has been learnt."""
    character = view.table.seats[seat].player.character
    parts = [f"{player_name(words, view, seat)}."]
    if character in habits_known:
        parts.append(f"{words(f'habit-{character}')}.")
        if is_known(view, seat):
            parts += habits_seen(words, view, seat, _TRIES_BESIDE_A_HABIT)
    else:
        parts += habits_seen(words, view, seat)
    return sentences(parts)


def habits_seen(words: Words, view: View, seat: int, tries: int = _TRIES_TO_JUDGE) -> list[str]:
    return traits_of(words, view.table.seats[seat].habits, len(view.table.order), tries)


def traits_of(
    words: Words, habits: Habits, players: int, tries: int = _TRIES_TO_JUDGE
) -> list[str]:
    """Describe a player's traits, each with the count that supports it."""
    if habits.hands < _HANDS_TO_JUDGE:
        return [words("opponent-unknown", seen=habits.hands, hands=_HANDS_TO_JUDGE)]
    usual = 0.14 + 1 / players  # More hands are worth playing at a small table.
    share = habits.entered / habits.hands
    starts = "steady"
    if share > 1.35 * usual:
        starts = "loose"
    elif share < 0.65 * usual:
        starts = "tight"
    traits = [(starts, habits.entered, habits.hands)]
    _, checks, bets = _after_flop(habits, Spot.MAY_BET, Spot.MAY_BET_LATE)
    if checks + bets >= tries and not 0.2 <= bets / (checks + bets) <= 0.5:
        traits.append(("bets" if bets > checks else "checks", bets, checks + bets))
    faced = _after_flop(habits, Spot.FACING_BET, Spot.FACING_BET_LATE)
    if sum(faced) >= tries and not 0.28 <= faced[0] / sum(faced) <= 0.58:
        traits.append(("folds" if 2 * faced[0] > sum(faced) else "calls", faced[0], sum(faced)))
    return [words(f"trait-{trait}", count=count, all=chances) for trait, count, chances in traits]


def _after_flop(habits: Habits, early: Spot, late: Spot) -> list[int]:
    return [a + b for a, b in zip(habits.counts[early], habits.counts[late], strict=True)]
