"""Aseprite's own files, as its docs/ase-file-specs.md describes them. The parsers on PyPI need Python 3.12."""

from __future__ import annotations

import io
import struct
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import PIL.Image

from showdown.resources.bitmap import Bitmap
from showdown.resources.linked import inflated, reading
from showdown.resources.reel import DIRECTIONS, MAX_REEL_PIXELS, Reel, check_reel_size

_FILE_MAGIC, _FRAME_MAGIC = 0xA5E0, 0xF1FA
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_RAW, _LINKED, _ZIPPED, _TILED = range(4)
_GROUP, _TILEMAP = 1, 2
_MOST_WORK = 4 * MAX_REEL_PIXELS  # Pixels unpacked or laid down, for a file that is small but asks for much.


def _hard_light(below: np.ndarray, above: np.ndarray) -> Any:
    return np.where(above < 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above))


# By Aseprite's number for each mode. 0 is plain drawing, and the four that work on hue are missing.
_BLENDS: dict[int, Callable[[Any, Any], Any]] = {
    1: np.multiply,
    2: lambda below, above: below + above - below * above,
    3: lambda below, above: _hard_light(above, below),
    4: np.minimum,
    5: np.maximum,
    6: lambda below, above: below / np.maximum(1 - above, 1e-6),
    7: lambda below, above: 1 - (1 - below) / np.maximum(above, 1e-6),
    8: _hard_light,
    9: lambda below, above: below + (2 * above - 1) * np.where(above < 0.5, below * (1 - below), below**0.5 - below),
    10: lambda below, above: abs(below - above),
    11: lambda below, above: below + above - 2 * below * above,
    16: np.add,
    17: np.subtract,
    18: lambda below, above: below / np.maximum(above, 1e-6),
}


class _Layer(NamedTuple):
    name: str
    is_shown: bool
    is_background: bool
    blend: int
    opacity: float
    tileset: int


class _Cel(NamedTuple):
    x: int
    y: int
    opacity: float
    z_index: int
    pixels: np.ndarray  # In the file's own depth.


class _Bytes(io.BytesIO):
    def take(self, layout: str) -> Any:
        return struct.unpack(f"<{layout}", self.read(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        return self.read(*self.take("H")).decode(errors="replace")


def read_aseprite(content: bytes) -> Reel:
    """Each frame with its visible layers flattened, and the tags."""
    with reading("Aseprite file"):
        return _Sprite(_Bytes(content)).reel


class _Sprite:
    def __init__(self, file: _Bytes) -> None:
        magic, count, self._width, self._height, bits, self._flags, self._clear_index = file.take("4x5HI10xB99x")
        if magic != _FILE_MAGIC or bits not in (8, 16, 32):
            raise ValueError("not an Aseprite file")
        check_reel_size(count, self._width, self._height)
        self._depth, self._work = bits // 8, 0
        self._layers: list[_Layer] = []
        self._groups: list[_Layer] = []  # Those that the next layer could be in, outermost first.
        self._cels: list[dict[int, _Cel]] = []
        self._tilesets: dict[int, np.ndarray] = {}
        self._palette, self._has_new_palette = np.zeros((256, 4), np.uint8), False
        self._tags: list[tuple[str, int, int, str, int]] = []
        self.reel = Reel([], [])
        for _ in range(count):
            self._read_frame(file)
        for tag in self._tags:
            self.reel.add_tag(*tag)

    def _read_frame(self, file: _Bytes) -> None:
        readers = {
            0x0004: self._old_palette, 0x2004: self._layer, 0x2005: self._cel, 0x2018: self._read_tags,
            0x2019: self._new_palette, 0x2023: self._tileset,
        }  # fmt: skip
        magic, old_chunks, milliseconds, chunks = file.take("4x3H2xI")
        self._cels.append({})
        for _ in range(chunks or old_chunks):
            size, kind = file.take("IH")
            if magic != _FRAME_MAGIC or size < 6 or len(chunk := file.read(size - 6)) < size - 6:
                raise EOFError
            if kind in readers:
                readers[kind](_Bytes(chunk))
        self.reel.frames.append(Bitmap.of(self._flattened(self._cels[-1])))
        self.reel.durations.append(max(1, milliseconds) / 1000)

    def _layer(self, chunk: _Bytes) -> None:
        flags, kind, level, blend, opacity = chunk.take("3H4xHB3x")
        name, has_opacity = chunk.text(), self._flags & (2 if kind == _GROUP else 1)
        is_shown, share = flags & (_VISIBLE | _REFERENCE) == _VISIBLE, opacity / 255 if has_opacity else 1.0
        if level:
            is_shown, share = is_shown and self._groups[level - 1].is_shown, share * self._groups[level - 1].opacity
        layer = _Layer(
            name, is_shown, bool(flags & _BACKGROUND), blend, share, chunk.take("I")[0] if kind == _TILEMAP else 0
        )
        if is_shown and blend and blend not in _BLENDS:
            raise ValueError(f"the layer '{name}' blends by hue, saturation, colour or luminosity; merge it down")
        self._layers.append(layer)
        self._groups[level:] = [layer]

    def _cel(self, chunk: _Bytes) -> None:
        index, x, y, opacity, kind, z_index = chunk.take("HhhBHh5x")
        if not self._layers[index].is_shown:
            return
        if kind == _LINKED:
            pixels = self._cels[chunk.take("H")[0]][index].pixels
        elif kind == _TILED:
            pixels = self._tiled(chunk, self._tilesets[self._layers[index].tileset])
        else:
            width, height = chunk.take("HH")
            pixels = self._pixels(chunk.read(), height, width, is_zipped=kind != _RAW)
        self._cels[-1][index] = _Cel(x, y, opacity / 255, z_index, pixels)

    def _spend(self, pixels: int) -> None:
        self._work += pixels
        if self._work > _MOST_WORK or pixels > MAX_REEL_PIXELS:
            raise ValueError(f"its layers hold more than {_MOST_WORK:,} pixels")

    def _pixels(self, data: bytes, height: int, width: int, is_zipped: bool = True) -> np.ndarray:
        self._spend(width * height)
        data = inflated(data, width * height * self._depth) if is_zipped else data
        return np.frombuffer(data, np.uint8).reshape(height, width, self._depth)

    def _tileset(self, chunk: _Bytes) -> None:
        number, flags, count, width, height = chunk.take("3I2H16x")
        chunk.text()
        if flags & 2:  # Its tiles are in this file.
            chunk.take("8x4x" if flags & 1 else "4x")
            self._tilesets[number] = self._pixels(chunk.read(), count * height, width).reshape(count, height, width, -1)

    def _tiled(self, chunk: _Bytes, tiles: np.ndarray) -> np.ndarray:
        columns, rows, id_mask, *flip_masks = chunk.take("2H2x4I10x")
        self._spend(columns * rows * tiles[0].size // self._depth)
        cells = np.frombuffer(inflated(chunk.read(), 4 * columns * rows), "<u4").reshape(rows, columns)
        laid, (across, down, diagonal) = tiles[cells & id_mask], (cells & mask != 0 for mask in flip_masks)
        if diagonal.any():
            laid[diagonal] = laid[diagonal].swapaxes(1, 2)
        laid[across] = laid[across][:, :, ::-1]
        laid[down] = laid[down][:, ::-1]
        pixels: np.ndarray = laid.swapaxes(1, 2).reshape(rows * tiles.shape[1], -1, self._depth)
        return pixels

    def _read_tags(self, chunk: _Bytes) -> None:
        for _ in range(*chunk.take("H8x")):
            first, last, direction, repeats = chunk.take("HHBH10x")
            self._tags.append((chunk.text(), first, last, DIRECTIONS[direction], repeats))

    def _new_palette(self, chunk: _Bytes) -> None:
        first, last = chunk.take("4x2I8x")
        self._has_new_palette = True
        for index in range(first, min(last, 255) + 1):
            has_name, *self._palette[index] = chunk.take("H4B")
            if has_name & 1:
                chunk.text()

    def _old_palette(self, chunk: _Bytes) -> None:
        index = 0
        for _ in range(0 if self._has_new_palette else chunk.take("H")[0]):
            skipped, count = chunk.take("BB")
            index += skipped
            for _ in range(count or 256):
                self._palette[index] = *chunk.take("3B"), 255
                index += 1

    def _flattened(self, cels: dict[int, _Cel]) -> PIL.Image.Image:
        picture = PIL.Image.new("RGBA", (self._width, self._height))
        for index, cel in sorted(cels.items(), key=lambda each: (each[0] + each[1].z_index, each[1].z_index)):
            layer, (height, width) = self._layers[index], cel.pixels.shape[:2]
            self._spend(width * height)
            below = picture.crop((cel.x, cel.y, cel.x + width, cel.y + height))
            above = self._in_colour(cel.pixels, layer)
            above[:, :, 3] = np.round(above[:, :, 3] * (cel.opacity * layer.opacity))
            if layer.blend:
                under, over = np.asarray(below) / 255, above[:, :, :3] / 255
                blended = np.clip(_BLENDS[layer.blend](under[:, :, :3], over), 0, 1)
                above[:, :, :3] = np.round(255 * (over + (blended - over) * under[:, :, 3:]))
            picture.paste(PIL.Image.alpha_composite(below, PIL.Image.fromarray(above)), (cel.x, cel.y))
        return picture

    def _in_colour(self, pixels: np.ndarray, layer: _Layer) -> np.ndarray:
        if self._depth > 1:
            return pixels.take([0, 0, 0, 1] if self._depth == 2 else [0, 1, 2, 3], axis=2)
        palette = self._palette.copy()
        palette[self._clear_index] *= layer.is_background
        return palette.take(pixels[:, :, 0], axis=0)
