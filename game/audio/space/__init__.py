"""Where a sound is: its seat, and the room around it."""
