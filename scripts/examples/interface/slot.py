from __future__ import annotations

from showdown import PanelContainer, Vector2, observed


class Slot(PanelContainer):
    """Holds one thing, and swaps it with whatever is dropped on it."""

    thing: str = observed("", "show_thing")
    takes: str = ""
    """The only thing that fits, if any. An empty slot shows its shadow."""

    def _ready(self) -> None:
        self.show_thing()

    def show_thing(self) -> None:
        if self.is_inside_tree():
            picture, shown = self.get_node("Picture"), self.thing or self.takes
            picture.texture = shown and f"examples/interface/{shown}.svg"
            picture.alpha = 1 if self.thing else 0.15
            self.tooltip_text = self.thing.capitalize()

    def fits(self, thing: str) -> bool:
        return not (self.takes and thing) or thing == self.takes

    def _get_drag_data(self, at_position: Vector2) -> Slot | None:
        return self if self.thing else None

    def _can_drop_data(self, at_position: Vector2, data: Slot) -> bool:
        return self.fits(data.thing) and data.fits(self.thing)

    def _drop_data(self, at_position: Vector2, data: Slot) -> None:
        self.thing, data.thing = data.thing, self.thing
