"""The store: one SQLite file whose history is only added to. It needs no extra."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from screening.decisions.entries import Entry, name_key
from screening.decisions.schema import FORMAT, bring_up_to_date, format_of
from screening.decisions.verdicts import answer_in_words, replaced_by
from screening.errors import InputError

_WAIT = 30  # seconds, for another process's write


class StaleAnswerError(InputError):
    """Another answer stands than the one that was seen. Nothing was stored."""

    def __init__(self, newer: Entry) -> None:
        super().__init__(
            f"Report {newer.report_id} has since been answered by {newer.reviewer}: {answer_in_words(newer)}."
        )
        self.newer = newer


class Store:
    """Holds no connection between calls, so threads and processes can share the file.

    Every entry that it gives has its reviewer's name as that was first spelled. Adding returns once all is on the disk.
    """

    def __init__(self, path: Path, *, writable: bool = False) -> None:
        self.path, self._mode = path, "rw" if writable else "ro"
        is_new = writable and (not path.exists() or (path.is_file() and path.stat().st_size == 0))
        if is_new and not path.parent.is_dir():
            raise InputError(f"{path}: the folder {path.parent} does not exist.")
        if is_new or (format_of(path) < FORMAT and writable):
            with self._transaction("rwc") as connection:
                bring_up_to_date(connection)

    def history(self, after: int = 0) -> list[Entry]:
        with self._connection(self._mode) as connection:
            return _entries(connection, "id > ?", after)

    def name_of(self, reviewer: str) -> str:
        """As the store first had it, or as given if it is new."""
        with self._connection(self._mode) as connection:
            return _spellings(connection).get(name_key(reviewer), reviewer)

    def add(self, entry: Entry) -> Entry:
        """Returns the stored entry. One whose `request` is already there is returned, and not stored again."""
        with self._transaction(self._mode) as connection:
            return _sent_before(connection, entry) or _stored(connection, entry)

    def add_answer(self, entry: Entry, seen: int | None) -> Entry:
        """As `add`, for a decision or a settlement. `seen` is the id of what `replaced_by` gave the sender, if any."""
        with self._transaction(self._mode) as connection:
            if stored := _sent_before(connection, entry):
                return stored
            current = replaced_by(entry, _entries(connection, "report_id = ?", entry.report_id))
            if current and current.id != seen:
                raise StaleAnswerError(current)
            return _stored(connection, entry)

    def add_all(self, choose: Callable[[list[Entry]], Sequence[Entry]]) -> list[Entry]:
        """All that `choose` gives for the history, or nothing. No other writer comes in between."""
        with self._transaction(self._mode) as connection:
            history = _entries(connection, "id > ?", 0)
            for entry in choose(history):
                _insert(connection, entry)
            return _entries(connection, "id > ?", history[-1].id if history else 0)

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[sqlite3.Connection]:
        with self._connection(mode) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")  # after an error, closing rolls back

    @contextmanager
    def _connection(self, mode: str) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.resolve().as_uri()}?mode={mode}"
        try:
            with closing(sqlite3.connect(address, uri=True, timeout=_WAIT, isolation_level=None)) as connection:
                # A rollback journal, not WAL: the one file is then the whole store, and readers write nothing.
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("PRAGMA fullfsync = ON")
                connection.row_factory = sqlite3.Row
                yield connection
        except sqlite3.Error as error:
            cut_short = getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK"
            hint = " A write was cut short; opening it with aefi review mends that." if cut_short else ""
            raise InputError(f"{self.path}: the store cannot be used ({error}).{hint}") from None


def _spellings(connection: sqlite3.Connection) -> dict[str, str]:
    """The first for each name. Format 1 may hold several."""
    rows = connection.execute("SELECT reviewer FROM history GROUP BY reviewer ORDER BY min(id) DESC")
    return {name_key(name): name for (name,) in rows}


def _entries(connection: sqlite3.Connection, condition: str, value: object) -> list[Entry]:
    """What format 1 lacks takes its default."""
    rows = connection.execute(f"SELECT * FROM history WHERE {condition} ORDER BY id", [value]).fetchall()
    if not rows:
        return []
    first = _spellings(connection)
    fields = set(rows[0].keys()).intersection(Entry._fields)
    entries = (Entry(**{name: row[name] for name in fields}) for row in rows)
    return [entry._replace(reviewer=first[name_key(entry.reviewer)]) for entry in entries]


def _sent_before(connection: sqlite3.Connection, entry: Entry) -> Entry | None:
    stored = _entries(connection, "request = ?", entry.request) if entry.request else []
    return stored[0] if stored else None


def _stored(connection: sqlite3.Connection, entry: Entry) -> Entry:
    return _entries(connection, "id = ?", _insert(connection, entry))[0]


def _insert(connection: sqlite3.Connection, entry: Entry) -> int | None:
    if entry.undoes is not None and _entries(connection, "undoes = ?", entry.undoes):
        raise InputError(f"That entry on report {entry.report_id} has already been undone.")
    row = entry._replace(at=datetime.now(UTC).isoformat(timespec="seconds"), id=None)
    marks = ", ".join("?" for _ in row)
    return connection.execute(f"INSERT INTO history ({', '.join(row._fields)}) VALUES ({marks})", row).lastrowid
