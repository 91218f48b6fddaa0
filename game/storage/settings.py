"""What the player has chosen, and the values that each setting allows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from game.poker.table import MAX_SEATS, MAX_STACK, MIN_SEATS, MIN_STACK

Verbosity = Literal["brief", "normal", "full"]
MAX_NAME_LENGTH = 14


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    name: str = ""
    verbosity: Verbosity = "normal"
    speech: Literal["auto", "voice", "reader", "off"] = "auto"
    voice: str = ""  # the engine's id; empty for the first voice of the language
    speech_rate: int = 200
    voice_volume: int = 100
    cue_volume: int = 70
    music_volume: int = 30
    mono: bool = False
    raise_entry: Literal["to", "by"] = "to"
    game_speed: int = 100
    fullscreen: bool = False
    theme: Literal["night", "contrast"] = "night"
    text_size: int = 100
    four_colours: bool = False
    reduced_motion: bool = False
    tutorial_offered: bool = False
    seats: int = 6
    stack: int = 1500
    hands_per_level: int = 8
    antes: bool = False
    level: Literal["easy", "normal", "hard", "expert"] = "normal"
    odds: bool = True
    coach: bool = True
    table_talk: bool = True
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # only those moved


RANGES = {
    "speech_rate": range(80, 601),
    "voice_volume": range(10, 101),  # never zero: a player who cannot see could not undo it
    "cue_volume": range(101),
    "music_volume": range(101),
    "game_speed": range(50, 301),
    "text_size": range(100, 201),
    "seats": range(MIN_SEATS, MAX_SEATS + 1),
    "stack": range(MIN_STACK, MAX_STACK + 1),
    "hands_per_level": range(1, 101),
}
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(kind)
    for name, kind in Settings.__annotations__.items()
    if getattr(kind, "__origin__", None) is Literal
}
