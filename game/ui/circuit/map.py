"""The Circuit's main menu, which is a map of its rooms."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.bots.characters import CHAMPION
from game.modes.circuit import careers, story
from game.modes.circuit.rooms import Room, RoomEvent, rooms_in
from game.modes.circuit.story import Cutscene
from game.storage.profiles import Career, Profile
from game.ui.circuit.cutscenes import HostSpeaks, story_item
from game.ui.circuit.room_menu import RoomMenu, room_picture
from game.ui.circuit.terms import host_of
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.frame import Backdrop
from game.ui.pages.collection import collection_item
from game.ui.pages.credits import CareerCredits
from game.ui.pages.high_scores import scores_item
from game.ui.pages.players import own_profile, players_page
from game.ui.pages.whos_who import whos_who_page
from game.words.catalogue import sentences


class CircuitMap(Menu):
    def __init__(
        self,
        ui: Ui,
        files: PlayerFiles,
        sit: Callable[[RoomEvent], None],
        unfinished_item: Callable[[str, str], Item],  # It takes a save's slot and a label.
    ) -> None:
        super().__init__(ui, self._page)
        self._files, self._sit, self._unfinished_item = files, sit, unfinished_item

    def open(self, last_room: str = "") -> None:
        """Open the map, and over it any farewell that is due, or else the menu of ``last_room``."""
        screens, career = self.ui.screens, self._career()
        rooms = rooms_in(career.season)
        if not career.entry:
            self.index = min(sum(careers.has_won(career, name) for name in rooms), len(rooms) - 1)
        if scene := story.farewell_due(career):
            screens.place(self)
            self._play(scene, self._show_credits if scene.room.host == CHAMPION else screens.close)
        elif last_room in rooms:
            screens.place(self)
            screens.open(self._room_menu(rooms[last_room]))
        else:
            screens.open(self)

    def backdrop(self) -> Backdrop:
        return Backdrop(view="map")

    def _profile(self) -> Profile:
        self._files.jobs.wait_for_writes()
        profile = own_profile(self.ui.prefs, self._files)
        career = careers.with_missing_game_forfeited(profile.career, self._files.saves.names())
        return replace(profile, career=career)

    def _career(self) -> Career:
        return self._profile().career

    def _change(self, change: Callable[[Career], Career]) -> None:
        name = one_line(self.ui.prefs.settings.name)
        self._files.change_profile(name, lambda old: replace(old, career=change(old.career)))

    def _page(self) -> Page:
        ui, files, words, profile = self.ui, self._files, self.words, self._profile()
        career, name = profile.career, one_line(profile.name)
        items = [self._room_item(career, room) for room in rooms_in(career.season).values()]
        if career.entry:
            items.insert(0, self._unfinished_item(career.entry, words("circuit-unfinished")))
        elif careers.is_champion(career):
            label = words("season-next", season=career.season + 1)
            items.append(Item(label, opens=submenu(self._season_page, label)))
        items += [
            Item(words("who-title"), opens=submenu(whos_who_page, ui, profile)),
            story_item(words, career),
            collection_item(words, profile, "trophies-title"),
            scores_item(ui, files, "circuit-title"),
            Item(
                words("player-title"),
                name,
                opens=submenu(players_page, ui, files),
                detail=words("bankroll", chips=career.bankroll),
            ),
        ]
        season = f"{words('season', season=career.season)}." if career.season > 1 else ""
        intro = sentences([season, words("circuit-intro", name=name, chips=career.bankroll)])
        return Page(words("circuit-title"), items, intro, "map")

    def _room_item(self, career: Career, room: Room) -> Item:
        words, picture = self.words, room_picture(career, room)
        if lock_reason := careers.why_locked(career, RoomEvent(room, room.tables[0])):
            value, detail = words("room-shut"), words.say(lock_reason)
            choose = partial(self.ui.announcer.refuse, detail)
        else:
            value = words("room-stars", count=sum(picture.stars), all=len(picture.stars))
            level = words("value-level", value=room.level)
            key = "room-won" if picture.is_won else "room-hosted"
            detail = words(key, host=host_of(room), fee=room.buy_in, level=level)
            choose = partial(self._visit, room)
        return Item(words(f"room-{room.name}"), value, choose, detail=detail, figure=picture)

    def _room_menu(self, room: Room) -> RoomMenu:
        return RoomMenu(self.ui, room, self._career, self._sit)

    def _visit(self, room: Room) -> None:
        screens, welcome = self.ui.screens, Cutscene(room, is_farewell=False)
        if welcome.name in self._career().scenes:
            screens.open(self._room_menu(room))
        else:
            self._play(welcome, lambda: screens.replace(self._room_menu(room)))

    def _play(self, scene: Cutscene, then: Callable[[], None]) -> None:
        """Play a cutscene. It counts as seen once it is left, so quitting does not lose it."""

        def leave() -> None:
            self._change(partial(story.having_seen, scene=scene))
            then()

        self.ui.screens.open(HostSpeaks(self.ui, scene, self._career().season, leave))

    def _show_credits(self) -> None:
        screens = self.ui.screens
        screens.replace(CareerCredits(self.ui, self._profile(), screens.close))

    def _season_page(self, title: str) -> Page:
        words, screens = self.words, self.ui.screens

        def begin() -> None:
            saves = self._files.saves.names()
            self._change(
                lambda career: careers.next_season(
                    careers.with_missing_game_forfeited(career, saves)
                )
            )
            self.page, self.index = Page("", ()), 0
            screens.close()

        items = [
            Item(words("season-not-yet"), choose=screens.close),
            Item(words("season-begin"), choose=begin),
        ]
        return Page(title, items, words("season-terms"))
