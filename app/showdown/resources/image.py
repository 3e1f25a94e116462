"""Picture files of every kind."""

from __future__ import annotations

import copy
import io
from pathlib import Path
from typing import Annotated

import PIL.Image
import PIL.ImageSequence

from showdown.errors import ShowdownError, did_you_mean
from showdown.resources.aseprite import read_aseprite
from showdown.resources.asset import AssetPath
from showdown.resources.bitmap import Art, Bitmap, bitmap_of_file, decoding
from showdown.resources.linked import LinkedAsset, Links
from showdown.resources.packed_sheet import read_packed_sheet
from showdown.resources.reel import USUAL_DURATION, Reel, Tag, check_reel_size
from showdown.resources.svg import Svg

REEL_SUFFIXES = (".json", ".aseprite", ".ase", ".gif", ".webp")


class Image(LinkedAsset):
    """A picture file. If it has several frames they are in `reel`, and `art` is the first."""

    suffixes = (".svg", ".png", ".jpg", ".jpeg", *REEL_SUFFIXES[1:])

    def __init__(self, file: Path, content: bytes, links: Links) -> None:
        super().__init__(file, content, links)
        self.reel: Reel | None = None
        match suffix := file.suffix.lower():
            case ".json":
                self.reel = read_packed_sheet(content, lambda path: links(Image, file, path).art)
            case ".aseprite" | ".ase":
                self.reel = read_aseprite(content)
            case _ if suffix in (".gif", ".webp") or b"acTL" in content[:256]:  # That chunk marks an animated PNG.
                self.reel = _read_animation(content)
        if self.reel is None:
            self.art: Art = Svg(file, content) if suffix == ".svg" else bitmap_of_file(file, content)
        else:
            self.art = self.reel.frames[0]
            self.reel.tags.setdefault("default", Tag(tuple(range(len(self.reel.frames)))))

    def one_frame(self, name: str) -> Image:
        """A still picture of the frame with this name or number."""
        frames, names = (self.reel.frames, self.reel.names) if self.reel else ([self.art], {})
        index = names.get(name, names.get(f"{name}.png", int(name) if name.isdecimal() else len(frames)))
        if index >= len(frames):
            raise ShowdownError(f"{self.file.name} has no frame '{name}'{did_you_mean(name, names)}")
        still = copy.copy(self)
        still.art, still.reel = frames[index], None
        return still


TexturePath = Annotated[str, AssetPath(Image)]
"""A property's type: the path of a picture under assets/."""


def split_frame(path: str) -> tuple[str, str]:
    """`sheet.json#walk_1` names a file and one frame of it."""
    file, _, frame = path.partition("#")
    return (file, frame) if frame and file.lower().endswith(REEL_SUFFIXES) else (path, "")


def _read_animation(content: bytes) -> Reel | None:
    with decoding(), PIL.Image.open(io.BytesIO(content)) as opened:
        if (count := getattr(opened, "n_frames", 1)) == 1:
            return None
        check_reel_size(count, *opened.size)
        # A GIF that plays once has no count, and a WebP or PNG has a count of 1.
        reel, loops = Reel([], []), "loop" in opened.info if opened.format == "GIF" else opened.info.get("loop") != 1
        for frame in PIL.ImageSequence.Iterator(opened):
            reel.frames.append(Bitmap.of(frame.convert("RGBA")))
            # Browsers slow down frames of 10 ms or less, and files rely on it.
            milliseconds = frame.info.get("duration", 0)
            reel.durations.append(milliseconds / 1000 if milliseconds > 10 else USUAL_DURATION)
        reel.tags["default"] = Tag(tuple(range(count)), loop=loops)
        return reel
