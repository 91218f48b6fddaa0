"""Checks each line of a night's chat, and passes it to everyone. None is stored."""

from collections import defaultdict, deque
from typing import TYPE_CHECKING

from game.base.plain_text import one_line
from game.network.wire import LONGEST_CHAT, NewName, Said, Say
from game.ui.addons.conversation import ChatMenu, Conversation
from game.ui.core.screen import Ui
from game.words.catalogue import Words

if TYPE_CHECKING:
    from game.ui.night.party import Party

CHAT_LINES, CHAT_SECONDS = 4, 20  # One person may say so many lines within so many seconds.


class ChatRelay:
    def __init__(self, ui: Ui, party: "Party") -> None:
        self._ui, self._party = ui, party
        self.at_laptop = Conversation(ui, self._say_at_laptop)
        # These are by the listener's name. Only pages use them, as a computer does its own muting.
        self.muted_by: dict[str, set[str]] = defaultdict(set)
        self._spoken_at: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=CHAT_LINES))

    @property
    def laptops_name(self) -> str:
        """The laptop speaks under a name only if one person plays there."""
        people = self._party.record.people
        return people[0].name if len(people) == 1 else ""

    def menu(self, ui: Ui) -> ChatMenu:
        """Return the laptop's menu for chat between games."""
        guests = [guest.name for guest in self._party.record.guests]
        return ChatMenu(ui, self.at_laptop, guests, ["", self.laptops_name])

    def say(self, name: str, line: Say, words: Words) -> str:
        """Pass a line on, or else return the reason why not, in the speaker's ``words``."""
        if len(line.text) > LONGEST_CHAT:
            return words("entry-too-long", most=LONGEST_CHAT)
        text, times, now = one_line(line.text), self._spoken_at[name], self._ui.clock.now
        if bool(text) == bool(line.quick):
            return words("request-refused")
        if len(times) == CHAT_LINES and now - times[0] < CHAT_SECONDS:
            return words("chat-too-often", count=CHAT_LINES, seconds=CHAT_SECONDS)
        times.append(now)
        self.at_laptop.hear(said := Said(name, text, line.quick))
        for device in self._party.devices:
            if device.is_copy or name not in self.muted_by[device.name]:
                device.pass_on_chat(said)
        return ""

    def _say_at_laptop(self, line: Say) -> None:
        if refusal := self.say(self.laptops_name, line, self._ui.prefs.words):
            self._ui.announcer.refuse(refusal)

    def note_new_name(self, former: str, name: str) -> None:
        """A new name ends neither a muting nor the limit on lines."""
        self._spoken_at[name] = self._spoken_at[former].copy()
        self.muted_by[name] = self.muted_by.pop(former, set())
        for muted in self.muted_by.values():
            if former in muted:
                muted.add(name)
        self.at_laptop.hear(news := NewName(former, name))
        for device in self._party.devices:
            device.pass_on_chat(news)
