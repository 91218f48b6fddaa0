"""The rules of no-limit Texas Hold'em: no clock, file, sentence or picture lives here."""
