"""Colours by role, from assets/themes.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import pygame

from game.base.resources import ASSETS
from game.draw.kit.fonts import Weight
from game.ui.models.targets import Tone


@dataclass(frozen=True, slots=True)
class Theme:
    wall: str
    lamp: str
    felt: str
    felt_edge: str
    felt_line: str
    rail: str
    rail_light: str
    brass: str
    panel: str
    panel_edge: str
    raised: str
    text: str
    quiet: str
    chips: str
    accent: str
    on_accent: str
    fold: str
    call: str
    raise_: str
    all_in: str
    win: str
    neon: str
    neon_cool: str
    card: str
    card_back: str
    black_suit: str
    red_suit: str
    green_suit: str
    blue_suit: str
    grain: int  # This is the strength of the felt's texture.
    is_high_contrast: bool = False  # This turns off glows and scenery.

    @property
    def display(self) -> Weight:
        """The weight for scores, amounts and titles. High contrast keeps the plain face."""
        return "bold" if self.is_high_contrast else "display"

    def fill_for(self, tone: Tone) -> str:
        fills = {
            "plain": self.raised,
            "fold": self.fold,
            "call": self.call,
            "raise": self.raise_,
            "all-in": self.all_in,
        }
        return fills[tone]

    def suit_ink(self, suit: int, four_colours: bool) -> str:
        if four_colours:
            return (self.green_suit, self.blue_suit, self.red_suit, self.black_suit)[suit]
        return self.red_suit if suit in (1, 2) else self.black_suit


@cache
def _themes() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "themes.toml").read_text(encoding="utf-8"))


@cache
def load_theme(name: str, room: str = "", felt: str = "") -> Theme:
    themes = _themes()
    repainted = themes["rooms"].get(room, {}) | themes["felts"].get(felt, {})
    return Theme(**themes[name] | (repainted if name == "night" else {}))


@lru_cache(maxsize=256)
def blend(colour: str, towards: str, amount: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(towards, amount))
