"""What goes into a stand-alone build, and how it starts. tools/trial tries real ones."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import fluent.runtime
import msgspec
import pytest
from PIL import Image

from game.base import cpp_runtime
from game.words.catalogue import available_languages
from tests.support import ROOT
from tools.package import checks, contents, entry
from tools.package.notices import libraries_named, notices
from tools.package.resources import write_icon
from tools.prerequisites import require
from tools.windows.python import for_windows
from tools.windows.wine import keep_to_prefix


def test_modules_that_load_by_name_are_carried():
    assert {"game.api", "pyttsx3.drivers.espeak"} <= {*contents.HIDDEN_IMPORTS}


def test_the_game_loads_without_all_that_a_build_leaves_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({contents.LEFT_OUT!r}))
import game, numpy.random, pyttsx3
for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.endswith(("__main__", "manual.site")):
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


def entry_script(without=()):
    script = f"import sys; sys.path[0] = {str(ROOT)!r}; import tools.package.entry as e"
    return [
        sys.executable,
        "-c",
        f"{script}; sys.modules.update(dict.fromkeys({without})); e.start()",
    ]


@pytest.mark.skipif(
    not (find_spec("onnxruntime") and find_spec("espeakng_loader")), reason="optional"
)
def test_a_build_must_speak_and_load_the_engine_for_natural_voices():
    checks.verify_it_speaks(entry_script())
    with pytest.raises(SystemExit, match="speech process fails"):
        checks.verify_it_speaks(entry_script(without=["espeakng_loader"]))
    with pytest.raises(SystemExit, match="natural voices"):
        checks.verify_it_speaks(entry_script(without=["onnxruntime"]))


def write_library(path, version, imports=b""):
    """Writes as much of a Windows library as holds its linker's version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    header = b"MZ".ljust(0x3C, b"\0") + (0x40).to_bytes(4, "little") + b"PE".ljust(26, b"\0")
    path.write_bytes(header + bytes(version) + imports)
    return path


@pytest.fixture
def windows(tmp_path, monkeypatch):
    """Gives a function that puts a C++ runtime in one folder of a made-up Windows."""

    def install(folder, version, names=cpp_runtime.FILES):
        # Microsoft links each runtime with the tools of the release before it.
        major, minor = version
        record = bytes.fromhex("bd04effe00000100") + bytes([minor, 0, major, 0])
        paths = [tmp_path / folder / name for name in names]
        return [write_library(path, (major, minor - 1), record) for path in paths]

    system = SimpleNamespace(platform="win32", base_prefix=str(tmp_path / "python"))
    monkeypatch.setattr(cpp_runtime, "sys", system)
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    # Python from python.org brings only these two files.
    install("python", (14, 38), ["vcruntime140.dll", "vcruntime140_1.dll"])
    return install


def test_the_cpp_runtime_is_missing_until_a_recent_one_is_installed(windows):
    assert cpp_runtime.is_missing()
    windows("System32", (14, 29))
    assert cpp_runtime.is_missing()
    windows("System32", (14, 44))
    assert not cpp_runtime.is_missing()


def test_a_windows_build_carries_a_runtime_as_new_as_its_libraries(windows, tmp_path):
    engine = write_library(tmp_path / "engine.pyd", (14, 44), b"MSVCP140.dll")
    in_plain_c = write_library(tmp_path / "plain.dll", (14, 50))
    windows("System32", (14, 40))
    with pytest.raises(SystemExit, match=r"14\.44 or later"):
        checks.cpp_runtime_for([engine, in_plain_c])
    newest = windows("python", (14, 44))
    assert checks.cpp_runtime_for([engine, in_plain_c]) == newest


def test_a_wheel_for_a_newer_macos_than_the_app_promises_stops_the_build():
    def wheel(name, tag):
        return SimpleNamespace(name=name, read_text=lambda _: f"Tag: cp311-cp311-{tag}\n")

    usable = [wheel("a", "macosx_14_0_arm64"), wheel("b", "any")]
    with pytest.raises(SystemExit, match="c needs macOS 15"):
        checks.verify_oldest_macos([*usable, wheel("c", "macosx_15_0_arm64")])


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
