"""The screen of a game in play, and the questions that open over it."""
