"""What an arcade run adds to the table's picture."""
