"""The `showdown` command."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

import click

from showdown import core
from showdown.cli.audio import audio
from showdown.cli.export import export
from showdown.cli.game_commands import WithGameCommands
from showdown.cli.new import new
from showdown.cli.options import (
    ANY_PATH,
    OutputFile,
    mention_fallback,
    open_project,
    project_option,
    writing,
)
from showdown.cli.playing import settle_collector, use_utf8
from showdown.cli.run import run
from showdown.errors import ShowdownError, display_path
from showdown.resources.replacing import write_atomically
from showdown.scene.check import check_files, project_files
from showdown.scene.launch import AssignmentError
from showdown.scene.messages import message_template
from showdown.scene.project import Project
from showdown.scene.schema import scene_schema


def _print_version(context: click.Context, option: click.Parameter, is_given: bool) -> None:
    if is_given:
        from importlib.metadata import version  # It is slow to import.

        print(f"Showdown {version('mog-showdown')}, {core.describe()}")
        context.exit()


@click.group(
    cls=WithGameCommands,
    commands=[run, new, audio, export],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_print_version,
    help="Show the version, and whether the compiled core is in use.",
)  # fmt: skip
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
    mention_fallback(opened, project or files)
    chosen = _chosen_files(opened, files)
    if problems := check_files(opened, chosen):
        raise ShowdownError("\n".join(map(str, problems)))
    print(f"{len(chosen)} {'file' if len(chosen) == 1 else 'files'} checked in {opened.folder}, no problems")


@app.command()
@click.argument("files", nargs=-1, type=ANY_PATH)
@click.option("--out", type=OutputFile(), metavar="F.pot|-", help="By default assets/messages.pot.")
@project_option
def translations(files: tuple[Path, ...], out: Path | None, project: Path | None) -> None:
    """Write the texts to translate, from the scenes and scripts in FILES, or else in the whole project."""
    opened = open_project(project, files[0] if files else None)
    if not (project or files or out) and opened.folder != Path.cwd().resolve():
        raise ShowdownError("there is no scenes/ here; go to a game's folder, or name it with --project")
    with redirect_stdout(sys.stderr):
        text = message_template(opened, _chosen_files(opened, files))
    if str(out) == "-":
        print(text, end="")
        return
    with writing(file := out or opened.assets / "messages.pot"):
        file.parent.mkdir(exist_ok=True)
        write_atomically(file, text.encode())
    print(f"Wrote {display_path(file)}. Translate a copy of it, such as de.po, and list that in game.yaml.")


@app.command()
@project_option
def schema(project: Path | None) -> None:
    """Print a JSON Schema of scene files, with the project's scripts included."""
    with redirect_stdout(sys.stderr):
        built = scene_schema(open_project(project))
    print(json.dumps(built, indent=1))


def _chosen_files(opened: Project, files: tuple[Path, ...]) -> list[Path]:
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
    return chosen


def _with_subcommand(arguments: list[str]) -> list[str]:
    """`run` is implied, and `--project DIR` may come before the subcommand."""
    if arguments[:1] == ["--project"] and arguments[2:] and not arguments[2].startswith("-"):
        end = arguments.index("--") if "--" in arguments else len(arguments)
        return arguments[2:end] + arguments[:2] + arguments[end:]
    is_run = not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version"))
    return ["run", *arguments] if is_run else arguments


def _with_advice(format_warning: Callable[..., str], message: object, *rest: Any) -> str:
    if str(message).endswith("was never awaited"):
        message = f"{message}, so it did nothing; `await` it, or pass the call to `self.start_task`"
    return format_warning(message, *rest)


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0, with 1 for a faulty project or a failed run, or with 2 for wrong usage."""
    if arguments is None:
        settle_collector()
        use_utf8()
        warnings.formatwarning = partial(_with_advice, warnings.formatwarning)
    try:
        app(_with_subcommand(sys.argv[1:] if arguments is None else arguments), prog_name="showdown")
    except ShowdownError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, AssignmentError) else 1)
