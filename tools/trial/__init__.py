"""Tries a stand-alone build as a player would, from installing it to removing it."""
