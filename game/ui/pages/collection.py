"""The collection: awards, trophies, charms, kits and records, as grids of pictures."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from game.arcade.charms import CHARMS
from game.arcade.kits import KITS
from game.arcade.shop import new_charm
from game.bots.characters import player_for
from game.modes.arcade import charms_found
from game.modes.awards import AWARDS, Award, awards_won, locks_on
from game.modes.circuit import careers
from game.modes.circuit.rooms import ROOMS
from game.narration.cues import FamilySound
from game.storage.profiles import Profile
from game.ui.core.menu import Item, Page, page_model
from game.ui.core.screen import Ui
from game.ui.core.tabs import TabbedMenu
from game.ui.models.frame import Backdrop
from game.ui.models.rewards import CollectionModel, Exhibit
from game.ui.pages.credits import CareerCredits
from game.words.arcade import items
from game.words.catalogue import Words, sentences

_GRID_SHAPE = 1.55  # A grid has about this many columns for each row.


@dataclass(frozen=True, slots=True, kw_only=True)
class Collectable(Item):
    exhibit: Exhibit


def _how_to_win(words: Words, award: Award) -> str:
    return words(f"award-{award.name}-for", goal=award.goal)


def _progress(words: Words, done: int, goal: int) -> str:
    if done == goal or not done:
        return words("trophy-won" if done else "trophy-not-won")
    return words("so-many-of", count=done, all=goal)


def award_item(words: Words, profile: Profile, award: Award) -> Collectable:
    done = award.progress(profile)
    opens = words("award-opens", prize=items.prize(words, award.kind, award.opens))
    return Collectable(
        words(f"award-{award.name}"),
        _progress(words, done, award.goal),
        detail=sentences([_how_to_win(words, award), opens]),
        exhibit=Exhibit(award.picture, done < award.goal, done / award.goal),
    )


def _awards(words: Words, profile: Profile) -> Iterable[Collectable]:
    return (award_item(words, profile, award) for award in AWARDS.values())


def _trophies(words: Words, profile: Profile) -> Iterable[Collectable]:
    career, won = profile.career, careers.trophies_won(profile.career)
    goals = {"hands": careers.SPRINT_HANDS, "wins": careers.HABIT_WINS, "chips": careers.FORTUNE}
    counted = {
        "habit": (careers.games_won(career), careers.HABIT_WINS),
        "fortune": (round(career.curve.highest), careers.FORTUNE),
    }
    for name in careers.TROPHIES:
        done, goal = (1, 1) if name in won else counted.get(name, (0, 1))
        yield Collectable(
            words(f"trophy-{name}"),
            _progress(words, done, goal),
            detail=words("trophy-for-room", host=player_for(ROOMS[name].host).name)
            if name in ROOMS
            else words(f"trophy-{name}-for", **goals),
            exhibit=Exhibit(f"trophies/{name}", name not in won, done / goal),
        )


def _with_lock(
    words: Words, profile: Profile, item: Collectable, lock: Award | None
) -> Collectable:
    if lock is None:
        return item
    done = lock.progress(profile)
    so_far = f"{_progress(words, done, lock.goal)}." if done else ""
    opening = words("charm-opened-by", how=_how_to_win(words, lock))
    return replace(
        item,
        value=words("charm-locked"),
        detail=sentences([opening, so_far, item.detail]),
        exhibit=Exhibit(item.exhibit.picture, True, done / lock.goal),
    )


def _charms(words: Words, profile: Profile) -> Iterable[Collectable]:
    locks, found = locks_on(profile, "charm"), charms_found(profile)
    for name, charm in CHARMS.items():
        item = Collectable(
            items.charm_name(words, name),
            words(f"family-{charm.family}" if name in found else "charm-not-found"),
            detail=items.charm_does(words, new_charm(name)),
            focus_sound=FamilySound("charms", name),
            exhibit=Exhibit(f"charms/{name}", is_locked=name not in found),
        )
        yield _with_lock(words, profile, item, locks.get(name))


def _kits(words: Words, profile: Profile) -> Iterable[Collectable]:
    locks = locks_on(profile, "kit")
    for name in KITS:
        item = Collectable(
            words(f"kit-{name}"),
            detail=items.kit_does(words, name),
            focus_sound=FamilySound("kits", name),
            exhibit=Exhibit(f"kits/{name}"),
        )
        yield _with_lock(words, profile, item, locks.get(name))


def _records(ui: Ui, words: Words, profile: Profile) -> Iterable[Collectable]:
    career = profile.career
    bankroll = words.number(round(career.curve.highest))
    yield Collectable(words("record-bankroll"), bankroll, exhibit=Exhibit("charms/vault"))
    for room in ROOMS:
        hands = career.quickest.get(room)
        yield Collectable(
            words(f"room-{room}"),
            words("record-quickest", hands=hands) if hands else words("record-none"),
            exhibit=Exhibit(f"rooms/{room}", is_locked=not hands),
        )
    if careers.is_champion(career):
        yield Collectable(
            words("roll-item"),
            opens=lambda _: CareerCredits(ui, profile, ui.screens.close),
            exhibit=Exhibit("trophy"),
        )


class Collection(TabbedMenu):
    wheel_keys = ("left", "right")

    def __init__(self, ui: Ui, profile: Profile, tab: str = "", focus: int = 0) -> None:
        """``tab`` is the catalogue's key for the title of the tab to open."""
        words = ui.prefs.words
        shelves: dict[str, Callable[[Words, Profile], Iterable[Collectable]]] = {
            "awards-title": _awards,
            "trophies-title": _trophies,
            "charms-title": _charms,
            "kits-title": _kits,
            "records-title": partial(_records, ui),
        }

        def page(key: str) -> Page:
            things = [*shelves[key](words, profile)]
            owned = sum(not each.exhibit.is_locked for each in things)
            return Page(words(key), things, words("collection-count", count=owned, all=len(things)))

        pages = {key: partial(page, key) for key in shelves}
        super().__init__(ui, words("collection-title"), pages, tab)
        self.index = focus

    @property
    def columns(self) -> int:
        return round(math.sqrt(len(self.page.items) * _GRID_SHAPE))

    def how_to_move(self) -> str:
        return self.words("collection-how-pad" if self.ui.front.uses_pad else "collection-how")

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self.focus(self.index + (1 if key == "right" else -1))
        elif key in ("up", "down"):
            # The foot of a column leads to the top of the next, so Down alone reaches everything.
            order = sorted(range(len(self.page.items)), key=lambda at: at % self.columns)
            step = 1 if key == "down" else -1
            self.focus(order[(order.index(self.index) + step) % len(order)])
        else:
            super().press(key)

    def backdrop(self) -> Backdrop:
        return Backdrop(view="stage")

    def model(self) -> CollectionModel:
        menu = replace(page_model(self.words, self.page, self.index), title=self.title)
        exhibits = tuple(each.exhibit for each in self.page.items if isinstance(each, Collectable))
        return CollectionModel(menu, self.tabs, self.tab, exhibits, self.columns)


def collection_item(words: Words, profile: Profile, tab: str = "") -> Item:
    won = words("collection-awards", count=len(awards_won(profile)), all=len(AWARDS))
    opens = partial(Collection, profile=profile, tab=tab)
    return Item(words("collection-title"), "" if tab else won, opens=opens)
