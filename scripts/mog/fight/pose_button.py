from showdown import AnimationPlayer, Button, CanvasLayer, Color, ProgressBar, Signal


class PoseButton(CanvasLayer):
    """Shows the pose's charge, and strikes it for a player with no keys."""

    pressed = Signal()

    charging_color: Color = Color.WHITE
    charged_color: Color = Color.WHITE

    def show_charge(self, charge: int, needed: int) -> None:
        button, is_charged = self.get_node("Button", Button), charge >= needed
        key = self.get_tree().input.get_action_prompt("pose").upper()
        button.text = f"POSE!  [{key}]" if is_charged else f"NEAR MISSES {charge}/{needed}"
        button.color = self.charged_color if is_charged else self.charging_color
        self.get_node("Charge", ProgressBar).value = charge / needed
        self.get_node("Animation", AnimationPlayer).play("charged" if is_charged else "charging")

    def press(self) -> None:
        self.pressed.emit()
