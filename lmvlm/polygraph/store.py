"""The exchanges, in SQLite, so that findings survive a restart."""

import hashlib
import json
import logging
import sqlite3
from pathlib import Path

from lmvlm.errors import InputError
from lmvlm.polygraph.records import Exchange
from lmvlm.runs.folder import POLYGRAPH_STORE

logger = logging.getLogger(__name__)

VERSION = 1

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN;
CREATE TABLE IF NOT EXISTS exchanges (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    conversation TEXT NOT NULL,
    status TEXT NOT NULL,
    digest TEXT NOT NULL,
    exchange TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_conversation ON exchanges (conversation);
CREATE INDEX IF NOT EXISTS by_digest ON exchanges (digest);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def _digest(question: str, answer: str) -> str:
    return hashlib.sha256(json.dumps([question, answer]).encode()).hexdigest()[:32]


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / POLYGRAPH_STORE
        try:
            self._db = sqlite3.connect(self._path, isolation_level=None)
            if self._db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                self.close()
                raise InputError(f"{folder} was written by a newer lmvlm; upgrade to open it")
            self._db.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise InputError(f"cannot open {self._path}: {error}") from error

    def close(self) -> None:
        self._db.close()

    def save(self, exchange: Exchange) -> None:
        """Store an exchange under a new revision, by which a reader finds what has changed."""
        digest = _digest(exchange.question, exchange.answer)
        row = exchange.id, exchange.conversation, exchange.status, digest
        try:
            self._db.execute(
                "REPLACE INTO exchanges VALUES (NULL, ?, ?, ?, ?, ?)",
                (*row, exchange.model_dump_json()),
            )
        except sqlite3.Error as error:  # A full disk must not end the chat.
            logger.warning("cannot write to %s: %s", self._path, error)

    def conversation_of(self, question: str, answer: str) -> str | None:
        """Find a request's conversation by the exchange before it, which the request repeats."""
        found = self._select("digest = ? ORDER BY revision DESC LIMIT 1", _digest(question, answer))
        return found[0].conversation if found else None

    def conversation(self, name: str) -> list[Exchange]:
        return sorted(self._select("conversation = ?", name), key=lambda each: each.time)

    def everything(self) -> list[Exchange]:
        return sorted(self._select("TRUE"), key=lambda each: each.time)

    def unfinished(self) -> list[Exchange]:
        found = self._select("status IN ('waiting', 'examining')")
        return sorted(found, key=lambda each: each.time)

    def changed(self, after: int, most: int) -> list[Exchange]:
        return self._select("revision > ? ORDER BY revision DESC LIMIT ?", after, most)

    @property
    def revision(self) -> int:
        return self._db.execute("SELECT max(revision) FROM exchanges").fetchone()[0] or 0

    def _select(self, condition: str, *values: object) -> list[Exchange]:
        rows = self._db.execute(f"SELECT exchange FROM exchanges WHERE {condition}", values)
        return [Exchange.model_validate_json(stored) for (stored,) in rows]
