import random
import re

import pytest

from showdown import CollisionShape2D, Label, Line2D, Node2D, TileMap, Vector2
from showdown.errors import ShowdownError
from showdown.scene.dump import dump_node
from showdown.tools.editing.drafts import Drafts
from showdown.tools.editing.editor import Editor
from support import slow_but

LEVEL = """\
# A level. #1
scene: base.yaml  # inherited #2
overrides:
  Sky: {color: 'navy'}  # night #3

children:
# The ground. #4
- name: "Map"
  type: TileMap
  tiles: {"#": {color: gray}, o: {color: red}}
  grid: |   # top first #5
    ..o.
    ####

  # Not far. #6
  position:
  - 0   # x
  - 64  # y
- {name: Zoë, scene: crate, x: 3.50, y: &height 20, rotation: 0.5}
- name: Crate
  scene: crate
  position: {y: *height, x: 8}
  overrides:
    Body/Shape:
      shape: {circle: 4}
    Body:
      children: [{name: Tag, type: Label, text: 'it''s', alpha: 0.5}]
- &line {name: Rope, type: Line2D, points: [[0, 0], [5, 5],
    [9, 0]]}
- name: Signs
  type: Node2D
  children: [
    {name: One, type: Label, text: "1"},  # first
    {name: Two, type: Label, text: two}
  ]
- name: Note
  type: Label
  text: >-
    folded
    words
# The end. #7"""
OTHERS = {
    "scenes/base.yaml": "type: Node2D\nchildren:\n  - {name: Sky, type: ColorRect, size: [9, 9]}",
    "scenes/crate.yaml": """
        type: Node2D
        children:
          - name: Body
            type: StaticBody2D
            children: [{name: Shape, type: CollisionShape2D, shape: {rectangle: [8, 8]}}]
    """,
}
WORDS = [
    "",
    " ",
    "a: b",
    "#c",
    "x, y",
    "it's",
    '"q"',
    "null",
    "1.50",
    "yes",
    "[a]",
    "é😀",
    "a\nb",
    "a\n b\n",
    "\ta\n\n",
]
WORDS += ["- a", "*a", "a\u2028b", "a\r\nb", "\\", "%", "~", "a #b", "?", "{"]


def random_value(dice, node):
    def point():
        return Vector2(dice.randint(-99, 99), dice.randint(-400, 400) / 4)

    values = {
        "process_mode": dice.choice(["always", "inherit"]),
        "groups": dice.sample(["a", "b c", "no"], dice.randint(0, 3)),
    }
    if isinstance(node, Node2D):
        values |= {
            "position": point(),
            "scale": point(),
            "visible": dice.random() < 0.5,
            "z_index": dice.randint(-9, 9),
        }
        values |= {"rotation_degrees": dice.uniform(-180, 180), "modulate": f"#{dice.getrandbits(32):08X}"}
    own = {}
    if isinstance(node, Label):
        own = {"text": dice.choice(WORDS)}
    elif isinstance(node, CollisionShape2D):
        own = {"shape": dice.choice([{"circle": dice.randint(1, 9)}, {"rectangle": [dice.randint(1, 9), 2]}])}
    elif isinstance(node, Line2D):
        own = {"points": [each if dice.random() < 0.7 else point() for each in node.points if dice.random() < 0.8]}
        own["points"].insert(dice.randint(0, len(own["points"])), point())
    elif isinstance(node, TileMap):
        own = {
            "grid": "".join(
                "".join(dice.choices([".", *node.tiles], k=dice.randint(1, 5))) + "\n"
                for _ in range(dice.randint(0, 3))
            )
        }
    return dice.choice(list((own if own and dice.random() < 0.6 else values).items()))


def random_edit(dice, editor, root):
    nodes = list(root.walk())
    editor.select(node := dice.choice(nodes))
    kind = dice.choice(
        ["set"] * 10
        + ["reset", "rename", "move", "undo", "redo", "delete"]
        + ["add", "add", "copy"] * (len(nodes) < 25)
    )
    if kind == "set":
        name, value = random_value(dice, node)
        editor.set(name, value)
        assert name != "text" or editor.selected.text == value
    elif kind == "reset":
        editor.reset(random_value(dice, node)[0])
    elif kind == "rename":
        editor.rename(dice.choice(["Né", "no", "a b", "7", "it's", "x,"]) + dice.choice(["", str(dice.randrange(99))]))
    elif kind == "add":
        kinds = [("scene", "crate.yaml"), *(("type", each) for each in ("Label", "Line2D", "TileMap", "Timer"))]
        editor.add(*dice.choice(kinds), (dice.randrange(9), 0))
    elif kind == "move":
        editor.move(dice.choice([-1, 1]))
    else:
        {"undo": editor.undo, "redo": editor.redo, "delete": editor.delete, "copy": editor.duplicate}[kind]()
    return kind


def values_of(root):
    def close_to(value):
        return (
            round(value, 2)
            if isinstance(value, float)
            else list(map(close_to, value))
            if isinstance(value, list)
            else value
        )

    return [(str(node.get_child_count()), {k: close_to(v) for k, v in dump_node(node).items()}) for node in root.walk()]


@pytest.mark.parametrize(("seed", "edits"), slow_but((1, 25), [(1, 25), *((seed, 100) for seed in range(10))]))
def test_after_each_edit_the_file_loads_to_the_live_values_and_undoing_restores_every_byte(desk, seed, edits):
    bom, newline = ("\ufeff", "\r\n") if seed % 2 else ("", "\n")
    live = desk({"scenes/main.yaml": (first := (bom + LEVEL.replace("\n", newline)).encode()), **OTHERS})
    editor, dice, file = (
        Editor(live.session, Drafts(live.session.files)),
        random.Random(seed),
        live.folder / "scenes/main.yaml",
    )
    start, made = values_of(live.root), 0
    while made < edits:
        before = file.read_bytes()
        try:
            kind = random_edit(dice, editor, live.root)
        except ShowdownError as refusal:
            assert re.search("another file|scene's root|already the|duplicate name|no finished anchor", str(refusal))
            assert not editor.drafts.unsaved
            continue
        made += bool(editor.save())
        text = file.read_bytes()
        assert values_of(type(live.session.project)(live.folder).load_scene("main").instantiate()) == values_of(
            live.root
        )
        assert text.startswith(bom.encode()) and text.count(b"\n") == text.count(newline.encode())
        if kind not in ("undo", "redo", "delete", "reset"):
            assert set(re.findall(rb" #[1-7]\b", before)) <= set(re.findall(rb" #[1-7]\b", text))
    while editor.done:
        editor.undo()
    editor.save()
    assert (file.read_bytes(), values_of(live.root)) == (first, start)
