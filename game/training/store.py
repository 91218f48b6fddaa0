"""One player's judged decisions and practice, in SQLite. See docs/reference/formats.md.

Totals and rankings are brought up to date as hands are added, so no page reads more rows when there
are more hands. Each method opens its own connection, so any thread or process may call it.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from game.base.messages import ProblemError
from game.storage.files import failure, keep_aside
from game.storage.slots import profile_name
from game.training.records import Counts, JudgedDecision, JudgedHand, Leak, Mistake, Source

VERSION = 1
QUESTIONS_A_DAY = 10  # At half a minute each, these take about five minutes.
CANDIDATES = 4 * QUESTIONS_A_DAY  # A day asks one question a hand, so it looks at more.
LEARNT = "9999-12-31"  # This is the due date of a question that is no longer asked.

_SCHEMA = """
CREATE TABLE player (has_unnamed_hands INTEGER NOT NULL);
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, path BLOB NOT NULL, is_own INTEGER NOT NULL, size INTEGER DEFAULT 0,
    length INTEGER DEFAULT 0, done INTEGER DEFAULT 0, hands INTEGER DEFAULT 0,
    decisions INTEGER DEFAULT 0, mistakes INTEGER DEFAULT 0, cost REAL DEFAULT 0,
    weight REAL DEFAULT 0, UNIQUE (path, is_own));
CREATE TABLE hands (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, day TEXT, text TEXT);
CREATE TABLE source_hands (source INTEGER, hand INTEGER, PRIMARY KEY (source, hand)) WITHOUT ROWID;
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, hand INTEGER NOT NULL, action INTEGER, seat INTEGER, turn INTEGER,
    cards TEXT, board TEXT, move TEXT, verdict TEXT, cost REAL, weight REAL, leak TEXT);
CREATE INDEX decisions_by_hand ON decisions (hand);
CREATE TABLE source_mistakes (
    source INTEGER, cost REAL, decision INTEGER, PRIMARY KEY (source, cost, decision)
) WITHOUT ROWID;
CREATE TABLE questions (
    decision INTEGER PRIMARY KEY, leak TEXT, cost REAL, due TEXT, times_right INTEGER DEFAULT 0,
    stability REAL, difficulty REAL, asked TEXT);
CREATE INDEX questions_by_cost ON questions (cost);
CREATE INDEX questions_by_due ON questions (due, cost);
CREATE INDEX new_questions ON questions (leak, cost) WHERE due IS NULL;
CREATE TABLE totals (
    week TEXT, seats INTEGER, position TEXT, hands INTEGER, won REAL, entered INTEGER,
    could_reraise INTEGER, reraised INTEGER, could_bet_flop INTEGER, bet_flop INTEGER,
    faced_bet INTEGER, folded_to_bet INTEGER, preflop REAL, flop REAL, turn REAL, river REAL,
    PRIMARY KEY (week, seats, position)) WITHOUT ROWID;
CREATE TABLE leaks (
    week TEXT, leak TEXT, mistakes INTEGER, cost REAL, PRIMARY KEY (week, leak)) WITHOUT ROWID;
CREATE TABLE days (day TEXT PRIMARY KEY, asked INTEGER, right_answers INTEGER) WITHOUT ROWID
"""
_ADD_DECISION = f"INSERT INTO decisions VALUES (NULL, ?{', ?' * len(JudgedDecision._fields)})"
_ADD_TO_TOTALS = f"""
INSERT INTO totals VALUES (?, ?, ?{", ?" * len(Counts._fields)}) ON CONFLICT DO UPDATE
SET {", ".join(f"{name} = {name} + excluded.{name}" for name in Counts._fields)}"""
_ADD_TO_LEAKS = """
INSERT INTO leaks VALUES (?, ?, 1, ?) ON CONFLICT DO UPDATE
SET mistakes = mistakes + 1, cost = cost + excluded.cost"""
_ADD_TO_SOURCE = """
UPDATE sources SET (hands, decisions, mistakes, cost, weight) = (
    SELECT sources.hands + 1, sources.decisions + count(*), sources.mistakes + total(d.leak != ''),
        sources.cost + total(d.cost), sources.weight + total(d.weight)
    FROM decisions d WHERE d.hand = :hand
) WHERE id = :source"""
_MISTAKE = """
SELECT d.id, seat, turn, cards, board, move, d.cost, d.leak, q.decision IS NOT NULL,
    coalesce(times_right, 0), d.hand"""
_QUESTIONS = f"{_MISTAKE} FROM questions q CROSS JOIN decisions d ON d.id = q.decision"
_SECONDS_TO_WAIT = 10  # Another writer holds the lock for one batch of hands.


def week_of(day: date) -> date:
    """Return the Monday of the day's week."""
    return day - timedelta(day.weekday())


def store_for(home: Path, player: str) -> "Store":
    """Return the player's store. What was kept before they had a name becomes theirs."""
    path, unnamed = (home / "training" / f"{profile_name(name)}.sqlite3" for name in (player, ""))
    # A store with a log beside it is open, or has yet to recover from a kill.
    if not (os.path.exists(path) or os.path.exists(f"{unnamed}-wal")):
        with suppress(OSError):
            unnamed.rename(path)
    return Store(path)


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        """Yield a connection, and commit what was done with it. Raise ProblemError on failure."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _SECONDS_TO_WAIT)) as db, db:
                db.execute("PRAGMA synchronous = NORMAL")
                self._check_version(db)
                yield db
        except OSError as error:
            raise failure("file-unwritable", self.path, error) from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise ProblemError("training-damaged", file=keep_aside(self.path).name) from error
            raise ProblemError("training-failed", file=str(self.path), cause=str(error)) from error

    def _check_version(self, db: sqlite3.Connection) -> None:
        def version() -> int:
            return int(db.execute("PRAGMA user_version").fetchone()[0])

        if version() > VERSION:
            raise ProblemError("file-too-new", file=str(self.path))
        if version():
            return
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN IMMEDIATE")
        if not version():  # Another thread may have got here first.
            for statement in _SCHEMA.split(";"):
                db.execute(statement)
            stores = {each.stem for each in self.path.parent.glob("*.sqlite3")}
            is_first = stores <= {self.path.stem, profile_name("")}
            db.execute("INSERT INTO player VALUES (?)", [is_first])
            db.execute(f"PRAGMA user_version = {VERSION}")
        db.commit()

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not os.path.exists(self.path):  # Only looking leaves no file.
            return []
        with self.connected() as db:
            return db.execute(query, values).fetchall()

    # Adding hands.

    def has_unnamed_hands(self) -> bool:
        """Whether games with no name count as this player's, as they do for the first player."""
        return any(row[0] for row in self._rows("SELECT has_unnamed_hands FROM player"))

    def sources(self) -> list[Source]:
        """Return every source, the one that was added last first."""
        rows = self._rows("SELECT * FROM sources ORDER BY id DESC")
        return [Source(row[0], os.fsdecode(row[1]), *row[2:]) for row in rows]

    def note_source(self, path: str, is_own: bool, size: int, length: int, done: int) -> int:
        """Add or update a source, and return its id."""
        name = os.fsencode(path), is_own
        with self.connected() as db:
            db.execute("INSERT OR IGNORE INTO sources (path, is_own) VALUES (?, ?)", name)
            where = "WHERE path = ? AND is_own = ?"
            update = f"UPDATE sources SET size = ?, length = ?, done = ? {where}"
            db.execute(update, (size, length, done, *name))
            return int(db.execute(f"SELECT id FROM sources {where}", name).fetchone()[0])

    def has_hand(self, key: bytes) -> bool:
        return bool(self._rows("SELECT 1 FROM hands WHERE key = ?", key))

    def add(self, source: int, done: int, hands: Sequence[JudgedHand | bytes], today: date) -> int:
        """Add hands to a source, all or none, and return how many were new to the store.

        A key stands for a hand that is in the store already.
        """
        new = 0
        with self.connected() as db:
            db.execute("UPDATE sources SET done = ? WHERE id = ?", (done, source))
            for hand in hands:
                if isinstance(hand, JudgedHand):
                    new += _add_hand(db, hand, min(hand.day or today, today))
                _add_to_source(db, source, hand.key if isinstance(hand, JudgedHand) else hand)
        return new

    # Mistakes.

    def mistakes(self, source: int | None, first: int, count: int) -> list[Mistake]:
        """Return some of a source's mistakes, or of all the player's own, the costliest first."""
        if source is None:
            query = f"{_QUESTIONS} ORDER BY q.cost DESC, q.decision DESC LIMIT ? OFFSET ?"
            return [*map(Mistake._make, self._rows(query, count, first))]
        query = f"""{_MISTAKE} FROM source_mistakes s CROSS JOIN decisions d ON d.id = s.decision
            LEFT JOIN questions q ON q.decision = d.id WHERE source = ?
            ORDER BY s.cost DESC, s.decision DESC LIMIT ? OFFSET ?"""
        return [*map(Mistake._make, self._rows(query, source, count, first))]

    def hand_text(self, mistake: Mistake) -> str:
        query = "SELECT text FROM hands WHERE id = (SELECT hand FROM decisions WHERE id = ?)"
        return "".join(row[0] for row in self._rows(query, mistake.id))

    # Practice.

    def due(self, today: date, count: int) -> list[Mistake]:
        """Return questions that were asked before, the longest overdue first."""
        query = f"{_QUESTIONS} WHERE due <= ? ORDER BY due LIMIT ?"
        return [*map(Mistake._make, self._rows(query, str(today), count))]

    def unasked(self, count: int, leak: Leak | None = None) -> list[Mistake]:
        """Return the costliest mistakes that have never been questions."""
        of_kind, values = ("AND q.leak = ?", [leak]) if leak else ("", [])
        query = f"{_QUESTIONS} WHERE due IS NULL {of_kind} ORDER BY q.cost DESC LIMIT ?"
        return [*map(Mistake._make, self._rows(query, *values, count))]

    def one_a_hand(self, mistakes: Sequence[Mistake], today: date) -> list[Mistake]:
        """Keep each hand's first mistake, and none from a hand that has been asked today.

        One question from a hand would give away the answer to another.
        """
        hands = [*{mistake.hand for mistake in mistakes}]
        query = f"""SELECT hand FROM decisions d CROSS JOIN questions q ON q.decision = d.id
            WHERE asked = ? AND hand IN ({", ".join("?" * len(hands))})"""
        asked = {hand for (hand,) in self._rows(query, str(today), *hands)}
        firsts: dict[int, Mistake] = {}
        for mistake in mistakes:
            firsts.setdefault(mistake.hand, mistake)
        return [mistake for hand, mistake in firsts.items() if hand not in asked]

    def answers_on(self, day: date) -> tuple[int, int]:
        """Return how many questions were answered in the day's practice, and how many rightly."""
        rows = self._rows("SELECT asked, right_answers FROM days WHERE day = ?", str(day))
        return rows[0] if rows else (0, 0)

    def has_practised(self) -> bool:
        return bool(self._rows("SELECT 1 FROM days LIMIT 1"))

    def count_waiting(self, today: date) -> int:
        """Return how many of the player's own mistakes today's practice has still to ask."""
        room = max(0, QUESTIONS_A_DAY - self.answers_on(today)[0])
        waiting = self.due(today, CANDIDATES) + self.unasked(CANDIDATES)
        return min(room, len(self.one_a_hand(waiting, today)))

    def count_answer(self, day: date, is_right: bool) -> None:
        with self.connected() as db:
            db.execute(
                """INSERT INTO days VALUES (?, 1, ?) ON CONFLICT DO UPDATE
                SET asked = asked + 1, right_answers = right_answers + excluded.right_answers""",
                (str(day), is_right),
            )

    def memory_of(self, mistake: Mistake) -> tuple[int, float, float, date] | None:
        """Return the times right in a row, the stability, the difficulty and the day last asked."""
        columns = "times_right, stability, difficulty, asked"
        query = f"SELECT {columns} FROM questions WHERE decision = ? AND asked IS NOT NULL"
        for times_right, stability, difficulty, asked in self._rows(query, mistake.id):
            return times_right, stability, difficulty, date.fromisoformat(asked)
        return None

    def schedule(self, mistake: Mistake, due: str, memory: tuple[int, float, float, date]) -> None:
        *numbers, asked = memory
        with self.connected() as db:
            db.execute(
                """UPDATE questions SET due = ?, times_right = ?, stability = ?, difficulty = ?,
                asked = ? WHERE decision = ?""",
                (due, *numbers, str(asked), mistake.id),
            )

    # Progress.

    def totals(self) -> list[tuple[date, int, str, Counts]]:
        """Return the counts for each week, size of table and position, the earliest week first."""
        rows = self._rows("SELECT * FROM totals ORDER BY week")
        return [(date.fromisoformat(row[0]), row[1], row[2], Counts(*row[3:])) for row in rows]

    def leaks(self, weeks: int = -1) -> list[tuple[Leak, int, float]]:
        """Return each kind's mistakes and cost, the costliest first.

        With ``weeks``, count only that many of the latest weeks in which the player played.
        """
        return self._rows(
            """SELECT leak, sum(mistakes), sum(cost) FROM leaks
            WHERE week IN (SELECT DISTINCT week FROM totals ORDER BY week DESC LIMIT ?)
            GROUP BY leak ORDER BY sum(cost) DESC""",
            weeks,
        )


def _add_hand(db: sqlite3.Connection, hand: JudgedHand, day: date) -> bool:
    values, week = (hand.key, str(day), hand.text), str(week_of(day))
    added = db.execute("INSERT OR IGNORE INTO hands VALUES (NULL, ?, ?, ?)", values)
    if not added.rowcount:
        return False
    for decision in hand.decisions:
        row = db.execute(_ADD_DECISION, (added.lastrowid, *decision)).lastrowid
        if decision.leak and hand.position:
            question = row, decision.leak, decision.cost
            db.execute("INSERT INTO questions (decision, leak, cost) VALUES (?, ?, ?)", question)
            db.execute(_ADD_TO_LEAKS, (week, decision.leak, decision.cost))
    if hand.position:
        db.execute(_ADD_TO_TOTALS, (week, hand.seats, hand.position, *hand.counts))
    return True


def _add_to_source(db: sqlite3.Connection, source: int, key: bytes) -> None:
    for (hand,) in db.execute("SELECT id FROM hands WHERE key = ?", [key]).fetchall():
        ids = {"source": source, "hand": hand}
        if db.execute("INSERT OR IGNORE INTO source_hands VALUES (:source, :hand)", ids).rowcount:
            db.execute(_ADD_TO_SOURCE, ids)
            db.execute(
                """INSERT INTO source_mistakes
                SELECT :source, cost, id FROM decisions WHERE hand = :hand AND leak != ''""",
                ids,
            )
