import math

from scripts.seasons.autoloads import state
from scripts.seasons.dance.dance import Dance
from scripts.seasons.player.player import Player
from showdown import AnimatedSprite2D, Camera2D, Color, Node2D, Particles2D, RayCast2D, Sprite2D, Vector2, clamp


class Figure(Node2D):
    """How the player looks. Each piece of equipment is a sheet that is laid over the body's, frame for frame."""

    look_ahead: float = 0.3  # Seconds of his speed that the camera leads by.

    @property
    def _player(self) -> Player:
        return self.get_node("..", Player)

    def _process(self, delta: float) -> None:
        player, body = self._player, self.get_node("Body", AnimatedSprite2D)
        vitals, keys = player.vitals, self.get_tree().input
        if player.is_free and (way := keys.get_axis("left", "right")):
            body.flip_h = way < 0
        body.flip_h &= state(self).state != "dancing"
        body.play(self._pose())
        body.speed_scale = clamp(abs(player.velocity.x) / 260, 0.7, 1.5)
        for name in ("wings", "tailored_clothes", "soccer_shoes", "dance_shoes", "knight"):
            sheet = self.get_node(name, Sprite2D)
            sheet.visible = player.can_fly if name == "wings" else name in state(self).equipment
            if sheet.visible:
                sheet.frame, sheet.flip_h = body.frame, body.flip_h
        self.scale = self.scale.lerp(Vector2.ONE, min(1.0, 14 * delta))
        self.visible = not player.is_dead
        pulse = math.sin(self.get_tree().time * 12)
        self.modulate = Color(1, 1, 0.6 + 0.4 * pulse) if vitals.star_left else Color.WHITE
        self.alpha = 0.6 + 0.25 * pulse if vitals.invulnerable_left else 1.0
        self.get_node("../Sparkles", Particles2D).emitting = vitals.star_left > 0
        self.get_node("../Dust", Particles2D).emitting = (
            self.visible and player.is_on_floor() and abs(player.velocity.x) > 250
        )
        camera = self.get_node("../Camera", Camera2D)
        camera.x += (player.velocity.x * self.look_ahead + 60 - camera.x) * min(1.0, 3 * delta)
        self._cast_shadow()

    def _pose(self) -> str:
        player, phase = self._player, state(self).state
        if phase == "dancing":
            return self.get_node("/root/Dance", Dance).player_pose
        if player.vitals.is_hurt:
            return "hurt"
        if not player.is_on_floor() and phase != "transition":
            return "fly" if player.flying else "rise" if player.velocity.y < 0 else "fall"
        if phase == "won":
            return "cheer"
        if player.sneaking:
            return "creep" if abs(player.velocity.x) > 10 else "sneak"
        return "run" if abs(player.velocity.x) > 20 else "idle"

    def _cast_shadow(self) -> None:
        ray, shadow = self.get_node("../Below", RayCast2D), self.get_node("../Shadow", Node2D)
        shadow.visible = self.visible and ray.is_colliding()
        shadow.y = ray.get_collision_point().y - self._player.y
        shadow.alpha = clamp(1 - shadow.y / ray.target_position.y, 0, 1)

    def on_jumped(self) -> None:
        self.scale = Vector2(0.8, 1.2)

    def on_landed(self, speed: float) -> None:
        squash = clamp(speed / 3200, 0, 0.28)
        self.scale = Vector2(1 + squash, 1 - squash)
        if speed > 400:
            self.get_node("../Dust", Particles2D).burst(amount=6)
            self.get_node("/root/Sounds/Land").play()
