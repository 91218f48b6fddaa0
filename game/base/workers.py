"""The threads that work away from the frame. Only frozen values are passed to and from them."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import ParamSpec, TypeVar

Params = ParamSpec("Params")
Result = TypeVar("Result")


def _fulfil(future: Future[Result], work: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


class Worker(Executor):
    """Does jobs one at a time, in order. An error is raised when the result is asked for."""

    def submit(
        self, fn: Callable[Params, Result], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        self._schedule(partial(_fulfil, future, partial(fn, *args, **kwargs)))
        return future

    def _schedule(self, job: Callable[[], None]) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Wait for every job that has been submitted so far."""
        self.submit(lambda: None).result()


class InlineWorker(Worker):
    """Does each job at once, on the caller's thread."""

    def _schedule(self, job: Callable[[], None]) -> None:
        job()


class ThreadWorker(Worker):
    """Unlike a ThreadPoolExecutor, it does not keep the program from ending in mid-job."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._serve, name=name, daemon=True).start()

    def _schedule(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if wait:
            self.catch_up()
        self._jobs.put(None)


@dataclass(frozen=True, slots=True)
class Workers:
    """There are three, so that neither a slow bot nor a long file can hold up a save."""

    writing: Worker  # every write, and the game itself, which saves before it tells
    thinking: Worker  # the bots and the coach
    reading: Worker  # long jobs, which have progress and can be cancelled
    # Seconds that the game waits for a thought before it tells what it has. "Ada and Bo fold"
    # needs Bo's action too, but a slow Bo must not hold up the news of Ada's.
    patience: float = 0.25

    @staticmethod
    def on_threads() -> "Workers":
        return Workers(ThreadWorker("writing"), ThreadWorker("thinking"), ThreadWorker("reading"))

    def close(self) -> None:
        """Only writes are waited for."""
        self.thinking.shutdown(wait=False)
        self.reading.shutdown(wait=False)
        self.writing.shutdown()
