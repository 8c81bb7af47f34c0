"""Open one of our SQLite files."""

import sqlite3
from pathlib import Path

from lmvlm.errors import InputError


def open_database(path: Path, schema: str, version: int) -> sqlite3.Connection:
    """Connect, and create what is missing of the schema. Each later statement commits itself."""
    try:
        database = sqlite3.connect(path, isolation_level=None)
        if database.execute("PRAGMA user_version").fetchone()[0] > version:
            database.close()
            raise InputError(f"{path.parent} was written by a newer lmvlm; upgrade to open it")
        database.executescript(
            f"""PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            BEGIN; {schema} PRAGMA user_version = {version}; COMMIT;"""
        )
    except sqlite3.Error as error:
        raise InputError(f"cannot open {path}: {error}") from error
    return database
