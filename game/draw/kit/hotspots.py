"""What the picture offers to the mouse."""

from dataclasses import dataclass

import pygame

from game.ui.commands import Command


@dataclass(frozen=True, slots=True)
class Run:
    command: Command


@dataclass(frozen=True, slots=True)
class Key:
    name: str


@dataclass(frozen=True, slots=True)
class Choose:
    index: int


@dataclass(frozen=True, slots=True)
class Adjust:
    index: int
    direction: int


@dataclass(frozen=True, slots=True)
class Amount:
    total: int


@dataclass(frozen=True, slots=True)
class Reveal:
    index: int


@dataclass(frozen=True, slots=True)
class Type:
    at: int  # on an entry's keypad


@dataclass(frozen=True, slots=True)
class Slide:
    left: int
    width: int


Target = Run | Key | Choose | Adjust | Reveal | Amount | Type | Slide


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: pygame.Rect
    target: Target
    label: str = ""  # said when the mouse arrives


@dataclass(frozen=True, slots=True)
class Mouse:
    over: Target | None = None
    pressed: Target | None = None
