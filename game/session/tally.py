"""What a finished hand adds to a player's profile."""

from collections.abc import Sequence
from dataclasses import replace

from game.poker.events import Event, PotWon
from game.poker.hand import Hand
from game.poker.ranking import strength
from game.storage.profiles import Profile


def with_hand(
    profile: Profile, hand: Hand, happened: Sequence[Event], seat: int, *, shown_only: bool
) -> Profile:
    """With ``shown_only``, cards that stayed hidden cannot become the best hand on record."""
    if seat not in hand.order:
        return profile
    awards = [event for event in happened if isinstance(event, PotWon)]
    won = sum(dict(award.shares).get(seat, 0) for award in awards)
    # The last side pot is paid first, so the first pot that names a player held their last chips.
    last_pots = (
        next(award for award in awards if other in award.eligible)
        for other in hand.live
        if not hand.stacks[other]
    )
    gain = (hand.stacks[seat] - hand.deal.stacks[seat]) / hand.deal.min_bet
    best = profile.best_hand
    if hand.board and seat in (hand.shown if shown_only else hand.live):
        best = max(best, hand.deal.rules.best_hand(hand.board, hand.hole[seat]).cards, key=strength)
    return replace(
        profile,
        hands=profile.hands + 1,
        hands_won=profile.hands_won + bool(won),
        best_hand=best,
        biggest_pot=max(profile.biggest_pot, won),
        knockouts=profile.knockouts + sum(seat in dict(pot.shares) for pot in last_pots),
        winnings=profile.winnings.then(round(profile.winnings.last + gain, 2)),
    )
