"""Prints every number in a seeded scene that leans on each part of the core: `bustle.py SEED`."""

import random
import sys

import showdown as sd

rng, tree = random.Random(sys.argv[1]), sd.SceneTree()


def point(reach=200):
    return sd.Vector2(rng.uniform(-reach, reach), rng.uniform(-reach, reach))


def shape():
    star = [sd.Vector2.from_angle(step) * rng.uniform(8, 30) for step in range(6)]
    kinds = {"circle": rng.uniform(4, 20), "rectangle": (rng.uniform(5, 90), 9), "capsule": (6, 30), "polygon": star}
    return dict([rng.choice(list(kinds.items()))])


class Walker(sd.CharacterBody2D):
    def _physics_process(self, delta):
        self.velocity = self.velocity.lerp(self.global_position.direction_to((0, 90)) * 300, 0.1).limit_length(250)
        self.move_and_slide()
        print(self.get_floor_normal()[:], self.get_real_velocity()[:], self.get_slide_collision_count())


def add(kind, parent, **properties):
    node = kind(position=point(), rotation=rng.choice([0, rng.uniform(-3, 3)]), **properties)
    node.add_child(sd.CollisionShape2D(shape=shape(), position=point(3), one_way_collision=rng.random() < 0.2))
    return parent.add_child(node)


turned = tree.root.add_child(sd.Node2D(position=point(9), rotation=rng.uniform(-1, 1), scale=(1.1, 1.1)))
for _ in range(13):
    parent = rng.choice([tree.root, turned])
    add(Walker, parent, motion_mode=rng.choice(["grounded", "floating"]), up_direction=point())
    for _ in range(2):
        add(sd.RigidBody2D, parent, linear_velocity=point(900), bounce=rng.random(), can_sleep=rng.random() < 0.5)
    add(sd.Area2D, parent, continuous=True).body_entered.connect(lambda body: print(body.name))
    tween, wall = tree.create_tween().set_parallel().set_loops(), add(sd.StaticBody2D, parent)
    tween.tween_property(wall, "position", point(), rng.uniform(0.3, 2)).set_ease(rng.choice(["linear", "back_out"]))
    tween.tween_property(parent.add_child(sd.Node2D()), "position", point(), 0.7).set_delay(rng.random())
    tween.tween_property(wall, "rotation", rng.uniform(-1, 1), 0.9)
for _ in range(90):
    tree.tick()
    print([(*node.get_global_transform(), *node.global_position) for node in tree.root.find_children("", sd.Node2D)])
    print((hit := turned.get_world_2d().intersect_ray(point(), point())) and (*hit.position, *hit.normal))

grid = sd.AStarGrid2D((30, 30), "at_least_one_walkable")
for cell in ((x, y) for x in range(30) for y in range(30)):
    grid.set_point_solid(cell) if rng.random() < 0.2 else grid.set_point_weight_scale(cell, rng.choice([1, 1, 0.3, 7]))
print(grid.get_id_path((0, 0), (29, 29), True), grid.get_flow_field((15, 15)).get_cost((2, 2)))
