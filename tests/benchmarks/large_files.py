"""Large maps, and long music in the formats named: `uv run tests/benchmarks/large_files.py ogg mp3 flac wav`.

It needs Linux, ffmpeg and Tiled.
"""

import base64
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from editor_files import picture_bytes
from showdown.audio.stream import Stream
from showdown.resources.recording import Recording
from showdown.testing import SceneLoader
from showdown.tree.audio import Music
from support import write_files

SOLID = '<tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>'


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def map_files(side):
    """Every cell holds one of 256 tiles, in two encodings of TMX and in a scene file."""
    cells = np.random.default_rng(0).integers(1, 257, (side, side), np.uint32)
    rows = [",".join(map(str, row)) for row in cells.tolist()]
    packed = base64.b64encode(zlib.compress(cells.tobytes())).decode()
    layers = {"csv": 'encoding="csv">' + ",\n".join(rows), "zlib": f'encoding="base64" compression="zlib">{packed}'}
    size, tile = f'width="{side}" height="{side}"', 'tilewidth="16" tileheight="16"'
    tileset = f'<tileset firstgid="1" {tile}><image source="tiles.png"/>{SOLID}</tileset>'
    ground = "  - name: Ground\n    type: TileMap\n    texture: tiles.png\n    hframes: 16\n    vframes: 16\n"
    numbers = "    tile_size: [16, 16]\n    number_grid: |\n" + "".join(f"      {row}\n" for row in rows)
    files = {f"scenes/yaml{side}.yaml": f"type: Node2D\nchildren:\n{ground}{numbers}"}
    for form, data in layers.items():
        layer = f'<layer name="Ground" {size}><data {data}</data></layer>'
        files[f"assets/{form}{side}.tmx"] = f'<map orientation="orthogonal" {size} {tile}>{tileset}{layer}</map>'
        files[f"scenes/{form}{side}.yaml"] = f"{{type: TiledMap, file: {form}{side}.tmx}}"
    return files


def map_figures(folder, side):
    figures = {}
    for form in ("yaml", "csv", "zlib"):
        loader, games = SceneLoader(folder), []
        figures[f"load {form}, ms"] = milliseconds(lambda: games.append(loader(f"{form}{side}")))  # noqa: B023
    game, ground = games[0], games[0].node("Ground")
    game.screenshot()

    def frame(tick):
        game.root.position = (-abs(tick % 400 - 200) * 4,) * 2
        game.step()
        game.screenshot()

    frames = [milliseconds(lambda: frame(tick)) for tick in range(800)]  # noqa: B023
    figures["scroll a frame, median ms"], figures["scroll a frame, mean ms"] = (
        statistics.median(frames),
        statistics.mean(frames),
    )
    figures["set_cell, µs"] = (
        milliseconds(lambda: [ground.set_cell((at % 97, at % 89), 5) for at in range(10_000)]) / 10
    )
    command = ["tiled", "-platform", "offscreen", "--export-map", "csv", f"assets/zlib{side}.tmx", "out.csv"]
    figures["Tiled, opening and exporting it, ms"] = milliseconds(
        lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True)
    )
    return figures


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def music_figures(folder, suffix):
    """What the game and the sound process do between them before the first sample, and over the next ten minutes."""
    file, minute = folder / f"assets/hour.{suffix}", folder / f"minute.{suffix}"
    subprocess.run(
        ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "anoisesrc=d=60:c=pink:r=48000", "-ac", "2", minute], check=True
    )
    copied = ["-c", "copy"] if suffix == "mp3" else ["-c:a", "libvorbis"] if suffix == "ogg" else []
    subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", "59", "-i", minute, *copied, file], check=True)
    write_files(folder, {"scenes/music.yaml": "{type: MusicPlayer}"})
    game = SceneLoader(folder)("music")
    before, began = megabytes(), time.perf_counter()
    game.root.switch_to(file.name)
    stream = Stream(Music(1, 1, game.tree.resources.load_asset(Recording, file.name)), 0)
    stream.fill(8820, 0)
    started = 1000 * (time.perf_counter() - began)
    for now in range(0, 600 * 44_100, 512):
        stream.fill(now + 8820, now)
        stream.next_block(now)
    return f"an hour of {suffix} starts in {started:.0f} ms, adds {megabytes() - before:.1f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sheet = picture_bytes(np.random.default_rng(0).integers(0, 255, (256, 256, 3)))
        folder = write_files(Path(name), {"assets/tiles.png": sheet} | map_files(130) | map_files(1000))
        small, large = map_figures(folder, 130), map_figures(folder, 1000)
        print(f"{'cells a side':40}{130:9}{1000:9}")
        for row in small:
            print(f"{row:40}{small[row]:9.1f}{large[row]:9.1f}")
        for suffix in sys.argv[1:]:
            print(music_figures(folder, suffix))
