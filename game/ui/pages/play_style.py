"""The statistics of how a player plays: their rates, their luck and their biggest leak."""

from game.modes.leaks import HANDS_NEEDED, biggest_leak, hands_judged
from game.storage.play_style import GAME_KINDS, POSITIONS, PlayCounts, PlayStyle
from game.storage.profiles import Profile
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page
from game.words import naming
from game.words.catalogue import Words


def style_items(words: Words, profile: Profile) -> list[Item]:
    style = profile.style
    rates = Item(words("style-title"), opens=submenu(_rates_page, words, style))
    return [
        *([rates] if style.by_game else []),
        _luck_item(words, profile),
        _leak_item(words, style),
    ]


def _luck_item(words: Words, profile: Profile) -> Item:
    luck, label = profile.style.luck, words("style-luck")
    if not luck.all_ins:
        return Item(label, words("record-none"))
    without = naming.gain(words, round(profile.winnings.last - luck.big_blinds))
    detail = words("style-luck-detail", count=luck.all_ins, without=without)
    return Item(label, naming.gain(words, round(luck.big_blinds)), detail=detail)


def _leak_item(words: Words, style: PlayStyle) -> Item:
    label, hands = words("leak-title"), hands_judged(style)
    if hands < HANDS_NEEDED:
        return Item(
            label, words("leak-unknown"), detail=words("leak-wait", count=HANDS_NEEDED - hands)
        )
    if leak := biggest_leak(style):
        advice = words(f"leak-{leak.name}-advice", share=naming.percent(leak.share))
        return Item(label, words(f"leak-{leak.name}"), detail=advice)
    return Item(label, words("leak-none"), detail=words("leak-none-detail", count=hands))


def _rates_page(words: Words, style: PlayStyle) -> Page:
    def item(name: str, tally: PlayCounts) -> Item:
        entered, raised, shown = (
            naming.percent(count / max(1, count, tally.hands))
            for count in (tally.entered, tally.raised, tally.showdowns)
        )
        label = f"{name}, {words('hands', hands=tally.hands)}"
        return Item(label, words("style-rates", entered=entered, raised=raised, shown=shown))

    positions, games = style.by_position, style.by_game
    items = [
        item(words("style-overall"), sum(games.values(), PlayCounts())),
        Item(words("style-by-position"), heading=True),
        *(
            item(words("style-position", at=at), positions[at])
            for at in POSITIONS
            if at in positions
        ),
        Item(words("style-by-game"), heading=True),
        *(item(words("game-kind", kind=kind), games[kind]) for kind in GAME_KINDS if kind in games),
    ]
    return Page(words("style-title"), items, words("style-intro"))
