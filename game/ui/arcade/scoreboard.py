"""The state of a run as far as it has been told, and the scoreboard that shows it."""

from dataclasses import dataclass, replace

from game.arcade.charms import is_usable, present_worth
from game.arcade.powers import weaker_card
from game.arcade.route import STOPS, limit_on, target_of
from game.arcade.run import (
    LARGEST,
    HandBegan,
    HeldCharm,
    Run,
    Scored,
    TableEnded,
    Tally,
    TurnedOver,
    Used,
    UseResult,
)
from game.arcade.scoring import at_stake, terms_of
from game.arcade.twists import WANTED_SEAT, is_boss, twist_of
from game.poker.events import Event
from game.poker.view import View
from game.ui.commands import Command
from game.ui.core.preferences import Preferences
from game.ui.models.table import CharmBadge, Scoreboard, Sleeve
from game.ui.models.targets import Button, RunCommand
from game.ui.table.buttons import command_button
from game.words.arcade import hands, items, runs
from game.words.catalogue import Words, sentences
from game.words.naming import forced_bets


def uses_that_hold(run: Run, view: View) -> list[UseResult]:
    """Return what charms have revealed that is still true. Who leads changes with any card."""
    now = view.cards, view.table.board
    return [
        use
        for use in run.uses
        if use.kind in ("cards", "coming")
        or (use.kind in ("ahead", "nothing") and (use.hole_before, use.board_before) == now)
    ]


def status(words: Words, run: Run, view: View) -> str:
    table = words("label-table", table=run.table, tables=max(run.table, len(STOPS)))
    return f"{table}   ·   {forced_bets(words, view.table)}"


def _charm_label(words: Words, held: HeldCharm) -> str:
    does = words.labelled(items.charm_name(words, held.name), items.charm_does(words, held))
    if held.is_asleep or held.is_spent:
        return sentences([does, words("charm-is-asleep" if held.is_asleep else "charm-is-spent")])
    return does


def charm_badges(
    words: Words, run: Run, turn: View | None = None, stake: Tally | None = None
) -> tuple[CharmBadge, ...]:
    """Return a badge for each charm. ``turn`` is the view if it is the player's turn."""
    return tuple(
        CharmBadge(
            held.name,
            _charm_label(words, held),
            present_worth(run, place) or (stake.step_of(held.name) if stake else None),
            bool(turn and is_usable(held, turn.cards, turn.table.board)),
            held.is_spent,
            held.is_asleep,
        )
        for place, held in enumerate(run.charms)
    )


def _sleeve(words: Words, run: Run, view: View, is_my_turn: bool) -> Sleeve | None:
    if run.sleeve is None:
        return None
    label = runs.sleeve_line(words, run)
    if not (is_my_turn and run.swaps):
        return Sleeve(run.sleeve, run.swaps, label)
    weaker = weaker_card(view.cards, view.table.board, run.sleeve)
    commands = {weaker: Command.SWAP, 1 - weaker: Command.SWAP_OTHER}
    buttons = tuple(
        Button(
            sentences(
                [hands.swap_line(words, run, view, at), hands.swap_stake(words, run, view, at)]
            ),
            RunCommand(commands[at]),
        )
        for at in (0, 1)
    )
    return Sleeve(run.sleeve, run.swaps, label, buttons, hands.swap_hint(words, run, view))


def scoreboard(
    prefs: Preferences, run: Run, hand: int, view: View, is_my_turn: bool, bet: int = 0
) -> Scoreboard:
    """``bet`` is the total of the bet or raise that the player is sizing, if any."""
    words, twist = prefs.words, run.door.twist
    foreseen = {
        at: card
        for use in run.uses
        if use.kind == "coming"
        for at, card in enumerate(use.cards[0], use.place)
        if at >= len(view.table.board)
    }
    said = [use for use in uses_that_hold(run, view) if use.kind in ("ahead", "nothing")]
    stake = stolen = None
    if hands.is_in_the_hand(view):
        stake, stolen = at_stake(run, view, True, bet), at_stake(run, view, False, bet)
        if stolen.total == stake.total or (view.options and not view.options.can_raise):
            stolen = None
    return Scoreboard(
        score=run.score,
        points=run.points,
        target=target_of(run),
        heat=run.heat,
        coins=run.coins,
        lives=run.lives,
        hand=hand,
        hands=run.hands,
        twist=twist,
        twist_does=items.twist_does(words, twist) if twist else "",
        boss=runs.door_name(words, run.door) if is_boss(run.door) else "",
        wanted_seat=WANTED_SEAT if twist_of(run).wanted_depth and not is_boss(run.door) else None,
        charms=charm_badges(words, run, view if is_my_turn else None, stake),
        charm_places=terms_of(run).places,
        sleeve=_sleeve(words, run, view, is_my_turn),
        marks=tuple((mark.rank, mark.name) for mark in run.marks),
        stake=stake,
        stake_if_they_fold=stolen,
        stake_in_words=hands.stake_line(words, run, view, bet) if stake else "",
        limit=limit_on(run, LARGEST),
        is_sizing_bet=bool(bet),
        secret=sentences(hands.use_line(words, view, use) for use in said),
        secret_charm=said[-1].name if said else "",
        foreseen=tuple(foreseen.items()),
        ask_score=command_button(prefs, words("label-score"), Command.SCORE),
        open_charms=command_button(prefs, words("label-charms"), Command.CHARMS),
    )


@dataclass(frozen=True, slots=True)
class ToldRun:
    """A run as of the last moment told. Nothing newer may be shown or answered."""

    run: Run
    hand: int  # This is the hand on the table, even after it has been scored.
    turned_over: TurnedOver | None = None  # This is kept until the hand's score is told.

    @staticmethod
    def at(run: Run) -> "ToldRun":
        return ToldRun(run, run.hands_played + 1)

    def after(self, event: Event | None) -> "ToldRun":
        match event:
            case HandBegan():
                return ToldRun.at(event.run)
            case Used():
                return replace(self, run=event.run)
            case Scored():
                return ToldRun(event.run, self.hand)
            case TurnedOver():
                return replace(self, turned_over=event)
            case TableEnded(run=run):  # The table that has ended stays in view.
                shown = replace(self.run, score=run.score, lives=run.lives, coins=run.coins)
                return replace(self, run=shown)
        return self
