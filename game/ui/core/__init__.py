"""What every screen is built with: the stack, preferences, jobs, menus and entries."""
