"""The arcade's screens, and what it adds to the table's."""
