"""What a night remembers for each guest's copy, so that a lost link loses and repeats nothing."""

from collections import deque

from game.network import wire

_MOST_HANDS, _MOST_REQUESTS = 50, 50


class CopyMemory:
    """It outlasts links and games, but not the program."""

    def __init__(self) -> None:
        self._played: deque[wire.Played] = deque(maxlen=_MOST_HANDS)
        self.requests_taken: deque[int] = deque(maxlen=_MOST_REQUESTS)

    def keep(self, played: wire.Played) -> None:
        if all(each.mark != played.mark for each in self._played):
            self._played.append(played)

    def played_after(self, mark: str) -> list[wire.Played]:
        """Return what follows this mark, oldest first, or everything if the mark is unknown."""
        later = []
        for each in reversed(self._played):
            if each.mark == mark:
                break
            later.append(each)
        return later[::-1]
