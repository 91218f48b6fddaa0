"""Draws the shop: an awning, the wares on the counter, the player's shelf, and what lies ahead."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.draw.arcade.effects import draw_amount, draw_step, fly_coins, tilted
from game.draw.arcade.wares import draw_focus, draw_ware, ware_window
from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture
from game.draw.kit import shapes
from game.draw.kit.animation import between, moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst
from game.ui.commands import Command
from game.ui.models.between_tables import DoorSign, ShopModel
from game.ui.models.targets import Button, Explain, RunCommand

_WARE_WIDTH, _GAP, _LIFT = 268, 22, 14
_STRIPE = 120
_DEAL_STAGGER, _PURCHASE_LANDS = 0.06, 0.4
_MOST_UPGRADES = 6  # Any more are drawn as pictures without names.


class _Places(NamedTuple):
    menu: Rect
    sign: Rect
    purse: Rect
    counter: Rect
    ahead: Rect
    reroll: Rect
    shelf: Rect
    upgrades: Rect
    note: Rect
    leave: Rect


def _places(scene: Scene) -> _Places:
    stage = scene.stage
    height = min(stage.caption_top, 1074)
    left, top = stage.width / 2 - 960, (stage.caption_top - height) / 2
    note = stage.grown(56, 100)
    shelf_top = height - 14 - note - 10 - 164

    def place(x: float, y: float, width: float, tall: float) -> Rect:
        return stage.rect(left + x, top + y, width, tall)

    return _Places(
        menu=place(32, 26, stage.grown(190, 300), 60),
        sign=place(350, 14, 1100, 96),
        purse=place(1496, shelf_top, 392, 164),
        counter=place(32, 160, 1428, shelf_top - 160 - 62),
        ahead=place(1496, 164, 392, shelf_top - 164 - 20),
        reroll=place(32, shelf_top, 190, 164),
        shelf=place(242, shelf_top, 690, 164),
        upgrades=place(952, shelf_top, 508, 164),
        note=place(32, shelf_top + 174, 1856, note),
        # This is far from the table's buttons, so that a late click cannot skip the shop.
        leave=place(1503, 26, 378, 112),
    )


def draw_shop(scene: Scene, shop: ShopModel) -> None:
    places = _places(scene)
    if not scene.theme.is_high_contrast:
        scene.layer(_draw_stall, places)
    scene.layer(_draw_sign, shop, places)
    scene.layer(_draw_purse, shop, places.purse)
    scene.layer(_draw_ahead, shop, places.ahead)
    scene.layer(_draw_upgrades, shop, places.upgrades)
    scene.layer(_draw_shelf, shop, places.shelf)
    scene.layer(_draw_controls, shop, places)
    cards = _ware_places(scene, shop, places.counter)
    for at, card in enumerate(cards):
        scene.layer(_draw_place, shop, at, card, part=at)
    scene.layer(_draw_change, shop, places, cards)


def _stripe(size: tuple[int, int], colour: str) -> pygame.Surface:
    """Return one stripe of the awning, with a round flap at its foot."""
    whole = shapes.rounded_box((size[0], size[1] + size[0]), size[0] // 2, colour)
    return shapes.shaded(whole.subsurface((0, size[0]), size), 120, 255)


def _draw_stall(scene: Scene, places: _Places) -> None:
    theme, px, width = scene.theme, scene.px, scene.stage.size[0]
    size = px(_STRIPE), places.counter.y - px(26)
    for at in range(width // size[0] + 1):
        colour = theme.card if at % 2 else theme.all_in
        drawn = scene.art.slow_sprite(
            ("awning", size, colour), partial(_stripe, size, colour), size
        )
        scene.put(drawn, ((at + 0.5) * size[0], size[1] / 2))
    plank = Rect(places.counter.x - px(14), places.counter.bottom - px(14), 0, px(54))
    plank.w = places.counter.w + px(28)
    scene.box(plank, "#6b3f2a", theme.brass, radius=10, edge_width=3)


def _draw_sign(scene: Scene, shop: ShopModel, places: _Places) -> None:
    theme, px = scene.theme, scene.px
    scene.button(places.menu, shop.menu, size=26)
    width = scene.text_width(shop.title, 64, theme.display) + px(140)
    sign = places.sign.inflate(min(0, width - places.sign.w), 0)
    plaque(scene, sign, theme.neon_cool, radius=30)
    numeral(scene, shop.title, sign.inflate(-px(50), -px(10)), 64, theme.text, under=theme.raise_)


def _draw_purse(scene: Scene, shop: ShopModel, purse: Rect) -> None:
    theme, px, before = scene.theme, scene.px, shop.change.coins_before
    scene.box(purse, theme.panel, theme.brass, radius=22, edge_width=3)
    row = Rect(purse.x + px(20), purse.y + px(16), px(176), px(86))
    swell = scene.clock.pulse(0.05, 0.4) if before != shop.coins else 0
    with scaled(scene, 1 + 0.3 * swell, row.center):
        scene.put(picture(scene.art, "arcade/coin", px(70)), (row.x + px(40), row.centery))
        coins = scene.words.number(scene.clock.counted(before, shop.coins, 0, 0.35))
        number = Rect(row.x + px(82), row.y, row.w - px(82), row.h)
        numeral(scene, coins, number, 68, theme.text, "left")
    hearts = Rect(row.right + px(8), row.y, purse.right - row.right - px(24), row.h)
    side = min(px(52), hearts.w // max(1, shop.lives))
    for at in range(shop.lives):
        centre = hearts.right - (at + 0.5) * side, hearts.centery
        scene.put(picture(scene.art, "arcade/life", side), centre)
    interest = Rect(purse.x + px(12), row.bottom, purse.w - px(24), px(40))
    scene.text(shop.interest, interest, 26, theme.win)
    scene.hotspots.append(Hotspot(purse, RunCommand(Command.SCORE), shop.saving))
    lives = scene.words("lives-left", lives=shop.lives)
    scene.hotspots.append(Hotspot(hearts, RunCommand(Command.SCORE), lives))


def _draw_ahead(scene: Scene, shop: ShopModel, area: Rect) -> None:
    """Draw the next table with a row for each door, and a later boss in a box of their own."""
    theme, px, doors = scene.theme, scene.px, shop.next_doors
    panel = Rect(area.topleft, (area.w, px(62 + (50 * len(doors) if len(doors) > 1 else 68))))
    boss = Rect(area.x, panel.bottom + px(20), area.w, area.h - panel.h - px(20))
    if shop.boss in doors:
        panel, boss = area, boss.inflate(-px(24), 0).move(0, -px(12))
    if shop.route:
        scene.hotspots.append(Hotspot(area if shop.boss else panel, shop.route))
        if shop.focus == shop.route:
            draw_focus(scene, panel)
    scene.box(panel, theme.panel, theme.brass, radius=22, edge_width=3)
    heading = Rect(panel.x + px(18), panel.y + px(10), panel.w - px(36), px(42))
    scene.text(f"{shop.next_table} · {scene.words('label-target')}", heading, 28, theme.quiet)
    if len(doors) == 1:
        target = Rect(heading.bottomleft, (heading.w, px(68)))
        numeral(scene, scene.words.score(doors[0].points), target, 58, theme.neon_cool)
    else:
        for at, door in enumerate(doors):
            row = Rect(heading.x, heading.bottom + at * px(50), heading.w, px(48))
            _draw_door(scene, door, row)
            if door.rule:
                rule = scene.words.labelled(door.name, door.rule)
                scene.hotspots.append(Hotspot(row, shop.route or Explain(rule), rule))
    if shop.boss:
        _draw_boss(scene, shop.boss, shop.boss_waits, boss)


def _draw_door(scene: Scene, door: DoorSign, row: Rect) -> None:
    """Draw a door and its target, with its name between them if there is room."""
    px, target = scene.px, scene.words.score(door.points)
    drawn = picture(scene.art, "arcade/door", px(36), tint=scene.theme.neon_cool)
    scene.put(drawn, (row.x + px(12), row.centery))
    rest = Rect(row.x + px(42), row.y, row.w - px(42), row.h)
    width = min(rest.w, scene.text_width(target, 38 / scene.stage.text_scale, scene.theme.display))
    name = Rect(rest.topleft, (rest.w - width - px(16), rest.h))
    if scene.text_width(door.name, 20 / scene.stage.text_scale) < name.w:
        scene.text(door.name, name, 26, align="left")
        rest = Rect(name.right + px(8), row.y, rest.right - name.right - px(8), row.h)
    numeral(scene, target, rest, 38, scene.theme.neon_cool, "right")


def _draw_boss(scene: Scene, boss: DoorSign, waits: str, box: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(box, blend(theme.panel, theme.all_in, 0.2), theme.neon, radius=22, edge_width=3)
    heading = Rect(box.x + px(12), box.y + px(8), box.w - px(24), px(scene.stage.grown(50, 70)))
    scene.text(waits, heading, 29, wraps=True)
    side = round(box.h * scene.stage.grown(0.36, 0.18))
    face = Rect(box.centerx - side // 2, heading.bottom, side, side)
    scene.put(page_portrait(scene.art, boss.twist, "idle", side), face.center)
    emblem = picture(scene.art, f"twists/{boss.twist}", side // 2)
    scene.put(emblem, (face.right, face.bottom - side // 4))
    rule = Rect(heading.x, face.bottom + px(4), heading.w, box.bottom - face.bottom - px(14))
    scene.text(boss.rule, rule, 29, weight="regular", wraps=True)


def _shelf_slots(scene: Scene, shop: ShopModel, shelf: Rect) -> list[Rect]:
    count = max(shop.charm_places, len(shop.charms))
    return columns(shelf.inflate(-scene.px(28), -scene.px(28)), count, scene.px(12))


def _draw_shelf(scene: Scene, shop: ShopModel, shelf: Rect) -> None:
    """Draw the player's charms. One that has changed its place slides there."""
    theme, px, clock, before = scene.theme, scene.px, scene.clock, shop.change.charms_before
    scene.box(shelf, theme.panel, theme.brass, radius=22, edge_width=3)
    slots = _shelf_slots(scene, shop, shelf)
    for at, slot in enumerate(slots):
        if at < len(shop.charm_targets):
            scene.hotspots.append(Hotspot(slot, shop.charm_targets[at], takes_drop=True))
            if shop.focus == shop.charm_targets[at]:
                draw_focus(scene, slot, 14)
        elif shop.reroll:
            how = scene.words("shop-empty-place")
            scene.hotspots.append(Hotspot(slot, Explain(how), takes_drop=True))
        fill = theme.raised if at < len(shop.charms) else theme.wall
        scene.box(slot, fill, theme.panel_edge, radius=14)
    charms, pressed, over = list(shop.charms), scene.mouse.pressed, scene.mouse.over
    dragged = None
    if pressed and over and {pressed, over} <= set(shop.charm_targets):
        dragged = charms.pop(shop.charm_targets.index(pressed))
        charms.insert(shop.charm_targets.index(over), dragged)
    for badge, slot in zip(charms, slots, strict=False):
        swell = 0.0
        if dragged:
            swell = 0.6 * (badge is dragged)
        elif badge.name in before and shop.change.kind != "dropped":
            start = slots[min(before.index(badge.name), len(slots) - 1)]
            slot = moved(slot, between(start.center, slot.center, clock.eased(0, 0.3), 0.3))
        elif shop.change.kind == "bought":
            if not clock.has_reached(_PURCHASE_LANDS):
                continue
            swell = clock.pulse(_PURCHASE_LANDS, 0.4)
        with scaled(scene, 1 + 0.4 * swell, slot.center):
            drawn = picture(scene.art, f"charms/{badge.name}", min(slot.w - px(8), px(104)))
            scene.put(drawn, (slot.centerx, slot.centery - (px(14) if badge.worth else 0)))
            if badge.worth:
                tag = Rect(slot.x, slot.bottom - px(38), slot.w, px(36))
                draw_step(scene, badge.worth, tag, 26)


def _draw_upgrades(scene: Scene, shop: ShopModel, panel: Rect) -> None:
    if not (count := len(shop.upgrades)):
        return
    theme, px = scene.theme, scene.px
    scene.box(panel, theme.panel, theme.brass, radius=22, edge_width=3)
    inside, has_names = panel.inflate(-px(24), -px(16)), count <= _MOST_UPGRADES
    across = 1 if count <= 3 else 2 if has_names else 6
    lines = rows(inside, 2 if count == 4 else max(3, -(-count // across)), 0)
    cells = [cell for line in lines for cell in columns(line, across, px(6))]
    for upgrade, cell in zip(shop.upgrades, cells, strict=False):
        side = min(cell.h - px(4), px(40))
        scene.put(picture(scene.art, upgrade.picture, side), (cell.x + side / 2, cell.centery))
        name = Rect(cell.x + side + px(6), cell.y, cell.w - side - px(6), cell.h)
        if has_names:
            scene.text(upgrade.name, name, 26 if across == 1 else 21, align="left", wraps=True)
        scene.hotspots.append(Hotspot(cell, RunCommand(Command.CHARMS), upgrade.label))


def _draw_button(scene: Scene, shop: ShopModel, button: Button, rect: Rect, size: float) -> None:
    if shop.focus == button.target:
        draw_focus(scene, rect, 14)
    scene.button(rect, button, size)


def _draw_controls(scene: Scene, shop: ShopModel, places: _Places) -> None:
    theme, px = scene.theme, scene.px
    if shop.leave:
        # A long label is made smaller, to leave a margin on the button.
        share = (places.leave.w - px(64)) / scene.text_width(shop.leave.label, 52, theme.display)
        _draw_button(scene, shop, shop.leave, places.leave, 52 * min(1, share))
    if wanted := shop.wanted:
        scene.box(places.reroll, theme.raised, theme.neon_cool, 22, 3)
        scene.put(picture(scene.art, wanted.picture, px(132)), places.reroll.center)
        scene.hotspots.append(Hotspot(places.reroll, Explain(shop.hint), shop.hint))
    if shop.choices:
        column = Rect(places.counter.centerx - px(60), 0, px(620), len(shop.choices) * px(104))
        column.centery = places.counter.centery - px(10)
        for button, row in zip(shop.choices, rows(column, len(shop.choices), px(20)), strict=True):
            _draw_button(scene, shop, button, row, 38)
    if reroll := shop.reroll:
        tile = places.reroll
        if shop.focus == reroll.target:
            draw_focus(scene, tile)
        scene.box(tile, theme.raised if reroll.enabled else theme.panel, theme.brass, 22, 3)
        icon, price = columns(Rect(tile.x + px(8), tile.y + px(10), tile.w - px(16), px(80)), 2, 0)
        spin = scene.clock.eased(0, 0.5) % 1 if shop.change.kind == "rerolled" else 0
        dice = picture(scene.art, "arcade/reroll", px(76), 255 if reroll.enabled else 110)
        scene.put(tilted(scene, dice, -360 * spin), icon.center)
        fill, coin = (theme.call, "arcade/coin") if reroll.enabled else (theme.wall, "lock")
        draw_amount(scene, str(shop.reroll_price), price.inflate(0, -px(34)), 34, fill, coin)
        name = Rect(icon.bottomleft, (tile.w - px(16), px(68)))
        scene.text(reroll.label, name, 28, wraps=True)
        scene.hotspots.append(Hotspot(tile, reroll.target))
    # A ware's own card describes it, unless large text is wanted.
    is_on_a_card = shop.choices or any(ware and ware.target == shop.focus for ware in shop.wares)
    note = "" if is_on_a_card and scene.stage.text_scale == 1 else shop.note
    scene.panel(places.note, radius=18)
    text, colour = (note, theme.text) if note else (shop.hint, theme.quiet)
    scene.text(text, places.note.inflate(-px(32), -px(6)), 28, colour, weight="regular", wraps=True)


def _ware_places(scene: Scene, shop: ShopModel, counter: Rect) -> list[Rect]:
    px, count = scene.px, len(shop.wares)
    if shop.choices:
        return [Rect(counter.x + px(220), counter.y, px(360), counter.h)]
    step = min(px(_WARE_WIDTH + _GAP), (counter.w + px(_GAP)) // max(1, count))
    left = counter.centerx - (count * step - px(_GAP)) // 2
    return [Rect(left + at * step, counter.y, step - px(_GAP), counter.h) for at in range(count)]


def _draw_place(scene: Scene, shop: ShopModel, at: int, card: Rect) -> None:
    theme, px, ware = scene.theme, scene.px, shop.wares[at]
    if ware is None:
        sign = Rect(card.x, card.bottom - px(70), card.w, px(56))
        scene.pill(scene.words("label-sold"), sign, 34, theme.panel, theme.quiet)
        return
    if ware.target:
        scene.hotspots.append(Hotspot(card.inflate(0, px(2 * _LIFT + 30)), ware.target))
    is_focused = ware.target is not None and ware.target == shop.focus
    if is_focused:
        card = card.move(0, -px(_LIFT // 2 if scene.mouse.pressed == ware.target else _LIFT))
    if shop.change.kind == "opened" or (shop.change.kind == "rerolled" and not ware.cards):
        if not scene.clock.has_reached(at * _DEAL_STAGGER):
            return
        card = card.move(0, -round(px(110) * (1 - scene.clock.overshoot(at * _DEAL_STAGGER, 0.3))))
    draw_ware(scene, ware, card, is_focused)


def _draw_change(scene: Scene, shop: ShopModel, places: _Places, cards: list[Rect]) -> None:
    """Animate a purchase, a sale or a reroll: coins go one way, and the goods the other."""
    change, purse, theme = shop.change, places.purse.center, scene.theme
    paid = change.coins_before - shop.coins
    if change.kind == "sold":
        fly_coins(scene, places.shelf.center, purse, 0, -paid)
    elif change.kind == "rerolled":
        fly_coins(scene, purse, places.reroll.center, 0, paid)
    elif change.ware:
        start, end = ware_window(scene, cards[change.place]).center, places.upgrades.center
        if change.ware.picture.startswith("charms/"):
            at = [f"charms/{badge.name}" for badge in shop.charms].index(change.ware.picture)
            end = _shelf_slots(scene, shop, places.shelf)[at].center
        fly_coins(scene, purse, start, 0, paid)
        burst(scene, start, 0, 18, 340, seconds=0.5)
        part = scene.clock.progress(0, _PURCHASE_LANDS)
        if part < 1:
            centre = between(start, end, part**2, arc=0.2)
            with scaled(scene, 1 + 0.8 * part - 1.3 * part**2, centre):
                scene.put(picture(scene.art, change.ware.picture, scene.px(190)), centre)
        burst(scene, end, _PURCHASE_LANDS, 12, 220, (theme.win, theme.text), seconds=0.4)
