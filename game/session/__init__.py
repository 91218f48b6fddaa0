"""Runs one game: who controls each seat, saving, and the moments for each viewer."""
