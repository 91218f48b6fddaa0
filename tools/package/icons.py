"""The game's icon in each system's format, and the installer's picture, from the same SVG."""

from pathlib import Path

import pygame
from PIL import Image

from game.base.resources import ASSETS

_SIDE = 1024
_WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
_PANEL, _PANEL_COLOUR = (328, 628), "#0d1430"  # twice the size that NSIS shows, for dense screens


def _drawn(side: int) -> Image.Image:
    drawn = pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (side, side))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


def write_icon(path: Path) -> Path:
    """The path's ending chooses the format: .ico or .icns."""
    _drawn(_SIDE).save(path, sizes=[(side, side) for side in _WINDOWS_SIDES])
    return path


def write_installer_panel(path: Path) -> Path:
    panel, icon = Image.new("RGB", _PANEL, _PANEL_COLOUR), _drawn(_PANEL[0])
    panel.paste(icon, (0, (panel.height - icon.height) // 2), icon)
    panel.save(path)
    return path
