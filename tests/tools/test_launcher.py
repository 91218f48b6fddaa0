"""run.py, on a copy of itself whose game and libraries are tiny, with the real pip and no index."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from game.base.installation import ENVIRONMENT_VARIABLE, SetUpWords, explain
from game.words.catalogue import Words, available_languages, catalogue_folder
from tests.support import ROOT
from tools.launcher import installing
from tools.launcher.environment import (
    DEVELOPING,
    PLAYING,
    WITH_INVITATIONS,
    WITH_VOICES,
    Environment,
    read_requirements,
)
from tools.launcher.installing import cause_of
from tools.launcher.setting_up import holding

COPIED = ("tools/launcher", "game/base", "assets/lang")
GAME = "def run(argv, launched):\n    import tiny.deep.part\n    print('played', *argv)\n"
INTERRUPTED_WHILE_WAITING = """
import signal, subprocess, sys
from tools.launcher.start import run_to_its_end
def wait(process, timeout=None, really_wait=subprocess.Popen.wait):
    signal.raise_signal(signal.SIGINT)
    return really_wait(process, timeout)
subprocess.Popen.wait = wait
sys.exit(run_to_its_end([sys.executable, "-c", "raise SystemExit(7)"]))
"""


def write_wheel(folder, name, tag="py3-none-any"):
    info = f"{name}-1.dist-info"
    files = {
        **{f"{name}/{path}.py": "" for path in ("__init__", "deep/__init__", "deep/part")},
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    with zipfile.ZipFile(folder / f"{name}-1-{tag}.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
        wheel.writestr(f"{info}/RECORD", "".join(f"{path},,\n" for path in files))


def launch(root, *arguments):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    variables |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PYTHONUTF8": "1"}
    variables |= {"PIP_FIND_LINKS": (root / "wheels").as_uri(), "TMPDIR": str(root)}
    command = [sys.executable, root / "run.py", *arguments]
    return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    root = tmp_path_factory.mktemp("launcher") / "il gioco è qui"
    for folder in COPIED:
        shutil.copytree(ROOT / folder, root / folder)
    for folder in ("game/shell", "wheels"):
        (root / folder).mkdir()
    for file in ("run.py", "main.py", "game/cli.py", "game/__init__.py", "tools/__init__.py"):
        shutil.copy(ROOT / file, root / file)
    (root / "game/shell/run.py").write_text(GAME)
    (root / PLAYING).write_text("tiny>=1\nprismatoid  # optional\n")
    (root / DEVELOPING).write_text(f"-r {PLAYING}\n")
    write_wheel(root / "wheels", "tiny")
    write_wheel(root / "wheels", "prismatoid", "py3-none-another_system")
    return root, launch(root, "--lang", "en")


@pytest.fixture
def root(first_run, tmp_path):
    """Return a copy of a checkout that is already set up, as if its folder had been moved."""
    return shutil.copytree(first_run[0], tmp_path / "moved", symlinks=True)


@pytest.mark.slow
def test_the_first_run_tells_its_progress_and_plays_without_an_optional_library(first_run):
    done = first_run[1]
    assert (done.returncode, done.stdout) == (0, "played --lang en\n")
    lines = done.stderr.splitlines()
    assert lines[1:3] == ["Library 1 of 1: tiny.", "Installing."]
    assert lines[3] == "The library prismatoid is not made for this system."
    assert "cannot speak through a screen reader" in lines[4]


def test_a_later_run_says_nothing_and_needs_no_download_even_after_a_move(root):
    shutil.rmtree(root / "wheels")
    done = launch(root)
    assert (done.stdout, done.stderr) == ("played\n", "")
    assert Environment(root).has_moved_for(DEVELOPING)


@pytest.mark.slow
def test_a_package_that_has_gone_is_put_back(root):
    shutil.rmtree(Environment(root).packages / "tiny")
    done = launch(root, "--lang=it")
    assert done.stdout == "played --lang=it\n"
    assert done.stderr.startswith("Mancano alcune librerie")


def test_a_set_up_that_failed_names_the_library_and_is_finished_later(root):
    (root / PLAYING).write_text("tiny>=1\nother\n")
    write_wheel(root / "wheels", "other", "py3-none-another_system")
    failed = launch(root)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "The library other is not made for Python 3." in failed.stderr
    write_wheel(root / "wheels", "other")
    assert launch(root).stdout == "played\n"


@pytest.mark.slow
def test_the_voices_engine_is_added_only_when_asked_and_is_then_kept(root):
    (root / WITH_VOICES).write_text(f"-r {PLAYING}\nonnxruntime  # optional\n")
    write_wheel(root / "wheels", "onnxruntime")
    engine = Environment(root).packages / "onnxruntime"
    assert (launch(root).stdout, engine.exists()) == ("played\n", False)
    done = launch(root, "voices", "--lang=en")
    assert (done.returncode, done.stdout, engine.exists()) == (0, "", True)
    assert "Choose one in Settings" in done.stderr
    Environment(root).python.unlink()
    assert (launch(root).stdout, engine.exists()) == ("played\n", True)


@pytest.mark.slow
def test_invitations_are_added_when_asked_and_a_rebuild_keeps_both_extras(root):
    (root / WITH_VOICES).write_text(f"-r {PLAYING}\nonnxruntime  # optional\n")
    (root / WITH_INVITATIONS).write_text(f"-r {PLAYING}\nwormhole  # optional\n")
    extras = [Environment(root).packages / name for name in ("onnxruntime", "wormhole")]
    for folder in extras:
        write_wheel(root / "wheels", folder.name)
    done = launch(root, "invitations", "--lang=en")
    assert (done.returncode, "Invitations are ready" in done.stderr) == (0, True)
    assert [folder.exists() for folder in extras] == [False, True]
    assert launch(root, "voices").returncode == 0
    Environment(root).python.unlink()
    assert launch(root).stdout == "played\n"
    assert [folder.exists() for folder in extras] == [True, True]


@pytest.mark.slow
def test_a_system_with_no_voices_engine_is_told_so_and_still_plays(root):
    (root / WITH_VOICES).write_text(f"-r {PLAYING}\nonnxruntime  # optional\n")
    write_wheel(root / "wheels", "onnxruntime", "py3-none-another_system")
    done = launch(root, "voices", "--lang=en")
    assert (done.returncode, "cannot use natural voices" in done.stderr) == (1, True)
    assert (launch(root).stdout, launch(root).stderr) == ("played\n", "")


@pytest.mark.slow
def test_a_python_that_has_gone_is_replaced(root):
    Environment(root).python.unlink()
    done = launch(root)
    assert (done.stdout, done.stderr.startswith("Python has changed")) == ("played\n", True)
    assert not list(root.glob(".venv-*"))


@pytest.mark.slow
def test_environments_that_the_player_made_are_not_deleted(root):
    shutil.rmtree(root / ".venv")
    for name in (".venv", ".venv-old"):
        (root / name).mkdir()
        (root / name / "mine.txt").write_text(name)
    done = launch(root, "--lang=en")
    assert (done.stdout, "is kept in" in done.stderr) == ("played --lang=en\n", True)
    assert sorted(path.read_text() for path in root.rglob("mine.txt")) == [".venv", ".venv-old"]


@pytest.mark.slow
def test_an_environment_that_the_player_made_is_kept_even_after_the_game_has_used_it(root):
    environment = Environment(root)
    environment.stamp.unlink()
    (environment.folder / "mine.txt").touch()
    assert launch(root).stdout == "played\n"
    environment.python.unlink()
    assert launch(root).stdout == "played\n"
    assert len([*root.glob(".venv-kept-*/.venv/mine.txt")]) == 1


@pytest.mark.slow
def test_a_rebuild_that_fails_puts_the_old_environment_back(root):
    shutil.rmtree(root / "wheels")
    Environment(root).rebuild_wanted.touch()
    assert launch(root).returncode == 1
    assert (Environment(root).packages / "tiny").is_dir()
    assert not list(root.glob(".venv-*"))


def test_a_python_with_no_way_to_add_pip_downloads_it(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "pip.pyz", "w") as pip:
        pip.writestr("__main__.py", "import sys; sys.exit(f'ran {sys.argv[1]} {sys.argv[-1]}')")
    monkeypatch.setattr(installing, "PIP_ADDRESS", (tmp_path / "pip.pyz").as_uri())
    monkeypatch.setattr(installing, "output_of", lambda *command: None)
    with pytest.raises(installing.SetUpError, match="ran install pip"):
        installing.Installer(sys.executable, PLAYING, print).add_pip()


@pytest.mark.slow
def test_the_advice_to_run_it_again_cures_a_deeper_loss(root):
    (Environment(root).packages / "tiny/deep/part.py").unlink()
    assert "The next start will repair it." in launch(root).stderr
    assert launch(root).stdout == "played\n"


def test_advice_that_did_not_help_is_not_given_again(tmp_path, monkeypatch):
    error = ModuleNotFoundError("No module named 'tiny'", name="tiny")
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, str(tmp_path))
    assert "run.py" in explain(error, SetUpWords([]))
    (tmp_path / "rebuild-wanted").rename(tmp_path / "rebuilt-for")
    assert "run.py" not in explain(error, SetUpWords([]))
    assert not (tmp_path / "rebuild-wanted").exists()


@pytest.mark.parametrize(("module", "advice"), [("game.ui", "Download"), ("ssl", "a whole one")])
def test_what_setting_up_cannot_bring_gets_other_advice(module, advice):
    assert advice in explain(ModuleNotFoundError("gone", name=module), SetUpWords([]))


def test_run_py_alone_says_that_the_rest_is_missing(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    assert "Unpack the whole download" in launch(tmp_path).stderr


def test_an_old_python_is_told_so():
    script = "import sys; sys.version_info = (3, 8); exec(open('run.py').read())"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.startswith("Earshot Hold'em needs Python 3.11 or later")


def unread_index(reason):
    return (
        f"Could not fetch URL https://example.org/simple/tiny/: {reason} - skipping\n"
        "ERROR: Could not find a version that satisfies the requirement tiny>=1\n"
        "ERROR: No matching distribution found for tiny>=1\n"
    )


HITCH = "WARNING: Retrying after connection broken by 'NewConnectionError'\n"
OS_ERROR = HITCH + "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (unread_index("connection error: [Errno 111] Connection refused"), "no-network"),
        (unread_index("SSLError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]')"), "certificate"),
        (unread_index("connection error: ProxyError('Cannot connect to proxy.')"), "proxy"),
        (unread_index("proxy connection error: ('Unable to connect to proxy')"), "proxy"),
        (unread_index("403 Client Error: Forbidden"), "refused"),
        (unread_index("ResponseError('too many 503 error responses')"), "refused"),
        (HITCH + unread_index("404 Client Error: Not Found"), "no-wheel"),
        (OS_ERROR + "[Errno 28] No space left on device\n    except TimeoutError:", "disk-full"),
        (OS_ERROR + "[WinError 5] Accesso negato\n    except TimeoutError:", "read-only"),
        ("[Errno 30] Read-only file system: '.venv'", "read-only"),
        ("ERROR: THESE PACKAGES DO NOT MATCH THE HASHES", "bad-download"),
        ("error: incomplete-download", "no-network"),
        (HITCH + "ERROR: something new", "other"),
    ],
    ids=lambda value: value[-12:],
)
def test_the_cause_is_found_in_what_pip_prints(printed, cause):
    message = cause_of(printed, "here")
    assert message.key == f"set-up-{cause}"
    assert "{" not in SetUpWords([])(message.key, **message.values)


def test_on_macos_pyttsx3_comes_with_cocoa_alone(monkeypatch):
    runs = []
    monkeypatch.setattr(installing.Installer, "_pip", lambda _, line, *watch: runs.append(line))
    installer = installing.Installer(ROOT, PLAYING, print)
    installer.install(read_requirements(ROOT / PLAYING), "darwin")
    together, alone = map(" ".join, runs)
    assert ("Cocoa" in together, "pyttsx3" in together) == (True, False)
    assert "--no-deps pyttsx3" in alone


@pytest.mark.parametrize("language", available_languages())
def test_its_words_read_the_same_with_fluent_and_without(language):
    lines = (catalogue_folder(language) / "set-up.ftl").read_text("utf-8").splitlines()
    keys = [line.split()[0] for line in lines if line and not line.startswith("#")]
    names = "number count name names file folder python system detail command"
    values = dict.fromkeys(names.split(), "x")
    for key in keys:
        assert SetUpWords(["--lang", language])(key, **values) == Words(language)(key, **values)
    for each in read_requirements(ROOT / PLAYING):
        assert each.is_optional == (f"set-up-without-{each.name}" in keys)


def test_it_speaks_the_systems_language_unless_asked(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de:it_IT")
    said = [SetUpWords(argv)("set-up-first-done") for argv in ([], ["--lang", "EN"])]
    assert said == ["Pronto.", "Ready."]


def test_a_second_set_up_waits_for_the_first(tmp_path):
    (path := tmp_path / "any").write_text("still readable")
    first, waits = holding(path, pytest.fail), []
    first.__enter__()
    assert path.read_text() == "still readable"
    with holding(path, lambda: waits.append(first.__exit__(None, None, None))):
        assert len(waits) == 1


def test_ctrl_c_leaves_the_game_to_finish():
    """This tests how the launcher runs the game on Windows. That code works on any system."""
    command = [sys.executable, "-c", INTERRUPTED_WHILE_WAITING]
    done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (7, b"")


@pytest.mark.parametrize(
    ("tool", "module"), [("contact_sheet", "PIL"), ("make_sounds", "soundfile")]
)
def test_a_tool_without_its_library_says_what_to_run(tool, module):
    script = f"import sys; sys.modules['{module}'] = None; import tools.{tool}"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.strip().endswith(f"run.py tool {tool}")
    assert "Traceback" not in done.stderr
