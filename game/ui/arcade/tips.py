"""A first run teaches itself: one sentence, the first time that each thing happens."""

from collections.abc import Iterator

from game.arcade.events import Scored, TurnedOver
from game.poker.events import Event
from game.poker.moments import Moment
from game.storage.profiles import Profile
from game.ui.commands import ACTIONS, PAD_BUTTONS, Command
from game.ui.table.extra import Extra
from game.ui.table.table_screen import TableScreen
from game.ui.table.turn import Turn
from game.words.key_names import key_name

_KEYS_NAMED = (*ACTIONS, Command.HELP, Command.SCORE, Command.SUM)


class Tips(Extra):
    """The profile's deeds show what has happened to the player before."""

    def __init__(self, profile: Profile, screen: TableScreen) -> None:
        self._screen, self._deeds = screen, profile.deeds
        self._hands = profile.deeds.get("arcade-hands", 0)
        self._given: set[str] = set()
        self.slows_introduction = not self._hands

    def introduction(self, lines: list[str]) -> list[str]:
        return lines if self._hands else [*lines, self._sentence("tip-points")]

    def turn_began(self, turn: Turn) -> None:
        due = {0: "tip-keys", 1: "tip-score-key"}.get(self._hands)
        self._give([due] if due else [])

    def saw(self, moment: Moment, was_told: bool) -> None:
        if was_told:
            self._give(list(self._due_after(moment.event)))
        self._hands += isinstance(moment.event, Scored)

    def _due_after(self, event: Event | None) -> Iterator[str]:
        deeds = self._deeds
        match event:
            case TurnedOver() if not self._hands:
                yield "tip-turned-over"
            case Scored():
                yield from (f"feat-{name}" for name in event.tally.feats if name not in deeds)
                if event.run.heat > event.before.heat and deeds.get("highest-heat", 1) <= 2:
                    yield "tip-heat"
                if event.run.heat < event.before.heat and "heat-lost" not in deeds:
                    yield "tip-heat-lost"

    def _give(self, due: list[str]) -> None:
        """Two at most, or a big first hand would become a lecture."""
        new = [key for key in due if key not in self._given][:2]
        self._given.update(new)
        if new and self._screen.words.verbosity != "brief":
            narrator = self._screen.ui.announcer.narrator
            narrator.announce(map(self._sentence, new), lingering=self._screen.turn is None)

    def _sentence(self, key: str) -> str:
        words = self._screen.words
        if key.startswith("feat-"):
            return words("tip-feat", name=words(key), how=words(f"{key}-for"))
        return words(key, **{c.name.lower(): self._key_for(c) for c in _KEYS_NAMED})

    def _key_for(self, command: Command) -> str:
        ui = self._screen.ui
        on_pad = Command.MY_CHIPS if command is Command.SCORE else command
        buttons = [button for button, (each, _) in PAD_BUTTONS.items() if each is on_pad]
        if ui.front.uses_pad and buttons:
            return key_name(ui.prefs.words, buttons[0])
        return ui.prefs.key_for(command)
