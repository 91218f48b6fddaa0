"""Charts of starting hands, in the words in which a player would memorise them."""

from collections import Counter
from collections.abc import Collection

from game.bots.preflop.charts import Chart
from game.bots.preflop.situations import Play
from game.odds.starting_hands import RANKS_DOWN, STARTING_HANDS, StartingHand, run_around
from game.poker.cards import ACE
from game.words.catalogue import Words, sentences
from game.words.holdings import either, starting_name
from game.words.naming import percent

_Hands = set[StartingHand]
_PAIRS = StartingHand(ACE, ACE).family
_MOST_TOPS_LISTED = 3
_MOST_RUNS_LEARNT = 12  # Which hands call and which raise is left to the grid if it takes more.
_EXAMPLES = 3
_FEWEST_IN_A_PHRASE = 2  # A phrase for several families must stand for at least this many.


def _rank(words: Words, rank: int) -> str:
    return words("rank", rank=rank)


def _two_ranks(words: Words, high: int, low: int) -> str:
    return words("two-ranks", high=_rank(words, high), low=_rank(words, low))


def run_name(words: Words, hand: StartingHand, lowest: int, highest: int) -> str:
    """Name a run of kickers in a hand's family, as in "king-nine offsuit and up"."""
    is_to_the_top = highest == hand.family[-1].low
    if lowest == highest:
        return starting_name(words, hand.with_low(lowest).cards())
    if hand.is_pair and is_to_the_top and lowest == 2:
        return words("range-any-pair")
    if hand.is_pair:
        low, high = (words("ranks", rank=rank) for rank in (lowest, highest))
        if is_to_the_top:
            return words("range-pairs-up", low=low)
        return words("range-pairs-between", low=low, high=high)
    if is_to_the_top and lowest == 2:
        top = _rank(words, hand.high)
        return words("range-family", top=top, rank=hand.high, suited=int(hand.is_suited))
    if is_to_the_top:
        return words("range-and-up", hand=starting_name(words, hand.with_low(lowest).cards()))
    last = starting_name(words, hand.with_low(highest).cards())
    return words("range-between", low=_two_ranks(words, hand.high, lowest), high=last)


def _runs(family: list[StartingHand], hands: _Hands) -> list[tuple[int, int]]:
    found = {run_around(hand, hands.__contains__) for hand in family if hand in hands}
    return sorted(found, reverse=True)


def _unpaired(is_suited: bool) -> _Hands:
    return {hand for hand in STARTING_HANDS if not hand.is_pair and hand.is_suited == is_suited}


def _lowest_whole_top(hands: _Hands, among: _Hands) -> int:
    """Return the lowest rank from which every top card is played with any kicker."""
    return max(hand.high for hand in among - hands) + 1


def _any_of(words: Words, lowest: int, highest: int) -> str:
    if highest - lowest >= _MOST_TOPS_LISTED:
        return words("range-any-from", rank=lowest)
    tops = [words("range-top", rank=rank) for rank in range(highest, lowest - 1, -1)]
    return words("range-any-with", tops=either(words, tops))


def _one_suitedness(words: Words, hands: _Hands, is_suited: bool, unsaid_from: int) -> str:
    """Name the suited or the offsuit hands whose top card is at most ``unsaid_from``."""
    among = _unpaired(is_suited)
    unsaid = {hand for hand in hands & among if hand.high <= unsaid_from}
    if not unsaid:
        return ""
    if among <= hands:
        return words("range-suitedness", suited=int(is_suited), hands=words("range-any"))
    phrases, last_phrases = [], []
    if (whole := _lowest_whole_top(hands, among)) <= unsaid_from:
        phrases.append(_any_of(words, whole, unsaid_from))
        unsaid = {hand for hand in unsaid if hand.high < whole}

    def covers_families(group: _Hands) -> bool:
        """Take the group's families out of the unsaid hands, if that saves words."""
        tops = {hand.high for hand in unsaid} - {hand.high for hand in unsaid - group}
        if len(tops) >= _FEWEST_IN_A_PHRASE:
            unsaid.difference_update({hand for hand in unsaid if hand.high in tops})
        return len(tops) >= _FEWEST_IN_A_PHRASE

    floor = max(hand.low for hand in among - hands) + 1
    if covers_families({hand for hand in among if hand.low >= floor}):
        last_phrases.append(words("range-both-from", low=_rank(words, floor)))
    connectors = {hand for hand in among if hand.high - hand.low == 1}
    floor = max((hand.low for hand in connectors - hands), default=1) + 1
    if covers_families({hand for hand in connectors if hand.low >= floor}):
        last_phrases.append(words("range-connectors", hand=_two_ranks(words, floor + 1, floor)))

    edges, others = [], []
    for top in RANKS_DOWN[:-1]:
        for lowest, highest in _runs(StartingHand(top, 2, is_suited).family, unsaid):
            low, high = _two_ranks(words, top, lowest), _two_ranks(words, top, highest)
            if lowest == highest:
                others.append(low)
            elif highest == top - 1:
                edges.append(low)
            else:
                others.append(words("range-between", low=low, high=high))
    if edges:
        phrases.append(words("range-edges", hands=words.join(edges)))
    if others:
        last_phrases.append(words.join(others))
    listed = words("semicolon").join(phrases + last_phrases)
    return words("range-suitedness", suited=int(is_suited), hands=listed)


def hands_in_words(words: Words, chosen: Collection[StartingHand]) -> str:
    """Name exactly these hands, briefly: "Any pair. Suited: any ace; ..."."""
    hands = set(chosen)
    if len(hands) == len(STARTING_HANDS):
        return sentences([f"{words('range-any')}."])
    pairs = [run_name(words, _PAIRS[0], *run) for run in _runs(_PAIRS, hands)]
    parts = [words("semicolon").join(pairs)]
    unpaired, unsaid_from = _unpaired(True) | _unpaired(False), ACE
    if not unpaired <= hands:
        # "Any king" includes the pair, so it needs that to be played too.
        unsaid_from = _lowest_whole_top(hands, set(STARTING_HANDS)) - 1
    if unsaid_from < ACE:
        parts.append(_any_of(words, unsaid_from + 1, ACE))
    parts += [_one_suitedness(words, hands, is_suited, unsaid_from) for is_suited in (True, False)]
    return sentences(f"{part}." for part in parts if part)


def play_kind(chart: Chart, play: Play) -> str:
    """Return the catalogue's name for a play in this chart."""
    if play is Play.RAISE and chart.raiser is not None:
        return "re-raise"
    return play.name.lower().replace("_", "-")


def position_name(words: Words, chart: Chart, position: int) -> str:
    return words("chart-position", position=chart.name_of(position))


def action_before(words: Words, chart: Chart) -> str:
    if chart.raiser is None:
        return words("chart-first-in")
    place = words("chart-from", position=chart.name_of(chart.raiser))
    return words("chart-against", place=place, all_in=int(chart.faces_all_in))


def heading(words: Words, chart: Chart) -> str:
    return words(
        "chart-heading",
        position=position_name(words, chart, chart.position),
        before=action_before(words, chart),
        seats=chart.seats,
        stack=chart.stack,
    )


def chart_in_words(words: Words, chart: Chart) -> list[str]:
    """Return a paragraph for the hands that are played, and then any for how they are played."""
    played = {hand: play for hand, play in chart.plays.items() if play is not Play.FOLD}
    usual, *rarer = (play for play, _ in Counter(played.values()).most_common())
    kind = "play" if rarer else play_kind(chart, usual)
    opening = words("chart-share", kind=kind, share=percent(round(chart.share, 4)))
    lines = [sentences([opening, hands_in_words(words, played)])]
    for play in rarer:
        hands, kind = {hand for hand in played if played[hand] is play}, play_kind(chart, play)
        if sum(hand.with_low(hand.low - 1) not in hands for hand in hands) > _MOST_RUNS_LEARNT:
            surest = sorted(hands, key=lambda hand: (-chart.chances(hand)[play], hand.number))
            examples = [starting_name(words, hand.cards()) for hand in surest[:_EXAMPLES]]
            lines.append(words("chart-of-some", kind=kind, hands=words.join(examples)))
        else:
            named = hands_in_words(words, hands)
            lines.append(sentences([words("chart-of-those", kind=kind), named]))
    if rarer:
        lines.append(words("chart-the-rest", kind=play_kind(chart, usual)))
    return lines


def hand_in_chart(words: Words, chart: Chart, hand: StartingHand) -> str:
    """Say what the chart does with one hand, and how often if it mixes its plays."""
    shares = {play: round(100 * chart.chances(hand)[play]) for play in reversed(Play)}
    names = {
        words("chart-play", kind=play_kind(chart, play)): shares[play]
        for play in sorted(shares, key=lambda play: -shares[play])
        if shares[play]
    }
    mixed = ", ".join(f"{name} {share}" for name, share in names.items())
    plays = words("chart-mixed", plays=mixed) if len(names) > 1 else next(iter(names))
    return sentences([f"{words.labelled(starting_name(words, hand.cards()), plays)}."])
