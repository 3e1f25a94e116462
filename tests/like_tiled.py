"""Compares the engine's picture of a map with that of Tiled's own renderer."""

import subprocess

import numpy as np
import PIL.Image

from showdown import Parallax2D
from support import require


def tileds_picture(file, output):
    require("tmxrasterizer")
    command = ["tmxrasterizer", "-platform", "offscreen", "--no-smoothing", file, output]
    subprocess.run(command, check=True, capture_output=True)
    return np.asarray(PIL.Image.open(output).convert("RGBA"))


def scene_files(path, reference):
    height, width = reference.shape[:2]
    return f"{{type: TiledMap, file: '{path}'}}", {
        "scenes/game.yaml": f"{{size: [{width}, {height}], pixel_art: true}}"
    }


def our_picture(game):
    """Tiled's renderer knows nothing of parallax."""
    for node in game.root.walk():
        if isinstance(node, Parallax2D):
            node.scroll_scale, node.scroll_offset = (1, 1), (0, 0)
    return np.asarray(game.screenshot())


def share_alike(ours, reference):
    """Of the opaque pixels, those within 8 of 255 in each channel."""
    opaque = reference[:, :, 3] == 255
    return float((np.abs(ours[opaque].astype(int) - reference[opaque][:, :3]).max(axis=1) <= 8).mean())
