"""A night's friends elsewhere: the invitations that are open, and the links to those who came."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from game.base.messages import Message
from game.narration.cues import Cue
from game.network.links import Agreed, Invited, Link, Lost, Opened
from game.network.visit import SECONDS_TO_GIVE_UP
from game.poker.limits import MAX_SEATS
from game.storage.nights import Friend
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night.admission import digest_of
from game.ui.night.copies.remote_guest import RemoteGuest
from game.ui.pages.invitations import prepare_invitations, servers_of
from game.words.catalogue import sentences

if TYPE_CHECKING:
    from game.ui.night.party import Party

# Each wrong guess ends an invitation. Only a few are replaced unasked, so guessing cannot go on.
_MOST_REPLACED = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 8.0  # These are seconds before a server is tried again.


@dataclass(slots=True, eq=False)
class _FriendLink:
    """The way to one friend. It begins as an invitation, and outlasts any one link."""

    link: Link | None
    code: str = ""
    secret: str = ""  # This is set once the invitation has been used.
    copy: RemoteGuest | None = None
    retry_at: float = 0.0
    pause: float = _FIRST_PAUSE
    ends_at: float | None = None  # A removed friend's line stays this long, only to tell them so.


def _spoken(code: str) -> str:
    return code.replace("-", " ")


class Friends:
    def __init__(self, ui: Ui, files: PlayerFiles, party: "Party") -> None:
        self._ui, self._files, self._party = ui, files, party
        self._lines = [_FriendLink(None, secret=friend.secret) for friend in party.record.friends]
        self._numbers = count(-1, -1)  # The web server's connections have the positive numbers.
        self._replaced = 0

    @property
    def are_expected(self) -> bool:
        return bool(self._lines)

    def invite(self, how_many: int = 1, is_from_command: bool = False) -> None:
        """Raises ProblemError if Magic Wormhole is missing and cannot be added."""
        prepare_invitations(self._ui, self._files, partial(self._invite, how_many), is_from_command)

    def _invite(self, how_many: int) -> None:
        ui = self._ui
        free = MAX_SEATS - sum(not line.secret for line in self._lines)
        if not free or len(self._party.record.friends) >= 2 * MAX_SEATS:
            ui.announcer.refuse(ui.prefs.words("invite-too-many"))
            return
        ui.announcer.say_next(ui.prefs.words("invite-making"))
        for _ in range(min(how_many, free)):
            self._lines.append(_FriendLink(ui.front.network.invite(servers_of(ui))))

    def update(self) -> None:
        for line in list(self._lines):
            if line.ends_at is not None and self._ui.clock.wall() > line.ends_at:
                self._drop(line)
                continue
            if line.link is None and self._ui.clock.wall() >= line.retry_at:
                network = self._ui.front.network
                line.link = network.meet_again(servers_of(self._ui), line.secret, is_host=True)
            self._take_events(line)

    def send_updates(self) -> None:
        for line in self._lines:
            if line.copy:
                line.copy.update()
        self._follow_the_guest_list()

    def _take_events(self, line: _FriendLink) -> None:
        link, party = line.link, self._party
        for event in link.take_events() if link else ():
            match event:
                case Invited():
                    self._give_out(line, event.code)
                case Agreed():
                    line.secret = event.secret
                    party.change(friends=(*party.record.friends, Friend(event.secret)))
                case Opened() if link:
                    number, source = next(self._numbers), digest_of(line.secret)
                    ends = link.send, link.close
                    line.copy = RemoteGuest(self._ui, party, number, source, ends, line.secret)
                    line.pause = _FIRST_PAUSE
                case str() if line.copy:
                    line.copy.receive(event)
                case Lost() if line.secret:
                    self._look_again(line, event.problem)
                case Lost():
                    self._end_invitation(line, event.problem)

    def _give_out(self, line: _FriendLink, code: str) -> None:
        ui, line.code = self._ui, code
        self._party.changes += 1
        ui.front.show_link(f"Invitation: {code}")  # Scripts read this, so it is not translated.
        ui.announcer.cue(Cue.KNOCK)
        ui.announcer.narrator.notify(ui.prefs.words("invite-ready", code=_spoken(code)))

    def _look_again(self, line: _FriendLink, problem: Message) -> None:
        if line.copy:
            line.copy.close()
        elif problem.key != "invite-host-absent":
            self._ui.announcer.report(problem)
        line.link = line.copy = None
        line.retry_at = self._ui.clock.wall() + line.pause
        is_absent = problem.key == "invite-host-absent"
        line.pause = _FIRST_PAUSE if is_absent else min(2 * line.pause, _LONGEST_PAUSE)

    def _end_invitation(self, line: _FriendLink, problem: Message) -> None:
        words, announcer = self._ui.prefs.words, self._ui.announcer
        self._drop(line)
        if not line.code:
            if all(each.code or each.secret for each in self._lines):  # Several may fail at once.
                announcer.refuse_because(problem)
            return
        cause = "" if problem.key == "invite-not-waiting" else announcer.explain(problem)
        announcer.narrator.notify(sentences([cause, words("invite-void", code=_spoken(line.code))]))
        if problem.key != "invite-no-mailbox" and self._replaced < _MOST_REPLACED:
            self._replaced += 1
            self._invite(1)

    def _drop(self, line: _FriendLink) -> None:
        self._lines.remove(line)
        self._party.changes += 1
        if line.copy:
            line.copy.close()
        if line.link:
            line.link.close()

    def _follow_the_guest_list(self) -> None:
        """Forget a friend who had a seat and has none now, so that a removed one cannot return."""
        record = self._party.record
        digests = {guest.digest for guest in record.guests}
        friends = tuple(
            replace(friend, has_joined=digest_of(friend.secret) in digests)
            for friend in record.friends
            if digest_of(friend.secret) in digests or not friend.has_joined
        )
        if friends != record.friends:
            self._party.change(friends=friends)
            secrets = {"", *(friend.secret for friend in friends)}
            for line in [line for line in self._lines if line.secret not in secrets]:
                if digest_of(line.secret) not in self._party.entrance.removed:
                    self._drop(line)
                elif line.ends_at is None:
                    line.ends_at = self._ui.clock.wall() + SECONDS_TO_GIVE_UP

    def close(self) -> None:
        for line in list(self._lines):
            if line.copy:
                line.copy.close_table()
            self._drop(line)

    def items(self) -> list[Item]:
        """Return the menu's items: one that invites, and one for each invitation with no seat."""
        words = self._ui.prefs.words
        items = [Item(words("invite-title"), choose=partial(self._files.attempt, self.invite))]
        for line in self._lines:
            if line.code and not line.secret:
                page = submenu(self._invitation_page, line)
                items.append(Item(_spoken(line.code), words("invite-item"), opens=page))
            elif self._is_unseated(line):
                page = submenu(self._used_invitation_page, line)
                items.append(Item(words("invite-unseated"), _spoken(line.code), opens=page))
        return items

    def _is_unseated(self, line: _FriendLink) -> bool:
        return Friend(line.secret, has_joined=False) in self._party.record.friends

    def _withdraw(self, line: _FriendLink) -> None:
        """The invitation may have been used, or have led to a seat, while its menu was open."""
        ui, party = self._ui, self._party
        is_seated = line in self._lines and line.secret and not self._is_unseated(line)
        if line in self._lines and not is_seated:
            party.change(friends=tuple(f for f in party.record.friends if f.secret != line.secret))
            self._drop(line)
        ui.screens.close()
        ui.announcer.say_next(ui.prefs.words("invite-seated" if is_seated else "invite-withdrawn"))

    def _used_invitation_page(self, line: _FriendLink) -> Page:
        words = self._ui.prefs.words
        withdraw = Item(words("invite-withdraw"), choose=partial(self._withdraw, line))
        return Page(words("invite-unseated"), [withdraw])

    def _invitation_page(self, line: _FriendLink) -> Page:
        ui, words = self._ui, self._ui.prefs.words
        spelt = ". ".join(", ".join(part) for part in line.code.upper().split("-"))

        items = [Item(words("invite-spell"), choose=partial(ui.announcer.say, f"{spelt}."))]
        if not ui.front.typed:
            items.append(Item(words("invite-copy"), choose=partial(ui.copy, line.code)))
        items.append(Item(words("invite-withdraw"), choose=partial(self._withdraw, line)))
        return Page(_spoken(line.code), items, words("invite-ready", code=_spoken(line.code)))
