from scripts.seasons.autoloads import campaign, play_sound, state
from showdown import Button, InputEvent, Node2D


class Chooser(Node2D):
    """Offers the names that have scores, then some suggestions. Typing makes a new one."""

    suggestions: list[str] = []
    longest_name: int = 10
    typed: str = ""

    def _ready(self) -> None:
        state(self).state = "chooser"
        best, buttons = campaign(self).best_scores(), self.get_node("Names").get_children(Button)
        for button, name in zip(buttons, dict.fromkeys([*best, *self.suggestions]), strict=False):
            button.text = f"{name}  {best[name]}" if name in best else name
            button.pressed.connect(self.choose, arguments=(name,))
        buttons[0].grab_focus()

    def _input(self, event: InputEvent) -> None:
        if event.kind == "key" and event.pressed and (len(event.name) == 1 or event.name == "backspace"):
            longer = (self.typed + event.name.upper())[: self.longest_name]
            self.typed = self.typed[:-1] if event.name == "backspace" else longer
            own = self.get_node("Own", Button)
            own.text = f"{self.typed}_"
            own.grab_focus()
            play_sound(self, "Tick")
        elif event.is_action_pressed("ui_cancel"):
            campaign(self).quit_to_title()

    def choose(self, name: str = "") -> None:
        if (name := name or self.typed) and state(self).state == "chooser":
            state(self).player_name = name
            play_sound(self, "Checkpoint")
            campaign(self).start()
