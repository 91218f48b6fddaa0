"""Draws every screen and awkward state, and strips of animation frames.

Run ``python -m tools.contact_sheet FOLDER``. With --readme it makes the docs' pictures instead.
"""

import argparse
import math
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.arcade.run import CountingUp, Scored, TableEnded, TurnedOver
from game.poker import events
from game.poker.actions import FOLD, Action
from game.poker.view import View
from game.storage.profiles import Profile
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig
from tests.rigs.staging import (
    SIX,
    all_in_on_a_draw,
    coach_states,
    lively,
    menu_states,
    mode_states,
    reach,
    reach_board,
    set_hand,
    shove,
    table_states,
)
from tests.rigs.staging_arcade import (
    MARKS,
    SCORERS,
    arcade_states,
    big_hand,
    reach_a,
    set_run,
    use_charm,
)
from tests.rigs.staging_circuit import at_the_map, circuit_states, room_states, traveller
from tests.rigs.staging_night import night_states
from tests.rigs.staging_rewards import reward_states, win_a_duel, win_a_run
from tests.rigs.staging_school import school_states
from tests.rigs.staging_training import training_states
from tools.prerequisites import needed_by

with needed_by("contact_sheet"):
    from PIL import Image

Size = tuple[int, int]
Shot = tuple[str, pygame.Surface]

LOOKS: dict[str, tuple[Size, dict[str, Any]]] = {
    "1080p": ((1920, 1080), {}),
    "1366x768-by-eye": ((1366, 768), {"play_by": "eye"}),
    "1024x600-italian-200": ((1024, 600), {"language": "it", "text_size": 200}),
    "1366x768-italian-125": (
        (1366, 768),
        {"language": "it", "text_size": 125, "four_colours": True},
    ),
    "1366x768-spanish": ((1366, 768), {"language": "es"}),
    "1366x768-french-125": ((1366, 768), {"language": "fr", "text_size": 125}),
    "1080p-contrast-150": ((1920, 1080), {"theme": "contrast", "text_size": 150}),
    "4x3": ((1024, 768), {}),
    "21x9": ((2560, 1080), {}),
    "4k": ((3840, 2160), {}),
}
_THUMBNAIL_WIDTH = 660


def _sheet(shots: Iterable[Shot], across: int) -> pygame.Surface:
    """Return a grid of labelled thumbnails, ``across`` to a row."""
    font = pygame.Font(None, 22)
    cells = []
    for name, picture in shots:
        cell = pygame.transform.smoothscale_by(picture, _THUMBNAIL_WIDTH / picture.width)
        cells.append((font.render(name, True, "white"), cell))
    width, height = cells[0][1].width + 6, cells[0][1].height + 24
    sheet = pygame.Surface((across * width, math.ceil(len(cells) / across) * height))
    sheet.fill("#333333")
    for at, (name_tag, cell) in enumerate(cells):
        x, y = at % across * width + 3, at // across * height
        sheet.blits([(name_tag, (x, y + 4)), (cell, (x, y + 22))])
    return sheet


def _stills(states: Iterable[tuple[str, Rig]], size: Size, folder: Path) -> Iterator[Shot]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, rig in states:
        picture = Camera(rig, size).portrait()
        pygame.image.save(picture, folder / f"{name.replace(',', '').replace(' ', '-')}.jpg")
        yield name, picture


def _film_strips(home: Path, size: Size) -> Iterator[Shot]:
    rig = Rig(home / "strips", play_by="eye")
    set_hand(rig, [1500, 1180, 2240, 1960, 620, 1500], SIX, lively, room="harbour")
    camera = Camera(rig, size)
    scenes: dict[str, tuple[Callable[[events.Event | None], object], tuple[float, ...]]] = {
        "deal": (lambda event: isinstance(event, events.HoleCardsDealt), (0.2, 0.45, 0.75)),
        "bet": (lambda event: isinstance(event, events.Acted) and event.paid, (0.03, 0.1, 0.3)),
        "fold": (
            lambda event: isinstance(event, events.Acted) and not event.paid,
            (0.04, 0.14, 0.4),
        ),
        "flop": (lambda event: isinstance(event, events.BoardDealt), (0.06, 0.34, 0.7)),
        "showdown": (lambda event: isinstance(event, events.PotWon), (0.1, 0.35, 0.9)),
    }
    for name, (wanted, times) in scenes.items():
        for seconds in times:
            reach(rig, wanted, then=seconds)
            yield f"{name}, {seconds} s", camera.shoot()


def _all_in_strips(home: Path, size: Size) -> Iterator[Shot]:
    rig = all_in_on_a_draw(home / "all-in", play_by="eye", room="cellar")
    camera = Camera(rig, size)
    for cards, times in ((3, (0.3, 1.5)), (4, (0.5,)), (5, (0.15, 1.3, 2.2, 2.4, 2.95))):
        for seconds in times:
            reach_board(rig, cards, then=seconds)
            yield f"card {cards}, {seconds} s", camera.shoot()
    reach(rig, lambda event: isinstance(event, events.PotWon), then=0.3)
    yield "rake, 0.3 s", camera.shoot()


def _results_strips(home: Path, size: Size) -> Iterator[Shot]:
    for win in (win_a_duel, win_a_run):
        rig = Rig(Path(tempfile.mkdtemp(dir=home)), play_by="eye")
        win(rig)
        camera, began = Camera(rig, size), rig.ui.clock.now
        for seconds in (0.2, 0.8, 1.62, 2.1, 2.9, 6.5):
            rig.wait(began + seconds - rig.ui.clock.now)
            yield f"{win.__name__}, {seconds} s", camera.shoot()


def _arcade_strips(home: Path) -> Iterator[Shot]:
    rig = Rig(home / "arcade-strips", play_by="eye")
    big_hand(rig)
    camera = Camera(rig, (1280, 720))
    scenes = {
        TurnedOver: (0.06,),
        CountingUp: (0.1, 0.42, 0.75, 1.35, 2.2),
        Scored: (0.5, 1.15, 1.85),
        TableEnded: (0.08, 0.9, 1.6),
    }
    for kind, times in scenes.items():
        for seconds in times:
            reach_a(rig, kind, then=seconds)
            yield f"{kind.__name__}, {seconds} s", camera.shoot()
    set_run(rig, charms=("broom",))
    use_charm(rig, "broom")
    for seconds in (0.07, 0.3, 0.5):
        rig.table.pacer.elapsed = seconds
        yield f"Used, {seconds} s", camera.shoot()


def contact_sheets(home: Path, folder: Path, only: list[str]) -> None:
    for name, (size, settings) in LOOKS.items():
        if name in only or not only:
            for kind, states in (
                ("table", table_states),
                ("menus", menu_states),
                ("coach", coach_states),
                ("modes", mode_states),
                ("circuit", circuit_states),
                ("rooms", room_states),
                ("night", night_states),
                ("arcade", arcade_states),
                ("school", school_states),
                ("training", training_states),
                ("rewards", reward_states),
            ):
                sheet = _sheet(_stills(states(home, **settings), size, folder / name), 3)
                pygame.image.save(sheet, folder / f"{name}-{kind}.png")
    for size in ((1366, 768), (1920, 1080)):
        for name, strips in (
            ("hand", _film_strips),
            ("all-in", _all_in_strips),
            ("results", _results_strips),
        ):
            sheet = _sheet(strips(home, size), 3)
            pygame.image.save(sheet, folder / f"film-strips-{name}-{size[1]}.png")
    pygame.image.save(_sheet(_arcade_strips(home), 3), folder / "film-strips-arcade.png")


def _as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _one_challenger(view: View) -> Action:
    if view.seat != 3:
        return FOLD
    return shove(view) if view.table.board else lively(view)


def readme_pictures(home: Path, folder: Path) -> None:
    profile = traveller(2)
    profile = replace(profile, name="Anna", career=replace(profile.career, bankroll=3150))
    rig = at_the_map(home / "map", profile)
    _as_image(Camera(rig, (1600, 900)).portrait()).save(folder / "map.jpg", quality=88)

    rig = Rig(home, play_by="eye")
    set_hand(rig, [1500, 1180, 2240, 1960, 620, 1500], SIX, lively, room="harbour")
    rig.press("c")
    _as_image(Camera(rig, (1600, 900)).portrait()).save(folder / "screenshot.jpg", quality=90)

    rig = Rig(home / "arcade", play_by="eye")
    rig.files.profiles.keep(Profile("", face="fox", deeds={"arcade-wins": 1, "swaps": 1}))
    set_run(rig, stage="shop", table=4, coins=14, charms=SCORERS[:4], marks=MARKS[:1])
    rig.settle()
    _as_image(Camera(rig, (1600, 900)).portrait()).save(folder / "shop.jpg", quality=90)
    big_hand(rig, twist="teo", table=3, share=0.2, marks=MARKS[:1])
    reach_a(rig, Scored, then=1.3)
    _as_image(Camera(rig, (1600, 900)).shoot()).save(folder / "arcade.jpg", quality=90)

    at_night = (rig for name, rig in night_states(home) if name == "night table")
    _as_image(Camera(next(at_night), (1600, 900)).portrait()).save(folder / "night.jpg", quality=88)

    rig = Rig(home, play_by="eye")
    set_hand(rig, [1500, 900, 2240, 1100, 620, 1500], SIX, _one_challenger, room="cellar")
    camera, frames = Camera(rig, (960, 540)), []
    while rig.table.view.table.hand_number == 1:
        if rig.table.turn and not rig.table.turn.is_guarded:
            rig.app.press("c")
        rig.wait(1 / 10)
        frames.append(_as_image(camera.shoot()))
    frames[0].save(
        folder / "hand.webp",
        save_all=True,
        append_images=frames[1:],
        duration=100,
        loop=0,
        quality=60,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--readme", action="store_true")
    parser.add_argument("--only", nargs="*", default=[], choices=LOOKS)
    options = parser.parse_args()
    open_hidden_display()
    pygame.font.init()
    with tempfile.TemporaryDirectory() as home:
        if options.readme:
            readme_pictures(Path(home), options.folder)
        else:
            contact_sheets(Path(home), options.folder, options.only)


if __name__ == "__main__":
    main()
