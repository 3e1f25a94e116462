from showdown import AnimationPlayer, InputEvent


class Hopper(AnimationPlayer):
    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept"):
            self.play("hop")
            self.queue("idle")
