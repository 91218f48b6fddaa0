"""The sentences of the arcade."""
