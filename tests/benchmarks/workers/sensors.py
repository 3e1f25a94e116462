"""Round sensors that cross a field, and count each other in and out: `sensors.py showdown|pymunk COUNT`."""

import sys

import pymunk
from turns import COUNT, serve, starts

from showdown import Area2D, CollisionShape2D, SceneTree, Shape

RADIUS, SPEED = 10, 120
SIDE = 50 * COUNT**0.5  # As crowded at any count: a sensor touches half of another, on average.
heard = [0]


def hear(*arguments):
    heard[0] += 1


class Mover:
    def _process(self, delta):
        self.x = (self.x + self.vx * delta) % SIDE
        self.y = (self.y + self.vy * delta) % SIDE


class Sensor(Area2D):
    _process = Mover._process


def with_showdown():
    tree = SceneTree()
    for x, y, vx, vy, _ in starts(side=SIDE, speed=SPEED):
        sensor = Sensor(x=x, y=y)
        sensor.vx, sensor.vy = vx, vy
        sensor.add_child(CollisionShape2D(shape=Shape(circle=RADIUS)))
        sensor.area_entered.connect(hear)
        sensor.area_exited.connect(hear)
        tree.root.add_child(sensor)
    return tree.tick


def with_pymunk():
    space, movers = pymunk.Space(), []
    space.on_collision(None, None, begin=hear, separate=hear)
    for start in starts(side=SIDE, speed=SPEED):
        movers.append(mover := Mover())
        mover.x, mover.y, mover.vx, mover.vy, _ = start
        mover.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        mover.body.position = mover.x, mover.y
        shape = pymunk.Circle(mover.body, RADIUS)
        shape.sensor = True
        space.add(mover.body, shape)

    def tick():
        for mover in movers:
            mover._process(1 / 60)
            mover.body.position = mover.x, mover.y
        space.step(1 / 60)

    return tick


serve({"showdown": with_showdown, "pymunk": with_pymunk}[sys.argv[1]]())
assert heard[0], "no sensor met another"
