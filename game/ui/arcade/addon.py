"""The arcade's add-on to the table: a run's lines, its keys and its scoreboard."""

from dataclasses import replace
from functools import partial

from game.arcade.charms import is_usable
from game.arcade.powers import weaker_card
from game.arcade.route import points_needed
from game.arcade.run import CountingUp, Run, Scored, TableEnded, Used
from game.arcade.twists import BOSSES, is_boss
from game.narration.cues import Cue, FamilySound
from game.narration.narrator import KeyLine
from game.poker.actions import FOLD
from game.poker.cards import Cards
from game.poker.events import BoardDealt, HoleCardsDealt, PotWon
from game.poker.moments import Moment
from game.ui.arcade.charm_menu import CharmMenu, hand_values_page, swap, use_charm
from game.ui.arcade.scoreboard import ToldRun, scoreboard, status, uses_that_hold
from game.ui.commands import ACTIONS, CHARMS_BUTTON, SCORE_BUTTON, Command
from game.ui.core.menu import Item, Menu
from game.ui.models.table import Scoreboard, TableModel
from game.ui.models.targets import Target, UseCharm
from game.ui.table.addon import AddOn, AddOnOrder, Table
from game.ui.table.raise_entry import RaiseEntry
from game.ui.table.turn import Turn
from game.words import answers, summaries
from game.words.arcade import hands, items, runs
from game.words.catalogue import sentences
from game.words.naming import forced_bets

# While a score is counted up, these commands only end the count. Other keys also do their job.
_ONLY_SKIP = (None, Command.SKIP, Command.SWAP, Command.SWAP_OTHER, *ACTIONS)


def _new_cards(moment: Moment, run: Run) -> Cards:
    """Return the cards that come into the player's sight in this moment."""
    match event := moment.event:
        case HoleCardsDealt():
            return moment.after.cards
        case BoardDealt():
            return event.cards
        case Used():
            drawn = () if event.run.sleeve == run.sleeve else event.run.sleeved
            before = event.result.hole_before + event.result.board_before
            shown = (card for cards in event.result.cards for card in cards if card not in before)
            return (*shown, *drawn)
    return ()


class ArcadeAddOn(AddOn):
    """Tells and shows the run, and answers the keys for the score, the sleeve and the charms."""

    order = AddOnOrder.MODE

    def __init__(self, table: Table) -> None:
        info, run = table.client.info, table.client.info.mode_state
        assert isinstance(run, Run)
        self._table, self._ui = table, table.ui
        self._told = ToldRun.at(run)
        self._is_fresh = not (info.is_mid_hand or run.hands_played)
        self._mentioned: set[str] = set()  # The player has heard that these charms are ready.
        self._last_hint = ""
        self._board: Scoreboard | None = None
        self._board_inputs: tuple[object, ...] = ()
        self.heat = run.heat

    @property
    def run(self) -> Run:
        """The run as far as it has been told."""
        return self._told.run

    def on_enter(self) -> None:
        twist = self.run.door.twist
        if twist and twist not in BOSSES:  # A boss has already made their entrance.
            self._ui.announcer.cue(FamilySound("twists", twist))

    def introduction(self, lines: list[str]) -> list[str]:
        table, words, run = self._table, self._table.words, self.run
        twist = run.door.twist
        if self._is_fresh:
            is_first = run.table == 1 and not run.misses
            named = [f"{runs.run_name(words, run)}."] if is_first and run.daily else []
            return named + runs.table_intro(words, run, table.client.info.setup.players)
        return [
            f"{runs.run_name(words, run)}.",
            self._standing(),
            items.twist_does(words, twist) if twist else "",
            *summaries.hand_so_far(words, table.view),
            *(hands.use_line(words, table.view, use) for use in uses_that_hold(run, table.view)),
            runs.sleeve_line(words, run),
        ]

    def narration(self, moment: Moment, lines: list[str]) -> list[str]:
        front, words = self._ui.front, self._table.words
        hears_cues = self._table.hears_cues and front.voice.is_audible
        lines = hands.narration(words, moment, lines, hears_cues)
        if not hears_cues and (
            marked := hands.marked_line(words, self.run, _new_cards(moment, self.run))
        ):
            lines.append(marked)
        match event := moment.event:
            case PotWon() if any(map(moment.after.is_mine, dict(event.shares))):
                return list(map(str, lines))  # By eye, the score that follows announces the win.
            case Scored() if event.tally.total:
                return [KeyLine(line, f"{words.number(event.tally.total)}.") for line in lines]
            case TableEnded():
                return list(map(KeyLine, lines))
        return lines

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        if was_told:
            for name in hands.marks_among(self.run, _new_cards(moment, self.run)):
                self._ui.announcer.cue(FamilySound("marks", name))
        if isinstance(moment.event, HoleCardsDealt):
            self._last_hint = ""
        self._told = self._told.after(moment.event)
        self.heat = self.run.heat

    def on_turn(self, turn: Turn) -> None:
        self._ui.front.voice.prepare([self._score()])
        turn.free_fold_cost = self._table.words("free-fold")
        # The picture shows these two things by lighting the sleeve's card and the charm.
        hint = hands.swap_hint(self._table.words, self.run, turn.view)
        if hint and hint != self._last_hint and not self.run.is_at_set_hand:
            turn.add_line(hint)
        self._last_hint = hint
        self._mention_ready_charms(turn)

    def _mention_ready_charms(self, turn: Turn) -> None:
        """Say once at each table that a charm can be used."""
        words, view = self._ui.prefs.words, turn.view
        ready = [h.name for h in self.run.charms if is_usable(h, view.cards, view.table.board)]
        if new := [name for name in ready if name not in self._mentioned]:
            self._mentioned.update(new)
            names = words.join([items.charm_name(words, name) for name in new])
            key = self._ui.key_or_button_for(Command.CHARMS, CHARMS_BUTTON)
            how = "charms-click" if self._ui.front.uses_mouse else "charms-ready"
            turn.add_line(words(how, names=names, count=len(new), key=key))

    def _is_counting_up(self) -> bool:
        return isinstance(self._table.moment.event, CountingUp)

    def on_input(self) -> None:
        if self._is_counting_up():
            self._table.cut_moment_short()

    def handle_key(self, key: str) -> bool:
        # A pad has no spare buttons, so two of them have a second use in the arcade.
        if key == CHARMS_BUTTON and self._table.turn:
            return self.handle_command(Command.CHARMS)
        if key == SCORE_BUTTON:
            chips = answers.my_chips(self._table.words, self._table.view)
            self._ui.announcer.say(sentences([chips, self._score()]))
            return True
        return self._is_counting_up() and self._ui.prefs.keymap.command_for(key) in _ONLY_SKIP

    def handle_click(self, target: Target) -> bool:
        if isinstance(target, UseCharm):
            use_charm(self._table, self.run, target.name)
        return isinstance(target, UseCharm)

    def handle_command(self, command: Command) -> bool:
        table, announcer, run = self._table, self._ui.announcer, self.run
        if command is Command.SCORE:
            announcer.say(self._score())
        elif command is Command.SUM:
            announcer.say(self._sum())
        elif command is Command.MY_CARDS:
            announcer.say(sentences([table.ask(command), self._sleeve()]))
        elif command in (Command.SWAP, Command.SWAP_OTHER):
            index = self._weaker_card()
            swap(table, run, index if command is Command.SWAP else 1 - index)
        elif command is Command.BLINDS:
            announcer.say(self._table_rules())
        elif (
            command is Command.COACH
            and table.turn
            and table.advice
            and table.client.info.options.coach
        ):
            announcer.say(sentences([self._before_advice(), table.ask(command)]))
        elif command is Command.RANKING:
            self._ui.screens.open(Menu(self._ui, partial(hand_values_page, table.words, run)))
        elif command is Command.CHARMS:
            announcer.cue(Cue.SELECT)
            self._ui.screens.open(CharmMenu(table, run))
        else:
            return False
        return True

    def _weaker_card(self) -> int:
        view, sleeve = self._table.view, self.run.sleeve
        return (
            weaker_card(view.cards, view.table.board, sleeve)
            if view.cards and sleeve is not None
            else 0
        )

    def _sleeve(self) -> str:
        words, view, run = self._table.words, self._table.view, self.run
        can_swap = hands.is_in_the_hand(view) and hands.swap_hint(words, run, view)
        makes = hands.swap_line(words, run, view, self._weaker_card()) if can_swap else ""
        marked = hands.marked_line(words, run, (*view.cards, *run.sleeved))
        return sentences([runs.sleeve_line(words, run), makes, marked])

    def _before_advice(self) -> str:
        """Return what the run adds to the coach's advice, which counts only chips."""
        words, advice = self._table.words, self._table.advice
        if hint := hands.swap_hint(words, self.run, self._table.view):
            key = self._ui.key_or_button_for(Command.SWAP, CHARMS_BUTTON)
            return sentences([hint, words("coach-without-swap", key=key)])
        is_last_fold = advice and advice.action == FOLD and self.run.hands_left == 1
        return words("coach-last-hand", needed=points_needed(self.run)) if is_last_fold else ""

    def _table_rules(self) -> str:
        words, run = self._table.words, self.run
        rule = runs.named_rule(words, run.door.twist) if run.door.twist else ""
        boss = "" if is_boss(run.door) else runs.boss_ahead(words, run)
        return sentences([f"{forced_bets(words, self._table.view.table)}.", rule, boss])

    def _sum(self) -> str:
        words, event = self._table.words, self._table.moment.event
        if isinstance(event, CountingUp):
            return hands.sum_line(words, event.tally)
        if isinstance(event, TableEnded):
            pay = hands.pay_in_full(words, event.pay)
            return sentences([pay, hands.sum_in_full(words, self.run)])
        if self._told.turned_over:
            return hands.everyones_cards(words, self._told.turned_over.cards)
        return hands.sum_in_full(words, self.run)

    def _standing(self) -> str:
        return hands.where_the_run_stands(self._table.words, self.run, self._told.hand)

    def _bet_being_sized(self) -> int:
        top = self._ui.screens.top
        return top.options.nearest_raise(top.total) if isinstance(top, RaiseEntry) else 0

    def _score(self) -> str:
        words, view = self._table.words, self._table.view
        bet = self._bet_being_sized()
        stake = hands.stake_line(words, self.run, view, bet) if hands.is_in_the_hand(view) else ""
        so_far = words("points-so-far", points=self.run.points) if self.run.points else ""
        return sentences([stake, self._standing(), so_far])

    def pause_items(self) -> list[Item]:
        prefs, run = self._ui.prefs, self._table.run_from_menu
        return [
            Item(
                prefs.words(f"label-{each.value}"),
                ""
                if self._ui.front.uses_mouse
                else prefs.words("pause-key", key=prefs.key_for(each)),
                partial(run, each),
                icon=icon,
            )
            for each, icon in ((Command.CHARMS, "charms/clover"), (Command.SCORE, "arcade/podium"))
        ]

    def amend_model(self, model: TableModel) -> TableModel:
        table, prefs, told = self._table, self._ui.prefs, self._told
        is_my_turn, bet = table.turn is not None, self._bet_being_sized()
        # The scoreboard ranks several hands, which is too slow to do in every frame.
        inputs = (told, table.view, is_my_turn, bet, prefs.settings)
        if self._board is None or inputs != self._board_inputs:
            self._board = scoreboard(prefs, told.run, told.hand, table.view, is_my_turn, bet)
            self._board_inputs = inputs
        line = status(prefs.words, told.run, table.view)
        return replace(model, status=line, scoreboard=self._board)
