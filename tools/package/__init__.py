"""Builds a stand-alone game, which needs no Python. docs/building.md describes it."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
