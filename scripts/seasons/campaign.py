from typing import Any, Literal

from scripts.seasons.progress import PROGRESS_KEY, Progress, Result, best_result, save_result
from scripts.seasons.state import FULL_ENERGY, State
from showdown import Node

BEST_SCORES_KEY = "best_scores"
ATTRACT_KEY = "attract_unlocked"


class Campaign(Node):
    """Which scene follows which, and what is saved. `mode` is empty until something is being played."""

    levels: dict[int, list[str]] = {}
    mode: Literal["", "story", "demo", "alone", "again"] = ""
    pause_is_due: bool = False  # The window has lost the focus, perhaps while there was nothing to pause.

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.resuming: Progress | None = None

    def _ready(self) -> None:
        for signal, is_due in ((self.get_tree().focus_lost, True), (self.get_tree().focus_gained, False)):
            signal.connect(self._want_pause, arguments=(is_due,))

    def _want_pause(self, is_due: bool) -> None:
        self.pause_is_due = is_due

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
        self.save_progress()
        self.go_to(self.level_scene())

    def resume(self, progress: Progress) -> None:
        for name, value in progress.state.items():
            setattr(self._state, name, value)
        self.mode, self.resuming, self._state.energy = "story", progress, FULL_ENERGY
        self.go_to(self.level_scene())

    def play_again(self, season: int, level: int) -> None:
        self._state.reset()
        self.mode, self._state.season, self._state.level = "again", season, level
        self.go_to(self.level_scene())

    def is_won(self, level: str) -> bool:
        """A save from before levels had bests may still show that all were."""
        saves = self.get_tree().saves
        return best_result(saves, level) is not None or saves.get(ATTRACT_KEY, False)

    def save_progress(self, **within_level: Any) -> None:
        if self.mode == "story":
            Progress.of(self._state, **within_level).save(self.get_tree().saves)
            self.save_score()

    def save_win(self, result: Result) -> None:
        """At once, so that leaving at the results loses nothing."""
        saves, onward = self.get_tree().saves, Progress.of(now := self._state)
        if self.mode in ("story", "again"):
            save_result(saves, self.level_scene(), result)
        if self.mode != "story":
            return None
        self.save_score()
        if now.level < len(self.levels[now.season]):
            onward.state["level"] += 1
        elif now.season + 1 in self.levels:
            onward.state |= {"season": now.season + 1, "level": 1, "speed_tier": 0}
        else:
            saves.set(ATTRACT_KEY, True)
            return saves.set(PROGRESS_KEY, {})
        return onward.save(saves)

    def start_demo(self) -> None:
        rng, self.mode = self.get_tree().rng("demo"), "demo"
        self._state.season = rng.choice(list(self.levels))
        self._state.level = rng.randrange(len(self.levels[self._state.season])) + 1
        self.go_to(self.level_scene())

    def finish_level(self) -> None:
        state = self._state
        if self.mode == "demo":
            self.quit_to_title()
        elif self.mode == "again":
            self.go_to("seasons/select")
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
