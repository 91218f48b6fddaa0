"""Nine guests on their own computers: an action's delay, a query key, and memory.

The host, the guests and Magic Wormhole's real servers run in network namespaces, as in the tests.
Each ``_as_`` function runs in a process of its own on one of those computers.

``python -m tools.benchmarks.remote [direct] [relay] [query] [memory]`` runs only the parts named.
"""

import gc
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from game.base.clock import STEP
from game.base.workers import Workers
from game.frontends.web.server import WebTransport
from game.host import messages
from game.network import wire
from game.network.addresses import DirectAddress, destination_of
from game.network.checks import Checker
from game.network.internet import Internet
from game.network.links import Agreed, Link, Servers
from game.network.visit import Failed, Visit
from game.poker.actions import CALL, FOLD
from game.poker.events import Acted
from game.ui.core.launch_options import Hosting
from game.ui.table.screen import TableScreen
from tests.rigs.internet import Computer, PrivateInternet, why_unavailable
from tests.rigs.joined_rig import Evening
from tests.rigs.night_rig import NightRig
from tests.rigs.rig import Rig
from tests.rigs.terminal_game import TerminalGame

_NAMES = ("Anna", "Ben", "Carla", "Dan", "Eva", "Finn", "Gaia", "Hugo", "Iris")
_ROUND_TRIP = 0.150
_ACTIONS, _HANDS = 60, 1000
_FAST_FRAME = 0.002  # seconds


class _Guest:
    """A guest's copy without its screens. It decodes and checks everything, as a real one does."""

    def __init__(self, name: str, address: str) -> None:
        self._destination, self._secret = destination_of(address), ""
        code = self._destination.code if isinstance(self._destination, DirectAddress) else ""
        self._sit = lambda _: wire.Sit(name * 12, code, name, "en")
        self.visit = Visit(self._dial, self._sit, time.monotonic)
        self.turn: messages.Waiting | None = None
        self.hand = self.seat = self.actions_seen = 0

    def _dial(self) -> Link:
        network, servers, destination = Internet(), Servers.chosen("", ""), self._destination
        if isinstance(destination, DirectAddress):
            return network.dial(destination.host, destination.port)
        if self._secret:
            return network.meet_again(servers, self._secret, is_host=False)
        return network.accept(servers, destination.typed)

    def restart(self) -> None:
        self.visit.close()
        self.visit, self.turn = Visit(self._dial, self._sit, time.monotonic), None

    def listen(self) -> None:
        for news in self.visit.take_news():
            match news:
                case Failed():
                    raise SystemExit(news.problem)
                case Agreed():
                    self._secret = news.secret
                case messages.Happened():
                    self.turn = None
                    self.hand = news.moments[-1].after.table.hand_number
                    self.seat = news.moments[-1].after.seat
                    self.actions_seen += sum(len(each.of_kind(Acted)) for each in news.moments)
                case messages.Waiting(wait=messages.ToAct(view=view)) if view:
                    self.turn = news

    def act(self, stays_in: bool) -> None:
        wait = self.turn and self.turn.wait
        assert self.turn and isinstance(wait, messages.ToAct) and wait.view
        action = CALL if stays_in or not wait.view.call_cost else FOLD
        self.visit.send(messages.Act(self.turn.ticket, wait.seat, action))
        self.turn = None


def _as_timed_guests(*addresses: str) -> None:
    guests, chance = [*map(_Guest, _NAMES, addresses)], random.Random(1)

    def run_frames(until: Callable[[], object]) -> None:
        while not until():
            time.sleep(STEP - time.monotonic() % STEP)
            for guest in guests:
                guest.listen()

    def time_an_action() -> float:
        run_frames(lambda: any(guest.turn for guest in guests))
        thought_until = time.monotonic() + chance.uniform(0.2, 0.4)
        run_frames(lambda: time.monotonic() > thought_until)
        seen, start = [guest.actions_seen for guest in guests], time.monotonic()
        next(guest for guest in guests if guest.turn).act(stays_in=True)
        run_frames(lambda: all(g.actions_seen > n for g, n in zip(guests, seen, strict=True)))
        return time.monotonic() - start

    middle, slow = np.percentile([time_an_action() for _ in range(_ACTIONS)], (50, 95)) * 1000
    print(f"median {middle:.0f} ms, 95th percentile {slow:.0f} ms")


def _start_as(computer: Computer, role: str, *arguments: object, **options: Any) -> Any:
    program = f"import sys, tools.benchmarks.remote as own; own._as_{role}(*sys.argv[1:])"
    return computer.start(sys.executable, "-c", program, *arguments, text=True, **options)


def delay(is_invited: bool) -> None:
    """Time each action until the last guest has it. The host is the real program, in text mode."""
    with tempfile.TemporaryDirectory() as folder, closing(PrivateInternet()) as internet:
        internet.start_servers()
        here = internet.add("10.1.0.2", _ROUND_TRIP / 4)
        there = internet.add("10.2.0.2" if is_invited else "10.1.0.3", _ROUND_TRIP / 4)
        count = len(_NAMES)
        flags = ("--guests", count, "--game", "cash", *(("--invite", count) if is_invited else ()))
        host = TerminalGame(here, Path(folder), "host", "--seed", 1, *flags)
        link = host.expect("http://.*")[0]
        addresses = [host.expect("Invitation: (.*)")[1] if is_invited else link for _ in _NAMES]
        way = "through the relay" if is_invited else "directly"
        print(f"An action to all nine guests {way}, with a round trip of 150 ms", end=": ")
        sys.stdout.flush()
        _start_as(there, "timed_guests", *addresses).wait()


def query_key() -> None:
    """Time a key that asks about the pot, at a joined table whose link is dead, and at home."""
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Path(folder)).open(guests=2, bots=4)
        for name in _NAMES[:2]:
            evening.join(name)
        joined, at_home = evening.next_turn(), Rig(Path(folder, "home"))
        at_home.games.start_quick()
        at_home.settle()
        for link in evening.network.links:
            link.loses_sent = link.loses_received = True
        seconds: dict[Rig, list[float]] = {joined: [], at_home: []}
        for rig in (joined, at_home) * 500:
            rig.log.clear()
            start = time.perf_counter()
            rig.app.press("p")
            seconds[rig].append(time.perf_counter() - start)
            assert rig.said
    there, here = (float(np.median(each)) * 1000 for each in seconds.values())
    print(f"A query key: {there:.2f} ms joined, {here:.2f} ms at home, {there / here:.2f} times")


def _report_memory(who: str, marks: list[int], hand: int) -> None:
    if marks and hand >= marks[0]:
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"Memory of {who} at hand {marks.pop(0)}: {pages * 4096 / 1e6:.1f} MB", flush=True)


def _marks() -> list[int]:
    return [_HANDS // 10, _HANDS // 2, _HANDS]


def _fast_rig(kind: type[Rig], folder: str, **settings: Any) -> Any:
    rig = kind(Path(folder), workers=Workers.on_threads(), typed=True, **settings)
    rig.ui.front.network, rig.ui.clock.wall = Internet(), time.monotonic
    return rig


def _as_fast_host(folder: str) -> None:
    rig, marks = _fast_rig(NightRig, folder, game="cash", odds=False, coach=False), _marks()
    rig.ui.front.open_transport = lambda *_: WebTransport("127.0.0.1", 0)
    rig.ui.front.show_link = lambda line: print(line, file=sys.stderr, flush=True)
    rig.games.nights.host(Hosting(guests=len(_NAMES), invitations=len(_NAMES)))
    while True:
        rig.app.update(5.0)
        rig.log.clear()
        time.sleep(_FAST_FRAME)
        _report_memory("the host", marks, rig.app.top.hand_number)


def _as_fast_guests(*codes: str) -> None:
    """Play quickly. All are sent every hand, but six of the eight are dealt into two in twenty.

    One hand in twenty has a showdown, and in one in fifty a guest restarts.
    """
    # These guests' memory is not measured, and their checks would take a core of their own.
    Checker.checked = lambda self, message: message  # type: ignore[method-assign]
    guests, restarted_at = [*map(_Guest, _NAMES[1:], codes)], 0
    while True:
        time.sleep(_FAST_FRAME)
        for guest in guests:
            hand = guest.hand
            guest.listen()
            stays_in = guest.hand % 20 == 1
            if guest.hand != hand and guest in guests[2:] and guest.hand % 20 in (0, 2):
                sits_out = guest.hand % 20 == 2
                guest.visit.send(messages.RequestAhead(guest.seat, "sit-out", sits_out))
            if guest.turn and guest.hand >= restarted_at + 50:
                restarted_at = guest.hand
                guest.restart()
            elif guest.turn:
                guest.act(stays_in)


def _as_fast_copy(folder: str, code: str) -> None:
    rig, marks = _fast_rig(Rig, folder), _marks()
    rig.games.joining.join(code, _NAMES[0], is_from_command=True)
    while rig.app.top.hand_number <= _HANDS:
        rig.app.update(5.0)
        rig.log.clear()
        time.sleep(_FAST_FRAME)
        if isinstance(table := rig.app.top, TableScreen) and table.turn:
            rig.app.press("f" if table.view.call_cost else "c")
        _report_memory("a guest's copy", marks, rig.app.top.hand_number)


def memory() -> None:
    """Play a long night through the relay, waiting for neither a disk nor TCP's late receipts."""
    with (
        tempfile.TemporaryDirectory(dir="/dev/shm") as folder,
        closing(PrivateInternet()) as internet,
    ):
        here, there = internet.add("10.1.0.2"), internet.add("10.2.0.2")
        for computer in (here, there, internet.servers):
            computer.start("ip", "route", "change", "default", "dev", "eth0", "quickack", 1).wait()
        internet.start_servers()
        host = _start_as(here, "fast_host", Path(folder, "host"), stderr=subprocess.PIPE)
        invitations = (line.split()[1] for line in host.stderr if line.startswith("Invitation"))
        first, *others = (next(invitations) for _ in _NAMES)
        _start_as(there, "fast_guests", *others)
        _start_as(there, "fast_copy", Path(folder, "guest"), first).wait()


_PARTS: dict[str, Callable[[], None]] = {
    "direct": lambda: delay(is_invited=False),
    "relay": lambda: delay(is_invited=True),
    "query": query_key,
    "memory": memory,
}


def report(*parts: str) -> None:
    if unknown := set(parts) - set(_PARTS):
        raise SystemExit(f"no part called {min(unknown)}; choose from {', '.join(_PARTS)}")
    if parts != ("query",) and (reason := why_unavailable()):
        raise SystemExit(reason)
    for name in parts or _PARTS:
        _PARTS[name]()


if __name__ == "__main__":
    report(*sys.argv[1:])
