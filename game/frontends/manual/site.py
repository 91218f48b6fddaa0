"""Turns the Markdown in docs/ into offline web pages that a screen reader can move through."""

import posixpath
import re
import shutil
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path

import fontpkg_atkinson_hyperlegible
from markdown_it import MarkdownIt
from markdown_it.token import Token

from game import __version__
from game.base.resources import ASSETS, DOCS
from game.frontends.manual.opening import (
    COLUMN_FOR_DEVELOPERS,
    CONTENTS,
    REFERENCE,
    SECTIONS_FOR_DEVELOPERS,
    html_name,
    language_of,
)
from game.words.catalogue import Words

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    text: str
    anchor: str


@dataclass(frozen=True, slots=True)
class Article:
    html: str
    headings: list[Heading]
    pictures: list[str]

    @property
    def title(self) -> str:
        return self.headings[0].text


def listed_pages(contents: str) -> list[str]:
    """Return the players' pages that a table of contents links to, in its order."""
    tokens = _for_players(_MARKDOWN.parse(_source(contents)))
    links = [each for token in tokens for each in token.children or [] if each.type == "link_open"]
    return [_resolve(contents, str(each.attrs["href"])) for each in links]


def _source(page: str) -> str:
    return (DOCS / page).read_text(encoding="utf-8")


def _resolve(page: str, path: str) -> str:
    """Return the path in docs/ of a file that ``page`` names by a relative path."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path))


def read_article(source: str, page: str, pages: Collection[str]) -> Article:
    """Convert one page. A link to any repository file but ``pages`` becomes plain text."""
    tokens = list(_for_players(_MARKDOWN.parse(_without_last_column(source))))
    headings = _anchor_headings(tokens)
    _mark_table_headers(tokens)
    inline = [child for token in tokens for child in token.children or []]
    _point_links(inline, page, pages)
    pictures = []
    for token in inline:
        if token.type == "image":
            pictures.append(_resolve(page, str(token.attrs["src"])))
            token.attrs["src"] = posixpath.basename(pictures[-1])
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # A wide table or example scrolls by itself, so the keyboard must be able to reach it.
    html = html.replace("<table", '<div class="wide" tabindex="0"><table')
    html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
    return Article(html, headings, pictures)


def link(target: str, text: str, attributes: str = "") -> str:
    return f'<a href="{escape(target)}"{attributes}>{escape(text)}</a>'


def _text_after(tokens: list[Token], index: int) -> str:
    return "".join(child.content for child in tokens[index + 1].children or [])


def _without_last_column(source: str) -> str:
    """Remove a table's last column if it is for developers, as a screen reader would say it on
    every row.
    """
    table = rf"^\|.*\| {re.escape(COLUMN_FOR_DEVELOPERS)} \|\n(?:\|.*\n)+"
    return re.sub(
        table, lambda found: re.sub(r"[^|\n]*\|$", "", found[0], flags=re.M), source, flags=re.M
    )


def _stem(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _for_players(tokens: list[Token]) -> Iterator[Token]:
    is_wanted = True
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag in ("h1", "h2"):
            is_wanted = not _text_after(tokens, index).startswith(SECTIONS_FOR_DEVELOPERS)
        if is_wanted:
            yield token


def _anchor_headings(tokens: list[Token]) -> list[Heading]:
    """Give each heading the anchor that GitHub would, since the pages' links are written for it."""
    headings: list[Heading] = []
    stems: list[str] = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            text = _text_after(tokens, index)
            stem = _stem(text)
            token.attrs["id"] = anchor = f"{stem}-{stems.count(stem)}" if stem in stems else stem
            stems.append(stem)
            headings.append(Heading(int(token.tag[1]), text, anchor))
    return headings


def _mark_table_headers(tokens: list[Token]) -> None:
    """Label each table by its heading, and each cell by its column and its row's first cell."""
    heading = ""
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = str(token.attrs["id"])
        elif token.type == "table_open":
            token.attrs["aria-labelledby"] = heading
        elif token.type in ("th_open", "td_open"):
            is_column, is_row = token.type == "th_open", tokens[index - 1].type == "tr_open"
            is_header = (is_column or is_row) and bool(tokens[index + 1].content)
            token.tag = tokens[index + 2].tag = "th" if is_header else "td"
            if is_header:
                token.attrs["scope"] = "col" if is_column else "row"


def _point_links(inline: list[Token], page: str, pages: Collection[str]) -> None:
    is_dropped = False
    for token in inline:
        if token.type == "link_open":
            target = _target(str(token.attrs["href"]), page, pages)
            token.attrs["href"], is_dropped = target, not target
        if token.type in ("link_open", "link_close") and is_dropped:
            token.type, token.content = "text", ""


def _target(written: str, page: str, pages: Collection[str]) -> str:
    path, mark, anchor = written.partition("#")
    if anchor.startswith(tuple(map(_stem, SECTIONS_FOR_DEVELOPERS))):
        return ""
    if not path or ":" in path:
        return written
    linked = _resolve(page, path)
    return f"{html_name(linked)}{mark}{anchor}" if linked in pages else ""


_GAME = "Earshot Hold'em"
_PICTURE = "screenshot.jpg"
_FONTS = ("AtkinsonHyperlegible-Regular.ttf", "AtkinsonHyperlegible-Bold.ttf")


def write_manual(folder: Path, notices: str = "") -> None:
    """Write every page. ``notices`` is the relative address of a stand-alone build's licences."""
    chapters = listed_pages(CONTENTS)
    pages = list(dict.fromkeys([CONTENTS, *chapters, *listed_pages(REFERENCE)]))
    articles = {page: read_article(_source(page), page, pages) for page in pages}
    articles[CONTENTS] = _contents({page: articles[page] for page in chapters})
    folder.mkdir(parents=True, exist_ok=True)
    for page in pages:
        # A reference page is listed only while it is the one being read.
        listed = {each: articles[each] for each in (CONTENTS, *chapters, page)}
        (folder / html_name(page)).write_text(_page(page, listed, notices), encoding="utf-8")
    pictures = [DOCS / picture for article in articles.values() for picture in article.pictures]
    fonts = [fontpkg_atkinson_hyperlegible.ROOT / "files" / name for name in _FONTS]
    for path in (ASSETS / "manual.css", ASSETS / "art" / "icon.svg", *pictures, *fonts):
        shutil.copyfile(path, folder / path.name)


def _contents(articles: Mapping[str, Article]) -> Article:
    words = Words(language_of(CONTENTS))
    title = words("manual-title")
    parts = [
        f"<h1>{escape(title)}</h1>",
        f"<p>{escape(words('manual-welcome'))}</p>",
        f'<img src="{_PICTURE}" alt="{escape(words("manual-picture"))}">',
        '<div class="cards">',
    ]
    for name, article in articles.items():
        sections = [
            f"<li>{link(f'{html_name(name)}#{heading.anchor}', heading.text)}</li>"
            for heading in article.headings
            if heading.level == 2
        ]
        parts += [
            f'<div lang="{language_of(name)}"><h2>{link(html_name(name), article.title)}</h2>',
            *(["<ul>", *sections, "</ul>"] if sections else []),
            "</div>",
        ]
    return Article("\n".join([*parts, "</div>"]), [Heading(1, title, "")], [f"pictures/{_PICTURE}"])


def _page(name: str, articles: Mapping[str, Article], notices: str) -> str:
    """Return a page's HTML. The article comes first, so that a screen reader reaches it at once."""
    words, article = Words(language_of(name)), articles[name]
    pages = "\n".join(
        f"<li>{link(html_name(other), each.title, _link_attributes(other, name))}</li>"
        for other, each in articles.items()
    )
    licences = link(notices, words("manual-licences")) if notices else ""
    return f"""<!DOCTYPE html>
<html lang="{words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(article.title)} - {_GAME}</title>
<link rel="stylesheet" href="manual.css">
<link rel="icon" href="icon.svg">
</head>
<body>
<header>
<img src="icon.svg" alt=""><span lang="en">{_GAME}</span>
{link("#all-pages", words("manual-skip"))}
</header>
<main>
{article.html}
</main>
<nav id="all-pages" aria-label="{escape(words("manual-pages"))}">
<ul>
{pages}
</ul>
</nav>
<footer>{escape(words("manual-version", version=__version__))} {licences}</footer>
</body>
</html>
"""


def _link_attributes(linked: str, current: str) -> str:
    language = language_of(linked)
    here = ' aria-current="page"' if linked == current else ""
    return f' lang="{language}" hreflang="{language}"{here}'
