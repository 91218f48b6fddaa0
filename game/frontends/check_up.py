"""The check-up: it tests the voice, screen reader, sound, display, home folder and firewall."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

import pygame
from pygame._sdl2.audio import get_audio_device_names

from game.audio import screen_reader
from game.audio.output import try_to_open_mixer
from game.audio.speech_link import SpeechLink
from game.audio.system_voice import Request, Synthesiser
from game.base import cpp_runtime
from game.base.messages import Message, ProblemError
from game.base.workers import ParallelWorker, ReportProgress
from game.frontends.window import game_window
from game.frontends.window.picture import SMALLEST_WINDOW
from game.narration.devices import Finding
from game.storage.files import failure, write_atomically
from game.storage.home import Home
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.words.catalogue import Words, available_languages

_READER_DEADLINE = 15.0  # speech-dispatcher first lists thousands of voices.


def try_voice(settings: Settings, words: Words) -> Finding:
    finding = partial(Finding.of, "voice", system=sys.platform)
    request = Request(words("doctor-trial"), words.language, settings.voice, settings.speech_rate)
    with closing(SpeechLink()) as link:
        synthesiser = Synthesiser(link)
        made = synthesiser.make(request)
    names = {voice[0]: voice[1] for voice in link.voices.get(words.language, [])}
    if not (made and names) and cpp_runtime.is_missing():
        return Finding("voice", Message("needs-cpp-runtime"), is_wrong=True)
    if not made:
        return finding("none", is_wrong=True)
    if settings.speech == "off":
        return finding("off", is_wrong=True)
    if synthesiser.has_replaced_voice:
        return finding("replaced", is_wrong=True)
    if not names:
        return finding("other-language", is_wrong=True)
    name = names.get(settings.voice) or next(iter(names.values()))
    if settings.voice and settings.voice not in names:
        return finding("gone", is_wrong=True, name=name)
    return finding("bundled" if link.is_bundled else "works", name=name)


def try_reader(settings: Settings) -> Finding:
    finding, asked = partial(Finding.of, "reader", system=sys.platform), settings.speech == "reader"
    search = ParallelWorker("doctor").submit(screen_reader.running_reader, asked)
    try:
        reader = search.result(_READER_DEADLINE)
    except TimeoutError:
        return finding("hung", is_wrong=True)
    except Exception as error:  # The library can fail to load in many ways.
        is_left_out = isinstance(error, ModuleNotFoundError) and not hasattr(sys, "frozen")
        return finding("no-library", is_wrong=asked) if is_left_out else finding("broken", True)
    if reader is None:
        if screen_reader.orca_is_running() and not asked:
            return finding("old-orca")
        if screen_reader.narrator_is_running():
            return finding("narrator")
        return finding("missing" if asked else "none", is_wrong=asked)
    if settings.speech not in ("auto", "reader"):
        return finding("unused", name=reader.name)
    pace = "followed" if reader.reports_end else "guessed" if reader.has_queue else "voiceover"
    return finding(
        "works",
        name=reader.name,
        braille="yes" if reader.has_braille else "no",
        pace=Message(f"doctor-pace-{pace}", rate=settings.speech_rate),
    )


_SILENT_DRIVERS = ("dummy", "disk")
_STAND_IN_DEVICE = "Dummy Output"  # A Linux sound server offers this when it has no device.


def try_sound(settings: Settings) -> Finding:
    """Test the audio device, and leave it open or closed as it was."""
    finding, was_open = partial(Finding.of, "sound"), pygame.mixer.get_init()
    if not (was_open or try_to_open_mixer()):
        return finding("none", is_wrong=True)
    driver, names = pygame.mixer.get_driver(), get_audio_device_names(False)
    if not was_open:
        pygame.mixer.quit()
    if driver in _SILENT_DRIVERS:
        return finding("forced", is_wrong=True, driver=driver)
    if names == [_STAND_IN_DEVICE]:
        return finding("none", is_wrong=True)
    if not settings.cue_volume:
        return finding("muted")
    return finding("works", count=len(names), name=names[0] if names else "")


def try_display() -> Finding:
    """Test the display, and leave it open or closed as it was."""
    finding, was_open = partial(Finding.of, "display"), pygame.display.get_init()
    try:
        if not game_window.open_display():
            return finding("none", is_wrong=True, system=sys.platform)
        width, height = pygame.display.get_desktop_sizes()[0]
        if not was_open:
            pygame.Window(size=SMALLEST_WINDOW, hidden=True).destroy()
    except pygame.error as error:
        return finding("no-window", is_wrong=True, cause=str(error))
    finally:
        if not was_open:
            pygame.display.quit()
    least_width, least_height = SMALLEST_WINDOW
    if width < least_width or height < least_height:
        sizes = {"least_width": least_width, "least_height": least_height}
        return Finding.of("display", "small", True, width=width, height=height, **sizes)
    return finding("works", width=width, height=height)


_FEWEST_MEGABYTES = 20


class _ReadOnlyHome(Home):
    def claim(self) -> None:
        raise ProblemError("second-copy")


def settings_as_found(home: Home) -> SettingsFile:
    """Return the settings file in a form whose reading never sets a damaged file aside."""
    return SettingsFile(_ReadOnlyHome(home.path), available_languages())


def try_folder(home: Home) -> Finding:
    finding = partial(Finding.of, "folder", folder=str(home.path))
    try:
        megabytes = _write_and_remove(home) >> 20
    except ProblemError as problem:
        if problem.message.key == "second-copy":
            return finding("in-use", is_wrong=True)
        cause = Message("file-cause", **problem.message.values)
        return finding("unwritable", is_wrong=True, cause=cause)
    if megabytes < _FEWEST_MEGABYTES:
        return finding("nearly-full", is_wrong=True, megabytes=megabytes)
    if problems := settings_as_found(home).read()[1]:
        return finding("settings", is_wrong=True, cause=problems[0])
    return finding(
        "works",
        damaged=len(list(home.path.rglob("*.damaged-*"))),
        logs=len(list(home.path.glob("logs/error-*.json"))),
    )


def _write_and_remove(home: Home) -> int:
    """Write and delete a test file, and return the free space in bytes."""
    home.claim()
    trial = home.path / f"check-up-{os.urandom(4).hex()}"
    write_atomically(trial, "trial")
    try:
        trial.unlink()
        return shutil.disk_usage(home.path).free
    except OSError as error:
        raise failure("file-unwritable", trial, error) from error


# These are the numbers of Windows' INetFwPolicy2.
_PROFILES = (1, 2, 4)  # These are domain, private and public networks.
_INBOUND, _BLOCK = 1, 0
_TCP, _ANY_PROTOCOL = 6, 256


def try_firewall() -> Finding:
    """Read whether Windows' firewall lets a poker night's guests reach the game."""
    # In a virtual environment, sys.executable only starts the Python that really listens.
    is_stand_alone = hasattr(sys, "frozen")
    program = PureWindowsPath(sys.executable if is_stand_alone else vars(sys)["_base_executable"])
    try:
        state = _firewall_state(_open_policy(), program)
    except Exception:  # The firewall's service may be off, or replaced by another maker's.
        state = "unsure"
    remedy = Message("doctor-firewall-remedy", program=program.name)
    return Finding.of("firewall", state, state == "blocked", remedy=remedy)


def _open_policy() -> Any:
    import pythoncom  # noqa: PLC0415
    import win32com.client  # noqa: PLC0415

    pythoncom.CoInitialize()
    return win32com.client.Dispatch("HNetCfg.FwPolicy2")


def _firewall_state(policy: Any, program: PureWindowsPath) -> str:
    rules = [
        rule
        for rule in policy.Rules
        if PureWindowsPath(rule.ApplicationName or "") == program
        and rule.Enabled
        and rule.Direction == _INBOUND
        and rule.Protocol in (_TCP, _ANY_PROTOCOL)
    ]
    states = set()
    for profile in _PROFILES:
        if not policy.CurrentProfileTypes & profile:
            continue
        actions = [rule.Action for rule in rules if rule.Profiles & profile]
        if not policy.FirewallEnabled(profile):
            states.add("open")
        elif _BLOCK in actions:  # A rule that blocks wins over one that allows.
            states.add("blocked")
        else:
            states.add("open" if actions else "unsure")
    # With a VPN several kinds of network are in use, and the guests may be on any of them.
    return states.pop() if len(states) == 1 else "unsure"


def begin(
    home: Home, settings: Settings, words: Words
) -> Callable[[ReportProgress], list[Finding]]:
    """Test SDL's devices now, on the main thread, and return a job for the slow remainder."""
    sound, display = try_sound(settings), try_display()

    def finish(report: ReportProgress) -> list[Finding]:
        voice = try_voice(settings, words)
        report(0.5)
        reader = try_reader(settings)
        report(0.9)
        findings = [voice, reader, sound, display, try_folder(home)]
        if sys.platform == "win32":
            findings.append(try_firewall())
        return findings

    return finish
