import os

import pyglet
from turns import SIDE, serve, starts

os.environ["ARCADE_HEADLESS"] = "True"
pyglet.options.debug_gl = False

import arcade  # noqa: E402 - it reads the options above


class Mover(arcade.Sprite):
    def update(self, delta):
        # One assignment to `position` is arcade's fastest way to move.
        x, y = self.position
        self.position = x + self.vx * delta, y + self.vy * delta
        self.angle += self.spin * delta


window = arcade.Window(SIDE, SIDE, antialiasing=False)
sprites, texture = arcade.SpriteList(), arcade.make_circle_texture(16, arcade.color.RED)
for x, y, *motion in starts():
    sprites.append(sprite := Mover(texture, center_x=x, center_y=y))
    sprite.vx, sprite.vy, sprite.spin = motion
serve(
    lambda: (sprites.update(1 / 60), sprites.write_sprite_buffers_to_gpu()),
    lambda: (window.clear(), sprites.draw(), window.ctx.finish()),
)
