"""What a finished hand, and a finished game, add to a player's profile."""

from collections.abc import Sequence
from dataclasses import replace

from game.modes.circuit import ROOMS, settled
from game.poker.events import Event, PotWon
from game.poker.game import Game
from game.poker.ranking import strength
from game.storage.profiles import Profile


def with_hand(profile: Profile, game: Game, happened: Sequence[Event], seat: int) -> Profile:
    hand = game.hand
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
    # Anyone may open the statistics, so in a shared game only shown cards count.
    if hand.board and seat in (hand.shown if game.setup.is_shared else hand.live):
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


def with_game(profile: Profile, game: Game, seat: int, slot: str) -> Profile:
    place, career = game.places[seat], profile.career
    if game.setup.cash or not place:
        return profile
    if career.entry == slot:
        room = ROOMS[game.setup.room]
        prize = room.prize(place, game.places)
        career = settled(career, room, place, prize, game.standing.hand_number)
    return replace(
        profile,
        tournaments=profile.tournaments + 1,
        tournaments_won=profile.tournaments_won + (place == 1),
        career=career,
    )
