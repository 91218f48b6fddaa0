"""Reads the command line. Every mistake becomes one line, in the player's language."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from ipaddress import IPv4Address
from itertools import product
from typing import Any

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.poker.limits import HARDEST_GRADE, MAX_SEATS, MIN_SEATS
from game.storage.home import Home, home_folder
from game.storage.own_levels import parse_levels
from game.storage.settings import CHOICES, MAX_NAME_LENGTH, RANGES
from game.storage.settings_file import SettingsFile
from game.words.catalogue import Words, available_languages, resolve_language


@dataclass(frozen=True, slots=True)
class Arguments:
    subcommand: str
    operands: list[str]
    flags: dict[str, Any]  # It holds only the flags that were given.
    given: list[str]  # This is the whole command line, unparsed.

    @property
    def overrides(self) -> dict[str, Any]:
        """The settings that the flags replace for this run."""
        flags, implied = self.flags, dict[str, Any]()
        for game, names in _FLAGS_OF_A_GAME.items():
            if self.subcommand == "host" and flags.keys() & names:
                implied["game"] = game
        if "level-minutes" in flags:
            implied["game_minutes"] = 0
        return implied | {name: flags[flag] for flag, name in _SETTINGS.items() if flag in flags}


@dataclass(frozen=True, slots=True)
class _Command:
    flags: tuple[str, ...]
    operands: str = ""  # They are written as the help shows them.
    fewest_operands: int = 0
    most_operands: int = 0


# These are argparse types. They return a mistake instead of raising it, so that an unknown
# argument is reported first, and a flag that is given twice is judged by its last value.
def _whole_number(flag: str, allowed: range | None, text: str) -> int | ProblemError:
    try:
        number = int(text)
    except ValueError:
        return ProblemError("cli-whole-number", flag=flag, value=text[:40])
    if allowed is None or number in allowed:
        return number
    return ProblemError("cli-range", flag=flag, value=text[:40], least=allowed[0], most=allowed[-1])


def _choice(flag: str, allowed: Sequence[str], text: str) -> str | ProblemError:
    # argparse's ``choices`` reports a mistake only as an English sentence.
    if text.lower() in allowed:
        return text.lower()
    return ProblemError("cli-choice", flag=flag, value=text[:40], allowed=", ".join(allowed))


def _date(text: str) -> date | ProblemError:
    with suppress(ValueError):
        # ``fromisoformat`` accepts forms other than YYYY-MM-DD, which the comparison refuses.
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    return ProblemError("cli-date", value=text[:40])


def _address(text: str) -> str | ProblemError:
    try:
        return str(IPv4Address("127.0.0.1" if text.lower() == "localhost" else text))
    except ValueError:
        return ProblemError("cli-address", value=text[:40])


def _levels(text: str) -> str | ProblemError:
    try:
        parse_levels(text)
    except ProblemError as problem:
        return problem
    return text


_FLAGS_OF_A_GAME = {  # Each of these flags of ``host`` also chooses the kind of game.
    "cash": ("straddle", "run-twice"),
    "tournament": ("stack", "rebuys", "minutes", "level-minutes", "break", "blinds"),
}


def _name(text: str) -> str | ProblemError:
    name = one_line(text[: 100 * MAX_NAME_LENGTH])
    if 0 < len(name) <= MAX_NAME_LENGTH:
        return name
    return ProblemError("guest-name-length", most=MAX_NAME_LENGTH)


_FRONTEND_FLAGS = ("fullscreen", "audio-only", "text", "transcript", "play-by")
_GAME_FLAGS = ("quick", "continue", "seats", "stack", "level", "seed", "hands", "verbosity")
_SUBCOMMANDS = {
    "play": _Command((*_GAME_FLAGS, *_FRONTEND_FLAGS, "version")),
    "arcade": _Command(
        ("daily", "bot", "runs", "grade", "choices", "json", "seed", "verbosity", *_FRONTEND_FLAGS)
    ),
    "host": _Command(
        (
            *("bind", "port", "guests", "bots", "level", "seed", "hands", "verbosity"),
            *("game", *_FLAGS_OF_A_GAME["cash"], *_FLAGS_OF_A_GAME["tournament"]),
            *("invite", *_FRONTEND_FLAGS),
        )
    ),
    "join": _Command(("name", "seed", "verbosity", *_FRONTEND_FLAGS), "ADDRESS", 1, 6),
    "replay": _Command(("json", *_FRONTEND_FLAGS), "FILE", 1, 1),
    "review": _Command(("json", "seed", "verbosity", *_FRONTEND_FLAGS), "PATH", 1, 1),
    "practice": _Command(("seed", "verbosity", *_FRONTEND_FLAGS)),
    "odds": _Command(("board", "json"), "HAND HAND ...", 1, 999),
    "chart": _Command(("position", "seats", "stack", "json")),
    "arena": _Command(("seats", "hands", "seed", "json"), "A B", 2, 2),
    "catalogue": _Command((), "CODE", 1, 1),
    "doctor": _Command(("text", "window", "transcript")),
}
_NUMBER_FLAGS = {
    "seats": RANGES["seats"],
    "stack": RANGES["stack"],
    "hands": range(1, 10**8 + 1),
    "runs": range(1, 10**6 + 1),
    "grade": range(1, HARDEST_GRADE + 1),
    "port": range(65536),
    "guests": range(1, MAX_SEATS + 1),
    "bots": range(MAX_SEATS),
    "invite": range(1, MAX_SEATS + 1),
    "rebuys": RANGES["rebuys"],
    "minutes": RANGES["game_minutes"],
    "level-minutes": RANGES["level_minutes"],
    "break": RANGES["hourly_break"],
    "seed": None,  # Any whole number is allowed.
}
_CHOICE_FLAGS: dict[str, Sequence[str]] = {
    "game": CHOICES["game"],
    "choices": ("random", "best"),
    "level": CHOICES["level"],
    "verbosity": CHOICES["verbosity"],
    "play-by": CHOICES["play_by"],
}
# These flags take any text. Each has the name that the help gives its value.
_TEXT_FLAGS = {"transcript": "FILE", "board": "CARDS", "bot": "NAME", "position": "NAME"}
_CHART_STACKS = range(2, 1001)  # A chart's --stack is in big blinds, and not in chips.
# These flags have their own line of help in these subcommands.
_OWN_HELP = {"arena": ("hands", "seats"), "chart": ("seats", "stack")}
_CLASHES = (
    ("quick", "continue"),
    ("minutes", "level-minutes"),
    *product(*_FLAGS_OF_A_GAME.values()),
    *(("json", front) for front in _FRONTEND_FLAGS),
    *(("bot", other) for other in ("daily", *_FRONTEND_FLAGS)),
    ("text", "audio-only"),
    ("text", "fullscreen"),
    ("text", "window"),
    ("audio-only", "fullscreen"),
)
_ONLY_WITH_A_BOT = ("runs", "grade", "choices", "json")  # This applies to the arcade.
_SETTINGS = {  # This gives the setting that each flag overrides.
    "lang": "language",
    "run-twice": "run_twice",
    "minutes": "game_minutes",
    "level-minutes": "level_minutes",
    "break": "hourly_break",
    "blinds": "own_levels",
    **{name: name for name in ("game", "rebuys", "straddle")},
    "play-by": "play_by",
    **{name: name for name in ("verbosity", "seats", "stack", "level", "fullscreen")},
}


def _value_options(flag: str, subcommand: str = "") -> dict[str, Any]:
    """Return what ``add_argument`` needs to read the flag's value, or nothing if it takes none."""
    if (subcommand, flag) == ("chart", "stack"):
        return {"type": partial(_whole_number, "--stack", _CHART_STACKS), "metavar": "BIG_BLINDS"}
    if flag in _NUMBER_FLAGS:
        return {"type": partial(_whole_number, f"--{flag}", _NUMBER_FLAGS[flag]), "metavar": "N"}
    if flag == "daily":
        return {"type": _date, "nargs": "?", "const": date.today(), "metavar": "YYYY-MM-DD"}
    if flag == "blinds":
        return {"type": _levels, "metavar": "LIST"}
    if flag == "name":
        return {"type": _name, "metavar": "NAME"}
    if flag == "bind":
        return {"type": _address, "metavar": "ADDRESS"}
    if allowed := available_languages() if flag == "lang" else _CHOICE_FLAGS.get(flag):
        return {"type": partial(_choice, f"--{flag}", allowed), "metavar": "|".join(allowed)}
    return {"metavar": _TEXT_FLAGS[flag]} if flag in _TEXT_FLAGS else {}


def _parser(subcommand: str, describe: Callable[[str], str]) -> argparse.ArgumentParser:
    """Build a subcommand's parser. ``describe`` turns a catalogue key into a line of help."""
    other_commands = [
        f"{f'earshot {name} {other.operands}'.strip()}: {describe(f'cli-{name}')}"
        for name, other in _SUBCOMMANDS.items()
        if name != "play"
    ]
    playing = subcommand == "play"
    parser = argparse.ArgumentParser(
        prog="earshot"
        if playing
        else f"earshot {subcommand} {_SUBCOMMANDS[subcommand].operands}".strip(),
        description=describe(f"cli-{subcommand}"),
        epilog="\n".join(other_commands) if playing else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
    )
    # Any number of operands is accepted here, because argparse would report too few in English.
    parser.add_argument("operands", nargs="*", default=[], help=argparse.SUPPRESS)
    for flag in (*_SUBCOMMANDS[subcommand].flags, "lang", "help"):
        names = ["-h", "--help"] if flag == "help" else [f"--{flag}"]
        has_own_help = flag in _OWN_HELP.get(subcommand, ())
        text = describe(f"cli-{subcommand}-{flag}" if has_own_help else f"cli-{flag}")
        options = _value_options(flag, subcommand) or {"action": "store_true"}
        parser.add_argument(*names, dest=flag, help=text, **options)
    return parser


def help_text(subcommand: str, words: Words) -> str:
    text = _parser(subcommand, words).format_help()
    text = text.replace("usage:", words("cli-usage"), 1)
    return text.replace("options:", words("cli-options"), 1)


def words_for(argv: Sequence[str]) -> Words:
    """Return the language that the arguments ask for, even when they are otherwise wrong."""
    known = available_languages()
    line = f" {' '.join(argv).lower().replace('=', ' ')} "
    asked = next((code for code in known if f" --lang {code} " in line), None)
    return Words(
        resolve_language(asked or SettingsFile(Home(home_folder()), known).peek_language())
    )


def _without_subcommand(argv: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Split off the subcommand: the first word that is neither a flag nor a flag's value."""
    for at, (previous, word) in enumerate(zip(("", *argv), argv, strict=False)):
        is_value = previous.startswith("--") and _value_options(previous.removeprefix("--"))
        if not (word.startswith("-") or is_value):
            if word in _SUBCOMMANDS and word != "play":
                return word, [*argv[:at], *argv[at + 1 :]]
            break
    return "play", argv


def parse(argv: Sequence[str]) -> Arguments:
    """Parse the command line, or raise ProblemError for a mistake."""
    subcommand, rest = _without_subcommand(argv)
    end = rest.index("--") if "--" in rest else len(rest)  # "--" is reported as unknown
    try:
        parsed, unknown = _parser(subcommand, str).parse_known_intermixed_args(rest[:end])
    except argparse.ArgumentError as error:
        flag = error.argument_name or ""
        takes_value = _value_options(flag.removeprefix("--"))
        key = "cli-needs-value" if takes_value else "cli-takes-no-value"
        raise ProblemError(key, flag=flag) from error
    flags = vars(parsed)
    operands = flags.pop("operands")
    arguments = Arguments(subcommand, operands, flags, list(argv))
    _verify(arguments, [*unknown, *rest[end : end + 1]])
    return arguments


def _verify(arguments: Arguments, unknown: Sequence[str]) -> None:
    subcommand = _SUBCOMMANDS[arguments.subcommand]
    operands, flags = arguments.operands, arguments.flags
    # argparse takes "-" and "-5" for operands, but no subcommand has a use for them.
    unused = {*operands, *unknown}
    unknown_flags = [text for text in arguments.given if text.startswith("-") and text in unused]
    if unexpected := [*unknown_flags, *operands[subcommand.most_operands :], *unknown]:
        raise ProblemError("cli-unknown", value=unexpected[0][:80])
    for value in flags.values():
        if isinstance(value, ProblemError):
            raise value
    if len(operands) < subcommand.fewest_operands and "help" not in flags:
        raise ProblemError("cli-missing", value=subcommand.operands)
    for flag, other in _CLASHES:
        if flag in flags and other in flags:
            raise ProblemError("cli-clash", flag=f"--{flag}", other=f"--{other}")
    if arguments.subcommand == "doctor" and "transcript" in flags and "window" not in flags:
        raise ProblemError("cli-only-with", flag="--transcript", other="--window")
    for game, names in _FLAGS_OF_A_GAME.items():
        for flag in flags.keys() & names if flags.get("game", game) != game else ():
            raise ProblemError("cli-clash", flag=f"--{flag}", other=f"--game {flags['game']}")
    seats = flags.get("guests", 0) + flags.get("bots", 0)
    if "guests" in flags and "bots" in flags and not MIN_SEATS <= seats <= MAX_SEATS:
        raise ProblemError("cli-seats-in-all", least=MIN_SEATS, most=MAX_SEATS)
    for flag in _ONLY_WITH_A_BOT:
        if arguments.subcommand == "arcade" and flag in flags and "bot" not in flags:
            raise ProblemError("cli-only-with", flag=f"--{flag}", other="--bot")
