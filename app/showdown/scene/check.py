"""`showdown check`: every problem in some files, found without running anything but scripts' imports."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from showdown.errors import Location, Problem, ProjectError, ShowdownError, did_you_mean, display_path
from showdown.input.state import UI_ACTIONS
from showdown.nodes.types import asset_kind
from showdown.nodes.ui.options_screen import OptionsScreen
from showdown.pattern.song import Song
from showdown.resources.asset import Asset
from showdown.resources.image import Image
from showdown.resources.settings import GameSettings
from showdown.resources.theme import Theme
from showdown.resources.translation import Translation
from showdown.scene.blueprint import Blueprint
from showdown.scene.files import SETTINGS_FILE, YAML_SUFFIXES
from showdown.scene.game_extensions import data_kind, data_kinds, resolve, scene_named
from showdown.scene.project import Project
from showdown.scene.scripts import check_syntax
from showdown.scene.source import MAX_FILE_BYTES, Mapping
from showdown.scene.values import record_fields
from showdown.text import bbcode

_SHEET_MAKER = re.compile(rb'"app":\s*"[^"]{0,80}(aseprite|texturepacker)')


def is_checkable(project: Project, file: Path) -> bool:
    """Whether a file is of a kind that the engine reads, in the folder where it would."""
    if file.is_relative_to(project.scripts):
        return file.suffix == ".py"
    return file.suffix in YAML_SUFFIXES or bool(file.is_relative_to(project.assets) and _kind_of(file))


def _kind_of(file: Path) -> type[Asset] | None:
    """Most JSON is a game's own data, so only that which names the program that wrote it is taken for a sheet."""
    if file.suffix.lower() != ".json":
        return asset_kind(file.suffix)
    with suppress(OSError), file.open("rb") as stream:  # Not through `files`, or a replay would depend on it.
        if _SHEET_MAKER.search(stream.read(MAX_FILE_BYTES)):
            return Image
    return asset_kind(file.suffix)


def project_files(project: Project) -> list[Path]:
    """What a check of the whole project covers."""
    return [file for file in project.all_files() if is_checkable(project, file)]


def check_files(project: Project, files: Iterable[Path]) -> list[Problem]:
    """The problems in these files and in those that they use, in order of file and line."""
    problems: set[Problem] = set()
    kinds = cache(lambda: data_kinds(project))
    for file in files:
        try:
            is_data = file.suffix in YAML_SUFFIXES and file.is_relative_to(project.assets)
            if is_data and (kind := data_kind(project, kinds(), file)):
                project.read_asset(kind, file)
            else:
                _check_file(project, file)
        except ProjectError as error:
            problems.update(error.problems)
        except ShowdownError as error:
            problems.add(Problem(Location(display_path(file)), str(error)))
    return sorted(problems)


def _check_file(project: Project, file: Path) -> None:
    if file.suffix not in (".py", *YAML_SUFFIXES) and (kind := _kind_of(file)):
        if isinstance(asset := project.read_asset(kind, file), Translation):
            _check_tags(asset)
    elif file.suffix == ".py" and file.is_relative_to(project.scripts):
        # The scenes that use a script import it. One that none uses may be a program, and is not run.
        check_syntax(project.files, file)
    elif file.name == SETTINGS_FILE and not file.is_relative_to(project.assets):
        _check_settings(project, file)
    elif file.is_relative_to(project.scenes):
        _check_actions(project.blueprint(file), project.settings_for(file))
    elif isinstance(source := project.shelf.source(project.files, file), Mapping) and source.entries.keys() & {
        "cpm",
        "layers",
    }:
        project.read_asset(Song, file)
    elif isinstance(source, Mapping) and file.is_relative_to(project.assets) and _is_theme(source):
        project.read_asset(Theme, file)
    elif not file.is_relative_to(project.assets):
        project.blueprint(file)
    elif source.document.problems:
        # A game's own data: only its syntax is known here.
        raise ProjectError(*source.document.problems)


def _check_tags(translation: Translation) -> None:
    """Only where the original is rich text: in other text, a bracket is a bracket."""
    place = partial(Location, display_path(translation.file))
    problems = [
        Problem(place(max(1, line)), f"in the translation, {mistake}")
        for line, original, forms in translation.entries
        if "[" in original and not bbcode.parse(original)[1]
        for form in forms
        for _, mistake in bbcode.parse(form)[1][:1]
    ]
    if problems:
        raise ProjectError(*problems)


def _check_actions(node: Blueprint, settings: GameSettings) -> None:
    known = [*settings.actions, *UI_ACTIONS]
    for action in node.properties.get("actions") or () if node.cls and issubclass(node.cls, OptionsScreen) else ():
        if action not in known:
            message = f"game.yaml has no action '{action}'{did_you_mean(action, known)}"
            raise ProjectError(node.sources["actions"].problem(message))
    for child in node.children.values():
        _check_actions(child, settings)


def _is_theme(source: Mapping) -> bool:
    """Those that scenes name are checked with them. This finds the ones that only a script does."""
    keys = source.entries.keys()
    return bool(keys & {"button_color", "field_color"}) and len(keys - record_fields(Theme)[0].keys()) <= 1


def _check_settings(project: Project, file: Path) -> None:
    project.autoloads(file)
    for key, kind, noun in (("commands", object, "command"), ("data", type, "class")):
        if isinstance(entries := project.settings_source(file, key), Mapping):
            for _, reference in entries.entries.values():
                if not (key == "commands" and scene_named(project, reference)):
                    resolve(project, reference, kind, noun)
    if (main := project.settings_source(file, "main")) is not None:
        try:
            project.find_scene(project.settings_for(file).main)
        except ProjectError:
            raise
        except ShowdownError as error:
            raise ProjectError(main.problem(str(error))) from None
