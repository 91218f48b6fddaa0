"""The screens around a game: the title, setting up, results and looking back."""
