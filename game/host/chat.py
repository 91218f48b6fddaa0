"""Checks the lines of chat that clients send. The host passes them on, and keeps none."""

from collections import defaultdict, deque
from collections.abc import Callable

from game.base.plain_text import one_line
from game.host import messages


class Chat:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._spoken_at: dict[str, deque[float]] = defaultdict(
            lambda: deque(maxlen=messages.CHAT_LINES)
        )

    def hear(
        self, say: messages.Say, name: str, seat: int | None
    ) -> messages.Said | messages.Refused:
        """Return the line for everyone, or the refusal for its speaker."""
        if len(say.text) > messages.LONGEST_CHAT:
            return messages.Refused("too-long")
        text, times, now = one_line(say.text), self._spoken_at[name], self._now()
        if bool(text) == bool(say.quick):
            return messages.Refused("not-allowed")
        if len(times) == times.maxlen and now - times[0] < messages.CHAT_SECONDS:
            return messages.Refused("too-often")
        times.append(now)
        return messages.Said(name, seat, text, say.quick)
