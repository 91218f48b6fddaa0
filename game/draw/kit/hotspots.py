"""Where the targets of a view model were drawn, and what the mouse is doing to them."""

from dataclasses import dataclass

import pygame

from game.ui.models.targets import Target


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: pygame.Rect
    target: Target
    label: str = ""  # said when the mouse arrives
    is_button: bool = False


@dataclass(frozen=True, slots=True)
class Mouse:
    over: Target | None = None
    pressed: Target | None = None
