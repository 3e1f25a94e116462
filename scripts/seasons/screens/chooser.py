from scripts.seasons.autoloads import campaign, play_sound, state
from showdown import Button, InputEvent, LineEdit, Node2D


class Chooser(Node2D):
    """Offers the names that have scores, then some suggestions. Typing makes a new one."""

    suggestions: list[str] = []

    def _ready(self) -> None:
        state(self).state = "chooser"
        best, buttons = campaign(self).best_scores(), self.get_node("Names").get_children(Button)
        for button, name in zip(buttons, dict.fromkeys([*best, *self.suggestions]), strict=False):
            button.text = f"{name}  {best[name]}" if name in best else name
            button.pressed.connect(self.choose, arguments=(name,))
        buttons[0].grab_focus()
        self.get_tree().text_typed.connect(self.on_typed_elsewhere)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            campaign(self).quit_to_title()

    def on_typed_elsewhere(self, text: str) -> None:
        if text.strip():
            (own := self.get_node("Own", LineEdit)).grab_focus()
            own.insert_text_at_caret(text)

    def choose(self, name: str) -> None:
        if (name := " ".join(name.upper().split())) and state(self).state == "chooser":
            state(self).player_name = name
            play_sound(self, "Checkpoint")
            campaign(self).start()
