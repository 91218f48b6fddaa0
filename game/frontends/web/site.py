"""The files that the server gives to a browser, and their HTTP headers.

A requested path is only looked up in a table. It is never used to open a file.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from http import HTTPStatus
from mimetypes import MimeTypes
from string import Template

import fontpkg_atkinson_hyperlegible
import fontpkg_lilita_one
from aiohttp import web

from game.base.resources import ASSETS
from game.draw.art.characters import cast, portrait_shapes
from game.draw.kit.svg import svg_source
from game.draw.kit.theme import load_theme
from game.modes.awards import FACES
from game.storage.settings import CHOICES

# The page is served under any code, so that asking for it cannot be used to test a code.
# An address that was dictated or copied from a sentence may have spaces or end in punctuation.
_PAGE_PATH = re.compile(r"/[0-9 ]{0,18}[/.,;:!)]{0,3}")
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "Earshot",  # The default would give away the versions of Python and aiohttp.
}
# A new table ignores Windows' registry, which may give JavaScript a type that browsers refuse.
_MIME_TYPES = MimeTypes()
_MIME_TYPES.add_type("font/ttf", ".ttf")
_COLOURS = ("wall", "lamp", "felt", "felt_edge", "felt_line", "rail", "rail_light")


def _art(name: str, **values: str) -> bytes:
    return Template(svg_source(name)).substitute(values).encode()


def _character(name: str) -> bytes:
    shapes = portrait_shapes(name, "idle")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="6 3 88 88">{shapes}</svg>'.encode()


def _room_styles() -> bytes:
    """Return a style sheet with each room's colours and pictures, from the game's own themes."""
    rules = []
    for room in CHOICES["room"]:
        theme = load_theme("night", room)
        colours = "".join(f"--{each}:{getattr(theme, each)};" for each in _COLOURS)
        pictures = f"--room:url(/art/room-{room}.svg);--back:url(/art/back-{room}.svg)"
        rules.append(f'[data-room="{room}"]{{{colours}{pictures}}}')
    return "\n".join(rules).encode()


@cache
def _makers() -> dict[str, Callable[[], bytes]]:
    """Map each path that is served to a function that makes its content."""
    page_files = (path for path in (ASSETS / "page").iterdir() if path.suffix != ".ts")
    theme = load_theme("night")
    fonts = fontpkg_atkinson_hyperlegible.ROOT / "files"
    makers: dict[str, Callable[[], bytes]] = {
        **{f"/{path.name}": path.read_bytes for path in page_files},
        "/rooms.css": _room_styles,
        "/regular.ttf": (fonts / "AtkinsonHyperlegible-Regular.ttf").read_bytes,
        "/display.ttf": (fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf").read_bytes,
        "/bold.ttf": (fonts / "AtkinsonHyperlegible-Bold.ttf").read_bytes,
    }
    art: dict[str, Callable[[], bytes]] = {
        "icon": partial(_art, "icon"),
        "sign": partial(_art, "sign", warm="#ffd9ea", cool="#c9f6ff", width="13"),
        "face-": partial(_character, "person"),
        **{f"face-{name}": partial(_character, name) for name in (*cast(), *FACES[1:])},
    }
    for room in CHOICES["room"]:
        art[f"room-{room}"] = partial(_art, f"rooms/{room}")
        art[f"back-{room}"] = partial(_art, "card-back", back=load_theme("night", room).card_back)
    for suit in "cdhs":
        ink = theme.red_suit if suit in "dh" else theme.black_suit
        art[f"suit-{suit}"] = partial(_art, f"suits/{suit}", ink=ink)
        art |= {f"court-{rank}{suit}": partial(_art, f"courts/{rank}", ink=ink) for rank in "JQK"}
    return makers | {f"/art/{name}.svg": make for name, make in art.items()}


def paths() -> list[str]:
    return list(_makers())


@cache
def content(path: str) -> bytes:
    return _makers()[path]()


def file_response(path: str, host: str) -> web.Response:
    """Return the file at this path of a URL, or a 404. `host` is the request's Host header."""
    if _PAGE_PATH.fullmatch(path):
        path = "/index.html"
    if path not in _makers():
        return error_response(HTTPStatus.NOT_FOUND)
    content_type = _MIME_TYPES.guess_type(path)[0]
    headers = {**_HEADERS, "Content-Security-Policy": _PAGE_POLICY.format(host=host)}
    if path.endswith((".svg", ".ttf")):
        headers["Cache-Control"] = "max-age=3600"
    response = web.Response(body=content(path), content_type=content_type, headers=headers)
    response.enable_compression()
    return response


def error_response(status: HTTPStatus) -> web.Response:
    return web.Response(status=status, text=status.phrase, headers=_HEADERS)
