"""The regulars of the card room. A character is a few numbers that bend the one shared policy."""

import random

from game.bots.style import Style
from game.poker.view import Player

# Each has the timbre of their voice, and their style.
_CAST = {
    "ada": ("f1", Style()),  # by the book
    "bruno": ("m1", Style(loose=-0.4, sticky=-0.04, bluff=-0.4)),  # the rock
    "cleo": ("f2", Style(passive=0.03, trap=0.5)),  # the trapper
    "dante": ("m7", Style(loose=0.8, passive=-0.2, bluff=0.3)),  # the maniac
    "felix": ("m4", Style(bluff=0.35)),  # the bluffer
    "greta": ("f4", Style(loose=-0.25, passive=-0.08)),  # few hands, played hard
    "luna": (
        "f5",
        Style(loose=0.8, sticky=-0.05, passive=0.08),
    ),  # sees every flop, gives up easily
    "max": ("m3", Style(loose=0.45, sticky=0.04, passive=-0.08)),  # the gambler
    "rocco": ("m2", Style(loose=0.6, sticky=0.12, passive=0.15, bluff=-0.4)),  # the calling station
    "zoe": ("f3", Style(sticky=0.07)),  # never believes a bet
}
TIMBRES = {name: timbre for name, (timbre, _) in _CAST.items()}
STYLES = {name: style for name, (_, style) in _CAST.items()}


def player_for(character: str) -> Player:
    return Player(character.capitalize(), character)


def draw_opponents(count: int, rng: random.Random, avoid_name: str = "") -> tuple[Player, ...]:
    cast = [character for character in STYLES if character != avoid_name.casefold()]
    return tuple(player_for(character) for character in rng.sample(cast, count))
