"""Starts the journal afresh at each turn, so that an error log needs only the keys since then."""

from game.ui.core.journal import Journal
from game.ui.table.extra import Extra
from game.ui.table.table_screen import TableScreen
from game.ui.table.turn import Turn


class Checkpoints(Extra):
    """Not for the tutorial, whose hands cannot be resumed from a record."""

    def __init__(self, journal: Journal, screen: TableScreen) -> None:
        self._journal, self._session = journal, screen.session

    def turn_began(self, turn: Turn) -> None:
        self._journal.restart("turn", self._session.ledger.record)
