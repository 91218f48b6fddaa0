"""What a page offers between a guest's turns: acting ahead, and requests about their seat."""

from game.host.messages import AheadChoice, AheadRequest
from game.poker.setup import Setup
from game.poker.view import View
from game.ui.night.phones.page_messages import AheadButton, Purchase
from game.words.catalogue import Words

AHEAD_CONFIRMATIONS: dict[AheadChoice, str] = {
    "": "ahead-withdrawn",
    "check": "ahead-check",
    "fold": "ahead-check-or-fold",
    "call": "ahead-call",
}


def round_name(view: View) -> str:
    return f"{view.table.hand_number}.{view.table.street.name}"


def may_choose_ahead(view: View, round_seen: str) -> bool:
    return not view.onlooker and view.seat in view.table.waiting and round_seen == round_name(view)


def ahead_buttons(words: Words, view: View, chosen: AheadChoice) -> list[AheadButton]:
    """Return the choices of a guest whose turn is still to come in this round."""
    if view.onlooker or view.seat not in view.table.waiting[1:]:
        return []
    labels: dict[AheadChoice, str] = {"fold": "label-fold-ahead"}
    if not view.call_cost:
        labels = {"fold": "label-check-or-fold", "check": "label-check-ahead"}
    if view.may_call_ahead:
        labels["call"] = "label-call-ahead"
    return [
        AheadButton(choice, words(key, chosen=0), choice == chosen)
        for choice, key in labels.items()
    ]


def buy_ins(words: Words, setup: Setup) -> list[Purchase]:
    """Return the usual buy-in, and then the smallest and the largest if they differ from it."""
    amounts = dict.fromkeys((setup.stack, setup.buy_ins[0], setup.buy_ins[-1]))
    return [Purchase(words("home-sit-down", chips=amount), amount) for amount in amounts]


def confirmation(words: Words, name: AheadRequest, is_on: bool) -> str:
    match name:
        case "sit-out":
            return words("home-sit-out-on-done" if is_on else "home-playing-on")
        case "show":
            return words("show-will" if is_on else "show-will-not")
        case "leave":
            return words("home-leaving" if is_on else "home-staying")
    return words(f"home-{name}-{'on' if is_on else 'off'}-done")
