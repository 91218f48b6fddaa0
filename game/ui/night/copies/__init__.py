"""Serves the guests who play from their own copies of the game, nearby or by invitation."""
