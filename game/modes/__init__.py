"""What each way to play adds to the rules. No key or sentence lives here."""
