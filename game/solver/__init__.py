"""Solves a pot between two players over both whole ranges. No clock, view or sentence."""
