"""The picture, drawn from frozen view models. It cannot reach or change the game."""
