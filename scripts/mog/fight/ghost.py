import base64
from contextlib import suppress
from typing import Annotated

from scripts.mog.autoloads import state
from showdown import Label, Node2D, lerp, within

_SAVE_KEY = "daily_ghost"
_SAMPLES_A_SECOND = 20
_LARGEST_SAMPLE = 255


class Ghost(Node2D):
    """Runs as the best run of the day did, and saves this run in its place if it scores more."""

    longest_run: Annotated[float, within(0, 3600)] = 900.0
    score_to_beat: int = 0
    score: int = 0
    elapsed: float = 0.0

    _best_path = b""
    _path = b""
    _day = ""

    def _ready(self) -> None:
        self._day = state(self).today
        match self.get_tree().saves.get(_SAVE_KEY, dict[str, object]()):
            case {"day": self._day, "score": int(score), "path": str(path)}:
                with suppress(ValueError):  # A save that was edited by hand loses only its ghost.
                    self._best_path, self.score_to_beat = base64.b64decode(path), score
        self.get_node("Score", Label).text = f"BEST {self.score_to_beat}"
        self.visible = bool(self._best_path)

    def _physics_process(self, delta: float) -> None:
        self.elapsed += delta
        sample, width = self.elapsed * _SAMPLES_A_SECOND, self.get_tree().size.x
        if len(self._path) <= sample and self.elapsed <= self.longest_run:
            self._path += bytes([round(self.get_node("../Player", Node2D).x / width * _LARGEST_SAMPLE)])
        if len(pair := self._best_path[int(sample) : int(sample) + 2]) == 2:
            self.x = lerp(pair[0], pair[1], sample % 1) / _LARGEST_SAMPLE * width
        else:
            self.alpha = max(0.0, self.alpha - delta)

    def on_score_changed(self, score: int) -> None:
        self.score = score

    def _exit_tree(self) -> None:
        if self.score > self.score_to_beat:
            path = base64.b64encode(self._path).decode()
            self.get_tree().saves.set(_SAVE_KEY, {"day": self._day, "score": self.score, "path": path})
