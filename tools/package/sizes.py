"""How large a download may be."""

from pathlib import Path

_MOST_MEGABYTES = 80


def report_size(packed: Path) -> None:
    megabytes = packed.stat().st_size / 1e6
    print(f"{packed}: {megabytes:.1f} MB", flush=True)
    if megabytes >= _MOST_MEGABYTES:
        raise SystemExit(f"That is over the limit of {_MOST_MEGABYTES} MB.")
