import pyglet
from turns import SIDE, serve, starts

pyglet.options.headless = True
pyglet.options.debug_gl = False


class Mover(pyglet.sprite.Sprite):
    def move(self, delta):
        # One assignment to `position` is faster than `x` and `y`, or `update`.
        x, y, z = self.position
        self.position = x + self.vx * delta, y + self.vy * delta, z
        self.rotation += self.spin * delta


def frame():
    for sprite in sprites:
        sprite.move(1 / 60)
    for buffer, _ in sprites[0]._vertex_list.domain.buffer_attributes:
        buffer.commit()


window, batch, sprites = pyglet.window.Window(SIDE, SIDE), pyglet.graphics.Batch(), []
image = pyglet.image.SolidColorImagePattern((255, 0, 0, 255)).create_image(16, 16)
for x, y, *motion in starts():
    sprites.append(sprite := Mover(image, x, y, batch=batch))
    sprite.vx, sprite.vy, sprite.spin = motion
serve(frame, lambda: (window.clear(), batch.draw(), pyglet.gl.glFinish()))
