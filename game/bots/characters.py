"""The regulars of the card room. A character is a few numbers that bend the one shared policy."""

import random
from dataclasses import dataclass

from game.poker.view import Player


@dataclass(frozen=True, slots=True)
class Style:
    looseness: float = 1.0  # scales how many hands are played and how far
    aggression: float = 1.0  # scales how often a playable hand bets or raises
    bluffing: float = 1.0


STYLES = {
    "ada": Style(),
    "bruno": Style(looseness=0.7, aggression=0.8, bluffing=0.3),
    "cleo": Style(looseness=1.0, aggression=0.6, bluffing=0.7),
    "dante": Style(looseness=1.6, aggression=1.6, bluffing=2.0),
    "felix": Style(looseness=1.1, aggression=1.1, bluffing=1.8),
    "greta": Style(looseness=0.8, aggression=1.3, bluffing=0.8),
    "luna": Style(looseness=1.4, aggression=0.8, bluffing=1.0),
    "max": Style(looseness=1.3, aggression=1.4, bluffing=1.3),
    "rocco": Style(looseness=1.7, aggression=0.5, bluffing=0.3),
    "zoe": Style(looseness=0.9, aggression=1.0, bluffing=1.2),
}


def player_for(character: str) -> Player:
    return Player(character.capitalize(), character)


def draw_opponents(count: int, rng: random.Random, avoid_name: str = "") -> tuple[Player, ...]:
    cast = [character for character in STYLES if character != avoid_name.casefold()]
    return tuple(player_for(character) for character in rng.sample(cast, count))
