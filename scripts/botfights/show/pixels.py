"""Puts drawings on sprites."""

from functools import lru_cache

from scripts.botfights.content.drawing import Drawing, Palette
from showdown import Sprite2D, Texture, Vector2


@lru_cache(maxsize=256)
def _cut_out(drawing: Drawing, palette: tuple[tuple[str, str], ...], outline: bool) -> tuple[Texture, Vector2]:
    image, corner = drawing.cut_out(dict(palette), outline, room=(400, 280) if outline else (720, 300))
    return Texture(image), Vector2(*corner)


def dress(sprite: Sprite2D, drawing: Drawing, palette: Palette | None = None, outline: bool = True) -> Sprite2D:
    """The drawing's (0, 0) goes on the sprite's origin."""
    sprite.texture, sprite.offset = _cut_out(drawing, tuple((palette or {}).items()), outline)
    sprite.centered, sprite.texture_filter = False, "nearest"
    return sprite
