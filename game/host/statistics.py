"""Adds a finished hand to the statistics in a player's profile."""

from dataclasses import replace

from game.modes.mode import Mode
from game.odds import equity
from game.poker.cards import rank_of
from game.poker.events import chips_won
from game.poker.hand import Hand
from game.poker.ranking import category_of, combination_of, improves_on, strength
from game.poker.referee import Referee
from game.storage.profiles import Luck, Profile


def with_all_in(luck: Luck, hand: Hand, seat: int) -> Luck:
    """Add the chips won beyond the seat's equity, if all hands were shown with cards to come."""
    board = hand.board_when_last_bet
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
    return with_played_hand(profile, hand, seat, is_secret, referee.is_nonstandard)


def with_played_hand(
    profile: Profile,
    hand: Hand,
    seat: int,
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
        style=replace(profile.style, luck=with_all_in(profile.style.luck, hand, seat)),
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
