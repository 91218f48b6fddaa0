"""The command line: its arguments, and the subcommands that print a result."""
