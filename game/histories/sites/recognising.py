"""Tells a poker site's text from PHH, finds where its hands begin, and names what is not read."""

import re
from pathlib import Path

from game.base.messages import ProblemError

_FLAGS = re.MULTILINE | re.IGNORECASE
# An action begins with a small letter, so a player who is named like a header starts no hand.
_HEADER = re.compile(
    rb"Poker(?:Stars(?: [A-Za-z]{1,12}){0,3}? (?:Hand|Game)|(?<!CoinPoker) Hand)"
    rb" #[A-Z]{0,4}[0-9]{1,20}: {1,3}[^a-z\s]"
)
_LONGEST_CHAT = 600
_PHH_FIELD = re.compile(rb"""^[ \t]*+["']?(?:variant|actions)["']?[ \t]*+=""", _FLAGS)
_SUMMARY = re.compile(rb"^[ \t]*+(?:PokerStars )?Tournament #[0-9]++,", _FLAGS)
_ANY_HAND = re.compile(
    rb"\*\*\* (?:HOLE CARDS|FLOP|SUMMARY)|posts (?:the )?(?:small|big) bl", _FLAGS
)
_OTHER_SITES = {
    "888poker": rb"888(?:poker|\.[a-z]{2,3})[^\n]{0,20}Hand History|^#Game No :|Pacific Poker",
    "Poker Now": rb'-- (?:starting|ending) hand #|^[ "]*+entry"?,"?at"?,"?order',
    "partypoker": rb"\*{5} Hand History for Game|party ?poker",
    "Winamax": rb"Winamax Poker",
    "Full Tilt": rb"Full ?Tilt ?Poker",
    "Winning Poker Network": rb"^ *+(?:Game started at:|Game Hand #[0-9]|Hand #[0-9]++ - )",
    "iPoker": rb"<session sessioncode|<game gamecode|^ *+GAME #[0-9]",
    "Ignition": rb"(?:Ignition|Bovada|Bodog)[.\w]{0,4} Hand #",
    "Merge": rb"<description type=",
    "Microgaming": rb"<Game hhversion",
    "Absolute Poker": rb"^ *+Stage #[0-9]",
    "Ongame": rb"\*{5} History for hand",
    "Betfair": rb"Betfair Poker",
    "Unibet": rb"Unibet Hand",
    "CoinPoker": rb"CoinPoker Hand",
}
_OTHER_GAMES = {
    "omaha": r"Omaha|Courchevel|\bPLO\b|Fusion",
    "stud": r"\bStud\b|\bRazz\b",
    "draw": r"\bDraw\b|Badugi",
    "short-deck": r"6\+ Hold|Short ?Deck|Six Plus",
}
_OUR_GAME = re.compile(r"Hold.{0,3}em +No Limit|No Limit Hold.{0,3}em", re.IGNORECASE)
_SHORT_DECK = re.compile(r"(?:6\+|Short ?Deck|Six Plus) Hold", re.IGNORECASE)


def hand_starts(data: bytes) -> list[int]:
    """A hand may begin in the middle of a line, where the one before it was cut off."""
    return [found.start() for found in _HEADER.finditer(data) if not _in_chat(data, found.start())]


def _in_chat(data: bytes, at: int) -> bool:
    return b' said, "' in data[max(0, at - _LONGEST_CHAT) : at].rpartition(b"\n")[2]


def is_site_text(beginning: bytes, path: Path) -> bool:
    """Raises ProblemError for a poker site's text that is not read here."""
    if _PHH_FIELD.search(beginning):
        return False
    text = re.sub(rb"(?m)^[ \t]*+#(?!Game No)[^\n]*+", b"", beginning)  # PHH's comments
    if hand_starts(text):
        return True
    for site, sign in _OTHER_SITES.items():
        if re.search(sign, text, _FLAGS):
            raise ProblemError("site-other", file=str(path), site=site)
    if _SUMMARY.search(text):
        raise ProblemError("site-summary", file=str(path))
    if b"PokerStars" in text and b"***" in text:
        raise ProblemError("site-language", file=str(path))
    if _ANY_HAND.search(text):
        raise ProblemError("site-unknown", file=str(path))
    return False


def verify_game(header: str) -> None:
    """Raises ProblemError, with the game's name, unless it is no-limit Hold'em."""
    if _OUR_GAME.search(header) and not _SHORT_DECK.search(header):
        return
    signs = {**_OTHER_GAMES, "pot-limit": r"Pot.Limit", "limit": r"(?<!No )Limit"}
    named = (game for game, sign in signs.items() if re.search(sign, header, re.IGNORECASE))
    raise ProblemError("site-other-game", game=next(named, "other"))
