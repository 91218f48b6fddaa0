"""The Circuit's screens and the five rooms, each in the state that is hardest to draw."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.bots.characters import CAST
from game.modes.circuit import story
from game.modes.circuit.rooms import ROOMS
from game.storage.profiles import Career, Profile, Rival, Score
from game.ui.models.table import SpeechBubble, TableModel
from game.ui.table.addon import AddOn
from tests.rigs.rig import Rig
from tests.rigs.staging import LONGEST_NAME, TEN, lively, seasoned_profile, set_hand

_RIVAL = Rival(1412, Score(12, 15), Score(131, 118), Score(11, 10), 12_400, sightings=99)
# These keys take a champion who has not seen the finale from the title, through the finale, round
# the map and Who's who, and on to the Rooftop's first table.
TOUR = (
    *("c", "enter", "enter", "enter", "home", *["down"] * 6, "enter"),
    *(*["down"] * len(CAST), "enter", "esc", "esc", "home", "down", "down", "down", "enter"),
    *(*["down"] * 3, "home", "enter"),
)


def traveller(rooms_won: int, finale_seen: bool = True) -> Profile:
    """Return a profile that has won this many rooms.

    It has all but one star in each, and has met everyone up to and including the next room.
    """
    rooms, profile = list(ROOMS.values()), seasoned_profile(LONGEST_NAME)
    won, reached = rooms[:rooms_won], rooms[: rooms_won + 1]
    scenes = [scene.name for scene in story.CUTSCENES if scene.room in won]
    career = Career(
        1_234_567,
        profile.career.curve,
        wins={room.name: 1 for room in won},
        stars=tuple(f"{room.name}-{event.name}" for room in won for event in room.events[1:]),
        scenes=tuple(scenes if finale_seen else scenes[:-1]),
    )
    rivals = {name: _RIVAL for room in reached for name in room.regulars}
    return replace(profile, career=career, rivals=rivals)


def at_the_map(home: Path, profile: Profile, **settings: Any) -> Rig:
    rig = Rig(home, **settings)
    rig.ui.prefs.change(name=profile.name)
    rig.files.profiles.keep(profile)
    rig.choose(rig.words("circuit-title"))
    return rig


def circuit_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = at_the_map(home / "circuit", traveller(2), **settings)
    words = rig.words
    yield "map", rig
    rig.choose(words("who-title"))
    yield "who's who", rig
    rig.press("enter")
    yield "a life", rig
    rig.press("esc", "end")
    yield "not yet met", rig
    rig.press("esc")
    rig.choose(words("room-express"))
    yield "a welcome", rig
    rig.press("enter")
    yield "a room's menu", rig
    rig.choose(words("event-express-dark-river"))
    yield "a goal", rig
    rig.ui.screens.back_to_title()
    yield "title, with a saved game", rig
    rig.choose(words("circuit-title"))
    yield "map, with an unfinished game", rig

    rig = at_the_map(home / "finale", traveller(len(ROOMS), finale_seen=False), **settings)
    yield "the last scene", rig
    rig.press("enter")
    yield "the roll", rig
    rig.press("enter")
    yield "a champion's map", rig
    rig.choose(words("room-palace"))
    yield "the Palace's menu", rig
    rig.choose(words("event-palace-duel"))
    yield "the match", rig


class Chatter(AddOn):
    """Keeps a remark and some tells on the table. In real play they are rare and random."""

    def __init__(self, remark: SpeechBubble | None, tells: tuple[int, ...] = ()) -> None:
        self._remark, self._tells = remark, tells

    def amend_model(self, model: TableModel) -> TableModel:
        return replace(model, remark=self._remark, tells=self._tells)


def longest_remark(rig: Rig) -> str:
    kinds = ("hello", "again", "win", "lose", "beaten", "lucky", "bluff", "out")
    keys = (f"talk-{name}-{kind}" for name in CAST for kind in kinds)
    return max((line for key in keys for line in rig.words.optional_lines(key)), key=len)


def room_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    """Stage each room with a different number of seats, the longest remark and every tell."""
    rig = Rig(home / "rooms", **settings)
    for room, seats in zip((*ROOMS, "house"), (4, 5, 6, 3, 2, 8), strict=True):
        set_hand(rig, [1500] * seats, TEN, lively, room=room, long_names=room == "express")
        rig.press("c")
        remark = SpeechBubble(seats // 2, longest_remark(rig))
        speaker = rig.table.view.table.seats[remark.seat].player
        rig.ui.announcer.say(rig.words("talk", name=speaker.name, line=remark.text))
        rig.table.addons.append(Chatter(remark, tuple(range(1, seats))))
        yield room, rig
