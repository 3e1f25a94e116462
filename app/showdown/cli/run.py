"""`showdown run`."""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, redirect_stdout, suppress
from pathlib import Path

import click

from showdown.cli.options import OutputFile, choose_scene, open_project, project_option, writing
from showdown.core.dump import dump_tree
from showdown.core.saves import Saves
from showdown.live.run import Run
from showdown.live.stage import HeadlessStage, WindowStage
from showdown.live.video import open_video
from showdown.scene.launch import Launch, save_file


@contextmanager
def _filming(game: Run, stage: HeadlessStage, file: Path | None, first_tick: int) -> Iterator[None]:
    if file is None:
        yield
        return
    video = open_video(file, game.tree.size)

    def film() -> None:
        if game.tree.ticks >= first_tick and game.tree.ticks % video.ticks_per_frame == 0:
            video.add(stage.capture(game))

    game.after_tick.append(film)
    film()
    try:
        yield
    finally:
        with writing(file):
            video.close()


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
@click.option("--video", type=OutputFile(".gif", ".mp4"), metavar="F.gif|F.mp4", help="Film the run.")
@click.option("--video-from", type=click.IntRange(0), default=0, metavar="N", help="Start filming at this tick.")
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
    video: Path | None,
    video_from: int,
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
            with _filming(game, stage, video, video_from), suppress(KeyboardInterrupt):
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
