"""The solved table for the betting round before the flop, and how the bots play from it."""
