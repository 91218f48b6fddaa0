"""Poker night: the laptop is the table, and guests play from their own pages."""
