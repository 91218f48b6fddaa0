"""The results screen, which ends every game, run, night and lesson."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.modes.awards import AWARDS
from game.narration.cues import Cue, FamilySound, Sound
from game.poker.cards import Cards
from game.poker.ranking import best_hand
from game.ui.commands import ACTIONS, Command
from game.ui.core.menu import Item, Menu, Page, page_model
from game.ui.core.screen import DOUBLE_CLICK_SECONDS
from game.ui.models.frame import Backdrop, ScreenModel
from game.ui.models.rewards import (
    COUNT_BEGINS,
    COUNT_SECONDS,
    Part,
    Prize,
    ResultsModel,
    Standing,
    Summary,
)
from game.ui.models.targets import Reveal, Target
from game.words import naming
from game.words.arcade.items import charm_name, prize
from game.words.catalogue import Words, capitalised, sentences

_COINS_HEARD = 6
_MOST_AWARDS_IN_FULL = 3


@dataclass(frozen=True, slots=True)
class Fact(Item):
    """An item that reads out one part of the picture, and is drawn as that part."""

    part: Part = "result"


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultsPage(Page):
    summary: Summary
    room: str | None = None  # With None, the backdrop is that of the screen below.


def award_prize(words: Words, name: str) -> Prize:
    award = AWARDS[name]
    sound: Sound = Cue.AWARD
    if award.kind in ("charm", "kit"):
        sound = FamilySound("charms" if award.kind == "charm" else "kits", award.opens)
    title, opens = words(f"award-{name}"), capitalised(prize(words, award.kind, award.opens))
    return Prize(words("new-award", name=title), opens, award.picture, sound, title)


def prize_lines(words: Words, prizes: Sequence[Prize], in_full: bool = False) -> list[str]:
    """Name each prize. Many awards are only listed, since each was announced at the table."""
    awards = [each.award for each in prizes if each.award]
    if len(awards) > _MOST_AWARDS_IN_FULL and not in_full:
        others = prize_lines(words, [each for each in prizes if not each.award])
        return [*others, f"{words.labelled(words('awards-title'), words.join(awards))}."]
    return [f"{words.labelled(each.heading, each.name)}." for each in prizes]


def hand_name(words: Words, cards: Cards) -> str:
    return capitalised(naming.hand_name(words, best_hand(cards))) if cards else ""


def night_summary(words: Words, standings: Sequence[Standing], note: str) -> Summary:
    """Return what a poker night's host and a joined copy both show."""
    first = standings[0].note if standings else ""
    cheering = (
        replace(each, expression="pleased" if each.note == first else "stung") for each in standings
    )
    return Summary(True, tuple(cheering), words("night-honours"), note=note)


def _headline(words: Words, summary: Summary) -> str:
    amount = "" if summary.amount is None else words.number(summary.amount)
    text = words.labelled(summary.headline, amount)
    return text if text.endswith("!") else f"{text}."


def result_fact(words: Words, summary: Summary) -> Item:
    """Return the item that says the score, the stars and the prizes."""
    stars = words("room-stars", count=sum(summary.stars), all=len(summary.stars))
    charms = [charm_name(words, name) for name in summary.charms]
    result = [
        _headline(words, summary),
        f"{stars}." if summary.stars else "",
        summary.note,
        f"{words('result-prizes')}." if summary.has_many_prizes else "",
        *prize_lines(words, summary.prizes, in_full=True),
        f"{words.labelled(words('result-charms'), words.join(charms))}." if charms else "",
    ]
    return Fact(words("result-fact"), detail=sentences(result))


def facts(words: Words, summary: Summary) -> list[Item]:
    """Return the items that say everything that the summary draws."""
    places = sentences(f"{words.labelled(each.name, each.note)}." for each in summary.standings)
    items: list[Item] = [
        result_fact(words, summary),
        Fact(words("result-standings"), detail=places, part="standings"),
    ]
    if summary.hand:
        cards = f"{capitalised(naming.card_names(words, summary.hand))}."
        items.append(Fact(words("record-hand"), summary.hand_name, detail=cards, part="hand"))
    return items


def _timed_sounds(summary: Summary) -> list[tuple[float, Sound]]:
    sounds: list[tuple[float, Sound]] = []
    if summary.amount:
        step = COUNT_SECONDS / _COINS_HEARD
        sounds += [(COUNT_BEGINS + at * step, Cue.COIN) for at in range(_COINS_HEARD)]
        total = Cue.BIG_TOTAL if summary.is_triumph else Cue.SMALL_TOTAL
        sounds.append((COUNT_BEGINS + COUNT_SECONDS, total))
    for order in range(len(summary.new_stars)):
        sounds.append((summary.star_time(order), Cue.LEVEL_UP))
    if summary.hand:
        sounds.append((summary.hand_time, Cue.CARD_TURN))
    for order, name in enumerate(summary.charms):
        sounds.append((summary.charm_time(order), FamilySound("charms", name)))
    return sounds + [(summary.prize_time(at), new.sound) for at, new in enumerate(summary.prizes)]


class ResultsScreen(Menu):
    """A menu that stages its ``ResultsPage``. Any other page is shown as an ordinary menu."""

    _staged_at = -math.inf
    _sounds_due: Sequence[tuple[float, Sound]] = ()

    @property
    def _age(self) -> float:
        return self.ui.clock.now - self._staged_at

    @property
    def is_staging(self) -> bool:
        return isinstance(self.page, ResultsPage) and self._age < self.page.summary.seconds

    @property
    def is_changing(self) -> bool:
        return self.is_staging or super().is_changing

    def enter(self) -> None:
        super().enter()
        self.begin_staging()

    def introduction(self, intro: str = "") -> str:
        """By eye the picture tells the news, so only its headline is said."""
        if intro and self.ui.prefs.settings.by_eye and isinstance(self.page, ResultsPage):
            intro = _headline(self.words, self.page.summary)
        return super().introduction(intro)

    def begin_staging(self) -> None:
        if isinstance(self.page, ResultsPage) and not self.ui.front.typed:
            self._staged_at, self._sounds_due = self.ui.clock.now, _timed_sounds(self.page.summary)

    def skip_staging(self) -> None:
        self._staged_at, self._sounds_due = -math.inf, ()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        while self._sounds_due and self._sounds_due[0][0] <= self._age:
            (_, sound), *self._sounds_due = self._sounds_due
            self.ui.announcer.cue(sound)

    def press(self, key: str) -> None:
        is_only_a_skip = self.is_staging and self._was_meant_for_the_table(key)
        self.skip_staging()
        if is_only_a_skip:
            self.ui.announcer.cue(Cue.SWEEP)
        elif key in ("left", "right") and isinstance(self.page, ResultsPage):
            self._seek(lambda item: not isinstance(item, Fact), 1 if key == "right" else -1)
        else:
            super().press(key)

    def _was_meant_for_the_table(self, key: str) -> bool:
        """Whether a key comes from a player who was still hurrying or playing the last hand."""
        if key == "enter":
            return self._age < DOUBLE_CLICK_SECONDS
        return self.ui.prefs.keymap.command_for(key) in (*ACTIONS, Command.SKIP)

    def refuses_click(self) -> bool:
        is_too_soon = self._age < DOUBLE_CLICK_SECONDS
        self.skip_staging()
        return is_too_soon or super().refuses_click()

    def hover(self, target: Target) -> Target | None:
        """The mouse must not interrupt the news by passing over the picture."""
        asked = super().hover(target)
        if isinstance(asked, Reveal) and isinstance(self.page.items[asked.index], Fact):
            return None
        return asked

    def choose(self) -> None:
        if isinstance(self.item, Fact):
            self.focus(self.index)
        else:
            super().choose()

    def time_in_moment(self, ahead: float) -> float | None:
        return self._age + ahead if isinstance(self.page, ResultsPage) else None

    def backdrop(self) -> Backdrop | None:
        if isinstance(self.page, ResultsPage) and self.page.room is not None:
            return Backdrop(self.page.room, view="stage")
        return None

    def model(self) -> ScreenModel:
        if not isinstance(page := self.page, ResultsPage):
            return super().model()
        parts = tuple(item.part if isinstance(item, Fact) else None for item in page.items)
        return ResultsModel(page_model(self.words, page, self.index), page.summary, parts)
