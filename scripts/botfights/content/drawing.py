"""Pixel art as a few lines of shapes. The language is in docs/botfights-show.md."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from showdown import Parsed, TextError, did_you_mean

INK = "#1A1023"
PALETTE_NAMES = ("main", "dark", "light", "accent", "trim")

Palette = Mapping[str, str]

_REACH = 1000
_MOST_COPIES = 400
# How many numbers and colours each takes. None is any number of points.
_SHAPES: dict[str, tuple[int | None, int]] = {
    "rect": (4, 1), "oval": (4, 1), "ring": (4, 1), "poly": (None, 1), "line": (None, 1), "thick": (None, 1),
    "dots": (None, 1), "fade": (4, 2), "scatter": (5, 1), "text": (2, 1),
}  # fmt: skip
_REPEAT = r"(?:repeat +(\d+) +(-?\d+)[ ,]+(-?\d+) +)?"
_STATEMENT = re.compile(_REPEAT * 2 + r'([a-z]+)([-\d ,]*?) +([#a-z][^"]*?) *(?:"(.*)")?')
_DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
_FADE_BANDS = 6


class Shape(NamedTuple):
    kind: str
    numbers: tuple[int, ...]
    colors: tuple[str, ...]
    text: str
    offsets: tuple[tuple[int, int], ...]


def _parse_shape(statement: str) -> Shape:
    if not (match := _STATEMENT.fullmatch(statement)):
        raise ValueError(
            "expected a shape, whole numbers and a colour, as in `rect 0 0 4 2 red`; quote a line that has a #"
        )
    *repeats, kind, listed, named, text = match.groups()
    if kind not in _SHAPES:
        raise ValueError(f"unknown shape '{kind}'{did_you_mean(kind, _SHAPES)}")
    numbers, colors = tuple(map(int, re.findall(r"-?\d+", listed))), tuple(named.split())
    wanted, wanted_colors = _SHAPES[kind]
    fits = (
        len(numbers) == wanted
        if wanted
        else len(numbers) % 2 == 0 and len(numbers) >= {"dots": 2, "poly": 6}.get(kind, 4)
    )
    if not fits or len(colors) != wanted_colors:
        raise ValueError(f"`{kind}` takes {wanted or 'enough pairs of'} numbers and {wanted_colors} colours")
    if max(map(abs, numbers)) > _REACH or ((wanted or 0) >= 4 and min(numbers[2:]) < 1):
        raise ValueError(f"numbers are within {_REACH} of 0, and sizes are at least 1")
    for color in colors:
        if color not in (*PALETTE_NAMES, "ink", "clear"):
            ImageColor.getrgb(color)
    across, dx, dy, down, ex, ey = (1 if each is None else int(each) for each in repeats)
    if not 0 < across * down <= _MOST_COPIES:
        raise ValueError(f"a shape is repeated from 1 to {_MOST_COPIES} times")
    offsets = tuple((i * dx + j * ex, i * dy + j * ey) for i in range(across) for j in range(down))
    return Shape(kind, numbers, colors, text or "", offsets)


@dataclass(frozen=True)
class Drawing:
    shapes: tuple[Shape, ...] = ()

    @staticmethod
    def parse(text: str) -> "Drawing":
        shapes = []
        for statement in re.finditer(r"[^;\s][^;\n]*", text):
            try:
                shapes.append(_parse_shape(statement[0].strip()))
            except ValueError as error:
                raise TextError(str(error), statement.start()) from None
        return Drawing(tuple(shapes))

    def draw_on(self, image: Image.Image, origin: tuple[int, int], palette: Palette) -> None:
        draw = ImageDraw.Draw(image)
        draw.fontmode = "1"
        for shape in self.shapes:
            colors = [rgba(name, palette) for name in shape.colors]
            for dx, dy in shape.offsets:
                _draw(image, draw, shape, (origin[0] + dx, origin[1] + dy), colors)

    def cut_out(
        self, palette: Palette, outline: bool = True, room: tuple[int, int] = (400, 280)
    ) -> tuple[Image.Image, tuple[int, int]]:
        """The smallest picture that holds it, and where that picture's top left corner is in the drawing."""
        image, middle = Image.new("RGBA", room), (room[0] // 2, room[1] // 2)
        self.draw_on(image, middle, palette)
        left, top, right, bottom = image.getbbox() or (*middle, *middle)
        image = image.crop((left - 1, top - 1, right + 1, bottom + 1))
        return outlined(image) if outline else image, (left - 1 - middle[0], top - 1 - middle[1])


Art = Annotated[Drawing, Parsed(Drawing.parse)]


def rgba(name: str, palette: Palette) -> tuple[int, ...]:
    color = {"ink": INK, "clear": "#00000000", **dict.fromkeys(PALETTE_NAMES, "gray"), **palette}.get(name, name)
    return (*ImageColor.getrgb(color), 255)[:4]


def outlined(image: Image.Image, color: str = INK) -> Image.Image:
    pixels = np.array(image)
    solid = np.pad(pixels[:, :, 3] == 255, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    pixels[beside & (pixels[:, :, 3] == 0)] = rgba(color, {})
    return Image.fromarray(pixels)


def _draw(
    image: Image.Image, draw: ImageDraw.ImageDraw, shape: Shape, at: tuple[int, int], colors: list[tuple[int, ...]]
) -> None:
    numbers, color = shape.numbers, colors[0]
    if 0 < color[3] < 255 and shape.kind != "fade":
        # Pillow would replace what is below, where this should tint it.
        veil = Image.new("RGBA", image.size)
        _draw(veil, ImageDraw.Draw(veil), shape, at, [(*color[:3], 255)])
        veil.putalpha(veil.getchannel("A").point(lambda alpha: alpha * color[3] // 255))
        image.alpha_composite(veil)
        return
    points = [(x + at[0], y + at[1]) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
    (x, y), (width, height) = points[0], (*numbers[2:4], 1, 1)[:2]
    box = x, y, x + width - 1, y + height - 1
    match shape.kind:
        case "rect":
            draw.rectangle(box, color)
        case "oval":
            draw.ellipse(box, color) if min(width, height) > 2 else draw.rectangle(box, color)
        case "ring":
            draw.ellipse(box, outline=color)
        case "poly":
            draw.polygon(points, color)
        case "line" | "thick":
            draw.line(points, color, 1 if shape.kind == "line" else 3)
        case "dots":
            draw.point(points, color)
        case "scatter":
            rng = random.Random(str((numbers, at, color)))
            draw.point([(x + rng.randrange(width), y + rng.randrange(height)) for _ in range(numbers[4])], color)
        case "text":
            draw.text((x, y), shape.text, color, ImageFont.load_default_imagefont())
        case "fade":
            threshold = np.tile(_DITHER, (height // 4 + 1, width // 4 + 1))[:height, :width]
            share = np.floor(np.linspace(0, _FADE_BANDS, height)[:, None] + threshold)[:, :, None] / _FADE_BANDS
            band = np.array(color) + (np.array(colors[1]) - color) * share
            veil = Image.new("RGBA", image.size)
            veil.paste(Image.fromarray(band.astype(np.uint8)), (x, y))
            image.alpha_composite(veil)
