"""Colours, as four floats from 0 to 1."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar, NamedTuple, NoReturn

from PIL import ImageColor

from showdown.errors import did_you_mean

_BRIGHTEST = 16


class _Channels(NamedTuple):
    r: float = 0.0
    """This is the amount of red, from 0 to 1."""
    g: float = 0.0
    """This is the amount of green, from 0 to 1."""
    b: float = 0.0
    """This is the amount of blue, from 0 to 1."""
    a: float = 1.0
    """This is the opacity, from 0 for invisible to 1 for opaque."""


class Color(_Channels):
    """A Color is red, green, blue and alpha, each from 0 to 1. It cannot be changed in place.

    Built-in properties of this type also take text such as "#FFD700" or "gold".
    """

    __slots__ = ()

    WHITE: ClassVar[Color]
    """This is opaque white, which changes nothing when it is used as a tint."""
    BLACK: ClassVar[Color]
    """This is opaque black."""
    TRANSPARENT: ClassVar[Color]
    """This is white with an alpha of 0, so it cannot be seen."""

    @staticmethod
    @lru_cache(maxsize=1024)
    def from_string(text: str) -> Color:
        """Read "#RGB", "#RGBA", "#RRGGBB", "#RRGGBBAA", a CSS colour name or "transparent"."""
        if text.lower() == "transparent":
            return Color.TRANSPARENT
        try:
            return Color(*(channel / 255 for channel in ImageColor.getrgb(text.strip())))
        except ValueError:
            hint = did_you_mean(text, ImageColor.colormap)
            raise ValueError(f"'{text}' is not a colour such as \"#FFD700\" or gold{hint}") from None

    @staticmethod
    def of(value: ColorLike) -> Color:
        """A colour from text, or from three or four numbers."""
        if isinstance(value, str):
            return Color.from_string(value)
        # A little over 1 brightens. Far over it, someone meant 0 to 255.
        if max(value) > _BRIGHTEST:
            raise ValueError('channels run from 0 to 1; for 0 to 255 write "rgb(255, 215, 0)"')
        return Color(*value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Color is immutable: set `node.alpha`, or assign a whole new colour")

    def with_alpha(self, alpha: float) -> Color:
        """The same colour at another opacity."""
        return Color(self.r, self.g, self.b, alpha)

    def lerp(self, to: Color, weight: float) -> Color:
        """Return a mix of two colours, where a `weight` of 0 gives this one and 1 gives `to`."""
        return Color(*(start + (end - start) * weight for start, end in zip(self, to, strict=True)))


ColorLike = str | tuple[float, ...]

Color.WHITE = Color(1.0, 1.0, 1.0)
Color.BLACK = Color(0.0, 0.0, 0.0)
Color.TRANSPARENT = Color(1.0, 1.0, 1.0, 0.0)
