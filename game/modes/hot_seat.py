"""Hot-seat: several people share one computer, so what it keeps must give no hand away."""

from dataclasses import replace

from game.modes.mode import Finish, Mode
from game.storage.profiles import Profile


def hot_seat(base: Mode) -> Mode:
    def settle(profile: Profile, finish: Finish) -> Profile:
        return base.settle(profile, finish).having_done({"shared-games": 1})

    return replace(base, settle=settle, keeps_cards_secret=True, is_reviewed=False)
