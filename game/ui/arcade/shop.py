"""The shop's screen: buying, rerolling, and selling or moving the charms that the player holds."""

from dataclasses import replace
from functools import partial

from game.arcade import progression, shop
from game.arcade.progression import COINS_FOR_INTEREST
from game.arcade.route import target_behind
from game.arcade.run import Offer, Run
from game.arcade.shopper import next_step
from game.arcade.twists import is_boss
from game.narration.cues import Cue, FamilySound, Sound
from game.ui.arcade.between_tables import BetweenTables, BetweenTablesContext
from game.ui.arcade.charm_menu import charm_item
from game.ui.arcade.view_models import ShopModelBuilder
from game.ui.commands import Command
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.screen import Ui
from game.ui.models.between_tables import ShopModel
from game.ui.models.figures import Emblem
from game.ui.models.frame import Backdrop
from game.ui.models.targets import Choose, Drag, Reveal, Target
from game.words.arcade import items, runs
from game.words.catalogue import Words, sentences

# A first run has one tip in the shop after each of these tables.
_TIPS = {1: "tip-arrows", 2: "tip-order", 4: "tip-interest"}


def _picture_and_sound(offer: Offer) -> tuple[str, Sound]:
    match offer.kind:
        case "charm":
            return f"charms/{offer.name}", FamilySound("charms", offer.name)
        case "level":
            return "arcade/level", Cue.LEVEL_UP
        case "mark":
            return f"marks/{offer.name}", FamilySound("marks", offer.name)


def _route_page(words: Words, run: Run) -> Page:
    """Return a page with every door that lies ahead."""
    doors = [
        Item(
            words.labelled(words("boss-title", table=number), runs.door_name(words, door)),
            words("door-target", target=target_behind(door, number, run.grade)),
            detail=runs.door_detail(words, door),
            figure=Emblem(f"twists/{door.twist}") if door.twist else None,
        )
        for number, each in enumerate(run.route[run.cleared :], run.cleared + 1)
        for door in each
    ]
    return Page(words("route-title"), doors)


class Shop(BetweenTables):
    """The items are the offers, a reroll, the player's own charms, the route and the way out."""

    def __init__(self, ui: Ui, context: BetweenTablesContext) -> None:
        super().__init__(ui, context)
        self._handled: int | None = None  # This is the place of the charm being sold or moved.
        self._wanted: Offer | None = None  # A charm must be sold to make room for this.
        self._has_asked = False
        self._described: set[str] = set()  # These descriptions have been said in this visit.
        self._hides_focus = False  # After a click, the focus may have left the mouse behind.
        self._models = ShopModelBuilder(self.run)
        self._counter: tuple[Page, int, ShopModel] | None = None

    def backdrop(self) -> Backdrop:
        return Backdrop(self.run.door.room, view="room")

    def model(self) -> ShopModel:
        shown = self.words, self.page, self.index
        if self._wanted:
            places = self._sales_that_make_room(self._wanted)
            return self._models.making_room(*shown, places, self._wanted)
        if self._handled is not None:
            return self._models.own_charm(*shown, self._handled)
        # Every change makes a new page, so the model need not be built again in each frame.
        if not (self._counter and self._counter[0] is self.page and self._counter[1] == self.index):
            self._counter = self.page, self.index, self._models.counter(*shown)
        model = self._counter[2]
        if self.ui.prefs.settings.by_eye:
            model = replace(model, hint=self.words("shop-drag-hint"))
        return replace(model, focus=None, note="") if self._hides_focus else model

    def focus(self, index: int) -> None:
        self._hides_focus = False
        super().focus(index)
        self._described.add(self.item.detail)

    def press(self, key: str) -> None:
        if self._hides_focus and key in ("enter", "space"):
            self.focus(self.index)  # Nothing is bought unseen.
        else:
            super().press(key)

    def run_command(self, command: Command | None) -> bool:
        if command is not Command.COACH or self._wanted or self._handled is not None:
            return super().run_command(command)
        self.ui.announcer.say(self._advice())
        return True

    def _advice(self) -> str:
        """Say what the bot that shops well would do next."""
        words, run = self.words, self.run
        if not self.record.options.coach:
            return words("coach-off")
        step = next_step(run)
        if not isinstance(step, tuple):
            return words(f"shop-advice-{step}")
        offer, given_up = step
        name = items.offer_name(words, offer, run)
        if given_up is None:
            return words("shop-advice-buy", name=name)
        sold = items.charm_name(words, run.charms[given_up].name)
        return words("shop-advice-swap", name=name, sold=sold)

    def hover(self, target: Target) -> Target | None:
        if self._hides_focus and target == Choose(self.index):
            return Reveal(self.index)
        return super().hover(target)

    def click(self, target: Target) -> None:
        if isinstance(target, Drag):
            self._drop(target)
            return
        if isinstance(target, Choose):
            self._hides_focus = False
        super().click(target)

    def _drop(self, drag: Drag) -> None:
        """Buy a charm that is dragged to the shelf, or move one that is dragged along it."""
        stock, count, first = self.run.stock, len(self.run.charms), self._index_of(0)
        place, to = drag.index - first, count - 1 if drag.to is None else drag.to - first
        if drag.index < len(stock) and stock[drag.index].kind == "charm":
            self.click(Choose(drag.index))
        elif all(0 <= each < count for each in (place, to)):
            self._move(place, to)
            self._models.note_drop()
            self._hides_focus = False

    def standing(self) -> str:
        """Add what only the picture shows unasked: the interest, and what kind of ware this is."""
        model = self.model()
        focused = [ware for ware in model.wares if ware and ware.target in (model.focus, None)]
        kinds = [f"{ware.kind}." for ware in focused]
        return sentences([super().standing(), f"{model.interest}.", *kinds, model.hint])

    def enter(self) -> None:
        self.ui.announcer.cue(Cue.SHOP)
        self.refresh()
        self.index = self._best_focus()
        super().enter()
        self._described.add(self.item.detail)

    def build_page(self) -> Page:
        if self._wanted:
            return self._make_room_page(self._wanted)
        if self._handled is not None:
            return self._own_charm_page(self._handled)
        words, run = self.words, self.run
        reroll = Item(
            words("shop-reroll"),
            words("shop-price", coins=shop.reroll_price(run)),
            choose=self._reroll,
            figure=Emblem("arcade/reroll"),
        )
        route = Item(
            words("route-title"),
            detail=runs.stop_line(words, run, run.cleared + 1),
            opens=submenu(_route_page, words, run),
        )
        leave = Item(
            words("shop-leave" if run.cleared == run.table else "shop-retry"),
            choose=self._leave,
        )
        own = map(self._own_item, range(len(run.charms)))
        listed = [*map(self._offer_item, run.stock), reroll, *own, route, leave]
        return Page(words("shop-title"), listed, self._intro(), "choices")

    def _leave(self) -> None:
        """Go on. There is no way back from a table, so ask once if coins could still be spent."""
        run = self.run
        could_buy = any(not shop.obstacle_to(offer, run) for offer in run.stock)
        if run.cleared < run.table and could_buy and not self._has_asked:
            self._has_asked = True
            self.ui.announcer.say(self.words("shop-sure", coins=run.coins))
        else:
            self.context.go_on(progression.leave_shop(self.record))

    def _intro(self) -> str:
        words, run, parts = self.words, self.run, []
        # Each boss is announced once, in the first shop after the run's start or the last boss.
        if run.cleared == run.table and (run.table == 1 or is_boss(run.door)):
            parts.append(runs.boss_ahead(words, run))
        tip = _TIPS.get(run.table) if self.context.shows_tips and run.cleared == run.table else None
        if tip and not (tip == "tip-arrows" and self.ui.front.uses_mouse):
            coach = self.ui.key_or_button_for(Command.COACH)
            parts.append(words(tip, coins=COINS_FOR_INTEREST, coach=coach))
        return sentences([words("coins-held", coins=run.coins), *parts])

    def _best_focus(self, start: int = 0) -> int:
        """Return the first offer from ``start`` on that can be had, or else the way out."""
        stock = self.run.stock
        for at in sorted(range(len(stock)), key=lambda at: at < start):
            if not shop.obstacle_to(stock[at], self.run) or self._sales_that_make_room(stock[at]):
                return at
        return len(self.page.items) - 1

    def _change(
        self, run: Run, cue: Sound, news: str, focus: int | None = None, near: int = 0
    ) -> None:
        """Save a change, and say it together with the item that then has the focus."""
        self.record = replace(self.record, mode_state=run)
        self.context.save(self.record)
        self._models.note(self.words, run)
        self.changed_at = self.ui.clock.now
        self.refresh()
        self.index = self._best_focus(near) if focus is None else focus
        self._hides_focus = self.ui.prefs.settings.by_eye and self.ui.front.uses_mouse
        self.ui.announcer.cue(cue)
        self.ui.announcer.read_out(sentences([news, self._reminder()]))

    def _reminder(self) -> str:
        """Name the item that a change has put the focus on, and describe it only if it is new."""
        item = self.item
        if item.detail and item.detail in self._described:
            return f"{self.words.labelled(item.label, item.value)}."
        self._described.add(item.detail)
        return self.spoken_item(self.index)

    def _offer_item(self, offer: Offer) -> Item:
        words, run = self.words, self.run
        picture, sound = _picture_and_sound(offer)
        detail = items.offer_does(words, offer, run)
        if offer.kind == "charm" and (
            words.verbosity == "full" or any(h.name == "flag" for h in run.charms)
        ):
            detail = sentences([detail, items.charm_family(words, offer.name)])
        return Item(
            items.offer_name(words, offer, run),
            words("shop-price", coins=shop.price_of(offer, run)),
            choose=partial(self._buy, offer),
            detail=detail,
            figure=Emblem(picture),
            focus_sound=sound,
        )

    def _buy(self, offer: Offer, run: Run | None = None) -> None:
        """Buy from ``run`` if it is given, which is the run after a charm was sold to make room."""
        words, run = self.words, run or self.run
        obstacle, price = shop.obstacle_to(offer, run), shop.price_of(offer, run)
        if obstacle and self._sales_that_make_room(offer):
            self._open(wanted=offer)
        elif obstacle:
            self.ui.announcer.refuse(words("shop-too-dear", price=price, coins=run.coins))
        else:
            self._wanted, after = None, shop.bought(run, offer)
            after = shop.with_last_in_order(after) if offer.kind == "charm" else after
            news = words("shop-bought", name=items.offer_name(words, offer, run), coins=after.coins)
            self._change(after, Cue.CHARM_TAKEN, news, near=run.stock.index(offer))

    def _sales_that_make_room(self, offer: Offer) -> list[int]:
        places = range(len(self.run.charms)) if shop.obstacle_to(offer, self.run) == "room" else ()
        return [at for at in places if not shop.obstacle_to(offer, shop.sold(self.run, at))]

    def _reroll(self) -> None:
        run, price = self.run, shop.reroll_price(self.run)
        if price > run.coins:
            self.ui.announcer.refuse(self.words("shop-too-dear", price=price, coins=run.coins))
        else:
            after = shop.rerolled(run, self.record.seed)
            self._change(after, Cue.REROLL, self.words("coins-held", coins=after.coins), focus=0)

    def _open(self, handled: int | None = None, wanted: Offer | None = None) -> None:
        """Turn to the page for one held charm, or for making room, or back to the whole shop."""
        came_from = self._index_of(self._handled, self._wanted)
        self._handled, self._wanted, self.changed_at = handled, wanted, self.ui.clock.now
        self._models.note(self.words, self.run)
        self.refresh()
        self.index = 0 if wanted or handled is not None else came_from
        self.ui.announcer.read_out(self.introduction())

    def _index_of(self, place: int | None, offer: Offer | None = None) -> int:
        """Return where a held charm, or else an offer, is in the whole shop's list."""
        stock = self.run.stock
        if place is not None:
            return len(stock) + 1 + place
        return stock.index(offer) if offer else 0

    def _own_item(self, place: int) -> Item:
        words, held = self.words, self.run.charms[place]
        item = charm_item(words, held)
        label = words("shop-own", name=item.label)
        return replace(item, label=label, choose=partial(self._open, handled=place))

    def _own_charm_page(self, place: int) -> Page:
        words, run = self.words, self.run
        item = charm_item(words, run.charms[place])
        price = words("shop-price", coins=shop.resale_price(run.charms[place]))
        moves = {"shop-move-left": place - 1, "shop-move-right": place + 1}
        choices = [
            *(
                Item(words(key), choose=partial(self._move, place, to))
                for key, to in moves.items()
                if 0 <= to < len(run.charms)
            ),
            Item(words("shop-sell"), price, choose=partial(self._sell, place)),
            Item(words("label-back"), choose=self._open),
        ]
        return Page(item.label, choices, item.detail, "choices", escape=self._open)

    def _move(self, place: int, to: int) -> None:
        words, run = self.words, shop.moved(self.run, place, to)
        names = words.join([items.charm_name(words, held.name) for held in run.charms])
        self._handled = None
        self._change(run, Cue.SELECT, words("shop-moved", names=names), self._index_of(to))

    def _sell(self, place: int) -> None:
        words, run = self.words, shop.sold(self.run, place)
        name = items.charm_name(words, self.run.charms[place].name)
        self._handled = None
        self._change(run, Cue.SOLD, words("shop-sold", name=name, coins=run.coins))

    def _make_room_page(self, offer: Offer) -> Page:
        words, run = self.words, self.run
        choices = [
            replace(
                charm_item(
                    words,
                    run.charms[at],
                    words("shop-price", coins=shop.resale_price(run.charms[at])),
                ),
                choose=partial(self._buy, offer, shop.sold(run, at)),
            )
            for at in self._sales_that_make_room(offer)
        ]
        name = items.offer_name(words, offer, run)
        return Page(
            words("shop-make-room", name=name),
            [*choices, Item(words("shop-keep"), choose=self._open)],
            words.labelled(name, items.offer_does(words, offer, run)),
            look="choices",
            escape=self._open,
        )
