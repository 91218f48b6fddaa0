"""The real loop with stand-in screen readers, on a simulated clock."""

import pygame
import pytest

from game.audio.screen_reader import ScreenReader
from game.audio.speech import Speech
from game.base.clock import STEP
from game.frontends.window.game_window import GameWindow
from game.frontends.window.keyboard import Keyboard
from game.narration.devices import Voice
from game.ui.table.raise_entry import RaiseEntry
from tests.audio.stand_in_readers import Nvda, Reader, VoiceOver
from tests.rigs.rig import Rig

pytestmark = pytest.mark.usefixtures("display")


class SteppedReader(ScreenReader):
    """A ScreenReader with no thread, so that the machine's speed changes nothing."""

    def _serve(self):
        pass

    def update(self, seconds):
        super().update(seconds)
        while not self._calls.empty():
            self._answer(self._calls.get())
        self._check_when_idle()


class Silent(Nvda):
    """A reader with its speech off, for someone who reads only braille."""

    speaking = False


class Desk:
    def __init__(self, home, reader, **settings):
        self.reader, self.now = reader, 0.0
        speech = Speech(Voice(), SteppedReader(lambda asked: reader), awaits_window=True)
        self.rig = Rig(home, voice=speech, seats=3, **settings)
        self.app = self.rig.app
        self.front = GameWindow(self.app, pygame.Window(size=(800, 480)))
        pygame.event.clear()
        self.come_forward()

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            self.reader.pass_time(STEP)
            self.front.frame(self.now, drawing=False)

    def settle(self):
        """Return how long the game took to be ready for the player."""
        began = self.now
        self.wait(0.1)
        while not self.app.awaits_player:
            self.wait(0.1)
            assert self.now < began + 120
        took = self.now - began
        self.wait(1)
        return took

    def come_forward(self):
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
        if isinstance(self.reader, Nvda):
            self.reader.window_changes()

    def switch_away_and_back(self):
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.wait(0.1)
        self.come_forward()

    def resend(self, name, gaps=(0.1,)):
        """Send a press and its release in one frame, as JAWS does."""
        for gap in gaps:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(key_event(kind, pygame.key.key_code(name)))
            self.wait(gap)

    def sit_down(self):
        self.settle()
        self.rig.games.start_quick()
        return self.settle()


def key_event(kind, key, mod=0):
    return pygame.Event(kind, key=key, mod=mod, scancode=0, unicode="")


def test_nvda_says_the_first_sentence_whole_though_the_window_opens_after_it(home):
    desk = Desk(home, Nvda())
    desk.settle()
    assert desk.reader.heard == desk.rig.said
    assert len(desk.rig.said) == 1
    assert desk.rig.said[0] not in desk.reader.cut_off


def test_coming_back_to_the_window_says_the_price_or_the_line_that_was_cut_off(home):
    desk = Desk(home, Nvda())
    desk.sit_down()
    price, _hint = desk.rig.said[-2:]
    desk.switch_away_and_back()
    desk.settle()
    assert desk.reader.heard[-1] == f"At the table. {price}"
    desk.app.press("k")
    desk.wait(0.3)
    desk.switch_away_and_back()
    desk.settle()
    assert desk.reader.heard[-1] == desk.reader.cut_off[-1] == desk.rig.said[-1]


def test_the_game_keeps_pace_with_a_reader_that_reports_its_end(tmp_path):
    desks = [Desk(tmp_path / "home", reader) for reader in (Nvda(100), Nvda(400), Reader(400))]
    took = []
    for desk in desks:
        desk.come_forward()
        took.append(desk.sit_down())
    slow, fast, guessed = took
    assert fast < 0.75 * guessed < 0.5 * slow
    # Even the slow reader reached the last line.
    assert desks[0].reader.heard[-1] == desks[0].rig.said[-1]


def test_a_silent_reader_leaves_time_for_braille_and_a_stuck_one_does_not_stop_the_game(tmp_path):
    class Stuck(Nvda):
        speaking = True

    class Failing(Nvda):
        speaking = Reader.speaking

    kinds = (Reader, Silent, Failing, Stuck)
    guessed, silent, failing, stuck = (Desk(tmp_path, kind()).sit_down() for kind in kinds)
    assert (silent, failing) == pytest.approx((guessed, guessed), abs=0.3)
    assert guessed < stuck < 6 * guessed


def test_voiceover_hears_every_line_out_though_it_is_a_little_slower_than_we_allow(home):
    desk = Desk(home, VoiceOver(rate=175))
    desk.sit_down()
    assert desk.reader.heard == desk.rig.said
    desk.app.press("k")
    desk.wait(0.2)
    desk.app.press("ctrl")
    desk.settle()
    assert "stop" not in desk.reader.calls


def test_a_wait_behind_a_permission_prompt_loses_no_line(home):
    desk = Desk(home, VoiceOver())
    desk.wait(1.2)
    desk.now += 30  # the prompt holds up the main thread
    desk.wait(0.1)
    assert desk.rig.narrator.is_speaking
    assert desk.rig.ui.front.voice.is_screen_reader


@pytest.mark.parametrize(
    ("reader", "said"), [(Nvda, "follows your"), (Silent, "220 words"), (Reader, "220 words")]
)
def test_the_rate_keys_say_what_they_do_to_a_reader(home, reader, said):
    desk = Desk(home, reader())
    desk.settle()
    desk.app.press("equals")
    desk.settle()
    assert said in desk.rig.said[-1]


@pytest.mark.parametrize("delay", [0.25, 0.512, 1.0])
def test_up_held_under_jaws_never_reaches_all_in(home, delay):
    desk = Desk(home, Reader())
    desk.sit_down()
    desk.resend("r", [1])
    desk.resend("up", [delay, *[0.242, 0.272, 0.25] * 4])
    entry = desk.app.top
    assert isinstance(entry, RaiseEntry)
    assert entry.options.min_raise_to < entry.total < entry.options.all_in_to
    desk.resend("up", [1.2] * 6)
    assert entry.total == entry.options.all_in_to


def test_a_key_held_under_jaws_stops_repeating_and_quick_taps_all_count(home):
    desk = Desk(home, Reader())
    desk.settle()
    desk.app.top.index = 0
    desk.resend("down", [0.512, *[0.25] * 9, 2])
    assert desk.app.top.index == 2
    desk.resend("down", [1, *[0.25] * 3])
    assert desk.app.top.index == 6


@pytest.mark.parametrize(
    ("pressed", "names"),
    [
        ([pygame.K_LCTRL], ["ctrl"]),
        ([pygame.K_LCTRL, pygame.K_LALT], []),
        ([pygame.K_RALT, pygame.K_LCTRL], []),
    ],
)
def test_on_a_mac_control_with_option_is_left_to_voiceover(pressed, names):
    keyboard = Keyboard(is_mac=True)
    given = [keyboard.press(key_event(pygame.KEYDOWN, key), 0) for key in pressed]
    given += [keyboard.release(key_event(pygame.KEYUP, key), 1) for key in pressed]
    assert list(filter(None, given)) == names
