import re

import pytest

from game.storage.settings import Settings
from game.ui.commands import Command
from game.words.catalogue import Words, key_name
from tests.support import ROOT, run_game


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def key_rows(words):
    for command in Command:
        keys = words("either").join(key_name(words, key) for key in command.default_keys)
        yield keys, words(f"command-{command.value}"), command.value


def test_the_key_table_is_the_real_key_map():
    rows = re.findall(
        r"^\| (.*) \| (.*) \| `(.*)` \|$", page("docs/reference/keys.md"), re.MULTILINE
    )
    assert rows == list(key_rows(Words("en")))


@pytest.mark.parametrize(
    ("language", "guide"), [("it", "guida.md"), ("es", "guia.md"), ("fr", "guide-fr.md")]
)
def test_each_guide_ends_with_the_real_key_map(language, guide):
    table = page(f"docs/manual/{language}/{guide}").rpartition("|---|---|\n")[2]
    assert table.splitlines() == [f"| {a} | {b} |" for a, b, _ in key_rows(Words(language))]


def test_every_setting_is_documented():
    documented = page("docs/reference/settings-file.md")
    assert [name for name in Settings.__annotations__ if f"`{name}`" not in documented] == []


def links(path):
    """Yield the file and the anchor of each of a page's links within the repository."""
    for target in re.findall(r"\]\(([^):]*)\)", path.read_text(encoding="utf-8")):
        file, _, anchor = target.partition("#")
        yield (path.parent / (file or path.name)).resolve(), anchor


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        (path.name, file.name, anchor)
        for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_is_in_a_table_of_contents_and_every_picture_is_shown():
    contents = [ROOT / "README.md", *ROOT.glob("docs/*/README.md")]
    assert set(ROOT.glob("docs/**/*.md")) <= {file for path in contents for file, _ in links(path)}
    shown = {
        file for path in [*contents, *ROOT.glob("docs/manual/*.md")] for file, _ in links(path)
    }
    assert set(ROOT.glob("docs/pictures/*")) <= shown


def test_the_example_bot_plays(tmp_path):
    (tmp_path / "mine.py").write_text(
        page("docs/opponents.md").split("```")[1].removeprefix("python")
    )
    done = run_game("arena", "mine:play", "caller", "--hands", 200, "--seed", 1, cwd=tmp_path)
    assert done.stdout.startswith("mine:play against caller, 200 hands: ")
