"""Opponents: one seat's view in, an action out."""
