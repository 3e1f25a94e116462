from scripts.mog.autoloads import events, state
from scripts.mog.state import SCENES, Mode
from showdown import Button, CanvasLayer, InputEvent, Label


class Pause(CanvasLayer):
    """The game is paused whenever this is visible."""

    picker: str = "games"

    @property
    def other_modes(self) -> list[Mode]:
        return [mode for mode in SCENES if mode != state(self).mode]

    def _ready(self) -> None:
        self.get_tree().focus_lost.connect(self.pause)
        run = state(self)
        self.get_node("Mode", Label).text = f"DAILY FIGHT {run.today}" if run.mode == "daily" else run.mode.upper()
        for name, mode in zip(("FirstMode", "SecondMode"), self.other_modes, strict=True):
            self.get_node(name, Button).text = mode.upper()
        self.label_motion_button()
        if self.visible:
            self.pause()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("pause"):
            self.resume() if self.visible else self.pause()

    def pause(self) -> None:
        self.visible = self.get_tree().paused = True
        self.get_node("Resume", Button).grab_focus()
        if not self.get_tree().resources.has_scene(self.picker):
            self.get_node("Games", Button).hide()
            self.get_node("Quit", Button).x = self.get_tree().size.x / 2

    def resume(self) -> None:
        self.visible = self.get_tree().paused = False
        events(self).resumed.emit()

    def restart(self) -> None:
        self.begin(state(self).mode)

    def change_mode(self, which: int) -> None:
        self.begin(self.other_modes[which])

    def begin(self, mode: Mode) -> None:
        tree = self.get_tree()
        state(self).reset()
        events(self).game_restarted.emit()
        tree.paused = False
        tree.change_scene_to_file(SCENES[mode])

    def show_games(self) -> None:
        self.get_tree().change_game(self.picker)

    def quit(self) -> None:
        self.get_tree().quit()

    def toggle_reduced_motion(self) -> None:
        self.get_tree().reduced_motion = not self.get_tree().reduced_motion
        self.label_motion_button()

    def label_motion_button(self) -> None:
        setting = "ON" if self.get_tree().reduced_motion else "OFF"
        self.get_node("Motion", Button).text = f"REDUCED MOTION: {setting}"
