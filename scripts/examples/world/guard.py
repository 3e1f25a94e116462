from showdown import CharacterBody2D, Line2D, NavigationAgent2D, Node2D


class Guard(CharacterBody2D):
    speed: float = 70

    def _physics_process(self, delta: float) -> None:
        agent = self.get_node("Agent", NavigationAgent2D)
        if self.get_tree().ticks % 15 == 1:
            agent.target_position = self.get_node("../Hero", Node2D).global_position
            self.get_node("Route", Line2D).points = agent.get_current_navigation_path()
        self.velocity = self.global_position.direction_to(agent.get_next_path_position()) * self.speed
        if self.velocity:
            self.rotation += self.velocity.rotated(-self.rotation).angle() * 10 * delta
        self.move_and_slide()
