"""The sentences of an arcade hand: its swaps, its stake, its score and the end of its table."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.arcade.powers import draw_outs, swapped, weaker_card
from game.arcade.progression import life_bonus
from game.arcade.route import STOPS, limit_on, points_counted, points_needed, target_of
from game.arcade.run import (
    SLEEVE,
    HandBegan,
    Restacked,
    Run,
    Scored,
    ScoreStep,
    TableEnded,
    Tally,
    TurnedOver,
    Used,
    UseResult,
)
from game.arcade.scoring import at_stake, at_stake_after_swap
from game.arcade.twists import is_boss
from game.base.plain_text import one_line
from game.odds.holdings import holding_of
from game.poker import events
from game.poker.cards import Cards, rank_of
from game.poker.habits import is_aggressive
from game.poker.moments import Moment
from game.poker.pots import leaders
from game.poker.view import View
from game.words.arcade.items import charm_name, effect, level_name, step_name
from game.words.arcade.runs import door_name, sleeve_line
from game.words.catalogue import Words, capitalised, sentences
from game.words.commentary import has_folded
from game.words.holdings import short_name
from game.words.naming import card_name, card_names, own_hand_name, player_name, subject

_GOOD_DRAW = 8  # outs
_REMINDERS = (1, 3)  # The points needed are said when this many hands are left.


def narration(words: Words, moment: Moment, usual: list[str], hears_cues: bool) -> list[str]:
    """Return the arcade's lines for a moment, given the ``usual`` lines of a poker game.

    To keep a run quick, it leaves out what the cues make clear, except at full verbosity.
    """
    by_cue = hears_cues and words.verbosity != "full"
    return [line for line in _lines(words, moment, usual, by_cue) if line]


def _lines(words: Words, moment: Moment, usual: list[str], by_cue: bool) -> Iterator[str]:
    view = moment.after
    match event := moment.event:
        case events.HandStarted():  # The usual hand number is left out: it spans the whole run.
            if event.blinds_rose:
                yield from usual[:1]
        case HandBegan():
            yield _hand_began(words, event.run, view)
        case events.Acted() if by_cue and _is_plain_from_its_cue(view, event):
            pass
        case events.Showed() if by_cue and _is_only_my_show(moment):
            pass
        case events.BetReturned() if by_cue and len(view.table.live) == 1:
            pass
        case events.PlayerOut():
            seats = [out.seat for out in moment.of_kind(events.PlayerOut)]
            # Play after the player's fold is not told. Say that the others played on, or it would
            # sound as if the fold had knocked someone out.
            after_fold = words("arcade-played-on") if has_folded(view) else ""
            yield sentences([after_fold, words("player-is-out", **subject(words, view, seats))])
        case Used():
            sleeve = sleeve_line(words, event.run) if event.result.name == SLEEVE else ""
            yield sentences([use_line(words, view, event.result), sleeve])
        case TurnedOver():
            yield _turned_over(words, view, event)
        case Scored():
            yield _scored(words, event, says_heat=not by_cue)
        case Restacked():
            yield words("restacked")
        case TableEnded():
            yield _table_ended(words, event)
        case _:
            yield from usual


def _is_plain_from_its_cue(view: View, act: events.Acted) -> bool:
    """Return whether this is a check, or the player's own action other than an all-in."""
    return act.move is events.Move.CHECK or (view.is_mine(act.seat) and not act.all_in)


def _is_only_my_show(moment: Moment) -> bool:
    return all(moment.after.is_mine(each.seat) for each in moment.of_kind(events.Showed))


def _roughly(words: Words, points: int) -> int | str:
    """Round points up to two figures, which are quick to say."""
    step = 10 ** max(0, len(str(points)) - 2)
    return words("roughly", number=math.ceil(points / step) * step) if points % step else points


def _to_go(words: Words, run: Run) -> str:
    return capitalised(words("to-go", needed=_roughly(words, points_needed(run))))


def _hand_began(words: Words, run: Run, view: View) -> str:
    """Announce a hand. The points needed are said only twice a table, as numbers are slow."""
    button = subject(words, view, [view.table.positions.button])
    parts = [words("arcade-hand", number=run.hands_played + 1, **button)]
    if run.hands_left in _REMINDERS and run.hands_played:
        has_just_heard = run.last is not None and run.last.total > 0
        parts.append(words("arcade-hands-left", left=run.hands_left))
        parts.append("" if has_just_heard else _to_go(words, run))
    return sentences(parts)


def marks_among(run: Run, cards: Cards) -> list[str]:
    """Return the name of each mark that these cards bear."""
    return list(dict.fromkeys(filter(None, (run.mark_on(rank_of(card)) for card in cards))))


def marked_line(words: Words, run: Run, cards: Cards) -> str:
    return sentences(
        words(
            "card-is-marked", rank=words("rank", rank=rank), mark=words(f"mark-{run.mark_on(rank)}")
        )
        for rank in dict.fromkeys(map(rank_of, cards))
        if run.mark_on(rank)
    )


def hand_with_draws(words: Words, cards: Cards, board: Cards) -> str:
    """Name a hand and its draws. With no pair of its own, a drawing hand is named by them alone."""
    if not holding_of(cards, board).is_drawing:
        return own_hand_name(words, cards, board)
    return short_name(words, cards, board)


def swap_line(words: Words, run: Run, view: View, index: int) -> str:
    """Say what swapping the card at this index would make."""
    assert run.sleeve is not None
    hand = hand_with_draws(words, swapped(view.cards, index, run.sleeve), view.table.board)
    return words("swap-makes", card=card_name(words, view.cards[index]), hand=hand)


def swap_stake(words: Words, run: Run, view: View, index: int) -> str:
    total = at_stake_after_swap(run, view, index).total
    return words("stake", sum=limit_on(run, total) or _roughly(words, total))


def swap_hint(words: Words, run: Run, view: View) -> str:
    """Name what a swap would make, if that is a better kind of hand or a good new draw."""
    board = view.table.board
    if run.sleeve is None or not (run.swaps and board):
        return ""
    cards = swapped(view.cards, weaker_card(view.cards, board, run.sleeve), run.sleeve)
    now, then = holding_of(view.cards, board), holding_of(cards, board)
    gain = then.made.category - now.made.category
    is_better = gain > 0 and then.is_made
    if is_better or (gain == 0 and draw_outs(then) >= _GOOD_DRAW > draw_outs(now)):
        return words("swap-hint", hand=hand_with_draws(words, cards, board))
    return ""


def use_line(words: Words, view: View, use: UseResult) -> str:
    """Say what a swap or a charm has revealed or changed."""
    cards = card_names(words, use.cards[0]) if use.cards else ""
    match use.kind:
        case "cards":
            return sentences(
                words(
                    "use-cards", name=player_name(words, view, seat), cards=card_names(words, each)
                )
                for seat, each in zip(use.seats, use.cards, strict=True)
            )
        case "ahead":
            return capitalised(words("use-ahead", **subject(words, view, use.seats)))
        case "coming" | "board":
            return words(f"use-{use.kind}", at=use.place, count=len(use.cards[0]), cards=cards)
        case "hole":
            hand = hand_with_draws(words, use.cards[0], use.board_before)
            return capitalised(words("use-hole", cards=cards, hand=hand))
        case "nothing":
            return words("use-nothing")


def _seats_worth_naming(view: View, rivals: tuple[int, ...]) -> list[int]:
    """Return the opponent, if any, whose cards show whether the deciding fold was right."""
    table = view.table
    if len(table.shown) > 1:
        return []
    bettors = [act.seat for act in table.history if is_aggressive(act) and act.seat in rivals]
    if has_folded(view) and bettors:
        return bettors[-1:]
    hands = {seat: table.seats[seat].exposed for seat in rivals}
    return [leaders(table.board, hands, table.rules)[0]]


def _turned_over(words: Words, view: View, event: TurnedOver) -> str:
    """Name the revealed hands that matter. The player can press a key to hear the rest."""
    table, parts = view.table, []
    seats = event.seats if words.verbosity == "full" else _seats_worth_naming(view, event.seats)
    for seat in seats:
        if not table.seats[seat].shown:
            cards, name = table.seats[seat].exposed, player_name(words, view, seat)
            made = own_hand_name(words, cards, table.board)
            parts.append(words("had-hand", name=name, hand=made, cards=card_names(words, cards)))
    return sentences([*parts, words("folded-the-best") if event.folded_the_best else ""])


def _most_notable(tally: Tally) -> ScoreStep | None:
    """Return the step that multiplied the score most, leaving out the pot and the hand."""
    steps = tally.steps
    gains = [
        (step.points * step.heat / (before.points * before.heat), step)
        for before, step in pairwise(steps[1:])
    ]
    gain, step = max(gains, key=lambda pair: pair[0], default=(1, None))
    return step if gain > 1 else None


def _scored(words: Words, scored: Scored, says_heat: bool) -> str:
    tally, run, before, parts = scored.tally, scored.run, scored.before, []
    counted = points_counted(before, tally.total)
    if best := _most_notable(tally):
        parts.append(words("scored-for", name=step_name(words, tally, best), points=counted))
    elif tally.total:
        parts.append(words("scored", points=counted))
    if tally.total and words.verbosity == "full":
        parts.append(words("sum-total", points=tally.points, heat=tally.heat, total=tally.total))
    if tally.total and points_needed(run):
        parts.append(_to_go(words, run))
    if tally.coins:
        parts.append(words("coins-gained", coins=tally.coins))
    if len(run.levels) > len(before.levels):
        parts.append(f"{level_name(words, tally.kind, run.levels.count(tally.kind) + 1)}!")
    for now, then in zip(run.charms, before.charms, strict=True):
        if now.is_asleep != then.is_asleep:
            key = "charm-falls-asleep" if now.is_asleep else "charm-wakes"
            parts.append(words(key, name=charm_name(words, now.name)))
    if run.heat < before.heat:
        parts.append(words("free-fold") if "free-folds" in scored.deeds else "")
        parts.append(words("heat-fell", heat=run.heat))
    elif run.heat > before.heat and (says_heat or run.heat > before.heat + 1):
        parts.append(words("heat-now", heat=run.heat))
    return sentences(parts)


def _table_ended(words: Words, ended: TableEnded) -> str:
    run, door = ended.run, ended.before.door
    if ended.ending != "cleared":
        how = words(f"table-{ended.ending}", needed=points_needed(ended.before))
        return sentences([how, words("lives-left", lives=run.lives)])
    cleared = (
        words("boss-beaten", name=door_name(words, door))
        if is_boss(door)
        else words("table-cleared")
    )
    if run.stage == "won":
        return sentences([cleared, words("lives-bonus", bonus=run.lives * life_bonus(run))])
    coins = words("coins-gained", coins=sum(count for _, count in ended.pay))
    reward = words("reward-given", reward=words(f"reward-{door.reward}")) if door.reward else ""
    detail = pay_in_full(words, ended.pay) if words.verbosity == "full" else ""
    return sentences([cleared, coins, detail, reward])


def pay_in_full(words: Words, pay: tuple[tuple[str, int], ...]) -> str:
    return sentences(
        words("sum-step", name=words(f"pay-{why}"), effect=count) for why, count in pay
    )


def is_in_the_hand(view: View) -> bool:
    return bool(view.cards and view.me.live and view.table.waiting)


def stake_line(words: Words, run: Run, view: View, bet: int = 0) -> str:
    """Say what a win would score, both ways if it matters whether there is a showdown."""
    shown, stolen = at_stake(run, view, True, bet), at_stake(run, view, False, bet)
    sums = [
        words("stake-sum", points=each.points, heat=each.heat, total=each.total)
        for each in (shown, stolen)
    ]
    can_steal = view.options is None or view.options.can_raise
    if bet:
        line = words("stake-with-bet", shown=sums[0], stolen=sums[1])
    elif can_steal and shown.total != stolen.total:
        line = words("stake-both-ways", shown=sums[0], stolen=sums[1])
    else:
        line = words("stake", sum=sums[0])
    most = limit_on(run, max(shown.total, stolen.total if can_steal else 0))
    return sentences([line, words("boss-counts", points=most) if most else ""])


def where_the_run_stands(words: Words, run: Run, hand: int) -> str:
    """Describe the run, with the points needed first because the rest may be cut off."""
    tables = max(run.table, len(STOPS))
    return sentences(
        [
            words("answer-target", needed=points_needed(run), hand=hand, hands=run.hands),
            words("heat-now", heat=run.heat),
            words("lives-left", lives=run.lives),
            words("coins-held", coins=run.coins),
            words(
                "answer-score",
                table=run.table,
                tables=tables,
                target=target_of(run),
                score=run.score,
            ),
        ]
    )


def sum_line(words: Words, tally: Tally) -> str:
    steps = [
        words("sum-step", name=step_name(words, tally, step), effect=effect(words, step))
        for step in tally.steps
    ]
    total = words("sum-total", points=tally.points, heat=tally.heat, total=tally.total)
    return sentences([*steps, total])


def sum_in_full(words: Words, run: Run) -> str:
    if run.last is None:
        return words("sum-none-yet")
    score = sum_line(words, run.last) if run.last.steps else words("sum-nothing")
    five = next((step.cards for step in run.last.steps if step.name == "hand"), ())
    score = sentences([score, words("sum-five", cards=card_names(words, five)) if five else ""])
    return sentences([score, everyones_cards(words, run.last_cards)])


def everyones_cards(words: Words, hands: tuple[tuple[str, Cards], ...]) -> str:
    return sentences(
        words("sum-cards", name=one_line(name), cards=card_names(words, cards))
        for name, cards in hands
    )
