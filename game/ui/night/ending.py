"""How a night's game ends: the standings and a few awards, on the laptop and on every page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.network import wire
from game.poker.events import PotWon, Street, chips_won
from game.poker.moments import Moment
from game.poker.ranking import best_hand, strength
from game.poker.view import Seat, Snapshot
from game.storage.nights import Highlights
from game.ui.addons.conversation import MenuWithChat
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.models.rewards import Standing
from game.ui.night.approval import GuestsMenu, leaving_item, request_items
from game.ui.night.party import Party
from game.ui.night.phones.page_messages import EndState, ListedPerson, TableRequest
from game.ui.night.phones.phone import Phone
from game.ui.pages.results import ResultsPage, ResultsScreen, facts, night_summary
from game.words import naming
from game.words.catalogue import Words, sentences

_HANDS_TO_JUDGE = 5  # A player needs this many hands to get an award for their style.


def with_highlights(best: Highlights, moment: Moment) -> Highlights:
    """Return the highlights, updated from what the whole table saw of a pot being paid."""
    table = moment.after.table
    for at, seat in enumerate(table.seats):
        won = chips_won(moment.of_kind(PotWon), at)
        if won > best.pot:
            best = replace(best, pot=won, pot_winner=seat.player.name)
        if seat.shown and table.is_board_complete:
            hand = table.best_hand(seat.shown).cards
            if not best.hand or strength(hand) > strength(best.hand):
                best = replace(best, hand=hand, hand_holder=seat.player.name)
    return best


def _with_last_hand(table: Snapshot, at: int) -> Seat:
    """Habits are counted at the next deal, which the last hand of a game never has."""
    seat, acts = table.seats[at], [act for act in table.history if act.seat == at]
    entered = any(act.paid and act.street is Street.PREFLOP for act in acts)
    habits = seat.habits
    habits = replace(habits, hands=habits.hands + bool(acts), entered=habits.entered + entered)
    return replace(seat, habits=habits)


def _share_played(seat: Seat) -> float:
    return seat.habits.entered / seat.habits.hands


def _style_award(words: Words, key: str, seat: Seat) -> str:
    return words(key, name=seat.player.name, count=seat.habits.entered, all=seat.habits.hands)


class EndingScreen(ResultsScreen, GuestsMenu, MenuWithChat):
    """The results, which also follow the guests' requests."""

    def chat_menu(self, ui: Ui) -> Menu:
        return self.party.chat.menu(ui)


@dataclass(frozen=True, slots=True)
class Ending:
    """The party's activity after a game."""

    table: Snapshot
    faces: Sequence[str]
    highlights: Highlights

    def _profits(self) -> list[tuple[str, str, int]]:
        """Return each person's name, face and gain, the best first. A bot's seat changes hands."""
        seated = [(s.player, self.faces[at], s.profit) for at, s in enumerate(self.table.seats)]
        departed = [(each.player, "", each.profit) for each in self.table.departed]
        people = [(who.name, face, won) for who, face, won in seated + departed if who.is_person]
        return sorted(people, key=lambda each: -each[2])

    def _standings(self, words: Words) -> list[Standing]:
        seats = self.table.seats
        if self.table.schedule.cash:
            seats_of = {seat.player.name: at for at, seat in enumerate(seats)}
            return [
                Standing(
                    name, naming.gain(words, profit), face, seat=seats_of.get(name, len(seats))
                )
                for name, face, profit in self._profits()
            ]
        order = sorted(range(len(seats)), key=lambda at: (seats[at].place or 0, -seats[at].stack))
        standings = []
        for rank, at in enumerate(order, 1):
            seat = seats[at]
            note = words("standing-place", place=words("place", place=seat.place or rank))
            standings.append(
                Standing(seat.player.name, note, seat.player.character or self.faces[at], seat=at)
            )
        return standings

    def _bot_ahead(self, words: Words) -> list[str]:
        """A cash table's standings hold only people, so name a bot that beat them all."""
        if not self.table.schedule.cash:
            return []
        everyone = [(each.player, each.profit) for each in self.table.seats]
        everyone += [(each.player, each.profit) for each in self.table.departed]
        best, profit = max(everyone, key=lambda each: (each[1], each[0].is_person))
        if best.is_person:
            return []
        return [words("night-bot-ahead", name=best.name, gain=naming.gain(words, profit))]

    def _awards(self, words: Words, names_highlights: bool = True) -> list[str]:
        best, awards = self.highlights, self._bot_ahead(words)
        if best.pot and names_highlights:
            awards.append(words("night-award-pot", name=best.pot_winner, chips=best.pot))
        if best.hand and names_highlights:
            hand = naming.hand_name(words, best_hand(best.hand))
            awards.append(words("night-award-hand", name=best.hand_holder, hand=hand))
        seats = [_with_last_hand(self.table, at) for at in range(len(self.table.seats))]
        seats = [seat for seat in seats if seat.player.is_person]
        seats = [seat for seat in seats if seat.habits.hands >= _HANDS_TO_JUDGE]
        seats.sort(key=_share_played)
        if seats and _share_played(seats[0]) < _share_played(seats[-1]):
            if _share_played(seats[-1]) > 0.5:
                awards.append(_style_award(words, "night-award-busy", seats[-1]))
            if _share_played(seats[0]) < 0.5:
                awards.append(_style_award(words, "night-award-patient", seats[0]))
        return awards

    def _title(self, words: Words) -> str:
        if self.table.schedule.cash and all(profit <= 0 for _, _, profit in self._profits()):
            return words("night-nobody-won")
        standings = self._standings(words)
        winners = [each.name for each in standings if each.note == standings[0].note]
        if len(winners) > 1:
            return words("night-shared", names=words.join(winners))
        return words("night-won", name=winners[0])

    @property
    def _rows_in_title(self) -> int:
        """The title names a tournament's winner. At a cash table their gain is still to be said."""
        return 0 if self.table.schedule.cash else 1

    def lines(self, words: Words) -> list[str]:
        standings = self._standings(words)[self._rows_in_title :]
        places = (words.labelled(each.name, f"{each.note}.") for each in standings)
        return [sentences([f"{self._title(words)}.", *places]), *self._awards(words)]

    def page(self, ui: Ui, party: Party, room: str, play_again: Callable[[], None]) -> Page:
        words, best = ui.prefs.words, self.highlights
        intro = sentences(self._awards(words))
        note = sentences(self._awards(words, names_highlights=False))  # Each has its own box.
        summary = night_summary(words, self._standings(words), note)
        if best.hand:
            hand = words.labelled(best.hand_holder, naming.hand_name(words, best_hand(best.hand)))
            summary = replace(summary, hand=best.hand, hand_name=hand)
        if best.pot:
            headline = words("night-pot-to", name=best.pot_winner)
            summary = replace(summary, headline=headline, amount=best.pot)
        items = [
            Item(words("night-again"), choose=play_again),
            *request_items(ui, party),
            Item(words("chat-title"), opens=party.chat.menu),
            *facts(words, summary),
            leaving_item(ui, party, words("night-finish"), ui.screens.back_to_title),
        ]
        return ResultsPage(
            self._title(words), items, intro, escape=play_again, summary=summary, room=room
        )

    def players(self) -> list[str]:
        return []

    def standings(self, words: Words) -> wire.Room:
        rows = tuple((each.name, str(each.note)) for each in self._standings(words))
        awards = sentences(self._awards(words))
        return wire.Room("ending", self._title(words), awards, rows, self._rows_in_title)

    def page_state(self, phone: Phone) -> EndState:
        words = phone.words
        people = [
            ListedPerson(each.name, each.face, each.note, is_me=each.name == phone.name)
            for each in self._standings(words)
        ]
        return EndState(self._title(words), people, self._awards(words))

    def greet(self, phone: Phone) -> None:
        for line in self.lines(phone.words):
            phone.tell(line, is_public=True)
        phone.tell(phone.words("page-next-game"))

    def hear(self, phone: Phone, said: TableRequest) -> None:
        """There is nothing left to ask or to choose."""
