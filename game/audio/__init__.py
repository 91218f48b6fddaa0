"""Speech, cues and music. Nothing here changes the game."""
