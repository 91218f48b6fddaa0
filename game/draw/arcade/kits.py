"""Draws the starting kits beside the arcade's menu: the chosen one, and a row of them all."""

from pygame import Rect

from game.draw.art.icons import picture, rays
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.ui.models.figures import KitShelf
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Adjust, Explain


def draw_kits(scene: Scene, shelf: KitShelf, area: Rect) -> None:
    theme, px, count, menu = scene.theme, scene.px, len(shelf.kits), scene.frame.screen
    height = min((area.w + px(8)) // count - px(8), area.h // 3)
    row = Rect(area.x, area.bottom - height, area.w, height)
    above = Rect(area.topleft, (area.w, area.h - height - px(10)))
    side = min(above.h, area.w * 2 // 3, px(400))
    scene.put(rays(scene.art, side, theme.neon_cool), above.center)
    scene.put(picture(scene.art, f"kits/{shelf.chosen}", side * 3 // 4), above.center)
    charm = picture(scene.art, f"charms/{shelf.charm}", side // 3)
    scene.put(charm, (above.centerx + side * 0.42, above.centery + side * 0.3))

    rows = menu.rows if isinstance(menu, MenuModel) else ()
    chooser = next((row.target for row in rows if row.arrows and row.figure == shelf), None)
    for kit, tile in zip(shelf.kits, columns(row, count, px(8)), strict=True):
        is_open, is_chosen = kit in shelf.opened, kit == shelf.chosen
        edge = theme.accent if is_chosen else theme.panel_edge
        scene.box(tile, theme.raised if is_open else theme.wall, edge, 14, 5 if is_chosen else 2)
        inner = min(tile.size) * 5 // 6
        scene.put(picture(scene.art, f"kits/{kit}", inner, 255 if is_open else 60), tile.center)
        if not is_open:
            scene.put(picture(scene.art, "lock", inner // 2), tile.center)
            how = dict(shelf.locks)[kit]
            scene.hotspots.append(Hotspot(tile, Explain(how), how))
        elif not is_chosen and chooser:
            steps = shelf.opened.index(kit) - shelf.opened.index(shelf.chosen)
            name = scene.words(f"kit-{kit}")
            scene.hotspots.append(Hotspot(tile, Adjust(chooser.index, steps), name))
