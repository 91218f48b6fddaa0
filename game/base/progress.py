"""How long work says how far it has got, and learns that it is no longer wanted."""

from collections.abc import Callable

# Long work calls this often, with the share that is done. It may raise CancelledError.
ReportProgress = Callable[[float], object]


def ignore_progress(share: float) -> None:
    pass
