from scripts.mog.autoloads import state
from showdown import CanvasLayer, Color, Label, ProgressBar, Sprite2D


class Hud(CanvasLayer):
    """Hearts, score and the mog bar."""

    won_color: Color = Color.WHITE

    def _ready(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        run = state(self)
        for index, heart in enumerate(self.get_node("Hearts").get_children(Sprite2D)):
            heart.frame = 0 if index < run.lives else 1
        self.get_node("Score", Label).text = str(run.score)
        self.get_node("Level", Label).text = f"MOG LEVEL {run.mog_level}"
        self.get_node("MogBar", ProgressBar).value = run.mog_progress / run.catches_per_mog
        self.show_goal()

    def show_goal(self) -> None:
        """The winning score, and after that the knock-out, if there is one to go for."""
        run, bar = state(self), self.get_node("WinBar", ProgressBar)
        catches_left = (run.rounds - run.mog_level) * run.catches_per_mog - run.mog_progress
        if not run.won:
            text, share = f"{run.score_to_beat + 1 - run.score} TO WIN", run.score / max(1, run.score_to_beat + 1)
        elif catches_left > 0:
            text, share = f"WON! {catches_left} TO K.O.", 1 - catches_left / (run.rounds * run.catches_per_mog)
        else:
            text, share = "WON!", 1.0
        bar.get_node("Goal", Label).text, bar.value = text, share
        if run.won:
            bar.fill_color = self.won_color
