"""Choosing the room for games that have none of their own."""

from dataclasses import replace

from game.bots.characters import REGULARS, player_for
from game.modes.circuit import rooms_ever_opened
from game.storage.profiles import Profile
from game.ui.core.page import Item
from game.ui.core.preferences import Preferences
from game.ui.models.figures import RoomPicture
from game.ui.pages.setting_items import stepped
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
