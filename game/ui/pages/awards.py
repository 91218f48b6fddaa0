"""The awards: those won, and how near the others are."""

from game.modes.awards import AWARDS, Award, awards_won
from game.storage.profiles import Profile
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem
from game.ui.pages.profiles import own_profile
from game.words.catalogue import Words, sentences
from game.words.runs import prize

_MEDAL = "arcade/medal"


def awards_item(ui: Ui, files: PlayerFiles) -> Item:
    words, profile = ui.prefs.words, own_profile(ui.prefs, files)
    won = words("so-many-of", count=len(awards_won(profile)), all=len(AWARDS))
    return Item(words("awards-title"), won, opens=submenu(_awards_page, words, profile))


def how_to_win(words: Words, award: Award) -> str:
    return words(f"award-{award.name}-for", goal=award.goal)


def award_item(words: Words, profile: Profile, award: Award) -> Item:
    done = award.progress(profile)
    if done == award.goal or not done:
        value = words("trophy-won" if done else "trophy-not-won")
    else:
        value = words("so-many-of", count=done, all=award.goal)
    opens = words("award-opens", prize=prize(words, award.kind, award.opens))
    picture = f"charms/{award.opens}" if award.kind == "charm" else _MEDAL
    return Item(
        words(f"award-{award.name}"),
        value,
        detail=sentences([how_to_win(words, award), opens]),
        figure=Emblem(picture, done < award.goal, done / award.goal),
    )


def _awards_page(words: Words, profile: Profile) -> Page:
    items = [award_item(words, profile, award) for award in AWARDS.values()]
    return Page(words("awards-title"), items)
