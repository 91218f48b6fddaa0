"""Builds the view models of the shop, the route and a boss's entrance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from game.arcade import progression, shop
from game.arcade.charms import CHARMS, Rarity, present_worth, usual_step
from game.arcade.hands import hand_points
from game.arcade.route import STOPS, next_boss, target_behind
from game.arcade.run import Door, Offer, Run, ScoreStep
from game.arcade.scoring import terms_of
from game.arcade.twists import is_boss
from game.bots.characters import player_for
from game.poker.cards import RANK_LETTERS, parse_cards
from game.poker.ranking import Category
from game.ui.arcade.scoreboard import charm_badges
from game.ui.core.menu import Page
from game.ui.models.between_tables import (
    DoorSign,
    EntranceModel,
    RouteModel,
    RouteStop,
    ShopChange,
    ShopModel,
    Upgrade,
    Ware,
)
from game.ui.models.targets import Button, Choose, Key
from game.words.arcade import items, runs
from game.words.catalogue import Words, capitalised

_FRAMES: dict[Rarity, Literal["common", "uncommon", "rare"]] = {
    Rarity.COMMON: "common",
    Rarity.UNCOMMON: "uncommon",
    Rarity.RARE: "rare",
}
_CARDS_ON_A_LEVEL = {
    Category.HIGH_CARD: "As",
    Category.PAIR: "9s9h",
    Category.TWO_PAIR: "9s9h5c5d",
    Category.TRIPS: "7s7h7c",
    Category.STRAIGHT: "5s6h7c8d9s",
    Category.FLUSH: "2h5h7h9hAh",
    Category.FULL_HOUSE: "8s8h8c3d3s",
    Category.QUADS: "9s9h9c9d",
    Category.STRAIGHT_FLUSH: "5h6h7h8h9h",
}


def _menu_button(words: Words, key: str = "label-menu") -> Button:
    return Button(words(key), Key("esc"), key="Esc")


def _sign(words: Words, run: Run, door: Door, number: int) -> DoorSign:
    return DoorSign(
        runs.door_name(words, door),
        door.twist,
        door.room,
        tuple(map(player_for, door.opponents)),
        target_behind(door, number, run.grade),
        items.twist_does(words, door.twist) if door.twist else "",
        door.reward,
        is_boss(door),
    )


def doors_model(words: Words, run: Run, page: Page, focus: int) -> RouteModel | EntranceModel:
    number, doors = run.cleared + 1, progression.doors(run)
    if is_boss(doors[0]):
        sit_down = Button(words("label-sit-down"), Choose(0), "all-in")
        boss = _sign(words, run, doors[0], number)
        return EntranceModel(
            page.title, page.intro, boss, _menu_button(words, "shop-title"), sit_down
        )
    stops = [
        RouteStop(at, tuple(_sign(words, run, door, at) for door in each))
        for at, each in enumerate(run.route, 1)
    ]
    shown = tuple(stops[-len(STOPS) :])  # In endless play, the earliest tables leave the map.
    return RouteModel(
        page.title, page.intro, _menu_button(words, "shop-title"), shown, number, focus
    )


def _interest(words: Words, run: Run) -> str:
    """Say what the coins in hand would earn at the next table, and the most that any could."""
    most = terms_of(run).interest
    coins = min(run.coins // progression.COINS_FOR_INTEREST, most)
    return words("shop-interest", coins=coins, most=most)


def _kind_of(words: Words, offer: Offer) -> str:
    if offer.kind != "charm":
        return words(f"ware-{offer.kind}")
    charm = CHARMS[offer.name]
    rarity = words("rarity", rarity=charm.rarity.name.lower())
    return capitalised(f"{rarity}, {words(f'family-{charm.family}')}")


def _ware(words: Words, run: Run, offer: Offer) -> Ware:
    name, does = items.offer_name(words, offer, run), items.offer_does(words, offer, run)
    price = shop.price_of(offer, run)
    ware = Ware(name, _kind_of(words, offer), does, "level", "arcade/level", price=price)
    # With a full shelf, the charm that is sold to make room helps to pay.
    must_sell = shop.obstacle_to(offer, run) == "room"
    resale = max(map(shop.resale_price, run.charms)) if must_sell else 0
    ware = replace(ware, is_affordable=price <= run.coins + resale)
    match offer.kind:
        case "charm":
            frame = _FRAMES[CHARMS[offer.name].rarity]
            step = usual_step(shop.new_charm(offer.name))
            return replace(ware, frame=frame, picture=f"charms/{offer.name}", step=step)
        case "level":
            return replace(ware, cards=parse_cards(_CARDS_ON_A_LEVEL[Category(offer.number)]))
        case "mark":
            cards = parse_cards(f"{RANK_LETTERS[offer.number - 2]}s")
            picture = f"marks/{offer.name}"
            return replace(ware, frame="mark", picture=picture, cards=cards, mark=offer.name)


def _worth(run: Run, place: int) -> ScoreStep | None:
    """Return the number that one of the player's charms bears, on its card and on the shelf."""
    return present_worth(run, place) or usual_step(run.charms[place])


def _own_ware(words: Words, run: Run, place: int) -> Ware:
    held = run.charms[place]
    ware, does = _ware(words, run, Offer("charm", held.name)), items.charm_does(words, held)
    ware = replace(ware, does=does, step=_worth(run, place))
    return replace(ware, price=shop.resale_price(held), is_affordable=True, is_mine=True)


def _upgrades(words: Words, run: Run) -> tuple[Upgrade, ...]:
    pictures = ["arcade/level"] * len(set(run.levels)) + [f"marks/{m.name}" for m in run.marks]
    does = [words("level-pays", points=hand_points(run, kind)) for kind in sorted(set(run.levels))]
    does += [items.mark_does(words, mark.name) for mark in run.marks]
    names = items.upgrades(words, run)
    return tuple(map(Upgrade, pictures, names, map(words.labelled, names, does)))


class ShopModelBuilder:
    """Builds the shop's view model. It remembers where each ware lay, and what last changed."""

    def __init__(self, run: Run) -> None:
        self._run, self._places = run, run.stock
        self._step, self._change = 0, ShopChange("opened", run.coins)

    def note(self, words: Words, run: Run) -> None:
        """Take note of a change to the run, or of a turn to another of the shop's pages."""
        before, self._run = self._run, run
        names = tuple(held.name for held in before.charms)
        change = ShopChange("turned", before.coins, charms_before=names)
        if run.rerolls != before.rerolls:
            charms = (offer for offer in run.stock if offer.kind == "charm")
            others = (offer for offer in self._places if offer.kind != "charm")
            self._places, change = (*charms, *others), replace(change, kind="rerolled")
        elif gone := [offer for offer in before.stock if offer not in run.stock]:
            ware, place = _ware(words, before, gone[0]), self._places.index(gone[0])
            change = replace(change, kind="bought", ware=ware, place=place)
        elif run.charms != before.charms:
            change = replace(change, kind="sold" if len(run.charms) < len(names) else "moved")
        self._step, self._change = self._step + 1, change

    def note_drop(self) -> None:
        """Take note that the last move was a drag, which left the charms in their new places."""
        self._change = replace(self._change, kind="dropped")

    def counter(self, words: Words, page: Page, focus: int) -> ShopModel:
        """Return the whole shop. The page lists the stock, a reroll, the charms and two more."""
        run, last = self._run, len(page.items) - 1
        wares = [
            replace(_ware(words, run, offer), target=Choose(run.stock.index(offer)))
            if offer in run.stock
            else None
            for offer in self._places
        ]
        reroll, price = len(run.stock), shop.reroll_price(run)
        item = page.items[focus]
        is_described = focus < last - 1 and item.detail
        return replace(
            self._model(words, page, focus, wares),
            menu=_menu_button(words),
            note=words.labelled(item.label, item.detail) if is_described else "",
            charm_targets=tuple(map(Choose, range(reroll + 1, last - 1))),
            reroll=Button(page.items[reroll].label, Choose(reroll), enabled=price <= run.coins),
            reroll_price=price,
            route=Choose(last - 1),
            leave=Button(page.items[last].label, Choose(last), "call"),
        )

    def own_charm(self, words: Words, page: Page, focus: int, place: int) -> ShopModel:
        ware = _own_ware(words, self._run, place)
        choices = tuple(
            Button(words.labelled(item.label, item.value), Choose(at))
            for at, item in enumerate(page.items)
        )
        return replace(self._model(words, page, focus, [ware]), choices=choices, note=ware.does)

    def making_room(
        self, words: Words, page: Page, focus: int, places: list[int], offer: Offer
    ) -> ShopModel:
        wares = [
            replace(_own_ware(words, self._run, place), target=Choose(at))
            for at, place in enumerate(places)
        ]
        keep = Button(page.items[-1].label, Choose(len(places)))
        model = self._model(words, page, focus, wares)
        wanted, note = _ware(words, self._run, offer), page.items[focus].detail
        return replace(model, leave=keep, note=note, hint=page.intro, wanted=wanted)

    def _model(
        self, words: Words, page: Page, focus: int, wares: Sequence[Ware | None]
    ) -> ShopModel:
        run, number, boss, boss_waits = self._run, self._run.cleared + 1, None, ""
        if found := next_boss(run):
            boss = _sign(words, run, found[1], found[0])
            boss_waits = words("boss-ahead", name=boss.name, table=found[0])
        return ShopModel(
            step=self._step,
            change=self._change,
            title=page.title,
            menu=_menu_button(words, "label-back"),
            focus=Choose(focus),
            coins=run.coins,
            lives=run.lives,
            interest=_interest(words, run),
            saving=words("tip-interest", coins=progression.COINS_FOR_INTEREST),
            wares=tuple(wares),
            choices=(),
            charms=tuple(
                replace(badge, worth=_worth(run, place))
                for place, badge in enumerate(charm_badges(words, run))
            ),
            charm_places=terms_of(run).places,
            upgrades=_upgrades(words, run),
            next_table=words("boss-title", table=number),
            next_doors=tuple(_sign(words, run, door, number) for door in progression.doors(run)),
            boss=boss,
            boss_waits=boss_waits,
            note="",
            hint=words("shop-shelf-hint"),
        )
