"""The odds and the coach's advice, in plain words.

Every chance is given as a whole percentage, rounded one way, so no rounding reverses an argument.
"""

from game.poker.actions import CALL, Action, raise_to
from game.poker.cards import Cards
from game.poker.decision import Advice, Grounds
from game.poker.habits import is_aggressive
from game.poker.view import View
from game.words import holdings, opponents
from game.words.catalogue import Words, sentences
from game.words.naming import percent, spoken_name

_FIRST_IN = ("opening", "cheap-start", "weak-start", "push", "no-push")
_STRONG, _WORTH_RAISING = 0.15, 0.55  # shares of all starting hands, against one opponent


def odds(words: Words, view: View, chance: float, price: float, advice: Advice | None) -> str:
    """``advice`` is for this very view, and says why the numbers may not settle a call."""
    cards, board, rules = view.cards, view.table.board, view.table.rules
    return sentences(
        [
            chance_and_price(words, chance, price),
            _caveat(words, advice.grounds) if advice and advice.grounds else "",
            holdings.helping_cards(words, view),
            *holdings.dangers(words, cards, board, rules),
        ]
    )


def chance_and_price(words: Words, chance: float, price: float) -> str:
    cost = words("odds-price", percent=percent(price)) if price else ""
    return sentences([words("odds-chance", percent=percent(chance)), cost])


def _kind(action: Action, advice: Advice) -> str:
    if action.kind == "call" and not advice.price:
        return "check"
    if advice.grounds and action.to == advice.grounds.all_in_to:
        return "all-in"
    if advice.grounds and 0 < advice.grounds.covers_at <= action.to:
        return "covers"
    return "bet" if action.kind == "raise" and not advice.standing_bet else action.kind


def action_name(words: Words, action: Action, advice: Advice) -> str:
    return words("advice-action", kind=_kind(action, advice), total=action.to)


def advice_line(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    action = action_name(words, advice.action, advice)
    return sentences([words.labelled(action, reasoning(words, advice, cards, board))])


def hint(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """The advice in a breath, with no numbers, for a player who did not ask."""
    why = words(f"hint-{advice.reason}", hand=holdings.short_name(words, cards, board))
    return sentences([words.labelled(action_name(words, advice.action, advice), why)])


def reasoning(words: Words, advice: Advice, cards: Cards, board: Cards) -> str:
    """The reason, and whatever else decided it. It begins with a small letter."""
    grounds, hand = advice.grounds, holdings.short_name(words, cards, board)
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
    is_solved_start = grounds.is_solved and advice.reason in _FIRST_IN
    key = f"{'solved' if is_solved_start else 'reason'}-{advice.reason}"
    if advice.reason == "no-bluff" and grounds.also:  # its sum would argue against the other action
        key = "reason-plain"
    first = words(key, **values)
    return " ".join(filter(None, [first, sentences(_what_else_decided(words, advice, grounds))]))


def _what_else_decided(words: Words, advice: Advice, grounds: Grounds) -> list[str]:
    parts = []
    if grounds.caveat and advice.reason in _FIRST_IN:
        numbers = {"chance": percent(advice.chance), "price": percent(advice.price)}
        parts.append(words("bare-odds", **numbers))
    parts.append(_caveat(words, grounds))
    if advice.reason == "to-come":
        parts.append(words("worth-less", worth=percent(grounds.worth)))
    if grounds.is_tipped_by_position and grounds.caveat != "position":
        parts.append(words("tipped-by-position", last=int(grounds.acts_last)))
    if (read := grounds.read) and not read.chances:
        parts.append(words(f"reputation-{read.habit}"))
    elif read:
        name = spoken_name(words, read.name)
        parts.append(words(f"read-{read.habit}", name=name, count=read.count, chances=read.chances))
    if also := grounds.also:
        doing = words("advice-doing", kind=_kind(also, advice), total=also.to)
        parts.append(words("both-right", action=doing))
    return parts


def _caveat(words: Words, grounds: Grounds) -> str:
    return words(f"caveat-{grounds.caveat}") if grounds.caveat else ""


def in_depth(words: Words, advice: Advice, view: View) -> str:
    """What each action is worth, then the position, the board and the cards that help."""
    grounds, cards, board, rules = advice.grounds, view.cards, view.table.board, view.table.rules
    assert grounds
    is_last_word = view.call_cost == view.me.stack or not any(
        view.table.seats[at].stack for at in view.table.live if at != view.seat
    )
    return sentences(
        [
            *_worths(words, advice, grounds),
            words("deep-against", count=grounds.rivals, chance=percent(advice.chance)),
            ""
            if is_last_word
            else words("deep-position", last=int(grounds.acts_last), dealt=len(board)),
            *_bettor(words, view),
            *(holdings.dangers(words, cards, board, rules) or holdings.prospects(words, cards)),
            holdings.helping_cards(words, view),
        ]
    )


def _bettor(words: Words, view: View) -> list[str]:
    """What has been seen of the last opponent to bet, once that is enough to go by."""
    bets = [act for act in view.table.history if is_aggressive(act) and act.seat != view.seat]
    if not (bets and bets[-1].seat in view.table.live and opponents.is_known(view, bets[-1].seat)):
        return []
    return [opponents.read_of(words, view, bets[-1].seat)]


def _worths(words: Words, advice: Advice, grounds: Grounds) -> list[str]:
    if grounds.call_gain is None:
        takes_it = advice.action.kind == "raise" and advice.folds
        return [words("deep-steal", folds=percent(advice.folds))] if takes_it else []

    def worth(action: Action, gain: float) -> str:
        way = "gains" if round(gain) > 0 else "loses" if round(gain) else "even"
        name = words("advice-doing", kind=_kind(action, advice), total=action.to)
        return words("deep-worth", action=name, way=way, chips=abs(round(gain)))

    listed, bet, extra = [worth(CALL, grounds.call_gain)], grounds.bet, []
    if bet and (advice.action.kind == "raise" or bet.gain <= max(0.0, grounds.call_gain)):
        listed.insert(advice.action.kind != "raise", worth(raise_to(bet.total), bet.gain))
    elif bet:
        extra = [words("deep-not-enough", kind=_kind(raise_to(bet.total), advice))]
    return [words("deep-worths", worths=words.join(listed)), *extra]
