"""Solves the betting round before the flop, for assets/preflop.npz."""
