"""Showdown's sprites: `sprites.py scalars|vectors|idle|spawning|multi COUNT`."""

import itertools
import sys
from collections import deque

import numpy as np
from turns import COUNT, SIDE, serve, starts

from showdown import GameSettings, MultiSprite2D, Node, SceneTree, Sprite2D, Texture, Vector2
from showdown.cli.playing import settle_collector
from showdown.runtime.offscreen import Offscreen
from showdown.scene.project import Project, bundled_folder

TEXTURE = Texture(np.full((16, 16, 3), (255, 0, 0), np.uint8))


class Idle(Sprite2D):
    def launch(self, vx, vy, spin):
        self.vx, self.vy, self.spin = vx, vy, spin


class Scalars(Idle):
    def _process(self, delta):
        self.x += self.vx * delta
        self.y += self.vy * delta
        self.rotation += self.spin * delta


class Vectors(Sprite2D):
    def launch(self, vx, vy, spin):
        self.velocity, self.spin = Vector2(vx, vy), spin

    def _process(self, delta):
        self.position += self.velocity * delta
        self.rotation += self.spin * delta


class Flock(MultiSprite2D):
    def _ready(self):
        rows = np.array(starts(), np.float32)
        self.positions[:], self.velocities, self.spins = rows[:, :2], rows[:, 2:4].copy(), rows[:, 4].copy()

    def _process(self, delta):
        self.positions += self.velocities * delta
        self.rotations += self.spins * delta


class Spawner(Node):
    """Replaces the oldest hundredth of the sprites each tick."""

    def _process(self, delta):
        for _ in range(COUNT // 100):
            alive.popleft().queue_free()
            spawn(Scalars)


def spawn(kind):
    x, y, *motion = next(places)
    alive.append(sprite := tree.root.add_child(kind(texture=TEXTURE, x=x, y=y)))
    sprite.launch(*motion)


settle_collector()
mode, places, alive = sys.argv[1], itertools.cycle(starts()), deque()
tree = SceneTree(GameSettings(size=Vector2(SIDE, SIDE)), Project(bundled_folder()))
if mode == "multi":
    tree.root.add_child(Flock(texture=TEXTURE, count=COUNT))
else:
    for _ in range(COUNT):
        spawn({"idle": Idle, "vectors": Vectors}.get(mode, Scalars))
if mode == "spawning":
    tree.root.add_child(Spawner())
renderer = tree.service(Offscreen).renderer
serve(lambda: (tree.tick(), renderer.prepare(1)), renderer.capture)
