"""Draws the poker table."""
