"""The Circuit's pages: the rooms, the trophies, the records and the high scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes import circuit
from game.modes.circuit import ROOMS, TROPHIES, Room
from game.storage.profiles import Career
from game.ui.core.app import App
from game.ui.core.menu import Item, Page, open_menu
from game.ui.lobby.saves import save_item
from game.ui.models.figures import Cup, RoomPicture
from game.ui.pages.profiles import ask_own_name, own_profile, players_page
from game.ui.pages.statistics import bankroll_chart, record_items
from game.words.catalogue import sentences

_HIGH_SCORES = 10


@dataclass(frozen=True, slots=True)
class CircuitMenus:
    app: App
    enter_room: Callable[[Room], None]
    resume: Callable[[str], object]

    def open(self) -> None:
        show = open_menu(self.app, lambda _: self._page())
        if one_line(self.app.settings.name):
            show()
        else:
            ask_own_name(self.app, show)

    def _page(self) -> Page:
        app, words, profile = self.app, self.app.words, own_profile(self.app)
        career, name = profile.career, one_line(profile.name)
        items = [self._room_item(career, room) for room in ROOMS.values()]
        if career.entry in app.saves.names():
            items.insert(0, save_item(app, self.resume, career.entry, words("circuit-unfinished")))
        won = words("so-many-of", count=len(circuit.trophies_won(career)), all=len(TROPHIES))
        items += [
            Item(words("trophies-title"), won, open_menu(app, _trophies_page), figure=Cup(True)),
            Item(words("records-title"), choose=open_menu(app, _records_page)),
            Item(words("scores-title"), choose=open_menu(app, _scores_page)),
            Item(words("player-title"), name, open_menu(app, players_page)),
        ]
        intro = words("circuit-intro", name=name, chips=career.bankroll)
        return Page(words("circuit-title"), items, intro, figure=bankroll_chart(words, career))

    def _room_item(self, career: Career, room: Room) -> Item:
        words = self.app.words
        earlier, (first, second) = circuit.room_to_win_first(career, room), room.prizes
        if earlier:
            value = words("room-shut")
            terms = words("room-locked", room=words(f"room-{earlier.name}"))
        else:
            value = words("room-fee", fee=circuit.entry_fee(career, room))
            terms = words("room-prizes", first=first, second=second)
        names = words.join([player_for(regular).name for regular in room.regulars])
        level = words("value-level", value=room.level)
        company = words("room-company", names=names, count=len(room.regulars), level=level)
        wins = words("room-wins", count=career.wins.get(room.name, 0))
        return Item(
            words(f"room-{room.name}"),
            value,
            partial(self.enter_room, room),
            detail=sentences([terms, company, wins]),
            figure=RoomPicture(room.name, room.regulars, is_open=not earlier),
        )


def _trophies_page(app: App) -> Page:
    words, won = app.words, circuit.trophies_won(own_profile(app).career)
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


def _records_page(app: App) -> Page:
    words, profile = app.words, own_profile(app)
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


def _scores_page(app: App) -> Page:
    words = app.words
    scores = [
        (round(profile.career.curve.highest), one_line(profile.name))
        for profile in app.profiles.everyone(app.report)
        if profile.career.curve.count
    ]
    scores += [
        (score, words("score-of-house", name=player_for(character).name))
        for character, score in circuit.HOUSE_SCORES.items()
    ]
    best = sorted(scores, key=lambda pair: -pair[0])[:_HIGH_SCORES]
    items = [Item(name, words.number(score)) for score, name in best]
    return Page(words("scores-title"), items, words("scores-intro"), figure=Cup(True))
