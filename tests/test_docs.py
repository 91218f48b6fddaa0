import re

from game.play.commands import Command
from game.storage.settings import Settings
from game.words.catalogue import Words
from game.words.naming import key_name
from tests.support import ROOT, run_game


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_key_table_is_the_real_key_map():
    words = Words("en")
    rows = re.findall(r"^\| (.*) \| (.*) \| `(.*)` \|$", page("docs/keys.md"), re.MULTILINE)
    assert rows == [
        (" or ".join(key_name(words, k) for k in keys), words(f"command-{c.value}"), c.value)
        for c, keys in ((command, command.default_keys) for command in Command)
    ]


def test_every_setting_is_documented():
    assert [
        name for name in Settings.__annotations__ if f"`{name}`" not in page("docs/files.md")
    ] == []


def test_the_readme_links_every_page_and_picture():
    linked = set(re.findall(r"\]\(docs/(.*?)\)", page("README.md")))
    assert linked == {path.name for path in (ROOT / "docs").iterdir()}


def test_the_example_bot_plays(tmp_path):
    (tmp_path / "mine.py").write_text(
        page("docs/opponents.md").split("```")[1].removeprefix("python")
    )
    done = run_game("arena", "mine:play", "caller", "--hands", 200, "--seed", 1, cwd=tmp_path)
    assert done.stdout.startswith("mine:play against caller, 200 hands: ")
