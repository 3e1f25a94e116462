"""The subcommands that a project's games declare in game.yaml."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from showdown.cli.options import open_project
from showdown.cli.run import run
from showdown.errors import ShowdownError
from showdown.scene.game_extensions import declared, resolve, scene_named


class WithGameCommands(click.Group):
    """A game's command is found in the project, so `--project` is taken out of its arguments, wherever it stands.

    The command gets the project's `Resources` as `click.Context.obj`.
    """

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands:
            folder, rest = _without_project(args[1:])
            ctx.obj = project = open_project(folder)
            if reference := dict(declared(project, "commands")).get(args[0]):
                if scene := scene_named(project, reference):
                    return args[0], run, ["--project", str(project.folder), "--scene", scene, *rest]
                return args[0], resolve(project, reference, click.Command, "click command"), rest
        return super().resolve_command(ctx, args)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with suppress(ShowdownError):
            if names := [name for name, _ in declared(open_project(None), "commands") if name not in self.commands]:
                with formatter.section("This project's commands"):
                    formatter.write_dl([(name, f"See `showdown {name} --help`.") for name in names])


def _without_project(arguments: list[str]) -> tuple[Path | None, list[str]]:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    for index, argument in enumerate(arguments[:end]):
        if argument.startswith("--project="):
            return Path(argument.partition("=")[2]), arguments[:index] + arguments[index + 1 :]
        if argument == "--project" and index + 1 < end:
            return Path(arguments[index + 1]), arguments[:index] + arguments[index + 2 :]
    return None, arguments
