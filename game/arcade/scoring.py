"""Scores a hand: its chips plus its kind, times the heat, as changed by every rule in force."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.arcade.charms import CHARMS, context_for
from game.arcade.facts import HandFacts, if_won, if_won_with_bet
from game.arcade.feats import FEATS, MARKS
from game.arcade.grades import grades_up_to
from game.arcade.kits import KITS
from game.arcade.powers import swapped
from game.arcade.route import points_counted
from game.arcade.rules import Aftermath, Rule, ScoreContext, Terms
from game.arcade.run import (
    LARGEST,
    SLEEVE,
    HeldCharm,
    Run,
    Scored,
    Source,
    Tally,
    UseResult,
    halved,
)
from game.arcade.twists import twist_of
from game.poker.view import View

USUAL_TERMS = Terms(hands=7, swaps=3, places=5, lives=3, interest=3)


class _InForce(NamedTuple):
    rule: Rule
    source: Source
    name: str
    place: int = 0


def _in_force(run: Run) -> Iterator[_InForce]:
    """Yield the rules that apply at the run's table, in the order in which they fire."""
    for name, feat in FEATS.items():
        yield _InForce(feat, "feat", name)
    for name, mark in MARKS.items():
        if any(each.name == name for each in run.marks):
            yield _InForce(mark, "mark", name)
    for place, held in enumerate(run.charms):
        if not held.is_asleep:
            yield _InForce(CHARMS[held.name], "charm", held.name, place)
    yield _InForce(KITS[run.kit], "kit", run.kit)
    yield _InForce(twist_of(run), "twist", run.door.twist)


def terms_of(run: Run) -> Terms:
    """Return the run's allowances, apart from those that a table's twist changes."""
    changes = [KITS[run.kit].terms, Terms(swaps=run.extra_swaps)]
    changes += (grade.terms for grade in grades_up_to(run.grade))
    changes += (CHARMS[held.name].terms for held in run.charms)
    return sum(changes, USUAL_TERMS)


def _grown(run: Run, hand: HandFacts) -> Run:
    """Return the run with its charms' counters brought up to date after a hand."""

    def grow(place: int, held: HeldCharm) -> HeldCharm:
        charm = CHARMS[held.name]
        if charm.grows is None or held.is_asleep:
            return held
        change = charm.grows(context_for(run, place, hand))
        return replace(held, count=max(0, held.count + change))

    return replace(run, charms=tuple(grow(*each) for each in enumerate(run.charms)))


def _tally(run: Run, hand: HandFacts) -> Tally:
    tally = Tally(run.heat, hand.kind)
    if hand.is_won:
        for rule, source, name, place in _in_force(run):
            if rule.scores:
                tally = rule.scores(
                    ScoreContext(tally, run, hand, source, name, rule.amount, place)
                )
    return tally


def at_stake(run: Run, view: View, is_showdown: bool = True, bet: int = 0) -> Tally:
    """Return what the player would score by winning the pot with their hand as it stands.

    ``bet`` is the total of a bet or raise that they would make first.
    """
    facts = if_won_with_bet(view, bet, is_showdown) if bet else if_won(view, is_showdown)
    return _tally(run, facts)


def at_stake_after_swap(run: Run, view: View, index: int) -> Tally:
    """Return the stake if this card were swapped, supposing that the next sleeve is like this."""
    assert run.sleeve is not None
    after = replace(run, swaps=run.swaps - 1, uses=(*run.uses, UseResult(SLEEVE, "hole")))
    return at_stake(after, replace(view, cards=swapped(view.cards, index, run.sleeve)))


def _deeds(hand: HandFacts) -> tuple[str, ...]:
    done = {
        "bluff": hand.is_won and hand.is_bluff,
        "caught-you": hand.is_won and hand.is_catch,
        "paid-off": hand.is_won and hand.was_called,
        "all-ins-won": hand.is_won and hand.is_all_in,
        "steals": hand.is_steal,
        "good-folds": hand.outcome == "folded" and not hand.was_ahead,
        "free-folds": hand.is_free_fold,
        "bad-folds": hand.was_ahead,
    }
    return tuple(name for name, is_done in done.items() if is_done)


def score_hand(before: Run, hand: HandFacts) -> Scored:
    """Score a finished hand. A win adds one heat, a loss halves it, and a fold keeps it."""
    tally, run = _tally(before, hand), _grown(before, hand)
    heats = {"won": run.heat + 1, "lost": halved(run.heat), "folded": run.heat}
    run = replace(
        run,
        heat=heats[hand.outcome],
        coins=min(run.coins + tally.coins, LARGEST),
        hands_played=run.hands_played + 1,
        points=min(run.points + points_counted(run, tally.total), LARGEST),
        score=min(run.score + tally.total, LARGEST),
        best_hand=max(run.best_hand, tally.total),
        wins=(*run.wins, hand.kind) if hand.is_won else run.wins,
        uses=(),
        last=tally,
    )
    # The table's rule goes first, so that a charm can guard the heat against it.
    *others, twist = _in_force(before)
    for rule, *_ in (twist, *others):
        if rule.after_hand:
            run = rule.after_hand(Aftermath(run, before, hand, rule.amount))
    return Scored(hand.outcome, tally, before, run, _deeds(hand))
