from scripts.mog.autoloads import events, state
from scripts.mog.bobblehead import Bobblehead, Face
from showdown import AnimationPlayer, Button, Color, Label, Node2D, NonNegative, PackedScene


class GameOver(Node2D):
    """The result, the run's figures, and the way back in."""

    win_text: str = ""
    win_color: Color = Color.WHITE
    lose_text: str = ""
    lose_color: Color = Color.WHITE
    fade_time: NonNegative = 0.35
    bot_waits: NonNegative = 4.0
    next_scene: PackedScene

    async def _ready(self) -> None:
        run = state(self)
        result = self.get_node("Result", Label)
        result.text = self.win_text if run.won else self.lose_text
        result.color = self.win_color if run.won else self.lose_color
        result.glow_color = result.color.with_alpha(result.glow_color.a)
        best = max(run.best_score, run.score)
        figures = {"Score": run.score, "Best": best, "Level": run.mog_level, "Combo": run.best_combo}
        for name, figure in figures.items():
            self.get_node(f"Panel/{name}", Label).text = str(figure)
        self.pose_characters(run.won)
        events(self).game_over.emit(run.won)

        tree = self.get_tree()
        if tree.autoplay:
            await tree.create_timer(self.bot_waits)
            tree.input.action_tap("ui_accept")

    def pose_characters(self, won: bool) -> None:
        androgenic = self.get_node("Androgenic", Bobblehead)
        androgenic.wear(Face.SURPRISED if won else Face.HAPPY)
        self.get_node("Clavicular", Bobblehead).wear(Face.HAPPY if won else Face.ANGRY)
        if won:
            androgenic.get_node("Headwear", AnimationPlayer).play("cap_off")

    def play_again(self) -> None:
        self.get_node("PlayAgain", Button).disabled = True
        state(self).reset()
        events(self).game_restarted.emit()
        self.get_tree().fade_to_scene(self.next_scene.path, self.fade_time, fade_in=0, color="#0D0221")
