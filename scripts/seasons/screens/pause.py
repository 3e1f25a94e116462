from scripts.seasons.autoloads import campaign, state
from scripts.seasons.screens.menu import Menu
from showdown import Button, CanvasLayer, InputEvent


class Pause(CanvasLayer):
    """The game is paused whenever this is visible. In a demo, any key goes back to the title instead."""

    def _process(self, delta: float) -> None:
        if campaign(self).pause_is_due and state(self).state != "transition":
            campaign(self).pause_is_due = False
            if not self.visible:
                self.pause()

    def _input(self, event: InputEvent) -> None:
        if campaign(self).mode == "demo":
            if event.pressed and event.kind != "action":
                campaign(self).quit_to_title()
        elif event.is_action_pressed("pause") and not self.get_node("/root/Menu", Menu).options.visible:
            self.resume() if self.visible else self.pause()

    def pause(self) -> None:
        if state(self).state != "transition" and campaign(self).mode != "demo" and not self.get_tree().autoplay:
            self.visible = self.get_tree().paused = True
            self.get_node("Resume", Button).grab_focus()

    def resume(self) -> None:
        if state(self).state != "transition":
            self.visible = self.get_tree().paused = False

    def quit_to_title(self) -> None:
        campaign(self).quit_to_title()
