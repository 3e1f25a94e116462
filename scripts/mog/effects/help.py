from scripts.mog.autoloads import state
from showdown import Label, Node2D


class Help(Node2D):
    """The keys and the goal. It names the keys that the player has now, on the device he last used."""

    def _ready(self) -> None:
        self.visible = not state(self).catches  # `--set` can start a run in its middle.
        self.refresh()

    def refresh(self) -> None:
        prompt = self.get_tree().input.get_action_prompt
        for action in ("left", "right"):
            self.get_node(f"Card/{action.title()}", Label).text = prompt(action).upper()
        self.get_node("Card/Goal", Label).text = f"SCORE {state(self).score_to_beat + 1} TO WIN"
