"""The drawings themselves: cards, chips, portraits and rooms."""
