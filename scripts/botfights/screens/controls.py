from showdown import InputEvent, Label, Signal


class Controls(Label):
    """The replay's keys, and the line that lists them. The speed outlasts a fight, in the tree's time scale."""

    skipped = Signal()
    skipped_to_end = Signal()

    speeds: list[float] = [1.0]

    def _ready(self) -> None:
        self._describe_keys()

    def _unhandled_input(self, event: InputEvent) -> None:
        tree = self.get_tree()
        if event.is_action_pressed("pause"):
            tree.paused = not tree.paused
        elif way := event.is_action_pressed("ui_up") - event.is_action_pressed("ui_down"):
            nearest = min(range(len(self.speeds)), key=lambda index: abs(self.speeds[index] - tree.time_scale))
            tree.time_scale = self.speeds[max(0, min(nearest + way, len(self.speeds) - 1))]
        elif event.is_action_pressed("ui_right"):
            self.skipped.emit()
        elif event.is_action_pressed("skip_to_end"):
            self.skipped_to_end.emit()
        self._describe_keys()

    def _describe_keys(self) -> None:
        tree = self.get_tree()
        pause = "PAUSED: Space resumes" if tree.paused else "Space pauses"
        keys = pause, f"Up, Down: speed {tree.time_scale:g}×", "Right: next", "E: to the end", "M mutes", "Esc: back"
        self.text = "      ".join(keys)
