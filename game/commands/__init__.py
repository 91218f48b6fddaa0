"""The commands that print a result and open no window."""
