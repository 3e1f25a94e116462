"""A scene of sprites in groups of a hundred, from its file: `loading.py showdown|yaml COUNT`."""

import gc
import sys
import tempfile
from pathlib import Path

import yaml
from turns import serve, starts

from showdown.scene.project import Project


def write_project(folder):
    lines = ["type: Node2D", "children:"]
    for index, (x, y, _, _, turn) in enumerate(starts()):
        if index % 100 == 0:
            lines += [f"  - name: Group{index}", "    type: Node2D", "    children:"]
        else:
            keys = f"name: Sprite{index}", "type: Sprite2D", "texture: dot.svg", f"position: [{x:.1f}, {y:.1f}]"
            lines.append("      - " + "\n        ".join([*keys, f"rotation: {turn:.2f}"]))
    for name, text in {
        "scenes/big.yaml": "\n".join(lines),
        "assets/dot.svg": '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    }.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)


with tempfile.TemporaryDirectory() as name:
    write_project(folder := Path(name))
    load = {
        "showdown": lambda: Project(folder).load_scene("big").instantiate(),
        "yaml": lambda: yaml.load((folder / "scenes/big.yaml").read_bytes(), yaml.CSafeLoader),
    }[sys.argv[1]]
    gc.freeze()  # Or the engine's own imports would slow yaml's collections.
    serve(load, repeats=1, between=gc.collect)
