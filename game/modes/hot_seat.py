"""Hot-seat: several people share one computer, so what it keeps must give no hand away."""

from dataclasses import replace

from game.modes.mode import Mode


def hot_seat(base: Mode) -> Mode:
    return replace(base, keeps_cards_secret=True)
