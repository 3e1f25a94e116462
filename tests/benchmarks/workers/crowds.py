"""Seven crowds, in the code that people write: `crowds.py WORK COUNT`. peers/godot_crowds.gd has the same."""

import sys
import time

from turns import COUNT, serve

from showdown import (
    Area2D,
    CharacterBody2D,
    CollisionShape2D,
    Node2D,
    RigidBody2D,
    SceneTree,
    Shape,
    Sprite2D,
    StaticBody2D,
    Vector2,
)
from showdown.cli.playing import settle_collector

WORK, CENTRE = sys.argv[1], Vector2(640, 360)
COLUMNS = COUNT // 20 if WORK == "pile" else 50  # A smaller pile is narrower, and as deep.


class Mover(Sprite2D):
    velocity: Vector2 = Vector2.ZERO

    def _process(self, delta):
        self.position += self.velocity * delta
        self.rotation += 1.5 * delta


class Seeker(Sprite2D):
    velocity: Vector2 = Vector2.ZERO

    def _process(self, delta):
        wanted = self.global_position.direction_to(CENTRE) * 200
        self.velocity = self.velocity.lerp(wanted, delta).limit_length(180)
        self.position += self.velocity * delta
        self.rotation = self.velocity.angle()


class Chaser(CharacterBody2D):
    def _physics_process(self, delta):
        self.velocity = self.position.direction_to(CENTRE) * 120
        self.move_and_slide()


class Walker(CharacterBody2D):
    way: float = 1.0

    def _physics_process(self, delta):
        self.velocity = Vector2(self.way * 100, self.velocity.y + 900 * delta)
        self.move_and_slide()
        if self.is_on_wall():
            self.way = -self.way


class Bullet(Area2D):
    velocity: Vector2 = Vector2.ZERO
    age: int = 0

    def _physics_process(self, delta):
        self.position += self.velocity * delta
        self.age += 1
        if self.age == 50:
            self.queue_free()


class Crowd(Node2D):
    def solid(self, node, **shape):
        node.add_child(CollisionShape2D(shape=Shape(**shape)))
        self.add_child(node)

    def _ready(self):
        if WORK in ("walkers", "pile"):
            for x, y, w, h in ((640, 740, 1400, 40), (-20, 0, 40, 1500), (50 + COLUMNS * 25, 0, 40, 1500)):
                self.solid(StaticBody2D(position=(x, y)), rectangle=(w, h))
        for i in range(20 if WORK == "bullets" else COUNT):
            at, way = Vector2(20 + i % COLUMNS * 25, 20 + i // COLUMNS % 28 * 25), Vector2.from_angle(i)
            if WORK == "movers":
                self.add_child(Mover(position=at, velocity=way * 50))
            elif WORK == "seekers":
                self.add_child(Seeker(position=at))
            elif WORK == "horde":
                at = CENTRE + Vector2.from_angle(i * 2.39996) * 14 * (i + 1) ** 0.5
                self.solid(Chaser(position=at, motion_mode="floating"), circle=8)
            elif WORK == "walkers":
                self.solid(Walker(position=(20 + i * 4, 690), collision_layer=2), rectangle=(16, 32))
            elif WORK == "bullets":
                self.solid(Area2D(position=CENTRE + way * 150, collision_layer=0, collision_mask=2), circle=20)
            elif WORK == "pile":
                self.solid(RigidBody2D(position=(at.x + i // COLUMNS % 2 * 5, 720 - at.y)), circle=10)
            elif WORK == "tweens":
                self.add_child(sprite := Sprite2D(position=at))
                sprite.create_tween().tween_property(sprite, "position", CENTRE, 60)

    def _physics_process(self, delta):
        for i in range(COUNT // 50 if WORK == "bullets" else 0):
            way = Vector2.from_angle(self.get_tree().ticks * 0.1 + i * 0.157)
            bullet = Bullet(position=CENTRE + way * 60, velocity=way * 400, collision_layer=2, collision_mask=0)
            self.solid(bullet, circle=3)


settle_collector()
tree = SceneTree()
tree.root.add_child(Crowd())
for _ in range(59):
    tree.tick()
serve(tree.tick, clock=time.perf_counter)
