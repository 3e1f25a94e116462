"""The subcommands that a project's games declare in game.yaml."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from showdown.cli.options import open_project
from showdown.cli.run import run
from showdown.errors import ShowdownError
from showdown.scene.game_extensions import declared, resolve, scene_named
from showdown.scene.project import Project, bundled_folder, default_folder

# A project's own command wins over any that the engine has gained since these.
_FIRST_COMMANDS = ("run", "scenes", "check", "schema", "new", "audio")


class WithGameCommands(click.Group):
    """A game's command is found in the project, so `--project` is taken out of its arguments, wherever it stands.

    The command gets the project's `Resources` as `click.Context.obj`. The bundled games' commands work everywhere.
    """

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, (folder, rest) = args[0], _without_project(args[1:])
        if name in _FIRST_COMMANDS:
            return super().resolve_command(ctx, args)
        try:
            project = open_project(folder)
            is_own = project.folder != bundled_folder() and name in dict(declared(project, "commands"))
        except ShowdownError:
            if name not in self.commands:
                raise
            is_own = False  # The engine's command reports the fault, if it matters there.
        if is_own:
            return name, *_command_of(project, name, rest, ctx)
        if name not in self.commands and name in dict(declared(project := Project(bundled_folder()), "commands")):
            command, arguments = _command_of(project, name, rest, ctx)
            takes_project = command is not run and any(option.name == "project" for option in command.params)
            return name, command, args[1:] if takes_project else arguments
        return super().resolve_command(ctx, args)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = {bundled_folder(): "The bundled games' commands"}
        sections.setdefault(default_folder().resolve(), "This project's commands")
        for folder, title in sections.items():
            with suppress(ShowdownError):
                if names := [name for name, _ in declared(Project(folder), "commands") if name not in _FIRST_COMMANDS]:
                    with formatter.section(title):
                        formatter.write_dl([(name, f"See `showdown {name} --help`.") for name in names])


def _command_of(project: Project, name: str, rest: list[str], ctx: click.Context) -> tuple[click.Command, list[str]]:
    ctx.obj, reference = project, dict(declared(project, "commands"))[name]
    if scene := scene_named(project, reference):
        return run, ["--project", str(project.folder), "--scene", scene, *rest]
    return resolve(project, reference, click.Command, "click command"), rest


def _without_project(arguments: list[str]) -> tuple[Path | None, list[str]]:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    for index, argument in enumerate(arguments[:end]):
        if argument.startswith("--project="):
            return Path(argument.partition("=")[2]), arguments[:index] + arguments[index + 1 :]
        if argument == "--project" and index + 1 < end:
            return Path(arguments[index + 1]), arguments[:index] + arguments[index + 2 :]
    return None, arguments
