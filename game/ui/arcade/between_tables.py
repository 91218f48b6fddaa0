"""The screens between two tables, apart from the shop: the doors, and the choice after a win."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.arcade import progression
from game.arcade.route import target_behind
from game.arcade.run import Door, Run, RunRecord
from game.arcade.twists import BOSSES, is_boss
from game.bots.characters import player_for
from game.narration.cues import Cue, FamilySound
from game.ui.arcade.view_models import doors_model
from game.ui.commands import ACTIONS, Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.screen import Ui
from game.ui.models.between_tables import EntranceModel, RouteModel
from game.ui.models.frame import Backdrop
from game.ui.models.rewards import Summary
from game.ui.models.targets import RunCommand, Target
from game.ui.pages.results import ResultsPage, ResultsScreen, facts, prize_lines
from game.ui.table.turn import GUARD_SECONDS
from game.words.arcade import hands, items, runs
from game.words.catalogue import sentences


@dataclass(frozen=True, slots=True)
class BetweenTablesContext:
    """What a screen between two tables is given."""

    record: RunRecord
    faces: tuple[str, ...]
    shows_tips: bool
    save: Callable[[RunRecord], None]
    go_on: Callable[[RunRecord], None]  # This saves the record, and shows what follows.
    give_up: Callable[[Run], None]


def give_up_item(ui: Ui, give_up: Callable[[], None]) -> Item:
    words = ui.prefs.words
    answers = [
        Item(words("run-give-up-no"), choose=ui.screens.close, icon="menus/play"),
        Item(words("run-give-up-yes"), choose=give_up, icon="charms/flag"),
    ]
    question = Page(words("run-give-up"), answers, words("run-give-up-means"))
    return Item(question.title, opens=submenu(lambda: question), icon="charms/flag")


class BetweenTables(Menu):
    """A menu that is part of a run. It answers the run's keys, and Escape pauses."""

    counts_items = False

    def __init__(self, ui: Ui, context: BetweenTablesContext) -> None:
        super().__init__(ui, self._page_with_pause)
        self.context, self.record = context, context.record
        self.heat = self.run.heat
        self.changed_at = ui.clock.now

    @property
    def run(self) -> Run:
        return self.record.mode_state

    def build_page(self) -> Page:
        raise NotImplementedError

    def _page_with_pause(self) -> Page:
        page = self.build_page()
        return replace(page, escape=page.escape or self._pause)

    def backdrop(self) -> Backdrop:
        return Backdrop(self.run.door.room, self.record.setup.players, self.context.faces)

    @property
    def has_saved_game(self) -> bool:
        return True

    def choose(self) -> None:
        """Refuse a choice made just after a change, which was meant for what was there before."""
        ui = self.ui
        if ui.front.typed or ui.clock.now - self.changed_at >= GUARD_SECONDS:
            super().choose()
        else:
            ui.announcer.cue(Cue.REFUSAL)

    def press(self, key: str) -> None:
        command = self.ui.prefs.keymap.command_for(key)
        if self.run_command(command):
            return
        # A letter does not move the focus here, as it may be a late one meant for the table.
        is_letter = len(key) == 1 and command is not Command.HELP
        if not (is_letter or command in ACTIONS):
            super().press(key)
        elif not run_anywhere(self.ui, command):
            self.ui.announcer.refuse(self.words("choice-keys", label=self.item.label))

    def click(self, target: Target) -> None:
        if isinstance(target, RunCommand):
            self.run_command(target.command)
        else:
            super().click(target)

    def run_command(self, command: Command | None) -> bool:
        """Answer a question about the run, and return whether the command was one."""
        words, run, say = self.words, self.run, self.ui.announcer.say
        if command in (Command.SCORE, Command.MY_CHIPS):
            say(self.standing())
        elif command is Command.SUM:
            say(hands.sum_in_full(words, run))
        elif command in (Command.CHARMS, Command.MY_CARDS):
            say(sentences([items.build(words, run), runs.sleeve_card(words, run)]))
        elif command is Command.BLINDS and run.stage != "won":
            say(runs.route_ahead(words, run))
        else:
            return False
        return True

    def standing(self) -> str:
        words, run = self.words, self.run
        return sentences(
            [
                words("coins-held", coins=run.coins),
                words("heat-now", heat=run.heat),
                words("lives-left", lives=run.lives),
                words("score-now", score=run.score),
            ]
        )

    def _pause(self) -> None:
        ui, words = self.ui, self.words
        choices = [
            Item(words("pause-resume"), choose=ui.screens.close, icon="menus/play"),
            give_up_item(ui, partial(self.context.give_up, self.run)),
            Item(words("pause-leave"), choose=ui.screens.back_to_title, icon="menus/home"),
            Item(words("pause-quit"), choose=ui.quit, icon="menus/power"),
        ]
        ui.screens.open(Menu(ui, lambda: Page(words("pause-title"), choices)))


class Doors(BetweenTables):
    """The choice of the next table. Before a boss there is one door, and the boss's entrance.

    Escape goes back to the shop.
    """

    def enter(self) -> None:
        self.counts_items = len(progression.doors(self.run)) > 1
        super().enter()
        self.ui.announcer.cue(self.item.focus_sound)

    def backdrop(self) -> Backdrop:
        door = progression.doors(self.run)[0]
        if is_boss(door):
            return Backdrop(door.room, (player_for(door.twist),), view="host")
        return Backdrop(door.room, view="room")

    def model(self) -> RouteModel | EntranceModel:
        return doors_model(self.words, self.run, self.page, self.index)

    def build_page(self) -> Page:
        words, number, doors = self.words, self.run.cleared + 1, progression.doors(self.run)
        if (boss := doors[0].twist) in BOSSES:
            title, intro = words("boss-title", table=number), words(f"boss-{boss}-enters")
        else:
            title = words("doors-title", table=number)
            intro = words("tip-doors") if number == 2 and self.context.shows_tips else ""
        choices = [self._door_item(door, number) for door in doors]
        back = partial(self.context.go_on, progression.back_to_shop(self.record))
        return Page(title, choices, intro, "choices", escape=back)

    def _door_item(self, door: Door, number: int) -> Item:
        words = self.words
        return Item(
            runs.door_name(words, door),
            words("door-target", target=target_behind(door, number, self.run.grade)),
            choose=partial(self._walk_through, door),
            detail=sentences([runs.named_rule(words, door.twist), words("boss-limit")])
            if is_boss(door)
            else runs.door_detail(words, door),
            focus_sound=FamilySound("twists", door.twist) if door.twist else Cue.MENU_MOVE,
        )

    def _walk_through(self, door: Door) -> None:
        self.ui.announcer.cue(Cue.DOOR)
        self.context.go_on(progression.open_door(self.record, door))


class RunWon(ResultsScreen, BetweenTables):
    """The choice between ending a run that is won, and playing on."""

    def __init__(
        self, ui: Ui, context: BetweenTablesContext, summary: Summary, finish: Callable[[], None]
    ) -> None:
        super().__init__(ui, context)
        self._summary, self._finish = summary, finish

    def backdrop(self) -> Backdrop:
        return Backdrop(self.run.door.room, view="stage")

    def build_page(self) -> Page:
        words, run = self.words, self.run
        play_on = partial(self.context.go_on, progression.play_on(self.record))
        choices = [
            Item(words("won-collect"), choose=self._finish),
            Item(words("won-play-on"), choose=play_on, detail=words("won-play-on-means")),
        ]
        summary = self._summary
        news = [words("score-now", score=run.score), *prize_lines(words, summary.prizes)]
        return ResultsPage(
            words("run-won-title"),
            [*choices, *facts(words, summary)],
            sentences([*news, items.build_in_a_sentence(words, run)]),
            summary=summary,
        )
