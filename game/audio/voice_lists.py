"""Each engine's voices by language, with the best default first."""

import locale
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

_CLEAREST_ESPEAK_ENGLISH = "gmw/en-us"  # the accent that a speech recogniser misheard least
_ESPEAK_VARIANTS = ("f3", "m3", "f4", "klatt")
_APPLE_BEST_FIRST = (".premium.", ".enhanced.", ".Alex", ".compact.", ".super-compact.")
_APPLE_NOVELTIES = {
    *("Albert", "BadNews", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Fred"),
    *("GoodNews", "Hysterical", "Junior", "Kathy", "Organ", "Princess", "Ralph", "Trinoids"),
    *("Whisper", "Zarvox"),
}
_PRIMARY_LANGUAGE = 0x3FF  # these bits of a Windows locale's number


class Listed(NamedTuple):
    id: str
    name: str


Voices = dict[str, list[Listed]]


def is_novelty(voice_id: str) -> bool:
    """A player may choose one of Apple's joke voices, but the game never does."""
    return voice_id.startswith("com.apple.") and voice_id.rpartition(".")[2] in _APPLE_NOVELTIES


def _by_language(tagged: Iterable[tuple[str, Listed]]) -> Voices:
    voices: Voices = {}
    for tag, voice in tagged:
        same = voices.setdefault(tag.lower().replace("_", "-").split("-")[0], [])
        if voice not in same:
            same.append(voice)
    return voices


def _as_pyttsx3_lists(tts: Any) -> list[tuple[str, Listed]]:
    return [
        (str(voice.languages[0]), Listed(str(voice.id).replace("\\", "/"), str(voice.name)))
        for voice in tts.getProperty("voices")
        if voice.languages
    ]


def espeak_voices(tts: Any) -> Voices:
    # MBROLA's voices are listed whether or not they are installed.
    usable = [each for each in _as_pyttsx3_lists(tts) if not each[1].id.startswith("mb/")]
    voices = _by_language(sorted(usable, key=lambda each: each[1].id != _CLEAREST_ESPEAK_ENGLISH))
    for choices in voices.values():
        numbered = enumerate(_ESPEAK_VARIANTS, 2)
        choices += [Listed(f"{choices[0].id}+{name}", f"eSpeak {n}") for n, name in numbered]
    return voices


def apple_voices(tts: Any) -> Voices:
    """The system's voice is often Siri's, which is not listed, and the list starts with jokes."""
    default = tts.getProperty("voice")

    def rank(tagged: tuple[str, Listed]) -> tuple[bool, bool, list[bool], bool]:
        tag, voice = tagged
        quality = [mark not in voice.id for mark in _APPLE_BEST_FIRST]
        is_main_accent = tag == locale.normalize(tag[:2]).partition(".")[0]
        return voice.id != default, is_novelty(voice.id), quality, not is_main_accent

    return _by_language(sorted(_as_pyttsx3_lists(tts), key=rank))


def sapi_voices(tts: Any) -> Voices:
    """pyttsx3's own list fails as a whole on one voice with two languages, or with no age."""
    default, tagged = tts.getProperty("voice"), []
    for token in tts.proxy._driver._tts.GetVoices():
        with suppress(Exception):  # a half-removed voice raises whatever COM likes
            voice = Listed(token.Id, token.GetDescription())
            tagged += [(tag, voice) for tag in _sapi_languages(token.GetAttribute("Language"))]
    return _by_language(sorted(tagged, key=lambda each: each[1].id != default))


def _sapi_languages(attribute: str) -> Iterator[str]:
    """From hexadecimal locale numbers, such as ``409;9``."""
    for number in filter(None, attribute.split(";")):
        main_locale = 0x400 | int(number, 16) & _PRIMARY_LANGUAGE
        if main_locale in locale.windows_locale:
            yield locale.windows_locale[main_locale]
