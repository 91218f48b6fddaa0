import pytest

from game.base.messages import ProblemError
from game.shell.arguments import help_text, parse
from game.words.catalogue import Words


@pytest.mark.parametrize(
    ("line", "command", "operands", "flags"),
    [
        ("", "play", [], {}),
        ("--seed -7 --level=EASY --text", "play", [], {"seed": -7, "level": "easy", "text": True}),
        ("--seats 11 --seats 3", "play", [], {"seats": 3}),
        ("odds AsKs --board 2c7d9h QhQd", "odds", ["AsKs", "QhQd"], {"board": "2c7d9h"}),
        ("arena --json a --hands 5 b", "arena", ["a", "b"], {"json": True, "hands": 5}),
        ("replay -h", "replay", [], {"help": True}),
    ],
)
def test_flags_and_operands_come_in_any_order(line, command, operands, flags):
    parsed = parse(line.split())
    assert (parsed.subcommand, parsed.operands, parsed.flags) == (command, operands, flags)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("play", "unknown argument: play"),
        ("--sea 3", "unknown argument: --sea"),
        ("--seats 11 --wat", "unknown argument: --wat"),
        ("--seats x", "--seats: x is not a whole number"),
        ("--verbosity loud", "--verbosity: loud is not one of: terse, brief, normal, full"),
        ("--level", "--level needs a value"),
        ("replay a b", "unknown argument: b"),
        ("replay -", "unknown argument: -"),
        ("replay -- a", "unknown argument: --"),
        ("replay a --json --text", "--json cannot be combined with --text"),
        ("arena a", "missing: A B"),
        ("arena a --wat b", "unknown argument: --wat"),
        ("odds", "missing: HAND HAND ..."),
    ],
)
def test_a_mistake_is_named(line, said):
    with pytest.raises(ProblemError) as raised:
        parse(line.split())
    assert Words("en").say(raised.value.message) == said


@pytest.mark.parametrize("command", ["play", "replay", "odds", "arena"])
def test_the_help_has_none_of_argparses_english(command):
    text = help_text(command, Words("it"))
    assert not [word for word in ("usage", "options", "positional", "operands") if word in text]
