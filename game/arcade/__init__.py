"""The arcade run: its score, charms and twists. No clock, file or sentence."""
