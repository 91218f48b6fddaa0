"""Screen readers that behave as their source, and Prism's, say. They run on the game's clock."""

import types
from collections import deque

from game.audio.screen_reader import estimated_seconds


class Reader:
    """Like JAWS, it queues lines, stops when asked, and cannot say when it has finished."""

    name = "JAWS"

    def __init__(self, rate=200):
        self.features = types.SimpleNamespace(
            supports_stop=True, supports_braille=True, supports_is_speaking=False
        )
        self.rate, self.trouble = rate, lambda: None
        self.calls, self.heard, self.cut_off = [], [], []
        self._queue, self._spent = deque(), 0.0

    def output(self, text, interrupt=False):
        self.trouble()
        self.calls.append((text, interrupt))
        if interrupt:
            self._cancel()
        self._queue.append(text)

    def stop(self):
        self.calls.append("stop")
        self._cancel()

    @property
    def speaking(self):
        raise NotImplementedError

    def _cancel(self):
        self.cut_off += self._queue
        self._queue.clear()
        self._spent = 0.0

    def pass_time(self, seconds):
        if self._queue:
            self._spent += seconds
            if self._spent >= estimated_seconds(self._queue[0], self.rate):
                self.heard.append(self._queue.popleft())
                self._spent = 0.0


class Nvda(Reader):
    """It reports whether it is speaking, and cancels its speech soon after a change of window."""

    name = "NVDA"

    def __init__(self, rate=200):
        super().__init__(rate)
        self.features.supports_is_speaking = True
        self._change_in = None

    @property
    def speaking(self):
        return bool(self._queue)

    def window_changes(self):
        self._change_in = 0.7

    def pass_time(self, seconds):
        super().pass_time(seconds)
        if self._change_in is not None:
            self._change_in -= seconds
            if self._change_in <= 0:
                self._change_in = None
                self._cancel()
                self._queue.append("the window's title")


class VoiceOver(Reader):
    """Each line replaces the last. It claims to stop and to report its end, and does neither."""

    name = "VoiceOver (macOS)"

    def __init__(self, rate=200):
        super().__init__(rate)
        self.features.supports_is_speaking, self.features.supports_braille = True, False
        self._is_handing_over = False

    def output(self, text, interrupt=False):
        super().output(text, interrupt=True)
        self._is_handing_over = True

    def stop(self):
        self.calls.append("stop")

    @property
    def speaking(self):
        was, self._is_handing_over = self._is_handing_over, False
        return was
