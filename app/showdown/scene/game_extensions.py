"""What a game.yaml adds to the engine's tools: commands, and types for the game's own data files."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from showdown.errors import ProjectError, ShowdownError, did_you_mean
from showdown.scene.files import SETTINGS_FILE, YAML_SUFFIXES
from showdown.scene.project import Project
from showdown.scene.scripts import import_script
from showdown.scene.source import Mapping, Source


def declared(project: Project, key: Literal["commands", "data"]) -> Iterator[tuple[str, Source]]:
    """Each entry under a key in any of the project's game.yaml files, with where its value is written."""
    for file in project.files.listing(project.scenes):
        if file.name == SETTINGS_FILE and isinstance(source := project.settings_source(file, key), Mapping):
            yield from ((name, source.entries[name][1]) for name in getattr(project.settings_for(file), key))


def scene_named(project: Project, reference: Source) -> str:
    """The scene that a command runs, or "" if it names no YAML file."""
    if PurePosixPath(path := getattr(reference, "text", "")).suffix not in YAML_SUFFIXES:
        return ""
    try:
        return project.scene_path(project.find_scene(path))
    except ProjectError:
        raise
    except ShowdownError as error:
        raise ProjectError(reference.problem(str(error))) from None


def resolve(project: Project, reference: Source, kind: type, noun: str) -> Any:
    """What a `script.py:name` refers to."""
    path, _, name = getattr(reference, "text", "").rpartition(":")
    try:
        if not path:
            raise ShowdownError(f"expected a script and the name of a {noun} in it, as in tools.py:name")
        module = import_script(
            project.scripts, project.files, project.files.find(project.scripts, path, "script", (".py",))
        )
        if not isinstance(found := getattr(module, name, None), kind):
            raise ShowdownError(f"{path} has no {noun} '{name}'{did_you_mean(name, vars(module).keys() - {name})}")
    except ProjectError:
        raise
    except ShowdownError as error:
        raise ProjectError(reference.problem(str(error))) from None
    return found


def data_kinds(project: Project) -> dict[PurePosixPath, Source]:
    """The files and folders under assets/ that have a declared type."""
    return {PurePosixPath(path): reference for path, reference in declared(project, "data")}


def data_kind(project: Project, kinds: dict[PurePosixPath, Source], file: Path) -> type | None:
    """The type declared for a file, or for the nearest folder above it."""
    if not file.is_relative_to(project.assets):
        return None
    path = PurePosixPath(file.relative_to(project.assets).as_posix())
    reference = next((kinds[each] for each in (path, *path.parents) if each in kinds), None)
    return None if reference is None else resolve(project, reference, type, "class")
