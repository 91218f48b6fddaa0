"""Swapping with the sleeve and using charms, and the menu that offers both."""

from dataclasses import replace
from functools import partial

from game.arcade.charms import CHARMS, is_usable
from game.arcade.hands import hand_points
from game.arcade.powers import WHEN, swapped, weaker_card
from game.arcade.run import SLEEVE, HeldCharm, Run
from game.arcade.scoring import at_stake
from game.narration.cues import Cue, FamilySound
from game.poker.actions import Use
from game.poker.cards import parse_cards
from game.poker.ranking import Category, best_hand
from game.ui.commands import Command
from game.ui.core.menu import Item, Menu, Page
from game.ui.models.figures import Emblem, Fan
from game.ui.pages.learn import RANKING_EXAMPLES
from game.ui.table.addon import Table
from game.words.arcade import hands, items, runs
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_name, card_names

_EXAMPLES = {best_hand(each).category: each for each in map(parse_cards, RANKING_EXAMPLES.values())}


def charm_item(words: Words, held: HeldCharm, value: str = "", is_dim: bool = False) -> Item:
    return Item(
        items.charm_name(words, held.name),
        value,
        detail=items.charm_does(words, held),
        figure=Emblem(f"charms/{held.name}", is_dim),
        focus_sound=FamilySound("charms", held.name),
    )


def hand_values_page(words: Words, run: Run) -> Page:
    """Return the ranking of hands, best first, with what each pays at its present level."""
    listed = [
        Item(
            capitalised(items.level_name(words, kind, run.levels.count(kind) + 1)),
            words("effect-points", amount=hand_points(run, kind)),
            detail=words("ranking-example", cards=card_names(words, _EXAMPLES[kind])),
            figure=Fan(_EXAMPLES[kind]),
        )
        for kind in reversed(Category)
    ]
    return Page(words("ranking-title"), listed)


def swap(table: Table, run: Run, index: int) -> None:
    """Swap the card at this index with the sleeve's, or say why that cannot be done."""
    announcer = table.ui.announcer
    if not run.swaps:
        announcer.refuse(table.words("swap-none-left"))
    elif table.turn is None:
        announcer.refuse(table.words("swap-on-your-turn"))
    elif table.turn.is_guarded and run.uses:  # A double press would spend a second swap.
        announcer.cue(Cue.REFUSAL)
    else:
        table.use(Use(SLEEVE, index))


def _why_not(table: Table, held: HeldCharm) -> str:
    """Return the catalogue key of the reason that a charm cannot be used now, if there is one."""
    power, view = CHARMS[held.name].power, table.view
    if held.is_asleep:
        return "charm-is-asleep"
    if held.is_spent:
        return "charm-is-spent"
    if power is None:
        return "charm-works-alone"
    if table.turn is None:
        return "charm-on-your-turn"
    if len(view.table.board) not in WHEN[power.when]:
        return f"charm-when-{power.when}"
    return "" if is_usable(held, view.cards, view.table.board) else "charm-pointless"


def use_charm(table: Table, run: Run, name: str) -> None:
    held = next((each for each in run.charms if each.name == name), None)
    if held is None:
        return
    if reason := _why_not(table, held):
        table.ui.announcer.refuse(table.words(reason))
    else:
        table.use(Use(name))


class CharmMenu(Menu):
    """Lists what can be done now, and then the other charms from left to right."""

    counts_items = False

    def __init__(self, table: Table, run: Run) -> None:
        super().__init__(table.ui, self._page)
        self._table, self._run = table, run

    def _swaps(self) -> list[Item]:
        words, view, run = self.words, self._table.view, self._run
        if not (self._table.turn and run.swaps) or run.sleeve is None:
            return []
        board = view.table.board
        weaker = weaker_card(view.cards, board, run.sleeve)
        after = {index: swapped(view.cards, index, run.sleeve) for index in (weaker, 1 - weaker)}
        return [
            Item(
                words("swap-item", card=card_name(words, view.cards[index])),
                choose=partial(swap, self._table, run, index),
                detail=sentences(
                    [
                        f"{capitalised(hands.hand_with_draws(words, cards, board))}.",
                        hands.swap_stake(words, run, view, index),
                    ]
                ),
                figure=Fan(cards),
            )
            for index, cards in after.items()
        ]

    def _charm(self, place: int) -> Item:
        held, words = self._run.charms[place], self.words
        is_ready = not _why_not(self._table, held)
        state = words("charm-ready") if is_ready else items.charm_state(words, self._run, place)
        item = charm_item(
            words, held, state or self._adds_now(held), held.is_spent or held.is_asleep
        )
        return replace(item, choose=partial(use_charm, self._table, self._run, held.name))

    def _adds_now(self, held: HeldCharm) -> str:
        """Say what a charm would add if the player won with their hand as it stands."""
        view = self._table.view
        if not hands.is_in_the_hand(view):
            return ""
        step = at_stake(self._run, view).step_of(held.name)
        return items.effect(self.words, step) if step else ""

    def _page(self) -> Page:
        words, run = self.words, self._run
        ready = [at for at, held in enumerate(run.charms) if not _why_not(self._table, held)]
        others = [at for at in range(len(run.charms)) if at not in ready]
        listed = [*map(self._charm, ready), *self._swaps(), *map(self._charm, others)]
        listed += [Item(name, figure=Emblem("arcade/level")) for name in items.upgrades(words, run)]
        nothing = Item(words("charms-none"), choose=self.ui.screens.close)
        intro = "" if ready else runs.sleeve_line(words, run)  # A ready charm is heard at once.
        return Page(words("charms-menu-title"), listed or [nothing], intro)

    def press(self, key: str) -> None:
        if self.ui.prefs.keymap.command_for(key) is Command.CHARMS:
            self.ui.screens.close()
        else:
            super().press(key)
