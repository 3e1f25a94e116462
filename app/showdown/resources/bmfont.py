"""AngelCode's BMFont files, in their text, XML and binary forms."""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import PIL.Image

from showdown.resources.bitmap import decoding
from showdown.resources.linked import Document, Links, reading

_CHAR_FIELDS = ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl")
_PACKED_CHANNELS = {1: "B", 2: "G", 4: "R", 8: "A"}
_PAIR = re.compile(r'\b(\w+)=(?:"([^"]*)"|(\S*))')
_MOST_PIXELS = 4096

Record = tuple[str, dict[str, Any]]


class Letter(NamedTuple):
    """In pixels. `left` and `top` are from the pen, which is at the top of the line."""

    page: PIL.Image.Image
    box: tuple[int, int, int, int]
    channel: str
    left: int
    top: int
    advance: int

    def pixels(self) -> PIL.Image.Image:
        """Premultiplied."""
        cut = self.page.crop(self.box)
        return PIL.Image.merge("RGBa", [cut.getchannel(self.channel)] * 4) if self.channel else cut.convert("RGBa")


class BitmapFont(NamedTuple):
    size: int
    line_height: int
    base: int
    letters: dict[int, Letter]
    kerning: dict[tuple[int, int], int]


def read_bmfont(file: Path, content: bytes, links: Links) -> BitmapFont:
    with reading("BMFont file"):
        records: dict[str, list[dict[str, Any]]] = {}
        for tag, fields in _records(content):
            records.setdefault(tag, []).append(fields)
        common = records["common"][0]
        pages = {int(page["id"]): _page(links(Document, file, page["file"])) for page in records["page"]}
        letters = {int(fields["id"]): _letter(fields, pages) for fields in records["char"]}
        pairs = {(int(each["first"]), int(each["second"])): int(each["amount"]) for each in records.get("kerning", [])}
        height = int(common["lineHeight"])
        # A negative size is one that was matched to the letters' height rather than the line's.
        size = abs(int(records.get("info", [{}])[0].get("size", 0))) or height
        if not (0 < size <= _MOST_PIXELS and 0 < height <= _MOST_PIXELS):
            raise ValueError(f"a bitmap font's size and lineHeight are from 1 to {_MOST_PIXELS:,}")
        return BitmapFont(size, height, int(common["base"]), letters, pairs)


def _records(content: bytes) -> Iterator[Record]:
    if content.startswith(b"BMF"):
        yield from _binary_records(content)
    elif (text := content.decode("utf-8-sig", errors="replace").lstrip()).startswith("<"):
        try:
            yield from ((element.tag, element.attrib) for element in ElementTree.fromstring(text).iter())
        except ElementTree.ParseError as error:
            raise ValueError(f"not a whole BMFont file: {error}") from None
    else:
        for line in filter(str.strip, text.split("\n")):
            yield line.split()[0], {name: quoted or bare for name, quoted, bare in _PAIR.findall(line)}


def _binary_records(content: bytes) -> Iterator[Record]:
    if content[3] != 3:
        raise ValueError(f"only version 3 of binary BMFont files can be read, and this is version {content[3]}")
    start = 4
    while start < len(content):
        kind, length = struct.unpack_from("<BI", content, start)
        (block,), start = struct.unpack_from(f"{length}s", content, start + 5), start + 5 + length
        if kind == 1:
            yield "info", {"size": struct.unpack_from("<h", block)[0]}
        elif kind == 2:
            yield "common", dict(zip(("lineHeight", "base"), struct.unpack_from("<2H", block), strict=True))
        elif kind == 3:
            names = block.decode(errors="replace").split("\0")[:-1]
            yield from (("page", {"id": number, "file": name}) for number, name in enumerate(names))
        elif kind in (4, 5):
            tag, layout, names = (
                ("char", "<I4H3h2B", [*_CHAR_FIELDS])
                if kind == 4
                else ("kerning", "<2Ih", ["first", "second", "amount"])
            )
            yield from ((tag, dict(zip(names, row, strict=True))) for row in struct.iter_unpack(layout, block))


def _page(document: Document) -> PIL.Image.Image:
    with decoding(), PIL.Image.open(io.BytesIO(document.content)) as opened:
        if opened.has_transparency_data:
            return opened.convert("RGBA")
        page = PIL.Image.new("RGBA", opened.size, "white")  # White letters on black.
        page.putalpha(opened.convert("L"))
        return page


def _letter(fields: dict[str, Any], pages: dict[int, PIL.Image.Image]) -> Letter:
    given = {"page": 0, "chnl": 15} | fields
    code, x, y, width, height, left, top, advance, number, channel = (int(given[name]) for name in _CHAR_FIELDS)
    page = pages.get(number)
    if page is None or not (0 <= x <= x + width <= page.width and 0 <= y <= y + height <= page.height):
        raise ValueError(f"character {code} is not on any of the font's pictures")
    if max(map(abs, (left, top, advance))) > _MOST_PIXELS:
        raise ValueError(f"character {code} is more than {_MOST_PIXELS:,} pixels from its pen")
    return Letter(page, (x, y, x + width, y + height), _PACKED_CHANNELS.get(channel, ""), left, top, advance)
