"""Carries a poker night between two copies of the game, on one network or over the internet."""
