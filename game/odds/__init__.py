"""Chances of winning, worked out with NumPy."""
