"""These only move: pygame turns a sprite by making a new surface."""

import pygame
from turns import SIDE, serve, starts


class Mover(pygame.sprite.Sprite):
    def update(self, delta):
        self.rect.move_ip(self.vx * delta, self.vy * delta)


screen, image, sprites = pygame.Surface((SIDE, SIDE)), pygame.Surface((16, 16), pygame.SRCALPHA), pygame.sprite.Group()
image.fill("red")
for x, y, vx, vy, _ in starts():
    sprite = Mover(sprites)
    sprite.image, sprite.rect, sprite.vx, sprite.vy = image, pygame.FRect(x, y, 16, 16), vx, vy
serve(lambda: sprites.update(1 / 60), lambda: (screen.fill("black"), sprites.draw(screen)))
