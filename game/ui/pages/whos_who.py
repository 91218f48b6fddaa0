"""Who's who: each character's story, what the player has seen of them, and the score between them.

The catalogues have ``life-NAME``, ``looks-NAME``, ``habit-NAME`` with its ``-how``, and
``gesture-NAME``.
"""

from collections.abc import Sequence

from game.bots.characters import CAST, REGULARS, player_for
from game.modes.rivals import habits_known
from game.narration.cues import FamilySound
from game.storage.profiles import Profile, Rival, Score
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.screen import Ui
from game.ui.models.figures import Portrait
from game.words.catalogue import Words, sentences
from game.words.opponents import traits_of
from game.words.table_talk import how_long_ago

_HOMES = {name: room for room, regulars in REGULARS.items() for name in regulars}
_USUAL_PLAYERS = 5


def whos_who_page(ui: Ui, profile: Profile, present: Sequence[str] | None = None) -> Page:
    """Return the list of all characters, or only of those ``present``, who all count as met."""
    words = ui.prefs.words
    met = [name for name in _HOMES if name in profile.rivals] if present is None else present
    items = [_item(ui, profile, name, name in met) for name in (_HOMES if present is None else met)]
    return Page(words("who-title"), items, words("who-intro", count=len(met), all=len(CAST)))


def _item(ui: Ui, profile: Profile, name: str, is_met: bool) -> Item:
    words, player, rival = ui.prefs.words, player_for(name), profile.rivals.get(name, Rival())
    figure = Portrait(player, _HOMES[name], is_met=is_met)
    if not is_met:
        home = words("who-home", room=words(f"room-{_HOMES[name]}"))
        return Item(player.name, words("who-unmet"), detail=home, figure=figure)
    habit = words(f"habit-{name}") + "." if name in habits_known(profile) else ""
    return Item(
        player.name,
        _score(words, rival.finishes) if rival.finishes != Score() else "",
        opens=submenu(_character_page, ui, profile, name, figure),
        detail=sentences([habit, words(f"looks-{name}")]),
        figure=figure,
    )


def _leader(my_lead: int) -> str:
    if my_lead == 0:
        return "none"
    return "mine" if my_lead > 0 else "theirs"


def _score(words: Words, score: Score) -> str:
    most, least = max(score.mine, score.theirs), min(score.mine, score.theirs)
    lead = _leader(score.mine - score.theirs) if most else "unplayed"
    return words("who-score", lead=lead, most=most, least=least)


def _character_page(ui: Ui, profile: Profile, name: str, figure: Portrait) -> Page:
    words, rival = ui.prefs.words, profile.rivals.get(name, Rival())
    knockout = ""
    if last := rival.last_knockout:
        knockout = words(
            "who-last-knockout",
            by="me" if last.was_mine else "them",
            name=figure.player.name,
            when=how_long_ago(words, last.day, ui.clock.today()),
        )
    pot = rival.biggest_pot
    items = [
        Item(words("who-life"), detail=words(f"life-{name}")),
        _habit_item(words, profile, name),
        Item(words("who-seen"), words("hands", hands=rival.hands), detail=_seen(words, rival)),
        _tell_item(words, rival, name),
        Item(words("who-games"), _score(words, rival.finishes), detail=words("who-games-are")),
        Item(words("who-pots"), _score(words, rival.pots)),
        Item(words("record-pot"), words("who-biggest", whose=_leader(pot), chips=abs(pot))),
        Item(words("statistics-knockouts"), _score(words, rival.knockouts), detail=knockout),
    ]
    return Page(figure.player.name, items, figure=figure)


def _habit_item(words: Words, profile: Profile, name: str) -> Item:
    if name in habits_known(profile):
        return Item(words("who-habit"), words(f"habit-{name}"), detail=words(f"habit-{name}-how"))
    seen = profile.rivals.get(name, Rival()).sightings
    detail = words("who-sightings", count=seen, all=CAST[name].sightings)
    return Item(words("who-habit"), words("who-habit-unknown"), detail=detail)


def _seen(words: Words, rival: Rival) -> str:
    """Describe the rival's play at the kind of table where the player has met them most."""
    if not rival.habits:
        return ""
    kind, habits = max(rival.habits.items(), key=lambda pair: pair[1].hands)
    is_heads_up = kind.endswith("heads-up")
    traits = traits_of(words, habits, 2 if is_heads_up else _USUAL_PLAYERS)
    return sentences([words("who-heads-up") if is_heads_up else "", *traits])


def _tell_item(words: Words, rival: Rival, name: str) -> Item:
    strong, weak = rival.tells_strong, rival.tells_weak
    seen = words("who-tell-seen", strong=strong, weak=weak) if strong + weak else ""
    gesture = words(f"gesture-{name}", name=player_for(name).name)
    return Item(
        words("who-tell"),
        detail=sentences([gesture, seen or words("who-tell-unseen")]),
        sound=(FamilySound("tells", name), 0.0),
        focus_sound=FamilySound("tells", name),
    )
