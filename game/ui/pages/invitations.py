"""What comes before the first invitation, for host and guest alike, and the servers' settings."""

from collections.abc import Callable
from functools import partial

from game.base.extras import INVITATIONS
from game.base.installation import PYTHON_COMMAND
from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.network.addresses import LONGEST_ADDRESS, SERVER_FORMS, check_server
from game.network.links import Servers
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.words.catalogue import sentences


def servers_of(ui: Ui) -> Servers:
    return Servers.chosen(ui.prefs.settings.mailbox, ui.prefs.settings.relay)


def prepare_invitations(
    ui: Ui, files: PlayerFiles, then: Callable[[], None], is_from_command: bool = False
) -> None:
    """Give the notice about the public servers once, add the library if need be, and go on.

    The menus ask first. Someone who typed a command has asked already, so they are only told.
    Raises ProblemError if the library is missing and cannot be added.
    """
    words, is_installed = ui.prefs.words, INVITATIONS.is_installed()
    if not (is_installed or INVITATIONS.can_be_added()):
        package = "magic-wormhole[dilate]"
        raise ProblemError("invite-not-installed", python=PYTHON_COMMAND, package=package)
    owes_notice = servers_of(ui).are_public and not ui.prefs.settings.invitations_explained
    notice = words("invite-notice") if owes_notice else ""
    download = "" if is_installed else words("invite-needs-download", size=INVITATIONS.megabytes)

    def added(outcome: ProblemError | None) -> None:
        ui.screens.dismiss()
        if outcome:
            ui.announcer.refuse_because(outcome.message)
        else:
            then()

    def go_on() -> None:
        if owes_notice:
            ui.prefs.change(invitations_explained=True)
        if is_installed:
            then()
        else:
            job = files.jobs.start(INVITATIONS.add)
            ui.screens.open(Waiting(ui, words("invite-adding"), job, added))

    def agree() -> None:
        ui.screens.dismiss()
        go_on()

    text = sentences([notice, download])
    if text and not is_from_command:
        # "Not now" comes first, so that a key meant for the screen before reaches no server.
        items = [
            Item(words("invite-not-now"), choose=ui.screens.close),
            Item(words("invite-go-on"), choose=agree),
        ]
        ui.screens.open(_Notice(ui, lambda: Page(words("invite-notice-title"), items, text)))
        return
    if text:
        ui.announcer.narrator.notify(text)
    go_on()


class _Notice(Menu):
    is_read_up_close = True


def servers_page(ui: Ui) -> Page:
    words, items = ui.prefs.words, []
    for kind in SERVER_FORMS:
        chosen = one_line(getattr(ui.prefs.settings, kind)) or words("settings-server-usual")
        items.append(Item(words(f"setting-{kind}"), chosen, opens=partial(_server_entry, kind)))
    return Page(words("settings-servers"), items, words("settings-servers-intro"))


def _server_entry(kind: str, ui: Ui) -> TextEntry:
    def accept(address: str) -> str | None:
        try:
            if address:
                check_server(kind, address)
        except ProblemError as problem:
            return ui.announcer.explain(problem.message)
        ui.prefs.change(**{kind: address})
        return None

    words = ui.prefs.words
    how = words("settings-server-how", form=SERVER_FORMS[kind])
    return TextEntry(
        ui, words(f"setting-{kind}"), how, LONGEST_ADDRESS, accept, keep_if_refused=True
    )
