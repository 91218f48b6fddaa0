"""Every screen, as data and key handling. No pygame here."""
