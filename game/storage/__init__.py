"""Files: settings, saved games and hand histories."""
