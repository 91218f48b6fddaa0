"""Plays poker nights in the rig, and keeps what each guest's page was sent at each stage."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.ui.core.launch_options import Hosting
from tests.rigs.guests import Guest
from tests.rigs.night_rig import NightRig, call, shove

Update = dict[str, Any]
NAMES = {"en": "Anna", "it": "Massimiliano", "es": "Guadalupe", "fr": "Jean-Baptiste"}
_OTHERS = ("Ben", "Dora", "Wolfgang", "Kim", "Olu", "Yasmin")
_LONGEST_CHAT = "Who ordered the pizza with pineapple? It is at the door, and getting cold. " * 2


def _stage_of(update: Update) -> str:
    state = update["state"]
    if state["view"] != "table":
        return str(state["view"])
    decision, kinds = state.get("decision", {}), {line["kind"] for line in update["lines"]}
    is_shown = any(seat["cards"] for seat in state["seats"])
    features = {
        "rebuy": "purchases" in decision,
        "turn": "call" in decision,
        "all-in call": decision.get("confirmCall"),
        "ahead": state["ahead"],
        "away": "back" in state["requests"],
        "watching": not state["seats"][0]["isMe"],
        "shown": is_shown,
        "two boards": state["firstBoard"],
        "board": state["board"] and not is_shown,
        "result": len(state.get("result", {}).get("lines", ())),
        "answer": "answer" in kinds,
        "chat": "chat" in kinds,
    }
    return ", ".join(name for name, is_there in features.items() if is_there) or "dealing"


def _stages(guest: Guest) -> Iterator[tuple[str, Update]]:
    """Yield the words, and then the update with the most text at each stage."""
    updates = [json.loads(text) for text in guest.sent_to_it]
    yield "words", next(each for each in updates if "words" in each)
    longest: dict[str, Update] = {}
    for update in (each for each in updates if "state" in each):
        stage = _stage_of(update)
        longest[stage] = max(longest.get(stage, update), update, key=_length)
    yield from longest.items()


def _length(update: Update) -> int:
    return len(str(update["lines"][-1:])) + len(str(update["state"].get("result")))


def record_night(home: Path, seats: int, **settings: Any) -> dict[str, list[tuple[str, Update]]]:
    """Return the stages in each language, of a night with a checked-down hand and a big all-in."""
    rig = NightRig(home, typed=True, **settings)
    rig.games.nights.host(Hosting(guests=seats, bots=0))
    guests = {code: rig.join(name, language=code) for code, name in NAMES.items()}
    for name in _OTHERS[: seats - len(NAMES)]:
        rig.join(name)

    def hand() -> int:
        return rig.table.view.table.hand_number

    rig.next_turn()
    watcher = rig.join("Klaus", language="fr")
    watcher.say("request", name="queue", is_on=False)
    rig.guests["Anna"].say("chat", text=_LONGEST_CHAT[:140])
    rig.pass_frames()
    while (guest := rig.next_turn()) and hand() == 1:
        if len(guest.state["board"]) == 3 and guest in guests.values():
            guest.say("ask", question="all-chips")
            rig.pass_frames()
        call(guest)
    rig.play(lambda guest: guest.choose("fold"), until=lambda: hand() > 2)
    rig.play(shove, until=lambda: hand() > 3)
    stages = {code: list(_stages(guest)) for code, guest in guests.items()}
    stages["fr"] += [each for each in _stages(watcher) if "watching" in each[0]]
    return stages
