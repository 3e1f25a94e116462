"""Renders the music of a whole duel, and has ffmpeg measure it: `uv run tests/benchmarks/duel_music.py OUT.wav`."""

import subprocess
import sys
from pathlib import Path

from showdown.backends.pyo.offline import write_wav
from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader
from showdown.tree.audio import Effect

game, messages = SceneLoader(bundled_folder())("mog/duel", autoplay=True), []
game.tree.audio.__state__.connect(lambda message: messages.append((game.tree.ticks / 60, message)))
game.run_until(lambda: game.node("/root/State").knocked_out, timeout=300)
music = [(time, message) for time, message in messages if not isinstance(message, Effect)]
write_wav(Path(sys.argv[1]), music, game.tree.ticks / 60)
command = ["ffmpeg", "-nostats", "-i", sys.argv[1], "-af", "ebur128=peak=true", "-f", "null", "-"]
print(subprocess.run(command, capture_output=True, text=True, check=True).stderr.rpartition("Summary:")[2])
