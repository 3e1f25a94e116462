"""Crowds take short cuts, which must give what the long way gives."""

import math
import random

import pytest

from showdown import (
    Area2D,
    CanvasLayer,
    CollisionShape2D,
    Node,
    Node2D,
    RigidBody2D,
    SceneTree,
    Shape,
    ShowdownError,
    StaticBody2D,
)
from showdown.canvas.canvas import Canvas


def crowd(tree, rng, count=120):
    turned = tree.root.add_child(Node2D(position=(40, -20), rotation=0.4, scale=(1.5, 0.8)))
    parents = [tree.root, turned, turned.add_child(Node()), turned.add_child(CanvasLayer(offset=(99, 99)))]
    nodes = []
    for index in range(count):
        node = (StaticBody2D if index % 9 == 0 else Area2D)(name=f"N{index}", top_level=index % 7 == 0)
        node.position = rng.uniform(0, 300), rng.uniform(0, 300)
        node.add_child(CollisionShape2D(shape=Shape(rectangle=(24, 8)), position=(index % 3 * 9, 0)))
        nodes.append(rng.choice(parents).add_child(node))
    return turned, parents, nodes


def history(seed):
    tree, rng, events = SceneTree(), random.Random(seed), []
    turned, parents, nodes = crowd(tree, rng)
    for area in (node for node in nodes if isinstance(node, Area2D)):
        for name in ("area_entered", "area_exited", "body_entered", "body_exited"):
            getattr(area, name).connect(
                lambda other, at=(area.name, name): events.append((tree.ticks, *at, other.name))
            )
    for tick in range(30):
        for node in nodes:
            node.position += (rng.uniform(-9, 9), rng.uniform(-9, 9))
        turned.x += 2
        turned.rotation += 0.1 * (tick % 10 == 5)
        rng.choice(nodes).rotation += 1
        rng.choice(nodes).reparent(rng.choice(parents), keep_global_transform=False)
        if isinstance(node := rng.choice(nodes), Area2D):
            node.continuous = not node.continuous
        events.append(
            [found.name for found in turned.get_world_2d().intersect_point((150, 150), collide_with_areas=True)]
        )
        tree.tick()
    tree.close()
    return events


@pytest.mark.parametrize("seed", range(3))
def test_following_only_what_moved_gives_the_same_signals_as_following_everything(seed, monkeypatch):
    thrifty = history(seed)

    def catch_up_with_all(world):
        (canvas := world.tree.service(Canvas)).moved.update(dict.fromkeys(filter(None, canvas.items)))
        world.tracker.catch_up()

    monkeypatch.setattr("showdown.physics.world.PhysicsWorld.catch_up", catch_up_with_all)
    assert len(thrifty) > 1000 and thrifty == history(seed)


def test_a_pile_falls_the_same_in_batches_as_body_by_body(new_yard, monkeypatch):
    def pile():
        (yard := new_yard()).add(StaticBody2D, {"rectangle": (400, 20)}, y=20)
        balls = [yard.add(RigidBody2D, {"circle": 9}, x=n % 6 * 20 + n / 9, y=n // 6 * -20) for n in range(36)]
        yard.step(60)
        return [(ball.position, ball.rotation, ball.linear_velocity) for ball in balls]

    together = pile()
    monkeypatch.setattr("showdown.physics.simulation._LEAST_CROWD", math.inf)
    assert together == pile() and together[-1][0].y > -90


def test_a_sensor_that_a_plain_parent_loses_is_named(tree):
    turned, *_ = crowd(tree, random.Random(0))
    tree.tick()
    turned.x = math.nan
    with pytest.raises(ShowdownError, match=r"N\d+.* not finite"):
        tree.tick()
