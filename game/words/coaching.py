"""The odds and the coach's advice, in plain words.

Every chance is given as a whole percentage, rounded one way, so no rounding reverses an argument.
"""

from game.poker.actions import CALL, Action, raise_to
from game.poker.advice import Advice, AdviceFacts, Odds
from game.poker.cards import Cards
from game.poker.habits import is_aggressive
from game.poker.view import View
from game.words import holdings, opponents
from game.words.catalogue import Words, sentences
from game.words.naming import percent, spoken_name

_FIRST_IN = ("opening", "cheap-start", "weak-start", "push", "no-push")
# These are shares of all starting hands, against one opponent.
_STRONG, _WORTH_RAISING = 0.15, 0.55
_AHEAD = 0.5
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
    if advice.grounds and action.to == advice.grounds.all_in_to:
        return "all-in"
    if advice.grounds and 0 < advice.grounds.covers_at <= action.to:
        return "covers"
    return "bet" if action.kind == "raise" and not advice.standing_bet else action.kind


def action_name(words: Words, action: Action, advice: Advice) -> str:
    return words("advice-action", kind=action_kind(action, advice), total=action.to)


def advice_line(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    action = action_name(words, advice.action, advice)
    return sentences([words.labelled(action, reasoning(words, advice, cards, board))])


def hint(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Give the advice briefly and with no numbers, for a player who did not ask for it."""
    fears_others = advice.grounds and advice.grounds.caveat == "behind"
    key = "hint-behind" if advice.reason == "to-come" and fears_others else f"hint-{advice.reason}"
    why = words(key, hand=_hand(words, advice, cards, board))
    return sentences([words.labelled(action_name(words, advice.action, advice), why)])


def _hand(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Name the hand. Advice on a starting hand names that hand, even if the flop is foreseen."""
    return holdings.short_name(words, cards, () if advice.reason in _FIRST_IN else board)


def reasoning(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """Give the reason for the advice and whatever else decided it, starting in lower case."""
    grounds, hand = advice.grounds, _hand(words, advice, cards, board)
    values: dict[str, int | str] = {"hand": hand, "chance": percent(advice.chance)}
    if grounds is None:
        return words("reason-plain", **values)
    values |= {
        "price": percent(advice.price),
        "tied": int(percent(advice.chance) == percent(advice.price)),
        "rank": percent(grounds.rank),
        "share": percent(grounds.share),
        "is_strong": int(
            grounds.rank < (_WORTH_RAISING if advice.reason == "opening" else _STRONG)
        ),
        "behind": grounds.behind,
        "blinds": max(1, grounds.big_blinds),
        "last": int(grounds.acts_last),
    }
    for name in ("folds", "needs", "called"):
        values[name] = percent(getattr(grounds.bet, name, 0.0))
    first = words(_reason_key(advice, grounds), **values)
    return " ".join(filter(None, [first, sentences(_what_else_decided(words, advice, grounds))]))


def _reason_key(advice: Advice, grounds: AdviceFacts) -> str:
    reason, bet = advice.reason, grounds.bet
    if grounds.is_solved and reason in _FIRST_IN:
        return f"solved-{reason}"
    # That reason's figures would argue against the other right action, ``grounds.also``.
    if reason == "no-bluff" and grounds.also:
        return "reason-plain"
    if reason == "no-bluff" and bet and not bet.folds:
        return "reason-nobody-folds"
    if reason == "value" and bet and not bet.folds and bet.called > advice.chance:
        return "reason-side-value"
    if reason == "to-come" and grounds.caveat == "behind":
        return "reason-close-call"  # It only quotes the numbers, and promises no later bet.
    return f"reason-{reason}"


def _what_else_decided(words: Words, advice: Advice, grounds: AdviceFacts) -> list[str]:
    parts = []
    # A caveat is about the pot odds, which the reasons for an unraised pot do not quote.
    if grounds.caveat and advice.reason not in _FIRST_IN:
        parts.append(_caveat(words, advice))
    if advice.reason == "to-come" and grounds.worth < advice.price:
        parts.append(words("worth-less", worth=percent(grounds.worth)))
    if grounds.is_tipped_by_position and grounds.caveat != "position":
        parts.append(words("tipped-by-position", last=int(grounds.acts_last)))
    if (read := grounds.read) and not read.chances:
        parts.append(words(f"reputation-{read.habit}"))
    elif read:
        name = spoken_name(words, read.name)
        parts.append(words(f"read-{read.habit}", name=name, count=read.count, chances=read.chances))
    if also := grounds.also:
        doing = words("advice-doing", kind=action_kind(also, advice), total=also.to)
        parts.append(words("both-right", action=doing))
    return parts


def _caveat(words: Words, advice: Advice) -> str:
    if advice.raises_against_the_odds:
        return words("caveat-steal" if advice.folds >= _OFTEN else "caveat-more-chips")
    caveat = advice.grounds.caveat if advice.grounds else None
    return words(f"caveat-{caveat}") if caveat else ""


def in_depth(words: Words, advice: Advice, view: View, given: Odds) -> str:
    """Give each action's expected value, then the position, the threats and the outs."""
    grounds, cards, board, rules = advice.grounds, view.cards, view.known_board, view.table.rules
    assert grounds
    table = view.table
    call_is_all_in = table.price >= min(grounds.all_in_to, grounds.covers_at)
    is_last_word = call_is_all_in or (table.is_last_round and not grounds.behind)
    return sentences(
        [
            foresight(words, view),
            *_expected_values(words, advice, grounds, has_prizes=table.prizes is not None),
            words("deep-against", count=grounds.rivals, chance=percent(advice.chance)),
            ""
            if is_last_word
            else words("deep-position", last=int(grounds.acts_last), dealt=len(view.table.board)),
            *_bettor(words, view),
            *(holdings.dangers(words, cards, board, rules) or holdings.prospects(words, cards)),
            _outs(words, view, given),
        ]
    )


def _bettor(words: Words, view: View) -> list[str]:
    """Describe the habits of the last opponent to bet, once enough of their play has been seen."""
    bets = [act for act in view.table.history if is_aggressive(act) and act.seat != view.seat]
    if not (bets and bets[-1].seat in view.table.live and opponents.is_known(view, bets[-1].seat)):
        return []
    return [opponents.read_of(words, view, bets[-1].seat)]


def _expected_values(
    words: Words, advice: Advice, grounds: AdviceFacts, has_prizes: bool
) -> list[str]:
    if grounds.call_gain is None:
        takes_it = advice.action.kind == "raise" and advice.folds
        return [words("deep-steal", folds=percent(advice.folds))] if takes_it else []

    def worth(action: Action, gain: float) -> str:
        way = "even"
        if round(gain):
            way = "gains" if gain > 0 else "loses"
        name = words("advice-doing", kind=action_kind(action, advice), total=action.to)
        return words("deep-worth", action=name, way=way, chips=abs(round(gain)))

    listed, bet, extra = [worth(CALL, grounds.call_gain)], grounds.bet, []
    if bet and advice.action.kind == "raise":
        listed.insert(0, worth(raise_to(bet.total), bet.gain))
    elif bet and bet.gain <= max(0.0, grounds.call_gain):
        listed.append(worth(raise_to(bet.total), bet.gain))
    elif bet:
        doing = words(
            "advice-doing", kind=action_kind(raise_to(bet.total), advice), total=bet.total
        )
        extra = [words("deep-not-enough", action=doing)]
    key = "deep-worths-with-prizes" if has_prizes else "deep-worths"
    return [words(key, worths=words.join(listed)), *extra]
