"""Pages that explain the arcade, each thing with its picture and its sound."""

from collections.abc import Iterable
from functools import partial

from game.arcade.feats import FEATS, MARKS
from game.arcade.hands import HAND_VALUES
from game.arcade.twists import BOSSES, TWISTS
from game.bots.characters import player_for
from game.narration.arcade_cues import HEAT_SOUNDS, heat_sound
from game.narration.cues import FamilySound
from game.storage.profiles import Profile
from game.ui.core.menu import Item, Page, prose_page, submenu
from game.ui.models.figures import Emblem, Portrait
from game.ui.pages.collection import Collection
from game.words.arcade import items
from game.words.catalogue import Words, capitalised


def guide_page(words: Words, profile: Profile) -> Page:
    topics = {
        "guide-feats": _scoring(words),
        "guide-bosses": _bosses(words),
        "guide-twists": _twists(words),
    }
    listed = [
        Item(words("guide-rules"), opens=submenu(prose_page, words, "arcade-rules")),
        *(
            Item(words(key), opens=partial(Collection, profile=profile, tab=key))
            for key in ("charms-title", "kits-title")
        ),
        *(
            Item(words(key), opens=submenu(Page, words(key), [*each]))
            for key, each in topics.items()
        ),
        Item(words("guide-heat"), opens=submenu(_heat_page, words)),
    ]
    return Page(words("guide-title"), listed)


def _scoring(words: Words) -> Iterable[Item]:
    for name in FEATS:
        yield Item(
            words(f"feat-{name}"),
            detail=items.feat_does(words, name),
            figure=Emblem(f"feats/{name}"),
            focus_sound=FamilySound("feats", name),
        )
    for kind, value in HAND_VALUES.items():
        points = words("effect-points", amount=value.points)
        yield Item(capitalised(items.kind_name(words, kind)), points, figure=Emblem("feats/hand"))
    for name in MARKS:
        yield Item(
            words(f"mark-{name}"),
            words("guide-marks"),
            detail=items.mark_does(words, name),
            figure=Emblem(f"marks/{name}"),
            focus_sound=FamilySound("marks", name),
        )


def _heat_page(words: Words) -> Page:
    heats = range(1, HEAT_SOUNDS + 1)
    listed = [Item(words("heat-now", heat=heat), focus_sound=heat_sound(heat)) for heat in heats]
    return Page(words("guide-heat"), listed, words("guide-heat-intro"))


def _bosses(words: Words) -> Iterable[Item]:
    for name, boss in BOSSES.items():
        yield Item(
            player_for(name).name,
            words(f"twist-{name}"),
            detail=items.twist_does(words, name),
            figure=Portrait(player_for(name), boss.room),
            focus_sound=FamilySound("twists", name),
        )


def _twists(words: Words) -> Iterable[Item]:
    for name in TWISTS:
        yield Item(
            words(f"twist-{name}"),
            detail=items.twist_does(words, name),
            figure=Emblem(f"twists/{name}"),
            focus_sound=FamilySound("twists", name),
        )
