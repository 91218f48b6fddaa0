"""Chat at a poker night's table, where it is heard between events."""

from collections import deque

from game.host import messages
from game.narration.narrator import KeyLine, Line
from game.network.wire import Said
from game.ui.addons.conversation import MOST_WAITING, ChatMenu, Conversation, chat_line, chat_text
from game.ui.commands import CHAT_PREFIX, Command
from game.ui.models.table import SpeechBubble
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table

_LINES_AFTER_A_HAND = 2  # At most so many lines may delay the next deal.


class Chat(AddOn):
    """A line is said when the table is quiet. If the game cuts it off, it is said later."""

    order = AddOnOrder.CHAT

    def __init__(self, table: Table, conversation: Conversation) -> None:
        self._table, self._ui, self._conversation = table, table.ui, conversation
        self._waiting = conversation.waiting
        self._saying: tuple[Said, Line] | None = None
        self._cut_off: deque[Said] = deque(maxlen=MOST_WAITING)
        self._has_spoken_after_hand = False

    def introduction(self, lines: list[str]) -> list[str]:
        info, prefs = self._table.client.info, self._ui.prefs
        if not (info.guest or (info.is_new and info.seats)):
            return lines
        key, is_typed = prefs.key_for(Command.CHAT), int(self._ui.front.typed)
        return [
            *lines,
            prefs.words("chat-key", key=key, is_typed=is_typed, word=CHAT_PREFIX.strip()),
        ]

    def on_update(self, update: messages.Update) -> None:
        if isinstance(update, messages.Happened):
            self._has_spoken_after_hand = False
            self._give_way()

    def _give_way(self) -> None:
        if self._saying:
            said, line = self._saying
            if self._ui.announcer.narrator.is_saying(line):
                self._ui.announcer.narrator.withdraw(line)
                self._cut_off.append(said)
        self._saying = None

    def _forget_muted(self) -> None:
        for said in [said for said in self._cut_off if said.name in self._conversation.muted]:
            self._cut_off.remove(said)

    def on_lull(self) -> None:
        self._forget_muted()
        if self._waiting:
            said = self._waiting.popleft()
            self._saying = said, self._tell(said)
        elif self._cut_off and self._table.client.status.break_minutes:
            self._tell(self._cut_off.popleft())

    def after_hand(self) -> Interruption | None:
        self._forget_muted()
        is_due = (self._cut_off or self._waiting) and not self._has_spoken_after_hand
        return self._catch_up if is_due else None

    def _catch_up(self) -> None:
        self._has_spoken_after_hand = True
        for _ in range(_LINES_AFTER_A_HAND):
            if lines := self._cut_off or self._waiting:
                self._tell(lines.popleft())

    def _tell(self, said: Said) -> Line:
        words = self._table.words
        for at, seat in enumerate(self._table.view.table.seats):
            if seat.player.is_person and seat.player.name == said.name:
                self._table.show_remark(SpeechBubble(at, chat_text(words, said)))
        # A bubble needs a seat and enough room, so the line is spoken even when playing by eye.
        return self._ui.announcer.narrator.tell(KeyLine(chat_line(words, said)))

    def handle_command(self, command: Command) -> bool:
        """Unlike any other menu, this one lets the others play on."""
        if command is not Command.CHAT:
            return False
        table, info = self._table, self._table.client.info
        names = [player.name for player in info.setup.players]
        people, mine = [names[at] for at in info.setup.people], [names[at] for at in info.seats]
        self._ui.screens.open(
            ChatMenu(
                self._ui, self._conversation, people, [info.guest, *mine], table.follow_quietly
            )
        )
        return True
