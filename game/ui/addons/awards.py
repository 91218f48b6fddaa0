"""Announces each award at the end of the hand that won it."""

from dataclasses import replace

from game.base.plain_text import one_line
from game.modes.awards import AWARDS
from game.narration.cues import Cue
from game.poker.moments import Moment
from game.storage.mode_states import guest_seats
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.ui.table.turn import Turn
from game.words.arcade.items import prize
from game.words.catalogue import capitalised


class AwardNews(AddOn):
    order = AddOnOrder.AWARDS

    def __init__(self, table: Table) -> None:
        self._table = table
        self._told = 0
        self._showing = ""

    def after_hand(self) -> Interruption | None:
        return self._tell if self._told < len(self._table.client.outcome.earned.awards) else None

    def _tell(self) -> None:
        info = self._table.client.info
        seat, name = self._table.client.outcome.earned.awards[self._told]
        self._told += 1
        if seat not in guest_seats(info.mode_state):  # The prize is of no use on a phone.
            person = one_line(info.setup.players[seat].name)
            self.present(name, person if info.setup.is_shared else "")

    def present(self, name: str, person: str = "") -> None:
        """Show an award's card. It does not say whose, so a ``person`` is named in a caption."""
        announcer, self._showing = self._table.ui.announcer, name
        announcer.cue(Cue.AWARD)
        announcer.narrator.tell(self.line(name, person), lingering=True, is_drawn=not person)

    def line(self, name: str, person: str = "") -> str:
        words, award = self._table.words, AWARDS[name]
        return words(
            "award-won-by" if person else "award-won",
            name=person,
            award=words(f"award-{name}"),
            prize=prize(words, award.kind, award.opens),
        )

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        self._showing = ""

    def on_turn(self, turn: Turn) -> None:
        self._showing = ""

    def amend_model(self, model: TableModel) -> TableModel:
        if not self._showing:
            return model
        award = AWARDS[self._showing]
        opens = capitalised(prize(self._table.words, award.kind, award.opens))
        return replace(model, award=award.name, award_picture=award.picture, award_prize=opens)
