"""Builds a stand-alone game, which needs no Python. See docs/reference/building.md."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
