from showdown import Button, CanvasLayer, InputEvent


class Pause(CanvasLayer):
    """The game is paused whenever this is visible."""

    def _ready(self) -> None:
        self.get_tree().focus_lost.connect(self.pause)
        self.label_motion_button()
        if self.visible:
            self.pause()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("pause"):
            self.resume() if self.visible else self.pause()

    def pause(self) -> None:
        self.visible = self.get_tree().paused = True
        self.get_node("Resume", Button).grab_focus()

    def resume(self) -> None:
        self.visible = self.get_tree().paused = False

    def toggle_reduced_motion(self) -> None:
        self.get_tree().reduced_motion = not self.get_tree().reduced_motion
        self.label_motion_button()

    def label_motion_button(self) -> None:
        setting = "ON" if self.get_tree().reduced_motion else "OFF"
        self.get_node("Motion", Button).text = f"REDUCED MOTION: {setting}"
