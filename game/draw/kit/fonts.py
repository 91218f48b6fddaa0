"""Finds fonts for text in any script, and measures, wraps and renders it to fit."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_lilita_one
import pygame
import pygame.freetype
import regex

_FILES = fontpkg_atkinson_hyperlegible.ROOT / "files"
_DISPLAY_FILE = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"
_EMOJI_FONTS = ("segoeuiemoji", "applecoloremoji", "notocoloremoji")
_SYSTEM_FONTS = (
    *("segoeui", "notosans", "notosansarabic", "notosanshebrew", "dejavusans", "geezapro", "arial"),
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic"),
    *("pingfangsc", "hiraginosans", "nirmalaui", "leelawadeeui", "arialunicodems"),
    *("notosansdevanagari", "notosansthai", "segoeuisymbol", "applesymbols", "symbola"),
    *_EMOJI_FONTS,
)
_AS_EMOJI = "\ufe0f"  # This selector asks for the emoji form of the character before it.

FontFile = str | None  # None means pygame's built-in font.
Weight = Literal["regular", "bold", "display"]  # The last is a face for scores, amounts and titles.


@cache
def main_font_file(weight: Weight) -> str:
    if weight == "display":
        return str(_DISPLAY_FILE)
    return str(_FILES / f"AtkinsonHyperlegible-{weight.title()}.ttf")


@cache
def _glyph_source(file: FontFile) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def fixed_size(file: FontFile) -> int | None:
    """Return the largest size of a bitmap font, such as an emoji font, or else None."""
    return max((size[0] for size in _glyph_source(file).get_sizes()), default=None)


def _covers(file: FontFile, text: str) -> bool:
    try:
        source = _glyph_source(file)
        size = 12 if source.scalable else fixed_size(file) or 12
        return None not in source.get_metrics(text, size=size)
    except (OSError, pygame.error):  # A system font may be unreadable.
        return False


def _candidates(text: str, weight: Weight) -> Iterator[FontFile]:
    pygame.font.init()
    if _AS_EMOJI in text or "\U0001f1e6" <= text[0] <= "\U0001faff":
        yield from filter(None, map(pygame.font.match_font, _EMOJI_FONTS))
    is_bold = weight != "regular"
    yield from (main_font_file(weight), main_font_file("bold" if is_bold else "regular"), None)
    yield from filter(None, (pygame.font.match_font(name, is_bold) for name in _SYSTEM_FONTS))


@lru_cache(maxsize=512)
def file_for(text: str, weight: Weight) -> tuple[FontFile, bool]:
    """Return the first font that has all of the text and True, or the game's font and False."""
    seen = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != _AS_EMOJI)
    if seen.isascii():
        return main_font_file(weight), True
    found = ((file, True) for file in _candidates(text, weight) if _covers(file, seen))
    return next(found, (main_font_file(weight), False))


@lru_cache(maxsize=96)
def load(file: FontFile, size: int, script: str = "", is_backward: bool = False) -> pygame.Font:
    """Load a font. ``script`` is an ISO 15924 code, which Arabic needs for letters to join."""
    pygame.font.init()
    font = pygame.Font(file, size if file else round(size * 1.4))  # pygame shrinks its own font
    if script:
        font.set_script(script)
    if is_backward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


# This matches a string with one code for each letter: R for right-to-left, 9 for a digit, N for an
# Arabic or Persian digit (never part of the game's amounts), and - for a space or a hyphen.
_BACKWARD_STRETCH = re.compile(r"(R[R9N]*(?:-[RN][R9N]*)*)")
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"}
_SCRIPTS |= {"DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml", "THAI": "Thai"}


class TextRun(NamedTuple):
    text: str
    file: FontFile
    script: str = ""
    is_backward: bool = False


@lru_cache(maxsize=512)
def runs_of(line: str, weight: Weight) -> tuple[TextRun, ...]:
    # Each letter is a grapheme, such as a character with its accents or a whole emoji.
    letters = regex.findall(r"\X", line)
    runs: list[TextRun] = []
    for at, kinds in enumerate(_BACKWARD_STRETCH.split("".join(map(_kind, letters)))):
        stretch, letters = letters[: len(kinds)], letters[len(kinds) :]
        if at % 2 == 0:
            runs += _by_font(stretch, weight, is_backward=False)
            continue
        turned: list[TextRun] = []
        for is_number, part in groupby(stretch, lambda letter: _kind(letter) in "9N"):
            found = _by_font(list(part), weight, is_backward=not is_number)
            turned = (found if is_number else found[::-1]) + turned
        runs += turned
    return tuple(runs)


def _kind(letter: str) -> str:
    direction = unicodedata.bidirectional(letter[0])
    if direction in ("R", "AL"):
        return "R"
    if direction in ("EN", "AN"):
        return "9" if letter.isascii() else "N"
    return "-" if letter in " -'" else "L"


def _by_font(letters: list[str], weight: Weight, is_backward: bool) -> list[TextRun]:
    return [
        TextRun("".join(text for text, _ in parts), file, script, is_backward)
        for (file, script), parts in groupby(_with_fonts(letters, weight), lambda part: part[1])
    ]


def _with_fonts(letters: list[str], weight: Weight) -> Iterator[tuple[str, tuple[FontFile, str]]]:
    """Yield pieces of text, each with its font and script.

    A word stays in one font if any font has all of it. Otherwise each letter gets its own, so that
    a missing glyph affects only that letter.
    """
    for is_word, group in groupby(letters, lambda letter: letter[0].isalpha()):
        signs = list(group)
        word = "".join(signs)
        for text in [word] if is_word and file_for(word, weight)[1] else signs:
            script = _SCRIPTS.get(unicodedata.name(text[0], "").partition(" ")[0], "")
            yield text, (file_for(text, weight)[0], script)


TIMES = "\N{MULTIPLICATION SIGN}"
# French puts a space inside its thousands and beside some punctuation, where no line may end.
_BREAK = re.compile(r"(?<!«)(?!(?<=\d) \d{3}\b) (?![:;!?%»])")
_LINE_HEIGHT = 1.2
_SMALLEST = 6


def main_font(size: int, weight: Weight) -> pygame.Font:
    return load(main_font_file(weight), size)


def _font_of(run: TextRun, size: int) -> tuple[pygame.Font, float]:
    """Return the font for a run of text, and the factor by which to scale what it draws."""
    font = load(run.file, fixed_size(run.file) or size, run.script, run.is_backward)
    return font, size / font.get_height() if fixed_size(run.file) else 1.0


def _run_width(run: TextRun, size: int) -> int:
    font, scale = _font_of(run, size)
    return round(font.size(run.text)[0] * scale)


def _measure(text: str, size: int, weight: Weight) -> int:
    if text.isascii():
        return main_font(size, weight).size(text)[0]
    return sum(_run_width(run, size) for run in runs_of(text, weight))


@lru_cache(maxsize=512)
def width_of(text: str, size: int, weight: Weight) -> int:
    return _measure(text, size, weight)


def line_height(size: int) -> int:
    return round(size * _LINE_HEIGHT)


@lru_cache(maxsize=512)
def wrap(text: str, size: int, width: int, weight: Weight = "regular") -> list[str]:
    if _measure(text, size, weight) <= width:
        return [text]
    lines = [""]
    for word in _BREAK.split(text):
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and _measure(longer, size, weight) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


@lru_cache(maxsize=1024)
def fit(
    text: str, size: int, width: int, height: int, weight: Weight, wraps: bool
) -> tuple[int, list[str]]:
    """Return the largest font size, up to ``size``, at which the text fits, and its lines."""
    size = max(_SMALLEST, min(size, int(height / _LINE_HEIGHT)))
    while True:
        lines = wrap(text, size, width, weight) if wraps else [text]
        widest = max(_measure(line, size, weight) for line in lines)
        if size <= _SMALLEST or (widest <= width and len(lines) * line_height(size) <= height):
            return size, lines
        size = max(
            _SMALLEST, min(size - 1, int(size * (0.92 if wraps else width / max(widest, width))))
        )


def _render(line: str, size: int, colour: str, weight: Weight) -> pygame.Surface:
    main = main_font(size, weight)
    if line.isascii():
        return main.render(line or " ", True, colour)
    # SDL_ttf refuses text with no width, such as a lone accent.
    runs = [run for run in runs_of(line, weight) if _run_width(run, size)]
    margin, x = size // 2, 0  # Fallback fonts may reach higher and lower than the game's own.
    width, height = max(1, _measure(line, size, weight)), main.get_height() + 2 * margin
    drawn = pygame.Surface((width, height), pygame.SRCALPHA)
    for run in runs:
        font, scale = _font_of(run, size)
        picture = font.render(run.text, True, colour)
        if scale != 1.0:
            picture = pygame.transform.smoothscale_by(picture, scale)
        drawn.blit(picture, (x, margin + main.get_ascent() - round(font.get_ascent() * scale)))
        x += _run_width(run, size)
    return drawn


def _render_with_open_zeros(line: str, size: int, colour: str, weight: Weight) -> pygame.Surface:
    """Render a line with a narrowed O over each zero, whose slash makes 800 look like 888."""
    drawn = _render(line, size, colour, weight)
    if weight == "display" or "0" not in line:
        return drawn
    if not line.isascii() and any(run.is_backward for run in runs_of(line, weight)):
        return drawn
    font = main_font(size, weight)
    letter = font.render("O", True, colour)
    zero = pygame.transform.smoothscale(letter, (font.size("0")[0], letter.height))
    for found in re.finditer("0", line):
        right = _measure(line[: found.end()], size, weight)
        place = zero.get_rect(right=right, top=(drawn.height - zero.height) // 2)
        drawn.fill((0, 0, 0, 0), place)
        drawn.blit(zero, place)
    return drawn


def render_lines(
    lines: list[str],
    size: int,
    colour: str,
    weight: Weight,
    centred: bool,
    has_open_zeros: bool = False,
) -> pygame.Surface:
    render = _render_with_open_zeros if has_open_zeros else _render
    drawn = [render(line, size, colour, weight) for line in lines]
    step = line_height(size)
    block = pygame.Surface((max(line.width for line in drawn), step * len(lines)), pygame.SRCALPHA)
    for at, line in enumerate(drawn):
        x = (block.width - line.width) // 2 if centred else 0
        block.blit(line, (x, at * step + (step - line.height) // 2))
    return block
