"""Adds a finished hand to the statistics in a player's profile."""

from dataclasses import replace

from game.modes.mode import Mode
from game.odds import equity
from game.poker.cards import rank_of
from game.poker.events import Move, Street, chips_won
from game.poker.habits import is_aggressive
from game.poker.hand import Hand
from game.poker.ranking import category_of, combination_of, improves_on, strength
from game.poker.referee import Referee
from game.storage.profiles import Luck, PlayCounts, PlayStyle, Profile

# With fewer big blinds than this, sound play is mostly all-in or fold, which says little of style.
_DEEP_ENOUGH = 15


def with_play(style: PlayStyle, hand: Hand, seat: int, kind: str) -> PlayStyle:
    """Add how a seat played this hand to its style, from only what the whole table saw."""
    style = replace(style, luck=_with_all_in(style.luck, hand, seat))
    if not any(act.seat == seat for act in hand.history):
        return style  # A hand with no decision says nothing about the player.
    counts = _play_counts(hand, seat)

    def added(totals: dict[str, PlayCounts], key: str) -> dict[str, PlayCounts]:
        return totals | {key: totals.get(key, PlayCounts()) + counts}

    stacks = hand.deal.stacks
    at_risk = min(stacks[seat], max(stacks[other] for other in hand.order if other != seat))
    is_deep = at_risk >= _DEEP_ENOUGH * hand.deal.min_bet
    return replace(
        style,
        by_position=added(style.by_position, _position_of(hand, seat)),
        by_game=added(style.by_game, kind),
        by_size=added(style.by_size, str(len(hand.order))) if is_deep else style.by_size,
    )


def _position_of(hand: Hand, seat: int) -> str:
    """Heads-up, the button is also the small blind, and counts as the button."""
    behind = len(hand.order) - 1 - hand.order.index(seat)
    if not behind:
        return "button"
    if hand.deal.blinds[seat]:
        return "blinds"
    return "late" if behind <= 2 else "early"


def _play_counts(hand: Hand, seat: int) -> PlayCounts:
    own = [act for act in hand.history if act.seat == seat]
    early = [act for act in own if act.street is Street.PREFLOP]
    later = own[len(early) :]
    is_unraised = bool(early) and early[0].price <= max(hand.deal.min_bet, *hand.deal.blinds)
    return PlayCounts(
        hands=1,
        entered=int(any(act.paid for act in early)),
        raised=int(any(map(is_aggressive, early))),
        # Completing the small blind is cheap, so it does not count as limping.
        limped=int(is_unraised and early[0].move is Move.CALL and not hand.deal.blinds[seat]),
        showdowns=int(seat in hand.live and len(hand.live) > 1),
        faced=sum(act.price > 0 for act in later),
        called=sum(act.move is Move.CALL for act in later),
        folded=sum(act.move is Move.FOLD for act in later),
    )


def _with_all_in(luck: Luck, hand: Hand, seat: int) -> Luck:
    """Add the chips won beyond the seat's equity, if all hands were shown with cards to come."""
    board = hand.board_at(hand.history[-1].street) if hand.history else ()
    if board == hand.board or seat not in hand.live or set(hand.live) != set(hand.shown):
        return luck
    won = due = 0.0
    for pot in hand.awards:
        if seat in pot.eligible and len(pot.eligible) > 1:
            holes = [hand.shown[each] for each in pot.eligible]
            dead = tuple(
                card for at in hand.shown if at not in pot.eligible for card in hand.shown[at]
            )
            shares = equity.exact_equity(holes, board, hand.deal.rules, dead)
            share = shares[pot.eligible.index(seat)]
            due += share * sum(chips for _, chips in pot.shares)
            won += dict(pot.shares).get(seat, 0)
    return Luck(luck.all_ins + 1, round(luck.big_blinds + (won - due) / hand.deal.min_bet, 2))


def with_hand(profile: Profile, referee: Referee, seat: int, mode: Mode) -> Profile:
    hand, is_secret = referee.game.hand, mode.keeps_cards_secret
    return with_played_hand(profile, hand, seat, mode.kind, is_secret, referee.is_nonstandard)


def with_played_hand(
    profile: Profile,
    hand: Hand,
    seat: int,
    kind: str,
    keeps_cards_secret: bool = False,
    is_nonstandard: bool = False,
) -> Profile:
    """Add a hand to a profile. One with altered rules counts only towards the awards."""
    if seat not in hand.order:
        return profile
    won = chips_won(hand.awards, seat)
    knockouts = len(hand.knocked_out_by(seat))
    # Where people share the computer, cards that stayed hidden must leave no trace.
    is_known = seat in (hand.shown if keeps_cards_secret else hand.live)
    profile = profile.having_done({"hands": 1, "pots": bool(won), "knockouts": knockouts})
    profile = profile.having_reached({"pot-in-big-blinds": won // hand.deal.min_bet})
    if won and is_known:
        profile = profile.having_done(_won_with(hand, seat))
    if is_nonstandard:
        return profile
    gain = (hand.stacks[seat] - hand.deal.stacks[seat]) / hand.deal.min_bet
    best = profile.best_hand
    if hand.board and is_known and improves_on(hand.board, hand.hole[seat]):
        best = max(best, hand.deal.rules.best_hand(hand.board, hand.hole[seat]).cards, key=strength)
    return replace(
        profile,
        hands=profile.hands + 1,
        hands_won=profile.hands_won + bool(won),
        best_hand=best,
        biggest_pot=max(profile.biggest_pot, won),
        knockouts=profile.knockouts + knockouts,
        winnings=profile.winnings.then(round(profile.winnings.last + gain, 2)),
        style=with_play(profile.style, hand, seat, kind),
    )


def _won_with(hand: Hand, seat: int) -> dict[str, int]:
    """Return the counts for a winning hand. One that is wholly the board's earns no award."""
    hole, board = hand.hole[seat], hand.board
    if hand.first_board and not chips_won(hand.awards[len(hand.awards) // 2 :], seat):
        board = hand.first_board  # The hand was run twice, and this seat won only the first time.
    value = strength((*board, *hole))
    is_own = combination_of(value) > combination_of(strength(board))
    return {
        f"won-with-{category_of(value).name.lower().replace('_', '-')}": is_own,
        "won-with-seven-deuce": set(map(rank_of, hole)) == {2, 7},
    }
