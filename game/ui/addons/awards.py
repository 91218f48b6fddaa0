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
        table, words = self._table, self._table.words
        seat, name = table.client.outcome.earned.awards[self._told]
        self._told += 1
        if seat in guest_seats(table.client.info.mode_state):  # The prize is of no use on a phone.
            return
        self._showing = name
        award, person = AWARDS[name], one_line(table.client.info.setup.players[seat].name)
        line = words(
            "award-won-by" if table.client.info.setup.is_shared else "award-won",
            name=person,
            award=words(f"award-{name}"),
            prize=prize(words, award.kind, award.opens),
        )
        table.ui.announcer.cue(Cue.AWARD)
        # The card does not say whose award it is, so a shared game keeps the caption.
        is_drawn = not table.client.info.setup.is_shared
        table.ui.announcer.narrator.tell(line, lingering=True, is_drawn=is_drawn)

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
