from showdown import RayCast2D


class Laser(RayCast2D):
    turn_speed: float = 1.5

    def _physics_process(self, delta: float) -> None:
        self.rotation += self.turn_speed * delta
        self.queue_redraw()

    def _draw(self) -> None:
        end = self.to_local(self.get_collision_point()) if self.is_colliding() else self.target_position
        self.draw_line((0, 0), end, "tomato", 3)
        self.draw_circle((0, 0), 10, "silver")
        if self.is_colliding():
            self.draw_circle(end, 7, "gold")
