from showdown import AnimationPlayer, Label, Node2D


class Banners(Node2D):
    """The big words across the middle of the screen. They take turns."""

    streak_texts: list[str] = []
    waiting: list[str] = []

    def announce(self, animation: str) -> None:
        self.waiting.append(animation)
        self.show_next()

    def on_streak(self, which: int) -> None:
        self.get_node("Streak", Label).text = self.streak_texts[min(which, len(self.streak_texts) - 1)]
        self.announce("streak")

    def show_next(self) -> None:
        player = self.get_node("Animation", AnimationPlayer)
        if self.waiting and not player.is_playing():
            player.play(self.waiting.pop(0))
