"""Reads the command line. Every mistake becomes one line, in the player's language."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.base.messages import ProblemError
from game.storage.settings import CHOICES, RANGES
from game.words.languages import available_languages, resolve_language

if TYPE_CHECKING:
    from game.words.catalogue import Words


@dataclass(frozen=True, slots=True)
class _Grammar:
    flags: tuple[str, ...]
    operands: str = ""  # as the help shows them
    count: range = range(1)


_COMMANDS = {
    "play": _Grammar(
        (
            *("quick", "continue", "seats", "stack", "level", "seed", "hands", "verbosity"),
            *("fullscreen", "audio-only", "text", "transcript", "version"),
        )
    ),
    "replay": _Grammar(
        ("json", "fullscreen", "audio-only", "text", "transcript"), "FILE", range(1, 2)
    ),
    "odds": _Grammar(("board", "json"), "HAND HAND ...", range(1, 1000)),
    "arena": _Grammar(("seats", "hands", "seed", "json"), "A B", range(2, 3)),
}
# What each flag's value may be: a range, any whole number, some words, or any text.
_VALUES: dict[str, range | type[int] | Sequence[str] | str] = {
    "seats": RANGES["seats"],
    "stack": RANGES["stack"],
    "hands": range(1, 10**8 + 1),
    "seed": int,
    "level": CHOICES["level"],
    "verbosity": CHOICES["verbosity"],
    "lang": available_languages(),
    "transcript": "FILE",
    "board": "CARDS",
}
_CLASHES = (
    ("quick", "continue"),
    *(("json", front) for front in ("fullscreen", "audio-only", "text", "transcript")),
    ("text", "audio-only"),
    ("text", "fullscreen"),
    ("audio-only", "fullscreen"),
)
_SETTINGS = {
    "lang": "language",
    **{n: n for n in ("verbosity", "seats", "stack", "level", "fullscreen")},
}


@dataclass(frozen=True, slots=True)
class Arguments:
    command: str
    operands: list[str]
    flags: dict[str, Any]  # only those that were given
    given: list[str]  # the command line as it came

    @property
    def overrides(self) -> dict[str, Any]:
        """Settings for this run."""
        return {name: self.flags[flag] for flag, name in _SETTINGS.items() if flag in self.flags}


def _parser(command: str, describe: Callable[[str], str]) -> argparse.ArgumentParser:
    tools = [
        f"earshot {name} {g.operands}: {describe(f'cli-{name}')}" for name, g in _COMMANDS.items()
    ]
    playing, grammar = command == "play", _COMMANDS[command]
    parser = argparse.ArgumentParser(
        prog="earshot" if playing else f"earshot {command} {grammar.operands}",
        description=describe(f"cli-{command}"),
        epilog="\n".join(tools[1:]) if playing else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
    )
    for flag in (*grammar.flags, "lang", "help"):
        names = ["-h"] * (flag == "help") + [f"--{flag}"]
        text = describe(
            f"cli-arena-{flag}"
            if command == "arena" and flag in ("hands", "seats")
            else f"cli-{flag}"
        )
        if (allowed := _VALUES.get(flag)) is None:
            parser.add_argument(*names, dest=flag, action="store_true", help=text)
        elif isinstance(allowed, range | type):
            parser.add_argument(*names, metavar="N", help=text)
        else:
            parser.add_argument(
                *names,
                metavar=allowed if isinstance(allowed, str) else "|".join(allowed),
                help=text,
            )
    return parser


def help_text(command: str, words: "Words") -> str:
    text = _parser(command, words).format_help()
    return text.replace("usage:", words("cli-usage"), 1).replace(
        "options:", words("cli-options"), 1
    )


def words_for(argv: Sequence[str]) -> "Words":
    """The language that these arguments ask for, even when they are otherwise wrong."""
    from game.storage.home import Home, home_folder
    from game.storage.settings_file import SettingsFile
    from game.words.catalogue import Words

    known = available_languages()
    line = f" {' '.join(argv).lower().replace('=', ' ')} "
    asked = next((code for code in known if f" --lang {code} " in line), None)
    return Words(
        resolve_language(asked or SettingsFile(Home(home_folder()), known).peek_language())
    )


def parse(argv: Sequence[str]) -> Arguments:
    named = bool(argv) and argv[0] in _COMMANDS and argv[0] != "play"
    command = argv[0] if named else "play"
    try:
        parsed, operands = _parser(command, str).parse_known_args(argv[named:])
    except argparse.ArgumentError as error:
        flag = error.argument_name or ""
        key = "cli-needs-value" if flag.removeprefix("--") in _VALUES else "cli-takes-no-value"
        raise ProblemError(key, flag=flag) from error
    grammar = _COMMANDS[command]
    if (
        unknown := [text for text in operands if text.startswith("-")]
        + operands[grammar.count[-1] :]
    ):
        raise ProblemError("cli-unknown", value=unknown[0][:80])
    flags = {flag: _checked(flag, value) for flag, value in vars(parsed).items()}
    if len(operands) not in grammar.count and "help" not in flags:
        raise ProblemError("cli-missing", value=grammar.operands)
    for flag, other in _CLASHES:
        if flag in flags and other in flags:
            raise ProblemError("cli-clash", flag=f"--{flag}", other=f"--{other}")
    return Arguments(command, operands, flags, list(argv))


def _checked(flag: str, text: str) -> int | str:
    allowed = _VALUES.get(flag, "")
    if isinstance(allowed, str):
        return text
    named = {"flag": f"--{flag}", "value": text[:40]}
    if not isinstance(allowed, range | type):
        if text.lower() not in allowed:
            raise ProblemError("cli-choice", allowed=", ".join(allowed), **named)
        return text.lower()
    try:
        number = int(text)
    except ValueError:
        raise ProblemError("cli-whole-number", **named) from None
    if isinstance(allowed, range) and number not in allowed:
        raise ProblemError("cli-range", least=allowed[0], most=allowed[-1], **named)
    return number
