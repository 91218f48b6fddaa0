"""What goes into a stand-alone build, and how it starts. tools/trial tries real ones."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import fluent.runtime
import msgspec
import pytest
from PIL import Image

from game.shell.loading import SLOW_MODULES
from game.words.languages import available_languages
from tests.support import ROOT
from tools.package import contents, entry
from tools.package.icons import write_icon
from tools.package.notices import libraries_named, notices
from tools.programs import require
from tools.windows.python import for_windows
from tools.windows.wine import keep_to_prefix


def test_modules_that_load_by_name_are_carried():
    assert {*SLOW_MODULES, "game.api", "pyttsx3.drivers.espeak"} <= {*contents.HIDDEN_IMPORTS}


def test_the_game_loads_without_all_that_a_build_leaves_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({contents.LEFT_OUT!r}))
import game, numpy.random, pyttsx3
for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.endswith(("__main__", "manual.site", "manual.article")):
        importlib.import_module(module.name)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.skipif(not (find_spec("prism") and find_spec("espeakng_loader")), reason="optional")
def test_the_voice_and_each_languages_cache_are_carried():
    carried = {path.name: path for path, _ in contents.data()}
    assert {"espeak-ng-data", *(f"{code}.ftl.cache" for code in available_languages())} <= {
        *carried
    }
    assert all(path.exists() for path in carried.values())


@pytest.mark.parametrize(
    ("name", "is_from_system", "system", "is_carried"),
    [
        ("babel/locale-data/it.dat", False, "linux", True),
        ("babel/locale-data/root.dat", False, "linux", True),
        ("babel/locale-data/zu.dat", False, "linux", False),
        ("libpython3.11.so.1.0", True, "linux", True),
        ("libffi.so.8", True, "linux", True),
        ("libstdc++.so.6", True, "linux", False),
        ("libespeak-ng.so.1", True, "linux", False),
        ("espeakng_loader/libespeak-ng.so", False, "linux", True),
        ("VCRUNTIME140.dll", True, "win32", True),
        ("ucrtbase.dll", True, "win32", False),
    ],
)
def test_what_is_carried(name, is_from_system, system, is_carried):
    assert contents.is_carried(name, is_from_system, system) == is_carried


@pytest.mark.parametrize(("original", "left"), [({}, None), ({"LD_LIBRARY_PATH_ORIG": "/a"}, "/a")])
def test_programs_that_the_game_starts_get_the_users_own_library_path(original, left):
    entry.restore_environment(environment := {"LD_LIBRARY_PATH": "/game/_internal", **original})
    assert environment.get("LD_LIBRARY_PATH") == left


def complain():
    print("the folder is full", file=sys.stderr)
    return 2


def crash():
    raise OSError("the folder is full")


@pytest.mark.parametrize(
    ("play", "status"), [(complain, 2), (crash, 1), (lambda: print(1) or 0, 0)]
)
def test_with_no_terminal_only_a_failure_is_shown(monkeypatch, play, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    shown = []
    assert entry.run_without_terminal(play, shown.append) == status
    assert ["the folder is full" in text for text in shown] == [True] * bool(status)


def test_the_entry_script_becomes_the_speech_process(tmp_path):
    from game.audio.worker_link import WorkerLink

    script = f"import sys; sys.path[0] = {str(ROOT)!r}; import tools.package.entry as e; e.start()"
    link = WorkerLink([sys.executable, "-c", script, "--speech-worker"])
    try:
        assert link.synthesise("Flop", "en", "", 200).startswith(b"RIFF")
    finally:
        link.close()


def test_the_notices_name_what_is_carried_and_nothing_else():
    sources = [Path(msgspec.__file__), Path(fluent.runtime.__file__)]
    libraries = ["libespeak-ng.so", "libglib-2-1eb48d3f.0.so.0", "SDL2.dll"]
    text = notices(sources, libraries, lambda name: f"<text of {name}>")
    for wanted in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Jim Crist-Harif",  # from msgspec's own licence file
        "<text of Apache-2.0>",  # Fluent's wheel has none
        "Source: https://github.com/espeak-ng/espeak-ng",
        *("<text of GPL-3.0>", "GLib", "<text of LGPL-2.1>", "Sam Lantinga", "<text of Zlib>"),
    ):
        assert wanted in text
    assert "numpy" not in text and "glibmm" not in text


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match="libstranger"):
        libraries_named(["SDL2.dll", "libstranger.so.1"])


def test_every_library_in_the_installed_wheels_has_a_notice():
    site = Path(msgspec.__file__).parents[1]
    places = ("pygame_ce.libs/*", "prismatoid.libs/*", "numpy.libs/*", "pygame/.dylibs/*")
    files = [path.name for place in (*places, "pygame/*.dll") for path in site.glob(place)]
    assert "FreeType" in libraries_named(files)


def test_the_icon_is_drawn_at_every_size_that_windows_asks_for(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.ico")) as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
        assert icon.getpixel((128, 128)) == (255, 79, 154, 255)
        assert icon.getpixel((0, 0))[3] == 0


def test_windows_requirements_are_read_as_windows_would():
    listed = ['a>=1; sys_platform == "win32"', 'b; sys_platform == "linux"', 'c; extra == "x"', "d"]
    assert for_windows(listed) == {"a>=1", "d"}


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_wine_is_kept_off_the_real_desktop(tmp_path):
    (real := tmp_path / "real").mkdir()
    (desktop := tmp_path / "drive_c/users/me/Desktop").parent.mkdir(parents=True)
    desktop.symlink_to(real)
    keep_to_prefix(tmp_path)
    (desktop / "game.lnk").touch()
    assert list(real.iterdir()) == []


def test_missing_programs_are_named_with_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"(?s)apt install wine.*apt install nsis"):
        require("wine", "makensis")
