"""`showdown export`."""

from __future__ import annotations

import time
from importlib.util import find_spec
from pathlib import Path

import click

from showdown.cli.options import ANY_PATH, choose_scene, mention_fallback, open_project, project_option, writing
from showdown.errors import ShowdownError, display_path


@click.command()
@click.option("--scene", metavar="NAME", help="The game or scene to start on. By default the main one.")
@project_option
@click.option("--out", type=ANY_PATH, default="dist", metavar="DIR", help="Where to put them. By default dist.")
def export(scene: str | None, project: Path | None, out: Path) -> None:
    """Make a folder and a zip that run on this kind of system, with no Python."""
    if find_spec("PyInstaller") is None:
        raise ShowdownError('exporting needs the `export` extra: pip install "path/to/showdown[export]"')
    from showdown.export.build import export_game

    opened, began = open_project(project, Path(scene) if scene else None), time.monotonic()
    mention_fallback(opened, project or scene)
    if not (first := opened.find_scene(choose_scene(opened, scene))).is_relative_to(opened.scenes):
        raise ShowdownError(f"only a scene under {display_path(opened.scenes)} can be exported")
    with writing(out):
        made = export_game(
            opened, first, out, lambda step: print(f"{time.monotonic() - began:3.0f} s  {step}", flush=True)
        )
    for path in made:
        files = (
            [path] if path.is_file() else [file for file in path.rglob("*") if file.is_file() and not file.is_symlink()]
        )
        print(f"Wrote {display_path(path)}, {sum(file.stat().st_size for file in files) / 1e6:.0f} MB")
