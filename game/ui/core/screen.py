"""The base class of every screen, the services that it is given, and the stack of open screens."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from game.base.clock import Clock
from game.narration.announcer import Announcer
from game.narration.devices import FrontEnd
from game.narration.narrator import Narrator
from game.ui.commands import PAD_BUTTONS, Command
from game.ui.core.preferences import Preferences
from game.ui.models.frame import Backdrop, ScreenModel, Tip
from game.ui.models.targets import Target
from game.words.catalogue import Words, key_name

_NUMBERS = count()
DOUBLE_CLICK_SECONDS = 0.4


@dataclass(frozen=True, slots=True)
class Ui:
    """The services that every screen gets.

    Others, such as files and jobs, are passed only to the screens that need them.
    """

    screens: "ScreenStack"
    prefs: Preferences
    announcer: Announcer
    front: FrontEnd
    clock: Clock
    quit: Callable[[], None]  # This says goodbye and quits, or first warns of anything unsaved.
    # These instructions have been given since the game opened, and are not given again.
    explained: set[str] = field(default_factory=set, compare=False)

    def key_or_button_for(self, command: Command, spare_button: str = "") -> str:
        """Return the name of the command's key, or of its button if the player uses a gamepad."""
        own = (button for button, (each, _) in PAD_BUTTONS.items() if each is command)
        button = next(own, spare_button) if self.front.uses_pad else ""
        return key_name(self.prefs.words, button) if button else self.prefs.key_for(command)

    def copy(self, text: str) -> None:
        """Put the text on the clipboard, and say whether that worked."""
        is_copied = bool(text) and self.front.copy(text)
        self.announcer.say(self.prefs.words("copied" if is_copied else "not-copied"))


class Screen:
    """Something that the player is in, such as a menu or the table.

    Only the top screen of the stack gets input and ``update``.
    """

    takes_text = False
    # The mouse wheel presses these keys, for up and down.
    wheel_keys: tuple[str, str] | None = None
    has_remote_players = False  # Others are playing remotely, so text mode must not block on input.
    least_text_size = 0  # A screen that is read from across a room sets a minimum text size.
    is_read_up_close = False  # This screen ignores the minimum text size of the screens below it.
    hand_number = 0  # The transcript records this with each line.
    heat = 0  # In an arcade run this is 1 or more, and sets the music's intensity.
    tip: Tip | None = None  # This is drawn only by eye.
    # A click so soon after ``changed_at`` was meant for what was there before.
    guard_seconds = 0.0

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.number = next(_NUMBERS)
        self.changed_at = ui.clock.now

    @property
    def words(self) -> Words:
        return self.ui.prefs.words

    @property
    def awaits_player(self) -> bool:
        return True

    @property
    def invites_input(self) -> bool:
        """Whether it has a question that the player may answer while the game goes on."""
        return False

    @property
    def awaits_worker(self) -> bool:
        """Whether it has nothing to do until another thread has finished something."""
        return False

    @property
    def has_just_changed(self) -> bool:
        return self.ui.clock.now < self.changed_at + self.guard_seconds

    @property
    def is_changing(self) -> bool:
        """Whether the screen will change by itself even while it waits for the player."""
        return False

    @property
    def has_saved_game(self) -> bool:
        return False

    def enter(self) -> None:
        """Say where the player now is."""
        raise NotImplementedError

    def resume(self) -> None:
        """Called when the screen above this one has closed."""
        self.enter()

    def closed(self) -> None:
        """Called when the screen has left the stack, or the program is ending."""

    def update(self, seconds: float) -> None:
        pass

    def update_even_if_covered(self) -> None:
        """Called after each update on every screen in the stack, even a covered one."""

    def notice_input(self) -> None:
        """Called on every screen in the stack for each input, before the top screen handles it."""

    def press(self, key: str) -> None:
        raise NotImplementedError

    def press_pad(self, button: str) -> None:
        self.press(PAD_BUTTONS[button][1])

    def type_text(self, text: str) -> None:
        """Handle typed characters, if this screen takes text."""

    def submit_line(self, line: str) -> bool:
        """Handle a whole line from text mode.

        Return False to have it treated as the name of a key.
        """
        return False

    def chat(self, text: str) -> bool:
        """Send a typed line of chat, even while covered. Return False if there is no chat here."""
        return False

    def focus_changed(self) -> None:
        """Called when the window loses or regains the keyboard focus."""

    def hover(self, target: Target) -> Target | None:
        """Return the target to click, if any, when the mouse moves onto ``target``."""
        return None

    def refuses_click(self) -> bool:
        """Return whether to ignore a click now. The screen itself gives any explanation."""
        return self.has_just_changed

    def click(self, target: Target) -> None:
        pass

    def slide(self, position: float, is_released: bool) -> None:
        """Handle a slider being dragged to a position between 0 and 1."""

    def model(self) -> ScreenModel:
        return None

    def backdrop(self) -> Backdrop | None:
        """Return the room to draw behind this screen and those above it.

        A table's backdrop is never replaced by that of a screen above it.
        """
        return None

    def time_in_moment(self, ahead: float) -> float | None:
        """Return how many seconds into its moment a table is, ``ahead`` seconds after the last
        update.
        """
        return None


class ScreenStack:
    def __init__(self, narrator: Narrator) -> None:
        self.is_quitting = False
        self._narrator = narrator
        self._screens: list[Screen] = []

    def __iter__(self) -> Iterator[Screen]:
        """Iterate over the screens from the bottom up."""
        return iter(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    def place(self, screen: Screen) -> None:
        """Push a screen without entering it, so that it says nothing yet."""
        self._screens.append(screen)
        self._narrator.begin_screen(screen)

    def open(self, screen: Screen) -> None:
        self.place(screen)
        screen.enter()

    def replace(self, screen: Screen) -> None:
        self._remove_top()
        self.open(screen)

    def close(self) -> None:
        """Go back one screen, which then says where the player is."""
        self._remove_top()
        self.top.resume()

    def dismiss(self) -> None:
        """Remove the top screen silently, leaving the caller to say what happens next.

        With no screen below, the program quits.
        """
        if self.top is self.bottom:
            self.quit()
        else:
            self._remove_top()

    def return_to(self, screen: Screen) -> None:
        """Silently remove every screen above this one."""
        while self.top is not screen:
            self._remove_top()

    def back_to_title(self) -> None:
        if self.top is not self.bottom:
            self.return_to(self.bottom)
            self.top.resume()

    def quit(self, *last_lines: str) -> None:
        """Begin quitting. The screens stay in view while the last lines are said."""
        self.is_quitting = True
        self._narrator.silence(self.bottom)
        for line in last_lines:
            self._narrator.answer_next(line)

    def _remove_top(self) -> None:
        screen = self.top
        self._narrator.end(screen)
        self._screens.pop()
        screen.closed()
