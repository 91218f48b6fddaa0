"""The screen of a visit to another computer's table. It stays open under the table's screen.

It shows the search for the table, then the host's lobby, and the standings after each game.
"""

import hmac
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.host import messages
from game.host.client import Client
from game.modes.awards import FACES
from game.narration.cues import Cue
from game.network import wire
from game.network.guest_files import GuestFiles
from game.network.links import Agreed, Link
from game.network.remote_table import RemoteConnection, UnconfirmedRequests
from game.network.visit import Failed, Interrupted, News, Restored, Visit
from game.poker.cards import Cards
from game.poker.view import View
from game.storage.nights import CODE_DIGITS
from game.storage.visits import VisitRecord, Visits
from game.ui.addons.chat import Chat
from game.ui.addons.conversation import ChatMenu, Conversation, MenuWithChat
from game.ui.core.entries import TextEntry, name_entry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.join.at_table import GuestAwards, JoinedTable
from game.ui.models.rewards import Standing
from game.ui.pages.results import ResultsPage, ResultsScreen, facts, hand_name, night_summary
from game.ui.table.addon import AddOn, Table

OpenTable = Callable[[Client, "VisitScreen"], None]

_MOST_UNTOLD = 1500  # With more than this waiting, as under an open menu, the table starts afresh.
_MOST_NOTES_A_MINUTE = 40
_SECONDS_TO_LEAVE = 3.0  # The host has this long to agree.


def code_entry(ui: Ui, take: Callable[[str], None]) -> TextEntry:
    how = ui.prefs.words("join-code-how")

    def accept(text: str) -> str | None:
        code = "".join(each for each in text if each in "0123456789")
        if len(code) != CODE_DIGITS:
            return how
        ui.screens.dismiss()
        take(code)
        return None

    return TextEntry(ui, ui.prefs.words("join-code"), how, 2 * CODE_DIGITS, accept, "1234567890")


def guest_name_entry(ui: Ui, take: Callable[[str], None]) -> TextEntry:
    def accept(name: str) -> str | None:
        if not name:
            return ui.prefs.words("entry-empty")
        ui.screens.dismiss()
        take(name)
        return None

    return name_entry(ui, ui.prefs.words("join-your-name"), accept)


class VisitScreen(ResultsScreen, MenuWithChat):
    has_remote_players = True

    def __init__(
        self,
        ui: Ui,
        files: PlayerFiles,
        record: VisitRecord,
        dial: Callable[[VisitRecord], Link],
        open_table: OpenTable,
        is_from_command: bool,
    ) -> None:
        super().__init__(ui, self._page)
        self._files, self._record, self._open_table = files, record, open_table
        self._ends_program = is_from_command and ui.front.typed
        self._visit = Visit(lambda: dial(self._record), self._sit, lambda: ui.clock.wall())
        self._requests = UnconfirmedRequests(self._visit.send)
        self._conversation = Conversation(ui, self._say)
        self._game = self._game_on_screen = ""
        self._room: wire.Room | None = None  # This is None during a game.
        self._faces: dict[str, str] = {}
        self._best_hand: Cards = ()  # This is the last game's.
        self._guest_files = GuestFiles(files.home, one_line(ui.prefs.settings.name))
        self._connection: RemoteConnection | None = None
        self._table: Table | None = None
        self._on_arrival: Callable[[messages.Update], None] = lambda _: None
        self._latest: View | None = None  # This is the host's table, whatever has been told of it.
        self._last_words = ""  # These end the visit, once the table has told all that it has.
        self._is_refused = self._is_seated = self._is_over = False
        self._leaves_at: float | None = None  # This is set while the host is asked to let us go.
        self._notes_said: list[float] = []

    @property
    def awaits_player(self) -> bool:
        """In text mode, a script's lines are kept for the table."""
        return False

    @property
    def is_changing(self) -> bool:
        return True

    @property
    def table_of_this_game(self) -> Table | None:
        return self._table if self._game_on_screen == self._game else None

    def _sit(self, night: str) -> wire.Sit:
        """Many homes use the same address, so no night is given another's token or code."""
        record = self._record
        token = hmac.digest(record.token.encode(), night.encode(), "sha256").hex()
        code = record.code if record.night in ("", night) else ""
        return wire.Sit(token, code, record.name, self.words.language)

    def _page(self) -> Page:
        words, room = self.words, self._room
        if room is None:
            return Page(words("join-looking"), [Item(words("join-stop"), choose=self._step_away)])
        leave = Item(words("join-leave"), choose=self._leave)
        chat = [Item(words("chat-title"), opens=self._chat_menu)] if self._is_seated else []
        # Esc only moves to the last item, so that a stray key cannot give up the seat.
        escape = partial(self.focus, -1)
        if room.kind != "ending":
            items = [*(Item(name, note) for name, note in room.rows), *chat, leave]
            return Page(room.title, items, room.intro, escape=escape)
        summary = night_summary(words, [self._standing(*row) for row in room.rows], room.intro)
        # This copy may have missed the hand of the night, which the host's awards name.
        best = hand_name(words, self._best_hand)
        if best.lower() in room.intro.lower():
            summary = replace(summary, hand=self._best_hand, hand_name=best)
        items = [*facts(words, summary), *chat, leave]
        here = self.ui.prefs.chosen_room
        return ResultsPage(room.title, items, room.intro, escape=escape, summary=summary, room=here)

    def _standing(self, name: str, note: str) -> Standing:
        players = [seat.player for seat in self._latest.table.seats] if self._latest else []
        seat = next((at for at, each in enumerate(players) if each.name == name), None)
        character = None if seat is None else players[seat].character
        face = character or self._faces.get(name, "")
        return Standing(name, note, face, is_me=name == self._record.name, seat=seat or 0)

    def enter(self) -> None:
        self.refresh()
        self.ui.announcer.say_next(f"{self.words('join-looking')}.")

    def resume(self) -> None:
        if self._is_refused:  # The player has backed out of giving another name or code.
            self._step_away()
        else:
            super().resume()

    def closed(self) -> None:
        self._visit.close()
        if self._is_seated and not (self._is_over or self.ui.screens.is_quitting):
            self.ui.announcer.narrator.notify(self.words("join-stepped-away"))
        self._is_over = True

    def _step_away(self) -> None:
        self._end("")

    def _leave(self) -> None:
        """The token is kept until the host agrees, because the seat stays taken until then."""
        if self._visit.send(wire.Leave()):
            self._leaves_at = self.ui.clock.wall() + _SECONDS_TO_LEAVE
        else:
            self._end(self.words("join-not-left"))

    def _end(self, reason: str, is_failure: bool = False) -> None:
        ui, self._is_over = self.ui, True
        self._visit.close()
        if self._ends_program:
            ui.front.exit_status = 2 if is_failure else 0
            ui.screens.quit(*filter(None, [reason]))
            return
        ui.screens.return_to(self)
        ui.screens.dismiss()
        if not reason:
            ui.screens.top.resume()
        elif isinstance(menu := ui.screens.top, Menu):
            menu.refresh()
            menu.notice_input()  # The title's demo must not start at once and cover the reason.
            ui.announcer.cue(Cue.REFUSAL if is_failure else Cue.KNOCK)
            ui.announcer.narrator.notify(reason)
            ui.announcer.say_next(menu.introduction())

    def _remember(self, **changes: str) -> None:
        if (record := replace(self._record, **changes)) != self._record:
            self._record = record
            self._files.write(partial(Visits(self._files.home).keep, self._record))

    def _forget(self) -> None:
        self._files.write(partial(Visits(self._files.home).forget, self._record))

    # Chat.

    def chat(self, text: str) -> bool:
        self._conversation.say_typed(text)
        return True

    def chat_menu(self, ui: Ui) -> Menu | None:
        return self._chat_menu(ui) if self._is_seated else None

    def _chat_menu(self, ui: Ui) -> Menu:
        return ChatMenu(ui, self._conversation, self._faces, [self._record.name])

    def _say(self, line: wire.Say) -> None:
        if self._is_seated and not self._visit.is_interrupted:
            self._requests.say(line)
        else:
            self.ui.announcer.refuse(self.words("join-not-said"))  # It would come far too late.

    # What the host says.

    def update_even_if_covered(self) -> None:
        if self.ui.screens.is_quitting:
            return
        for news in self._visit.take_news():
            if not (self._is_over or self._last_words):
                self._take(news)
        for notice in self._guest_files.take_notices():
            self.ui.announcer.report(notice)
        if not (self._table or self._is_over):
            self._conversation.tell_when_quiet()
        if self._leaves_at and self.ui.clock.wall() > self._leaves_at and not self._is_over:
            self._end(self.words("join-not-left"))

    def _take(self, news: News) -> None:
        announcer = self.ui.announcer
        match news:
            case Agreed():
                self._remember(secret=news.secret)
            case Interrupted():
                announcer.cue(Cue.REFUSAL)
                announcer.narrator.notify(self.words("join-interrupted"))
            case Restored():
                announcer.narrator.notify(self.words("join-restored"))
                if self._room:
                    self._requests.send_again()
            case Failed():
                self._end(announcer.explain(news.problem), is_failure=True)
            case wire.NotSeated():
                self._ask_again(news)
            case wire.Room():
                self._show_room(news)
            case wire.Note():
                self._tell_note(news.text)
            case wire.Said() | wire.NewName():
                self._conversation.hear(news)
            case wire.Farewell():
                if not news.may_return:
                    self._forget()
                self._end(news.reason)
            case wire.Taken():
                self._requests.confirm(news.number)
            case wire.Played():
                self._files.write(partial(self._guest_files.add, news))
            case wire.TableClosed():
                if news.is_for_good:
                    self._forget()
                self._close_table()
            case wire.Faces():
                self._faces = {name: face for name, face in news.faces.items() if face in FACES}
                self._show_faces()
            case wire.GameBegins():
                self._begin_game(news.game)
            case _:
                self._follow_game(news)

    def _ask_again(self, refusal: wire.NotSeated) -> None:
        ui = self.ui
        if refusal.field == "neither" or ui.screens.top is not self or self._ends_program:
            self._end(refusal.reason, is_failure=True)
            return

        def retry(value: str) -> None:
            self._is_refused = False
            self._remember(**{str(refusal.field): value}, night=self._visit.night)
            self._visit.sit()

        self._is_refused = True
        entry = code_entry(ui, retry) if refusal.field == "code" else guest_name_entry(ui, retry)
        ui.screens.open(entry)
        ui.announcer.refuse(f"{refusal.reason} {entry.introduction()}")

    def _tell_note(self, text: str) -> None:
        now = self.ui.clock.wall()
        self._notes_said = [when for when in self._notes_said if now - when < 60]
        if len(self._notes_said) < _MOST_NOTES_A_MINUTE:
            self._notes_said.append(now)
            self.ui.announcer.narrator.notify(text)

    def _show_room(self, room: wire.Room) -> None:
        is_new = self._room is None or (self._room.kind, self._room.title) != (
            room.kind,
            room.title,
        )
        self._room, self._is_seated = room, room.kind != "asking"
        self._remember(night=self._visit.night)
        self.refresh()
        if self._table:
            self._stop_game()
        elif is_new and self.ui.screens.top is self:
            self._say_room()

    def _say_room(self) -> None:
        assert self._room
        room, words, self.index = self._room, self.words, 0
        self.begin_staging()
        rows = [f"{words.labelled(name, note)}." for name, note in room.rows]
        del rows[: room.rows_in_title]
        if room.kind == "lobby" and rows:
            rows = [words("join-here", names=words.join([name for name, _ in room.rows]))]
        self.ui.announcer.say_next(" ".join(filter(None, [f"{room.title}.", *rows, room.intro])))

    def _close_table(self) -> None:
        self._visit.close()
        if self._table:
            self._last_words = self.words("join-closed")
            self._stop_game()
        else:
            self._end(self.words("join-closed"))

    # The game.

    def _begin_game(self, game: str) -> None:
        if game != self._game:
            self._game = game
            self._requests.forget_all()
        self._room = self._connection = None
        self._is_seated = True
        if self._leaves_at:
            self._leaves_at = None
            self.ui.announcer.narrator.notify(self.words("join-dealt-in"))

    def _follow_game(self, update: messages.Update) -> None:
        if isinstance(update, messages.TableInfo):
            self._latest = update.view
            self._remember(name=update.guest, night=self._visit.night)
        elif isinstance(update, messages.Happened) and update.moments:
            self._latest = update.moments[-1].after
        if self._latest:
            self._requests.note_hand(self._latest.table.hand_number)
        connection = self._connection
        if connection is None and isinstance(update, messages.TableInfo):
            self._sit_down(update)
        elif connection and connection.untold > _MOST_UNTOLD:
            self._connection = None
            self._visit.send(wire.CatchUp())
        elif connection:
            for each in self._requests.passed_on(update):
                connection.put(each)
                self._on_arrival(each)
        if isinstance(update, messages.TableInfo):
            self._show_faces()

    def _sit_down(self, info: messages.TableInfo) -> None:
        self._requests.send_again()
        self._connection = RemoteConnection(self._requests.send)
        self._connection.put(info)
        self._open_table(Client(self._connection), self)

    def make_addons(self, table: Table) -> list[AddOn]:
        assert self._connection
        self._table, self._game_on_screen = table, self._game
        joined = JoinedTable(table, self._connection, self._visit, self.leave_table)
        self._on_arrival = joined.on_arrival
        return [joined, GuestAwards(table, self._guest_files), Chat(table, self._conversation)]

    def _show_faces(self) -> None:
        if self._table and self._latest:
            names = (seat.player.name for seat in self._latest.table.seats)
            faces = [self._faces.get(name, "") for name in names]
            self._table.show_faces((*faces, *self._table.faces[len(faces) :]))

    def _stop_game(self) -> None:
        """Let the table tell what it has, and then leave it."""
        if self._connection and self._table and not self._table.turn:
            self._connection.put(messages.Waiting(messages.Stopped(), ""))
        else:
            self.leave_table()

    def leave_table(self) -> None:
        if self._room is None and not self._last_words:
            return  # The standings come when the host's own screen has told the last hand.
        self._best_hand = self._table.best_hand if self._table else ()
        self._table = self._connection = None
        self.ui.screens.return_to(self)
        self.refresh()
        if self._room and (self._room.kind == "ending" or not self._last_words):
            self._say_room()
        if self._last_words:
            self._end(self._last_words)
