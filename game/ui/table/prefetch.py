"""Has the voice prepare what the table is likely to say next."""

from collections.abc import Callable

from game.narration.devices import Voice
from game.narration.pacer import Pacer
from game.ui.commands import SEATS, Command
from game.ui.table.questions import QUERIES
from game.words.catalogue import Words
from game.words.commentary import prompt

# These questions' answers are prepared ahead. Those about the odds and the seats are left out,
# because they are long and would push the short ones out of the voice's cache.
_LIKELY = [command for command in QUERIES if command not in SEATS]


class SpeechPrefetcher:
    """Has the voice synthesise the lines likely to be wanted next, so that they start at once."""

    def __init__(self, voice: Voice, answer: Callable[[Command], str]) -> None:
        self._voice, self._answer = voice, answer
        self._questions: list[Command] = []

    def restart(self, words: Words, pacer: Pacer) -> None:
        """Start again, because the table has changed and so has every answer about it."""
        lines, questions = pacer.coming_lines(), list(_LIKELY)
        if pacer.view.options:
            lines = [*lines, prompt(words, pacer.view)]
            questions.append(Command.COACH)
        if self._voice.has_disk_cache:
            questions += SEATS
        self._voice.expect(lines)
        self._questions = questions if self._voice.is_audible else []

    def prepare_one_answer(self) -> None:
        """Prepare only one answer in each update, to keep the frame short."""
        if self._questions:
            self._voice.prepare([self._answer(self._questions.pop(0))])
