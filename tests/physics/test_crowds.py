"""Many sensors move in bulk, which must give what moving each alone gives."""

import math
import random

import pytest

from showdown import Area2D, CanvasLayer, CollisionShape2D, Node, Node2D, SceneTree, Shape, ShowdownError, StaticBody2D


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
def test_a_crowd_gives_the_same_signals_as_sensors_moved_one_by_one(seed, monkeypatch):
    in_bulk = history(seed)
    monkeypatch.setattr("showdown.physics.motion_watch._LEAST_CROWD", math.inf)
    assert len(in_bulk) > 1000 and in_bulk == history(seed)


def test_a_sensor_lost_in_a_crowd_is_named(tree):
    *_, nodes = crowd(tree, random.Random(0))
    tree.tick()
    for node in nodes:
        node.x += 1
    Node2D.x.fset(nodes[50], math.nan)  # As a plain parent could do to it.
    with pytest.raises(ShowdownError, match=r"N50.* not finite"):
        tree.tick()
