"""The page that checks the computer's speech, sound and files, and lists what it finds."""

from collections.abc import Sequence
from functools import partial

from game.base.messages import ProblemError
from game.narration.cues import Cue
from game.narration.devices import Finding
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting


def open_check_up(ui: Ui, jobs: Jobs, must_speak: bool = False) -> None:
    """Run the check-up.

    With ``must_speak`` it is spoken even if speech is off, since that may be the problem.
    """

    def show(findings: list[Finding] | ProblemError) -> None:
        assert not isinstance(findings, ProblemError)  # Problems are returned as findings.
        menu = Menu(ui, lambda: _page(ui, findings))
        menu.index = 1  # Skip the heading, so that the first problem is said at once.
        ui.screens.replace(menu)

    jobs.wait_for_writes()
    job = jobs.start(ui.front.examine(ui.prefs.settings, ui.prefs.words))
    if must_speak and ui.prefs.settings.speech == "off":
        ui.prefs.override(speech=ui.prefs.speech_when_on)
    ui.screens.open(Waiting(ui, ui.prefs.words("doctor-begun"), job, show))


def _page(ui: Ui, findings: Sequence[Finding]) -> Page:
    words, items = ui.prefs.words, []
    for heading, is_wrong in (("doctor-wrong", True), ("doctor-well", False)):
        if lines := [each.sentences(words) for each in findings if each.is_wrong == is_wrong]:
            items += [Item(words(heading), heading=True), *map(Item, lines)]
    report = "\n".join(item.label for item in items)

    def switch_speech_on() -> None:
        ui.prefs.change(speech="auto")
        ui.announcer.say(words("doctor-speech-is-on"))

    if any(each.advice.key == "doctor-voice-off" for each in findings):
        items.insert(2, Item(words("doctor-speech-on"), choose=switch_speech_on))
    if not ui.front.typed:
        items += [
            Item(words("doctor-more"), heading=True),
            Item(words("doctor-left"), sound=(Cue.KNOCK, -1.0)),
            Item(words("doctor-right"), sound=(Cue.KNOCK, 1.0)),
            Item(words("doctor-copy"), choose=partial(ui.copy, report)),
        ]
    summary = words("doctor-summary", count=sum(finding.is_wrong for finding in findings))
    return Page(words("doctor-title"), items or [Item(summary)], summary, "prose")
