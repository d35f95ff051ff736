import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def kept_store(folder):
    """Make store.db from the kept sample of a format."""

    def kept_store(number):
        with closing(sqlite3.connect(folder / "store.db")) as connection:
            connection.executescript((Path(__file__).parent.parent / f"review/store_format_{number}.sql").read_text())
        return folder / "store.db"

    return kept_store
