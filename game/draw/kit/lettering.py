"""Text in Atkinson Hyperlegible, made to fit the room that it is given."""

from functools import cache, lru_cache

import fontpkg_atkinson_hyperlegible
import pygame
import pygame.freetype

_FILES = fontpkg_atkinson_hyperlegible.ROOT / "files"
_WIDE_SYSTEM_FONTS = (
    "notosanscjksc,notosanscjkjp,microsoftyahei,yugothic,malgungothic,pingfangsc,hiraginosans",
    "arialunicodems,segoeui,nirmalaui,notosans,dejavusans",
    "segoeuiemoji,segoeuisymbol,applesymbols,symbola",
)
TIMES = "\N{MULTIPLICATION SIGN}"
_LINE_HEIGHT = 1.2
_SMALLEST = 6


def _house_file(bold: bool) -> str:
    return str(_FILES / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf")


@cache
def _glyph_source(file: str | None) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def _covers(file: str | None, text: str) -> bool:
    return None not in _glyph_source(file).get_metrics(text)


@lru_cache(maxsize=256)
def _file_for(text: str, bold: bool) -> str | None:
    """The first font that has every letter: ours, pygame's own (None), or the system's."""
    for file in (_house_file(bold), None):
        if _covers(file, text):
            return file
    installed = filter(None, map(pygame.font.match_font, _WIDE_SYSTEM_FONTS))
    return next((file for file in installed if _covers(file, text)), _house_file(bold))


@lru_cache(maxsize=96)
def _load(file: str | None, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, size if file else round(size * 1.4))  # pygame shrinks its own font


def font_for(text: str, size: int, bold: bool) -> pygame.Font:
    return _load(_house_file(bold) if text.isascii() else _file_for(text, bold), size)


@lru_cache(maxsize=512)
def width_of(text: str, size: int, bold: bool) -> int:
    return font_for(text, size, bold).size(text)[0]


def line_height(size: int) -> int:
    return round(size * _LINE_HEIGHT)


@lru_cache(maxsize=512)
def wrap(text: str, size: int, width: int, bold: bool = False) -> list[str]:
    font = font_for(text, size, bold)
    if font.size(text)[0] <= width:
        return [text]
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and font.size(longer)[0] > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


@lru_cache(maxsize=1024)
def fit(
    text: str, size: int, width: int, height: int, bold: bool, wraps: bool
) -> tuple[int, list[str]]:
    """The largest size, up to the one asked for, at which the text fits; and its lines."""
    size = max(_SMALLEST, min(size, int(height / _LINE_HEIGHT)))
    while True:
        lines = wrap(text, size, width, bold) if wraps else [text]
        widest = max(font_for(text, size, bold).size(line)[0] for line in lines)
        if size <= _SMALLEST or (widest <= width and len(lines) * line_height(size) <= height):
            return size, lines
        size = max(
            _SMALLEST, min(size - 1, int(size * (0.92 if wraps else width / max(widest, width))))
        )


def render_lines(
    lines: list[str], size: int, colour: str, bold: bool, centred: bool
) -> pygame.Surface:
    font = font_for("".join(lines), size, bold)
    # SDL_ttf refuses text with no width, such as a lone accent.
    drawn = [font.render(line if font.size(line)[0] else " ", True, colour) for line in lines]
    step = line_height(size)
    block = pygame.Surface((max(line.width for line in drawn), step * len(lines)), pygame.SRCALPHA)
    for at, line in enumerate(drawn):
        x = (block.width - line.width) // 2 if centred else 0
        block.blit(line, (x, at * step + (step - line.height) // 2))
    return block
