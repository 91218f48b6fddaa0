"""One room of the Circuit: its events, its host's duel and its cash table."""

from collections.abc import Callable
from functools import partial

from game.bots.characters import player_for
from game.modes.circuit import careers
from game.modes.circuit.rooms import CASH, Room, RoomEvent
from game.storage.profiles import Career
from game.ui.circuit import terms
from game.ui.core.menu import Item, Menu, Page, page_model
from game.ui.core.screen import Ui
from game.ui.models.figures import Portrait, RoomPicture
from game.ui.models.frame import Backdrop
from game.ui.models.pages import EventCard, RoomModel
from game.words.catalogue import sentences

# Any other game has the picture of the arcade's twist of the same name.
_PICTURES = {
    "friday": "arcade/calendar",
    "turbo": "twists/sprint",
    "bounty": "twists/wanted",
    "cash": "feats/chips",
}


def room_picture(career: Career, room: Room) -> RoomPicture:
    return RoomPicture(
        room.name,
        tuple(map(player_for, room.regulars)),
        is_open=not careers.room_to_win_first(career, room),
        stars=careers.stars_in(career, room),
        is_won=careers.has_won(career, room.name),
    )


class RoomMenu(Menu):
    def __init__(
        self, ui: Ui, room: Room, career: Callable[[], Career], sit: Callable[[RoomEvent], None]
    ) -> None:
        super().__init__(ui, self._page)
        self._room, self._career, self._sit = room, career, sit
        self._cards: tuple[EventCard, ...] = ()
        self.index = self._next_to_play()

    def _next_to_play(self) -> int:
        """Return the index of the open duel, the event just failed, or the first with no star."""
        career, room = self._career(), self._room
        stars = careers.stars_in(career, room)
        if not (stars[-1] or careers.why_locked(career, RoomEvent(room, room.duel))):
            return len(room.tables)
        for at, event in enumerate(room.tables):
            if career.latest == RoomEvent(room, event).name and not stars[at]:
                return at
        return stars.index(False) if False in stars[:-1] else 0

    def _page(self) -> Page:
        words, career, room = self.words, self._career(), self._room
        room_events = [RoomEvent(room, event, career.season) for event in (*room.events, CASH)]
        self._cards = tuple(self._card(career, room_event) for room_event in room_events)
        items = list(map(self._item, room_events, self._cards))
        if not self.ui.prefs.settings.by_eye:
            items.append(Item(words("look-around"), detail=words(f"place-{room.name}")))
        intro = [self._greeting(career), words("bankroll", chips=career.bankroll)]
        title = words(f"room-{room.name}")
        return Page(title, items, sentences(intro), figure=room_picture(career, room))

    def _greeting(self, career: Career) -> str:
        """Return the host's greeting, which depends on the career and varies between games."""
        room, words = self._room, self.words
        if careers.has_won(career, room.name):
            mood = "won"
        elif career.latest == RoomEvent(room, room.duel).name and career.games_to_rematch:
            mood = "rematch"
        elif careers.is_staked(career, room):
            mood = "broke"
        else:
            mood = "stars" if careers.stars_missing(career, room) else "duel"
        lines = words.optional_lines(f"host-{room.name}-{mood}")
        if words.is_brief or not lines:
            return ""
        return words("talk", name=terms.host_of(room), line=lines[career.curve.count % len(lines)])

    def _card(self, career: Career, room_event: RoomEvent) -> EventCard:
        words, room, event = self.words, self._room, room_event.event
        lock_reason, is_duel = careers.why_locked(career, room_event), event.kind == "duel"
        is_old_duel = is_duel and careers.has_won(career, room.name)
        names = words.join([player_for(name).name for name in room_event.opponents])
        level = words("value-level", value=room_event.level)
        small_print = [
            terms.match_score(words, career, room) if is_duel else "",
            *([] if lock_reason else terms.money(words, career, room_event)),
            "" if is_duel else words("event-company", names=names, level=level),
        ]
        goal = words("goal-reached") if is_old_duel else terms.goal(words, room_event)
        fee = 0 if careers.is_staked(career, room) else room.buy_in
        is_match = fee and is_duel and room.duels_to_win > 1
        return EventCard(
            picture=room.host if is_duel else _PICTURES.get(event.name, f"twists/{event.name}"),
            is_duel=is_duel,
            about=words("duel-again" if is_old_duel else f"event-{room_event.name}-is"),
            goal=words.say(lock_reason) if lock_reason else goal,
            has_star=careers.has_star(career, room_event) if event.goal else None,
            is_locked=bool(lock_reason),
            fee=words(
                "room-shut" if lock_reason else "match-fee" if is_match else "room-fee", fee=fee
            ),
            terms=sentences(small_print),
        )

    def _item(self, room_event: RoomEvent, card: EventCard) -> Item:
        words, room = self.words, self._room
        return Item(
            terms.title(words, room_event),
            words("event-starred", value=card.fee) if card.has_star else card.fee,
            partial(self._sit, room_event),
            detail=sentences([card.goal, card.about, card.terms]),
            figure=Portrait(player_for(room.host), room.name) if card.is_duel else None,
        )

    def press(self, key: str) -> None:
        super().press({"left": "up", "right": "down"}.get(key, key))  # The cards are side by side.

    def model(self) -> RoomModel:
        return RoomModel(page_model(self.words, self.page, self.index), self._cards)

    def backdrop(self) -> Backdrop:
        return Backdrop(self._room.name, view="room")
