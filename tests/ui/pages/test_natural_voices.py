from dataclasses import replace

import pytest

from game.base import cpp_runtime
from game.base.extras import VOICE_ENGINE
from game.base.installation import ENVIRONMENT_VARIABLE
from game.base.messages import ProblemError
from game.storage.voices import VoiceModels
from game.ui.core.menu import Menu
from game.ui.models.pages import WaitModel
from game.ui.pages.natural_voices import NaturalVoices
from tests.rigs.rig import Rig, SteppedWorker, TimedVoice, inline_workers
from tests.stand_in_voices import hub_serving, write_model


class Robot(TimedVoice):
    is_robotic = True


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    write_model(tmp_path / "hub")
    files = {path.name: path.read_bytes() for path in sorted((tmp_path / "hub").iterdir())}
    monkeypatch.setattr(VOICE_ENGINE, "is_installed", lambda: True)
    monkeypatch.delenv(ENVIRONMENT_VARIABLE, raising=False)
    with hub_serving(files, monkeypatch) as served:
        yield served


def press(rig, *keys):
    for key in keys:
        rig.app.press(key)
        rig.app.update(0.1)


def at_the_page(tmp_path, **options):
    rig = Rig(tmp_path / "home", **options)
    rig.ui.screens.open(Menu(rig.ui, NaturalVoices(rig.ui, rig.app.home, rig.app.jobs).page))
    return rig


def take(rig, place):
    press(rig, "t" if rig.words.language == "en" else "p", "enter")
    rig.app.submit_line(str(place), "")
    rig.app.update(0.1)


def labels(rig):
    return [item.label for item in rig.app.top.page.items]


def test_the_settings_lead_to_it(tmp_path):
    rig = Rig(tmp_path)
    rig.ui.screens.open(Menu(rig.ui, rig.ui.screens.top.lobby.settings_page))
    press(rig, "enter", "n", "enter")
    assert rig.app.top.page.title == "Natural voices"


@pytest.mark.parametrize("typed", [False, True])
def test_the_size_is_said_and_only_a_yes_fetches(hub, tmp_path, typed):
    rig = at_the_page(tmp_path, typed=typed)
    press(rig, "enter")
    assert "Download 1 megabytes?" in rig.said[-1]
    press(rig, "enter", "enter", "esc")
    assert hub.asked == []
    press(rig, "enter", "down", "enter")
    assert "The natural voice is ready: Anna." in rig.said
    assert rig.settings.natural_voice == "en_US-anna-low"
    assert "Download" not in labels(rig)
    press(rig, "home", "right")
    assert (rig.said[-1], rig.settings.natural_voice) == ("Natural voice: off.", "")


def test_progress_is_heard_and_seen_and_escape_cancels(hub, tmp_path):
    workers = replace(inline_workers(), reading=SteppedWorker())
    rig = at_the_page(tmp_path, workers=workers)
    press(rig, "enter", "down", "enter")
    rig.wall_time += 2
    rig.app.update(0.1)
    assert "Downloading the voices. 0 percent." in rig.said[-1]
    assert isinstance(rig.app.top.model(), WaitModel)
    press(rig, "esc")
    workers.reading.catch_up()
    assert (rig.settings.natural_voice, VoiceModels(tmp_path / "home").all()) == ("", [])


def test_with_no_network_it_says_so_and_plays_on(hub, tmp_path):
    hub.shutdown()
    hub.server_close()
    rig = at_the_page(tmp_path)
    press(rig, "enter", "down", "enter")
    assert any("Check your internet connection" in line for line in rig.said)
    assert (rig.settings.natural_voice, labels(rig)[0]) == ("", "Download")


def test_a_voice_is_taken_from_a_folder_and_removed_again(hub, tmp_path):
    original = write_model(tmp_path / "my voices", "it_IT-pia-low", accent="it")
    rig = at_the_page(tmp_path, language="it")
    assert "non ci sono voci da scaricare" in rig.said[-1]
    take(rig, f'"{original.parent}"')
    assert "La voce naturale è pronta: Pia." in rig.said
    press(rig, "end", "enter", "down", "enter")
    assert not (tmp_path / "home" / "voices").exists()
    assert (rig.settings.natural_voice, original.exists(), hub.asked) == ("", True, [])


@pytest.mark.parametrize(
    ("changes", "place", "answer"),
    [
        ({}, "nowhere", "Cannot read"),
        ({}, ".", "There is no Piper voice in"),
        ({}, "v/en_US-anna-low.onnx.json", "is ready: Anna"),
        ({"phoneme_type": "PhonemeType.ESPEAK"}, "v", "is ready: Anna"),
        ({"phoneme_type": "text"}, "v", "is not a Piper voice"),
        ({"accent": "de"}, "v", "speaks another language"),
        ({"accent": "../x"}, "v", "is not a Piper voice"),
        ({"audio": {"sample_rate": 0}}, "v", "is not a Piper voice"),
        ({"phoneme_id_map": {}}, "v", "is not a Piper voice"),
    ],
)
def test_what_is_in_the_folder_is_checked(tmp_path, changes, place, answer):
    write_model(tmp_path / "v", **changes)
    rig = at_the_page(tmp_path)
    take(rig, tmp_path / place)
    assert any(answer in line for line in rig.said)


def test_the_engine_is_counted_and_added_where_run_py_can_do_it(tmp_path, monkeypatch):
    added = []
    monkeypatch.setattr(VOICE_ENGINE, "is_installed", lambda: bool(added))
    monkeypatch.setattr(VOICE_ENGINE, "add", added.append)
    assert "need their engine" in at_the_page(tmp_path).said[-1]
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, str(tmp_path))
    rig = at_the_page(tmp_path)
    assert f"Download: {VOICE_ENGINE.megabytes + 1} MB" in rig.said[-1]
    press(rig, "enter", "down", "enter")
    assert (len(added), rig.settings.natural_voice) == (1, "en_US-anna-low")


def play_and_leave(rig):
    rig.games.start_quick()
    rig.settle()
    rig.ui.screens.back_to_title()


@pytest.mark.parametrize("answer", [("enter",), ("esc",), ("down", "enter")])
def test_the_offer_comes_once_and_only_after_a_game(hub, tmp_path, answer):
    rig = Rig(tmp_path / "home", voice=Robot())
    rig.wait(20)
    assert rig.app.top is rig.ui.screens.bottom
    play_and_leave(rig)
    rig.settle()
    assert "The game can speak in a clearer" in rig.said[-1]
    press(rig, *answer)
    rig.settle()
    assert "Continue" in rig.said[-1]
    assert rig.app.top is rig.ui.screens.bottom
    assert bool(hub.asked) == bool(rig.settings.natural_voice) == (len(answer) == 2)
    again = Rig(tmp_path / "home", voice=Robot())
    play_and_leave(again)
    again.settle()
    assert again.app.top is again.ui.screens.bottom


@pytest.mark.parametrize(
    ("voice", "language", "keys"),
    [(TimedVoice, "en", ()), (Robot, "it", ()), (Robot, "en", ("down",))],
)
def test_there_is_no_offer_for_a_good_voice_with_no_pack_or_after_a_key(
    tmp_path, voice, language, keys
):
    rig = Rig(tmp_path / "home", voice=voice(), language=language)
    play_and_leave(rig)
    press(rig, *keys)
    rig.settle()
    assert rig.app.top is rig.ui.screens.bottom


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_removing_deletes_what_the_game_put_there_and_nothing_else(tmp_path):
    store = VoiceModels(tmp_path / "home")
    write_model(store.folder, "en_US-mine-low")
    write_model(store.folder / "training", "en_US-anna-low")
    store.cache.mkdir()
    for name in ("notes.txt", "cache/song.wav", "film.part"):
        (store.folder / name).write_text("mine")
    mine = files_in(store.folder)
    rig = at_the_page(tmp_path)
    assert "Remove the natural voices" not in labels(rig)
    press(rig, "d", "enter", "down", "enter")
    take(rig, write_model(tmp_path / "v", "en_US-copy-low"))
    (store.cache / "0123456789abcdef.wav").write_text("speech")
    assert len(store.all()) == 3
    press(rig, "end", "enter", "down", "enter")
    assert files_in(store.folder) == mine
    assert f"Other files are still in {store.folder}." in rig.said
    assert "Remove the natural voices" not in labels(rig)


def test_a_copy_that_the_player_has_replaced_is_theirs(tmp_path):
    store = VoiceModels(tmp_path / "home")
    store.take_from(write_model(tmp_path / "v", "en_US-copy-low"), lambda _: None)
    retrained = write_model(store.folder, "en_US-copy-low", hertz=300)
    store.remove()
    assert list(store.folder.iterdir()) == [retrained]


def test_taking_a_voice_from_the_games_own_folder_does_not_make_it_the_games(tmp_path):
    store = VoiceModels(tmp_path / "home")
    only_copy = write_model(store.folder, "en_US-mine-low")
    store.take_from(store.folder, lambda _: None)
    store.remove()
    assert [model.path for model in store.all()] == [only_copy]


@pytest.mark.parametrize("downloads", [True, False])
def test_a_players_file_of_the_same_name_is_not_overwritten(tmp_path, downloads):
    folder = tmp_path / "home" / "voices"
    folder.mkdir(parents=True)
    (folder / "en_US-anna-low.onnx").write_text("mine")
    rig = at_the_page(tmp_path)
    if downloads:
        press(rig, "enter", "down", "enter")
    else:
        take(rig, tmp_path / "hub")
    assert files_in(folder) == {folder / "en_US-anna-low.onnx": b"mine"}
    assert any("A different file called en_US-anna-low.onnx" in line for line in rig.said)


def test_no_voice_is_downloaded_when_the_engine_cannot_be_added(hub, tmp_path, monkeypatch):
    def fail(report):
        raise ProblemError("natural-engine-not-added")

    monkeypatch.setattr(VOICE_ENGINE, "is_installed", lambda: False)
    monkeypatch.setattr(VOICE_ENGINE, "add", fail)
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, str(tmp_path))
    rig = at_the_page(tmp_path)
    press(rig, "enter", "down", "enter")
    assert hub.asked == []
    assert any("could not be added" in line for line in rig.said)


def test_no_download_is_offered_while_windows_lacks_the_cpp_runtime(tmp_path, monkeypatch):
    monkeypatch.setattr(cpp_runtime, "is_missing", lambda: True)
    rig = at_the_page(tmp_path)
    assert ("Visual C++" in rig.said[-1], "Download" in labels(rig)) == (True, False)


def test_a_downloaded_voices_settings_stay_once_the_player_has_edited_them(tmp_path):
    rig = at_the_page(tmp_path)
    press(rig, "enter", "down", "enter")
    settings = tmp_path / "home" / "voices" / "en_US-anna-low.onnx.json"
    settings.write_text(settings.read_text().replace("22050", "16000"))
    press(rig, "end", "enter", "down", "enter")
    assert list(settings.parent.iterdir()) == [settings]
