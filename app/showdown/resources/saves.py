"""A game's saved values: one small JSON file, which is never lost and never stops play."""

from __future__ import annotations

import copy
import itertools
import json
import os
import shutil
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from showdown.errors import warn

T = TypeVar("T")

SAVE_VERSION = 1


def data_folder() -> Path:
    """Where stored data goes: `SHOWDOWN_DATA_DIR`, or the platform's user data folder."""
    return Path(os.environ.get("SHOWDOWN_DATA_DIR") or platformdirs.user_data_dir("showdown", False))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash leaves either the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Saves:
    """Values that outlive the run. With no file behind it, as in tests, it keeps them in memory."""

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        self._values = copy.deepcopy(values or {})
        self._file: Path | None = None

    def get(self, key: str, default: T) -> T:
        """The saved value, or `default` if there is none of the same type."""
        value = self._values.get(key, default)
        is_number = type(default) is float and type(value) is int
        if default is not None and not is_number and type(value) is not type(default):
            del self._values[key]
            self._set_aside(f"the saved '{key}' is not of type {type(default).__name__}")
            self._write()
            return default
        return cast(T, copy.deepcopy(value))

    def set(self, key: str, value: object) -> None:
        """Save anything that JSON can hold, at once."""
        value = json.loads(json.dumps(value))
        if key not in self._values or self._values[key] != value:
            self._values[key] = value
            self._write()

    def _write(self) -> None:
        if self._file is not None:
            content = json.dumps({"version": SAVE_VERSION, "values": self._values}, indent=2)
            try:
                write_atomically(self._file, content.encode())
            except OSError as error:
                self._give_up(f"cannot write {self._file}: {error.strerror}")

    def _give_up(self, reason: str) -> None:
        self._file = None
        warn(f"{reason}; this run will not be saved")

    def _set_aside(self, reason: str) -> None:
        if (file := self._file) is None:
            return warn(f"{reason}; ignoring it")
        names = (file.with_name(f"{file.name}.damaged-{number}") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            file.rename(aside)
        except OSError as error:
            return self._give_up(f"{reason} and cannot be moved: {error.strerror}")
        return warn(f"{reason}; the file is kept as {aside.name}")


def open_saves(file: Path, writable: bool = True) -> Saves:
    """Read a save file. Unless `writable`, nothing on disk ever changes."""
    saves = Saves()
    saves._file = file if writable else None
    try:
        match json.loads(file.read_bytes()):
            case {"version": int(version)} if version > SAVE_VERSION:
                saves._give_up(f"{file} is from a newer version and is left as it is")
            case {"version": int(version), "values": dict(values)} if version == SAVE_VERSION:
                saves._values = values
            case _:
                raise ValueError("it has no version and values")
    except FileNotFoundError:
        pass
    except OSError as error:
        saves._give_up(f"cannot read {file}: {error.strerror}")
    except (ValueError, RecursionError) as error:
        saves._set_aside(f"{file} is damaged ({error})")
    return saves


def saved_values(saves: Saves) -> dict[str, Any]:
    """A copy of every saved value."""
    return copy.deepcopy(saves._values)


def stop_writing(saves: Saves) -> None:
    """Keep changes in memory from now on."""
    saves._file = None
