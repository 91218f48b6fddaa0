"""Checks that a run loaded from a file is one that the game could have reached."""

from collections.abc import Container

from game.arcade.charms import CHARMS
from game.arcade.feats import FEATS, MARKS
from game.arcade.grades import GRADES
from game.arcade.hands import HAND_VALUES
from game.arcade.kits import KITS
from game.arcade.route import MOST_LIVES, REWARDS, STOPS, has_won
from game.arcade.run import (
    ARCADE_SEATS,
    LARGEST,
    ME,
    MOST_SWAPS,
    SLEEVE,
    Door,
    Mark,
    Offer,
    Run,
    RunRecord,
    ScoreStep,
    UseResult,
    is_date,
)
from game.arcade.scoring import terms_of
from game.arcade.twists import BOSSES, TWISTS
from game.bots.characters import REGULARS, STYLES
from game.poker.cards import ACE, DECK

_MOST_OF_ANYTHING = 10_000  # This bounds the counts that the game loops over, or draws one by one.


def is_possible_run(record: RunRecord) -> bool:
    run, setup = record.mode_state, record.setup
    seats = len(setup.players)
    return (
        _has_a_route(run)
        and _names_known_things(run)
        and _has_possible_numbers(run)
        and setup.people == [ME]
        and setup.stakes is not None
        and not (setup.cash or setup.rebuys or record.trades)
        and len(record.standing.habits) == seats == len(run.door.opponents) + 1
        and record.standing.stacks[ME] > 0
        and run.sleeve in DECK
        and run.sleeve not in record.deck[: 2 * sum(map(bool, record.standing.stacks)) + 5]
        and all(_is_possible_use(use, seats) for use in run.uses)
    )


def _has_a_route(run: Run) -> bool:
    is_at_a_table = run.cleared == run.table - 1
    fits_the_stage = {
        "table": is_at_a_table and run.hands_played < run.hands,
        "shop": True,
        "door": not is_at_a_table,
        "won": run.cleared == run.table == len(STOPS),
        "over": False,
    }
    return (
        run.table >= 1
        and run.table - 1 <= run.cleared <= run.table
        and len(run.route) >= max(len(STOPS), run.cleared + has_won(run))
        and all(doors and all(map(_is_possible_door, doors)) for doors in run.route)
        and fits_the_stage[run.stage]
    )


def _is_possible_door(door: Door) -> bool:
    return (
        door.room in REGULARS
        and door.twist in ("", *TWISTS, *BOSSES)
        and door.reward in ("", *REWARDS)
        and 2 <= door.ante <= _MOST_OF_ANYTHING
        and 0 < len(door.opponents) < ARCADE_SEATS
        and all(name in STYLES for name in door.opponents)
    )


def _names_known_things(run: Run) -> bool:
    held = [each.name for each in run.charms]
    return (
        run.grade in GRADES
        and run.kit in KITS
        and (run.daily is None or is_date(run.daily.date))
        and all(name in CHARMS for name in (*run.pool, *held))
        and len(set(held)) == len(held) <= terms_of(run).places
        and all(map(_is_known_mark, run.marks))
        and all(map(_is_known_offer, run.stock))
        and all(map(_is_known_step, run.last.steps if run.last else ()))
        and all(card in DECK for _, cards in run.last_cards for card in cards)
    )


def _has_possible_numbers(run: Run) -> bool:
    counts = (run.hands, run.hands_played, run.extra_swaps, run.misses, run.rerolls)
    amounts = (run.score, run.points, run.best_hand, run.coins, run.spent, run.heat - 1)
    return (
        1 <= run.lives <= MOST_LIVES
        and 0 <= run.swaps <= MOST_SWAPS - run.swaps_made
        and all(0 <= count <= _MOST_OF_ANYTHING for count in counts)
        and all(0 <= amount <= LARGEST for amount in (*amounts, *(h.count for h in run.charms)))
    )


def _is_known_mark(mark: Mark) -> bool:
    return mark.name in MARKS and 2 <= mark.rank <= ACE


def _is_known_offer(offer: Offer) -> bool:
    match offer.kind:
        case "charm":
            return offer.name in CHARMS
        case "level":
            return offer.number in HAND_VALUES
        case "mark":
            return _is_known_mark(Mark(offer.name, offer.number))


def _is_known_step(step: ScoreStep) -> bool:
    known: dict[str, Container[str]] = {
        "feat": FEATS,
        "mark": MARKS,
        "charm": CHARMS,
        "kit": KITS,
        "twist": TWISTS | BOSSES,
    }
    return step.name in known[step.source] and all(card in DECK for card in step.cards)


def _is_possible_use(use: UseResult, seats: int) -> bool:
    named, cards = len(use.seats), len(use.cards)
    has_its_parts = {
        "cards": named == cards > 0,
        "ahead": named > 0,
        "coming": cards == 1 and 0 <= use.place <= 5 - len(use.cards[0]),
        "hole": cards == 1 and len(use.cards[0]) == 2,
        "board": cards == 1,
        "nothing": True,
    }
    seen = (*use.cards, use.hole_before, use.board_before)
    return (
        has_its_parts[use.kind]
        and use.name in (SLEEVE, *CHARMS)
        and all(0 <= seat < seats for seat in use.seats)
        and all(card in DECK for each in seen for card in each)
        and len(use.hole_before) == 2
    )
