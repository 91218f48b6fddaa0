"""The ``chart`` command: what to do with each starting hand when first in."""

import json

from game.base.messages import ProblemError
from game.bots.preflop.charts import Chart, position_names
from game.bots.preflop.situations import SMALL_BLIND
from game.odds.starting_hands import STARTING_HANDS
from game.words.catalogue import Words, sentences
from game.words.charts import chart_in_words, heading


def chart(position: str | None, seats: int, stack: int, as_json: bool, words: Words) -> int:
    positions = position_names(seats)
    allowed = ", ".join(positions)
    if position is None:
        raise ProblemError("chart-needs-position", seats=seats, allowed=allowed)
    if seats == 2:  # The small blind then has the button too.
        positions["button"] = SMALL_BLIND
    short = {"utg": next(iter(positions)), "co": "cutoff", "btn": "button", "sb": "small-blind"}
    name = short.get(position.lower(), position.lower())
    if name not in positions:
        raise ProblemError("chart-no-position", value=position[:40], seats=seats, allowed=allowed)
    found = Chart(seats, positions[name], stack)
    if as_json:
        enters = {hand.name: round(found.enters(hand), 3) for hand in STARTING_HANDS}
        print(json.dumps(enters))
    else:
        print(sentences([heading(words, found)]), *chart_in_words(words, found), sep="\n")
    return 0
