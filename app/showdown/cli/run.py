"""`showdown run`."""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from showdown.cli.options import ProjectOption, choose_scene, open_project
from showdown.core.dump import dump_tree
from showdown.core.errors import ShowdownError
from showdown.core.saves import Saves
from showdown.live.run import Run
from showdown.live.stage import HeadlessStage, WindowStage
from showdown.scene.launch import Launch, save_file


@contextmanager
def writing(file: Path | str) -> Iterator[None]:
    """Report a file that cannot be written as the user's problem, not the engine's."""
    try:
        yield
    except OSError as error:
        raise ShowdownError(f"cannot write {file}: {error.strerror or error}") from None


def output_file(*suffixes: str) -> Callable[[Path | None], Path | None]:
    """A typer callback that refuses a bad output path before the run, not after it."""

    def check(file: Path | None) -> Path | None:
        if file is not None and str(file) != "-":
            if suffixes and file.suffix.lower() not in suffixes:
                raise typer.BadParameter(f"the name must end in {' or '.join(suffixes)}")
            if file.is_dir() or not file.parent.is_dir():
                raise typer.BadParameter(
                    f"{file} is a folder" if file.is_dir() else f"no folder {file.parent}"
                )
        return file

    return check


def run(
    scene: Annotated[
        str | None, typer.Option(help="A scene (mog/game_over), a game (mog) or a file.")
    ] = None,
    project: ProjectOption = None,
    seed: Annotated[int | None, typer.Option(help="By default random, or 0 with --headless.")] = None,
    assignments: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="NODE:PROPERTY=VALUE", help="Set a property before _ready. May be repeated."
        ),
    ] = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Let the game's own bot play.")] = False,
    reduced_motion: Annotated[
        bool, typer.Option("--reduced-motion", help="No shake and no flashes.")
    ] = False,
    headless: Annotated[bool, typer.Option("--headless", help="No window or sound, at full speed.")] = False,
    frames: Annotated[int | None, typer.Option(min=0, help="Stop after this many ticks.")] = None,
    screenshot: Annotated[
        Path | None,
        typer.Option(metavar="F.png", callback=output_file(".png", ".jpg"), help="Save the last frame."),
    ] = None,
    dump: Annotated[
        Path | None,
        typer.Option(metavar="F.json|-", callback=output_file(), help="Write the last frame's state."),
    ] = None,
) -> None:
    """Play a game, or any one scene."""
    opened = open_project(project, Path(scene[:4000]) if scene else None)
    if seed is None:
        seed = 0 if headless else random.randrange(1_000_000)
    launch = Launch(choose_scene(opened, scene), seed, assignments or [], autoplay, reduced_motion)
    settings = opened.settings_for(opened.find_scene(launch.scene))
    saves = Saves.open(save_file(settings), writable=not autoplay)

    # A script's print() must not end up inside the JSON.
    stdout = sys.stdout
    with redirect_stdout(sys.stderr) if str(dump) == "-" else nullcontext():
        game = Run(opened, launch, saves, frames)
        with closing(HeadlessStage() if headless else WindowStage(settings)) as stage:
            with suppress(KeyboardInterrupt):
                stage.play(game)
            if screenshot is not None:
                with writing(screenshot):
                    stage.capture(game).save(screenshot)
            if dump is not None:
                text = json.dumps(dump_tree(game.tree), indent=1) + "\n"
                with writing(dump):
                    stdout.write(text) if str(dump) == "-" else dump.write_text(text)
            game.tree.close()
    raise typer.Exit(game.tree.exit_code or 0)
