"""Stepping through recorded hands."""
