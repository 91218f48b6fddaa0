"""What the Circuit adds to the results at the end of a game."""

from dataclasses import dataclass, replace
from functools import partial

from game.bots.characters import CHAMPION
from game.host.messages import ResultsSoFar
from game.modes.circuit import careers, story
from game.modes.circuit.rooms import ROOMS, RoomEvent, name_before
from game.modes.mode import Finish
from game.narration.cues import Cue
from game.poker.view import View
from game.storage.profiles import Career
from game.ui.circuit.terms import host_of, match_score
from game.ui.core.player_files import PlayerFiles
from game.ui.models.rewards import Prize, Summary
from game.words.catalogue import Words, sentences


@dataclass(frozen=True, slots=True)
class CircuitResult:
    words: Words
    view: View
    outcome: ResultsSoFar
    files: PlayerFiles
    room_event: RoomEvent

    def victory_title(self) -> str:
        """Return the page's title for a duel that was won, or nothing for any other event."""
        words, room = self.words, self.room_event.room
        career = self.outcome.earned.career
        if career is None or self.room_event.event.kind != "duel":
            return ""
        if match_score(words, career, room):
            return words("result-match-game")
        return words("result-crown" if room.host == CHAMPION else "result-duel", host=host_of(room))

    def onward_label(self) -> str:
        """Return the label of the item that leads back to the Circuit."""
        career = self.outcome.earned.career
        if career and (scene := story.farewell_due(career)):
            return self.words("result-hear-host", host=host_of(scene.room))
        return self.words("result-circuit")

    @property
    def _career(self) -> Career:
        """The career, which includes this game if it was counted."""
        profile = self.files.attempt(partial(self.files.find_profile, self.view.me.player.name))
        return profile.career if profile else Career()

    def _prize_money(self, career: Career) -> int:
        view = self.view
        places = tuple(seat.place for seat in view.table.seats)
        finish = Finish(view.me.place or 0, places, view.table.hand_number, "", view.me.profit)
        return careers.winnings(career, self.room_event, finish)

    def winnings(self) -> list[str]:
        words, won = self.words, self._prize_money(self._career)
        if not self.outcome.is_counted:
            return [words("result-prize-unpaid", chips=won)] if won else []
        is_cash = self.room_event.event.kind == "cash"
        return ["" if is_cash else words("result-prize", chips=won), self._share()]

    def _share(self) -> str:
        """Say what the host takes of the prize, or what part of it is for bounties."""
        words, career, host = self.words, self._career, host_of(self.room_event.room)
        if career.entry_was_free and self.room_event.event.kind == "cash":
            return words("result-staked-cash", host=host)
        if career.hosts_share and self._prize_money(career):
            return words("result-staked", host=host)
        bounties = self.room_event.bounty * career.progress.get("knockouts", 0)
        return words("result-bounties", chips=bounties) if bounties else ""

    def news(self) -> list[str]:
        """Return the prize, the star and the trophies in short, for text mode's last line."""
        words, earned = self.words, self.outcome.earned
        lines = self.winnings()
        lines += [words("result-star", chips=self.room_event.room.star_prize) for _ in earned.stars]
        if titles := [words(f"trophy-{name}") for name in earned.trophies]:
            lines.append(words("result-trophies", count=len(titles), names=words.join(titles)))
        return lines

    def notes(self) -> list[str]:
        """Return the bankroll, and how the duel with the host stands."""
        if not self.outcome.is_counted:
            return []
        words, career, room_event = self.words, self._career, self.room_event
        room, kind, host = room_event.room, room_event.event.kind, host_of(room_event.room)
        lines = [words("bankroll", chips=career.bankroll)]
        if kind == "duel":
            if score := match_score(words, career, room):
                lines.append(score)
            elif room.duels_to_win > 1 and self.view.me.place != 1:
                lines.append(words("match-lost", host=host))
        if not careers.has_won(career, room.name) and not match_score(words, career, room):
            waiting = careers.why_locked(career, RoomEvent(room, room.duel))
            ready = words("duel-rematch" if kind == "duel" else "duel-open", host=host)
            lines.append(words.say(waiting) if waiting else ready)
        return lines

    def prizes(self) -> list[Prize]:
        words, earned, room = self.words, self.outcome.earned, self.room_event.room
        prizes = []
        if RoomEvent(room, room.duel).name in earned.stars:
            prizes += [
                Prize(words("new-room"), words(f"room-{name}"), f"rooms/{name}", Cue.DOOR)
                for name, later in ROOMS.items()
                if name_before(later) == room.name
            ]
        prizes += [
            Prize(words("new-trophy"), words(f"trophy-{name}"), f"trophies/{name}", Cue.HIGH_SCORE)
            for name in earned.trophies
        ]
        pays = words("new-star-pays", chips=room.star_prize)
        star = Prize(words("new-star"), pays, "arcade/star", Cue.MANY_CHIPS)
        return prizes + [star for _ in earned.stars]

    def amend(self, summary: Summary) -> Summary:
        """Add the room's stars, and count up the prize instead of the chips on the table."""
        if not self.outcome.is_counted:
            return replace(summary, note=sentences(self.winnings()))
        career, room, new = self._career, self.room_event.room, self.outcome.earned.stars
        names = [RoomEvent(room, event).name for event in room.events]
        if self.room_event.event.kind != "cash" and (won := self._prize_money(career)):
            summary = replace(summary, headline=self.words("tally-prize"), amount=won)
        return replace(
            summary,
            is_triumph=summary.is_triumph or bool(new),
            note=sentences([self._share(), *self.notes()]),
            stars=careers.stars_in(career, room),
            new_stars=tuple(at for at, name in enumerate(names) if name in new),
        )
