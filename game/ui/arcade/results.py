"""The page of results at the end of an arcade run."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from game.arcade.route import STOPS, has_won
from game.arcade.run import Run
from game.base.plain_text import one_line
from game.modes.arcade import (
    HighScore,
    hardest_open_grade,
    scores_at_grade,
    scores_on_day,
    streak_on,
)
from game.modes.awards import nearest_award, open_to
from game.narration.cues import Cue
from game.storage.profiles import Profile
from game.ui.arcade.high_scores import best_daily, copy_item, scores_page
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import ScoreCard
from game.ui.pages.awards import award_item, awards_item
from game.ui.pages.players import own_name_entry
from game.words.arcade import items, runs
from game.words.catalogue import sentences


def score_card(run: Run) -> ScoreCard:
    return ScoreCard(run.score, run.cleared, len(STOPS), tuple(held.name for held in run.charms))


@dataclass(slots=True)
class RunResults:
    ui: Ui
    files: PlayerFiles
    run: Run
    slot: str
    name: str
    start: Callable[[int, str], None]  # This starts a new run, given its grade and its kit.

    def show(self) -> None:
        if self._place() == 1:
            self.ui.announcer.cue(Cue.HIGH_SCORE)
        self.ui.screens.open(Menu(self.ui, self._page))

    def say_and_quit(self) -> None:
        words, profile = self.ui.prefs.words, self._profile()
        line = self._line_to_share(profile)
        self.ui.screens.quit(
            *filter(
                None, [line, sentences([self._place_sentence(), runs.outcome(words, self.run)])]
            )
        )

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

    def _place_sentence(self) -> str:
        words, place = self.ui.prefs.words, self._place()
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
        if not one_line(self.name) and (self._place() or line):
            ask = partial(own_name_entry, files=self.files, then=self._take_name)
            choices.append(Item(words("run-sign"), opens=ask))
        if award := nearest_award(profile):
            near = award_item(words, profile, award)
            label = words("run-next-award", name=near.label)
            choices.append(replace(near, label=label, opens=awards_item(ui, self.files).opens))
        title = words("scores-title")
        choices += [
            Item(title, opens=submenu(lambda: scores_page(words, title, self._scores()))),
            Item(words("result-title-menu"), choose=ui.screens.back_to_title),
            Item(words("quit"), choose=ui.quit),
        ]
        ending = "run-won-title" if has_won(run) else "run-over-title"
        return Page(
            runs.run_name(words, run) if run.daily else words(ending),
            choices,
            sentences(
                [
                    runs.outcome(words, run),
                    self._place_sentence(),
                    items.build_in_a_sentence(words, run),
                    self._daily_summary(profile),
                ]
            ),
            "result",
            score_card(run),
            ui.screens.back_to_title,
        )

    def _take_name(self) -> None:
        """Show the results under the name just given, which now owns the unnamed play."""
        self.name = self.ui.prefs.settings.name
        self.ui.screens.top.resume()
