import subprocess
import time

import numpy as np
import pytest
from PIL import ImageGrab

import mouse
from support import REPOSITORY, SHOWDOWN, require, running, wait_for

MAIN = """\
# My first level.
type: Node2D
children:
  - name: Hero   # the player
    scene: hero.yaml
    position: [70, 200]
"""
ADDED = """\
+    jump_speed: 440
+  - name: Ground
+    type: TileMap
+    tiles:
+      "#": {color: gray}
+    grid: |
+      ##############
+    position: [0, 296]
+  - name: Ledge
+    type: StaticBody2D
+    position: [352, 240]
+    children:
+      - name: CollisionShape2D
+        type: CollisionShape2D
+        shape: {rectangle: [128, 32]}
+  - name: Coin
+    scene: coin.yaml
+    position: [352, 192]
+  - name: Coin2
+    scene: coin.yaml
+    position: [400, 192]
"""


@pytest.mark.slow
def test_a_level_is_built_and_a_jump_tuned_and_saved_with_the_inspector_alone(display, project, cli):
    require("git")
    folder = project({
        "scenes/game.yaml": "{title: Mine, size: [640, 360], main: main}",
        "scenes/main.yaml": MAIN,
        "scenes/coin.yaml": "{type: ColorRect, size: [20, 20], centered: true, color: gold}",
        "scenes/hero.yaml": "{script: hero.py, children: [{name: S, type: CollisionShape2D, shape: {circle: 16}}]}",
        "scripts/hero.py": (REPOSITORY / "scripts/examples/jumper.py").read_bytes(),
    })  # fmt: skip
    subprocess.run("git init -q && git add -A", shell=True, check=True)

    def at(x, y):
        return x, y + mouse.GAME_TOP

    def top_of_trail():
        """The game's y of the highest pink dot."""
        pixels = np.asarray(ImageGrab.grab((0, mouse.GAME_TOP, 640, 448), xdisplay=display))
        return next(iter(np.nonzero((pixels == (0xF5, 0x8B, 0xFF)).all(axis=2))[0].tolist()), None)

    with running([*SHOWDOWN, "--watch", "--debug", "--mute"]):
        mouse.open_inspector("Mine")
        mouse.act("key", "F7")
        mouse.add("tilemap")
        mouse.fill(0, "Ground")
        mouse.fill(1, "0")
        mouse.fill(1, "296", part=1)
        for x, y in ((985, 43), (985, 87)):  # The brush.
            mouse.click(x, y)
        mouse.drag(at(100, 310), at(430, 310))
        for x, y in ((820, 43), (820, 121)):  # Snap to 16.
            mouse.click(x, y)
        mouse.select("main")
        mouse.add("staticbody")
        mouse.fill(0, "Ledge")
        mouse.drag(at(320, 176), at(350, 238))
        mouse.add("collisionshape")
        mouse.drag(at(384, 272), at(415, 257))
        mouse.select("main")
        mouse.add("coin")
        mouse.drag(at(320, 176), at(352, 192))
        mouse.act("key", "ctrl+d")
        mouse.drag(at(352, 192), at(400, 192))

        mouse.act("key", "F5")
        mouse.select("hero")
        mouse.loop_a_jump(run_up=0.3)
        time.sleep(2)
        low = wait_for(top_of_trail)
        mouse.drag(mouse.field(2), (mouse.field(2)[0] + 60, mouse.field(2)[1]))
        wait_for(lambda: (top_of_trail() or low) < low - 15)
        assert (folder / "scenes/main.yaml").read_text() == MAIN
        mouse.act("key", "ctrl+s")
        wait_for(lambda: (folder / "scenes/main.yaml").read_text() != MAIN)

    diff = subprocess.check_output(["git", "diff", "-U0"], text=True)
    assert diff.split("@@")[2].partition("\n")[2] == ADDED
    hero = cli("--headless", "--frames", 60, "--dump", "-").nodes["/root/main/Hero"]
    assert (hero["jump_speed"], hero["y"]) == (440, pytest.approx(280, abs=0.1))
