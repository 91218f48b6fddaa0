"""A seeded monkey test of the real window: random keys, clicks, gamepad, typing and resizes."""

import importlib
import os
import pkgutil
import random
import string
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pygame

import game.ui
from game.base.workers import Workers
from game.frontends.window.game_window import GameWindow
from game.modes.circuit.careers import next_season
from game.modes.circuit.rooms import ROOMS, rooms_in
from game.modes.new_games import PRESETS
from game.network.transport import Address
from game.storage.profile_store import Profiles
from game.storage.profiles import Profile
from game.ui.core.entries import TextEntry
from game.ui.core.launch_options import Hosting
from game.ui.core.menu import Menu
from game.ui.core.screen import Screen
from game.ui.join.visiting import VisitScreen
from game.ui.lobby.title import TitleMenu
from game.ui.night.lobby import NightLobby
from game.ui.night.party import Party
from game.ui.night.phones.page_content import QUESTIONS
from game.ui.table.screen import TableScreen
from game.words.catalogue import available_languages
from tests.rigs.camera import open_hidden_display
from tests.rigs.guests import FakeTransport, Guest
from tests.rigs.joined_rig import FakeNetwork
from tests.rigs.night_rig import NightRig
from tests.rigs.rig import Rig, SteppedWorker
from tests.rigs.staging import FRIENDS, seasoned_profile
from tests.rigs.staging_circuit import traveller
from tests.rigs.staging_training import write_history

_NAMES = ("Gran", "Leo", "Zoë", "<b>", "Ada", "")
_MOST_PHONES = 5


class Crowd:
    """Phones at a poker night that connect, disconnect and send random messages."""

    def __init__(self, rng: random.Random) -> None:
        self._rng, self._transport = rng, FakeTransport(Address("192.168.1.20", 8642))
        self._phones: list[Guest] = []
        self._tokens = [""]

    def open_transport(self, *_: object) -> FakeTransport:
        self._transport, self._phones = FakeTransport(self._transport.address), []
        return self._transport

    def act(self, party: Party) -> None:
        rng, roll = self._rng, self._rng.random()
        self._tokens += sorted({phone.token for phone in self._phones} - set(self._tokens))
        self._phones = [phone for phone in self._phones if phone.is_connected]
        if not self._phones or (roll < 0.05 and len(self._phones) < _MOST_PHONES):
            self._arrive(party)
        elif roll < 0.06:
            self._transport.lose(rng.choice(self._phones))
        elif roll < 0.15:
            rng.choice(self._phones).say("ask", question=rng.choice([*QUESTIONS]).value)
        elif roll < 0.2:
            request = rng.choice(("show", "top-up", "leave", "back", "back"))
            rng.choice(self._phones).say("request", name=request, is_on=rng.random() < 0.7)
        elif deciding := [phone for phone in self._phones if phone.decision]:
            choice = rng.choice(("fold", "call", "call", "raise", "buy", "decline"))
            deciding[0].choose(choice, rng.choice((0, 60, deciding[0].decision.get("most", 1000))))

    def _arrive(self, party: Party) -> None:
        rng, phone = self._rng, self._transport.connect()
        token = rng.choice(self._tokens[-_MOST_PHONES:])
        phone.say("hello", language=rng.choice(available_languages()), token=token)
        phone.say("join", code=party.record.code, name=rng.choice(_NAMES))
        self._phones.append(phone)


class Neighbour:
    """Another computer's poker night, which the monkey may join. Its link fails now and then."""

    def __init__(self, home: Path, rng: random.Random) -> None:
        self.network, self._home, self._rng = FakeNetwork(), home, rng
        self._rig: NightRig | None = None

    def open_table(self) -> str:
        """Open a new night in place of the last one, and return its address."""
        if self._rig:
            self._rig.app.close()
        rng = self._rng
        home, game = self._home / str(rng.getrandbits(32)), rng.choice(("cash", "tournament"))
        self._rig = rig = NightRig(home, seed=rng.getrandbits(32), game=game)
        rig.ui.front.network, self.network.transport = self.network, rig.transport
        rig.games.nights.host(Hosting(guests=1, bots=rng.randint(1, 3)))
        rig.pass_frames()
        return rig.party.link

    def act(self, seconds: float) -> None:
        if not self._rig or self._rig.app.has_quit:
            return
        roll = self._rng.random()
        if roll < 0.005 and self.network.links:
            self.network.links[-1].close()
        self.network.is_down = roll > 0.9
        self._rig.wall_time += seconds
        self._rig.app.update(seconds)


INPUTS_A_RUN = 10_000
_RUNS = 20
KEYS = [
    *string.ascii_lowercase,
    *string.digits,
    *("escape", "tab", "backspace", "home", "end", "page up", "page down", "left ctrl"),
    *("f1", "f5", "f11", ",", ".", "-", "=", "/"),
    *("up", "left", "right", "escape") * 3,
    *("return", "c", "down", "space", "return") * 6,
    *("f", "a", "r") * 2,
]
_TEXTS = ("é", "7", "70", "<", "🙂", "\u0301", " ", "Ada", "../", "\x00")

# Each route lists the menu labels to choose, starting at the title.
_ROUTES = (
    ("title-continue",),
    ("arcade-title",),
    ("arcade-title", "run-start"),
    ("arcade-title", "daily-title"),
    ("circuit-title",),
    ("circuit-title", "collection-title"),
    ("circuit-title", "room-cellar"),
    ("title-more", "night-title"),
    ("title-more", "night-title", "night-deal", "night-deal"),
    ("title-more", "join-title"),
    ("title-more", "hot-seat-title"),
    ("title-quick",),
    ("title-more", "setup-title"),
    ("title-more", "saves-title"),
    ("look-back-title",),
    ("learn-title", "title-tutorial"),
    ("learn-title", "school-title"),
    ("learn-title", "school-title", "school-intermediate-title"),
    ("learn-title", "training-title"),
    ("learn-title", "training-title", "practice-title"),
    ("learn-title", "training-title", "review-title"),
    ("learn-title", "training-title", "progress-title"),
    ("learn-title", "training-title", "charts-title"),
    ("settings-title",),
)
_MOST_BUY_INS_WON = 20  # This is far more than random keys ever win at a cash table.


class Monkey:
    """Sends random input, and restarts the game with the same files whenever it quits.

    It also steps the workers at random, so that inputs arrive at every point of their work.
    """

    def __init__(self, home: Path, seed: int) -> None:
        self.reached: Counter[str] = Counter()
        self._home, self._rng = home, random.Random(seed)
        self._window = pygame.Window(size=(640, 360))
        self._paid: set[str] = set()
        self._now = 0.0
        self._neighbour = Neighbour(home.with_name("neighbour"), self._rng)
        write_history(home / "histories" / "20260318-120000-monkey-1.phhs", 6, name="Anna")
        self._start()
        champion = replace(traveller(len(ROOMS)), name="Anna")
        self._rig.files.profiles.keep(champion if seed % 4 == 3 else seasoned_profile("Anna"))
        self._rig.ui.prefs.change(
            people=FRIENDS, name="Anna", **self._rng.choice([*PRESETS.values()])
        )
        self._rig.ui.prefs.change(language=self._rng.choice(available_languages()))

    def _start(self) -> None:
        rng = self._rng
        self._workers = SteppedWorker(), SteppedWorker(), SteppedWorker()
        workers = Workers(*self._workers, patience=0)
        seed, spoken = rng.getrandbits(32), rng.random() < 0.5
        self._rig = Rig(self._home, seed=seed, spoken=spoken, workers=workers)
        self._crowd = Crowd(rng)
        self._rig.ui.front.open_transport = self._crowd.open_transport
        self._rig.ui.front.network = self._neighbour.network
        self._app, self._front = self._rig.app, GameWindow(self._rig.app, self._window)

    def close(self) -> None:
        self._front.close()
        self._window.destroy()

    def run(self, inputs: int) -> None:
        keep = Profiles.keep

        def audited(profiles: Profiles, profile: Profile) -> None:
            self._audit(profiles.find(profile.name, print), profile)
            keep(profiles, profile)

        with (
            patch.object(Profiles, "keep", audited),
            patch("os.urandom", self._rng.randbytes),
            patch("secrets.SystemRandom.randbytes", self._rng.randbytes),
            patch("secrets.SystemRandom.getrandbits", self._rng.getrandbits),
        ):
            for count in range(inputs):
                if count % 250 == 0:
                    self._find_the_way_out()
                self._check()
                self._act()
                self._let_guests_act()
                self._work(self._rng.choice((0, 1, 3, 100)))
                self._pass_time(self._rng.choice((0.0, 0.02, 0.5, 2.0, 2.0)))

    def _pass_time(self, seconds: float) -> None:
        if any(isinstance(each, VisitScreen) for each in self._rig.ui.screens):
            self._neighbour.act(seconds)
            self._rig.wall_time += seconds
        self._app.update(seconds)

    def _work(self, most_jobs: int) -> None:
        for _ in range(most_jobs):
            if busy := [worker for worker in self._workers if worker.waiting]:
                self._rng.choice(busy).step()

    def _send(self, kind: int, **details: object) -> None:
        self._front.handle(pygame.Event(kind, details))

    def _draw(self) -> None:
        self._now += 0.02
        self._front.frame(self._now)

    def _act(self) -> None:
        rng, roll = self._rng, self._rng.random()
        if roll < 0.001:
            self._window.size = rng.randint(200, 1000), rng.randint(120, 600)
            self._send(rng.choice((pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST)))
            self._draw()
        elif roll < 0.06:
            self._use_the_mouse()
        elif roll < 0.12:
            self._send(pygame.CONTROLLERBUTTONDOWN, button=rng.randrange(16))
        elif roll < 0.13:
            value = rng.choice((-32768, 0, 32767))
            self._send(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(4), value=value)
        elif roll < (0.5 if isinstance(self._app.top, TextEntry) else 0.135):
            self._send(pygame.TEXTINPUT, text=rng.choice(_TEXTS))
        else:
            key, shift = pygame.key.key_code(rng.choice(KEYS)), rng.random() < 0.05
            modifiers = pygame.KMOD_LSHIFT if shift else pygame.KMOD_NONE
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._send(kind, key=key, mod=modifiers, scancode=0, unicode="")

    def _use_the_mouse(self) -> None:
        rng = self._rng
        self._draw()
        spots = self._front.picture.renderer.hotspots if self._front.picture else []
        anywhere = rng.randrange(self._window.size[0]), rng.randrange(self._window.size[1])
        place = rng.choice(spots).rect.center if spots and rng.random() < 0.9 else anywhere
        self._send(pygame.MOUSEMOTION, pos=place)
        if rng.random() < 0.1:
            self._send(pygame.MOUSEWHEEL, y=rng.choice((-1, 1)))
            return
        button = rng.choice((1,) * 9 + (3,))
        self._send(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
        self._send(pygame.MOUSEBUTTONUP, pos=rng.choice((place,) * 9 + (anywhere,)), button=button)

    def _check(self) -> None:
        top, kind = self._app.top, type(self._app.top).__name__
        if isinstance(top, TableScreen):
            table, setup = top.view.table, top.setup
            in_play = table.total_pot + sum(seat.stack for seat in table.seats)
            assert in_play == sum(seat.bought for seat in table.seats), "chips made or lost"
            kind += f" {top.mode_state.mode}{' cash' if setup.cash else ''}"
            if any(isinstance(each, VisitScreen) for each in self._rig.ui.screens):
                kind += " joined"
            if top.is_only_watched:
                kind += " watched"
        self.reached[kind] += 1
        if self._app.has_quit:
            self._app.close()
            self._workers[0].catch_up()
            self._front.close()
            self._start()

    def _audit(self, before: Profile | None, after: Profile) -> None:
        """Check that a bankroll changes only by a buy-in, or by a star or prize in a paid game."""
        if before is None:
            return
        old, new = before.career, after.career
        change, rooms = new.bankroll - old.bankroll, rooms_in(new.season).values()
        if new.entry not in ("", old.entry):
            assert -change in (0, *(room.buy_in for room in rooms)), "a wrong buy-in"
            self._paid.add(new.entry)
        elif old.entry:
            room = next(room for room in rooms if old.latest.startswith(room.name))
            change -= room.buy_in * (len(new.stars) - len(old.stars))
            assert 0 <= change <= (0 if new.entry else _MOST_BUY_INS_WON * room.buy_in), "a prize"
            self._paid -= {old.entry} - {new.entry}
        else:
            is_same = replace(new, scenes=old.scenes) == old
            assert is_same or new == next_season(old), "a career changed by itself"

    def _find_the_way_out(self) -> None:
        """Check that the game is not stuck, and that Escape leads back to the title menu."""
        rig, app = self._rig, self._app
        told = rig.narrator.history.count

        def has_moved_on() -> bool:
            self._work(100)
            is_waiting = app.awaits_player or any(
                each.has_remote_players for each in rig.ui.screens
            )
            return is_waiting or app.has_quit or rig.narrator.history.count > told + 20

        rig.run_until(has_moved_on, step=5)
        if app.has_quit or rig.ui.screens.is_quitting:
            return
        exits = {rig.words("pause-leave"), rig.words("night-finish")}
        for _ in range(40):
            if isinstance(top := app.top, TitleMenu):
                break
            labels = [item.label for item in top.page.items] if isinstance(top, Menu) else []
            if isinstance(top, Menu) and (found := exits.intersection(labels)):
                top.focus(labels.index(found.pop()))
                app.press("enter")
            else:
                app.press("esc")
        else:
            raise AssertionError(f"no way out of {list(rig.ui.screens)}")
        self._go_somewhere()
        rig.log.clear()

    def _go_somewhere(self) -> None:
        """Follow a random route, since random keys would seldom get several menus deep."""
        app, roll = self._app, self._rng.random()
        if roll > 0.9:
            self._rig.games.joining.join(self._neighbour.open_table(), "Anna")
            return
        if roll < 0.05:  # Left alone, the title starts its demonstration game.
            self._rig.wall_time += 60
            self._rig.wait(10)
            return
        for key in self._rng.choice(_ROUTES):
            self._work(100)
            app.update(0.0)
            labels = (
                [item.label for item in app.top.page.items] if isinstance(app.top, Menu) else []
            )
            if isinstance(app.top, Menu) and (label := self._rig.words(key)) in labels:
                app.top.focus(labels.index(label))
                app.press("enter")
            self._let_guests_act()
        for key in self._rng.choice(([], ["enter"], ["enter"] * 2, ["down", "enter", "enter"])):
            app.press(key)

    def _let_guests_act(self) -> None:
        for screen in self._rig.ui.screens:
            if isinstance(screen, NightLobby):
                self._crowd.act(screen.party)


def one_run(seed: int, inputs: int = INPUTS_A_RUN) -> Counter[str]:
    """Run the monkey, and return the number of inputs made on each kind of screen."""
    open_hidden_display()
    with tempfile.TemporaryDirectory() as folder, patch("os.fsync", lambda _: None):
        # The monkey types paths such as "../", which should lead only to its own files.
        (home := Path(folder, "several", "folders", "down", "home")).mkdir(parents=True)
        with chdir(home), closing(Monkey(home, seed)) as monkey:
            try:
                monkey.run(inputs)
            except Exception as error:
                error.add_note(f"seed {seed}, after {monkey.reached.total()} inputs")
                raise
    return monkey.reached


def report() -> None:
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        reached = sum(pool.map(one_run, range(_RUNS)), Counter[str]())
    print(f"{reached.total()} inputs: no crash, no stuck state, no chip made or lost")
    print(", ".join(f"{kind} {count}" for kind, count in reached.most_common()))
    # Some screens load late, and only in the workers.
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds = {kind.split()[0] for kind in reached}
    print("never reached:", ", ".join(sorted(_leaf_subclass_names(Screen) - kinds)) or "nothing")


def _leaf_subclass_names(base: type) -> set[str]:
    below: list[type] = base.__subclasses__()
    return set().union(*map(_leaf_subclass_names, below)) if below else {base.__name__}
