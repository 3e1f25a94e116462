from scripts.seasons.autoloads import state
from showdown import CanvasLayer, InputEvent, OptionsScreen


class Menu(CanvasLayer):
    """What every screen has: the options, and a key that mutes."""

    @property
    def options(self) -> OptionsScreen:
        return self.get_node("Options", OptionsScreen)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("mute") and state(self).state != "chooser":  # There, M starts a name.
            self.get_tree().audio.muted ^= True

    def _process(self, delta: float) -> None:
        self.get_node("Muted").visible = self.get_tree().audio.muted
