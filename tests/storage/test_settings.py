from dataclasses import replace

import pytest

from game.storage.home import Home
from game.storage.settings import Person, Settings
from game.storage.settings_file import SettingsFile
from game.words.catalogue import Words


@pytest.fixture
def file(home):
    home.mkdir()
    return SettingsFile(Home(home), ["en", "it"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(home, file, encoding):
    (home / "settings.toml").write_bytes('Name = "Zoë"\r\nVERBOSITY = "Brief"\r\n'.encode(encoding))
    assert file.read() == (Settings(name="Zoë", verbosity="brief"), [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("speech_rate = 9", "speech_rate must be a whole number from 80 to 600"),
        ("seats = true", "seats must be a whole number from 2 to 10"),
        ('verbosity = "loud"', "verbosity must be one of: terse, brief, normal, full"),
        ('antes = "yes"', "antes must be one of: true, false"),
        (f'name = "{"x" * 10_000}"', "name must be text of at most 14 characters"),
        ("antes = tru", "antes must be one of: true, false"),
        ("speech_rate = very fast  # please", "speech_rate must be a whole number"),
        ("seats =", "seats must be a whole number"),
        ('people = ["Anna"]', "people must list up to 10 different names"),
        ("colour = 1", "no setting called colour"),
        ("keys = 3", "must be a list of key names"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_named_and_costs_only_that_setting(home, file, line, message):
    (home / "settings.toml").write_text(f"mono = true\n{line}\n")
    settings, [notice] = file.read()
    assert settings == Settings(mono=True)
    assert message in Words("en").say(notice)


@pytest.mark.parametrize("text", ['name = "Ann', "version = 999\nmono = true"])
def test_a_file_that_cannot_be_understood_is_never_overwritten(home, file, text):
    (home / "settings.toml").write_text(text)
    settings, notices = file.read()
    file.write(settings)
    assert len(notices) == 2
    assert text in [path.read_text() for path in home.iterdir()]


def test_slips_of_the_hand_are_understood(home, file):
    text = 'mono = True\nverbosity = Brief\nseats\xa0= "4"\nname = Anna Maria # me\nstack = 0500'
    (home / "settings.toml").write_text(text, encoding="utf-8")
    expected = Settings(mono=True, verbosity="brief", seats=4, name="Anna Maria", stack=500)
    assert file.read() == (expected, [])


def test_the_last_good_settings_replace_a_damaged_file(home, file):
    file.write(Settings(speech_rate=400))
    (home / "settings.toml").write_text("[[[")
    settings, notices = file.read()
    assert settings == Settings(speech_rate=400)
    assert "the last good settings are in use" in Words("en").say(notices[1])
    assert file.read() == (settings, [])


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("name = D'Amico  # me", {"name": "D'Amico"}),
        ("name = 'D'Amico'", {"name": "D'Amico"}),
        ("name = \u201cD\u2019Amico\u201d", {"name": "D\u2019Amico"}),
        ('name = "\u201cAce\u201d"\nantes = True', {"name": "\u201cAce\u201d", "antes": True}),
        ("language = \u201cit\u201d", {"language": "it"}),
        ("language = \u00abit\u00bb # ciao", {"language": "it"}),
        ('voice = "HKEY\\Voices"', {"voice": "HKEY\\Voices"}),
        ("seats = 3\nseats = 4", {"seats": 4}),
        ("people = [{ name = \u201cBea\u201d }]", {"people": (Person("Bea"),)}),
        ("[[people]]\nname = D'Amico", {"people": (Person("D'Amico"),)}),
        ("[keys\nfold = [\n  \u2018j\u2019,\n]", {"keys": {"fold": ("j",)}}),
        ('name = " Anna  Maria"', {"name": "Anna Maria"}),
    ],
    ids=range(12),
)
def test_what_a_word_processor_or_a_person_writes_is_understood(home, file, line, read):
    (home / "settings.toml").write_text(f"mono = true\n{line}\n", "utf-8")
    assert file.read() == (Settings(mono=True, **read), [])


@pytest.mark.parametrize("bad", ['name = "Ann', "what?", "= 3", "stack = [1,", 'name = """', "]"])
def test_a_bad_line_anywhere_costs_only_itself_and_is_kept(home, file, bad):
    people = (Person("Anna"), Person("Bea", "left"))
    settings = Settings(mono=True, people=people, keys={"fold": ("j", "k")}, tune="waltz")
    file.write(settings)
    lines = (home / "settings.toml").read_text().splitlines()
    is_in_a_list = [line.startswith((" ", "]")) for line in lines]
    for at in range(len(lines)):
        if is_in_a_list[at] and bad != "what?":
            continue  # it would read as the list's end
        edited = "\n".join([*lines[:at], bad, *lines[at:]])
        (home / "settings.toml").write_text(edited)
        read, [notice] = file.read()
        assert (read, notice.key, notice.values) == (settings, "setting-line", {"line": at + 1})
    file.write(read)
    assert (home / "settings.toml.damaged-1").read_text() == edited


def test_a_newer_file_with_a_bad_line_is_still_left_untouched(home, file):
    (home / "settings.toml").write_text(text := "version = 999\nmono = true\nwhat?")
    file.write(file.read()[0])
    assert (home / "settings.toml").read_text() == text


def test_two_spellings_of_one_name_get_one_seat(home, file):
    names = ", ".join(f'{{ name = "{name}" }}' for name in ("Anna Maria", "anna  Maria", "You"))
    (home / "settings.toml").write_text(f"people = [{names}]")
    settings, [notice] = file.read()
    assert settings.people == (Person("Anna Maria"), Person("You"))
    assert "anna Maria is listed twice" in Words("en").say(notice)


CHOSEN = Settings(
    name="Zoë",
    speech_rate=320,
    people=(Person("Anna"), Person("Bea", "left")),
    keys={"fold": ("j", "k"), "odds": ("y",), "verbosity": ("u",)},
    tune="waltz",
)


def append(home, line):
    with (home / "settings.toml").open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")


@pytest.mark.parametrize("padding", ["", "\0" * 100], ids=["cut", "cut and padded with zeros"])
def test_a_file_cut_off_anywhere_loses_no_setting(home, file, padding):
    file.write(CHOSEN)
    text = (home / "settings.toml").read_text("utf-8")
    for length in range(0, len(text.strip()), 7):
        (home / "settings.toml").write_text(text[:length] + padding, "utf-8")
        settings, notices = file.read()
        assert (settings, notices[0].key) == (CHOSEN, "settings-cut-off"), text[:length]
        assert (home / "settings.previous").read_text("utf-8") == text
        assert (home / "settings.toml").read_text("utf-8") == text


def test_a_file_cut_inside_a_letter_loses_no_setting(home, file):
    file.write(CHOSEN)
    data = (home / "settings.toml").read_bytes()
    (home / "settings.toml").write_bytes(data[: data.index("ë".encode()) + 1])
    assert file.read()[0] == CHOSEN


def test_an_edited_file_that_is_cut_off_keeps_the_edit(home, file):
    file.write(CHOSEN)
    text = (home / "settings.toml").read_text("utf-8").replace("Zoë", "Bo")
    (home / "settings.toml").write_text(text[: text.index("320") + 2], "utf-8")
    assert file.read()[0] == replace(CHOSEN, name="Bo")


def test_a_short_file_written_by_hand_is_taken_as_it_is(home, file):
    file.write(CHOSEN)
    (home / "settings.toml").write_text("version = 4\nmono = true")
    assert file.read() == (Settings(mono=True, play_by_asked=True), [])


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("speech_rate = 300", {"speech_rate": 300}),
        ("Name = Anna", {"name": "Anna"}),
        ("odds = false", {"odds": False}),
        ('verbosity = "terse"', {"verbosity": "terse"}),
        ("people = []", {"people": ()}),
    ],
)
def test_a_setting_added_under_the_keys_applies_and_the_keys_stay(home, file, line, change):
    file.write(CHOSEN)
    append(home, line)
    assert file.read() == (replace(CHOSEN, **change), [])


def test_a_setting_added_under_a_person_applies(home, file):
    (home / "settings.toml").write_text('[[people]]\nname = "Bea"\nspeech_rate = 300')
    assert file.read() == (Settings(people=(Person("Bea"),), speech_rate=300), [])


@pytest.mark.parametrize("line", ["speech_rate = 9", "call = 3", "fold = [1]", "speach_rate = 300"])
def test_a_mistake_falls_back_on_the_last_good_value_and_is_kept_aside(home, file, line):
    file.write(CHOSEN)
    append(home, line)
    settings, notices = file.read()
    assert (settings, len(notices)) == (CHOSEN, 1)
    file.write(replace(settings, mono=True))
    assert line in (home / "settings.toml.damaged-1").read_text("utf-8")


def test_a_change_made_elsewhere_meanwhile_is_kept(home, file):
    file.write(CHOSEN)
    other = SettingsFile(Home(home), ["en"])
    other.read()
    file.write(replace(CHOSEN, name="Anna", keys={**CHOSEN.keys, "call": ("z",)}))
    other.write(replace(CHOSEN, verbosity="terse", keys={"fold": ("j",)}))
    keys = {"fold": ("j",), "call": ("z",)}
    assert file.read() == (replace(CHOSEN, name="Anna", verbosity="terse", keys=keys), [])
    assert (home / "settings.previous").read_bytes() == (home / "settings.toml").read_bytes()


def test_deleting_the_last_key_is_no_damage(home, file):
    file.write(Settings(keys={"fold": ("j",)}))
    text = (home / "settings.toml").read_text().replace('fold = [\n    "j",\n]\n', "")
    (home / "settings.toml").write_text(text)
    assert file.read() == (Settings(), [])


def test_a_setting_added_above_its_old_line_applies(home, file):
    file.write(CHOSEN)
    text = (home / "settings.toml").read_text("utf-8")
    (home / "settings.toml").write_text(f"speech_rate = 200\n{text}", "utf-8")
    assert file.read() == (replace(CHOSEN, speech_rate=200), [])


def test_a_misspelt_setting_under_the_keys_is_named_as_a_setting(home, file):
    file.write(CHOSEN)
    append(home, "speach_rate = 300")
    assert "no setting called speach_rate" in Words("en").say(file.read()[1][0])
