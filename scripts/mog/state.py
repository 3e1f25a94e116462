from typing import Annotated, Literal

from showdown import Node, within

Mode = Literal["classic", "duel", "daily"]

SCENES: dict[Mode, str] = {"duel": "mog/duel", "classic": "mog/arena", "daily": "mog/daily"}


class State(Node):
    """The figures of the current run, and its mode's records. They outlive the arena, for the game over screen."""

    starting_lives: Annotated[int, within(1)] = 3
    catches_per_mog: Annotated[int, within(1)] = 5
    score_to_beat: int = 20

    mode: Mode = "classic"
    day: str = ""  # Whose daily fight to play. By default it is today's.
    score: int = 0
    best_score: int = 0
    lives: int = 0  # Left at 0, a run begins with `starting_lives`.
    combo: int = 0
    best_combo: int = 0
    catches: int = 0
    mog_progress: int = 0
    mog_level: int = 0
    rounds: int = 0  # The mog level that knocks him out, in a mode that has one.
    knocked_out: bool = False
    earlier_scores: list[int] = []  # The top ten before this run.

    _has_records = False
    _is_running = False

    @property
    def won(self) -> bool:
        return self.score > self.score_to_beat

    @property
    def today(self) -> str:
        return self.day or self.get_tree().today.isoformat()

    @property
    def top_ten(self) -> list[int]:
        return sorted([*self.earlier_scores, *filter(None, [self.score])], reverse=True)[:10]

    @property
    def place(self) -> int:
        """This run's in the top ten, from 1, or 0 if it has none. Of equal scores the earlier stays ahead."""
        place = 1 + sum(score >= self.score for score in self.earlier_scores)
        return place if self.score and place <= 10 else 0

    def _ready(self) -> None:
        self.lives = self.lives or self.starting_lives
        if not self._has_records:
            self.load_records()

    def begin(self, mode: Mode) -> None:
        if self._has_records and mode != self.mode:
            self.best_score = 0
        self.mode, self._is_running = mode, True
        self.load_records()

    def save_key(self, name: str) -> str:
        return name if self.mode == "classic" else f"{self.mode}_{name}"

    def load_records(self) -> None:
        saves, self._has_records, self.earlier_scores = self.get_tree().saves, True, []
        if self.mode != "daily" or saves.get("daily_day", "") == self.today:
            best, listed = saves.get(self.save_key("best_score"), 0), saves.get(self.save_key("top_ten"), list[int]())
            scores = [score for score in listed if isinstance(score, int)]
            if best > max(scores, default=0):  # A save from before there was a top ten.
                scores.append(best)
            self.best_score, self.earlier_scores = max(self.best_score, best), sorted(scores, reverse=True)[:10]

    def add_points(self, points: int) -> None:
        self.score += points
        self.best_score = max(self.best_score, self.score)

    def file_run(self) -> None:
        """Save the records, once for each run, however it ends."""
        saves, was_running, self._is_running = self.get_tree().saves, self._is_running, False
        if self.mode == "daily" and not (was_running and self.place):
            return
        if self.best_score > saves.get(self.save_key("best_score"), 0) or self.mode == "daily":
            saves.set(self.save_key("best_score"), self.best_score)
        if was_running and self.place:
            saves.set(self.save_key("top_ten"), self.top_ten)
            if self.mode == "daily":
                saves.set("daily_day", self.today)

    def _exit_tree(self) -> None:
        self.file_run()

    def reset(self) -> None:
        self.file_run()
        self.lives, self.knocked_out = self.starting_lives, False
        self.score = self.combo = self.best_combo = self.catches = self.mog_progress = self.mog_level = self.rounds = 0
