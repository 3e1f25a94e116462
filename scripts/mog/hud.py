from scripts.mog.autoloads import state
from showdown import CanvasLayer, Label, ProgressBar, Sprite2D


class Hud(CanvasLayer):
    """Hearts, score and the mog bar."""

    def _ready(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        run = state(self)
        for index, heart in enumerate(self.get_node("Hearts").get_children(Sprite2D)):
            heart.frame = 0 if index < run.lives else 1
        self.get_node("Score", Label).text = str(run.score)
        self.get_node("Level", Label).text = f"MOG LEVEL {run.mog_level}"
        self.get_node("MogBar", ProgressBar).value = run.mog_progress / run.catches_per_mog
