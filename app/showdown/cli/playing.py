"""One run from its flags to its outputs, for `showdown run` and for an exported game."""

from __future__ import annotations

import gc
import io
import json
import os
import random
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TextIO, TypeVar

import click
import PIL.ImageOps

from showdown.backends.pyglet.systems import system_locale
from showdown.backends.pyglet.window import keyboard_layout
from showdown.cli.interrupts import STOP_SIGNALS, ending_between_ticks
from showdown.cli.options import (
    ANY_PATH,
    OutputFile,
    choose_scene,
    mention_fallback,
    open_project,
    writing,
)
from showdown.errors import ShowdownError
from showdown.resources.replacing import replacing
from showdown.resources.saves import data_folder
from showdown.resources.translation import check_locale
from showdown.runtime.loop import Companion, Loop, WindowLoop
from showdown.runtime.replay import Replay
from showdown.runtime.session import FailedStart, Session
from showdown.runtime.video import open_video
from showdown.scene.dump import dump_tree
from showdown.scene.files import Snapshot
from showdown.scene.launch import Launch

S = TypeVar("S", bound=Session)
C = TypeVar("C", bound=Callable[..., Any])

_CHECKPOINT_SECONDS = 2.0
_PLAYERS_FLAGS = (
    click.option("--seed", type=int, help="By default random, or 0 with --headless."),
    click.option("--autoplay", is_flag=True, help="Let the game's own bot play."),
    click.option("--mute", is_flag=True, help="Start muted, without saving that."),
    click.option("--reduced-motion", is_flag=True, help="No shake and no flashes."),
    click.option("--locale", type=check_locale, metavar="CODE", help="Play in this language, without saving that."),
    click.option("--headless", is_flag=True, help="No window or sound: at full speed, or in real time with --watch."),
    click.option("--frames", type=click.IntRange(0), metavar="N", help="Stop after this many ticks."),
    click.option("--screenshot", type=OutputFile(".png", ".jpg"), metavar="F.png", help="Save the last frame."),
    click.option("--dump", type=OutputFile(), metavar="F.json|-", help="Write the last frame's state."),
    click.option("--record", type=OutputFile(), metavar="F", help="Save the run as a replay."),
    click.option("--replay", type=ANY_PATH, metavar="F", help="Play a recorded run again."),
)


@dataclass(frozen=True)
class Options:
    """The flags of `run`."""

    scene: str | None = None
    project: Path | None = None
    watch: bool = False
    seed: int | None = None
    assignments: tuple[str, ...] = ()
    autoplay: bool = False
    mute: bool = False
    reduced_motion: bool = False
    locale: str | None = None
    debug: bool = False
    headless: bool = False
    frames: int | None = None
    screenshot: Path | None = None
    dump: Path | None = None
    record: Path | None = None
    replay: Path | None = None
    video: Path | None = None
    video_from: int = 0


def players_flags(command: C) -> C:
    """Give a command the flags that need none of the design tools."""
    for flag in reversed(_PLAYERS_FLAGS):
        command = flag(command)
    return command


def settle_collector() -> None:
    """For a process of our own, in which what has been imported is never garbage."""
    gc.freeze()
    gc.set_threshold(10_000)  # At the usual 700, spawning a few dozen nodes sets it off in every tick.


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows lacks most letters.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def crash_file() -> Path:
    """Where to keep the replay of a run that fails."""
    return data_folder() / "crashes" / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.replay"


def play(
    options: Options, kind: type[S], make_tools: Callable[[S], Companion], on_crash: Callable[[Path, S], str]
) -> int:
    """Gives the exit status. `on_crash` may save the run in a file, and gives a line to add to the error."""
    stdout = sys.stdout
    with ExitStack() as cleanup:
        for number in STOP_SIGNALS:
            cleanup.callback(signal.signal, number, signal.getsignal(number))
        if str(options.dump) == "-":
            cleanup.enter_context(redirect_stdout(sys.stderr))  # A script's print() must not end up in the JSON.
        session = _open_session(options, kind)
        loop = cleanup.enter_context(closing(_open_loop(session, options, make_tools(session))))
        outputs = cleanup.enter_context(ExitStack())
        loop.on_lost_display(outputs.close)
        if options.record:
            outputs.callback(record, session, options.record)
            if not options.record.exists() or options.record.is_file():
                session.after_tick.append(_keep_recording(session, options.record))
        if not options.replay:
            session.on_script_error = partial(on_crash, crash_file(), session)
        film = outputs.enter_context(ExitStack())
        film.enter_context(_filming(loop, options))
        with ending_between_ticks(session):
            loop.play()
        film.close()
        _write_last_frame(loop, options, stdout)
        session.close()
    return 1 if session.run is None or session.script_error else session.tree.exit_code or 0


def _open_session(options: Options, kind: type[S]) -> S:
    project = open_project(options.project, Path(options.scene) if options.scene else None)
    origin: Launch | Replay
    if options.replay:
        if options.scene or options.seed is not None or options.assignments or options.autoplay or options.locale:
            raise click.UsageError("a replay brings its own --scene, --seed, --set, --autoplay and --locale")
        origin = Replay.read(options.replay)
        origin.warn_of_changes(project)
        if options.reduced_motion:
            origin.launch = replace(origin.launch, reduced_motion=True)
        scene = origin.launch.scene
    else:
        seed = options.seed if options.seed is not None else 0 if options.headless else random.randrange(10**6)
        scene = choose_scene(project, options.scene, lenient=options.watch)
        origin = Launch(scene, seed, list(options.assignments), options.autoplay, options.reduced_motion, options.mute)
        origin = replace(origin, locale=options.locale or "")
        if not options.headless:
            today = time.strftime("%Y-%m-%d")
            origin = replace(origin, system_locale=system_locale(), keyboard=keyboard_layout(), today=today)
    if options.watch:
        mention_fallback(project, options.project or options.scene or options.replay)
        project.reset(Snapshot([*project.parts, *([Path(scene)] if Path(scene).is_absolute() else [])]))
    try:
        return kind(project, origin, options.watch, options.frames)
    except FailedStart as failure:
        if options.record:
            with writing(options.record):
                failure.replay.write(options.record)
        raise


def _open_loop(session: Session, options: Options, tools: Companion) -> Loop:
    if options.headless:
        return Loop(session, tools)
    # Whether the game was muted is part of a replay, so there --mute must leave the game's own setting alone.
    return WindowLoop(session, tools, silent=options.mute and options.replay is not None)


@contextmanager
def _filming(loop: Loop, options: Options) -> Iterator[None]:
    if options.video is None:
        yield
        return
    video = open_video(options.video, loop.session.tree.size)
    shape = max(1, round(loop.session.tree.size.x)), max(1, round(loop.session.tree.size.y))

    def film() -> None:
        ticks = loop.session.tree.ticks
        if ticks >= options.video_from and ticks % video.ticks_per_frame == 0:
            frame = loop.capture(with_tools=False)
            video.add(frame if frame.size == shape else PIL.ImageOps.pad(frame, shape))  # The window may expand it.

    loop.session.after_tick.append(film)
    try:
        film()
        yield
    finally:
        with writing(options.video):
            video.close()


def _write_last_frame(loop: Loop, options: Options, stdout: TextIO) -> None:
    if options.screenshot is not None:
        with writing(options.screenshot), replacing(options.screenshot) as file:
            loop.capture().save(file)
    if options.dump is not None:
        text = json.dumps(dump_tree(loop.session.tree), indent=1) + "\n"
        if str(options.dump) == "-":
            with writing("the dump"):
                stdout.write(text)
        else:
            with writing(options.dump), replacing(options.dump) as file:
                file.write_text(text)


def _keep_recording(session: Session, file: Path) -> Callable[[], None]:
    """A function for each tick, which now and then writes the run so far, in case the process is killed."""
    due = time.monotonic() + _CHECKPOINT_SECONDS

    def write_if_due() -> None:
        nonlocal due
        if (began := time.monotonic()) > due:
            with suppress(ShowdownError):  # The last write reports it.
                record(session, file)
            due = began + max(_CHECKPOINT_SECONDS, 200 * (time.monotonic() - began))

    return write_if_due


def record(session: Session, file: Path) -> None:
    if session.run is not None:
        with writing(file):
            session.run.recording().write(file)
