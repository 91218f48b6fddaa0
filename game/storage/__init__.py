"""Files: settings, saved games, profiles and hand histories."""
