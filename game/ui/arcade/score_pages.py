"""The high scores, and a daily result as a line to copy."""

from collections.abc import Sequence

from game.arcade.course import GRADES
from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes import high_scores
from game.modes.high_scores import HighScore
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem
from game.words.catalogue import Words, capitalised, sentences

PODIUM = Emblem("arcade/podium")


def holder(words: Words, score: HighScore) -> str:
    if score.is_house:
        return words("score-of-house", name=player_for(score.name).name)
    return one_line(score.name) or capitalised(words("you"))


def scores_page(words: Words, title: str, scores: Sequence[HighScore]) -> Page:
    items = [
        Item(
            holder(words, each),
            words.number(each.run.score),
            detail=words("tables-cleared", cleared=each.run.cleared),
        )
        for each in scores
    ]
    return Page(title, items or [Item(words("menu-empty"))], figure=PODIUM)


def all_scores_page(ui: Ui, files: PlayerFiles) -> Page:
    words, everyone = ui.prefs.words, files.everyone()
    tables = {words("scores-today"): high_scores.on_day(everyone, ui.clock.today().isoformat())}
    tables |= {words("grade-name", grade=n): high_scores.at_grade(everyone, n) for n in GRADES}
    items = [
        Item(
            title,
            f"{holder(words, scores[0])}, {words.number(scores[0].run.score)}" if scores else "",
            opens=submenu(scores_page, words, title, scores),
        )
        for title, scores in tables.items()
    ]
    return Page(words("scores-title"), items)


def copy_item(ui: Ui, line: str) -> Item:
    def copy() -> None:
        done = "daily-copied" if ui.front.copy(line) else "daily-not-copied"
        ui.announcer.say(sentences([ui.prefs.words(done), line]))

    return Item(ui.prefs.words("daily-copy"), choose=copy)
