"""The arcade's own menu."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from game.arcade.kits import FIRST_KIT, KITS
from game.arcade.progression import daily_kit
from game.arcade.run import ME, RunRecord, is_run
from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.modes.arcade import hardest_open_grade, streak_on
from game.modes.awards import locks_on, open_to
from game.narration.cues import FamilySound
from game.poker.view import Player
from game.storage.profiles import Profile
from game.storage.settings import same_name
from game.ui.arcade.guide import guide_page
from game.ui.arcade.results import copy_item
from game.ui.core.menu import Item, Menu, Page, next_value, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem, KitShelf, Outfit
from game.ui.pages.collection import award_item, collection_item
from game.ui.pages.high_scores import best_daily, scores_item
from game.ui.pages.players import own_profile, players_page
from game.ui.pages.wardrobe import faces_at, wardrobe_item
from game.words.arcade import items, runs
from game.words.catalogue import Words, sentences

_SAVES_SEARCHED = 10  # An unfinished run in an older save is listed only under Saved games.


def _kit_shelf(words: Words, profile: Profile, chosen: str) -> KitShelf:
    locks = tuple(
        (kit, award_item(words, profile, award).detail)
        for kit, award in locks_on(profile, "kit").items()
    )
    return KitShelf(tuple(KITS), tuple(open_to(profile, "kit")), chosen, KITS[chosen].charm, locks)


class _MenuOfTheDay(Menu):
    """A menu that is built again at midnight, when there is a new daily run."""

    def refresh(self) -> None:
        self._day = self.ui.clock.today()
        super().refresh()

    def update(self, seconds: float) -> None:
        if self._day != self.ui.clock.today():
            self.refresh()


@dataclass(slots=True)
class ArcadeMenu:
    ui: Ui
    files: PlayerFiles
    start: Callable[[int, str], None]
    start_daily: Callable[[date], None]
    resume: Callable[[str], object]
    grade: int | None = None  # None means the hardest grade that is open.
    kit: str = FIRST_KIT

    def open(self) -> None:
        """Open the menu, with the daily run selected if there is a streak to keep up."""
        menu, words = _MenuOfTheDay(self.ui, self._page), self.ui.prefs.words
        arcade, today = own_profile(self.ui.prefs, self.files).arcade, self.ui.clock.today()
        if streak_on(arcade, today) and today.isoformat() not in arcade.dailies:
            menu.index = [item.label for item in self._page().items].index(words("daily-title"))
        self.ui.screens.open(menu)

    def _page(self) -> Page:
        ui, files, words = self.ui, self.files, self.ui.prefs.words
        profile = own_profile(ui.prefs, files)
        face = faces_at(files, [Player(profile.name)])[0]
        guide = submenu(guide_page, words, profile)
        listed = [
            *self._unfinished(profile),
            *self._new_run(profile),
            *self._daily(profile),
            replace(scores_item(ui, files), figure=Emblem("arcade/podium")),
            replace(collection_item(words, profile), figure=Emblem("arcade/medal")),
            replace(wardrobe_item(ui, files), figure=Outfit(face)),
            Item(words("guide-title"), opens=guide, figure=Emblem("arcade/book")),
            Item(
                words("player-title"),
                one_line(profile.name) or words("player-unnamed"),
                opens=submenu(players_page, ui, files),
                figure=Outfit(face),
            ),
        ]
        return Page(words("arcade-title"), listed, figure=Emblem("arcade/joystick"))

    def _unfinished(self, profile: Profile) -> list[Item]:
        words = self.ui.prefs.words
        for slot in self.files.saves.names()[:_SAVES_SEARCHED]:
            with suppress(ProblemError):  # The Saved games page reports the problem.
                record = self.files.read_save(slot)
                if record and is_run(record) and self._is_theirs(record, slot, profile):
                    detail = f"{runs.saved_run(words, record.mode_state)}."
                    resume = partial(self.resume, slot)
                    return [Item(words("title-continue"), choose=resume, detail=detail)]
        return []

    def _is_theirs(self, record: RunRecord, slot: str, profile: Profile) -> bool:
        player = self.files.profile_to_show(record.setup.players[ME].name, slot)
        return same_name(player.name) == same_name(profile.name)

    def _new_run(self, profile: Profile) -> list[Item]:
        words, hardest = self.ui.prefs.words, hardest_open_grade(profile)
        grade = min(self.grade or hardest, hardest)

        def step(direction: int) -> None:
            self.grade = next_value(range(1, hardest + 1), grade, direction)

        best = max((run.score for run in profile.arcade.best if run.grade == grade), default=0)
        detail = words("run-best", score=best) if best else words("run-pitch")
        kits = open_to(profile, "kit")
        kit = self.kit if self.kit in kits else FIRST_KIT
        start = Item(
            words("run-start"),
            choose=partial(self.start, grade, kit),
            detail=detail,
            figure=_kit_shelf(words, profile, kit),
        )
        does = words(f"grade-{grade}-does")
        chooser = Item(words("grade-title"), words.number(grade), adjust=step, detail=does)
        kit_chooser = [self._kit_item(profile, kits, kit)] if len(kits) > 1 else []
        return [start, *kit_chooser, *([chooser] if hardest > 1 else [])]

    def _kit_item(self, profile: Profile, kits: list[str], kit: str) -> Item:
        def step(direction: int) -> None:
            self.kit = next_value(kits, kit, direction)
            self.ui.announcer.cue(FamilySound("kits", self.kit))

        words = self.ui.prefs.words
        return Item(
            words("kit-title"),
            words(f"kit-{kit}"),
            adjust=step,
            detail=items.kit_does(words, kit),
            figure=_kit_shelf(words, profile, kit),
        )

    def _daily(self, profile: Profile) -> list[Item]:
        words, today = self.ui.prefs.words, self.ui.clock.today()
        tried, streak = (
            profile.arcade.dailies.get(today.isoformat()),
            streak_on(profile.arcade, today),
        )
        is_done = tried is not None and tried.slot not in self.files.saves.names()
        state = words("daily-done" if is_done else "daily-begun" if tried else "daily-new")
        best = best_daily(words, profile.arcade.dailies)
        kit = words("daily-kit", name=words(f"kit-{daily_kit(today.isoformat())}"))
        waiting = words("daily-waiting") if streak else ""
        item = Item(
            words("daily-title"),
            words.number(tried.score) if tried else waiting,
            lambda: self.start_daily(self.ui.clock.today()),
            detail=sentences([state, kit, words("daily-streak", streak=streak), best]),
            figure=Emblem("arcade/calendar"),
        )
        if not (tried and is_done):
            return [item]
        line = runs.line_to_share(words, today.isoformat(), tried.score, tried.cleared, streak)
        return [item, replace(copy_item(self.ui, line), figure=item.figure)]
