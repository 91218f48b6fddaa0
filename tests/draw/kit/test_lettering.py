import pygame
import pytest

from game.draw.kit import fonts
from game.draw.kit.fonts import file_for, main_font_file, runs_of
from game.draw.kit.theme import load_theme

pytestmark = pytest.mark.usefixtures("display")
SARA, DAVID, LEVI = "\u05e9\u05e8\u05d4", "\u05d3\u05d5\u05d3", "\u05dc\u05d5\u05d9"
MUHAMMAD = "\u0645\u062d\u0645\u062f"
WOMAN, ROCKET = "\U0001f469", "\U0001f680"
IN_NO_FONT = "\U00013000\U0010fffd"


def need_a_font_for(text):
    if not file_for(text, "regular")[1]:
        pytest.skip("no font here has these letters")


def ink(text, size=40):
    drawn = fonts.render_lines([text], size, "white", "regular", False)
    return pygame.surfarray.array_alpha(drawn)


def from_the_left(line):
    return "".join(r.text[::-1] if r.is_backward else r.text for r in runs_of(line, "regular"))


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        (f"{SARA} folds.", f"{SARA[::-1]} folds."),
        (f"{SARA} {LEVI} 1,500", f"{LEVI[::-1]} {SARA[::-1]} 1,500"),
        (f"{SARA}, {DAVID} and Ada", f"{SARA[::-1]}, {DAVID[::-1]} and Ada"),
        (f"({SARA}12)", f"(12{SARA[::-1]})"),
        (f"{MUHAMMAD} \u06f1\u06f2 20", f"\u06f1\u06f2 {MUHAMMAD[::-1]} 20"),
    ],
    ids=["name", "amount", "list", "digits", "its own digits"],
)
def test_a_right_to_left_name_is_turned_round_and_the_sentence_is_not(line, seen):
    assert from_the_left(line) == seen


def test_hebrews_first_letter_is_drawn_on_the_right():
    need_a_font_for(SARA)
    lamed, yod = "\u05dc", "\u05d9"  # the tallest letter, and the smallest
    columns = ink(lamed + yod * 3)
    top = columns.any(axis=0).argmax()
    assert columns[:, top].argmax() > len(columns) / 2


def test_arabic_letters_join():
    need_a_font_for(MUHAMMAD)
    drawn = fonts.render_lines([MUHAMMAD], 60, "white", "regular", False)
    assert len(pygame.mask.from_surface(drawn, 40).connected_components()) == 1


def test_an_emoji_of_several_parts_is_one_picture_the_size_of_the_text():
    need_a_font_for(WOMAN + ROCKET)
    assert 20 < fonts.width_of(f"{WOMAN}\u200d{ROCKET}", 40, "regular") < 70


@pytest.mark.parametrize("name", ["Наташа", "Σοφία"])
def test_a_sign_that_no_font_has_spoils_only_itself(name):
    alone = ink(name)
    assert (ink(f"{name} {IN_NO_FONT}")[: len(alone) - 2] == alone[:-2]).all()
    fonts = {
        run.text.strip(): run.file for run in runs_of(f"Niccolò {name}{IN_NO_FONT}", "regular")
    }
    assert fonts["Niccolò"] == main_font_file("regular") != fonts[name]


@pytest.mark.parametrize(
    "text", ["\u0301", "\u200d", "\ufe0f", f"{SARA}\u0301 Ada {WOMAN}{IN_NO_FONT}"], ids=range(4)
)
def test_odd_text_is_drawn_as_wide_as_it_was_measured(text):
    assert len(ink(text)) == max(1, fonts.width_of(text, 40, "regular"))


def test_no_line_ends_inside_a_french_number_or_before_its_punctuation():
    lines = fonts.wrap("Score : 12 500 points « bravo » en 3 20 !", 30, 1)
    assert lines == ["Score :", "12 500", "points", "« bravo »", "en", "3", "20 !"]


def test_the_display_face_has_the_letters_of_every_language():
    for letter in "àèéìòùáíóúñüçâêîôûëïœÀÈÉÌÒÙÁÍÓÚÑÇ¡¿«»" + fonts.TIMES:
        assert fonts.file_for(letter, "display") == (fonts.main_font_file("display"), True), letter


def test_the_display_face_has_no_slash_in_its_zero():
    def is_hollow(weight):
        zero = fonts.render_lines(["0"], 120, "#ffffff", weight, True)
        return zero.get_at(zero.get_bounding_rect().center).a == 0

    assert is_hollow(load_theme("night").display)
    assert not is_hollow(load_theme("contrast").display)


@pytest.mark.parametrize("weight", ["bold", "regular"])
def test_the_text_faces_zero_can_be_drawn_open_without_moving_anything(weight):
    slashed, opened = (
        fonts.render_lines(["10"], 120, "#ffffff", weight, True, is_open)
        for is_open in (False, True)
    )
    zero = opened.get_bounding_rect()
    middle = (zero.right - fonts.width_of("0", 120, weight) * 2 // 5, zero.centery)
    assert slashed.size == opened.size
    assert slashed.get_at(middle).a > opened.get_at(middle).a == 0
