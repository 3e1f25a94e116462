"""The `showdown` command."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from showdown.cli.audio import audio
from showdown.cli.options import ANY_PATH, open_project, project_option
from showdown.cli.run import run
from showdown.core.errors import ShowdownError
from showdown.scene.check import check_files, project_files
from showdown.scene.launch import AssignmentError


@click.group(commands=[run, audio], context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
def app() -> None:
    """Run, check and inspect Showdown games. With no subcommand, `run` is meant: see `showdown run --help`."""


@app.command()
@project_option
def scenes(project: Path | None) -> None:
    """List the scenes."""
    opened = open_project(project)
    for file in opened.scene_files():
        print(opened.scene_path(file))


@app.command()
@click.argument("files", nargs=-1, type=ANY_PATH)
@project_option
def check(files: tuple[Path, ...], project: Path | None) -> None:
    """Check scenes and assets: FILES, or else the whole project."""
    opened = open_project(project, files[0] if files else None)
    chosen = [] if files else project_files(opened)
    for named in files:
        if named.is_dir():
            chosen += [file for file in project_files(opened) if file.is_relative_to(named.resolve())]
        elif named.exists():
            chosen.append(named.resolve())
        elif (opened.folder / named).is_file():
            chosen.append(opened.folder / named)
        else:
            chosen.append(opened.find_scene(str(named)))
    if problems := check_files(opened, chosen):
        raise ShowdownError("\n".join(map(str, problems)))
    print(f"{len(chosen)} {'file' if len(chosen) == 1 else 'files'} checked, no problems")


def _with_subcommand(arguments: list[str]) -> list[str]:
    """`run` is implied, and `--project DIR` may come before the subcommand."""
    if arguments[:1] == ["--project"] and arguments[2:] and not arguments[2].startswith("-"):
        return arguments[2:] + arguments[:2]
    is_run = not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help"))
    return ["run", *arguments] if is_run else arguments


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0, with 1 for a faulty project or a failed run, or with 2 for wrong usage."""
    try:
        app(_with_subcommand(sys.argv[1:] if arguments is None else arguments), prog_name="showdown")
    except ShowdownError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, AssignmentError) else 1)
