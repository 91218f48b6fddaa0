"""Puts the host's refusals into words, for the table's screen and for phones."""

from game.host.messages import Refused
from game.words.catalogue import Words


def refusal_answer(words: Words, refusal: Refused) -> str:
    """Return why the host has refused a request."""
    if refusal.rule:
        return words(refusal.rule.value, **refusal.details)
    match refusal.reason:
        case "wrong-moment":
            return words("guest-too-late")
        case "bad-name":
            return words("home-bad-name")
        case "no-seat":
            return words("home-no-seat")
    return words("request-refused")
