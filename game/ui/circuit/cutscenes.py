"""The story's cutscenes, in which a room's host speaks in their own voice."""

from collections.abc import Callable

from game.bots.characters import TIMBRES, player_for
from game.modes.circuit import story
from game.modes.circuit.story import Cutscene
from game.narration.devices import Persona
from game.storage.profiles import Career
from game.ui.circuit.terms import host_of
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.screen import Ui
from game.ui.models.figures import Portrait
from game.ui.models.frame import Backdrop
from game.words.catalogue import Words


class HostSpeaks(Menu):
    def __init__(self, ui: Ui, scene: Cutscene, season: int, then: Callable[[], None]) -> None:
        super().__init__(ui, self._page)
        self._scene, self._season, self._then = scene, season, then
        self._host = player_for(scene.room.host)

    def _page(self) -> Page:
        words, scene = self.words, self._scene
        items = [
            Item(words("scene-go-on"), choose=self._then),
            Item(words("scene-again"), choose=self.enter),
        ]
        speech = words(f"scene-{scene.name}-again" if self._season > 1 else f"scene-{scene.name}")
        figure = Portrait(self._host, scene.room.name)
        return Page(self._host.name, items, speech, "scene", figure, escape=self._then)

    def enter(self) -> None:
        self.refresh()
        announcer, room = self.ui.announcer, self._scene.room
        is_known = self._scene.is_farewell or self.ui.prefs.settings.by_eye
        setting = "" if is_known else self.words(f"place-{room.name}")
        opening = self.words("scene-speaks", setting=setting, host=self._host.name).strip()
        announcer.narrator.answer(opening, is_drawn=True)
        for paragraph in self.page.intro.splitlines():
            announcer.narrator.answer_next(paragraph, Persona(TIMBRES[room.host]), is_drawn=True)
        announcer.narrator.answer_next(self.spoken_item(self.index), is_drawn=True)

    def backdrop(self) -> Backdrop:
        return Backdrop(self._scene.room.name, (self._host,), view="host")


def story_item(words: Words, career: Career) -> Item:
    return Item(words("story-so-far"), opens=submenu(_story_page, words, career))


def _story_page(words: Words, career: Career) -> Page:
    def item(scene: Cutscene, season: int) -> Item:
        room = scene.room
        label = words(
            "story-farewell" if scene.is_farewell else "story-welcome", host=host_of(room)
        )
        return Item(
            label,
            words("season", season=season) if career.season > 1 else "",
            opens=lambda ui: HostSpeaks(ui, scene, season, ui.screens.close),
            figure=Portrait(player_for(room.host), room.name),
        )

    earlier = [item(scene, 1) for scene in story.CUTSCENES] if career.season > 1 else []
    items = [item(scene, career.season) for scene in story.scenes_reached(career)]
    return Page(words("story-so-far"), [*earlier, *items])
