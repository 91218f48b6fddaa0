"""Kills the real program at random moments, and checks that nothing it had said is lost."""

import os
import random
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from game.base.messages import Message
from game.histories.hand_file import each_hand
from game.histories.phh import parse_history
from game.poker.events import Acted
from game.poker.game import Game
from game.poker.moments import gather
from game.storage.home import Home
from game.storage.nights import Nights
from game.storage.profile_store import Profiles
from game.storage.saves import Saves
from game.storage.visits import Visits
from game.training.store import Store
from game.words.catalogue import Words
from game.words.commentary import describe
from tests.rigs.guests import SocketGuest
from tests.rigs.live import GAME
from tests.rigs.staging_training import write_history

_SETTINGS = 'language = "en"\nname = "Anna"\npeople = [{name = "Anna"}, {name = "Ben"}]\n'
_POKER = "enter\nc\nenter\nc\nr 150\nenter\nf\n" * 500
_SCHOOL = "l\nenter\ns\nenter\n"
_LESSONS = "enter\ndown\nenter\n" * 500
_HOST = ("host", "--bind", "127.0.0.1", "--port", "0", "--guests", "2", "--bots", "1")


class Launch(NamedTuple):
    arguments: tuple[str, ...] = ()
    keys: str = _POKER
    most_lines: int = 60


MODES = {
    "arcade": Launch(("arcade",)),
    "daily run": Launch(("arcade", "--daily")),
    "champion": Launch(("--quick", "--seats", "2", "--level", "champion")),
    "Circuit": Launch(keys="home\nc\nenter\n" + _POKER),
    "hot-seat": Launch(keys="p\nenter\nh\nenter\nenter\n" + _POKER),
    "school": Launch(keys=_SCHOOL + _LESSONS, most_lines=200),
    "intermediate course": Launch(keys=_SCHOOL + "end\nenter\n" + _LESSONS, most_lines=200),
    "poker night": Launch(_HOST, ""),
}


@contextmanager
def _running_until_killed(home: Path, launch: Launch) -> Iterator[IO[str]]:
    environment = {**os.environ, "EARSHOT_HOME": str(home)}
    command, pipe = [*GAME, *launch.arguments, "--text"], subprocess.PIPE
    # Standard error has only progress, since a crash leaves a log.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, env=environment
    ) as game:
        assert game.stdin and game.stdout
        try:
            game.stdin.write(launch.keys)
            game.stdin.flush()
            yield game.stdout
        finally:
            game.kill()


def _damage(home: Path) -> list[str]:
    notices: list[Message] = []
    saves, nights = Saves(Home(home)), Nights(Home(home))
    for name in saves.names():
        saves.read(name, notices.append)
    for name in nights.names():
        nights.read(name, notices.append)
    Profiles(Home(home)).find("Anna", notices.append)
    faults = [*map(str, notices), *map(str, home.glob("logs/error*"))]
    for file in home.glob("histories/*.phhs"):
        hands = each_hand(file) if file.stat().st_size else ()
        numbers = [parse_history(hand).number or 0 for hand in hands]
        if numbers != sorted(set(numbers)):
            faults.append(f"{file.name} has the hands {numbers}")
    return faults


def _be_guests(link: str, tokens: dict[str, str], seconds: float) -> bool:
    """Play briefly as two guests, and return whether either had a turn.

    After joining once, they must get their seats back by token.
    """
    address, code = link.strip().removeprefix("http://").split("/")
    guests = {name: SocketGuest(address) for name in ("Gran", "Leo")}
    for name, guest in guests.items():
        guest.say("hello", token=tokens.get(name, ""))
        if name not in tokens:
            guest.say("join", code=code, name=name)
    until, has_played = time.monotonic() + 20, False
    while time.monotonic() < until:
        for name, guest in guests.items():
            if guest.listen(0.01) and guest.decision:
                guest.choose("call" if "call" in guest.decision else "decline")
                until, has_played = min(until, time.monotonic() + seconds), True
            tokens[name] = guest.token or tokens.get(name, "")
    return has_played


def kill_in(mode: str, home: Path, times: int, seed: int) -> tuple[list[str], int]:
    """Kill one mode repeatedly. Return the faults, and how often a saved game was resumed."""
    rng, launch, resumed = random.Random(seed), MODES[mode], 0
    faults: list[str] = []
    tokens: dict[str, str] = {}
    (home / "settings.toml").write_text(_SETTINGS)
    for _ in range(times):
        has_save = bool(Saves(Home(home)).names())
        resumed += has_save
        is_night = launch.arguments == _HOST
        with _running_until_killed(
            home, Launch(("--continue",)) if has_save and not is_night else launch
        ) as said:
            if is_night:
                has_played = _be_guests(said.readline(), tokens, rng.uniform(0, 0.3))
                # A game that was killed in its last all-in ends with no more turns.
                has_ended = has_save and not Saves(Home(home)).names()
                if not (has_played or has_ended):
                    faults.append("no guest was given a turn")
            else:
                for _ in range(rng.randint(12, launch.most_lines)):
                    said.readline()
        faults += _damage(home)
    return faults, resumed


def _contents(home: Path) -> list[object]:
    """Return the training store's totals, which a lost or repeated hand would alter."""
    [store] = map(Store, home.glob("training/*.sqlite3"))
    counts = [(each.done, each.hands, each.decisions, each.mistakes) for each in store.sources()]
    return [counts, store.totals(), store.leaks()]


def kill_in_training(folder: Path, times: int, hands: int, seed: int) -> tuple[list[str], int]:
    """Kill an import and then practice. Return the faults, and the kills in mid-import."""
    rng, home, calm_home = random.Random(seed), folder / "killed", folder / "calm"
    review = Launch(("review", str(write_history(folder / "hands.phhs", hands))), "")

    def finish(home: Path) -> float:
        began, environment = time.monotonic(), {**os.environ, "EARSHOT_HOME": str(home)}
        command = [*GAME, *review.arguments, "--text"]
        subprocess.run(command, input=b"", capture_output=True, env=environment, check=True)
        return time.monotonic() - began

    def hands_done() -> int:
        stores = map(Store, home.glob("training/*.sqlite3"))
        return sum(source.done for store in stores for source in store.sources())

    seconds, cut_short = finish(calm_home), 0
    for _ in range(times):
        before, gives_up_at = hands_done(), time.monotonic() + 10 * seconds
        with _running_until_killed(home, review):
            while before == hands_done() < hands and time.monotonic() < gives_up_at:
                time.sleep(0.05)
            time.sleep(rng.uniform(0, 0.2))
        cut_short += 0 < hands_done() < hands
    finish(home)
    faults = [] if _contents(home) == _contents(calm_home) else ["the import's totals differ"]
    for _ in range(times):
        with _running_until_killed(home, Launch(("practice",), "f\nenter\n" * 500)) as said:
            for _ in range(rng.randint(3, 12)):
                said.readline()
        if _contents(home) != _contents(calm_home):
            faults.append("practice changed the totals")
    return faults + _damage(home), cut_short


def kill_a_guest(folder: Path, times: int, seed: int) -> list[str]:
    """Kill a guest's own copy while its host plays on. It must get its seat back each time."""
    rng, faults, home = random.Random(seed), [], folder / "guest"
    table = Launch((*_HOST[:5], "--guests", "1", "--game", "cash"), "")
    with _running_until_killed(folder / "host", table) as host_said:
        guest = Launch(("join", host_said.readline().strip(), "--name", "Leo"))
        # The host would stop once its output filled the pipe.
        threading.Thread(target=host_said.read, daemon=True).start()
        for _ in range(times):
            with _running_until_killed(home, guest) as said:
                if not any(line.startswith(("Called", "Checked")) for line in islice(said, 200)):
                    faults.append("the guest did not get to play")
                time.sleep(rng.uniform(0, 0.3))
            if len(Visits(Home(home)).recent()) != 1:
                faults.append("the visit was not kept")
    return faults + _damage(home) + _damage(folder / "host")


_ACTION = re.compile(r"[A-Z][\w, ]* (folds?|checks?|calls?|bets?|raises?)\b[\w ,-]*\.")
_CASH_SETTINGS = 'game = "cash"\nverbosity = "full"\ntable_talk = false\nlanguage = "en"'
# Enter buys in again after a bust, and does nothing at the table.
_SET_UP = "p\nenter\ns\nenter\nenter\n"
_KEYS = "c\nenter\nc\nr 150\nc\nf\n" * 2000


def _run_and_kill(home: Path, first_keys: str, seconds: float) -> list[str]:
    (home / "keys").write_text(first_keys + _KEYS)
    environment = {**os.environ, "EARSHOT_HOME": str(home)}
    with (
        (home / "keys").open() as keys,
        subprocess.Popen(
            [*GAME, "--text"], stdin=keys, stdout=subprocess.PIPE, text=True, env=environment
        ) as game,
    ):
        assert game.stdout
        # The clock starts with the first action, or one slow thought could take every kill.
        said = [game.stdout.readline()]
        while said[-1] and not _ACTION.fullmatch(said[-1].strip()):
            said.append(game.stdout.readline())
        time.sleep(seconds)
        game.kill()
        return "".join([*said, game.stdout.read()]).splitlines()


def _faults(home: Path, said: list[str]) -> list[str]:
    faults: list[str] = []
    saves = Saves(Home(home))
    record = saves.read(saves.names()[0], lambda notice: faults.append(str(notice)))
    if record is None:
        return faults
    played, words = Game.before_hand(record), Words("en", "full")
    start = played.view(0)
    moments = gather(played.replay(record.deck, record.actions), start, played.hand.hole[0])
    saved = [describe(words, m) for m in moments if isinstance(m.event, Acted)]
    starts = [at for at, line in enumerate(said) if re.match(r"(Hand|Back at hand) \d", line)]
    number = int(re.findall(r"\d+", said[starts[-1]])[0])
    announced = [[line] for line in said[starts[-1] :] if _ACTION.fullmatch(line)]
    remaining = iter(saved)
    is_later = record.standing.hand_number > number
    if not is_later and not (
        record.standing.hand_number == number and all(a in remaining for a in announced)
    ):
        faults.append(f"hand {number}: announced {announced}, saved {saved}")

    # The saved hand may be counted now or on resuming. Each earlier one must be counted once.
    due = record.standing.hand_number
    files = sorted((home / "histories").glob("*.phhs"))
    written = [
        parse_history(hand).number
        for file in files
        if file.stat().st_size
        for hand in each_hand(file)
    ]
    profile = Profiles(Home(home)).find("", lambda notice: faults.append(str(notice)))
    if written not in ([*range(1, due)], [*range(1, due + 1)]):
        faults.append(f"hand {due}: the history has {written[-3:]}")
    if (profile.hands if profile else 0) not in (due - 1, due):
        faults.append(f"hand {due}: the profile is {profile}")
    return faults


def kill_repeatedly(home: Path, times: int, seed: int) -> tuple[list[str], int]:
    """Kill and resume one cash game. Return the faults, and the number of actions announced."""
    rng, faults, actions = random.Random(seed), [], 0
    (home / "settings.toml").write_text(_CASH_SETTINGS)
    for kill in range(times):
        said = _run_and_kill(home, "enter\n" if kill else _SET_UP, rng.uniform(0, 0.25))
        faults += _faults(home, said)
        actions += sum(bool(_ACTION.fullmatch(line)) for line in said)
    return faults, actions


def _print(what: str, faults: list[str]) -> None:
    print(f"{what}, {len(faults)} faults", *faults, sep="\n", flush=True)


def report() -> None:
    with tempfile.TemporaryDirectory() as home:
        faults, actions = kill_repeatedly(Path(home), 200, seed=1)
    _print(f"a cash game: 200 kills, {actions} actions announced", faults)
    for mode in MODES:
        with tempfile.TemporaryDirectory() as home:
            faults, resumed = kill_in(mode, Path(home), 20, seed=1)
        _print(f"{mode}: 20 kills, {resumed} games taken up", faults)
    with tempfile.TemporaryDirectory() as folder:
        faults, cut_short = kill_in_training(Path(folder), 20, hands=400, seed=1)
        _print(f"Training: 20 kills in practice, and 20 of an import, {cut_short} part-way", faults)
        _print("a guest's own copy: 20 kills", kill_a_guest(Path(folder), 20, seed=1))
