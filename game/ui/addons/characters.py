"""What the characters do besides playing: their talk between hands, and their tells."""

from collections import Counter, deque
from dataclasses import replace
from functools import partial

from game.arcade.run import Run
from game.arcade.twists import is_boss
from game.bots.characters import TIMBRES
from game.host import messages
from game.modes.circuit.rooms import room_event_of
from game.narration.devices import Persona
from game.narration.line_filter import is_narrated
from game.narration.moment_cues import seat_pan
from game.narration.narrator import Line
from game.poker.events import HandStarted, PotWon, Showed
from game.poker.moments import Moment
from game.poker.view import Player, Snapshot
from game.storage.mode_states import NightState
from game.storage.profiles import Profile, Rival
from game.ui.core.player_files import PlayerFiles
from game.ui.models.table import SpeechBubble
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.words import table_talk
from game.words.holdings import short_name
from game.words.opponents import gesture
from game.words.table_talk import GREETINGS, Talk, is_a_steal, occasions

# Each kind of remark needs this many hands without talk before it.
_QUIET_BEFORE = {"knockout": 0, "bluff": 1, "out": 4, "win": 7, "lose": 7, "banter": 9}
_USUAL_QUIET = 3
_HANDS_TO_GREET, _HANDS_OF_STEALING = 3, 12
_MOST_FROM_HOST = 4


class TableTalk(AddOn):
    """Has the characters make a remark after some hands. Any key cuts them off."""

    order = AddOnOrder.TALK

    def __init__(
        self,
        table: Table,
        files: PlayerFiles,
        profile: Profile,
    ) -> None:
        self._table, self._files, self._profile = table, files, profile
        info = table.client.info
        self._is_passed_on = isinstance(info.mode_state, NightState) and not info.guest
        # Time is counted in the profile's hands. For each remark, this holds when it was last made.
        self._heard, self._now = dict(profile.heard), profile.deeds.get("hands", 0)
        self._quiet = _USUAL_QUIET
        self._owes_greeting = info.is_new and not info.setup.is_shared
        room_event = room_event_of(info.mode_state)
        is_duel = room_event is not None and room_event.event.kind == "duel"
        self._talks_when_brief = is_duel or isinstance(info.mode_state, Run)
        # An arcade boss has lines of their own.
        state = info.mode_state
        self._is_at_a_boss = isinstance(state, Run) and is_boss(state.door)
        self._steals: list[int] = []  # These are the numbers of recent hands won by a steal.
        self._pots: list[PotWon] = []  # These pots have not been remarked on yet.
        self._seated: list[Player] = []  # These players were seated when the pots were paid.
        self._saying: list[Line] = []
        # A guest hears the host's remarks. Each waits for the moments that came before it.
        self._moments_received = self._moments_told = 0
        self._from_host: deque[tuple[int, messages.Remark]] = deque(maxlen=_MOST_FROM_HOST)

    def on_update(self, update: messages.Update) -> None:
        if isinstance(update, messages.Happened):
            self._moments_received += len(update.moments)
        elif isinstance(update, messages.Remark) and self._table.client.info.guest:
            self._from_host.append((self._moments_received, update))
            self._repeat_hosts_remarks()

    def _repeat_hosts_remarks(self) -> None:
        table = self._table
        is_wanted = table.ui.prefs.settings.table_talk and not table.words.is_brief
        while self._from_host and self._from_host[0][0] <= self._moments_told:
            _, remark = self._from_host.popleft()
            text = table_talk.line_of(table.words, remark.name, remark.part)
            if is_wanted and text and remark.seat < len(table.view.table.seats):
                self._saying = self._saying[-1:]
                self._tell("talk", text, remark)

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        self._moments_told += 1
        if not was_told:
            self._from_host.clear()
        self._repeat_hosts_remarks()
        if isinstance(moment.event, HandStarted):
            self._now, self._quiet, self._pots = self._now + 1, self._quiet + 1, []
        elif pots := moment.of_kind(PotWon):
            table = moment.after.table
            self._pots += pots
            self._seated = [seat.player for seat in table.seats]
            self._steals = [
                at for at in self._steals if table.hand_number - at < _HANDS_OF_STEALING
            ]
            if is_a_steal(table):
                self._steals.append(table.hand_number)
        if not was_told:
            self._pots = []

    def after_hand(self) -> Interruption | None:
        table = self._table
        is_allowed = self._talks_when_brief or not table.words.is_brief
        is_wanted = table.ui.prefs.settings.table_talk and is_allowed and not self._is_at_a_boss
        fitting = (
            self._fitting() if self._pots and is_wanted and not table.client.info.guest else []
        )
        self._pots = []
        talk = table_talk.next_due(fitting, self._heard, self._now)
        return partial(self._say, talk) if talk else None

    def _fitting(self) -> list[Talk]:
        words, table = self._table.words, self._table.view.table
        present = {at: s.player for at, s in enumerate(table.seats) if s.player == self._seated[at]}
        is_leaving = any(table.seats[at].place is not None for at in table.order)
        greets = self._owes_greeting and table.hand_number <= _HANDS_TO_GREET and not is_leaving
        found = [
            talk
            for each in occasions(table, self._pots, len(self._steals))
            if each.seat in present and self._has_waited_for(each.kind)
            for talk in table_talk.remarks(words, present[each.seat], each.seat, each.kind)
        ]
        if is_leaving:
            return found  # There is no small talk when somebody is leaving.
        playing = {
            at: player.character
            for at, player in present.items()
            if player.character and table.seats[at].place is None
        }
        if greets:
            greetings = sorted((self._greeting(*each) for each in playing.items()), reverse=True)
            return found + [
                talk
                for rank, seat, when in greetings
                for talk in table_talk.remarks(words, present[seat], seat, GREETINGS[rank], when)
            ]
        if self._has_waited_for("banter"):
            found += table_talk.exchanges(words, playing)
        return found

    def _has_waited_for(self, kind: str) -> bool:
        if self._table.words.is_brief:  # A duel's opponent still has a last word.
            return kind in ("knockout", "out")
        return self._quiet >= _QUIET_BEFORE.get(kind, _USUAL_QUIET)

    def _greeting(self, seat: int, character: str) -> tuple[int, int, str]:
        """Return the greeting's index in GREETINGS, the seat, and when the last knockout was."""
        rival = self._profile.rivals.get(character, Rival())
        if not (knockout := rival.last_knockout):
            return GREETINGS.index("again" if rival.hands else "hello"), seat, ""
        ui = self._table.ui
        when = table_talk.how_long_ago(ui.prefs.words, knockout.day, ui.clock.today())
        return GREETINGS.index("revenge" if knockout.was_mine else "gloat"), seat, when

    def _say(self, talk: Talk) -> None:
        self._quiet, self._owes_greeting, self._saying = 0, False, []
        for part, (seat, text) in enumerate(talk.lines):
            key = "talk-to-you" if talk.recalls else "talk"
            self._tell(key, text, messages.Remark(seat, talk.name, part))
        self._heard[talk.name] = self._now
        if self._table.client.info.is_saved:
            heard = {talk.name: self._now}
            self._files.change_profile_quietly(
                self._profile.name, lambda profile: replace(profile, heard=profile.heard | heard)
            )

    def _tell(self, key: str, text: str, remark: messages.Remark) -> None:
        table, seat = self._table, remark.seat
        player = table.view.table.seats[seat].player
        self._saying.append(
            table.ui.announcer.narrator.tell(
                table.words(key, name=player.name, line=text),
                partial(self._show, SpeechBubble(seat, text), remark),
                Persona(TIMBRES.get(player.character or "", ""), seat_pan(table.view, seat)),
            )
        )

    def _show(self, remark: SpeechBubble, by_name: messages.Remark) -> None:
        if self._is_passed_on:
            self._table.client.send(by_name)
        self._table.show_remark(remark, is_reply=by_name.part > 0)

    def on_input(self) -> None:
        for line in reversed(self._saying):
            self._table.ui.announcer.narrator.withdraw(line)
        self._saying = []


_TIMES_NAMED = 2  # Each character's gesture is described this many times in a game.


class Tells(AddOn):
    """Describes a gesture in words until its sound has been learnt, or always if cues are off."""

    order = AddOnOrder.HINTS

    def __init__(self, table: Table) -> None:
        self._table = table
        self._named: Counter[int] = Counter()  # by seat
        # This holds the table as it was at each seat's latest gesture in this hand.
        self._gestured: dict[int, Snapshot] = {}

    def introduction(self, lines: list[str]) -> list[str]:
        return [*lines, self._table.words("tells-on")] if self._table.client.info.is_new else lines

    def _to_name(self, moment: Moment) -> list[int]:
        table, settings = self._table, self._table.ui.prefs.settings
        always = settings.verbosity == "full" or not table.hears_cues
        seats = moment.new_tells if is_narrated(moment, settings) else []
        return [seat for seat in seats if always or self._named[seat] < _TIMES_NAMED]

    def narration(self, moment: Moment, lines: list[str]) -> list[str]:
        words = self._table.words
        gestures = [gesture(words, moment.after, seat) for seat in self._to_name(moment)]
        explanations = self._explained(moment) if lines else []
        return [*lines, *gestures, *explanations]

    def _explained(self, moment: Moment) -> list[str]:
        """Return lines that say what each player who shows held when they made their gesture."""
        words, table = self._table.words, moment.after.table
        return [
            words(
                "tell-explained",
                name=table.seats[shown.seat].player.name,
                when=words("story-when", street=then.street.name.lower()),
                hand=short_name(words, shown.cards, then.board),
            )
            for shown in moment.of_kind(Showed)
            if (then := self._gestured.get(shown.seat))
            and table.is_board_complete
            and moment.after.me.live
        ]

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        if was_told:
            self._named.update(self._to_name(moment))
        if isinstance(moment.event, HandStarted):
            self._gestured.clear()
        self._gestured.update(dict.fromkeys(moment.new_tells, moment.after.table))
