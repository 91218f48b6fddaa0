"""What a joined copy adds to the table's screen: who is waited for, the clock, and keeping up."""

from collections.abc import Callable
from dataclasses import replace

from game.host import messages
from game.narration.cues import Cue
from game.network.guest_files import GuestFiles
from game.network.remote_table import RemoteConnection
from game.network.visit import Visit
from game.poker.events import HandStarted
from game.poker.moments import Moment
from game.ui.addons.awards import AwardNews
from game.ui.commands import Command
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.words import summaries
from game.words.naming import forced_bets

_SECONDS_BEFORE_NAMING = 4.0  # After this long a silence, the person being waited for is named.
_MOST_HANDS_BEHIND = 1


class JoinedTable(AddOn):
    """The game does not wait for a guest to hear it, so one who falls far behind gets a summary."""

    order = AddOnOrder.JOINED

    def __init__(
        self, table: Table, connection: RemoteConnection, visit: Visit, leave: Callable[[], None]
    ) -> None:
        self._table, self._ui, self._connection = table, table.ui, connection
        self._visit, self._leave = visit, leave
        self._status = messages.Status()
        self._deciding: int | None = None  # This seat's person is being waited for.
        self._name_at: float | None = None
        self._is_catching_up = False
        self._my_ticket: str | None = None
        self._was_called = self._was_warned = False

    @property
    def _is_mine(self) -> bool:
        return self._deciding in self._table.client.info.seats

    @property
    def _is_covered(self) -> bool:
        top: object = self._ui.screens.top
        return top is not self._table

    def introduction(self, lines: list[str]) -> list[str]:
        """A latecomer is not "back" at a game that they have not played in."""
        info, words = self._table.client.info, self._table.words
        if info.is_new or info.seats:
            return lines
        back, table = summaries.where_things_stand(words, info.view)[0], info.view.table
        arrived = words("join-arrived", number=table.hand_number, stakes=forced_bets(words, table))
        return [arrived if line == back else line for line in lines]

    def on_arrival(self, update: messages.Update) -> None:
        """Call a guest to their turn even while a menu covers the table, as the others wait."""
        words, announcer = self._table.words, self._ui.announcer
        if isinstance(update, messages.Waiting):
            wait, seats = update.wait, self._table.client.info.seats
            is_mine = isinstance(wait, messages.ToAct | messages.ToBuy) and wait.seat in seats
            self._my_ticket, self._was_warned = update.ticket if is_mine else None, False
            self._was_called = False
        elif isinstance(update, messages.TimeUp):
            self._table.close_menus()
        elif isinstance(update, messages.Status) and update.called == self._my_ticket:
            if self._is_covered and not (self._was_called or self._table.turn):
                self._table.follow_quietly()  # They come back to a summary, and their turn.
                announcer.cue(Cue.MY_TURN)
                announcer.say_next(f"{words('guest-your-turn')}.")
            if update.is_nearly_up and not self._was_warned:
                announcer.cue(Cue.KNOCK)
                announcer.say_next(words("guest-hurry", seconds=update.seconds_left))
            self._was_called, self._was_warned = True, update.is_nearly_up

    def on_update(self, update: messages.Update) -> None:
        match update:
            case messages.Happened():
                self._deciding = self._name_at = None
                hands_behind = self._connection.latest_hand - self._table.view.table.hand_number
                if hands_behind > _MOST_HANDS_BEHIND:
                    self._catch_up()
            case messages.Waiting(wait=messages.ToAct(seat=seat) | messages.ToBuy(seat=seat)):
                self._deciding, self._name_at = seat, None
            case messages.Status():
                self._follow_status(self._status, update)
                self._status = update

    def _follow_status(self, before: messages.Status, now: messages.Status) -> None:
        words, announcer = self._table.words, self._ui.announcer
        if now.is_paused != before.is_paused:
            key = "guest-paused" if now.is_paused else "guest-resumed"
            announcer.narrator.tell(words(key))
        is_behind = self._table.view.table.hand_number < self._connection.latest_hand
        if self._is_mine and now.seconds_left and (now.is_nearly_up or is_behind):
            self._catch_up()

    def _catch_up(self) -> None:
        if not (self._table.turn or self._is_catching_up):
            self._is_catching_up = True
            self._table.run(Command.SKIP)

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        self._connection.untold -= 1

    def on_lull(self) -> None:
        now = self._ui.clock.now
        if self._deciding is None or self._is_mine:
            return
        if self._name_at is None:
            self._name_at = now + _SECONDS_BEFORE_NAMING
        elif now > self._name_at and not self._visit.is_interrupted:
            self._name_at = float("inf")
            self._ui.announcer.narrator.tell(f"{self._waiting_for()}.")

    def _waiting_for(self) -> str:
        players = self._table.client.info.setup.players
        if self._deciding is None or self._deciding >= len(players):
            return ""
        return self._table.words("guest-waiting", name=players[self._deciding].name)

    def handle_wait(self, wait: messages.Wait) -> Interruption | None:
        """Skipping ends at a person's decision, or else it would last for the rest of the night."""
        self._is_catching_up = False
        if isinstance(wait, messages.Stopped):
            return self._leave
        if isinstance(wait, messages.ToAct | messages.ToBuy) and not self._is_mine:
            return self._table.client.ready
        return None

    def amend_model(self, model: TableModel) -> TableModel:
        words, status = self._table.words, self._status
        if self._visit.is_interrupted:
            note = words("join-looking")
        elif status.is_paused:
            note = words("guest-paused").rstrip(".")
        elif self._table.turn and status.seconds_left:
            note = words("guest-hurry", seconds=status.seconds_left).rstrip(".")
        else:
            return model
        return replace(model, status=f"{note}   ·   {model.status}")


class GuestAwards(AwardNews):
    """A guest's awards are found in their own files, a little after the hand that won them."""

    def __init__(self, table: Table, files: GuestFiles) -> None:
        super().__init__(table)
        self._won = files.awards

    def after_hand(self) -> Interruption | None:
        return (lambda: self.present(self._won.pop(0))) if self._won else None

    def handle_wait(self, wait: messages.Wait) -> Interruption | None:
        return self.after_hand() if isinstance(wait, messages.Stopped) else None

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        """If the next hand has been dealt already, there is no time for the card."""
        super().on_moment(moment, was_told)
        while self._won and isinstance(moment.event, HandStarted):
            announcer = self._table.ui.announcer
            announcer.cue(Cue.AWARD)
            announcer.narrator.notify(self.line(self._won.pop(0)))
