"""The regulars of the card room. A character is a few numbers that adjust the shared policy."""

import random
from collections.abc import Iterable

from game.bots.style import Style
from game.poker.view import Player

CHAMPION = "vera"

# Each character has the timbre of their voice, and their style.
_HOUSE = {
    "ada": ("f1", Style()),  # by the book
    "bruno": ("m1", Style(loose=-0.4, sticky=-0.04, bluff=-0.4)),  # the rock
    "cleo": ("f2", Style(passive=0.03, trap=0.5)),  # the trapper
    "dante": ("m7", Style(loose=0.8, passive=-0.2, bluff=0.3)),  # the maniac
    "felix": ("m4", Style(bluff=0.35)),  # the bluffer
    "greta": ("f4", Style(loose=-0.25, passive=-0.08)),  # few hands, played hard
    "luna": ("f5", Style(loose=0.8, sticky=-0.05, passive=0.08)),  # sees flops, gives up easily
    "max": ("m3", Style(loose=0.45, sticky=0.04, passive=-0.08)),  # the gambler
    "rocco": ("m2", Style(loose=0.6, sticky=0.12, passive=0.15, bluff=-0.4)),  # the calling station
    "zoe": ("f3", Style(sticky=0.07)),  # never believes a bet
}
# Visitors play on the Circuit, and take the seats that fall free at a cash table.
_VISITORS = {
    "ivo": ("m5", Style(loose=-0.2, trap=0.25)),  # bides his time
    "mina": ("f2", Style(loose=0.3, bluff=0.2)),  # takes every pot that nobody wants
    "nico": ("m6", Style(loose=0.35, passive=0.08)),  # drifts along
    "olga": ("f4", Style(sticky=0.05, passive=-0.1)),  # will not be pushed
    "teo": ("m3", Style(loose=0.15, passive=-0.05)),  # keeps the pressure on
}
_CAST = {**_HOUSE, **_VISITORS, CHAMPION: ("f1", Style())}
# Who is found in each room, on the Circuit and in the arcade.
REGULARS = {
    "cellar": ("rocco", "luna", "max"),
    "harbour": ("bruno", "olga", "dante", "nico"),
    "express": ("felix", "mina", "ivo", "zoe"),
    "rooftop": ("ada", "teo", "cleo", "greta"),
    "palace": (CHAMPION,),
}
TIMBRES = {name: timbre for name, (timbre, _) in _CAST.items()}
STYLES = {name: style for name, (_, style) in _CAST.items()}


def player_for(character: str) -> Player:
    return Player(character.capitalize(), character)


def player_beside(character: str, person: Player) -> Player:
    """A namesake of the person's goes by an initial, so that the two can be told apart."""
    player = player_for(character)
    return Player(f"{player.name} B.", character) if person.name.casefold() == character else player


def _apart_from(cast: Iterable[str], others: Iterable[Player]) -> list[str]:
    """The characters whose names are free: two with one name could not be told apart by ear."""
    taken = {player.name.casefold() for player in others}
    return [character for character in cast if character not in taken]


def draw_opponents(
    count: int, rng: random.Random, people: Iterable[Player] = ()
) -> tuple[Player, ...]:
    return tuple(map(player_for, rng.sample(_apart_from(_HOUSE, people), count)))


def draw_newcomer(rng: random.Random, seated: Iterable[Player], gone: Iterable[Player]) -> Player:
    free = _apart_from((*_HOUSE, *_VISITORS), seated)
    return player_for(rng.choice(_apart_from(free, gone) or free))
