"""What every other package may use: messages, resources and plain text."""
