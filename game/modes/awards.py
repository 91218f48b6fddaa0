"""The awards of every mode, and what each one unlocks.

The catalogues have ``award-NAME`` and ``award-NAME-for``.
"""

from dataclasses import dataclass
from typing import Literal

from game.arcade.charms import CHARMS
from game.arcade.kits import KITS
from game.storage.profiles import Profile
from game.storage.settings import CHOICES

# Apart from the first three, these are the names of settings.
Kind = Literal["charm", "kit", "face", "card_back", "felt", "chip_sound", "tune"]

# Each has a picture in assets/art/avatars. The first is the plain one that everyone starts with.
FACES = (
    *("", "curls", "braids", "beanie", "headscarf", "silver", "quiff", "turban", "shades"),
    *("fox", "cat", "robot", "pirate", "astronaut", "wizard", "shark"),
)


@dataclass(frozen=True, slots=True)
class Award:
    """A prize for bringing one of a profile's counts up to a goal."""

    name: str
    stat: str  # This names the count. Most are keys of ``Profile.deeds``.
    goal: int
    kind: Kind  # This and ``opens`` name the thing that the award unlocks.
    opens: str

    @property
    def picture(self) -> str:
        """The name of its prize's picture."""
        return f"{self.kind.replace('_', '-')}s/{self.opens}"

    def progress(self, profile: Profile) -> int:
        if self.stat == "tournaments-won":
            done = profile.tournaments_won
        elif self.stat.startswith("room-"):
            done = profile.career.wins.get(self.stat.removeprefix("room-"), 0)
        else:
            done = profile.deeds.get(self.stat, 0)
        return min(done, self.goal)


_ALL = (
    Award("first-table", "tables-cleared", 1, "chip_sound", "pixels"),
    Award("climber", "furthest-table", 4, "charm", "clover"),
    Award("giant-killer", "grade-won", 1, "face", "astronaut"),
    Award("graduate", "grade-won", 3, "felt", "midnight"),
    Award("legend", "grade-won", 6, "face", "shark"),
    Award("encore", "tables-beyond", 1, "chip_sound", "bubbles"),
    Award("storyteller", "bluff", 10, "charm", "feather"),
    Award("escape-artist", "good-folds", 40, "charm", "piggy"),
    Award("detective", "caught-you", 3, "charm", "mirror"),
    Award("merchant", "paid-off", 20, "charm", "cherries"),
    Award("sure-thing", "all-ins-won", 5, "charm", "top-hat"),
    Award("ablaze", "highest-heat", 9, "charm", "bellows"),
    Award("jackpot", "best-hand-points", 10_000, "charm", "bell"),
    Award("conjuror", "charms-used", 10, "charm", "owl"),
    Award("last-gasp", "cleared-on-last-hand", 1, "charm", "magnet"),
    Award("card-sharp", "swaps", 10, "kit", "conjuror"),
    Award("pickpocket", "steals", 15, "kit", "bandit"),
    Award("nest-egg", "most-coins", 25, "kit", "banker"),
    Award("gatecrasher", "bosses-beaten", 1, "kit", "sweetheart"),
    Award("contender", "furthest-table", 6, "kit", "daredevil"),
    Award("early-edition", "daily-streak", 1, "card_back", "circuit"),
    Award("creature-of-habit", "daily-streak", 3, "tune", "waltz"),
    Award("full-week", "daily-streak", 7, "felt", "plum"),
    Award("collector", "pots", 25, "chip_sound", "wood"),
    Award("regular", "hands", 200, "tune", "bossa"),
    Award("night-owl", "hands", 1000, "face", "wizard"),
    Award("straight-and-narrow", "won-with-straight", 1, "felt", "moss"),
    Award("well-suited", "won-with-flush", 1, "chip_sound", "glass"),
    Award("housewarming", "won-with-full-house", 1, "card_back", "sunburst"),
    Award("four-corners", "won-with-quads", 1, "chip_sound", "bells"),
    Award("hammer", "won-with-seven-deuce", 1, "charm", "mouse"),
    Award("windfall", "pot-in-big-blinds", 150, "chip_sound", "coins"),
    Award("headhunter", "knockouts", 10, "charm", "glove"),
    Award("last-one-sitting", "tournaments-won", 1, "felt", "ruby"),
    Award("serial-winner", "tournaments-won", 5, "tune", "ragtime"),
    Award("quit-while-ahead", "cash-profits", 1, "chip_sound", "pebbles"),
    Award("good-company", "shared-games", 1, "card_back", "waves"),
    Award("underground", "room-cellar", 1, "tune", "blues"),
    Award("full-steam", "room-express", 1, "card_back", "peacock"),
    Award("palace-coup", "room-palace", 1, "tune", "nocturne"),
)
AWARDS = {award.name: award for award in _ALL}


def awards_won(profile: Profile) -> list[Award]:
    return [award for award in _ALL if award.progress(profile) == award.goal]


def nearest_award(profile: Profile) -> Award | None:
    """Return the award that is closest to being won."""
    left = [award for award in _ALL if award.progress(profile) < award.goal]
    return max(left, key=lambda award: award.progress(profile) / award.goal, default=None)


def locks_on(profile: Profile, kind: Kind) -> dict[str, Award]:
    """Return each locked thing of this kind, with the award that unlocks it."""
    won = awards_won(profile)
    return {award.opens: award for award in _ALL if award.kind == kind and award not in won}


def everything_of(kind: Kind) -> tuple[str, ...]:
    return {"charm": tuple(CHARMS), "kit": tuple(KITS), "face": FACES}.get(kind) or CHOICES[kind]


def open_to(profile: Profile, kind: Kind) -> list[str]:
    locked = locks_on(profile, kind)
    return [name for name in everything_of(kind) if name not in locked]
