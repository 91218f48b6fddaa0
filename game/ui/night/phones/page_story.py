"""The game as one guest has been told it, and what their page has missed while it was away."""

from collections import deque
from dataclasses import replace

from game.narration import line_filter
from game.poker.events import Acted, HoleCardsDealt, PotWon
from game.poker.moments import Moment, may_be_joined
from game.poker.view import View
from game.storage.settings import Settings
from game.ui.night.phones import page_content
from game.ui.night.phones.phone import Phone
from game.words import answers, naming, opponents, summaries
from game.words.catalogue import Words, sentences

_MOMENTS_KEPT = 60  # A page that has missed more than this gets a shorter summary.
_HEARS_EVERYTHING = Settings(after_fold="everything")
_HEARS_NO_CHANCES = replace(_HEARS_EVERYTHING, say_chances=False)


class Story:
    def __init__(self, game: int, view: View, events_told: int) -> None:
        self._game, self.moment, self.events_told = game, Moment.still(view), events_told
        self._recent: deque[tuple[str, Moment]] = deque(maxlen=_MOMENTS_KEPT)
        self._last_paid: list[Moment] = []
        self._has_acted_since = False

    @property
    def at(self) -> str:
        """The name of the latest moment told, which a page quotes when it comes back."""
        return f"{self._game}.{self.moment.after.table.hand_number}.{self.events_told}"

    @property
    def paid(self) -> list[Moment]:
        """The moments that paid the latest hand's pots, until the guest next acts."""
        return [] if self._has_acted_since else self._last_paid

    @property
    def pots_paid(self) -> list[PotWon]:
        """The pots that have been paid in the hand that is on the table."""
        return [pot for moment in self._paid_in_this_hand for pot in moment.of_kind(PotWon)]

    @property
    def _paid_in_this_hand(self) -> list[Moment]:
        hand = self.moment.after.table.hand_number
        return [each for each in self._last_paid if each.after.table.hand_number == hand]

    def follow(self, moment: Moment) -> None:
        self.moment, view = moment, moment.after
        self.events_told += len(moment.events)
        self._recent.append((self.at, moment))
        if isinstance(moment.event, PotWon):
            self._last_paid, self._has_acted_since = [*self._paid_in_this_hand, moment], False
        elif any(view.is_mine(act.seat) for act in moment.of_kind(Acted)):
            self._has_acted_since = True

    def summary_for(self, phone: Phone) -> str:
        """Return what a page that has just connected has missed, or else how things stand."""
        names, words, seen = [name for name, _ in self._recent], phone.words, phone.wants.seen
        view = replace(self.moment.after, cards=())
        if seen == self.at and not phone.wants.is_fresh:
            return ""
        if seen in names[:-1]:
            missed = [moment for _, moment in self._recent][names.index(seen) + 1 :]
            told = summaries.skipped(words, missed, view, lambda each: _public_lines(words, each))
            return sentences([words("guest-missed"), told or summaries.recap(words, view)])
        hand_seen = self._hand_in(seen)
        if hand_seen:
            return summaries.rejoined(words, view, hand_seen, self._missed_result(words, hand_seen))
        if view.table.hand_number == 1 and not view.table.cards_dealt:
            return sentences(summaries.new_table(words, view))
        stakes = naming.forced_bets(words, view.table)
        arrival = words("guest-arrived", number=view.table.hand_number, stakes=stakes)
        chips = "" if view.onlooker else answers.my_chips(words, view)
        return sentences([arrival, chips, *summaries.hand_so_far(words, view)])

    def _hand_in(self, seen: str) -> int:
        """Return the number of the hand that a page saw last, or 0 if it was not in this game."""
        game, _, rest = seen.partition(".")
        hand = rest.partition(".")[0]
        return int(hand) if game == str(self._game) and hand.isdecimal() else 0

    def _missed_result(self, words: Words, hand_seen: int) -> str:
        if not self._last_paid or self._last_paid[-1].after.table.hand_number < hand_seen:
            return ""
        result = page_content.result(words, self._last_paid)
        return words.labelled(result.title, sentences(result.lines))


def tell_moment(phone: Phone, moment: Moment, is_overtaken: bool = False) -> None:
    """The whole room can hear and see a phone, so hidden cards are spoken only into headphones.

    The chances of an all-in are left out if the laptop has already skipped past them.
    """
    is_deal = isinstance(moment.event, HoleCardsDealt) and bool(moment.after.cards)
    settings = _HEARS_NO_CHANCES if is_overtaken else _HEARS_EVERYTHING
    public = _public_lines(phone.words, moment, settings)
    for line in _lines(phone.words, moment, settings) if phone.wants.headphones else public:
        if line in public:
            phone.tell(line, is_public=not is_deal)
        else:
            phone.whisper(line)


def _lines(words: Words, moment: Moment, settings: Settings) -> list[str]:
    is_own = any(may_be_joined(e) and moment.after.is_mine(e.seat) for e in moment.of_kind(Acted))
    if is_own and words.verbosity == "normal":
        # A bare "Called." would be read as part of the line before it on the page.
        words = Words(words.language, "full")
    lines = line_filter.lines_for(words, moment, settings, hears_cues=False)
    return lines + [opponents.gesture(words, moment.after, seat) for seat in moment.new_tells]


def _public_lines(
    words: Words, moment: Moment, settings: Settings = _HEARS_EVERYTHING
) -> list[str]:
    before, after = replace(moment.before, cards=()), replace(moment.after, cards=())
    return _lines(words, replace(moment, before=before, after=after), settings)
