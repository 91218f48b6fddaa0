"""A finished hand's points, and what it does to the heat and the charms."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.arcade.charms import CHARMS, Charm, Sum
from game.arcade.course import HOTTEST, charms_of, twist_of
from game.arcade.events import Scored, Slip
from game.arcade.feats import FEATS
from game.arcade.played import Played
from game.arcade.run import Held, Run, Step, Tally
from game.arcade.twists import Twist
from game.poker.cards import Cards
from game.poker.events import Street

_CHEAP = 3  # big blinds


def _slip(played: Played, feats: Mapping[str, int]) -> Slip | None:
    """Without the two bad folds, folding every hand would be the way to get hot."""
    cheap, fold = _CHEAP * played.hand.deal.min_bet, played.folded_on
    if fold is None:
        is_bad = played.is_lost_showdown and -played.gain > cheap and "in-good" not in feats
        return "showdown" if is_bad else None
    if fold is Street.PREFLOP:
        assert played.last_act
        return (
            "good-start" if played.last_act.price <= cheap and not played.has_weak_start else None
        )
    was_ahead = all(played.lead_over(seat, fold) > 0 for seat in played.rivals)
    return "bluffed" if was_ahead and played.has_made_hand(fold) else None


def score_hand(run: Run, played: Played, turned_over: tuple[tuple[str, Cards], ...]) -> Scored:
    earned = {name: feat.points * feat.times(played) for name, feat in FEATS.items()}
    feats = {name: points for name, points in earned.items() if points}
    tally, slip = (
        Tally(_steps(run, Sum(played, feats)), run.heat, turned_over),
        _slip(played, feats),
    )
    ready = [CHARMS[held.name] for held in run.charms if not held.is_spent]
    ember = next((charm for charm in ready if charm.saves_heat and slip and run.heat > 1), None)
    is_lost_all_in = played.is_all_in and played.is_lost_showdown
    cover = next((charm for charm in ready if charm.refunds and is_lost_all_in), None)
    rescues = tuple(charm.name for charm in (ember, cover) if charm)
    rise = 1 + sum(charm.extra_rise for charm in charms_of(run)) if tally.feats else 0
    heat = (run.heat if ember else 1) if slip else min(run.heat + rise, HOTTEST)
    after = replace(
        run,
        hands_played=run.hands_played + 1,
        heat=heat,
        points=run.points + tally.total,
        score=run.score + tally.total,
        best_hand=max(run.best_hand, tally.total),
        charms=tuple(_after_hand(held, played, feats, rescues) for held in run.charms),
        secrets=(),
        last=tally,
    )
    refund = round(-played.gain * cover.refunds) if cover else 0
    return Scored(tally, run, after, slip, rescues, refund)


def _steps(run: Run, sum_: Sum) -> tuple[Step, ...]:
    """Feats, then what adds to them, then what doubles it all."""
    steps = [Step("feat", name, points) for name, points in sum_.feats.items()]
    steps += (step for step in _additions(run, sum_) if step.points)
    for held in run.charms:
        if steps and (doubles := CHARMS[held.name].doubles) and doubles(sum_):
            steps.append(Step("charm", held.name, sum(s.points for s in steps), doubles=True))
    return tuple(steps)


def _additions(run: Run, sum_: Sum) -> Iterator[Step]:
    yield Step("twist", run.door.twist, _added_by(twist_of(run), sum_))
    for held in run.charms:
        own = replace(sum_, count=held.count)
        yield Step("charm", held.name, _added_by(CHARMS[held.name], own))


def _added_by(source: Charm | Twist, sum_: Sum) -> int:
    paid = source.amount * source.pays(sum_) if source.pays else 0
    return paid + sum((source.amount - 1) * sum_.feats.get(name, 0) for name in source.multiplies)


def _after_hand(held: Held, played: Played, feats: dict[str, int], used: tuple[str, ...]) -> Held:
    grows = CHARMS[held.name].grows
    count = grows(Sum(played, feats, held.count)) if grows else 0
    return Held(held.name, held.is_spent or held.name in used, count)
