"""The JSON that Aseprite and TexturePacker write beside a packed sheet."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from showdown.resources.bitmap import Art, Bitmap, Part
from showdown.resources.linked import reading
from showdown.resources.reel import MAX_FRAMES, USUAL_DURATION, Reel, Tag

_NUMBERED = re.compile(r"(.*?[^\d_ /(-])[_ /(-]*(\d{1,9})\)?(\.\w+)?")
_LONGEST_NAME, _LARGEST_SIDE = 250, 8192


def read_packed_sheet(content: bytes, load_image: Callable[[str], Art]) -> Reel:
    with reading("sprite sheet from Aseprite or TexturePacker"):
        document, reel = json.loads(content), Reel([], [])
        for page in document.get("textures") or [document]:
            sheet = load_image(page["image"] if "image" in page else page["meta"]["image"])
            for name, frame in _listed(page["frames"]):
                reel.names[name] = len(reel.frames)
                reel.frames.append(_cut(sheet, name, frame))
                reel.durations.append(max(1, frame.get("duration", USUAL_DURATION * 1000)) / 1000)
        if not 0 < len(reel.frames) <= MAX_FRAMES:
            raise ValueError(f"a sheet has from 1 to {MAX_FRAMES:,} frames, not {len(reel.frames):,}")
        for tag in document.get("meta", {}).get("frameTags", ()):
            reel.add_tag(
                str(tag["name"]),
                int(tag["from"]),
                int(tag["to"]),
                tag.get("direction", "forward"),
                int(tag.get("repeat", 0)),
            )
        for name, frames in document.get("animations", {}).items():
            reel.tags[name] = Tag(tuple(reel.names[each] for each in frames))
        reel.tags = reel.tags or _runs_of_numbered_names(reel.names)
        return reel


def _listed(frames: Any) -> Iterator[tuple[str, Any]]:
    """Both programs write frames either as a hash or as an array."""
    return iter(frames.items()) if isinstance(frames, dict) else ((str(each["filename"]), each) for each in frames)


def _cut(sheet: Art, name: str, frame: Any) -> Part:
    """`frame` gives the size before turning, and `spriteSourceSize` where the trimmed part was."""
    left, top, width, height = (int(frame["frame"][key]) for key in "xywh")
    is_turned, trim = bool(frame.get("rotated")), frame.get("spriteSourceSize", {"x": 0, "y": 0})
    whole = frame.get("sourceSize", {"w": width, "h": height})
    right, bottom = (left + height, top + width) if is_turned else (left + width, top + height)
    if not isinstance(sheet, Bitmap):
        raise ValueError("the sheet's image must be made of pixels, as a PNG is")
    if not (0 <= left < right <= sheet.size.x and 0 <= top < bottom <= sheet.size.y):
        raise ValueError(f"the frame '{name}' lies outside its image, which is {sheet.size.x:g} by {sheet.size.y:g}")
    if (
        not all(0 < whole[side] <= _LARGEST_SIDE for side in "wh")
        or max(abs(int(trim[axis])) for axis in "xy") > _LARGEST_SIDE
    ):
        raise ValueError(f"the sides of the frame '{name}' must be from 1 to {_LARGEST_SIDE}")
    placed = int(trim["x"]), int(trim["y"]), int(whole["w"]), int(whole["h"])
    return Part(sheet, (left, top, right, bottom), is_turned, placed)


def _runs_of_numbered_names(names: dict[str, int]) -> dict[str, Tag]:
    """walk_1.png, walk (2).png and walk_10.png are the animation `walk`."""
    runs: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for name, frame in names.items():
        if len(name) <= _LONGEST_NAME and (parts := _NUMBERED.fullmatch(name)):
            runs[parts[1]].append((int(parts[2]), frame))
    return {name: Tag(tuple(frame for _, frame in sorted(run))) for name, run in runs.items()}
