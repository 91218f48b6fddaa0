"""Reading the text in which PokerStars and GGPoker give players their hands."""
