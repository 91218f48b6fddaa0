"""Reads, writes and merges profiles. Each name has a file, and so does play with no name."""

from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any, TypeVar

from game.base.messages import ProblemError
from game.poker.cards import DECK
from game.poker.habits import Habits, are_possible
from game.poker.ranking import strength
from game.storage.backlog import Write
from game.storage.documents import DAMAGE, Documents, Notify
from game.storage.files import digest
from game.storage.migrations import upgrade_profile
from game.storage.profiles import (
    MOST_CURVE_POINTS,
    ArcadeRecords,
    Curve,
    Profile,
    Rival,
    RunScore,
    best_runs,
    is_high_mark,
)
from game.storage.slots import Owners, profile_name
from game.storage.validation import decode

Value = TypeVar("Value")

_RIVAL_COUNTS = (
    "hands",
    "finishes",
    "pots",
    "knockouts",
    "sightings",
    "tells_strong",
    "tells_weak",
)


def merge(first: Profile, second: Profile, common: Profile) -> Profile:
    """Add to ``first`` whatever ``second`` has gained since it was ``common``.

    If the two profiles share no past, ``common`` is an empty profile.
    """

    def added(name: str) -> Any:
        return _add(getattr(first, name), getattr(second, name), getattr(common, name))

    def changed(name: str) -> Any:
        value = getattr(first, name)
        return getattr(second, name) if value == getattr(common, name) else value

    hands = [profile.best_hand for profile in (first, second) if profile.best_hand]
    high_marks = {name: value for name, value in second.deeds.items() if is_high_mark(name)}
    counts = {name: value for name, value in added("deeds").items() if not is_high_mark(name)}
    return Profile(
        name=first.name,
        hands=added("hands"),
        hands_won=added("hands_won"),
        best_hand=max(hands, key=strength, default=()),
        biggest_pot=max(first.biggest_pot, second.biggest_pot),
        knockouts=added("knockouts"),
        tournaments=added("tournaments"),
        tournaments_won=added("tournaments_won"),
        winnings=_join_curves(first.winnings, second.winnings, common.winnings),
        career=changed("career"),  # Only a named player in the first copy can enter the Circuit.
        counted=first.counted | _changed_entries(second.counted, common.counted),
        face=changed("face"),
        arcade=_join_records(first.arcade, second.arcade),
        deeds=first.having_reached(high_marks).deeds | counts,
        style=added("style"),
        rivals=_join_rivals(first.rivals, second.rivals, common.rivals),
        reputation=_fuller_habits(first.reputation, second.reputation),
        heard=second.heard | first.heard,
        inherited=changed("inherited"),
    )


def _add(first: Any, second: Any, common: Any) -> Any:
    """Add up numbers, or dataclasses and dictionaries of numbers."""
    if is_dataclass(first):
        sums = {
            each.name: _add(*(getattr(value, each.name) for value in (first, second, common)))
            for each in fields(first)
        }
        return replace(first, **sums)  # type: ignore[type-var]
    if isinstance(first, dict):
        sums = dict(first)
        for key, value in second.items():
            nothing = type(value)()
            sums[key] = _add(first.get(key, nothing), value, common.get(key, nothing))
        return sums
    return round(first + (second - common), 2)


def _changed_entries(now: dict[str, Value], before: dict[str, Value]) -> dict[str, Value]:
    return {key: value for key, value in now.items() if value != before.get(key)}


def _join_curves(first: Curve, second: Curve, common: Curve) -> Curve:
    """Append the second curve's new part to the first, shifted so that the two join."""
    if second.count <= common.count:
        return first
    count, shift = first.count + second.count - common.count, first.last - common.last
    step = first.step
    while count // step >= MOST_CURVE_POINTS:
        step *= 2

    def value_at(position: int) -> float:
        if position <= first.count:
            return first.at(position)
        return round(second.at(position - first.count + common.count) + shift, 2)

    points = tuple(map(value_at, range(0, count + 1, step)))
    reached = [*points, value_at(count), first.highest, first.lowest]
    for extreme, earlier in ((second.highest, common.highest), (second.lowest, common.lowest)):
        if extreme != earlier:
            reached.append(round(extreme + shift, 2))
    return Curve(points, step, count, value_at(count), max(reached), min(reached))


def _join_records(first: ArcadeRecords, second: ArcadeRecords) -> ArcadeRecords:
    return ArcadeRecords(
        _join_best(first.best + second.best),
        _join_dailies(first.dailies, second.dailies),
        tuple(sorted({*first.days, *second.days})),
        _join_best(first.classic_best + second.classic_best),
        _join_dailies(first.classic_dailies, second.classic_dailies),
    )


def _join_best(runs: tuple[RunScore, ...]) -> tuple[RunScore, ...]:
    return best_runs({run.slot: run for run in sorted(runs, key=lambda run: run.score)}.values())


def _join_dailies(first: dict[str, RunScore], second: dict[str, RunScore]) -> dict[str, RunScore]:
    dailies = second | first
    for day, run in second.items():
        if run.slot == dailies[day].slot and run.score > dailies[day].score:
            dailies[day] = run
    return dailies


def _join_rivals(
    first: dict[str, Rival], second: dict[str, Rival], common: dict[str, Rival]
) -> dict[str, Rival]:
    rivals = dict(first)
    for name, rival in second.items():
        known, shared = first.get(name, Rival()), common.get(name, Rival())
        counts = {
            count: _add(getattr(known, count), getattr(rival, count), getattr(shared, count))
            for count in _RIVAL_COUNTS
        }
        knockouts = [each for each in (rival.last_knockout, known.last_knockout) if each]
        rivals[name] = Rival(
            biggest_pot=max(known.biggest_pot, rival.biggest_pot, key=abs),
            last_knockout=max(knockouts, key=lambda knockout: knockout.day, default=None),
            habits=_fuller_habits(known.habits, rival.habits),
            **counts,
        )
    return rivals


def _fuller_habits(first: dict[str, Habits], second: dict[str, Habits]) -> dict[str, Habits]:
    """Keep whichever habits rest on more hands. Old counts fade, so they cannot be added."""
    habits = dict(first)
    for kind, seen in second.items():
        habits[kind] = max(first.get(kind, seen), seen, key=lambda each: each.hands)
    return habits


class Profiles(Documents[Profile]):
    folder_name = "profiles"
    version = 6
    _upgrade = staticmethod(upgrade_profile)

    def _decode(self, fields: dict[str, Any]) -> Profile:
        profile = decode(Profile, fields)
        if len(set(profile.best_hand) & set(DECK)) != len(profile.best_hand):
            raise ValueError("the best hand is not made of different cards")
        known = (profile.reputation, *(rival.habits for rival in profile.rivals.values()))
        if not all(are_possible(habits) for each in known for habits in each.values()):
            raise ValueError("some habits could not have been counted")
        return profile

    def find(self, name: str, notify: Notify) -> Profile | None:
        return self.read(profile_name(name), notify)

    def playing(self, name: str, slot: str, notify: Notify) -> Profile:
        """Return the profile of a saved game's player, who may have given their name since."""
        own = self.find(name, notify) or Profile(name)
        if name or slot in own.counted:
            return own
        return self.find(Owners(self._home).heir_of(slot), notify) or own

    def everyone(self, notify: Notify) -> list[Profile]:
        profiles = []
        for name in self.names():
            try:
                profiles.append(self.read(name, notify))
            except ProblemError as problem:
                notify(problem.message)
        return [profile for profile in profiles if profile]

    def keep(self, profile: Profile) -> None:
        name, text = profile_name(profile.name), self._text_of(profile)
        path, backlog = self._paths(name)[0], self._home.backlog
        waiting = backlog.waiting(path)
        original = waiting.original if waiting else self._stored_text(name)
        run = partial(self._write_merged, name, text, original)
        backlog.write(path, Write(run, text, original, follows_saves=True))

    def _write_merged(self, name: str, text: str, original: str | None) -> None:
        """Write a profile, merging in what another copy of the game has written meanwhile."""
        self._home.claim()
        if self._stored_text(name) != original:
            path = self._paths(name)[0]
            ours = self._parse(text, path)
            theirs = self._read_from_disk(name, lambda _: None) or Profile(ours.name)
            common = Profile(ours.name)
            with suppress(*DAMAGE):
                common = self._parse(original or "", path)
            text = self._text_of(merge(theirs, ours, common))
        self._write_now(name, text)

    def _stored_text(self, name: str) -> str | None:
        current, previous = self._paths(name)
        return self._text_in(current) or self._text_in(previous) or self._home.recall(current)

    def inherit(self, name: str, notify: Notify) -> None:
        """Give this name the hands and the unfinished games that were played with no name."""
        self._home.claim()  # Another copy of the game may still be playing them.
        profile = before = self.find(name, notify) or Profile(name)
        unnamed = self.find("", notify)
        # The digest keeps the hands from being added twice, if the game is killed halfway.
        if unnamed and (mark := digest(self._text_of(unnamed))) != profile.inherited:
            profile = replace(merge(profile, unnamed, Profile("")), inherited=mark)
        games = dict.fromkeys(Owners(self._home).unclaimed_slots(), 0)
        profile = replace(profile, counted=games | profile.counted)
        if profile != before:
            self.keep(profile)
        if unnamed:
            self.delete(profile_name(""))
