"""The Circuit's screens: the map, the rooms, the story, and what its tables add."""
