"""Releases moments one at a time, each once the last has been heard and seen.

By ear a moment lasts until its words have been said. By eye it lasts as long as its animation.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from game.narration.announcer import Announcer
from game.narration.cues import TimedCue
from game.narration.devices import FrontEnd, Listener
from game.narration.line_filter import is_narrated
from game.narration.moment_cues import cues_for
from game.narration.narrator import KeyLine
from game.narration.timing import (
    STAGGER,
    face_up_time,
    motion_time,
    reading_time,
    seconds_by_eye,
    suspense_time,
)
from game.poker.events import Acted, ModeEvent, PotWon
from game.poker.moments import Moment
from game.poker.view import View
from game.words.commentary import RESULTS

_PAUSE = 0.12  # seconds between one moment's last word and the next one's first
_HURRY = 1.8  # A hand that the player is not following goes this many times faster.
_USUAL_RATE = 200
_SHORTEST_CAPTION = 0.4  # seconds for which a caption that has waited for the cards stays up
_MOST_HASTE_FOR_SOUNDS = 1.4  # A fast voice is still understood, but fast cues run together.
_BRISK_BY_EYE = 1.3
# Once every person has folded, a hand by eye starts this many times faster, and gains this much
# speed in each second. A long hand therefore takes little longer than a short one.
_RUSH, _RUSH_GAIN = 3.0, 2.5
_RUSHED_NEWS = 1.6  # An all-in and the winner are rushed less.
_CUE_GAP = 0.09  # In the rush, a cue that comes within this many seconds of the last is left out.


def _is_among_bots(moment: Moment) -> bool:
    """Return whether people were dealt into this hand, and all of them had folded before now."""
    table = moment.before.table
    people = {seat for seat in table.order if table.seats[seat].player.is_person}
    return bool(people and table.cards_dealt and table.total_pot) and people.isdisjoint(table.live)


class Pacer:
    def __init__(
        self,
        announcer: Announcer,
        listener: Listener,
        front: FrontEnd,
        view: View,
        lines_for: Callable[[Moment], list[str]],
        seconds_for: Callable[[Moment], float] = seconds_by_eye,
    ) -> None:
        """``seconds_for`` gives the length of a moment by eye."""
        self.moment = Moment.still(view)
        self.elapsed = 0.0  # These are seconds into the moment, scaled by ``speed``.
        self.speed = 1.0
        self.briskness = 1.0  # A mode can speed up the ordinary poker moments by this factor.
        self.has_listeners_elsewhere = False  # Guests' phones speak in step with this table.
        self._announcer, self._narrator = announcer, announcer.narrator
        self._listener, self._front, self._lines_for = listener, front, lines_for
        self._queue: deque[Moment] = deque()
        self._cues: list[TimedCue] = []
        self._duration = 0.0
        self._caption_at = 0.0
        self._quiet_for = 0.0
        self._seconds_for = seconds_for
        self._is_rushing, self._rushed_for = False, 0.0
        self._since_cue = 0.0

    @property
    def view(self) -> View:
        """The view after the current moment. Answers and the picture use nothing newer."""
        return self.moment.after

    @property
    def has_more(self) -> bool:
        return bool(self._queue)

    @property
    def is_ready(self) -> bool:
        if self._listener.settings.by_eye:
            return self.elapsed >= self._duration and not self._narrator.is_being_read
        spoken = self._narrator.is_idle and self._quiet_for >= _PAUSE
        return spoken and self.elapsed >= self._duration

    def extend(self, moments: Iterable[Moment]) -> None:
        self._queue.extend(moments)

    def advance(self, seconds: float) -> None:
        self._since_cue += seconds
        if self._is_rushing:
            self._rushed_for += seconds
        seconds *= self.speed
        self.elapsed += seconds
        self._quiet_for = self._quiet_for + seconds if self._narrator.is_idle else 0.0
        while self._cues and self._cues[0].delay <= self.elapsed:
            timed = self._cues.pop(0)
            if not self._is_rushing or self._since_cue >= _CUE_GAP:
                self._announcer.cue(timed.cue, timed.pan)
                self._since_cue = 0.0

    def release(self) -> None:
        moment = self._queue.popleft()
        if moment.chances:
            moment = replace(moment, earlier_chances=self.moment.chances)
        self.moment, self.elapsed = moment, 0.0

    def tell(self) -> None:
        """Start the words and the sounds of the moment just released."""
        settings, lines = self._listener.settings, self._lines_for(self.moment)
        self._cues = sorted(cues_for(self.moment), key=lambda timed: timed.delay)
        self.speed = settings.game_speed / 100
        if not isinstance(self.moment.event, ModeEvent):
            self.speed *= self.briskness
        if settings.by_eye:
            self._time_by_eye()
        else:
            self._time_by_ear(lines)
        self._caption_at = max(self._caption_at, suspense_time(self.moment))
        self._narrator.announce(lines, is_held=lambda: self.elapsed < self._caption_at)
        self.advance(0.0)

    def _time_by_eye(self) -> None:
        moment, event = self.moment, self.moment.event
        self._duration = max([self._seconds_for(moment), *(timed.delay for timed in self._cues)])
        is_animated = self._front.animated and not self._listener.settings.reduced_motion
        self._caption_at = min(face_up_time(moment), self._duration) if is_animated else 0.0
        self._is_rushing = False
        if not _is_among_bots(moment):
            self._rushed_for = 0.0
        if isinstance(event, ModeEvent):
            return
        is_announced = isinstance(event, PotWon) or (isinstance(event, Acted) and event.all_in)
        if _is_among_bots(moment) and is_announced:
            self.speed *= _RUSHED_NEWS
        elif _is_among_bots(moment) and not isinstance(event, RESULTS):
            self._is_rushing = True
            self.speed *= _RUSH + _RUSH_GAIN * self._rushed_for
        elif self.has_listeners_elsewhere:
            self._duration = max(self._duration, motion_time(moment) + reading_time(moment))
        elif not (moment.after.table.is_showing_all_in or isinstance(event, RESULTS)):
            self.speed *= _BRISK_BY_EYE

    def _time_by_ear(self, lines: list[str]) -> None:
        settings, front = self._listener.settings, self._front
        audible = front.voice.is_audible
        self._is_rushing = False
        is_followed = bool(lines) or is_narrated(self.moment, settings)
        is_only_a_sound = is_followed and not lines and isinstance(self.moment.event, Acted)
        haste = max(1.0, settings.speech_rate / _USUAL_RATE) if audible else 1.0
        self.speed *= min(haste, _MOST_HASTE_FOR_SOUNDS) if is_only_a_sound else haste
        if not is_followed:
            self.speed *= _HURRY
        self._duration = motion_time(self.moment)
        if front.animated and not (audible and lines):
            self._duration += reading_time(self.moment)
        elif not front.animated and not lines:
            self._duration /= _HURRY  # There is nothing to watch, and only a cue to hear.
        gap = STAGGER if is_only_a_sound else 0.0  # The last cue must be clear of what follows.
        self._duration = max([self._duration, *(timed.delay + gap for timed in self._cues)])
        self._caption_at = 0.0
        if lines and front.animated and not audible and not settings.reduced_motion:
            # A voice names the cards one by one, but a caption would give them all away at once.
            self._caption_at = face_up_time(self.moment)
            self._duration = max(self._duration, self._caption_at + _SHORTEST_CAPTION)

    def turn_cards_up(self) -> None:
        """Finish turning the cards that a caption is waiting for, and show the caption."""
        self.elapsed = max(self.elapsed, self._caption_at)
        if suspense := suspense_time(self.moment):
            self._cues = [timed for timed in self._cues if timed.delay >= suspense]
        self._narrator.update()

    def cut_short(self) -> None:
        """End this moment's motion and sounds now."""
        self._cues.clear()
        self.elapsed = max(self.elapsed, self._duration)

    def coming_lines(self) -> list[str]:
        """Return what the voice will say for the next moment."""
        lines = self._lines_for(self._queue[0]) if self._queue else []
        if self._listener.settings.by_eye:
            return [line.short for line in lines if isinstance(line, KeyLine)]
        return lines

    def skip(self) -> list[Moment]:
        """Pass over everything queued, without a sound. Its lines stay in the history."""
        passed = list(self._queue)
        for moment in passed:
            self._narrator.history.add(self._lines_for(moment))
        self.show(Moment.still(passed[-1].after) if passed else self.moment)
        return passed

    def show(self, still: Moment) -> None:
        """Show this moment at once, and discard whatever was queued."""
        self._queue.clear()
        self._cues.clear()
        self.moment, self._duration, self._caption_at = still, 0.0, 0.0
