"""Files: settings, saved games, profiles, error logs and the transcript."""
