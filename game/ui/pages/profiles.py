"""Choosing who is playing."""

from collections.abc import Callable
from functools import partial

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.storage.profiles import Profile
from game.ui.core.app import App
from game.ui.core.entries import ask_name
from game.ui.core.menu import Item, Page


def profile_named(app: App, name: str) -> Profile:
    """Raises ProblemError for one that must not be touched."""
    return app.profiles.find(name, app.report) or Profile(name)


def own_profile(app: App) -> Profile:
    """To look at: an empty one stands in for one that cannot be read."""
    name = one_line(app.settings.name)
    try:
        return profile_named(app, name)
    except ProblemError as problem:
        app.report(problem.message)
        return Profile(name)


def ask_own_name(app: App, then: Callable[[], None] | None = None) -> None:
    """With ``then``, a name is needed."""

    def accept(name: str) -> str | None:
        if then and not name:
            return app.words("name-needed")
        app.change(name=name)
        if name:
            app.with_files(partial(app.profiles.create, name, app.report))
        if then:
            app.close(silently=True)
            then()
        return None

    ask_name(app, app.words("setting-name"), accept)


def players_page(app: App) -> Page:
    def choose(name: str) -> None:
        app.change(name=name)
        app.close()

    names = [profile.name for profile in app.profiles.everyone(app.report) if profile.name]
    items = [Item(one_line(name), choose=partial(choose, name)) for name in sorted(names)]
    items.append(Item(app.words("player-new"), choose=partial(ask_own_name, app, app.close)))
    return Page(app.words("player-title"), items)
