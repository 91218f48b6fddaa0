"""The menu item that opens the manual, which takes a moment and may fail."""

from game.base.messages import Message, ProblemError
from game.ui.core.jobs import Jobs
from game.ui.core.page import Item
from game.ui.core.screen import Screen, Ui
from game.ui.core.waiting import Waiting


def manual_item(ui: Ui, jobs: Jobs) -> Item:
    words = ui.prefs.words

    def tell(outcome: Message | ProblemError) -> None:
        ui.screens.dismiss()
        message = outcome.message if isinstance(outcome, ProblemError) else outcome
        ui.announcer.say(ui.announcer.explain(message))

    def wait(ui: Ui) -> Screen:
        job = jobs.start(lambda _: ui.front.open_manual(words.language))
        return Waiting(ui, words("manual-opening"), job, tell)

    return Item(words("manual-item"), opens=wait)
