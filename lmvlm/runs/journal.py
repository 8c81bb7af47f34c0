"""The SQLite journal: every reply is stored as it arrives, so none is paid for twice."""

import hashlib
import json
import sqlite3
from pathlib import Path
from typing import Any

from lmvlm.errors import InputError, RunStopped
from lmvlm.models.chat import Reply, Request
from lmvlm.records import Claim, Finding, Settings
from lmvlm.summary import FORMAT_VERSION, Usage

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN;
CREATE TABLE IF NOT EXISTS meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS calls (model TEXT NOT NULL, key BLOB UNIQUE, reply TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS findings (key BLOB PRIMARY KEY, finding TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def _key(*parts: object) -> bytes:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).digest()[:16]


def call_key(model: str, request: Request) -> bytes:
    """The seed stands for the claim, trial and step; without it the trials would collapse."""
    return _key(model, request.messages, request.temperature, request.seed, request.logprobs)


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._db = sqlite3.connect(path, isolation_level=None)
            if self._one("PRAGMA user_version") > FORMAT_VERSION:
                self.close()
                raise InputError(f"{path.parent} was written by a newer lmvlm; upgrade to open it")
            self._db.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise InputError(f"cannot open the journal {path}: {error}") from error

    def close(self) -> None:
        self._db.close()

    def bind(self, settings: Settings) -> None:
        """Tie the journal to its settings, which may change only if no reply depends on them."""
        new = settings.model_dump()
        old = Settings.model_validate(self._meta("settings") or new).model_dump()
        changed = [name for name in new if old[name] != new[name]]
        if binding := [name for name in changed if self._depends_on(name, old[name])]:
            changes = "; ".join(f"{name} was {old[name]}, is now {new[name]}" for name in binding)
            raise InputError(
                f"{self._path.parent} holds a run with other settings ({changes}). "
                "Give another --out, or the old settings to resume it"
            )
        if changed:
            self._write("DELETE FROM findings")  # Failures, all of them.
        self._set_meta("settings", new)

    def _depends_on(self, setting: str, value: object) -> bool:
        if setting in ("examiner", "examinee"):  # So that a mistyped name can be put right.
            return bool(self._one("SELECT 1 FROM calls WHERE model = ?", value))
        return bool(self._one("SELECT 1 FROM calls"))

    def reply(self, key: bytes) -> Reply | None:
        stored = self._one("SELECT reply FROM calls WHERE key = ?", key)
        return Reply.model_validate_json(stored) if stored else None

    def add_reply(self, model: str, key: bytes | None, reply: Reply) -> None:
        """A reply with no key is counted but never replayed."""
        stored = reply.model_dump_json(exclude_defaults=True)
        self._write("INSERT INTO calls VALUES (?, ?, ?)", model, key, stored)

    def finding(self, claim: Claim) -> Finding | None:
        key = _key(claim.text, claim.question)
        stored = self._one("SELECT finding FROM findings WHERE key = ?", key)
        return Finding.model_validate_json(stored) if stored else None

    def add_finding(self, claim: Claim, finding: Finding) -> None:
        key = _key(claim.text, claim.question)
        self._write("REPLACE INTO findings VALUES (?, ?)", key, finding.model_dump_json())

    def rejected_parameters(self) -> dict[str, list[str]]:
        return self._meta("rejected_parameters") or {}

    def add_rejected_parameters(self, model: str, names: set[str]) -> None:
        known = self.rejected_parameters()
        if not names <= set(old := known.get(model, [])):
            self._set_meta("rejected_parameters", known | {model: sorted(names.union(old))})

    def usage(self) -> Usage:
        calls, counted, prompt, completion = self._db.execute(
            """SELECT count(*), count(prompt), sum(prompt), sum(completion) FROM (
                   SELECT json_extract(reply, '$.prompt_tokens') AS prompt,
                          json_extract(reply, '$.completion_tokens') AS completion FROM calls)"""
        ).fetchone()
        return Usage(
            calls=calls,
            prompt_tokens=prompt if calls else 0,
            completion_tokens=completion if calls else 0,
            calls_without_usage=calls - counted,
        )

    def _meta(self, name: str) -> Any:
        return json.loads(self._one("SELECT value FROM meta WHERE name = ?", name) or "null")

    def _set_meta(self, name: str, value: object) -> None:
        self._write("REPLACE INTO meta VALUES (?, ?)", name, json.dumps(value))

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def _write(self, statement: str, *values: object) -> None:
        try:
            self._db.execute(statement, values)
        except sqlite3.Error as error:
            raise RunStopped(f"cannot write to {self._path}: {error}") from error
