from scripts.mog.autoloads import events
from showdown import CanvasLayer, InputEvent, Sprite2D


class Mute(CanvasLayer):
    """The speaker button, and the M key."""

    def _ready(self) -> None:
        self.show_state()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("mute"):
            self.toggle()

    def toggle(self) -> None:
        audio = self.get_tree().audio
        audio.muted = not audio.muted
        self.show_state()
        events(self).mute_changed.emit(audio.muted)

    def show_state(self) -> None:
        self.get_node("Button/Icon", Sprite2D).frame = int(self.get_tree().audio.muted)
