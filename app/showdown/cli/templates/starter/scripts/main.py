from showdown import Area2D, Label, Node2D, SoundPlayer


class Main(Node2D):
    """Keeps the score, and moves the star somewhere new each time it is caught."""

    score: int = 0

    def on_star_caught(self, star: Area2D) -> None:
        self.score += 1
        self.get_node("Score", Label).text = f"Stars: {self.score}"
        self.get_node("Chime", SoundPlayer).play()
        tree, caught_at = self.get_tree(), star.position
        rng = tree.rng("stars")
        while star.position.distance_to(caught_at) < min(tree.size) / 4:
            star.position = tree.size * (rng.uniform(0.1, 0.9), rng.uniform(0.15, 0.9))
        star.reset_physics_interpolation()
