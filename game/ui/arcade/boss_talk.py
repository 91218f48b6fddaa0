"""What a boss says at the table: a greeting, taunts that answer the hand, and a last word."""

from collections import Counter

from game.arcade.route import limit_on, points_needed
from game.arcade.run import HandBegan, Scored, TableEnded
from game.bots.characters import TIMBRES
from game.narration.devices import Persona
from game.narration.narrator import Line
from game.poker.events import Event
from game.poker.moments import Moment
from game.ui.commands import Command
from game.ui.models.frame import Tip
from game.ui.models.table import SpeechBubble
from game.ui.models.targets import RunCommand
from game.ui.table.addon import AddOn, AddOnOrder, Table

_SEAT = 1


def _occasion(event: Event | None) -> str:
    """Return the end of the catalogue key for what a boss would say to this event."""
    match event:
        case HandBegan() if not (event.run.hands_played or event.run.misses):
            return "greets"
        case TableEnded():
            return "beaten" if event.ending == "cleared" else "triumphs"
        # The table's end has its own line, which follows at once.
        case Scored() if not (event.run.hands_left and points_needed(event.run)):
            return ""
        case Scored(outcome="won"):
            return "folds" if "steals" in event.deeds else "loses"
        case Scored() if "bad-folds" in event.deeds:
            return "bluffed"
        case Scored(outcome="lost"):
            return "wins"
    return ""


def _is_saved_by_limit(scored: Scored) -> bool:
    return bool(limit_on(scored.before, scored.tally.total) and points_needed(scored.run))


class BossTalk(AddOn):
    """No line is said twice at one table, so a long duel grows quiet. Any key cuts a line off."""

    order = AddOnOrder.TALK

    def __init__(self, table: Table, boss: str) -> None:
        self._table, self._boss = table, boss
        self._said: Counter[str] = Counter()
        self._saying: Line | None = None

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        table, event, occasion = self._table, moment.event, _occasion(moment.event)
        if was_told and isinstance(event, Scored) and _is_saved_by_limit(event):
            name = moment.after.table.seats[_SEAT].player.name
            text = table.words("boss-reels", name=name)
            table.show_tip(Tip(text, RunCommand(Command.SCORE)))
        if not (was_told and occasion and table.ui.prefs.settings.table_talk):
            return
        lines = table.words(f"boss-{self._boss}-{occasion}").splitlines()[self._said[occasion] :]
        self._said[occasion] += 1
        is_last_word = isinstance(moment.event, TableEnded)
        if lines and (is_last_word or not table.words.is_brief):
            name = moment.after.table.seats[_SEAT].player.name
            self._saying = table.ui.announcer.narrator.tell(
                table.words("talk", name=name, line=lines[0]),
                lambda: table.show_remark(SpeechBubble(_SEAT, lines[0])),
                Persona(TIMBRES[self._boss], 0.0),
                lingering=is_last_word,
            )

    def on_input(self) -> None:
        self._table.ui.announcer.narrator.withdraw(self._saying)
