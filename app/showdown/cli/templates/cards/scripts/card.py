from dataclasses import asdict

from showdown import Control, Label, SoundPlayer, Sprite2D, Vector2

from .caption import Caption
from .data import CardData, CardPath, Move


class Card(Control):
    """Shows one card, and can be picked up. The engine does the dragging, for mouse, keys and gamepad alike."""

    file: CardPath = "cards/needle.yaml"

    def _ready(self) -> None:
        self.data = self.get_tree().resources.load_asset(CardData, self.file)
        self.target_group = "takes_attacks" if self.data.is_attack else "takes_help"
        self.get_node("Face/Title", Label).text = self.data.title
        self.get_node("Face/Cost", Label).text = str(self.data.cost)
        self.get_node("Face/Picture", Sprite2D).texture = self.data.picture
        self.get_node("Face/AttackColor", Control).visible = self.data.is_attack
        self.describe(self.data, playable=True)

    def describe(self, move: Move, playable: bool) -> None:
        self.playable = playable
        self.get_node("Face/Effects", Caption).values = asdict(move)
        self.get_node("Face/Shade", Control).visible = not playable

    def _get_drag_data(self, at_position: Vector2) -> "Card | None":
        self.get_node("Pick" if self.playable else "Refuse", SoundPlayer).play()
        if not self.playable:
            return None
        self.get_tree().call_group(self.target_group, "grab_focus")  # So that a second press of accept plays it.
        return self

    def vanish_into(self, target: Control) -> None:
        self.reparent(target)
        self.playable, self.focus_mode, self.mouse_filter = False, "none", "ignore"
        tween = self.create_tween().set_ease("quad_in")
        tween.tween_property(self, "position", (0, 0), 0.2)
        tween.parallel().tween_property(self, "scale", (0.2, 0.2), 0.2)
        tween.tween_callback(self.queue_free)
