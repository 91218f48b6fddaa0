"""Prepared hands that put the real game into each state that is hard to draw."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.bots.characters import STYLES, player_for
from game.modes.mode import Decide, Mode
from game.modes.registry import mode_of
from game.poker import events
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import parse_cards, stacked_deck
from game.poker.house_rules import HouseRules
from game.poker.record import GameRecord
from game.poker.setup import ModeState, Options, Setup, Standing
from game.poker.stakes import CashLimits, positions_for
from game.poker.view import Player, View
from game.storage.mode_states import HotSeatState
from game.storage.profiles import Career, Profile
from game.storage.settings import Person
from tests.rigs.rig import Rig

LONGEST_NAME = "Massimiliano W"


def set_hand(
    rig: Rig,
    stacks: list[int],
    cards: str,
    script: Decide,
    *,
    long_names: bool = False,
    people: Sequence[Person] = (),
    slot: str | None = None,
    room: str = "",
    **terms: Any,
) -> None:
    """Deal a prepared hand, with the player in seat 0 on the button.

    ``cards`` lists each seat's two cards, starting at the player's left, and then the board.
    """
    players = [Player(person.name) for person in people] or [Player(rig.settings.name)]
    players += map(player_for, list(STYLES)[: len(stacks) - len(players)])
    if long_names:
        players = [Player(LONGEST_NAME, player.character) for player in players]
    state = ModeState()
    if people:
        seated = [*people, *[Person("", "both")] * (len(stacks) - len(people))]
        state = HotSeatState(tuple(person.cards for person in seated))
    if room:
        rig.app.ui.prefs.change(room=room)
    options = Options(**{name: terms.pop(name) for name in asdict(Options()) if name in terms})
    positions, chips = positions_for(min(2, len(stacks) - 1), stacks), tuple(stacks)
    standing = Standing(1, chips, (None,) * len(stacks), positions, (), chips)
    setup = Setup(tuple(players), stacks[0], antes=long_names, is_shared=bool(people), **terms)
    record = GameRecord(setup, options, state, 0, standing)
    scripts = {seat: script for seat, player in enumerate(players) if not player.is_person}
    rig.games.seating.sit_down(record, slot, staged_mode(record, cards, scripts))


def staged_mode(record: GameRecord, cards: str, scripts: Mapping[int, Decide]) -> Mode:
    """Return the record's mode, changed to deal these cards and to follow these scripts."""
    mode = mode_of(record)
    mode.deck_for, mode.scripts = lambda _: stacked_deck(cards), scripts
    return mode


def having_won(career: Career, *rooms: str) -> Career:
    """Return the career with these rooms' hosts beaten, and their farewells heard."""
    return replace(
        career,
        wins=dict.fromkeys(rooms, 1) | career.wins,
        stars=(*career.stars, *(f"{room}-duel" for room in rooms)),
        scenes=(*career.scenes, *(f"{room}-won" for room in rooms)),
    )


def shove(view: View) -> Action:
    assert view.options
    return raise_to(view.options.all_in_to) if view.options.can_raise else CALL


def lively(view: View) -> Action:
    """Seat 3 bets every street, and seats 4 and 7 give up."""
    if view.seat in (4, 7):
        return FOLD
    if view.options and view.seat == 3 and view.table.price <= view.table.stakes.big_blind:
        return raise_to(view.options.nearest_raise(10 * round(view.pot_sized_raise(0.4) / 10)))
    return CALL


def reach(rig: Rig, wanted: Callable[[events.Event | None], object], then: float = 1.0) -> None:
    """Call every bet until a wanted event is shown, then set its animation to ``then`` seconds."""

    def arrived() -> object:
        if rig.app.top is not rig.table or (rig.table.turn and not rig.table.turn.is_guarded):
            rig.app.press("c" if rig.app.top is rig.table else "enter")
        return wanted(rig.table.pacer.moment.event)

    rig.run_until(arrived)
    rig.table.pacer.elapsed = then


SIX = "9c9d 7s2d KdQd 4h3c Tc8c AhKh  Qh7hKs 2h 5c"
TEN = "9c9d 7s2d KdQd 4h3c Tc8c JsJd 6c6d 5s4s AcQc AhKh  Qh7hKs 2h 5c"


def reach_board(rig: Rig, cards: int, then: float = 1.0) -> None:
    """Play on to the moment in which the board gets this many cards."""
    reach(
        rig,
        lambda event: (
            isinstance(event, events.BoardDealt) and len(rig.table.view.table.board) == cards
        ),
        then,
    )


def all_in_on_a_draw(home: Path, river: str = "5h", cards: str = "", **settings: Any) -> Rig:
    """Stage two players all-in. Unless ``cards`` says otherwise, a flush draw faces a set."""
    rig = Rig(home, **settings)
    set_hand(rig, [1500, 1500], cards or f"QsQd AhKh  Qh7h2s 3c {river}", shove)
    return rig


def table_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = Rig(home, **settings)
    set_hand(rig, [1500, 1180, 2240, 1960, 620, 1500], SIX, lively)
    rig.press("c")
    yield "six seats", rig
    rig.press("r", "up", "up")
    yield "raise", rig
    rig.press("esc", "a")
    yield "confirm", rig
    rig.press("esc")
    reach(rig, lambda event: isinstance(event, events.PotWon))
    yield "showdown", rig

    rig = Rig(home, **settings)
    set_hand(rig, [1500, 1500], "AsKd AhKc  Qh7c2s 9d 5c", lambda _: CALL)
    rig.settle()
    yield "two seats", rig
    reach(rig, lambda event: isinstance(event, events.PotWon))
    yield "split pot", rig

    rig = all_in_on_a_draw(home, **settings)
    reach_board(rig, 4, then=2)
    yield "outs", rig

    rig = Rig(home, **settings)
    terms: dict[str, Any] = {"cash": CashLimits(10, 800, 2000), "rules": HouseRules(run_twice=True)}
    set_hand(rig, [1500, 1500], "QsQd AhKh  Qh7h2s 3c 5h", shove, **terms)
    reach(rig, lambda event: isinstance(event, events.RunAgain), then=2)
    yield "two boards", rig

    rig = Rig(home, **settings)
    rig.ui.prefs.change(play_by="eye")
    set_hand(rig, [1500, 1180, 2240, 1960, 620, 1500], SIX, lively)
    rig.press("c")
    yield "by eye", rig
    rig.ui.prefs.change(play_by=settings.get("play_by", "ear"))

    rig = Rig(home, **settings)
    set_hand(
        rig,
        [9_999_999] * 10,
        TEN,
        lambda view: raise_to(1_234_567) if view.seat == 1 and view.table.board else CALL,
        long_names=True,
    )
    rig.press("c")
    yield "ten seats, longest names", rig
    rig.press("o", "k", "k")
    yield "ten seats, with the panels", rig

    rig = Rig(home, **settings)
    set_hand(
        rig,
        [3000, 300, 700, 1400, 900, 3000],
        SIX,
        lambda view: FOLD if view.seat == 4 else shove(view),
    )
    reach(rig, lambda event: isinstance(event, events.BoardDealt))
    yield "all-in, three side pots", rig

    rig = Rig(home, **settings)
    set_hand(rig, [9_000_000 - 900_000 * seat for seat in range(10)], TEN, shove)
    reach(rig, lambda event: isinstance(event, events.BoardDealt))
    yield "ten all-in", rig
    reach(rig, lambda event: isinstance(event, events.PotWon))
    yield "nine pots paid", rig
    rig.settle()
    yield "victory", rig


def coach_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    """Stage the panels, the buttons between turns and the last hand."""
    rig = Rig(home / "coach", **settings)
    set_hand(rig, [1500] * 6, SIX, lively, hints=True, slot="20260314-213000-000000")
    rig.press("c")
    yield "hints", rig
    rig.press("k")
    yield "advice in depth", rig
    rig.app.press("c")
    rig.run_until(lambda: len(rig.table.view.table.board) == 4)
    rig.app.press("shift+f")
    rig.table.pacer.elapsed = 1.0
    yield "chosen ahead", rig
    rig.press("f", "j")
    yield "the last hand", rig


def menu_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = Rig(home, **settings)
    words = rig.words
    yield "title", rig
    paths = {
        "set-up": ["title-more", "setup-title"],
        "more": ["title-more"],
        "settings": ["settings-title"],
        "speech": ["settings-title", "settings-speech"],
        "name": ["settings-title", "setting-name"],
        "new key": ["settings-title", "settings-keys", "keys-chips", "command-raise-limits"],
        "rules": ["learn-title", "learn-rules"],
        "ranking": ["learn-title", "ranking-title"],
        "sounds": ["learn-title", "sounds-title"],
        "tutorial": ["learn-title", "title-tutorial"],
    }
    for name, path in paths.items():
        rig.ui.screens.back_to_title()
        for key in path:
            rig.choose(words(key))
        yield name, rig
    rig.press("esc")
    yield "pause", rig
    rig.choose(words("keys-title"))
    yield "keys", rig


FRIENDS = (Person("Anna", "screen"), Person(LONGEST_NAME, "left"), Person("Bo", "both"))


def seasoned_profile(name: str) -> Profile:
    """Return a profile with made-up figures, so that there is something to draw."""
    rng, profile = (
        random.Random(5),
        Profile(name, 640, 131, parse_cards("QcQdQh8s8d"), 4260, 23, 21, 7),
    )
    winnings, curve = profile.winnings, profile.career.curve
    for _ in range(profile.hands):
        winnings = winnings.then(winnings.last + rng.gauss(0.3, 6))
    for bankroll in (400, 580, 480, 660, 410, 1035, 785, 910, 1535, 935, 1560):
        curve = curve.then(bankroll)
    wins = {"cellar": 2, "harbour": 2}
    career = Career(1560, curve, wins=wins, quickest={"cellar": 14, "harbour": 41})
    career = having_won(career, *wins)
    return replace(profile, winnings=winnings, career=career)


def mode_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    """Stage the trophies, statistics, hot-seat, the cashier, a replay and a re-buy."""
    rig = Rig(home / "modes", **settings)
    words, app = rig.words, rig.app
    rig.ui.prefs.change(name="Anna", people=FRIENDS)
    rig.files.profiles.keep(seasoned_profile("Anna"))
    paths = {
        "trophies": ["circuit-title", "collection-title"],
        "high scores": ["circuit-title", "scores-title"],
        "statistics": ["look-back-title", "statistics-title"],
        "chart": ["look-back-title", "statistics-title", "statistics-results"],
        "hot-seat set-up": ["title-more", "hot-seat-title"],
    }
    for name, path in paths.items():
        rig.ui.screens.back_to_title()
        for key in path:
            rig.choose(words(key))
        yield name, rig
        if name == "statistics":
            rig.press(*["down"] * 3)
            yield f"{name}, further down", rig

    set_hand(rig, [1500] * 6, SIX, lively, people=FRIENDS)
    rig.settle()
    yield "hand-over", rig
    rig.press("enter")
    yield "cards hidden", rig
    app.press("d")
    yield "a look at the cards", rig

    cash, slot = CashLimits(10, 800, 2000), "20260314-213000-000000"
    set_hand(rig, [1500] * 6, SIX, lively, cash=cash, slot=slot)
    rig.press("u", "f")
    yield "cashier", rig
    rig.ui.screens.back_to_title()
    rig.choose(words("look-back-title"))
    rig.choose(words("histories-title"))
    rig.press("enter", *["right"] * 9)
    yield "replay", rig

    set_hand(rig, [500, 1500, 1500], "AsAh KsKh 7c2d  Qd9h4c 3s Jd", shove, rebuys=2)
    rig.press("c", "c", "enter")
    yield "re-buy", rig
    rig.press("down", "enter")
    yield "out", rig
