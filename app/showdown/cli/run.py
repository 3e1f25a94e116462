"""`showdown run`."""

from __future__ import annotations

import json
import random
import sys
from contextlib import closing, nullcontext, redirect_stdout, suppress
from pathlib import Path

import click

from showdown.cli.options import OutputFile, choose_scene, open_project, project_option, writing
from showdown.core.dump import dump_tree
from showdown.core.saves import Saves
from showdown.live.run import Run
from showdown.live.stage import HeadlessStage, WindowStage
from showdown.scene.launch import Launch, save_file


@click.command()
@click.option("--scene", metavar="NAME", help="A scene (mog/game_over), a game (mog) or a file.")
@project_option
@click.option("--seed", type=int, help="By default random, or 0 with --headless.")
@click.option("--set", "assignments", multiple=True, metavar="NODE:PROPERTY=VALUE", help="Set before _ready.")
@click.option("--autoplay", is_flag=True, help="Let the game's own bot play.")
@click.option("--mute", is_flag=True, help="Start muted, without saving that.")
@click.option("--reduced-motion", is_flag=True, help="No shake and no flashes.")
@click.option("--headless", is_flag=True, help="No window or sound, at full speed.")
@click.option("--frames", type=click.IntRange(0), metavar="N", help="Stop after this many ticks.")
@click.option("--screenshot", type=OutputFile(".png", ".jpg"), metavar="F.png", help="Save the last frame.")
@click.option("--dump", type=OutputFile(), metavar="F.json|-", help="Write the last frame's state.")
def run(
    scene: str | None,
    project: Path | None,
    seed: int | None,
    assignments: tuple[str, ...],
    autoplay: bool,
    mute: bool,
    reduced_motion: bool,
    headless: bool,
    frames: int | None,
    screenshot: Path | None,
    dump: Path | None,
) -> None:
    """Play a game, or any one scene."""
    opened = open_project(project, Path(scene) if scene else None)
    if seed is None:
        seed = 0 if headless else random.randrange(1_000_000)
    launch = Launch(choose_scene(opened, scene), seed, list(assignments), autoplay, reduced_motion, mute)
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
    sys.exit(game.tree.exit_code or 0)
