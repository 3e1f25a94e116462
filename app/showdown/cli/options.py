"""What the subcommands share: finding the project and the scene that the user means."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from showdown.errors import ProjectError, ShowdownError, warn
from showdown.scene.files import SETTINGS_FILE
from showdown.scene.project import Project, default_folder

ANY_PATH = click.Path(path_type=Path)

project_option = click.option(
    "--project",
    type=ANY_PATH,
    metavar="DIR",
    help="A folder with scenes/. By default the current folder if it is one, or else the bundled games.",
)


class OutputFile(click.Path):
    """Refuses a bad output path before the run, not after it."""

    def __init__(self, *suffixes: str) -> None:
        super().__init__(dir_okay=False, allow_dash=not suffixes, path_type=Path)
        self._suffixes = suffixes

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        file = Path(str(super().convert(value, param, ctx)))
        if self._suffixes and file.suffix.lower() not in self._suffixes:
            self.fail(f"the name must end in {' or '.join(self._suffixes)}", param, ctx)
        if not file.parent.is_dir():
            self.fail(f"there is no folder {file.parent}", param, ctx)
        return file


@contextmanager
def writing(file: Path | str) -> Iterator[None]:
    """Report a file that cannot be written as the user's problem, not the engine's."""
    try:
        yield
    except OSError as error:
        raise ShowdownError(f"cannot write {file}: {error.strerror or error}") from None


def open_project(folder: Path | None, file: Path | None = None) -> Project:
    """Without `--project`, a file named on the command line brings the project that it lies in."""
    if folder is None and file is not None and os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises for a very long name
        parts = (above for above in file.resolve().parents if above.name in ("scenes", "scripts", "assets"))
        folder = next((part.parent for part in parts if (part.parent / "scenes").is_dir()), None)
    return Project(folder or default_folder())


def mention_fallback(project: Project, named: object) -> None:
    """Someone who checks or edits most likely meant a game of their own."""
    if not named and project.folder != Path.cwd().resolve():
        warn("there is no scenes/ here, so these are the bundled games; `showdown new DIR` starts your own")


def choose_scene(project: Project, scene: str | None, lenient: bool = False) -> str:
    """The short name of the scene to run, from a name, a game's folder, a file's path or nothing.

    If `lenient`, a faulty game.yaml, or a main scene that is not there yet, is left for the run to report.
    """
    if scene is None and not (project.scenes / SETTINGS_FILE).is_file():
        files = project.scene_files()
        if len(files) != 1:
            raise ShowdownError(
                f"name a scene with --scene, or as `main:` in scenes/{SETTINGS_FILE}; see `showdown scenes`"
            )
        return project.scene_path(files[0])
    if scene is not None and Path(scene).suffix and os.path.isfile(scene):  # noqa: PTH113
        scene = str(Path(scene).resolve())
    try:
        return project.scene_path(project.find_scene(scene or ""))
    except ShowdownError as error:
        if not lenient or (scene and not isinstance(error, ProjectError)):
            raise
        return scene or ""


def shell_line(words: list[str]) -> str:
    """A command as this system's shell wants it typed."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
