"""The store's file: its table, how it is known, and the way up from an older format."""

import sqlite3
from pathlib import Path

from screening.errors import InputError

APPLICATION_ID = int.from_bytes(b"AEFI")
FORMAT = 2

_TABLE = """CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    action TEXT NOT NULL CHECK (action IN ('decide', 'correct', 'undo', 'settle', 'reveal')),
    report_id TEXT NOT NULL,
    text_sha256 TEXT NOT NULL,
    definition TEXT NOT NULL,
    definition_version TEXT NOT NULL,
    definition_sha256 TEXT NOT NULL,
    aefi_version TEXT NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('', 'case', 'not a case', 'unsure')),
    final_level TEXT NOT NULL,
    note TEXT NOT NULL,
    score REAL,
    proposed_level TEXT NOT NULL,
    term TEXT NOT NULL,
    field TEXT NOT NULL,
    start INTEGER NOT NULL,
    words TEXT NOT NULL,
    status TEXT NOT NULL,
    undoes INTEGER UNIQUE REFERENCES history (id),
    respaced_sha256 TEXT NOT NULL DEFAULT '',
    origin TEXT NOT NULL DEFAULT 'page',
    request TEXT NOT NULL DEFAULT ''
)"""
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the history is only added to'); END"
_FINISH = (
    "CREATE INDEX by_report ON history (report_id)",
    "CREATE INDEX by_reviewer ON history (reviewer)",
    "CREATE INDEX by_request ON history (request)",
    f"CREATE TRIGGER no_update BEFORE UPDATE ON history {_REFUSE}",
    f"CREATE TRIGGER no_delete BEFORE DELETE ON history {_REFUSE}",
    # INSERT OR REPLACE deletes a row without firing the trigger above.
    "CREATE TRIGGER no_replace BEFORE INSERT ON history "
    f"WHEN EXISTS (SELECT 1 FROM history WHERE id = NEW.id OR undoes = NEW.undoes) {_REFUSE}",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
# SQLite cannot change a CHECK, so the rows move to a new table. The old triggers go with the old one.
_FROM_FORMAT_1 = (
    "PRAGMA legacy_alter_table = ON",  # a view that a user has made goes on naming `history`
    "ALTER TABLE history RENAME TO format_1",
    _TABLE,
    "INSERT INTO history SELECT *, '', 'page', '' FROM format_1",
    "DROP TABLE format_1",
)


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Call it inside a write transaction: another process may have come first, and a crash must change nothing."""
    statements: tuple[str, ...] = ()
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        statements = (_TABLE, *_FINISH)
    elif connection.execute("PRAGMA user_version").fetchone()[0] == 1:
        statements = (*_FROM_FORMAT_1, *_FINISH)
    for statement in statements:
        connection.execute(statement)


def format_of(path: Path) -> int:
    """From the header's bytes (sqlite.org/fileformat.html), since SQLite may write to a file that it opens."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such store. `aefi review` and `aefi decisions --add` make one.")
    try:
        with path.open("rb") as stream:
            header = stream.read(100)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise InputError(f"{path}: this is not a store of aefi's decisions. It was left as it is.")
    if not 1 <= (version := int.from_bytes(header[60:64])) <= FORMAT:
        raise InputError(f"{path}: store format {version} is not known to this aefi. Upgrade aefi.")
    return version
