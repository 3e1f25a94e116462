"""Errors meant for the person making a game: each says where the fault is, in their own files."""

from __future__ import annotations

import difflib
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from showdown.godot_names import advice_for_member, advice_for_type

_SLIP = 0.8
_BY_MESSAGE = {
    "can't multiply sequence by non-int of type 'float'": "if that is a pair of numbers, make it a Vector2",
    "Input.": "`Input` is not global: use `self.get_tree().input`",
}


class ShowdownError(Exception):
    """A fault in a project, or in how it uses the engine."""


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    """One thing wrong at one place."""

    location: Location
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class ProjectError(ShowdownError):
    """Everything that is wrong with a file, and with the files it uses."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        """This lists each problem, with its `message` and its `location`, which is a file, a line and a column."""
        super().__init__("\n".join(map(str, self.problems)))


class TextError(ValueError):
    """A fault at one character of a piece of text, such as a pattern."""

    def __init__(self, message: str, offset: int) -> None:
        """Make an error about the character at index `offset`, so that it is reported at that place in the file."""
        super().__init__(message)
        self.offset = offset
        """The index of the character at fault."""


class ScriptError(ShowdownError):
    """An exception raised by a script, with the node's path and the script's line."""


def script_frames(error: BaseException) -> list[tuple[Location, str]]:
    """The calls that led to `error`, innermost first: those in scripts, or else any outside the engine."""
    frames = [
        (
            str(frame.f_globals.get("__name__")).partition(".")[0],
            Location(display_path(Path(frame.f_code.co_filename)), line),
            frame.f_code.co_name,
        )
        for frame, line in traceback.walk_tb(error.__traceback__)
    ][::-1]
    in_scripts = [(where, name) for package, where, name in frames if package == "scripts"]
    return in_scripts or [(where, name) for package, where, name in frames if package != "showdown"]


def _advice_for(error: BaseException) -> str:
    """What to do instead, for the exceptions that habits from Godot and pygame lead to."""
    if isinstance(error, AttributeError) and error.name:
        if getattr(error.obj, "__name__", "") == "showdown":
            return advice_for_type(error.name)
        return advice_for_member(error.obj if isinstance(error.obj, type) else type(error.obj), error.name)
    if isinstance(error, NameError) or (isinstance(error, ImportError) and error.name == "showdown"):
        return advice_for_type("".join(str(error).split("'")[1:2]))
    if isinstance(error, TypeError) and ("missing" in (message := str(error)) or "sequence" in message):
        return "".join(f"; {advice}" for start, advice in _BY_MESSAGE.items() if message.startswith(start))
    return ""


def describe(error: BaseException) -> str:
    """The last line of a traceback. The engine's own errors already read as sentences."""
    if isinstance(error, ShowdownError):
        return str(error)
    hint = _advice_for(error)
    if not hint and isinstance(error, AttributeError) and error.name:
        hint = did_you_mean(error.name, (name for name in dir(error.obj) if name != error.name), cutoff=0.8)
    return f"{type(error).__name__}: {error}{hint}"


def blame(who: str, error: Exception) -> ShowdownError:
    """Wrap an exception from a callback, unless it already says where it came from."""
    if isinstance(error, ScriptError | ProjectError):
        return error
    frames = script_frames(error)
    lines = [f"{who}: {describe(error).removeprefix(f'{who}: ')}"]
    if frames:
        lines[0] = f"{frames[0][0].file}:{frames[0][0].line}: {lines[0]}"
        lines += [f"  called from {where.file}:{where.line} in {name}" for where, name in frames[1:10]]
    wrapped = ScriptError("\n".join(lines))
    wrapped.__cause__ = error
    return wrapped


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """Return "; did you mean 'x'?" to end an error message, or an empty text if no choice is near `word`."""
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    word = word[:200].lower()
    nearest = difflib.get_close_matches(word, by_lower_case, 1, max(cutoff, _SLIP))
    if not nearest and cutoff < _SLIP:
        # Not a slip of the fingers, so perhaps another engine's name: `font_color` for `color`, or the reverse.
        nearest = [each for each in by_lower_case if word.endswith(f"_{each}") or (word[3:] and f"_{word}" in each)]
        nearest = nearest or difflib.get_close_matches(word, by_lower_case, 1, cutoff)
    return f"; did you mean '{by_lower_case[nearest[0]]}'?" if nearest else ""


def display_path(path: Path) -> str:
    """A path as short as it can be while still opening from the current folder, and the same on every system."""
    try:
        here = Path.cwd()
    except OSError:  # It has been deleted.
        return path.as_posix()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def warn(message: str) -> None:
    """Tell the player about something that the game survives."""
    print(f"warning: {message}", file=sys.stderr)
