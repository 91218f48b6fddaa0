"""A worker that is stepped by hand, so that a test chooses when each job runs."""

from collections import deque
from collections.abc import Callable

from game.base.workers import Worker


class SteppedWorker(Worker):
    """Like a thread, it runs nothing inside ``submit``, and keeps an error for the future."""

    def __init__(self) -> None:
        self.waiting: deque[Callable[[], None]] = deque()

    def _schedule(self, job: Callable[[], None]) -> None:
        self.waiting.append(job)

    def step(self) -> bool:
        """Run the next job. False if there was none."""
        if not self.waiting:
            return False
        self.waiting.popleft()()
        return True

    def catch_up(self) -> None:
        while self.step():
            pass
