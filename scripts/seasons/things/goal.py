from scripts.seasons.autoloads import play_sound, rules, state
from scripts.seasons.things.zone import Zone
from showdown import Particles2D, RigidBody2D


class Goal(Zone):
    """Scores once, and only for a player in Soccer Shoes."""

    scored: bool = False

    def was_done(self) -> None:
        self.scored = True

    def on_ball(self, ball: RigidBody2D) -> None:
        if self.scored:
            return
        if "soccer_shoes" not in state(self).equipment:
            play_sound(self, "Whistle")
            self.get_tree().call_group("hud", "announce", "NO SOCCER SHOES, NO GOAL")
            ball.get_parent().put_back()
            return
        self.scored, ball.linear_damp = True, 6.0
        self.mark_done()
        state(self).score += rules(self).season.goal_points
        play_sound(self, "Goal")
        self.get_tree().call_group("hud", "announce", f"GOAL!  +{rules(self).season.goal_points}")
        self.get_node("Confetti", Particles2D).burst()
