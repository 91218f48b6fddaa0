"""The champion's play, once two are left in a pot."""
