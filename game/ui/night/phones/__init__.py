"""Serves the guests who play from a web page: its messages, its content and its client."""
