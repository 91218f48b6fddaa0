"""The Circuit's pages: the rooms, the trophies, the records and the high scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes import circuit
from game.modes.circuit import ROOMS, TROPHIES, Room
from game.storage.profiles import Career, Profile
from game.ui.core.menu import Menu, submenu
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.lobby.saves import save_item
from game.ui.models.figures import Cup, RoomPicture
from game.ui.pages.profiles import own_name_entry, own_profile, players_page
from game.ui.pages.statistics import bankroll_chart, record_items
from game.words.catalogue import Words, sentences

_HIGH_SCORES = 10


@dataclass(frozen=True, slots=True)
class CircuitMenus:
    ui: Ui
    files: PlayerFiles
    enter_room: Callable[[Room], None]
    resume: Callable[[str], object]

    def open(self) -> None:
        ui = self.ui
        if one_line(ui.prefs.settings.name):
            ui.screens.open(Menu(ui, self._page))
        else:
            ui.screens.open(own_name_entry(ui, self.files, then=self.open))

    def _page(self) -> Page:
        ui, files, words = self.ui, self.files, self.ui.prefs.words
        profile = own_profile(ui.prefs, files)
        career, name = profile.career, one_line(profile.name)
        items = [self._room_item(career, room) for room in ROOMS.values()]
        if career.entry in files.saves.names():
            label = words("circuit-unfinished")
            items.insert(0, save_item(ui, files, self.resume, career.entry, label))
        won = words("so-many-of", count=len(circuit.trophies_won(career)), all=len(TROPHIES))
        trophies = submenu(_trophies_page, words, career)
        items += [
            Item(words("trophies-title"), won, opens=trophies, figure=Cup(True)),
            Item(words("records-title"), opens=submenu(_records_page, words, profile)),
            Item(words("scores-title"), opens=submenu(_scores_page, words, files)),
            Item(words("player-title"), name, opens=submenu(players_page, ui, files)),
        ]
        intro = words("circuit-intro", name=name, chips=career.bankroll)
        return Page(words("circuit-title"), items, intro, figure=bankroll_chart(words, career))

    def _room_item(self, career: Career, room: Room) -> Item:
        words = self.ui.prefs.words
        earlier, (first, second) = circuit.room_to_win_first(career, room), room.prizes
        if earlier:
            value = words("room-shut")
            terms = words("room-locked", room=words(f"room-{earlier.name}"))
        else:
            value = words("room-fee", fee=circuit.entry_fee(career, room))
            terms = words("room-prizes", first=first, second=second)
        regulars = tuple(map(player_for, room.regulars))
        names = words.join([regular.name for regular in regulars])
        level = words("value-level", value=room.level)
        company = words("room-company", names=names, count=len(room.regulars), level=level)
        wins = words("room-wins", count=career.wins.get(room.name, 0))
        return Item(
            words(f"room-{room.name}"),
            value,
            partial(self.enter_room, room),
            detail=sentences([terms, company, wins]),
            figure=RoomPicture(room.name, regulars, is_open=not earlier),
        )


def _trophies_page(words: Words, career: Career) -> Page:
    won = circuit.trophies_won(career)
    goals = {"hands": circuit.SPRINT_HANDS, "wins": circuit.HABIT_WINS, "chips": circuit.FORTUNE}
    items = [
        Item(
            words(f"trophy-{name}"),
            words("trophy-won" if name in won else "trophy-not-won"),
            detail=words("trophy-for-room", room=words(f"room-{name}"))
            if name in ROOMS
            else words(f"trophy-{name}-for", **goals),
            figure=Cup(name in won),
        )
        for name in TROPHIES
    ]
    return Page(words("trophies-title"), items)


def _records_page(words: Words, profile: Profile) -> Page:
    career = profile.career
    items = [
        Item(words("record-bankroll"), words.number(round(career.curve.highest))),
        *record_items(words, profile),
        *(
            Item(words(f"room-{room}"), words("record-quickest", hands=career.quickest[room]))
            for room in ROOMS
            if room in career.quickest
        ),
    ]
    return Page(words("records-title"), items, figure=bankroll_chart(words, career))


def _scores_page(words: Words, files: PlayerFiles) -> Page:
    scores = [
        (round(profile.career.curve.highest), one_line(profile.name))
        for profile in files.everyone()
        if profile.career.curve.count
    ]
    scores += [
        (score, words("score-of-house", name=player_for(character).name))
        for character, score in circuit.HOUSE_SCORES.items()
    ]
    best = sorted(scores, key=lambda pair: -pair[0])[:_HIGH_SCORES]
    items = [Item(name, words.number(score)) for score, name in best]
    return Page(words("scores-title"), items, words("scores-intro"), figure=Cup(True))
