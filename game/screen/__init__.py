"""The picture: a reading of the same moments that the voice tells. It never changes the game."""
