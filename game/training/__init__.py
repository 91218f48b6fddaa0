"""Judges and keeps a player's decisions, and makes practice and progress from them."""
