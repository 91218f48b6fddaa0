"""The tips of a first run. Each explains one thing, at the moment when it first matters."""

from game.arcade.powers import swapped, weaker_card
from game.arcade.progression import stakes_of
from game.arcade.run import Scored
from game.poker.events import Acted, BoardDealt, Move, Street
from game.poker.moments import Moment
from game.storage.profiles import Profile
from game.ui.arcade.addon import ArcadeAddOn
from game.ui.commands import ACTIONS, CHARMS_BUTTON, SCORE_BUTTON, Command
from game.ui.models.frame import Tip
from game.ui.models.targets import RunCommand
from game.ui.table.addon import AddOn, AddOnOrder, Table
from game.ui.table.turn import Turn
from game.words.arcade import hands, items
from game.words.naming import card_name

_SURPRISES = ("bluff", "caught-you")  # These feats are explained when they are first scored.


class Tips(AddOn):
    order = AddOnOrder.HINTS

    def __init__(self, table: Table, profile: Profile, arcade: ArcadeAddOn) -> None:
        self._table, self._stats, self._arcade = table, profile.deeds, arcade
        self._is_new = "arcade-wins" not in profile.deeds
        self._given: set[str] = set()

    def on_turn(self, turn: Turn) -> None:
        """Give at most one tip in a turn, so that the player can act on it."""
        run, uses_mouse = self._arcade.run, self._table.ui.front.uses_mouse
        can_swap = hands.swap_hint(self._table.words, run, turn.view)
        if can_swap and "swaps" not in self._stats and not run.uses and self._is_due("sleeve"):
            self._give(self._sleeve_tip(turn), Command.SWAP)
        elif self._is_new and self._is_due("stake"):
            self._give(
                self._with_keys("tip-stake-click" if uses_mouse else "tip-stake"), Command.SCORE
            )
        elif self._is_new and run.hands_played and not uses_mouse and self._is_due("keys"):
            self._give(self._with_keys("tip-score-key"), Command.SCORE)

    def narration(self, moment: Moment, lines: list[str]) -> list[str]:
        """Say why the first flop comes at once, and spell out the first win's sum."""
        event, words, run = moment.event, self._table.words, self._arcade.run
        is_flop = isinstance(event, BoardDealt) and moment.after.table.street is Street.FLOP
        if is_flop and lines and run.is_at_set_hand and not words.is_brief:
            return [words("arcade-how", ante=stakes_of(run).ante), *lines]
        if not (isinstance(event, Scored) and event.outcome == "won" and self._is_new):
            return lines
        if "heat" in self._given or words.is_brief:
            return lines
        is_heard = self._is_by_ear() or self._table.ui.front.typed  # The picture shows the sum.
        return [hands.sum_line(words, event.tally), *lines] if is_heard else lines

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        words = self._table.words
        match event := moment.event:
            case _ if not was_told:
                pass
            case Acted(move=Move.CHECK) if (
                self._is_new and self._is_by_ear() and self._is_due("knock")
            ):
                self._give(words("tip-knock"), Command.WHOSE_TURN)
            case Scored(outcome="won") if self._is_new and self._is_due("heat"):
                self._give(words("tip-heat"), Command.SCORE)
            case Scored():
                for name in _SURPRISES:
                    if name in event.deeds and name not in self._stats and self._is_due(name):
                        how = items.feat_does(words, name)
                        self._give(
                            words("tip-feat", name=words(f"feat-{name}"), how=how), Command.SCORE
                        )

    def _is_by_ear(self) -> bool:
        return self._table.hears_cues and not self._table.ui.prefs.settings.by_eye

    def _is_due(self, name: str) -> bool:
        """Return True the first time that this is asked about a tip."""
        is_due = name not in self._given
        self._given.add(name)
        return is_due

    def _give(self, text: str, about: Command) -> None:
        if not self._table.words.is_brief:
            self._table.show_tip(Tip(text, RunCommand(about)))

    def _sleeve_tip(self, turn: Turn) -> str:
        words, front, view = self._table.words, self._table.ui.front, turn.view
        sleeve = self._arcade.run.sleeve
        assert sleeve is not None
        index = weaker_card(view.cards, view.table.board, sleeve)
        key = "tip-sleeve-menu" if front.uses_pad else "tip-sleeve"
        return self._with_keys(
            "tip-sleeve-click" if front.uses_mouse else key,
            card=card_name(words, sleeve),
            other=card_name(words, view.cards[index]),
            hand=hands.hand_with_draws(words, swapped(view.cards, index, sleeve), view.table.board),
        )

    def _with_keys(self, key: str, **values: str) -> str:
        ui = self._table.ui
        named = (*ACTIONS, Command.SWAP, Command.MY_CARDS)
        keys = {each.name.lower(): ui.key_or_button_for(each) for each in named}
        keys["score"] = ui.key_or_button_for(Command.SCORE, SCORE_BUTTON)
        keys["charms"] = ui.key_or_button_for(Command.CHARMS, CHARMS_BUTTON)
        return self._table.words(key, **keys, **values)
