"""A poker night's screens on the laptop, for the contact sheet and the tests."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.rigs.night_rig import NightRig, call, shove
from tests.rigs.rig import Rig

_GUESTS = ("Anna", "Ben", "Wolfgang Maria", "Dora")
_FACES = ("braids", "fox", "beanie", "headscarf")


def night_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = NightRig(home / "night", **settings)
    rig.games.open_night()
    for name, face in zip(_GUESTS, _FACES, strict=True):
        rig.join(name)
        rig.party.change_guest(name, face=face)
    rig.party.change(bots=2)
    rig.press("home")
    yield "night lobby", rig
    rig.app.press("enter")
    rig.play(call, until=lambda: rig.table.view.table.board)
    yield "night table", rig
    rig.join(_GUESTS[2])
    rig.party.entrance.seat_requests[0].number = 472  # The pictures must be the same each time.
    rig.app.press("esc")
    rig.pick(rig.words("night-requests"))
    rig.app.press("enter")
    yield "night request", rig
    rig.ui.screens.return_to(rig.table)
    yield "night table with a request", rig
    rig.play(shove)
    yield "night ending", rig
