"""The page that ends a game, and the standings."""

from collections.abc import Callable
from functools import partial

from game.base.plain_text import one_line
from game.modes.circuit import ROOMS
from game.poker.view import View
from game.ui.core.app import App
from game.ui.core.menu import Item, Menu, Page, open_menu
from game.ui.table.table_screen import TableScreen
from game.words import coaching, naming, summaries
from game.words.catalogue import capitalised, sentences


def show_result(table: TableScreen, play_again: Callable[[], None], then_quit: bool) -> None:
    app, session = table.app, table.session
    # By eye the review is a page to open; by ear it also follows the result, until a key.
    by_ear = app.front.typed or app.front.voice.is_audible
    told = by_ear and app.settings.verbosity != "brief" and not session.is_only_watched
    review = coaching.review(app.words, session.decisions) if told else []
    if then_quit:
        app.quit(*review, _outcome(table))
        return
    app.open(Menu(app, partial(_result_page, table, play_again)))
    for line in review:
        app.narrator.answer_next(line)


def _outcome(table: TableScreen) -> str:
    app, words, session, view = table.app, table.app.words, table.session, table.view
    if session.is_only_watched:
        return summaries.winner(words, view)
    parts = [summaries.result(words, view, session.setup.people)]
    if room := ROOMS.get(session.setup.room):
        prize = room.prize(view.me.place or 0, [seat.place for seat in view.table.seats])
        profile = app.with_files(partial(app.profiles.find, view.me.player.name, app.report))
        parts.append(words("result-prize", chips=prize))
        parts += [words("bankroll", chips=profile.career.bankroll)] if profile else []
        if titles := [words(f"trophy-{name}") for name in session.keeper.new_trophies]:
            parts.append(words("result-trophies", count=len(titles), names=words.join(titles)))
    return sentences(parts)


def _title(table: TableScreen) -> tuple[str, bool]:
    """And whether a person has won."""
    words, setup, seats = table.app.words, table.session.setup, table.view.table.seats
    for seat in setup.people:
        if seats[seat].place == 1:
            name = one_line(seats[seat].player.name)
            return words("result-won", name=name, named=len(name)), True
    return words("result-cash" if setup.cash else "result-out"), False


def _result_page(table: TableScreen, play_again: Callable[[], None]) -> Page:
    app, words, session, view = table.app, table.app.words, table.session, table.view
    items = [Item(words("result-circuit" if table.room else "result-again"), choose=play_again)]
    if not session.setup.cash and all(seat.place != 1 for seat in view.table.seats):
        items += [
            Item(words("result-watch"), choose=partial(table.watch_the_rest, skipping=False)),
            Item(words("result-skip"), choose=partial(table.watch_the_rest, skipping=True)),
        ]
    if session.decisions:
        lines = [*map(Item, coaching.review(words, session.decisions))]
        review = Page(words("review-title"), lines, "", "prose")
        items.append(Item(review.title, choose=open_menu(app, lambda _: review)))
    if not session.setup.cash:
        standings = open_menu(app, partial(_standings_page, view=view))
        items.append(Item(words("result-standings"), choose=standings))
    items += [
        Item(words("result-title-menu"), choose=app.back_to_title),
        Item(words("quit"), choose=lambda: app.quit(words("goodbye"))),
    ]
    title, is_won = _title(table)
    return Page(
        title, items, _outcome(table), "victory" if is_won else "result", escape=app.back_to_title
    )


def _standings_page(app: App, view: View) -> Page:
    words, seats = app.words, view.table.seats
    items = []
    for at in sorted(range(len(seats)), key=lambda at: (seats[at].place or 0, -seats[at].stack)):
        place = seats[at].place
        if place:
            value = words("standing-place", place=words("place", place=place))
        else:
            value = words("standing-playing", chips=seats[at].stack)
        items.append(Item(capitalised(naming.player_name(words, view, at)), value))
    return Page(words("result-standings"), items)
