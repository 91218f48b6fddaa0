"""Earshot Hold'em. The public surface is listed in docs/command-line.md."""

__version__ = "0.1.0"
