"""The menu for setting up a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.modes.new_games import PRESETS, preset_in_use
from game.storage.own_levels import LONGEST_SCHEDULE, parse_levels
from game.storage.profiles import Profile
from game.storage.settings import RANGES
from game.ui.core.entries import TextEntry, number_entry
from game.ui.core.menu import Item, Page, next_value
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.ui.pages.setting_items import choice, stepped, switch
from game.ui.pages.wardrobe import room_item

_STACKS = (200, 500, 1000, 1500, 2000, 3000, 5000, 10_000, 50_000, 100_000, 1_000_000)
_LEVEL_LENGTHS = (3, 5, 8, 12, 20, 30)
_LEVEL_MINUTES = (0, 3, 5, 8, 10, 15, 20, 30, 60)
_GAME_MINUTES = (0, 20, 30, 45, 60, 90, 120, 180, 240)
_BREAKS = (0, 5, 10, 15, 30)
_SMALL_BLINDS = (1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 5000)
_BUY_INS = (10, 20, 40, 60, 80, 100, 150, 200, 300, 500)
_RISING = ("least_buy_in", "buy_in", "most_buy_in")


def setup_page(
    prefs: Preferences,
    profile: Profile,
    start: Callable[[], None],
    choose_seats: bool = True,
    has_clock: bool = False,
) -> Page:
    words, game = prefs.words, prefs.settings.game
    items = [
        Item(words("setup-start", game=game), choose=start),
        _preset_item(prefs),
        choice(prefs, "game"),
    ]
    if choose_seats:
        items.append(stepped(prefs, "seats", RANGES["seats"], words.number))
    items += [
        *(_cash_items(prefs) if game == "cash" else _tournament_items(prefs, has_clock)),
        switch(prefs, "antes"),
        choice(prefs, "level"),
        switch(prefs, "odds"),
        switch(prefs, "coach"),
        replace(switch(prefs, "tells"), detail=words("tells-are")),
        room_item(prefs, profile),
        replace(switch(prefs, "double"), detail=words("house-double")),
        replace(switch(prefs, "hole_kicker"), detail=words("house-hole-kicker")),
        replace(switch(prefs, "pot_limit"), detail=words("house-pot-limit")),
    ]
    return Page(words("setup-title"), items)


def _preset_item(prefs: Preferences) -> Item:
    words, names, current = prefs.words, list(PRESETS), preset_in_use(prefs.settings)

    def adjust(direction: int) -> None:
        prefs.change(**PRESETS[next_value(names, current, direction) if current else names[0]])

    return Item(words("setup-preset"), words("value-preset", value=current or "own"), adjust=adjust)


def _tournament_items(prefs: Preferences, has_clock: bool) -> list[Item]:
    words, settings = prefs.words, prefs.settings
    stack = stepped(prefs, "stack", _STACKS, words.number)
    ask = partial(
        number_entry,
        title=stack.label,
        allowed=RANGES["stack"],
        take=lambda chips: prefs.change(stack=chips),
    )
    items = [replace(stack, opens=ask)]
    is_timed = has_clock and bool(settings.level_minutes or settings.game_minutes)
    if has_clock:
        items += _clock_items(prefs, is_timed)
    if not is_timed:
        items.append(
            stepped(
                prefs, "hands_per_level", _LEVEL_LENGTHS, lambda n: words("every-hands", hands=n)
            )
        )
    items.append(
        stepped(prefs, "rebuys", RANGES["rebuys"], lambda n: words("value-rebuys", count=n))
    )
    if settings.rebuys:

        def describe(levels: int) -> str:
            if is_timed:
                return words("value-levels", levels=levels)
            return words(
                "value-rebuy-levels", levels=levels, hands=levels * settings.hands_per_level
            )

        items.append(stepped(prefs, "rebuy_levels", RANGES["rebuy_levels"], describe))
    return items


def _clock_items(prefs: Preferences, is_timed: bool) -> list[Item]:
    """The game's length decides a level's, so choosing either switches the other off."""
    words = prefs.words

    def describe(key: str, minutes: int) -> str:
        return words(key, minutes=minutes) if minutes else words("off")

    about, every = (
        partial(describe, "value-about-minutes"),
        partial(describe, "value-every-minutes"),
    )
    items = [
        stepped(prefs, "game_minutes", _GAME_MINUTES, about, lambda _: {"level_minutes": 0}),
        stepped(prefs, "level_minutes", _LEVEL_MINUTES, every, lambda _: {"game_minutes": 0}),
    ]
    if is_timed:
        items.append(stepped(prefs, "hourly_break", _BREAKS, partial(describe, "value-minutes")))
    own = one_line(prefs.settings.own_levels) or words("off")
    return [*items, Item(words("setting-own-levels"), own, opens=_own_levels_entry)]


def _own_levels_entry(ui: Ui) -> TextEntry:
    words = ui.prefs.words

    def accept(text: str) -> str | None:
        try:
            parse_levels(text)
        except ProblemError as problem:
            return ui.announcer.explain(problem.message)
        ui.prefs.change(own_levels=text)
        return None

    title, instructions = words("setting-own-levels"), words("own-levels-instructions")
    return TextEntry(ui, title, instructions, LONGEST_SCHEDULE, accept, keep_if_refused=True)


def _cash_items(prefs: Preferences) -> list[Item]:
    words, settings = prefs.words, prefs.settings

    def in_order(name: str, value: int) -> dict[str, int]:
        """Return the three buy-ins, adjusted to stay in order when one is changed."""
        at = _RISING.index(name)
        below = {other: min(getattr(settings, other), value) for other in _RISING[:at]}
        return below | {other: max(getattr(settings, other), value) for other in _RISING[at:]}

    def chips(big_blinds: int) -> str:
        return words("chips", chips=2 * settings.small_blind * big_blinds)

    def blinds(small: int) -> str:
        return words("stakes", small=small, big=2 * small, ante=0)

    return [
        stepped(prefs, "small_blind", _SMALL_BLINDS, blinds),
        *(stepped(prefs, name, _BUY_INS, chips, partial(in_order, name)) for name in _RISING),
        replace(switch(prefs, "straddle"), detail=words("house-straddle")),
        replace(switch(prefs, "run_twice"), detail=words("house-run-twice")),
    ]
