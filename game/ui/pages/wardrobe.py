"""A player's face, and the card backs, felts, chip sounds and tunes that they have earned."""

from collections.abc import Sequence
from dataclasses import replace

from game.base.plain_text import one_line
from game.modes.awards import FACES, Kind, everything_of, open_to
from game.poker.view import Player
from game.telling.cues import Cue
from game.ui.core.menu import Menu
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem, Outfit
from game.ui.pages.profiles import own_profile
from game.ui.pages.scenery import room_item
from game.ui.pages.setting_items import stepped
from game.words.runs import prize_name

_SETTINGS: dict[Kind, Emblem | None] = {
    "card_back": None,
    "felt": None,
    "chip_sound": Emblem("arcade/speaker"),
    "tune": Emblem("arcade/note"),
}


def faces_at(files: PlayerFiles, players: Sequence[Player]) -> tuple[str, ...]:
    chosen = (files.profile_to_show(each.name).face if each.is_person else "" for each in players)
    return tuple(face if face in FACES else "" for face in chosen)


def wardrobe_item(ui: Ui, files: PlayerFiles) -> Item:
    return Item(ui.prefs.words("wardrobe-title"), opens=lambda _: Wardrobe(ui, files))


class Wardrobe(Menu):
    def __init__(self, ui: Ui, files: PlayerFiles) -> None:
        super().__init__(ui, self._page)
        self._files = files
        self._profile = own_profile(ui.prefs, files)

    def _page(self) -> Page:
        words, face = self.words, self._profile.face if self._profile.face in FACES else ""
        items = [
            Item(
                words("setting-face"),
                prize_name(words, "face", face),
                adjust=self._step_face,
                detail=self._how_many_open("face"),
            ),
            *(self._setting_item(kind, figure) for kind, figure in _SETTINGS.items()),
            room_item(self.ui.prefs, self._profile),
        ]
        return Page(words("wardrobe-title"), items, words("wardrobe-intro"), figure=Outfit(face))

    def _how_many_open(self, kind: Kind) -> str:
        count = len(open_to(self._profile, kind))
        return self.words("wardrobe-open", count=count, all=len(everything_of(kind)))

    def _setting_item(self, kind: Kind, figure: Emblem | None) -> Item:
        allowed = open_to(self._profile, kind)
        item = stepped(
            self.ui.prefs, kind, allowed, lambda name: prize_name(self.words, kind, name)
        )
        return replace(item, detail=self._how_many_open(kind), figure=figure)

    def _step_face(self, direction: int) -> None:
        faces, now = open_to(self._profile, "face"), self._profile.face
        face = faces[((faces.index(now) if now in faces else 0) + (direction or 1)) % len(faces)]
        self._profile = replace(self._profile, face=face)
        name = one_line(self.ui.prefs.settings.name)
        self._files.change_profile(name, lambda profile: replace(profile, face=face))

    def adjust(self, direction: int) -> None:
        super().adjust(direction)
        if self.item.figure == _SETTINGS["chip_sound"]:
            self.ui.announcer.cue(Cue.SOME_CHIPS)
