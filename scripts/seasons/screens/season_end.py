from scripts.seasons.autoloads import campaign, state
from scripts.seasons.campaign import ATTRACT_KEY
from showdown import Label, Node2D


class SeasonEnd(Node2D):
    """The tally after a season. The true ending also unlocks the title's attract mode."""

    is_true_ending: bool = False

    def _ready(self) -> None:
        now = state(self)
        now.state = "game_complete"
        campaign(self).save_score()
        if self.is_true_ending and campaign(self).mode == "story":
            self.get_tree().saves.set(ATTRACT_KEY, True)
        figures = now.player_name, now.score, now.levels_won, now.chests_found, now.dance_credits
        self.get_node("Tally/Figures", Label).text = "\n".join(map(str, figures))

    def on_continue(self) -> None:
        if state(self).state == "game_complete":
            campaign(self).quit_to_title() if self.is_true_ending else campaign(self).start_next_season()
