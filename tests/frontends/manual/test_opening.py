import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game.frontends.manual import opening
from tests.support import ROOT, run_game

uses_a_script = pytest.mark.skipif(sys.platform == "win32", reason="the browser is a shell script")


@pytest.fixture
def browser(tmp_path, monkeypatch):
    """Installs a browser that exits with a status, and gives the file where it notes its page."""

    def install(status):
        for name in ("xdg-open", "open"):
            (tmp_path / name).write_text(f'#!/bin/sh\necho "$1" > "$0.page"\nexit {status}\n')
            (tmp_path / name).chmod(0o755)
        return tmp_path / ("open.page" if sys.platform == "darwin" else "xdg-open.page")

    monkeypatch.setenv("PATH", str(tmp_path))
    return install


@uses_a_script
def test_the_learn_menu_opens_the_italian_guide_for_an_italian_player(browser):
    noted = browser(0)
    said = run_game("--text", "--lang", "it", typed="g\n\nend\n\n").stdout
    assert "Il manuale è aperto nel browser." in said
    assert '<html lang="it">' in Path(noted.read_text().strip()).read_text("utf-8")


@uses_a_script
def test_an_installed_wheel_opens_it_too(browser, tmp_path, home):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    noted = browser(0)
    subprocess.run(
        [sys.executable, "-m", "game", "--text"],
        input=b"l\n\nend\n\n",
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        check=True,
    )
    assert Path(noted.read_text().strip()) == home / "manual" / "index.html"
    assert (home / "manual" / "playing.html").is_file()


@uses_a_script
@pytest.mark.parametrize("is_installed", [True, False])
def test_when_no_browser_opens_the_player_is_told_where_the_manual_is(
    browser, home, monkeypatch, is_installed
):
    monkeypatch.setattr(opening, "ROOT", home)
    if is_installed:
        browser(3)
    told = opening.open_manual(home, "en")
    assert told.key == "manual-no-browser"
    assert Path(told.values["file"]).is_file()


def test_with_no_markdown_library_or_no_room_the_player_is_told_where_its_text_is(
    home, monkeypatch
):
    monkeypatch.setattr(opening, "ROOT", home)
    home.write_text("a file, so that no folder can be made here")
    assert opening.open_manual(home, "en").values == {"folder": str(ROOT / "docs")}
    home.unlink()
    monkeypatch.setitem(sys.modules, "game.frontends.manual.site", None)
    assert opening.open_manual(home, "en").key == "manual-not-made"
