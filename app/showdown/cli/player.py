"""What an exported game runs: its one project, with no design tools."""

from __future__ import annotations

import os
import platform
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from showdown import core
from showdown.backends.pyo.speakers import CHILD_FLAG
from showdown.cli.playing import Options, crash_file, play, players_flags, record, settle_collector, use_utf8
from showdown.errors import ShowdownError, display_path
from showdown.runtime.apology import show_apology
from showdown.runtime.loop import NoTools
from showdown.runtime.session import FailedStart, Session


def main(project: Path, scene: str, name: str) -> None:
    """`name` is the game's title and version."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # As on Windows, with no console.
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.argv[1:] == [CHILD_FLAG]:
        from showdown.backends.pyo import child

        child.main()
    settle_collector()
    use_utf8()

    @click.command(help=f"Play {name}.", context_settings={"help_option_names": ["-h", "--help"]})
    @click.version_option(core.describe(), message=f"{name.replace('%', '%%')}, on Showdown's %(version)s")
    @players_flags
    def command(**given: Any) -> None:
        sys.exit(_play(Options(**given, project=project, scene=None if given["replay"] else scene), name, project))

    command(windows_expand_args=False)


def _play(options: Options, name: str, project: Path) -> int:
    replay = crash_file()

    def keep_replay(file: Path, session: Session) -> str:
        with suppress(ShowdownError):
            record(session, replay)
        return ""

    try:
        return play(options, Session, lambda _: NoTools(), keep_replay)
    except click.ClickException:
        raise
    except Exception as error:
        if isinstance(error, FailedStart):
            with suppress(OSError):
                error.replay.write(replay)
        message = _report(error, name, replay, project)
    print(message, file=sys.stderr)
    if not options.headless:
        show_apology(name, message, replay.parent, options.frames)
    return 1


def _report(error: Exception, name: str, replay: Path, project: Path) -> str:
    """Write the log, and give the words for the player."""
    log, words = replay.with_suffix(".log"), str(error).strip() or type(error).__name__
    words = words.replace(f"{display_path(project)}/", "")
    cause = words.splitlines()[0]
    sorry = f"Sorry, {name} has stopped.\n\n{cause}"
    advice = [f"To see this again, run in the game's project: showdown --replay {replay.name}"] * replay.exists()
    lines = [
        name,
        f"{platform.platform()}, {core.describe()}",
        words,
        *advice,
        "",
        "".join(traceback.format_exception(error)),
    ]
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("\n".join(lines), encoding="utf-8", errors="backslashreplace")
    except OSError:
        return sorry
    files = " and ".join(file.name for file in (log, replay) if file.exists())
    return f"{sorry}\n\nTo help its author, send them {files} from this folder:\n{log.parent}"
