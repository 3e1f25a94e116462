from scripts.seasons.autoloads import state
from scripts.seasons.things.placed import Placed
from showdown import CollisionShape2D, Label, Sprite2D


class Guard(Placed):
    """A solid wall to anyone without Tailored Clothes."""

    refusal: str = ""
    welcome: str = ""
    earshot: float = 330.0

    def _physics_process(self, delta: float) -> None:
        is_dressed, speech = "tailored_clothes" in state(self).equipment, self.get_node("Speech", Label)
        self.get_node("Body/Shape", CollisionShape2D).disabled = is_dressed
        self.get_node("Look", Sprite2D).frame = int(is_dressed)
        speech.text = self.welcome if is_dressed else self.refusal
        speech.visible = self.player is not None and 0 < self.global_position.x - self.player.x < self.earshot
