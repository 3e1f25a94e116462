"""Where the game's screen sits in a window of another shape."""

from __future__ import annotations

from typing import NamedTuple

from showdown.core.vector import Pair, Vector2


class Lens(NamedTuple):
    """A designer's pan and zoom of the whole screen, which the game knows nothing of."""

    zoom: float = 1.0
    offset: Vector2 = Vector2.ZERO


NO_LENS = Lens()


class Letterbox(NamedTuple):
    """The largest centred box of the game's proportions, in pixels from the bottom left as GL counts."""

    left: int
    bottom: int
    width: int
    height: int

    @staticmethod
    def fit(game_size: Pair, pixels: tuple[int, int], whole_multiples: bool = False) -> Letterbox:
        scale = min(pixels[0] / game_size[0], pixels[1] / game_size[1])
        if whole_multiples and scale > 1:
            scale = int(scale)
        width, height = (max(1, round(side * scale)) for side in game_size)
        return Letterbox((pixels[0] - width) // 2, (pixels[1] - height) // 2, width, height)

    @staticmethod
    def expanded(game_size: Pair, pixels: tuple[int, int], whole_multiples: bool = False) -> Vector2:
        """The size, in whole units, at which a game would fill a window."""
        scale = Letterbox.fit(game_size, pixels, whole_multiples).width / game_size[0]
        scale = scale if whole_multiples and scale >= 1 else min(pixels[0] / game_size[0], pixels[1] / game_size[1])
        wanted = Vector2(*(float(int(side / scale + (1e-6 if whole_multiples else 0.5))) for side in pixels))
        return wanted.clamp(game_size, Vector2(*game_size) * 8)

    def to_game(self, x: float, y: float, game_size: Pair) -> Vector2:
        """A pixel of the window, in the game's units."""
        return Vector2((x - self.left) / self.width, 1 - (y - self.bottom) / self.height) * game_size
