"""The SQLite file: its schema, its version, and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scripts.botfights.league.bot import name_key
from showdown import ShowdownError

SCHEMA_VERSION = 2
APPLICATION_ID = int.from_bytes(b"BotF")

_PATIENCE = 30.0  # Seconds to wait for another process's lock.
_SCHEMA = f"""
CREATE TABLE bots (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL,
    kind TEXT NOT NULL, skill REAL NOT NULL, url TEXT NOT NULL, model TEXT NOT NULL, key_env TEXT NOT NULL,
    rating REAL NOT NULL, wins INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0, last_fought REAL NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX bots_by_name ON bots (name_key) WHERE NOT removed;
CREATE TABLE fights (id INTEGER PRIMARY KEY, seed_number INTEGER, summary TEXT NOT NULL, record TEXT NOT NULL);
CREATE UNIQUE INDEX seeded_fights ON fights (seed_number) WHERE seed_number IS NOT NULL;
CREATE TABLE ratings (
    bot INTEGER NOT NULL REFERENCES bots, fight INTEGER NOT NULL REFERENCES fights, rating REAL NOT NULL,
    PRIMARY KEY (bot, fight)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1
"""
_SINCE_VERSION_2 = (
    "system_prompt TEXT NOT NULL DEFAULT ''",
    "temperature REAL",
    "max_tokens INTEGER",
    "time_limit_ms INTEGER",
)


class StorageError(ShowdownError):
    pass


class Database:
    """Made on first use. Threads may share one, and processes may share the file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = threading.RLock()
        with self._explained():
            file.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(file, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """It takes the write lock first, so that what it reads cannot change before it writes."""
        with self._lock, self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def _prepare(self) -> None:
        if self._is_blank():
            with self.transaction():
                for statement in _SCHEMA.split(";") if self._is_blank() else ():
                    self.query(statement)
        if self._version() < SCHEMA_VERSION:
            with self.transaction():
                if self._version() == 1:
                    self._migrate_to_2()
        deadline = time.monotonic() + _PATIENCE
        with self._explained():
            while not self._turn_on_wal(is_last_try=time.monotonic() > deadline):
                time.sleep(0.01)
        # With WAL this survives any kill. A power cut may lose the last few fights, but damages nothing.
        self.query("PRAGMA synchronous = NORMAL")

    def _version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def _migrate_to_2(self) -> None:
        """Where two old names now count as one, both bots stay, and the later one is found by its exact name."""
        for column in _SINCE_VERSION_2:
            self.query(f"ALTER TABLE bots ADD COLUMN {column}")
        self.query("UPDATE bots SET name_key = char(10) || id")
        for number, name in self.query("SELECT id, name FROM bots ORDER BY id"):
            self.query("UPDATE OR IGNORE bots SET name_key = ? WHERE id = ?", [name_key(name), number])
        self.query("PRAGMA user_version = 2")

    def _turn_on_wal(self, is_last_try: bool) -> bool:
        """SQLite does not wait for a lock here, as it does elsewhere."""
        try:
            self._connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if is_last_try or error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True

    def _is_blank(self) -> bool:
        ((owner, version, tables),) = self.query(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if owner != APPLICATION_ID and (tables or owner):
            raise StorageError(f"{self.file} is some other program's database, and is left as it is")
        if version > SCHEMA_VERSION:
            raise StorageError(f"{self.file} is from a newer version of Botfights, and is left as it is")
        return not tables

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StorageError(f"cannot use the league in {self.file}: {error}") from None
