"""Reads the command line. Every mistake becomes one line, in the player's language."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.messages import ProblemError
from game.words.languages import available_languages, resolve_language

if TYPE_CHECKING:
    from game.words.catalogue import Words

_SWITCHES = ("quick", "continue", "fullscreen", "audio-only", "text", "version")
_VALUES = {
    "seats": "N",
    "stack": "N",
    "seed": "N",
    "hands": "N",
    "verbosity": "brief|normal|full",
    "transcript": "FILE",
}
_CLASHES = (
    ("quick", "continue"),
    ("text", "audio-only"),
    ("text", "fullscreen"),
    ("audio-only", "fullscreen"),
)
_MOST_HANDS = 10**9


@dataclass(frozen=True, slots=True)
class Options:
    help: bool = False
    version: bool = False
    replay: Path | None = None
    json: bool = False
    quick: bool = False
    resume: bool = False
    text: bool = False
    audio_only: bool = False
    seed: int | None = None
    hands: int | None = None
    transcript: Path | None = None
    overrides: dict[str, Any] = field(default_factory=dict)  # settings for this run


def _parser(replaying: bool, describe: Callable[[str], str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="earshot replay" if replaying else "earshot",
        description=describe("cli-replay" if replaying else "cli-description"),
        epilog=None if replaying else f"earshot replay FILE [--json]: {describe('cli-replay')}",
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
    )
    if replaying:
        parser.add_argument("file", nargs="?", metavar="FILE", help=describe("cli-replay-file"))
        parser.add_argument("--json", action="store_true", help=describe("cli-replay-json"))
    else:
        for name in _SWITCHES:
            parser.add_argument(
                f"--{name}", dest=name, action="store_true", help=describe(f"cli-{name}")
            )
        for name, shape in _VALUES.items():
            parser.add_argument(f"--{name}", metavar=shape, help=describe(f"cli-{name}"))
    parser.add_argument(
        "--lang", metavar="|".join(available_languages()), help=describe("cli-lang")
    )
    parser.add_argument("-h", "--help", action="store_true", help=describe("cli-help"))
    return parser


def help_text(argv: Sequence[str]) -> str:
    return _parser(list(argv[:1]) == ["replay"], words_for(argv)).format_help()


def words_for(argv: Sequence[str]) -> "Words":
    """The language that these arguments ask for, even when they are otherwise wrong."""
    from game.storage.files import home_folder
    from game.storage.settings_file import SettingsFile
    from game.words.catalogue import Words

    known = available_languages()
    line = f" {' '.join(argv).lower().replace('=', ' ')} "
    asked = next((code for code in known if f" --lang {code} " in line), None)
    return Words(resolve_language(asked or SettingsFile(home_folder(), known).peek_language()))


def parse(argv: Sequence[str]) -> Options:
    replaying = list(argv[:1]) == ["replay"]
    try:
        parsed, unknown = _parser(replaying, str).parse_known_args(argv[replaying:])
    except argparse.ArgumentError as error:
        flag = error.argument_name or ""
        takes_value = flag.removeprefix("--") in (*_VALUES, "lang")
        raise ProblemError(
            "cli-needs-value" if takes_value else "cli-takes-no-value", flag=flag
        ) from error
    if unknown:
        raise ProblemError("cli-unknown", value=unknown[0][:80])
    given = vars(parsed)
    language = _choice(given, "lang", available_languages())
    if given["help"]:
        return Options(help=True)
    if replaying:
        if not given["file"]:
            raise ProblemError("cli-missing", value="FILE")
        return Options(replay=Path(given["file"]), json=given["json"])
    return _play_options(given, language)


def _play_options(given: dict[str, Any], language: str | None) -> Options:
    from game.storage.settings import CHOICES, RANGES

    for flag, other in _CLASHES:
        if given[flag] and given[other]:
            raise ProblemError("cli-clash", flag=f"--{flag}", other=f"--{other}")
    overrides = {
        "language": language,
        "verbosity": _choice(given, "verbosity", CHOICES["verbosity"]),
        "seats": _number(given, "seats", RANGES["seats"]),
        "stack": _number(given, "stack", RANGES["stack"]),
        "fullscreen": given["fullscreen"] or None,
    }
    return Options(
        version=given["version"],
        quick=given["quick"],
        resume=given["continue"],
        text=given["text"],
        audio_only=given["audio-only"],
        seed=_number(given, "seed"),
        hands=_number(given, "hands", range(1, _MOST_HANDS + 1)),
        transcript=None if given["transcript"] is None else Path(given["transcript"]),
        overrides={name: value for name, value in overrides.items() if value is not None},
    )


def _choice(given: dict[str, Any], name: str, allowed: Sequence[str]) -> str | None:
    text: str | None = given[name]
    if text is not None and text.lower() not in allowed:
        raise ProblemError(
            "cli-choice", flag=f"--{name}", value=text[:40], allowed=", ".join(allowed)
        )
    return text and text.lower()


def _number(given: dict[str, Any], name: str, allowed: range | None = None) -> int | None:
    if (text := given[name]) is None:
        return None
    try:
        number = int(text)
    except ValueError:
        raise ProblemError("cli-whole-number", flag=f"--{name}", value=text[:40]) from None
    if allowed and number not in allowed:
        raise ProblemError(
            "cli-range", flag=f"--{name}", value=text[:40], least=allowed[0], most=allowed[-1]
        )
    return number
