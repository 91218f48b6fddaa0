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


def record_items(words: Words, profile: Profile) -> list[Item]:
    best = Item(words("record-hand"), words("record-none"))
    if cards := profile.best_hand:
        name = naming.hand_name(words, best_hand(cards))
        detail = f"{capitalised(naming.card_names(words, cards))}."
        best = replace(best, value=name, detail=detail, figure=Fan(cards))
    return [best, Item(words("record-pot"), words.number(profile.biggest_pot))]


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
    items = [
        Item(
            words("statistics-results"),
            naming.gain(words, round(curve.last)),
            opens=submenu(_chart_page, words, chart, gains=True),
            detail=words("statistics-range", high=high, low=low),
        ),
        Item(words("statistics-hands"), words.number(profile.hands)),
        Item(
            words("statistics-won"), words("statistics-share", count=profile.hands_won, share=share)
        ),
        *record_items(words, profile),
        Item(words("statistics-tournaments"), won),
        Item(words("statistics-knockouts"), words.number(profile.knockouts)),
        _luck_item(words, profile),
    ]
    if has_arcade:
        opens, joystick = submenu(_arcade_page, words, profile), Emblem("arcade/joystick")
        played = words("hands", hands=arcade_hands)
        arcade = Item(words("arcade-title"), played, opens=opens, figure=joystick)
        items.insert(0 if arcade_hands > profile.hands else len(items), arcade)
    if career.curve.count:
        bankroll = bankroll_chart(words, career)
        walk = submenu(_chart_page, words, bankroll, gains=False)
        value = words.number(career.bankroll)
        items.append(Item(words("statistics-bankroll"), value, opens=walk, figure=bankroll))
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
    items = [Item(words("stat-best-score"), best, figure=Emblem("arcade/podium"))]
    held = Counter(name for run in runs for name in run.charms if words.has(f"charm-{name}"))
    for name, _ in held.most_common(1):
        favourite = Emblem(f"charms/{name}")
        items.append(Item(words("stat-favourite"), words(f"charm-{name}"), figure=favourite))
    items += [
        Item(words(f"stat-{stat}"), words.number(profile.deeds.get(stat, 0)), figure=Emblem(art))
        for stat, art in _ARCADE_STATS.items()
    ]
    return Page(words("arcade-title"), items)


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
