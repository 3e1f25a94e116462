"""What the subcommands share: finding the project and the scene that the user means."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from showdown.core.errors import ShowdownError
from showdown.scene.project import SETTINGS_FILE, Project, default_folder

ProjectOption = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="DIR",
        help="A folder with scenes/. By default the current folder if it is one, or else the bundled games.",
    ),
]


def open_project(folder: Path | None, file: Path | None = None) -> Project:
    """Without `--project`, a file named on the command line brings the project that it lies in."""
    if folder is None and file is not None and file.is_file():
        parts = (above for above in file.resolve().parents if above.name in ("scenes", "scripts", "assets"))
        folder = next((part.parent for part in parts if (part.parent / "scenes").is_dir()), None)
    return Project(folder or default_folder())


def choose_scene(project: Project, scene: str | None) -> str:
    """The short name of the scene to run, from a name, a game's folder, a file's path or nothing."""
    if scene is None and not (project.scenes / SETTINGS_FILE).is_file():
        files = project.scene_files()
        if len(files) != 1:
            raise ShowdownError(
                f"name a scene with --scene, or as `main:` in scenes/{SETTINGS_FILE}; see `showdown scenes`"
            )
        return project.scene_path(files[0])
    if scene is not None and len(scene) < 4000 and Path(scene).suffix and Path(scene).is_file():
        scene = str(Path(scene).resolve())
    return project.scene_path(project.find_scene(scene or ""))
