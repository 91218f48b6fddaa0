"""What the results screen shows at the end of an arcade run."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from game.arcade.route import STOPS, has_won
from game.arcade.run import Run
from game.arcade.twists import is_boss
from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes.arcade import (
    HighScore,
    hardest_open_grade,
    scores_at_grade,
    scores_on_day,
    streak_on,
)
from game.modes.awards import AWARDS, nearest_award, open_to
from game.narration.cues import Cue
from game.poker.cards import Cards
from game.poker.ranking import strength
from game.storage.profiles import Profile
from game.ui.core.menu import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.rewards import Prize, Standing, Summary
from game.ui.pages.collection import Collection, award_item
from game.ui.pages.high_scores import best_daily, grade_tab, scores_item
from game.ui.pages.players import own_name_entry
from game.ui.pages.results import (
    ResultsPage,
    ResultsScreen,
    award_prize,
    facts,
    hand_name,
    prize_lines,
)
from game.ui.table.addon import Table
from game.words import naming
from game.words.arcade import items, runs
from game.words.catalogue import Words, capitalised, sentences

_MOST_RIVALS_SHOWN = 2  # With the player, they fill the podium.


@dataclass(slots=True)
class RunWinnings:
    """What a run has won since the game was opened, gathered from table to table."""

    hardest_grade: int  # This was the hardest open grade at the start.
    awards: tuple[str, ...] = ()
    best_hand: Cards = ()
    was_staged: bool = False  # The win has been staged, and nothing has been played since.

    def add(self, screen: Table) -> None:
        earned = (name for _, name in screen.client.outcome.earned.awards)
        self.awards = tuple(dict.fromkeys((*self.awards, *earned)))
        hands = filter(None, (self.best_hand, screen.best_hand))
        self.best_hand, self.was_staged = max(hands, key=strength, default=()), False


def _standings(words: Words, run: Run, profile: Profile) -> tuple[Standing, ...]:
    """Return the player among those whom they beat, after whoever ended a run that was lost."""
    name = naming.profile_name(words, profile.name)
    tables = words("standing-tables", count=run.cleared)
    mood = "pleased" if has_won(run) else "idle" if run.lives else "stung"
    me = Standing(name, tables, profile.face, mood, is_me=True)
    doors = sorted(
        (doors[0] for doors in reversed(run.route[: run.cleared])),
        key=lambda door: not is_boss(door),
    )
    # A run that still has lives was given up, so nobody ended it.
    victors = () if has_won(run) or run.lives else run.door.opponents[:1]
    beaten = dict.fromkeys(who for door in doors for who in door.opponents if who not in victors)
    return (
        *(
            Standing(player_for(who).name, words("standing-victor"), who, "pleased")
            for who in victors
        ),
        me,
        *(Standing(player_for(who).name, words("standing-beaten"), who, "stung") for who in beaten),
    )[: 1 + _MOST_RIVALS_SHOWN]


def run_summary(words: Words, run: Run, profile: Profile, winnings: RunWinnings) -> Summary:
    prizes = [award_prize(words, name) for name in winnings.awards]
    if (grade := hardest_open_grade(profile)) > winnings.hardest_grade:
        name = words("grade-name", grade=grade)
        prizes.insert(0, Prize(words("new-grade"), name, f"grades/{grade}", Cue.DOOR))
    stars = tuple(at < run.cleared for at in range(len(STOPS)))
    return Summary(
        has_won(run),
        _standings(words, run, profile),
        words("label-score"),
        run.score,
        words("run-biggest-hand", points=run.best_hand) if run.best_hand else "",
        stars,
        tuple(range(sum(stars))),
        winnings.best_hand,
        hand_name(words, winnings.best_hand),
        tuple(held.name for held in run.charms),
        tuple(prizes),
    )


def copy_item(ui: Ui, line: str) -> Item:
    def copy() -> None:
        done = "copied" if ui.front.copy(line) else "daily-not-copied"
        ui.announcer.say(sentences([ui.prefs.words(done), line]))

    return Item(ui.prefs.words("daily-copy"), choose=copy)


@dataclass(slots=True)
class RunResults:
    ui: Ui
    files: PlayerFiles
    run: Run
    slot: str
    name: str
    start: Callable[[int, str], None]  # This starts a new run, given its grade and its kit.
    winnings: RunWinnings

    def show(self) -> None:
        if self._place() == 1:
            self.ui.announcer.cue(Cue.HIGH_SCORE)
        screen = ResultsScreen(self.ui, self._page)
        self.ui.screens.open(screen)
        if self.winnings.was_staged:
            screen.skip_staging()

    def say_and_quit(self) -> None:
        words, profile = self.ui.prefs.words, self._profile()
        line = self._line_to_share(profile)
        outcome = sentences([self._place_sentence(self._place()), runs.outcome(words, self.run)])
        self.ui.screens.quit(*filter(None, [line, outcome]))

    def _profile(self) -> Profile:
        return self.files.profile_to_show(self.name)

    def _scores(self) -> list[HighScore]:
        everyone, daily = self.files.everyone(), self.run.daily
        if daily:
            return scores_on_day(everyone, daily.date)
        return scores_at_grade(everyone, self.run.grade)

    def _place(self) -> int | None:
        """Return the run's place in the high scores, if any. A tie goes to the earlier score."""
        scores, score = self._scores(), self.run.score
        is_ranked = any(each.run.slot == self.slot for each in scores) and score > 0
        return sum(each.run.score >= score for each in scores) if is_ranked else None

    def _daily_summary(self, profile: Profile) -> str:
        words, daily = self.ui.prefs.words, self.run.daily
        if not (daily and daily.is_first_try):
            return ""
        others = {day: run for day, run in profile.arcade.dailies.items() if day != daily.date}
        is_best = others and all(run.score < self.run.score for run in others.values())
        parts = [words("daily-new-best") if is_best else best_daily(words, others)]
        if daily.is_on_the_day:
            streak = streak_on(profile.arcade, date.fromisoformat(daily.date))
            parts += [words("daily-streak", streak=streak), words("daily-tomorrow")]
        return sentences(parts)

    def _place_sentence(self, place: int | None) -> str:
        words = self.ui.prefs.words
        return words("run-place", first=place, place=words("place", place=place)) if place else ""

    def _line_to_share(self, profile: Profile) -> str:
        daily, run = self.run.daily, self.run
        if not (daily and daily.is_first_try):
            return ""
        streak = 0
        if daily.is_on_the_day:
            streak = streak_on(profile.arcade, date.fromisoformat(daily.date))
        return runs.line_to_share(self.ui.prefs.words, daily.date, run.score, run.cleared, streak)

    def _page(self) -> Page:
        ui, words, run, profile = self.ui, self.ui.prefs.words, self.run, self._profile()
        rank = self._place()
        again = words("run-ordinary" if run.daily else "run-again")
        kits = open_to(profile, "kit")
        kit = run.kit if run.kit in kits else kits[0]  # A daily run's kit may still be locked.
        choices = [Item(again, choose=partial(self.start, run.grade, kit))]
        if len(kits) > 1:
            other = kits[(kits.index(kit) + 1) % len(kits)]
            label = words("run-with-kit", name=words(f"kit-{other}"))
            try_kit = partial(self.start, run.grade, other)
            choices.append(Item(label, choose=try_kit, detail=items.kit_does(words, other)))
        harder = run.grade + 1
        if has_won(run) and harder <= hardest_open_grade(profile):
            detail = words(f"grade-{harder}-does")
            try_it = partial(self.start, harder, kit)
            choices.insert(0, Item(words("run-harder", grade=harder), choose=try_it, detail=detail))
        if line := self._line_to_share(profile):
            choices.append(copy_item(ui, line))
        if not one_line(self.name) and (rank or line):
            ask = partial(own_name_entry, files=self.files, then=self._take_name)
            choices.append(Item(words("run-sign"), opens=ask))
        if award := nearest_award(profile):
            near = award_item(words, profile, award)
            label = words("run-next-award", name=near.label)
            opens = partial(Collection, profile=profile, focus=[*AWARDS].index(award.name))
            choices.append(
                Item(
                    label,
                    detail=sentences([f"{capitalised(near.value)}.", near.detail]),
                    opens=opens,
                )
            )
        summary = run_summary(words, run, profile, self.winnings)
        place, daily = self._place_sentence(rank), self._daily_summary(profile)
        summary = replace(
            summary,
            is_triumph=summary.is_triumph or rank == 1,
            note=sentences([place, summary.note, daily]),
        )
        choices += [
            scores_item(ui, self.files, self._scores_tab(), self.slot),
            *facts(words, summary),
            Item(words("result-title-menu"), choose=ui.screens.back_to_title),
            Item(words("quit"), choose=ui.quit),
        ]
        news = [runs.outcome(words, run)]
        if not self.winnings.was_staged:  # Otherwise these were said a moment ago.
            news += [*prize_lines(words, summary.prizes), items.build_in_a_sentence(words, run)]
        news.insert(0 if rank == 1 else 1, place)
        ending = "run-won-title" if has_won(run) else "run-over-title"
        return ResultsPage(
            runs.run_name(words, run) if run.daily else words(ending),
            choices,
            sentences([*news, daily]),
            escape=ui.screens.back_to_title,
            summary=summary,
            room=run.door.room,
        )

    def _scores_tab(self) -> str:
        daily = self.run.daily
        if daily is None:
            return grade_tab(self.run.grade)
        is_today = daily.date == self.ui.clock.today().isoformat()
        return "scores-today" if is_today else "scores-own-days"

    def _take_name(self) -> None:
        """Show the results under the name just given, which now owns the unnamed play."""
        self.name = self.ui.prefs.settings.name
        self.ui.screens.top.resume()
