"""A game's saved values: one small JSON file, which is never lost and never stops play."""

from __future__ import annotations

import copy
import itertools
import json
import os
from numbers import Real
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from showdown.errors import warn
from showdown.resources.exact_json import as_saved, exact_forms, is_same, restored
from showdown.resources.replacing import write_atomically

T = TypeVar("T")

SAVE_VERSION = 1


def data_folder() -> Path:
    """Where stored data goes: `SHOWDOWN_DATA_DIR`, or the platform's user data folder."""
    return Path(os.environ.get("SHOWDOWN_DATA_DIR") or platformdirs.user_data_dir("showdown", False))


class SaveFile:
    """The file behind a game's saves. Other running copies may write it too, so each write merges into it."""

    def __init__(self, path: Path, writable: bool = True) -> None:
        self._path = path
        self._writable = writable
        self._unwritten: dict[str, Any] = {}
        self._on_disk: dict[str, Any] = {}  # As it was when it had this stamp.
        self._stamp: object = None
        self._has_warned = False

    def read(self) -> dict[str, Any]:
        try:
            self._stamp, self._on_disk = self._stamp_now(), self._read()
            return self._on_disk
        except OSError as error:
            self._warn_once(f"cannot read {self._path}: {error.strerror}")
            return {}

    def holds(self, key: str, value: object) -> bool:
        """Whether a write can be skipped, as it should be for a script that sets the same thing each tick."""
        if key in self._unwritten:
            return is_same(self._unwritten[key], value)
        return key in self._on_disk and is_same(self._on_disk[key], value) and self._stamp == self._stamp_now()

    def write(self, changes: dict[str, Any], keep_old_for: str = "") -> None:
        """What cannot be written now is tried again with the next change, and at the end of the run."""
        from filelock import FileLock  # It is slow to import, and many runs save nothing.

        self._unwritten |= changes
        if not self._writable:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(f".{self._path.name}.lock"), timeout=2, poll_interval=0.002):
                values = self._read() | self._unwritten
                if keep_old_for and self._path.exists():
                    self._set_aside(keep_old_for)
                if self._writable:
                    data = {"version": SAVE_VERSION, "values": values}
                    data |= {"exact": exact} if (exact := exact_forms(values)) else {}
                    write_atomically(self._path, json.dumps(data, indent=2).encode())
                    self._unwritten, self._on_disk, self._stamp = {}, values, self._stamp_now()
        except OSError as error:
            self._warn_once(f"cannot write {self._path}: {error.strerror or error}")

    def close(self) -> None:
        """Write what is left, and nothing after that."""
        if self._unwritten:
            self.write({})
        self._writable = False

    def _stamp_now(self) -> object:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _read(self) -> dict[str, Any]:
        try:
            match data := json.loads(self._path.read_bytes()):
                case {"version": int(version)} if version > SAVE_VERSION:
                    self._writable = False
                    self._warn_once(f"{self._path} is from a newer version and is left as it is")
                case {"version": int(version), "values": dict(values)} if version == SAVE_VERSION:
                    return restored(values, data.get("exact"))
                case _:
                    raise ValueError("it has no version and values")
        except FileNotFoundError:
            pass
        except (ValueError, RecursionError) as error:
            self._set_aside(f"{self._path} is damaged ({error})")
        return {}

    def _warn_once(self, reason: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            warn(f"{reason}; while that lasts, this run will not be saved")

    def _set_aside(self, reason: str) -> None:
        if not self._writable:
            return warn(f"{reason}; ignoring it")
        names = (self._path.with_name(f"{self._path.name}.damaged-{number}") for number in itertools.count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        return warn(f"{reason}; the file is kept as {aside.name}")


class Saves:
    """This is `tree.saves`, which keeps values such as a best score from one run of the game to the next.

    ```python
    saves = self.get_tree().saves
    saves.set("best_score", max(score, saves.get("best_score", 0)))
    ```

    Where there is no save file, as in tests, it keeps the values in memory.
    """

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        self._values = copy.deepcopy(values or {})
        self._file: SaveFile | None = None
        self._set_here: set[str] = set()
        self._passed_over: dict[str, str] = {}

    def get(self, key: str, default: T) -> T:
        """Return the value that is saved under a key, or `default` if there is none.

        A value from an earlier run that is of another kind than `default` also gives `default`, with a warning. All
        numbers count as one kind, and so do lists and tuples.
        """
        if (key := str(key)) not in self._values:
            return copy.deepcopy(default)
        value = copy.deepcopy(self._values[key])
        if isinstance(value, list | tuple) and isinstance(default, list | tuple):
            kind: Any = list if isinstance(default, list) else type(default)
            if len(getattr(kind, "_fields", value)) == len(value) and not isinstance(value, kind):
                value = getattr(kind, "_make", kind)(value)
        elif not (value is None or default is None or key in self._set_here or _family(value) is _family(default)):
            if key not in self._passed_over:
                self._passed_over[key] = f"the saved '{key}' is not of type {type(default).__name__}"
                warn(f"{self._passed_over[key]}, so the default stands in for it")
            return default
        return cast(T, value)

    def set(self, key: str, value: object) -> None:
        """Save a value under a key, and write it to disk at once. The value may be anything that JSON can hold."""
        key, value = str(key), as_saved(value)
        self._values[key] = value
        self._set_here.add(key)
        if self._file is not None and not self._file.holds(key, value):
            self._file.write({key: value}, self._passed_over.pop(key, ""))


def _family(value: object) -> type:
    return next((kind for kind in (Real, str, dict) if isinstance(value, kind)), type(value))


def open_saves(path: Path, writable: bool = True) -> Saves:
    """Read a save file. Unless `writable`, nothing on disk ever changes."""
    saves = Saves((file := SaveFile(path, writable)).read())
    saves._file = file if writable else None
    return saves


def saved_values(saves: Saves) -> dict[str, Any]:
    """A copy of every saved value."""
    return copy.deepcopy(saves._values)


def stop_writing(saves: Saves) -> None:
    """Keep changes in memory from now on."""
    if saves._file is not None:
        saves._file.close()
    saves._file = None
