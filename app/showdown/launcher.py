"""Starts a game from Python."""

from __future__ import annotations

from os import PathLike, fspath


def run(project: str | PathLike[str] = ".", scene: str | None = None, **options: object) -> int:
    """Play a project's game, or one scene, in this process, so that a debugger's breakpoints work in its scripts.

    `options` are the flags of `showdown run`, as in `watch=True, seed=7, set=["Player:speed=9"]`. It returns the exit
    status. A fault in the project is raised as a ShowdownError, and a wrong option as a ValueError.
    """
    import click

    from showdown.cli.run import run as command  # Importing the engine must not load the command line.

    arguments = [f"--project={fspath(project)}"]
    for name, given in {"scene": scene, **options}.items():
        flag = f"--{name.replace('_', '-')}"
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and value is not False:
                arguments.append(flag if value is True else f"{flag}={value}")
    try:
        command.main(arguments, "showdown.run", standalone_mode=False)
    except click.UsageError as error:
        raise ValueError(error.format_message()) from None
    except SystemExit as ending:
        return int(ending.code or 0)
    return 0
