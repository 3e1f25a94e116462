import math

from scripts.seasons.player.player import Player
from scripts.seasons.things.hazard import Hazard
from scripts.seasons.world.section import TILE, Section
from showdown import Color, Rect2, Sprite2D, Vector2, clamp

_DOTS, _DOT_SPACING = 9, 34.0


class Shot(Hazard):
    """Shows where it will start and which way it will go, and then goes. Its flight follows the place's clock."""

    warning: float = 0.9
    launched_at: float = 0.0
    velocity: Vector2 = Vector2.ZERO
    fall: float = 0.0
    hop: Vector2 = Vector2(0, 1)
    color: Color = Color.of("#FF4D5E")

    motion = "path"
    is_hidden_by_night = False

    def offset_at(self, time: float) -> tuple[float, float]:
        age, (height, period) = max(0.0, time - self.launched_at), self.hop
        bounce = height * abs(math.sin(math.pi * age / period))
        return self.velocity.x * age * TILE, (self.velocity.y * age + self.fall * age * age / 2 - bounce) * TILE

    def box_at(self, time: float, home: Vector2) -> Rect2:
        return super().box_at(time, home) if time >= self.launched_at else Rect2(home.x, -1e6, 0, 0)

    def hold(self, player: Player) -> None:
        if self.clock >= self.launched_at:
            super().hold(player)

    def _process(self, delta: float) -> None:
        super()._process(delta)
        age, sign = self.clock - self.launched_at, self.get_node("Sign", Sprite2D)
        self._look.alpha = 1.0 if age >= 0 else 0.35
        sign.y, sign.scale = -self.entry.size.y / 2, Vector2.ONE * (1 + 0.15 * math.sin(age * 22))
        arena = parent.get_rect() if isinstance(parent := self.get_parent(), Section) else Rect2(0, 0, 960, 540)
        sign.x = clamp(self.x, TILE, arena.width - TILE) - self.x  # It may start off the screen.
        if sign.visible != (age < 0):
            sign.visible = age < 0
            self.queue_redraw()
        if not (-4 * TILE < self.x < arena.width + 4 * TILE and -16 * TILE < self.y < arena.height + 2 * TILE):
            self.queue_free()

    def _draw(self) -> None:
        interval = _DOT_SPACING / TILE / max(3.0, self.velocity.length())
        for dot in range(1, _DOTS) if self.clock < self.launched_at else ():
            point = Vector2(*self.offset_at(self.launched_at + dot * interval)) - (0, self.entry.size.y / 2)
            self.draw_circle(point, 8 - dot / 2, Color.WHITE)
            self.draw_circle(point, 6.5 - dot / 2, self.color)
