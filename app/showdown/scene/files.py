"""Finds the files that scenes name, under a project's scenes/, scripts/ and assets/."""

from __future__ import annotations

import unicodedata
from pathlib import Path, PurePosixPath

from showdown.core.errors import ShowdownError, did_you_mean, display_path

YAML_SUFFIXES = (".yaml", ".yml")


def list_files(folder: Path) -> list[Path]:
    """Every file below a folder, in order, leaving out hidden ones and caches."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(
        path for path in files if not any(p.startswith((".", "__pycache__")) for p in path.relative_to(folder).parts)
    )


def find_file(folder: Path, path: str, noun: str, suffixes: tuple[str, ...] = ()) -> Path:
    """The file at `path` under `folder`, with one of `suffixes` added if need be."""
    # Windows users type backslashes, and macOS stores accents as separate characters.
    typed = path.replace("\\", "/")
    relative = PurePosixPath(typed)
    if relative.is_absolute() or ".." in relative.parts or "\0" in typed or len(typed) > 250:
        raise ShowdownError(f"{noun} paths start at {folder.name}/ and stay inside it, unlike '{path[:250]}'")
    for spelling in (typed, unicodedata.normalize("NFC", typed), unicodedata.normalize("NFD", typed)):
        for suffix in ("", *suffixes):
            if (file := folder / (spelling + suffix)).is_file():
                return file
    known = [file.relative_to(folder).as_posix() for file in list_files(folder)]
    hint = did_you_mean(typed if relative.suffix or not suffixes else typed + suffixes[0], known)
    raise ShowdownError(f"no {noun} '{path}' in {display_path(folder)}{hint}")
