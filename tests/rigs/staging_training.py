"""Writes histories for a player with a chosen style, and stages the Training screens."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

from game.bots.arena import STACK, bot_named, fixed_setup
from game.bots.baselines import Bot
from game.bots.characters import STYLES, player_for
from game.histories.writing import hand_text
from game.poker.actions import CALL, FOLD, Action
from game.poker.events import Event
from game.poker.game import Game
from game.poker.record import seeded_deck
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.poker.view import Player, View
from game.training.records import POSITIONS, Counts, JudgedHand
from game.training.store import Store, store_for
from game.ui.training.question import QuestionScreen
from tests.rigs.rig import Rig

TODAY = date(2026, 3, 18)
Style = Callable[[View, Bot], Action]  # This is also given a sound bot to fall back on.


def always_calls(view: View, sound: Bot) -> Action:
    return CALL


def folds_to_any_bet(view: View, sound: Bot) -> Action:
    return FOLD if view.call_cost else CALL


def write_history(
    path: Path,
    hands: int,
    style: Style = always_calls,
    name: str = "",
    seed: int = 7,
    level: str = "easy",
) -> Path:
    """Write a six-seat game in which the player has this style, and the opponents are experts."""
    expert, stacks, texts = bot_named("expert", random.Random(seed)), (STACK,) * 6, []
    players = (Player(name), *map(player_for, list(STYLES)[:5]))
    setup = replace(fixed_setup(["expert"] * 6), players=players)
    began = datetime(TODAY.year, TODAY.month, TODAY.day, 12, tzinfo=UTC)
    for number in range(hands):
        standing = Standing(number + 1, stacks, (None,) * 6, positions_for(number % 6, stacks))
        game = Game(setup, standing)
        table_events = game.start_hand(seeded_deck(seed, number))
        while (seat := game.hand.to_act) is not None:
            view = game.view(seat)
            table_events += game.act(seat, expert(view) if seat else style(view, expert))
        happened: list[Event] = [each.event for each in table_events]
        time = began + timedelta(seconds=number)
        texts.append(hand_text(game, happened, time, "cash", level=level))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(texts), encoding="utf-8")
    return path


def add_made_up_weeks(store: Store, weeks: int, hands: int) -> None:
    """Add earlier weeks of invented totals, in which less and less is given away."""
    rng, source = random.Random(1), store.note_source("made-up", True, 0, 0, 0)
    for week in range(weeks, 0, -1):
        judged = []
        for number in range(hands):
            costs = [rng.random() * (week + 2) / share for share in (30, 40, 50, 35)]
            plays = (
                number % 3 == 0,
                1,
                number % 11 == 0,
                number % 2,
                number % 4 == 1,
                1,
                number % 2,
            )
            counts = Counts(1, rng.gauss(0.3 * (2 - abs(number % 5 - 2)) - 0.3, 3), *plays, *costs)
            key, day = f"{week} {number}".encode(), TODAY - timedelta(weeks=week)
            judged.append(JudgedHand(key, day, (), "", POSITIONS[number % 5], 6, counts))
        store.add(source, 0, judged, TODAY)


def training_rig(home: Path, hands: int = 8, **settings: Any) -> Rig:
    """Return a game whose player has called everything for some hands."""
    if hands:
        write_history(home / "histories" / "20260318-120000-abcdef-1.phhs", hands)
    rig = Rig(home, **settings)
    rig.ui.clock.today = lambda: TODAY
    return rig


def open_training(rig: Rig, *path: str) -> list[str]:
    """Open Training and then the items with these keys, and return what was said last."""
    rig.ui.screens.back_to_title()
    return rig.choose(*map(rig.words, ("learn-title", "training-title", *path)))


def answer(rig: Rig, rightly: bool) -> list[str]:
    """Answer with the coach's advice, or else by calling, as the player did in the real hand."""
    screen = rig.app.top
    assert isinstance(screen, QuestionScreen) and screen.advice
    action = screen.advice.action if rightly else CALL
    start = len(rig.said)
    if action.kind == "raise":
        rig.app.submit_line(f"r {action.to}", "r")
        rig.settle()
    else:
        rig.press(action.kind[0])
    if rig.app.top is not screen:  # An all-in must be confirmed.
        rig.press("enter")
    return rig.said[start:]


def training_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = training_rig(home / "untrained", 0, **settings)
    open_training(rig)
    yield "training, with no hands", rig
    open_training(rig, "review-title")
    yield "no mistakes", rig
    open_training(rig, "progress-title")
    yield "no progress", rig
    open_training(rig, "charts-title")
    yield "a chart", rig
    rig.press("pagedown", "pagedown", "down", "right", "right", "tab")
    yield "a chart against a raise", rig

    rig = training_rig(home / "beginning", 3, **settings)
    open_training(rig, "progress-title")
    yield "progress after a few hands", rig

    add_made_up_weeks(store_for(home / "training", ""), weeks=7, hands=150)
    rig = training_rig(home / "training", **settings)
    open_training(rig, "review-title")
    yield "mistakes", rig
    rig.press("enter")
    yield "a mistake, asked again", rig
    answer(rig, rightly=False)
    yield "a mistake's answer", rig
    open_training(rig, "practice-title")
    answer(rig, rightly=True)
    yield "a right answer in practice", rig
    rig.press("esc")
    yield "training", rig
    rig.choose(rig.words("progress-title"))
    for name in ("week", "street", "position", "kind"):
        yield f"progress by {name}", rig
        rig.press("pagedown")
    rig.ui.screens.back_to_title()
    yield "title, with questions due", rig
