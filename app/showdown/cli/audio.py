"""`showdown audio`."""

from __future__ import annotations

import json
import queue
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path

import click

from showdown.backends.pyo.speakers import Speakers
from showdown.cli.options import OutputFile, open_project, project_option, writing
from showdown.errors import ShowdownError, TextError
from showdown.nodes.audio.playback import SOUND_ASSET
from showdown.pattern.notation import parse
from showdown.pattern.song import Song
from showdown.resources.recording import Recording
from showdown.tree.audio import Effect, Music

MAX_PRINTED_EVENTS = 1_000_000

_DEFAULT_SECONDS = 30.0
_TAIL_SECONDS = 1.0

_seconds_option = click.option(
    "--seconds", type=click.FloatRange(0, 3600, min_open=True), metavar="S", help="How long."
)
_seed_option = click.option("--seed", type=int, default=0, help="For ? and |.")


@click.group()
def audio() -> None:
    """Try patterns, songs and effects."""


@audio.command(context_settings={"ignore_unknown_options": True})
@click.argument("pattern")
@click.option("--cycles", type=click.IntRange(0), default=1, show_default=True, metavar="N")
@_seed_option
@project_option
def events(pattern: str, cycles: int, seed: int, project: Path | None) -> None:
    """Print a pattern's events as JSON: [begin, end, value] for each."""
    try:
        notation = parse(pattern)
    except TextError as error:
        skipped = max(0, error.offset - 60)
        shown = "".join(" " if character.isspace() else character for character in pattern[skipped : skipped + 100])
        pointer = " " * (error.offset - skipped) + "^"
        raise ShowdownError(f"pattern:1:{error.offset + 1}: {error}\n  {shown}\n  {pointer}") from None
    if cycles > MAX_PRINTED_EVENTS / notation.cost:
        raise ShowdownError(f"{cycles} cycles of this could be more than {MAX_PRINTED_EVENTS:,} events")
    onsets = notation.pattern.onsets(Fraction(0), Fraction(cycles), seed)
    print(json.dumps([[str(event.begin), str(event.end), event.value] for event in onsets], ensure_ascii=False))


def _cue(asset: str, project: Path | None, seed: int) -> tuple[Music | Effect, float | None]:
    """The message that plays an asset, and its length if it has a known one."""
    opened = open_project(project, Path(asset))
    file = Path(asset).resolve() if len(asset) < 250 and Path(asset).is_file() else opened.asset_file(asset)
    sound: Song | Recording = opened.read_asset(SOUND_ASSET.kind_for(file.name), file)
    if isinstance(sound, Recording):
        return Effect(sound), sound.seconds
    if sound.cycles is None:
        return Music(player=1, take=1, song=sound, seed=seed), None
    ends = (onset * sound.cycle_seconds + tone.hold + tone.release for onset, _, tone in sound.once_through())
    return Effect(sound), max(ends, default=0) + _TAIL_SECONDS


@audio.command()
@click.argument("asset")
@_seconds_option
@_seed_option
@project_option
def play(asset: str, seconds: float | None, seed: int, project: Path | None) -> None:
    """Play an effect to its end, or a song until Ctrl-C."""
    message, length = _cue(asset, project, seed)
    failures: queue.SimpleQueue[str] = queue.SimpleQueue()
    with closing(Speakers(failures.put)) as speakers, suppress(KeyboardInterrupt, queue.Empty):
        speakers.send(Music(player=0))
        while failures.empty() and not speakers.ready.wait(0.05):
            pass
        speakers.send(message)
        raise ShowdownError(f"cannot play: {failures.get(timeout=seconds or length)}")


@audio.command()
@click.argument("asset")
@click.argument("out", type=OutputFile(".wav"), required=False, metavar="[OUT.wav]")
@_seconds_option
@_seed_option
@project_option
def render(asset: str, out: Path | None, seconds: float | None, seed: int, project: Path | None) -> None:
    """Write an effect, or 30 seconds of a song, to a WAV file. No sound device is needed."""
    from showdown.backends.pyo.offline import write_wav

    message, length = _cue(asset, project, seed)
    out = out or Path(f"{Path(asset).stem}.wav")
    if isinstance(message, Effect) and getattr(message.sound, "file", None) == out.resolve():
        raise ShowdownError(f"{out} is the recording itself; name another file to write")
    with writing(out):
        write_wav(out, [(0, message)], seconds or length or _DEFAULT_SECONDS)
    print(out)
