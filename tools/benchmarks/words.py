"""How many words a hand takes, with all six seats filled and a regular who always calls."""

import re
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.poker.actions import CALL
from game.storage.profiles import Profile
from game.ui.addons.teaching import HANDS_TO_LEARN_THE_KEYS
from game.words.catalogue import available_languages
from tests.rigs.rig import Rig

_GAMES = 24
_WORD = re.compile(r"\S*\w\S*")  # French puts spaces before some punctuation.


def words_per_hand(language: str, verbosity: str, games: int, typed: bool = True) -> float:
    counts: list[int] = []
    with tempfile.TemporaryDirectory() as home:
        for seed in range(games):
            rig = Rig(Path(home), seed=seed, typed=typed, language=language, verbosity=verbosity)
            rig.files.profiles.keep(Profile("", hands=HANDS_TO_LEARN_THE_KEYS))
            rig.games.start_quick()
            table, last_full_hand = rig.table, 0
            rig.settle()
            while table.turn and len(table.view.table.order) == 6:
                last_full_hand = table.view.table.hand_number
                table.act(table.view.seat, CALL)
                rig.settle()
            words: Counter[int] = Counter()
            for kind, text, hand in rig.log:
                words[hand] += len(_WORD.findall(text)) if kind == "speech" else 0
            counts += [words[hand] for hand in range(1, last_full_hand + 1)]
    return sum(counts) / len(counts)


def _lines_for(language: str) -> list[str]:
    lines = []
    for verbosity, goal in (("terse", 45), ("brief", 68), ("normal", 100)):
        words = words_per_hand(language, verbosity, games=_GAMES)
        lines.append(f"words a hand, {language}, {verbosity}: {words:.1f} (goal {goal})")
    words = words_per_hand(language, "terse", games=_GAMES, typed=False)
    return [*lines, f"words a hand, {language}, terse with its sounds: {words:.1f} (goal 45)"]


def report() -> None:
    with ProcessPoolExecutor() as pool:
        for lines in pool.map(_lines_for, available_languages()):
            print(*lines, sep="\n", flush=True)
