import sys

from turns import serve, starts

from showdown import SceneTree, Sprite2D, Vector2
from showdown.render.offscreen import Offscreen
from showdown.scene.project import Project, bundled_folder


class Scalars(Sprite2D):
    def launch(self, vx, vy, spin):
        self.vx, self.vy, self.spin = vx, vy, spin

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


tree = SceneTree(resources=Project(bundled_folder()))
kind = {"scalars": Scalars, "vectors": Vectors}[sys.argv[1]]
for x, y, *motion in starts():
    tree.root.add_child(kind(texture="mog/art/hat.svg", x=x, y=y)).launch(*motion)
renderer = tree.service(Offscreen).renderer
serve(lambda: (tree.tick(), renderer.prepare(1)))
