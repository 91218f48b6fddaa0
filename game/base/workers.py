"""Background threads, which keep slow work out of the frame.

Only immutable values are passed to and from them.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar

Params = ParamSpec("Params")
Result = TypeVar("Result")

# A long job calls this often with the fraction that is done. The call raises CancelledError if the
# job is no longer wanted.
ReportProgress = Callable[[float], object]


def ignore_progress(share: float) -> None:
    pass


def _run_into(future: Future[Result], work: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


class Worker(Executor):
    """An executor whose subclasses decide only when, and on which thread, each job runs."""

    def submit(
        self, fn: Callable[Params, Result], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        self._schedule(partial(_run_into, future, partial(fn, *args, **kwargs)))
        return future

    def _schedule(self, job: Callable[[], None]) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Wait for every job submitted so far. This needs a worker that runs its jobs in order."""
        self.submit(lambda: None).result()


class InlineWorker(Worker):
    """Runs each job on the caller's thread: at once, or straight after the job in progress."""

    def __init__(self) -> None:
        self._jobs: deque[Callable[[], None]] = deque()

    def _schedule(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)
        if len(self._jobs) > 1:
            return
        try:
            while self._jobs:
                self._jobs[0]()
                self._jobs.popleft()
        finally:
            self._jobs.clear()


class ParallelWorker(Worker):
    """Runs each job on its own daemon thread, so a stuck job delays neither others nor quitting.

    ThreadPoolExecutor cannot do this, because Python waits for its threads at exit. Pebble can, but
    importing it adds about 50 ms before the first word.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def _schedule(self, job: Callable[[], None]) -> None:
        threading.Thread(target=job, name=self._name, daemon=True).start()


class SerialWorker(ThreadPoolExecutor, Worker):
    """Runs jobs one at a time and in order, on one thread."""

    def __init__(self, name: str) -> None:
        super().__init__(max_workers=1, thread_name_prefix=name)

    def submit(
        self, fn: Callable[Params, Result], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Future[Result]:
        """After shutdown the job is dropped, since a slow bot may answer when the game has quit."""
        with suppress(RuntimeError):
            return super().submit(fn, *args, **kwargs)
        dropped: Future[Result] = Future()
        dropped.cancel()
        return dropped


@dataclass(frozen=True, slots=True)
class Workers:
    """The game's three workers. They are separate so that a slow job never delays a save."""

    writing: Worker  # Runs every write, and the game itself, in order.
    thinking: Worker  # Runs the bots and the coach.
    reading: Worker  # Runs long jobs, which report their progress and can be cancelled.
    # How many seconds the game waits for a bot before it announces the actions so far. "Ada and Bo
    # fold" needs Bo's action too, but a slow Bo must not hold up the news of Ada's.
    patience: float = 0.25
    uses_processes: bool = False  # Without this, hands are reviewed only on request, in one job.

    @staticmethod
    def on_threads() -> "Workers":
        return Workers(
            SerialWorker("writing"),
            ParallelWorker("thinking"),
            ParallelWorker("reading"),
            uses_processes=True,
        )

    def close(self) -> None:
        """Wait for the writes. The other workers' threads are abandoned."""
        with suppress(CancelledError):  # It has been closed already.
            self.writing.catch_up()  # A queued job may still submit a write of its own.
        self.writing.shutdown()
