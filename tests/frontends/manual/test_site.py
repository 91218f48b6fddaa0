"""The manual's pages, read as a browser would read them."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import pairwise

import pytest

from game.frontends.manual.site import read_article, write_manual
from tests.support import ROOT

GUIDES = {"guida.html": "it", "guia.html": "es", "guide-fr.html": "fr"}


@dataclass
class Element:
    tag: str
    attributes: dict
    text: str = ""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)
        assert self._open == []

    def handle_starttag(self, tag, attributes):
        self.elements.append(element := Element(tag, dict(attributes)))
        if tag not in ("meta", "link", "img"):
            self._open.append(element)

    def handle_startendtag(self, tag, attributes):
        self.elements.append(Element(tag, dict(attributes)))

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, text):
        for element in self._open:
            element.text += text

    def all(self, *tags):
        return [element for element in self.elements if element.tag in tags]

    def values(self, attribute):
        return [
            each.attributes[attribute] for each in self.elements if attribute in each.attributes
        ]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_manual(made := tmp_path_factory.mktemp("manual"))
    return made


@pytest.fixture(scope="module")
def pages(folder):
    return {path.name: Page(path.read_text("utf-8")) for path in folder.glob("*.html")}


def test_it_holds_the_players_pages_and_none_of_the_developers(pages):
    assert {"index.html", "playing.html", "reference-keys.html", *GUIDES} <= pages.keys()
    assert {"arcade.html", "reference-arcade.html", "reference.html"} <= pages.keys()
    assert [name for name in pages if re.search("contributing|performance|building", name)] == []
    assert [name for name, page in pages.items() if "-m tools." in page.all("main")[0].text] == []


def test_every_page_has_its_language_landmarks_and_ordered_headings(pages):
    for name, page in pages.items():
        assert page.all("html")[0].attributes["lang"] == GUIDES.get(name, "en")
        landmarks = ["header", "main", "nav", "footer"]
        assert [element.tag for element in page.all(*landmarks)] == landmarks
        levels = [int(element.tag[1]) for element in page.all("h1", "h2", "h3", "h4")]
        assert levels[0] == levels.count(1) == 1, name
        assert all(after <= before + 1 for before, after in pairwise(levels)), name
        assert page.all("title")[0].text.startswith(page.all("h1")[0].text)
        assert page.values("aria-current") == ["page"]
    assert pages["guida.html"].all("nav")[0].attributes["aria-label"] == "Pagine"


def test_every_link_picture_and_font_leads_somewhere(pages, folder):
    for name, page in pages.items():
        assert len(set(page.values("id"))) == len(page.values("id")), name
        for target in page.values("href") + page.values("src"):
            file, _, anchor = target.partition("#")
            if ":" not in file:
                assert (folder / (file or name)).is_file(), (name, target)
                assert not anchor or anchor in pages[file or name].values("id"), (name, target)
        assert all(link.text for link in page.all("a"))
        assert all(i.attributes["alt"] or "icon" in i.attributes["src"] for i in page.all("img"))
    fonts = re.findall(r'url\("(.*?)"\)', (folder / "manual.css").read_text("utf-8"))
    assert fonts and all((folder / font).is_file() for font in fonts)


def test_a_table_has_a_name_and_headers_both_ways_but_no_empty_one():
    source = "# Keys\n\n| | Does |\n|---|---|\n| C | calls |\n"
    page = Page(read_article(source, "keys.md", []).html)
    cells = [(cell.tag, cell.attributes.get("scope"), cell.text) for cell in page.all("th", "td")]
    assert cells == [
        ("td", None, ""),
        ("th", "col", "Does"),
        ("th", "row", "C"),
        ("td", None, "calls"),
    ]
    assert page.values("aria-labelledby") == page.values("id") == ["keys"]


def test_a_link_to_a_page_that_is_left_out_keeps_its_words():
    source = "# A\n\n[Figures](../performance.md#x), [keys](../reference/keys.md#y) and <b>"
    html = read_article(source, "manual/playing.md", ["reference/keys.md"]).html
    assert '<p>Figures, <a href="reference-keys.html#y">keys</a> and &lt;b&gt;</p>' in html


def test_text_stands_out_from_its_background_in_light_and_dark():
    def luminance(colour):
        shares = [byte / 255 for byte in bytes.fromhex(colour)]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.05 + sum(w * s for w, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    schemes = re.findall(r":root \{(.*?)\}", (ROOT / "assets/manual.css").read_text(), re.DOTALL)
    assert len(schemes) == 2
    for scheme in schemes:
        colours = {name: luminance(c) for name, c in re.findall(r"--(\w+): #(\w+)", scheme)}
        for ink in ("text", "heading", "link"):
            for paper in ("page", "panel"):
                darker, lighter = sorted((colours[ink], colours[paper]))
                assert lighter / darker >= 7, (ink, paper)


def test_a_column_or_a_section_for_developers_is_left_out_with_the_links_to_it():
    source = (
        "# T\n\n[Bots](#writing-a-bot)\n\n| Key | Name in `settings.toml` |\n|---|---|\n"
        "| C | `call` |\n\n## Writing a bot\n\nPython.\n"
    )
    html = read_article(source, "keys.md", []).html
    assert ">C</th>" in html and "Bots" in html
    assert [word for word in ("call", "settings", "Python", "href") if word in html] == []
