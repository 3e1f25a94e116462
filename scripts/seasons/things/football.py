import math

from scripts.seasons.autoloads import play_sound, state
from scripts.seasons.player.player import Player
from scripts.seasons.things.placed import Placed
from showdown import RigidBody2D, Vector2


class Football(Placed):
    """Flies off when the player runs into it, harder from Soccer Shoes. It comes back to its spot when lost."""

    kick: Vector2 = Vector2(230, -260)
    shod_kick: Vector2 = Vector2(340, -330)
    range: float = 1300.0
    returns_after: float | None = None  # Seconds from a kick.
    kicked_at: float | None = None

    @property
    def ball(self) -> RigidBody2D:
        return self.get_node("Ball", RigidBody2D)

    def _physics_process(self, delta: float) -> None:
        is_overdue = self.kicked_at is not None and self.clock - self.kicked_at > (self.returns_after or math.inf)
        if self.ball.y > 300 or abs(self.ball.x) > self.range or is_overdue or not self.visible:
            self.put_back()

    def on_touched(self, player: Player) -> None:
        if not self.visible:
            return
        self.kicked_at = self.clock
        across, up = self.shod_kick if "soccer_shoes" in state(self).equipment else self.kick
        way = player.velocity.x or self.ball.global_position.x - player.x
        self.ball.linear_velocity = player.velocity.x * 0.7 + math.copysign(across, way), up
        play_sound(self, "Kick")

    def put_back(self) -> None:
        self.ball.position, self.ball.linear_velocity, self.ball.angular_velocity = (0, -120), (0, 0), 0.0
        self.ball.reset_physics_interpolation()
        self.kicked_at = None
