"""`--video`: frames in, a GIF or an MP4 out."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import PIL.Image

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, warn
from showdown.resources.replacing import replacing
from showdown.tree.clock import TICKS_PER_SECOND

MAX_GIF_SECONDS = 60

_GIF_LONGEST_SIDE = 480
_PALETTE_SAMPLES = 24
_NEW_PROCESS_GROUP = 0x200  # subprocess has a name for it only on Windows.


class Gif:
    """20 frames a second at no more than 480 pixels a side, on one palette so that still parts cost nothing."""

    ticks_per_frame = 3

    def __init__(self, file: Path, size: Vector2) -> None:
        self._file = file
        width, height = size * min(1.0, _GIF_LONGEST_SIDE / max(size))
        self._size = max(1, round(width)), max(1, round(height))
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115 - closed in close()
        self._count = 0

    def add(self, image: PIL.Image.Image) -> None:
        limit = MAX_GIF_SECONDS * TICKS_PER_SECOND // self.ticks_per_frame
        if self._count < limit:
            try:
                self._spool.write(image.resize(self._size, PIL.Image.Resampling.BOX).tobytes())
                self._spool.flush()
            except OSError as error:
                self._count = 0  # So that `close` leaves any earlier film alone.
                raise ShowdownError(f"cannot write {self._file}: {error.strerror}") from None
            self._count += 1
            if self._count == limit:
                warn(f"a GIF holds at most {MAX_GIF_SECONDS} seconds, so it ends here; an MP4 has no limit")

    def _frames(self, step: int = 1) -> Iterator[PIL.Image.Image]:
        length = self._size[0] * self._size[1] * 3
        for index in range(0, self._count, step):
            self._spool.seek(index * length)
            yield PIL.Image.frombytes("RGB", self._size, self._spool.read(length))

    def close(self) -> None:
        with self._spool:
            if not self._count:
                return
            samples = [frame.tobytes() for frame in self._frames(-(-self._count // _PALETTE_SAMPLES))]
            strip = PIL.Image.frombytes("RGB", (self._size[0], self._size[1] * len(samples)), b"".join(samples))
            # A median cut gives smooth backdrops, and coverage keeps the small bright sprites.
            halves = (
                strip.quantize(128, PIL.Image.Quantize.MEDIANCUT),
                strip.quantize(127, PIL.Image.Quantize.MAXCOVERAGE),
            )
            palette = PIL.Image.new("P", (1, 1))
            palette.putpalette([channel for half in halves for channel in half.getpalette() or ()])
            frames = (frame.quantize(palette=palette, dither=PIL.Image.Dither.NONE) for frame in self._frames())
            milliseconds = 1000 * self.ticks_per_frame // TICKS_PER_SECOND
            with replacing(self._file) as partial:
                next(frames).save(partial, save_all=True, append_images=frames, duration=milliseconds, loop=0)


class Mp4:
    """Every tick at full size, without sound, through the ffmpeg program."""

    ticks_per_frame = 1

    def __init__(self, file: Path, size: Vector2) -> None:
        if shutil.which("ffmpeg") is None:
            raise ShowdownError("an MP4 needs the ffmpeg program (apt, brew or winget install ffmpeg); a GIF does not")
        self._file = file
        self._size = max(1, round(size.x)), max(1, round(size.y))
        self._finish = ExitStack()
        partial = self._finish.enter_context(replacing(file))
        # Ctrl-C ends the run, and must leave ffmpeg to finish the file.
        apart: dict[str, Any] = (
            {"creationflags": _NEW_PROCESS_GROUP} if sys.platform == "win32" else {"start_new_session": True}
        )
        self._encoder = subprocess.Popen(
            ["ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-r", str(TICKS_PER_SECOND)]
            + ["-s", "{}x{}".format(*self._size), "-i", "-"]
            # Left alone, ffmpeg converts as for old televisions and says nothing, and players assume otherwise.
            + ["-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p"]
            + ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"]
            + ["-preset", "veryfast", f"file:{partial}"],
            stdin=subprocess.PIPE,
            **apart,
        )

    def add(self, image: PIL.Image.Image) -> None:
        assert self._encoder.stdin is not None
        try:
            self._encoder.stdin.write((image if image.size == self._size else image.resize(self._size)).tobytes())
        except OSError:  # A dead pipe is EINVAL on Windows.
            raise ShowdownError(f"ffmpeg could not write {self._file}") from None

    def close(self) -> None:
        with self._finish:
            self._encoder.communicate()
            if self._encoder.returncode:
                raise ShowdownError(f"ffmpeg could not write {self._file}")


def open_video(file: Path, size: Vector2) -> Gif | Mp4:
    """The writer for a file's extension."""
    return (Gif if file.suffix.lower() == ".gif" else Mp4)(file, size)
