"""The summary of a career, after the Circuit's finale."""

from collections.abc import Callable

from game.base.plain_text import one_line
from game.bots.characters import CAST, player_for
from game.modes.circuit import careers
from game.modes.circuit.rooms import ROOMS
from game.modes.rivals import habits_known
from game.narration.cues import Cue
from game.poker.ranking import best_hand
from game.storage.profiles import Profile, Rival
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.models.frame import Backdrop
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
        return Page(title, items, text, "roll", escape=self._then)

    def enter(self) -> None:
        self.refresh()
        announcer = self.ui.announcer
        announcer.cue(Cue.HIGH_SCORE)
        if self.ui.prefs.settings.by_eye:
            announcer.read_out(self.introduction())
            return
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
