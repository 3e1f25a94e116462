from scripts.seasons.autoloads import campaign, state
from showdown import Button, CanvasLayer, InputEvent


class Pause(CanvasLayer):
    """The game is paused whenever this is visible. In a demo, any key goes back to the title instead."""

    def _ready(self) -> None:
        self.get_tree().focus_lost.connect(self.pause)

    def _input(self, event: InputEvent) -> None:
        if campaign(self).mode == "demo":
            if event.pressed and event.kind != "action":
                campaign(self).quit_to_title()
        elif event.is_action_pressed("pause"):
            self.resume() if self.visible else self.pause()

    def pause(self) -> None:
        if state(self).state != "transition" and campaign(self).mode != "demo" and not self.get_tree().autoplay:
            self.visible = self.get_tree().paused = True
            self._label_buttons()
            self.get_node("Resume", Button).grab_focus()

    def resume(self) -> None:
        if state(self).state != "transition":
            self.visible = self.get_tree().paused = False

    def quit_to_title(self) -> None:
        campaign(self).quit_to_title()

    def toggle_sound(self) -> None:
        self.get_tree().audio.muted ^= True
        self._label_buttons()

    def toggle_motion(self) -> None:
        self.get_tree().reduced_motion ^= True
        self._label_buttons()

    def _label_buttons(self) -> None:
        tree = self.get_tree()
        self.get_node("Sound", Button).text = f"SOUND: {'OFF' if tree.audio.muted else 'ON'}"
        self.get_node("Motion", Button).text = f"SHAKE: {'OFF' if tree.reduced_motion else 'ON'}"
