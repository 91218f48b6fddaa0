"""The Circuit's add-on, which tells the event's goal, the progress, and new stars and bounties."""

from dataclasses import replace
from functools import partial

from game.modes.circuit import careers
from game.modes.circuit.rooms import RoomEvent
from game.narration.cues import Cue
from game.poker.events import GameWon
from game.poker.moments import Moment
from game.storage.profiles import Career
from game.ui.circuit import terms
from game.ui.commands import Command
from game.ui.core.menu import Item
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.words.catalogue import capitalised, sentences
from game.words.naming import subject


class Goals(AddOn):
    order = AddOnOrder.MODE

    def __init__(self, table: Table, room_event: RoomEvent, career: Career) -> None:
        self._room_event, self._table = room_event, table
        self._career = career  # This is only as recent as what the player has been told.

    def _standing(self) -> str:
        words, room_event = self._table.words, self._room_event
        bounty = words("event-bounty", chips=room_event.bounty) if room_event.bounty else ""
        progress = terms.progress(words, self._career, room_event)
        return sentences([terms.goal(words, room_event), progress, bounty])

    def introduction(self, lines: list[str]) -> list[str]:
        room, *others = lines
        return [
            room,
            f"{terms.title(self._table.words, self._room_event)}.",
            self._standing(),
            *others,
        ]

    def narration(self, moment: Moment, lines: list[str]) -> list[str]:
        if isinstance(moment.event, GameWon) and self._room_event.event.kind == "duel":
            words = self._table.words
            winner = subject(words, moment.after, [moment.event.seat])
            return [capitalised(words("match-game-won", **winner))]
        return lines

    def handle_command(self, command: Command) -> bool:
        if command is Command.SCORE:
            self._table.ui.announcer.say(self._standing())
        return command is Command.SCORE

    def pause_items(self) -> list[Item]:
        table = self._table
        key = table.words("pause-key", key=table.ui.prefs.key_for(Command.SCORE))
        ask = partial(table.run_from_menu, Command.SCORE)
        return [Item(table.words("goal-title"), key, ask, detail=self._standing())]

    def after_hand(self) -> Interruption | None:
        before, room_event, words = self._career, self._room_event, self._table.words
        after = self._career = self._table.client.outcome.earned.career or before
        knockouts = after.progress.get("knockouts", 0) - before.progress.get("knockouts", 0)
        bounty = room_event.bounty * knockouts
        lines = [words("bounty-won", chips=bounty)] if bounty > 0 else []
        is_new = careers.has_star(after, room_event) and not careers.has_star(before, room_event)
        if is_new and room_event.event.kind != "duel":  # A duel's result page tells of its star.
            lines.append(words("star-won"))
        is_won = bool(lines)
        if count := self._count_reached(before, after):
            lines.append(count)
        return partial(self._tell, lines, is_won) if lines else None

    def _count_reached(self, before: Career, after: Career) -> str:
        aim = self._room_event.event.goal
        if (
            aim is None
            or aim.kind in ("place", "big-pot")
            or careers.has_star(after, self._room_event)
        ):
            return ""
        count = after.progress.get(aim.kind, 0)
        is_news = count > before.progress.get(aim.kind, 0)
        return self._table.words("goal-count", count=count, all=aim.amount) if is_news else ""

    def _tell(self, lines: list[str], is_won: bool) -> None:
        announcer = self._table.ui.announcer
        if is_won:
            announcer.cue(Cue.TABLE_CLEARED)
        announcer.narrator.announce(lines, lingering=is_won)

    def amend_model(self, model: TableModel) -> TableModel:
        room_event = self._room_event
        if room_event.event.kind != "duel" and careers.has_star(self._career, room_event):
            return replace(model, goal=self._table.words("goal-reached"), has_star=True)
        return replace(model, goal=self._standing())
