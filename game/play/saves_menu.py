"""The list of unfinished games."""

from collections.abc import Callable
from functools import partial

from game.messages import ProblemError
from game.play.app import App
from game.play.menu import Item, Page, open_menu

_LISTED_SAVES = 30


def saves_page(app: App, resume: Callable[[str], None]) -> Page:
    items = []
    for slot in app.saves.names()[:_LISTED_SAVES]:
        label = _describe(app, slot)
        items.append(Item(label, choose=open_menu(app, partial(_save_page, slot, label, resume))))
    return Page(
        app.words("saves-title"), items or [Item(app.words("saves-none"), choose=app.close)]
    )


def _describe(app: App, slot: str) -> str:
    try:
        record = app.saves.read(slot, app.report)
    except ProblemError as problem:
        return app.explain(problem.message)
    if record is None:
        return app.words("saves-none")
    stacks = record.standing.stacks
    left = sum(stack > 0 for stack in stacks)
    return app.words("save-summary", number=record.standing.hand_number, left=left, chips=stacks[0])


def _save_page(slot: str, label: str, resume: Callable[[str], None], app: App) -> Page:
    def delete() -> None:
        try:
            app.saves.delete(slot)
        except ProblemError as problem:
            app.refuse(app.explain(problem.message))
        else:
            app.close()
            app.narrator.answer_next(app.words("save-deleted"))

    items = [
        Item(app.words("title-continue"), choose=partial(resume, slot)),
        Item(app.words("save-delete"), choose=delete),
    ]
    return Page(app.words("save-title"), items, f"{label}.")
