"""The Circuit's honours: trophies, records, high scores, and the summary after the finale."""

from collections.abc import Callable

from game.base.plain_text import one_line
from game.bots.characters import CAST, player_for
from game.modes.circuit import careers
from game.modes.circuit.careers import TROPHIES
from game.modes.circuit.rooms import ROOMS
from game.modes.rivals import habits_known
from game.narration.cues import Cue
from game.poker.ranking import best_hand
from game.storage.profiles import Career, Profile, Rival
from game.ui.circuit.terms import host_of
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import TrophyFigure
from game.ui.models.frame import Backdrop
from game.ui.pages.statistics import bankroll_chart, record_items
from game.words import naming
from game.words.catalogue import Words


class CareerCredits(Menu):
    """A summary of the career, shown like closing credits after the champion is beaten."""

    def __init__(self, ui: Ui, profile: Profile, then: Callable[[], None]) -> None:
        super().__init__(ui, self._page)
        self._profile, self._then = profile, then

    def _page(self) -> Page:
        words, profile = self.words, self._profile
        items = [
            Item(words("scene-go-on"), choose=self._then),
            Item(words("scene-again"), choose=self.enter),
        ]
        title = words("roll-title", name=one_line(profile.name))
        text = "\n".join(career_lines(words, profile))
        return Page(title, items, text, "roll", TrophyFigure(True), escape=self._then)

    def enter(self) -> None:
        self.refresh()
        announcer = self.ui.announcer
        announcer.cue(Cue.HIGH_SCORE)
        announcer.say(f"{self.page.title}.")
        for line in (*self.page.intro.splitlines(), self.spoken_item(self.index)):
            announcer.say_next(line)

    def backdrop(self) -> Backdrop:
        *rooms, last = ROOMS.values()
        rooms.insert(len(rooms) // 2, last)  # The champion stands in the middle.
        return Backdrop(last.name, tuple(player_for(room.host) for room in rooms), view="finale")


def career_lines(words: Words, profile: Profile) -> list[str]:
    career = profile.career
    stars = sum(sum(careers.stars_in(career, room)) for room in ROOMS.values())
    lines = [
        words("roll-games", games=career.curve.count, wins=careers.games_won(career)),
        words("roll-stars", count=stars, all=careers.ALL_STARS),
        words("roll-bankroll", low=round(career.curve.lowest), high=round(career.curve.highest)),
    ]
    if profile.best_hand:
        lines.append(words("roll-hand", hand=naming.hand_name(words, best_hand(profile.best_hand))))
    measures: dict[str, Callable[[Rival], int]] = {
        "roll-companion": lambda rival: rival.hands,
        "roll-pot": lambda rival: rival.biggest_pot,
        "roll-nemesis": lambda rival: rival.knockouts.theirs,
        "roll-victim": lambda rival: rival.knockouts.mine,
    }
    for key, measure in measures.items():
        scores = ((measure(rival), name) for name, rival in profile.rivals.items() if name in CAST)
        count, name = max(scores, default=(0, ""))
        if count > 0:
            lines.append(words(key, name=player_for(name).name, count=count))
    habits = words("roll-habits", count=len(habits_known(profile)), all=len(CAST))
    return [*lines, habits, words("roll-end")]


_HIGH_SCORES = 10


def honours_page(ui: Ui, files: PlayerFiles, profile: Profile) -> Page:
    words, career = ui.prefs.words, profile.career
    won = words("so-many-of", count=len(careers.trophies_won(career)), all=len(TROPHIES))
    trophies_page = submenu(_trophies_page, words, career)
    items = [
        Item(words("trophies-title"), won, opens=trophies_page, figure=TrophyFigure(True)),
        Item(words("records-title"), opens=submenu(_records_page, words, profile)),
        Item(words("scores-title"), opens=submenu(_scores_page, words, files)),
    ]
    if careers.is_champion(career):
        items.append(
            Item(words("roll-item"), opens=lambda _: CareerCredits(ui, profile, ui.screens.close))
        )
    return Page(words("honours-title"), items, figure=bankroll_chart(words, career))


def _trophies_page(words: Words, career: Career) -> Page:
    won = careers.trophies_won(career)
    goals = {"hands": careers.SPRINT_HANDS, "wins": careers.HABIT_WINS, "chips": careers.FORTUNE}
    items = [
        Item(
            words(f"trophy-{name}"),
            words("trophy-won" if name in won else "trophy-not-won"),
            detail=words("trophy-for-room", host=host_of(ROOMS[name]))
            if name in ROOMS
            else words(f"trophy-{name}-for", **goals),
            figure=TrophyFigure(name in won),
        )
        for name in TROPHIES
    ]
    return Page(words("trophies-title"), items)


def _records_page(words: Words, profile: Profile) -> Page:
    career = profile.career
    items = [
        Item(words("record-bankroll"), words.number(round(career.curve.highest))),
        *record_items(words, profile),
        *(
            Item(words(f"room-{room}"), words("record-quickest", hands=career.quickest[room]))
            for room in ROOMS
            if room in career.quickest
        ),
    ]
    return Page(words("records-title"), items, figure=bankroll_chart(words, career))


def _scores_page(words: Words, files: PlayerFiles) -> Page:
    scores = [
        (round(profile.career.curve.highest), one_line(profile.name))
        for profile in files.everyone()
        if profile.career.curve.count
    ]
    scores += [
        (score, words("score-of-house", name=player_for(character).name))
        for character, score in careers.HOUSE_SCORES.items()
    ]
    best = sorted(scores, key=lambda pair: -pair[0])[:_HIGH_SCORES]
    items = [Item(name, words.number(score)) for score, name in best]
    return Page(words("scores-title"), items, words("scores-intro"), figure=TrophyFigure(True))
