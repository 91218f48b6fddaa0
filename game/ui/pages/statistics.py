"""A player's statistics, as pages with charts."""

from collections import Counter
from dataclasses import replace

from game.base.plain_text import one_line
from game.poker.ranking import best_hand
from game.storage.profiles import Career, Profile
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.preferences import Preferences
from game.ui.models.figures import Emblem, Fan, LineGraph
from game.ui.pages.players import own_profile
from game.words import naming
from game.words.catalogue import Words, capitalised


def _luck_item(words: Words, profile: Profile) -> Item:
    luck, label = profile.style.luck, words("style-luck")
    if not luck.all_ins:
        return Item(label, words("record-none"))
    without = naming.gain(words, round(profile.winnings.last - luck.big_blinds))
    detail = words("style-luck-detail", count=luck.all_ins, without=without)
    return Item(label, naming.gain(words, round(luck.big_blinds)), detail=detail)


_STOPS_ALONG_A_CHART = 10


def statistics_page(prefs: Preferences, files: PlayerFiles) -> Page:
    """Return a list of the players, or the player's own page if there is only one."""
    words, profiles = prefs.words, files.everyone() or [own_profile(prefs, files)]
    if len(profiles) == 1:
        return _profile_page(words, profiles[0])
    items = [
        Item(
            naming.profile_name(words, profile.name),
            words("hands", hands=profile.hands + profile.deeds.get("arcade-hands", 0)),
            opens=submenu(_profile_page, words, profile),
        )
        for profile in profiles
    ]
    return Page(words("statistics-title"), items)


def bankroll_chart(words: Words, career: Career) -> LineGraph:
    return LineGraph(career.curve, words("axis-games"), words("axis-bankroll"))


def _best_hand_item(words: Words, profile: Profile) -> Item:
    item = Item(words("record-hand"), words("record-none"), icon="charms/crown")
    if not (cards := profile.best_hand):
        return item
    name = naming.hand_name(words, best_hand(cards))
    detail = f"{capitalised(naming.card_names(words, cards))}."
    return replace(item, value=name, detail=detail, figure=Fan(cards))


def _profile_page(words: Words, profile: Profile) -> Page:
    curve, career = profile.winnings, profile.career
    arcade_hands = profile.deeds.get("arcade-hands", 0)
    has_arcade = bool(arcade_hands or profile.arcade.best)
    if has_arcade and not (profile.hands or career.curve.count):
        return _arcade_page(words, profile)
    chart = LineGraph(curve, words("axis-hands"), words("axis-big-blinds"))
    high, low = (naming.gain(words, round(value)) for value in (curve.highest, curve.lowest))
    share = round(100 * profile.hands_won / max(1, profile.hands))
    won = words("so-many-of", count=profile.tournaments_won, all=profile.tournaments)
    hands_won = words("statistics-share", count=profile.hands_won, share=share)
    items = [
        Item(words("statistics-hands"), words.number(profile.hands), icon="feats/hand"),
        Item(words("statistics-won"), hands_won, icon="arcade/star"),
        Item(
            words("statistics-results"),
            naming.gain(words, round(curve.last)),
            opens=submenu(_chart_page, words, chart, gains=True),
            detail=words("statistics-range", high=high, low=low),
            icon="arcade/level",
        ),
        _best_hand_item(words, profile),
        Item(words("record-pot"), words.number(profile.biggest_pot), icon="feats/chips"),
        Item(words("statistics-tournaments"), won, icon="trophy"),
        Item(words("statistics-knockouts"), words.number(profile.knockouts), icon="feats/knockout"),
        replace(_luck_item(words, profile), icon="charms/clover"),
    ]
    if career.curve.count:
        bankroll = bankroll_chart(words, career)
        walk = submenu(_chart_page, words, bankroll, gains=False)
        value = words.number(career.bankroll)
        label = words("statistics-bankroll")
        items.append(Item(label, value, opens=walk, figure=bankroll, icon="charms/vault"))
    if has_arcade:  # Its hands are counted apart, and the heading says so.
        arcade = Item(
            words("arcade-title"),
            words("hands", hands=arcade_hands),
            opens=submenu(_arcade_page, words, profile),
            figure=Emblem("arcade/joystick"),
            icon="arcade/joystick",
        )
        items = [arcade, Item(words("statistics-other-tables"), heading=True), *items]
    name = one_line(profile.name)
    return Page(words("statistics-of", name=name, named=len(name)), items, figure=chart)


# These are the stats on the arcade's page, each with its picture.
_ARCADE_STATS = {
    "grade-won": "trophy",
    "furthest-table": "charms/compass",
    "tables-cleared": "arcade/star",
    "bosses-beaten": "feats/knockout",
    "arcade-hands": "feats/hand",
    "arcade-wins": "feats/chips",
    "best-hand-points": "charms/bell",
    "highest-heat": "charms/ember",
    "most-coins": "arcade/coin",
    "swaps": "arcade/swap",
    "charms-used": "charms/wand",
    "daily-streak": "arcade/calendar",
}


def _arcade_page(words: Words, profile: Profile) -> Page:
    runs = (*profile.arcade.best, *profile.arcade.dailies.values())
    best = words.number(max((run.score for run in runs), default=0))
    items = [_pictured(words("stat-best-score"), best, "arcade/podium")]
    held = Counter(name for run in runs for name in run.charms if words.has(f"charm-{name}"))
    for name, _ in held.most_common(1):
        items.append(_pictured(words("stat-favourite"), words(f"charm-{name}"), f"charms/{name}"))
    items += [
        _pictured(words(f"stat-{stat}"), words.number(profile.deeds.get(stat, 0)), art)
        for stat, art in _ARCADE_STATS.items()
    ]
    return Page(words("arcade-title"), items)


def _pictured(label: str, value: str, picture: str) -> Item:
    return Item(label, value, figure=Emblem(picture), icon=picture)


def _chart_page(words: Words, chart: LineGraph, gains: bool) -> Page:
    """Return a chart as a menu of evenly spaced points, so that it can be heard."""
    samples = chart.curve.samples
    stops = range(_STOPS_ALONG_A_CHART + 1)
    chosen = dict(samples[(len(samples) - 1) * stop // _STOPS_ALONG_A_CHART] for stop in stops)
    items = [
        Item(
            words("after-hands" if gains else "after-games", count=count),
            naming.gain(words, round(value)) if gains else words.number(round(value)),
            figure=replace(chart, marked=count),
        )
        for count, value in chosen.items()
    ]
    return Page(chart.up, items)
