"""Films the manual's GIF of tuning a jump: `uv run tests/benchmarks/jump_film.py`. Needs Xvfb, xdotool and ffmpeg."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import mouse
from support import REPOSITORY, SHOWDOWN, running, virtual_display

FILTERS = "fps=15,split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none"

with tempfile.TemporaryDirectory() as home, virtual_display("1100x700") as display:
    os.environ.update(DISPLAY=display, SHOWDOWN_DATA_DIR=home)
    film, ffmpeg = Path(home, "film.mkv"), ["ffmpeg", "-loglevel", "error", "-y"]
    grab = ["-f", "x11grab", "-framerate", "15", "-video_size", "1040x600", "-i", display, "-c:v", "ffv1", film]
    with running([*SHOWDOWN, "--scene", "examples/jump", "--watch", "--debug", "--mute"], cwd=REPOSITORY):
        mouse.open_inspector("Showdown examples")
        mouse.select("hero")
        mouse.act("key", "F5")
        with running([*ffmpeg, *grab]):
            mouse.loop_a_jump(run_up=0.75)
            time.sleep(2.2)
            for pixels in (60, 90):
                mouse.drag((x := mouse.field(2)[0], y := mouse.field(2)[1]), (x + pixels, y), steps=10)
                time.sleep(3.2)
    subprocess.run([*ffmpeg, "-i", film, "-lavfi", FILTERS, REPOSITORY / "docs/pictures/jump.gif"], check=True)
