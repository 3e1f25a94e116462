from scripts.mog.autoloads import events, state
from scripts.mog.bobblehead import Bobblehead, Face
from scripts.mog.state import SCENES
from showdown import AnimationPlayer, Button, Color, Label, Node2D, NonNegative


class GameOver(Node2D):
    """The result, the run's figures, and the way back in."""

    win_text: str = ""
    win_color: Color = Color.WHITE
    lose_text: str = ""
    lose_color: Color = Color.WHITE
    fade_time: NonNegative = 0.35
    bot_waits: NonNegative = 4.0
    pose_guard: NonNegative = 0.6
    ranks: dict[int, str] = {}  # By the least score that earns each.
    own_place_color: Color = Color.WHITE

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
        self.show_records()
        self.pose_characters(run.won)
        events(self).game_over.emit(run.won)

        tree, again = self.get_tree(), self.get_node("PlayAgain", Button)
        self.get_node("Hint", Label).text = f"PRESS {tree.input.get_action_prompt('ui_accept').upper()}"
        if run.mode != "classic":  # Space is the pose too, and a late press must not skip this screen.
            again.disabled = True
            await tree.create_timer(self.pose_guard, ignore_time_scale=True)
            again.disabled = False
            again.grab_focus()
        if tree.autoplay:
            await tree.create_timer(self.bot_waits)
            tree.input.action_tap("ui_accept")

    def show_records(self) -> None:
        run, panel = state(self), self.get_node("Panel")
        panel.get_node("NewBest", Node2D).visible = run.place == 1 and run.score >= run.best_score
        panel.get_node("KnockOut", Node2D).visible = run.knocked_out
        earned = [least for least in self.ranks if least <= run.score]
        panel.get_node("Rank", Label).text = f"RANK: {self.ranks[max(earned)]}" if earned else ""
        panel.get_node("TopCaption", Label).text = f"{run.today if run.mode == 'daily' else run.mode.upper()} TOP TEN"
        scores = run.top_ten
        for place, label in enumerate(panel.get_node("TopTen").get_children(Label), 1):
            label.text = f"#{place}  {scores[place - 1] if place <= len(scores) else '-'}"
            if place == run.place:
                label.color = self.own_place_color
            elif place > len(scores):
                label.alpha = 0.4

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
        self.get_tree().fade_to_scene(SCENES[state(self).mode], self.fade_time, fade_in=0, color="#0D0221")
