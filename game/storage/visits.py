"""Remembers the tables that this player has joined, so that they get the same seat back."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.base.messages import ProblemError
from game.storage.documents import Documents
from game.storage.files import digest
from game.storage.slots import VISITS_FOLDER
from game.storage.validation import decode

_MOST_KEPT = 5


@dataclass(frozen=True, slots=True)
class VisitRecord:
    key: str  # This is the address or the invitation, in one spelling.
    typed: str  # This is how the player gave it.
    name: str
    token: str
    code: str = ""  # This is the table's code. An invited guest needs none.
    secret: str = ""  # This takes the place of an invitation, once that has been used.
    night: str = ""  # This names the night that the code is for, once it has opened a seat there.


class Visits(Documents[VisitRecord]):
    folder_name = VISITS_FOLDER
    version = 1

    def _decode(self, fields: dict[str, Any]) -> VisitRecord:
        return decode(VisitRecord, fields)

    def recent(self) -> list[VisitRecord]:
        """Return the visits, the latest first. One that cannot be read is left out."""
        found = []
        for name in self.names():
            with suppress(ProblemError):
                found.append(self.read(name, lambda _: None))
        return [visit for visit in found if visit]

    def keep(self, visit: VisitRecord) -> None:
        self.write(_file_of(visit), visit)
        for name in self.names()[_MOST_KEPT:]:
            self.delete(name)

    def forget(self, visit: VisitRecord) -> None:
        self.delete(_file_of(visit))


def _file_of(visit: VisitRecord) -> str:
    return digest(visit.key)
