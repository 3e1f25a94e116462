"""Replay files: how a run began, and the player's input at each tick."""

from __future__ import annotations

import datetime
import json
import math
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, warn
from showdown.input.events import KEYS, EventKind, InputEvent
from showdown.resources.exact_json import exact_forms, restored
from showdown.resources.replacing import write_atomically
from showdown.resources.translation import check_locale
from showdown.scene.files import fingerprint
from showdown.scene.launch import Launch
from showdown.scene.project import Project

REPLAY_FORMAT = "showdown-replay"
REPLAY_VERSION = 2

_SURROUNDINGS = ("locale", "system_locale", "keyboard", "today")
_KINDS_SINCE_2 = ("pad_added", "text", "window")


@dataclass
class Replay:
    """`input` maps a tick to the events that it saw. `files` maps project paths to hashes."""

    launch: Launch
    saves: dict[str, Any]
    ticks: int = 0
    input: dict[int, list[InputEvent]] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)

    def write(self, file: Path) -> None:
        """In the oldest version that can hold it."""
        launch, rows = self.launch, [_row(tick, event) for tick in sorted(self.input) for event in self.input[tick]]
        surroundings = {name: value for name in _SURROUNDINGS if (value := getattr(launch, name))}
        version = 2 if surroundings or any(row[6:] or row[1] in _KINDS_SINCE_2 for row in rows) else 1
        header = {
            "format": REPLAY_FORMAT, "version": version, "scene": launch.scene, "seed": launch.seed,
            "set": launch.assignments, "autoplay": launch.autoplay, "reduced_motion": launch.reduced_motion,
            "mute": launch.mute, "saves": self.saves, "files": self.files, "ticks": self.ticks, **surroundings,
        }  # fmt: skip
        header |= {"exact_saves": exact} if (exact := exact_forms(self.saves)) else {}
        events = ",\n".join("  " + json.dumps(row) for row in rows)
        # One event to a line, so that a replay kept as a test can be read and diffed.
        text = json.dumps(header, indent=1).removesuffix("\n}") + f',\n "input": [\n{events}\n ]\n}}\n'
        write_atomically(file, text.encode())

    @staticmethod
    def read(file: Path) -> Replay:
        try:
            data = json.loads(file.read_bytes())
        except OSError as error:
            raise ShowdownError(f"cannot read {file}: {error.strerror}") from None
        except (ValueError, RecursionError) as error:
            raise ShowdownError(f"{file} is truncated or damaged, or is not a replay ({error})") from None
        if not isinstance(data, dict) or data.get("format") != REPLAY_FORMAT:
            raise ShowdownError(f"{file} is not a replay")
        match data:
            case {"version": int(version)} if version > REPLAY_VERSION:
                raise ShowdownError(
                    f"{file} is a version {version} replay, from a newer Showdown; this one reads {REPLAY_VERSION}"
                )
            case {
                "version": 1 | 2, "scene": str(scene), "seed": int(seed), "set": list(assignments),
                "autoplay": bool(autoplay), "reduced_motion": bool(reduced_motion), "mute": bool(mute),
                "saves": dict(saves), "files": dict(files), "ticks": int(ticks), "input": list(rows),
            } if ticks >= 0 and all(isinstance(each, str) for each in assignments):  # fmt: skip
                saves = restored(saves, data.get("exact_saves"))
                launch = Launch(scene, seed, assignments, autoplay, reduced_motion, mute, *_surroundings(data, file))
                replay = Replay(launch, saves, ticks, {}, files)
                for row in rows:
                    tick, event = _read_event(row, file)
                    replay.input.setdefault(tick, []).append(event)
                return replay
        raise ShowdownError(f"{file} is damaged: one of a replay's keys is missing or has the wrong type")

    def warn_of_changes(self, project: Project) -> None:
        """Name the files that differ from when this was recorded."""
        current = {file.relative_to(project.folder).as_posix(): file for file in project.all_files()}
        changed = [
            name
            for name, recorded in self.files.items()
            if name not in current or fingerprint(project.files.read(current[name])) != recorded
        ]
        if changed:
            listed = ", ".join(changed[:5]) + (f" and {len(changed) - 5} more" if changed[5:] else "")
            warn(f"changed since this replay was recorded, so it may play out differently: {listed}")


def _row(tick: int, event: InputEvent) -> list[object]:
    detail = event.physical if event.kind == "key" else event.text
    return [tick, event.kind, event.name, event.strength, event.position, event.device, *filter(None, [detail])]


def _surroundings(data: dict[str, Any], file: Path) -> tuple[str, str, dict[str, str], str]:
    match {"locale": "", "system_locale": "", "keyboard": {}, "today": ""} | data:
        case {"locale": str(locale), "system_locale": str(system), "keyboard": dict(keys), "today": str(today)}:
            with suppress(ValueError, TypeError):
                if {*keys, *keys.values()} <= KEYS:
                    today = today and datetime.date.fromisoformat(today).isoformat()
                    return locale and check_locale(locale), system and check_locale(system), keys, today
    raise ShowdownError(f"{file} is damaged: its locale, keyboard or date is not one")


def _read_event(row: Any, file: Path) -> tuple[int, InputEvent]:
    match [*row, ""] if isinstance(row, list) and len(row) == 6 else row:
        case [int(tick), str(kind), str(name), int() | float() as strength, place, int(device), str(detail)] if (
            kind in get_args(EventKind) and 0 <= strength <= 1
        ):
            physical, text = (detail, "") if kind == "key" else ("", detail)
            event = InputEvent(row[1], name, strength, None, device, physical=physical, text=text)
            match place:
                case None:
                    return tick, event
                case [int() | float() as x, int() | float() as y] if abs(x) + abs(y) < math.inf:
                    return tick, replace(event, position=Vector2(x, y))
    raise ShowdownError(f"{file} is damaged: {json.dumps(row)[:80]} is not an input event")
