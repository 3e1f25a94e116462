from typing import Literal

from scripts.seasons.state import FULL_ENERGY, State
from showdown import Node

BEST_SCORES_KEY = "best_scores"
ATTRACT_KEY = "attract_unlocked"


class Campaign(Node):
    """Which scene follows which, and what is saved. `mode` is empty until something is being played."""

    levels: dict[int, list[str]] = {}
    mode: Literal["", "story", "demo", "alone"] = ""

    @property
    def _state(self) -> State:
        return self.get_node("/root/State", State)

    def go_to(self, scene: str) -> None:
        self._state.state = "transition"
        self.get_tree().fade_to_scene(scene, 0.25, 0.3, "#1D1430")

    def level_scene(self) -> str:
        return self.levels[self._state.season][self._state.level - 1]

    def start(self) -> None:
        self.mode = "story"
        self.go_to(self.level_scene())

    def start_demo(self) -> None:
        rng, self.mode = self.get_tree().rng("demo"), "demo"
        self._state.season = rng.choice(list(self.levels))
        self._state.level = rng.randrange(len(self.levels[self._state.season])) + 1
        self.go_to(self.level_scene())

    def finish_level(self) -> None:
        state = self._state
        if self.mode == "demo":
            self.quit_to_title()
        elif state.level < len(self.levels[state.season]):
            state.level, state.energy = state.level + 1, FULL_ENERGY
            self.start()
        else:
            self.go_to(self.closing_scene())

    def closing_scene(self) -> str:
        return "seasons/season_end" if self._state.season + 1 in self.levels else "seasons/ending"

    def start_next_season(self) -> None:
        state = self._state
        state.season, state.level, state.energy, state.speed_tier = 2, 1, FULL_ENERGY, 0
        self.start()

    def quit_to_title(self) -> None:
        self.save_score()
        self.mode = self.mode or "alone"
        self.go_to("seasons/title")

    def best_scores(self) -> dict[str, int]:
        """By name, highest first."""
        saved = self.get_tree().saves.get(BEST_SCORES_KEY, dict[str, object]())
        scores = [(name, score) for name, score in saved.items() if isinstance(score, int)]
        return dict(sorted(scores, key=lambda entry: -entry[1]))

    def save_score(self) -> None:
        name, score, saves = self._state.player_name, self._state.score, self.get_tree().saves
        if self.mode == "story" and score > self.best_scores().get(name, 0):
            saves.set(BEST_SCORES_KEY, saves.get(BEST_SCORES_KEY, {}) | {name: score})
