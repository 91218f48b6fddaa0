"""What the player has chosen, and the values that each setting allows."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from game.base.plain_text import without_joiners
from game.poker.limits import MAX_SEATS, MAX_STACK, MIN_SEATS, MIN_STACK, CardDelivery

Verbosity = Literal["terse", "brief", "normal", "full"]
MAX_NAME_LENGTH = 14
MAX_STORED_NAME_LENGTH = 3 * MAX_NAME_LENGTH  # Unicode normalisation can triple a length.


def same_name(name: str) -> str:
    """Return a key that ignores a name's letter case, spacing and invisible signs.

    A profile's file is named after this, so it must never change for a name that is stored.
    """
    return unicodedata.normalize("NFC", without_joiners(name).casefold())


@dataclass(frozen=True, slots=True)
class Person:
    """One of the people who share the computer in a hot-seat game."""

    name: str
    cards: CardDelivery = "both"


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    name: str = ""
    play_by: Literal["ear", "eye"] = "ear"
    play_by_asked: bool = False
    captions: bool = False  # This applies by eye. By ear, the captions are always shown.
    verbosity: Verbosity = "normal"
    after_fold: Literal["result", "showdown", "everything"] = "showdown"
    say_blinds: bool = True
    say_folds: bool = True
    say_checks: bool = True
    say_calls: bool = True
    say_bets: bool = True
    say_own_actions: bool = True
    say_board: bool = True
    say_shown: bool = True
    say_chances: bool = True
    say_panels: bool = True
    speech: Literal["auto", "voice", "reader", "off"] = "auto"
    voice: str = ""  # This is the engine's id, or empty for the language's first voice.
    natural_voice: str = ""  # This is a model's name, or empty for the system's voice.
    natural_voice_offered: bool = False
    speech_rate: int = 200
    voice_volume: int = 100
    cue_volume: int = 70
    music_volume: int = 30
    ambience_volume: int = 50
    mono: bool = False
    chip_sound: Literal[
        "clay", "wood", "glass", "coins", "pebbles", "bells", "bubbles", "pixels"
    ] = "clay"
    tune: Literal["lounge", "bossa", "ragtime", "waltz", "blues", "nocturne"] = "lounge"
    raise_entry: Literal["to", "by"] = "to"
    game_speed: int = 100
    fullscreen: bool = False
    theme: Literal["night", "contrast"] = "night"
    text_size: int = 100
    four_colours: bool = False
    card_back: Literal["house", "waves", "sunburst", "circuit", "peacock"] = "house"
    felt: Literal["house", "moss", "ruby", "midnight", "plum"] = "house"
    room: Literal["house", "cellar", "harbour", "express", "rooftop", "palace"] = "house"
    reduced_motion: bool = False
    odds_panel: bool = False
    coach_panel: bool = False
    tutorial_offered: bool = False
    game: Literal["tournament", "cash"] = "tournament"
    seats: int = 6
    stack: int = 1500
    hands_per_level: int = 8
    antes: bool = False
    rebuys: int = 0
    rebuy_levels: int = 3
    small_blind: int = 10  # This is for a cash table, as are the three buy-ins, in big blinds.
    least_buy_in: int = 40
    most_buy_in: int = 100
    buy_in: int = 100
    double: bool = False
    hole_kicker: bool = False
    pot_limit: bool = False
    straddle: bool = False  # This and the next are for a cash table.
    run_twice: bool = False
    # These four are for a poker night's tournament. The first three are minutes, and 0 means off.
    level_minutes: int = 0
    game_minutes: int = 0  # This wins over ``level_minutes``.
    hourly_break: int = 0
    own_levels: str = ""
    tells: bool = False
    people: tuple[Person, ...] = ()
    bots: int = 2
    level: Literal["easy", "normal", "hard", "expert", "champion"] = "normal"
    odds: bool = True
    coach: bool = True
    table_talk: bool = True
    mailbox: str = ""  # Invitations use these two servers. Empty means the usual one.
    relay: str = ""
    invitations_explained: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Only changed keys are here.

    @property
    def by_eye(self) -> bool:
        return self.play_by == "eye"


RANGES = {
    "speech_rate": range(80, 601),
    "voice_volume": range(10, 101),  # A player who cannot see could not undo a volume of 0.
    "cue_volume": range(101),
    "music_volume": range(101),
    "ambience_volume": range(101),
    "game_speed": range(50, 301),
    "text_size": range(100, 201),
    "seats": range(MIN_SEATS, MAX_SEATS + 1),
    "stack": range(MIN_STACK, MAX_STACK + 1),
    "hands_per_level": range(1, 101),
    "level_minutes": range(121),
    "game_minutes": range(721),
    "hourly_break": range(61),
    "rebuys": range(10),
    "rebuy_levels": range(1, 21),
    "small_blind": range(1, 5001),
    **dict.fromkeys(("least_buy_in", "most_buy_in", "buy_in"), range(10, 501)),
    "bots": range(MAX_SEATS - MIN_SEATS + 1),
}
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(kind)
    for name, kind in Settings.__annotations__.items()
    if getattr(kind, "__origin__", None) is Literal
}
