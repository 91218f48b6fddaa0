"""Keeps Python's full search for garbage, which takes tens of milliseconds, out of animations."""

import gc

_USUAL_WAIT, _LONG_WAIT = 10, 300  # in lesser collections


def postpone_full_collections() -> None:
    """Call this once the code has loaded. What exists by then is never searched again."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _LONG_WAIT)


def collect_if_due() -> None:
    """Make a full collection that was postponed. Call this while nothing moves."""
    if gc.get_count()[2] > _USUAL_WAIT:
        gc.collect()
