"""Hand histories: reading, playing back and writing the PHH format."""
