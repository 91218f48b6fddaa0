"""Runs the chosen command, loading only what it needs."""

import os

from game.shell.arguments import Arguments
from game.words.catalogue import Words

_ARENA_HANDS = 2400


def run_command(options: Arguments, words: Words) -> int:
    flags, operands, as_json = options.flags, options.operands, "json" in options.flags
    if options.command == "odds":
        from game.shell.odds import odds

        return odds(operands, flags.get("board", ""), as_json, words)
    from game.shell.arena import arena

    seed = flags.get("seed", int.from_bytes(os.urandom(8)))
    seats, hands = flags.get("seats", 2), flags.get("hands", _ARENA_HANDS)
    return arena(operands, seats, hands, seed, as_json, words)
