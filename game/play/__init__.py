"""Playing: commands, keys, pacing, and every screen as plain data. No pygame here."""
