"""The screens at a table: a game in play, its prompts, and a replay."""
