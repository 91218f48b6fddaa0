"""Makes a logged error happen again:  python -m tools.reproduce LOG

It works on a copy of the saves, profiles and histories that lie beside the log's folder.
"""

import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import convert

from game.arcade.run import RunRecord
from game.fronts.text import key_named
from game.poker.setup import GameRecord
from game.shell import arguments
from game.storage.settings import Person
from game.storage.slots import new_slot
from game.ui.commands import Command
from game.ui.core.journal import Input
from game.ui.core.menu import Menu
from game.ui.extras.hot_seat import HandOver
from game.ui.models import targets
from game.ui.replay.loading import open_replay
from tools.camera import Camera, open_hidden_display
from tools.rig import Rig


def _rig_at_the_start(log: dict[str, Any], home: Path) -> Rig:
    settings = log["settings"]
    settings["people"] = convert(settings["people"], tuple[Person, ...])
    settings["keys"] = {name: tuple(keys) for name, keys in settings["keys"].items()}
    rig = Rig(home, **log["front"], **settings)
    app = rig.app
    if log["record"]:
        kind = RunRecord if "run" in log["record"] else GameRecord
        rig.games.sit_down(convert(log["record"], kind), new_slot())
    elif log["start"] == "launch" and log["arguments"][:1] == ["replay"]:
        open_replay(rig.ui, app.jobs, Path(arguments.parse(log["arguments"]).operands[0]))
        rig.run_until(lambda: not app.awaits_worker)
    elif isinstance(app.top, Menu):
        app.top.index = min(log["title_item"], len(app.top.page.items) - 1)
    if log["start"] == "turn":
        rig.run_until(lambda: rig.table.turn or isinstance(app.top, HandOver))
        if isinstance(app.top, HandOver):
            app.press("enter")
    return rig


def _give(rig: Rig, given: Input) -> None:
    app = rig.app
    match given.kind:
        case "key":
            app.press(given.text)
        case "line":
            app.submit_line(given.text, key_named(given.text))
        case "text":
            app.type_text(given.text)
        case "focus":
            app.focus_changed()
        case "back":
            app.came_back()
        case "mouse":
            kind, *values = given.text.split()
            read = Command if kind in ("Run", "Hide") else int
            app.click(getattr(targets, kind)(*map(read, values)))


def reproduce(path: Path, home: Path) -> Rig:
    """Raises what the game raised, if it can be made to."""
    log = json.loads(path.read_text(encoding="utf-8"))
    for name in ("saves", "profiles", "histories"):
        if (folder := path.parent.parent / name).is_dir():
            shutil.copytree(folder, home / name)
    rig = _rig_at_the_start(log, home)
    app, camera = rig.app, Camera(rig, (1280, 720))

    def has_come_to(given: Input | None) -> bool:
        if rig.ui.front.animated:
            camera.shoot()
        if given and not given.awaited and app.journal.lines_told >= given.lines_told:
            return True
        return app.has_quit or (app.awaits_player and app.top.is_ready)

    for given in convert(log["inputs"], tuple[Input, ...]):
        rig.run_until(partial(has_come_to, given), step=0.05)
        _give(rig, given)
    rig.run_until(partial(has_come_to, None), step=0.05)
    return rig


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    open_hidden_display()
    with tempfile.TemporaryDirectory() as home:
        print(*reproduce(Path(sys.argv[1]), Path(home)).said, "No error this time.", sep="\n")


if __name__ == "__main__":
    main()
