"""A bot that plays whole runs, with no screen and no files."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from game.arcade import progression, shopper
from game.arcade.charms import CHARMS, is_usable
from game.arcade.dealing import shuffles_of
from game.arcade.kits import FIRST_KIT
from game.arcade.powers import chance_with, swapped, weaker_card
from game.arcade.referee import ArcadeReferee
from game.arcade.run import ME, SLEEVE, Run, RunRecord, UseResult
from game.arcade.scoring import at_stake
from game.bots import coach_odds, policy
from game.bots.arena import bot_named, legal_action
from game.bots.baselines import Bot
from game.bots.characters import STYLES
from game.bots.style import LEVELS
from game.odds.pot_odds import pot_odds
from game.poker.actions import CALL, FOLD, Action, Use, raise_to
from game.poker.events import Move
from game.poker.moments import Moment, gather
from game.poker.setup import random_stream
from game.poker.view import UNKNOWN_DECK, Player, TableEvent, View

Choices = Literal["random", "best"]

_STRONG, _NEARLY_SURE = 0.68, 0.85  # The bot bets and raises above these chances of winning.
_WEAK = 0.6  # This is a chance against one random hand.
_WORTH_A_SWAP = 0.22  # A swap must add this much to that chance, while swaps are scarce.
_GREED = 1.8  # A strong hand is swapped if that multiplies its score by this much.


def swap_to_make(view: View, run: Run) -> Use | None:
    """Return the swap that the bot should make now, if any."""
    board = view.table.board
    if not (run.swaps and board) or run.sleeve is None:
        return None
    index = weaker_card(view.cards, board, run.sleeve)
    cards = swapped(view.cards, index, run.sleeve)
    before, after = chance_with(view.cards, board), chance_with(cards, board)
    scarcity = min(1.0, (run.hands_left - 1) / (2 * run.swaps))
    if after > _WEAK and after - before > max(0.03, _WORTH_A_SWAP * scarcity):
        return Use(SLEEVE, index)
    if after > _NEARLY_SURE and not run.swaps_made:
        use = UseResult(SLEEVE, "hole")
        with_swap = at_stake(replace(run, uses=(*run.uses, use)), replace(view, cards=cards))
        if with_swap.total > _GREED * at_stake(run, view).total:
            return Use(SLEEVE, index)
    return None


def charm_to_use(view: View, run: Run) -> Use | None:
    """Return the charm that the bot should use now, if any.

    A power that changes the cards mends a weak hand. One that only looks is kept for a good hand,
    whose score it multiplies.
    """
    board = view.table.board
    for held in run.charms:
        power = CHARMS[held.name].power
        if power and is_usable(held, view.cards, board):
            is_strong = chance_with(view.cards, board) > _STRONG
            if is_strong != power.changes_cards:
                return Use(held.name)
    return None


def adjusted_action(view: View, run: Run, planned: Action) -> Action:
    """Return the planned action, adjusted for what a charm has revealed."""
    assert view.options
    chance = _chance_told(view, run)
    if chance is None:
        return planned
    if view.options.can_raise and chance > (_NEARLY_SURE if view.call_cost else _STRONG):
        return raise_to(view.options.nearest_raise(view.pot_sized_raise(0.6)))
    return CALL if chance > pot_odds(view) or not view.call_cost else FOLD


def _chance_told(view: View, run: Run) -> float | None:
    """Return the chance of winning given what a charm revealed, or None if none has."""
    for use in reversed(run.uses):
        if use.kind == "cards" or view.coming:
            return coach_odds.chance_against_the_field(view)
        if use.kind == "ahead" and use.board_before == view.table.board:
            return 0.8 if ME in use.seats else 0.15
    return None


@dataclass(slots=True)
class RunReport:
    """How a bot's run ended, and counts of how it went."""

    run: Run = field(default_factory=Run)
    hands: int = 0
    hands_won: int = 0
    gave_up: int = 0  # hands folded at the first chance to pay
    one_hand_tables: int = 0  # tables cleared with a single scoring hand
    first_tables_best: int = 0  # the best hand at the first table


class ArcadeBot:
    """A bot that plays whole runs.

    Only the game's own levels and characters swap and use charms, unless ``swaps`` is set. A
    baseline bot or a user's bot therefore plays exactly as it was written.
    """

    def __init__(
        self, name: str, bot: Bot | None = None, choices: Choices = "random", swaps: bool = False
    ) -> None:
        self.name, self._rng = name, random.Random()
        self._bot = bot or bot_named(name, self._rng)
        self._uses_charms = name.lower() in LEVELS | STYLES
        self._swaps = swaps or self._uses_charms
        self.shop: Callable[[Run, int], Run] = (
            shopper.shop_well if choices == "best" else shopper.shop_at_random
        )

    def play_run(self, record: RunRecord) -> RunReport:
        report = RunReport()
        while (run := record.mode_state).stage not in ("won", "over"):
            if run.stage == "table":
                record = self.play_table(record, report)
            elif run.stage == "shop":
                record = progression.leave_shop(
                    replace(record, mode_state=self.shop(run, record.seed))
                )
            else:
                rng = random_stream(record.seed, "pilot", run.table)
                record = progression.open_door(record, rng.choice(progression.doors(run)))
        report.run = run
        return report

    def play_table(self, record: RunRecord, report: RunReport) -> RunRecord:
        referee = ArcadeReferee(record, shuffles_of(record), watched=False)
        while not referee.is_over:
            for _ in self.play_hand(referee):
                pass
            _count_hand(report, referee)
        referee.clear_hand()
        return referee.record()

    def play_hand(self, referee: ArcadeReferee) -> Iterator[list[TableEvent]]:
        yield referee.deal()
        while (seat := referee.game.hand.to_act) is not None:
            view, seed, run = referee.view(seat), referee.game.seed, referee.run
            if seat != ME:
                level = referee.options.level
                yield referee.act(seat, policy.decide_in_character(view, seed, level))
            elif (self._swaps and (use := swap_to_make(view, run))) or (
                self._uses_charms and (use := charm_to_use(view, run))
            ):
                yield referee.use(use)
            else:
                self._rng.seed(f"{seed}:{view.table.hand_number}:{len(view.table.history)}")
                # It plans as if it had seen no other card, and then allows for those that it has.
                action = legal_action(self._bot, replace(view, deck=UNKNOWN_DECK))
                yield referee.act(ME, adjusted_action(view, run, action))

    def show_table(self, record: RunRecord) -> Iterator[Moment]:
        """Play a table, and yield the moments that its player would have seen."""
        referee = ArcadeReferee(record, shuffles_of(record))
        seen = referee.view(ME)
        while not referee.is_over:
            for table_events in self.play_hand(referee):
                view = referee.view(ME)
                for moment in gather(table_events, seen, view.cards, view.glimpsed):
                    seen = moment.after
                    yield moment


def _count_hand(report: RunReport, referee: ArcadeReferee) -> None:
    scored, ended = referee.scored, referee.ended
    assert scored
    mine = [act for act in referee.game.hand.history if act.seat == ME]
    report.hands += 1
    report.hands_won += scored.outcome == "won"
    has_folded = any(act.move is Move.FOLD for act in mine)
    report.gave_up += has_folded and not any(act.paid for act in mine)
    report.one_hand_tables += bool(
        ended and ended.ending == "cleared" and len(scored.run.wins) == 1
    )
    if scored.run.table == 1:
        report.first_tables_best = scored.run.best_hand


@dataclass(frozen=True, slots=True)
class Trial:
    """A batch of runs by one bot, which can be sent to another process to play."""

    bot: str
    seed: int
    numbers: range
    pool: Sequence[str]
    grade: int = 1
    choices: Choices = "random"
    kit: str = FIRST_KIT
    swaps: bool = False

    def play(self) -> list[RunReport]:
        player = ArcadeBot(self.bot, choices=self.choices, swaps=self.swaps)
        return [player.play_run(self.first_record(number)) for number in self.numbers]

    def first_record(self, number: int) -> RunRecord:
        seed = random_stream(self.seed, "run", number).getrandbits(64)
        return progression.new_run(Player(self.bot), seed, self.pool, self.grade, self.kit)
