"""Any value from a script, for any property, is refused at its line or does no harm."""

import math
import random

import pytest

from showdown import CollisionShape2D, Node2D, Parallax2D, Path2D, RigidBody2D, Shape, ShowdownError, StaticBody2D
from showdown.nodes.animation.timer import Timer
from showdown.nodes.physics.character_body2d import CharacterBody2D
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.types import BUILT_IN_NODES
from showdown.nodes.ui.color_rect import ColorRect
from showdown.nodes.ui.label import Label
from showdown.nodes.visual.camera2d import Camera2D
from showdown.tree.properties import properties_of

NUMBERS = [-1, -0.5, 0, 2.5, 1e9, math.nan, math.inf, -math.inf]
ODD = [
    *NUMBERS,
    *((each, each) for each in NUMBERS),
    *((each,) * 4 for each in NUMBERS),
    *([(0, 0), (9, each), (9, 9)] for each in NUMBERS),
    None,
    True,
    "",
    "odd",
    "none.png",
    b"odd",
    [],
    [None],
    ["odd"],
    (1, 2, 3),
    {},
    {"odd": 1},
    {"odd": {"odd": 1}},
    {"circle": -1},
    {"circle": math.nan},
    {"rectangle": (0, 0)},
    {"#": {"frame": -1}},
    object(),
    print,
]
FILES = {
    "scenes/game.yaml": "size: [32, 32]",
    "assets/a.svg": '<svg viewBox="0 0 8 8"><circle r="8"/></svg>',
    "assets/a.yaml": "{cpm: 60, layers: {a: {notes: c}}}",
}
# What makes each type busy, so that a bad value has something to spoil.
BUSY = {
    "texture": "a.svg",
    "text": "Hi there",
    "size": (20, 20),
    "emitting": True,
    "count": 2,
    "sound": "a",
    "song": "a",
    "polygon": [(0, 0), (9, 0), (9, 9)],
    "points": [(0, 0), (9, 0), (9, 9)],
    "tiles": {"#": {"frame": 0}},
    "grid": "##",
    "autostart": True,
    "shape": {"circle": 5},
    "repeat_size": (16, 16),
    "autowrap": True,
    "shrink_to_fit": True,
    "position_smoothing_enabled": True,
    "continuous": True,
}


def staged(cls):
    node = cls(**{name: value for name, value in BUSY.items() if name in properties_of(cls)})
    root = Node2D()
    root.add_child(StaticBody2D(y=8)).add_child(CollisionShape2D(shape=Shape(rectangle=(50, 8))))
    root.add_child(Parallax2D(repeat_size=(16, 16))).add_child(ColorRect(size=(4, 4)))
    parent = {"CollisionShape2D": RigidBody2D(), "PathFollow2D": Path2D(points=BUSY["points"])}.get(cls.__name__)
    (root.add_child(parent) if parent else root).add_child(node)
    node.add_child(ColorRect(size=(4, 4)))
    if isinstance(node, CollisionObject2D):
        node.add_child(CollisionShape2D(shape=Shape(circle=5)))
    if isinstance(node, CharacterBody2D):
        root.tree_entered.connect(lambda: root.get_tree().physics_frame.connect(node.move_and_slide))
        node.velocity = 10, 100
    return root, node


def try_values(scene, project, cls, values_for):
    game, harmed = scene(Node2D, project=project(FILES)), []
    for name in properties_of(cls):
        for value in values_for(name):
            root, node = staged(cls)
            game.root.add_child(root)
            try:
                setattr(node, name, value)
            except (TypeError, ValueError, LookupError, OverflowError, ShowdownError):
                root.free()
                continue
            try:
                game.step(10)
                game.screenshot()
                game.dump()
            except Exception as error:
                harmed.append(f"{name} = {value!r}: {error}")
            root.free()
    assert not harmed, "\n".join(harmed)


@pytest.mark.parametrize("cls", BUILT_IN_NODES.values(), ids=BUILT_IN_NODES)
@pytest.mark.sampled(5)
def test_a_sample_of_odd_values(scene, project, opengl, cls):
    try_values(scene, project, cls, lambda name: random.Random(f"{cls.__name__}.{name}").sample(ODD, 2))


@pytest.mark.slow
@pytest.mark.parametrize("cls", BUILT_IN_NODES.values(), ids=BUILT_IN_NODES)
def test_every_odd_value(scene, project, opengl, cls):
    try_values(scene, project, cls, lambda name: ODD)


@pytest.mark.parametrize("value", ["friction = -0.5", "friction = float('nan')", "mass = 0", "x = float('inf')"])
def test_a_refusal_names_the_property_and_the_scripts_line(load, value):
    script = f"from showdown import RigidBody2D\nclass Crate(RigidBody2D):\n    def _ready(self):\n        self.{value}"
    with pytest.raises(ShowdownError, match=rf"crate\.py:4: .*{value.split()[0]}"):
        load("script: crate.py", {"scripts/crate.py": script})


def test_values_that_scripts_could_always_give_are_still_taken():
    class Heavy(RigidBody2D):
        mass = 5

    assert (Heavy.mass, Heavy().mass, Heavy(bounce=1.2).bounce) == (5, 5, 1.2)
    assert (Timer(wait_time=0).wait_time, Label(text=5).text, Camera2D(limit_right=math.inf).limit_right) == (
        0,
        5,
        math.inf,
    )
