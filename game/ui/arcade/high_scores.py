"""The high scores, and a daily result as a line to copy."""

from collections.abc import Mapping, Sequence

from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes import arcade
from game.modes.arcade import HighScore, hardest_open_grade
from game.storage.profiles import RunScore
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem
from game.ui.pages.players import own_profile
from game.words.arcade.runs import day_name
from game.words.catalogue import Words, capitalised, sentences

PODIUM = Emblem("arcade/podium")


def holder(words: Words, score: HighScore) -> str:
    if score.is_house:
        return words("score-of-house", name=player_for(score.name).name)
    return one_line(score.name) or capitalised(words("you"))


def _score_item(words: Words, label: str, run: RunScore) -> Item:
    return Item(label, words.number(run.score), detail=words("tables-cleared", cleared=run.cleared))


def scores_page(words: Words, title: str, scores: Sequence[HighScore]) -> Page:
    items = [_score_item(words, holder(words, each), each.run) for each in scores]
    return Page(title, items, figure=PODIUM)


def all_scores_page(ui: Ui, files: PlayerFiles) -> Page:
    words, everyone = ui.prefs.words, files.everyone()
    grades = range(1, max(map(hardest_open_grade, everyone), default=1) + 1)
    tables = {words("scores-today"): arcade.scores_on_day(everyone, ui.clock.today().isoformat())}
    tables |= {words("grade-name", grade=n): arcade.scores_at_grade(everyone, n) for n in grades}
    if classic := arcade.classic_scores(everyone):
        tables[words("scores-classic")] = classic
    items = [
        Item(
            title,
            _best_person(words, scores),
            opens=submenu(scores_page, words, title, scores),
        )
        for title, scores in tables.items()
    ]
    if dailies := own_profile(ui.prefs, files).arcade.dailies:
        items.insert(1, Item(words("scores-own-days"), opens=submenu(_days_page, words, dailies)))
    return Page(words("scores-title"), items)


def _best_person(words: Words, scores: Sequence[HighScore]) -> str:
    best = next((each for each in scores if not each.is_house), None)
    return f"{holder(words, best)}, {words.number(best.run.score)}" if best else ""


def best_daily(words: Words, dailies: Mapping[str, RunScore]) -> str:
    best = max((run.score for run in dailies.values()), default=0)
    return words("daily-best", score=best) if best else ""


def _days_page(words: Words, dailies: Mapping[str, RunScore]) -> Page:
    days = sorted(dailies, reverse=True)
    items = [_score_item(words, day_name(words, day), dailies[day]) for day in days]
    return Page(words("scores-own-days"), items, best_daily(words, dailies), figure=PODIUM)


def copy_item(ui: Ui, line: str) -> Item:
    def copy() -> None:
        done = "daily-copied" if ui.front.copy(line) else "daily-not-copied"
        ui.announcer.say(sentences([ui.prefs.words(done), line]))

    return Item(ui.prefs.words("daily-copy"), choose=copy)
