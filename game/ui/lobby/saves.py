"""The list of unfinished games."""

from collections.abc import Callable
from functools import partial

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.modes.circuit import ROOMS
from game.poker.setup import GameRecord
from game.ui.core.app import App
from game.ui.core.menu import Item, Page, open_menu, paged
from game.words.catalogue import Words, capitalised

Resume = Callable[[str], object]


def saves_page(app: App, resume: Resume) -> Page:
    return paged(app, app.words("saves-title"), app.saves.names(), partial(save_item, app, resume))


def save_item(app: App, resume: Resume, slot: str, label: str = "") -> Item:
    try:
        record = app.saves.read(slot, app.report)
    except ProblemError as problem:  # it cannot be opened, so it is not ours to delete
        return Item(label or app.explain(problem.message))
    if record is None:
        return Item(label or app.words("save-lost"))
    return Item(
        label or _describe(app.words, record),
        choose=open_menu(app, partial(_save_page, slot, record, resume)),
    )


def _describe(words: Words, record: GameRecord) -> str:
    setup, standing = record.setup, record.standing
    kind = words("value-game", value="cash" if setup.cash else "tournament")
    kind = words(f"room-{setup.room}") if setup.room in ROOMS else kind
    number, left = standing.hand_number, sum(stack > 0 for stack in standing.stacks)
    if setup.is_shared:
        names = words.join([one_line(setup.players[seat].name) for seat in setup.people])
        return words("save-shared", number=number, names=names)
    chips = standing.stacks[setup.people[0]]
    return words("save-summary", kind=capitalised(kind), number=number, left=left, chips=chips)


def _save_page(slot: str, record: GameRecord, resume: Resume, app: App) -> Page:
    words = app.words

    def remove() -> bool:
        app.saves.delete(slot)
        return True

    def delete() -> None:
        if app.with_files(remove):
            app.close()
            app.narrator.answer_next(words("save-deleted"))

    items = [
        Item(words("title-continue"), choose=partial(resume, slot)),
        Item(words("save-forfeit" if record.setup.room else "save-delete"), choose=delete),
    ]
    return Page(words("save-title"), items, f"{_describe(words, record)}.")
