"""Draws menus, entries and the title."""
