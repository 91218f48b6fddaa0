"""The pages for choosing the faces, felts, sounds and rooms that awards unlock."""

from collections.abc import Sequence
from dataclasses import replace

from game.base.plain_text import one_line
from game.bots.characters import REGULARS, player_for
from game.modes.awards import FACES, Kind, everything_of, open_to
from game.modes.circuit.careers import rooms_ever_opened
from game.narration.cues import Cue
from game.poker.view import Player
from game.storage.profiles import Profile
from game.ui.core.menu import Item, Menu, Page, next_value
from game.ui.core.player_files import PlayerFiles
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem, Outfit, RoomPicture
from game.ui.pages.players import own_profile
from game.ui.pages.setting_items import stepped
from game.words.arcade.items import prize_name
from game.words.catalogue import sentences


def room_item(prefs: Preferences, profile: Profile) -> Item:
    words, chosen = prefs.words, prefs.settings.room
    opened = rooms_ever_opened(profile.career)
    item = stepped(prefs, "room", ["house", *opened], lambda name: words(f"room-{name}"))
    more = words("rooms-to-open") if len(opened) < len(REGULARS) else ""
    regulars = tuple(map(player_for, REGULARS.get(chosen, ())))
    return replace(
        item,
        detail=sentences([words(f"place-{chosen}"), more]),
        figure=RoomPicture(chosen, regulars, is_open=True) if regulars else None,
    )


_WARDROBE_SETTINGS: dict[Kind, Emblem | None] = {
    "card_back": None,
    "felt": None,
    "chip_sound": Emblem("arcade/speaker"),
    "tune": Emblem("arcade/note"),
}


def faces_at(files: PlayerFiles, players: Sequence[Player]) -> tuple[str, ...]:
    """Return each seat's chosen face, or an empty string where there is none."""
    chosen = (files.profile_to_show(each.name).face if each.is_person else "" for each in players)
    return tuple(face if face in FACES else "" for face in chosen)


def wardrobe_item(ui: Ui, files: PlayerFiles) -> Item:
    return Item(ui.prefs.words("wardrobe-title"), opens=lambda _: Wardrobe(ui, files))


class Wardrobe(Menu):
    """The menu for choosing among the unlocked faces, card backs, felts, sounds and rooms."""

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
                detail=self._how_many_unlocked("face"),
            ),
            *(self._setting_item(kind, figure) for kind, figure in _WARDROBE_SETTINGS.items()),
            room_item(self.ui.prefs, self._profile),
        ]
        return Page(words("wardrobe-title"), items, words("wardrobe-intro"), figure=Outfit(face))

    def _how_many_unlocked(self, kind: Kind) -> str:
        count = len(open_to(self._profile, kind))
        return self.words("wardrobe-open", count=count, all=len(everything_of(kind)))

    def _setting_item(self, kind: Kind, figure: Emblem | None) -> Item:
        allowed = open_to(self._profile, kind)
        item = stepped(
            self.ui.prefs, kind, allowed, lambda name: prize_name(self.words, kind, name)
        )
        sound = Cue.SOME_CHIPS if kind == "chip_sound" else None
        return replace(item, detail=self._how_many_unlocked(kind), figure=figure, sample=sound)

    def _step_face(self, direction: int) -> None:
        face = next_value(open_to(self._profile, "face"), self._profile.face, direction)
        self._profile = replace(self._profile, face=face)
        name = one_line(self.ui.prefs.settings.name)
        self._files.change_profile(name, lambda profile: replace(profile, face=face))
