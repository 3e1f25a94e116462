"""`showdown run`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from showdown.cli.options import (
    OutputFile,
    project_option,
    shell_line,
)
from showdown.cli.playing import Options, play, players_flags, record
from showdown.errors import ShowdownError
from showdown.tools.design_session import DesignSession
from showdown.tools.overlay import Tools


@click.command()
@click.option("--scene", metavar="NAME", help="A scene (mog/game_over), a game (mog) or a file.")
@project_option
@click.option("--watch", is_flag=True, help="Merge saved files into the running game. F5 restarts, F6 rewinds.")
@click.option("--set", "assignments", multiple=True, metavar="NODE:PROPERTY=VALUE", help="Set before _ready.")
@click.option("--debug", is_flag=True, help="Start with the inspector (F1) open.")
@players_flags
@click.option("--video", type=OutputFile(".gif", ".mp4"), metavar="F.gif|F.mp4", help="Film the run.")
@click.option("--video-from", type=click.IntRange(0), default=0, metavar="N", help="Start filming at this tick.")
def run(**given: Any) -> None:
    """Play a game, or any one scene."""
    options = Options(**given)
    sys.exit(play(options, DesignSession, lambda session: Tools(session, options.debug), _keep_crash))


def _keep_crash(file: Path, session: DesignSession) -> str:
    """Save the run that led to an exception, in place of any earlier one, and say how to play it again."""
    try:
        record(session, file)
    except ShowdownError as error:
        return str(error)
    command = ["showdown", "--project", str(session.project.folder), "--replay", str(file)]
    caveat = " (files were edited during this run, so it may go differently)" * bool(session.edits)
    return f"to see this again{caveat}: {shell_line(command)}"
