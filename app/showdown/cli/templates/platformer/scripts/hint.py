from showdown import Label


class Hint(Label):
    """Shows a message in which `{jump}` and the like become the player's own keys or buttons."""

    message: str = ""

    def _process(self, delta: float) -> None:
        keys = self.get_tree().input
        self.text = self.message.format_map({action: keys.get_action_prompt(action) for action in keys.get_actions()})
