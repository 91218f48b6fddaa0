"""The Training menu: review, practice and progress."""
