"""The odds and the coach's advice, in plain words.

Every chance is given as a whole percentage, rounded one way, so no rounding reverses an argument.
"""

from game.odds.combos import Weights
from game.odds.range_groups import percentages
from game.odds.starting_hands import StartingHand
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.advice import Advice, AdviceFacts, Edge, Odds
from game.poker.cards import Cards
from game.poker.habits import is_aggressive
from game.poker.view import View
from game.words import charts, holdings, opponents
from game.words.catalogue import Words, sentences
from game.words.naming import percent, player_name, spoken_name

_FIRST_IN = ("opening", "cheap-start", "weak-start", "push", "no-push")
# These reasons quote the pot odds, which are not what decides when the solved table does.
_BY_CHART = {"price": "call", "close-call": "call", "too-dear": "fold", "to-come": "fold"}
_MOST_WORDS_IN_DEPTH = 40
_AHEAD = 0.5
_CLEAR_DROP = 0.05  # A smaller fall in the chance of winning is not explained.
_OFTEN = 0.1  # A raise is said to win by folds only if it takes the pot at once this often.


def odds(words: Words, view: View, given: Odds, advice: Advice | None) -> str:
    """Give the odds, outs and threats. Any ``advice`` is for this view, and may add a caveat."""
    return sentences(
        [
            odds_in_brief(words, view, given, advice),
            _outs(words, view, given),
            *holdings.dangers(words, view.cards, view.known_board, view.table.rules),
        ]
    )


def odds_in_brief(words: Words, view: View, given: Odds, advice: Advice | None) -> str:
    """Give the equity and the pot odds, and the reason if they point away from the advice."""
    if given.has_side_pot:
        chance = words("odds-chance-of-pots", percent=percent(given.chance))
    elif given.rivals < len(view.table.live) - 1:
        chance = words("odds-chance-against", percent=percent(given.chance), count=given.rivals)
    else:
        chance = words("odds-chance", percent=percent(given.chance))
    price = words("odds-price", percent=percent(given.price)) if given.price else ""
    caveat = _caveat(words, advice) if advice else ""
    return sentences([foresight(words, view), chance, price, caveat])


def foresight(words: Words, view: View) -> str:
    return words("with-foresight") if view.coming else ""


def _outs(words: Words, view: View, given: Odds) -> str:
    """Describe the outs. A hand that is probably ahead is not told that it has none."""
    has_no_need = given.chance > _AHEAD and not given.outs.winning
    if len(view.known_board) not in (3, 4) or has_no_need:
        return ""
    return holdings.outs_line(words, given.outs, view.cards, view.known_board)


def chance_and_price(words: Words, chance: float, price: float) -> str:
    cost = words("odds-price", percent=percent(price)) if price else ""
    return sentences([words("odds-chance", percent=percent(chance)), cost])


def action_kind(action: Action, advice: Advice) -> str:
    if action.kind == "call" and not advice.price:
        return "check"
    if action.to == advice.facts.all_in_to:
        return "all-in"
    if 0 < advice.facts.covers_at <= action.to:
        return "covers"
    return "bet" if action.kind == "raise" and not advice.standing_bet else action.kind


def action_name(words: Words, action: Action, advice: Advice) -> str:
    return words("advice-action", kind=action_kind(action, advice), total=action.to)


def doing(words: Words, action: Action, advice: Advice) -> str:
    return words("advice-doing", kind=action_kind(action, advice), total=action.to)


def advice_line(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    action = action_name(words, advice.action, advice)
    return sentences([words.labelled(action, reasoning(words, advice, cards, board))])


def hint(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Give the advice briefly and with no numbers, for a player who did not ask for it."""
    fears_others = advice.facts.caveat == "behind"
    key = "hint-behind" if advice.reason == "to-come" and fears_others else f"hint-{advice.reason}"
    if _is_by_chart(advice):
        key = f"hint-table-{_BY_CHART[advice.reason]}"
    why = words(key, hand=_hand(words, advice, cards, board))
    return sentences([words.labelled(action_name(words, advice.action, advice), why)])


def _is_by_chart(advice: Advice) -> bool:
    return advice.facts.is_charted and advice.reason in _BY_CHART


def _hand(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Name the hand. Advice on a starting hand names that hand, even if the flop is foreseen."""
    board = () if advice.reason in _FIRST_IN else board
    return holdings.short_name(words, cards, board, with_board_pair=True)


def reasoning(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Give the reason for the advice and whatever else decided it, starting in lower case."""
    facts, hand = advice.facts, _hand(words, advice, cards, board)
    values: dict[str, int | str] = {
        "hand": hand,
        "chance": percent(advice.chance),
        "price": percent(advice.price),
        "tied": int(percent(advice.chance) == percent(advice.price)),
        "blinds": max(1, facts.big_blinds),
    }
    if facts.edge:
        values |= _about_edge(words, facts.edge, facts.behind, StartingHand.of(cards))
    for name in ("folds", "needs", "called"):
        values[name] = percent(getattr(facts.bet, name, 0.0))
    first = words(_reason_key(advice, facts), **values)
    others = _later_bets(words, advice, board) + _what_else_decided(words, advice, facts)
    return " ".join(filter(None, [first, sentences(others)]))


def _later_bets(words: Words, advice: Advice, board: Cards) -> list[str]:
    """Explain a fold that the price makes look close, when most of a call's loss comes later."""
    facts = advice.facts
    if advice.reason != "too-dear" or _is_by_chart(advice):
        return []
    can_be_more = len(board) < 5 and advice.standing_bet < min(facts.all_in_to, facts.covers_at)
    is_close = advice.price - advice.chance < _CLEAR_DROP <= advice.chance - facts.worth
    if not (can_be_more and is_close):
        return []
    return [words("more-bets-too"), words("worth-less", worth=percent(facts.worth))]


def _about_edge(words: Words, edge: Edge, behind: int, hand: StartingHand) -> dict[str, int | str]:
    place = words("chart-from", position=edge.seat)
    if edge.seat == "other":
        place = words("still-to-act", behind=behind)
    return {
        "place": words("after-limpers", place=place, count=edge.limpers),
        "hands": charts.run_name(words, hand, edge.lowest, edge.highest),
        "is_below": int(hand.low < edge.lowest),
        "is_pair": int(hand.is_pair),
    }


def _reason_key(advice: Advice, facts: AdviceFacts) -> str:
    reason, bet = advice.reason, facts.bet
    if reason in _FIRST_IN and not facts.edge:
        return f"hint-{reason}"
    if reason == "opening" and advice.action.to >= min(facts.all_in_to, facts.covers_at):
        return "reason-open-all-in"
    if _is_by_chart(advice):
        return f"reason-table-{_BY_CHART[reason]}"
    # That reason's figures would argue against the other right action, ``facts.also``.
    if reason == "no-bluff" and facts.also:
        return "reason-plain"
    if reason == "no-bluff" and bet and not bet.folds:
        return "reason-nobody-folds"
    if reason == "value" and bet and not bet.folds and bet.called > advice.chance:
        return "reason-side-value"
    is_in_a_crowd = reason == "value" and facts.rivals > 1
    if is_in_a_crowd and bet and bet.called - advice.chance >= _CLEAR_DROP:
        return "reason-value-fewer"
    if reason == "to-come" and facts.caveat == "behind":
        return "reason-close-call"  # It only quotes the numbers, and promises no later bet.
    return f"reason-{reason}"


def _what_else_decided(words: Words, advice: Advice, facts: AdviceFacts) -> list[str]:
    parts = []
    # A caveat is about the pot odds, which the reasons from the solved table do not quote.
    quotes_odds = advice.reason not in _FIRST_IN and not _is_by_chart(advice)
    if facts.caveat and quotes_odds:
        parts.append(_caveat(words, advice))
    if quotes_odds and advice.reason == "to-come" and facts.worth < advice.price:
        parts.append(words("worth-less", worth=percent(facts.worth)))
    is_even_with_a_fold = advice.action == CALL and facts.also == FOLD
    if quotes_odds and is_even_with_a_fold and advice.chance - facts.worth >= _CLEAR_DROP:
        parts += [words("more-bets"), words("worth-less", worth=percent(facts.worth))]
    if facts.is_tipped_by_position and facts.caveat != "position":
        parts.append(words("tipped-by-position", last=int(facts.acts_last)))
    if (read := facts.read) and not read.chances:
        parts.append(words(f"reputation-{read.habit}"))
    elif read:
        name = spoken_name(words, read.name)
        parts.append(words(f"read-{read.habit}", name=name, count=read.count, chances=read.chances))
    if also := facts.also:
        parts.append(words("both-right", action=doing(words, also, advice)))
        if {also.kind, advice.action.kind} == {"fold", "raise"}:
            parts.append(_why_not_call(words, facts))
    return parts


def _why_not_call(words: Words, facts: AdviceFacts) -> str:
    """Say what is wrong with the action between a fold and a raise that are both right."""
    loss = round(-(facts.call_gain or 0))
    if loss <= 0:
        return words("between-even")
    has_folds = facts.bet and facts.bet.folds >= _OFTEN
    return words("between-no-folds" if has_folds else "between-loses", chips=loss)


def _caveat(words: Words, advice: Advice) -> str:
    if advice.raises_against_the_odds:
        return words("caveat-steal" if advice.folds >= _OFTEN else "caveat-more-chips")
    caveat = advice.facts.caveat
    return words(f"caveat-{caveat}") if caveat else ""


def in_depth(words: Words, advice: Advice, view: View) -> str:
    """Give what each action is worth, and then as much else as a short answer has room for."""
    facts = advice.facts
    if facts.call_gain is None:
        takes_it = advice.action.kind == "raise" and advice.folds
        said = [words("deep-steal", folds=percent(advice.folds))] if takes_it else []
        extras = _about_the_start(words, advice, view)
    else:
        said = _expected_values(words, advice, facts, has_prizes=view.table.prizes is not None)
        extras = _read_on_opponent(words, view)
    said.insert(0, foresight(words, view))
    for extra in extras:
        if len(sentences([*said, extra]).split()) > _MOST_WORDS_IN_DEPTH:
            break
        said.append(extra)
    return sentences(said)


def _about_the_start(words: Words, advice: Advice, view: View) -> list[str]:
    facts, prospects = advice.facts, holdings.prospects(words, view.cards)
    if max(view.table.price, advice.action.to) >= min(facts.all_in_to, facts.covers_at):
        return prospects
    return [words("deep-position", last=int(facts.acts_last)), *prospects]


def last_bettor(view: View) -> int | None:
    """Return the opponent who bet or raised last, if they are still in."""
    bets = [act.seat for act in view.table.history if is_aggressive(act) and act.seat != view.seat]
    return bets[-1] if bets and bets[-1] in view.table.live else None


def _read_on_opponent(words: Words, view: View) -> list[str]:
    """Describe the last bettor or the only opponent, with what matters most now first."""
    others = [seat for seat in view.table.live if seat != view.seat]
    seat = others[0] if len(others) == 1 else last_bettor(view)
    if seat is None or not opponents.is_known(view, seat):
        return []
    traits = opponents.habits_seen(words, view, seat)
    first, *rest = traits[::-1] if view.table.board else traits
    return [f"{player_name(words, view, seat)}. {first}", *rest]


def likely_hands(words: Words, view: View, seat: int, weights: Weights) -> str:
    """Name the kinds of hand in an opponent's range, each with its percentage."""
    shares = [
        f"{words('likely-group', group=group)} {share}"
        for group, share in percentages(weights, view.table.board).items()
    ]
    name = player_name(words, view, seat)
    return sentences([words("likely-hands", name=name, shares=", ".join(shares))])


def _expected_values(
    words: Words, advice: Advice, facts: AdviceFacts, has_prizes: bool
) -> list[str]:
    assert facts.call_gain is not None

    is_free = not facts.call_cost and facts.bet is not None
    measure = facts.call_gain if is_free else 0.0

    def worth(action: Action, gain: float) -> str:
        chips, way = round(gain - measure), "even"
        if chips:
            way = "gains" if chips > 0 else "loses"
        return words("deep-worth", action=doing(words, action, advice), way=way, chips=abs(chips))

    listed, bet, extra = [] if is_free else [worth(CALL, facts.call_gain)], facts.bet, []
    if bet and advice.action.kind == "raise":
        listed.insert(0, worth(raise_to(bet.total), bet.gain))
    elif bet and bet.gain <= max(0.0, facts.call_gain):
        listed.append(worth(raise_to(bet.total), bet.gain))
    elif bet:
        extra = [words("deep-not-enough", action=doing(words, raise_to(bet.total), advice))]
    key = "deep-worths-with-prizes" if has_prizes else "deep-worths"
    return [words(key, worths=words.join(listed), free=int(is_free)), *extra] if listed else extra
