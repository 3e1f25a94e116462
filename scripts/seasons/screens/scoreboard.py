from scripts.seasons.autoloads import campaign
from showdown import Label, Node2D


class Scoreboard(Node2D):
    rows: int = 5

    def _ready(self) -> None:
        self.call_deferred(self.refresh)  # The screen that it is on may be about to save a score.

    def refresh(self) -> None:
        best = list(campaign(self).best_scores().items())[: self.rows]
        self.visible = bool(best)
        self.get_node("Names", Label).text = "\n".join(f"{rank}  {name}" for rank, (name, _) in enumerate(best, 1))
        self.get_node("Scores", Label).text = "\n".join(str(score) for _, score in best)
