"""The work of run.py. It runs before anything is installed, so only on the standard library."""
