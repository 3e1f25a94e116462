from typing import Annotated

from showdown import Node, within


class State(Node):
    """The figures of the current run. They outlive the arena, for the game over screen to show."""

    starting_lives: Annotated[int, within(1)] = 3
    catches_per_mog: Annotated[int, within(1)] = 5
    score_to_beat: int = 20

    score: int = 0
    best_score: int = 0
    lives: int = 0  # Left at 0, a run begins with `starting_lives`.
    combo: int = 0
    best_combo: int = 0
    catches: int = 0
    mog_progress: int = 0
    mog_level: int = 0

    @property
    def won(self) -> bool:
        return self.score > self.score_to_beat

    def _ready(self) -> None:
        self.lives = self.lives or self.starting_lives
        self.best_score = max(self.best_score, self.get_tree().saves.get("best_score", 0))

    def add_points(self, points: int) -> None:
        self.score += points
        self.best_score = max(self.best_score, self.score)

    def save_best_score(self) -> None:
        saves = self.get_tree().saves
        if self.best_score > saves.get("best_score", 0):
            saves.set("best_score", self.best_score)

    def _exit_tree(self) -> None:
        self.save_best_score()

    def reset(self) -> None:
        self.lives = self.starting_lives
        self.score = self.combo = self.best_combo = self.catches = self.mog_progress = self.mog_level = 0
