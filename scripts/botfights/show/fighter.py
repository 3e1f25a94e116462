import random
from typing import Any

from scripts.botfights.content.archetype import POSES, Archetype, Pose, hybrid, palette_for, roll, sheet_of
from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.content.drawing import Art
from scripts.botfights.content.move import Mark
from scripts.botfights.show.pixels import dress
from showdown import Node2D, Sprite2D, Texture


class Fighter(Node2D):
    """A bot in pixels, facing right, with its origin in the middle of its torso."""

    pose: Pose = "idle"
    marks: dict[Mark, Art] = {}
    most_marks: int = 4

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.palette = palette_for("")
        self._time = 0.0

    def become(self, name: str, tier: int = 0, archetype: str = "") -> str:
        """Gives what it is, such as "shark" or "cat-wizard"."""
        known = Catalogue(self.get_tree().resources).archetypes()
        head, body = (archetype, archetype) if archetype else roll(name, known)
        self.wear(hybrid(known[head], known[body]), palette_for(name, tier), tier)
        return head if head == body else f"{head}-{body}"

    def wear(self, look: Archetype, palette: dict[str, str], tier: int) -> None:
        self.palette, self.pose = palette, "idle"
        self.get_node("Body", Sprite2D).texture = Texture(sheet_of(look, palette, tier))
        for mark in self.get_node("Marks").get_children():
            mark.free()

    def add_mark(self, mark: Mark) -> None:
        """Cartoon damage. The oldest goes when there is no more room."""
        holder = self.get_node("Marks", Node2D)
        if holder.get_child_count() >= self.most_marks:
            holder.get_child(0).free()
        rng: random.Random = self.get_tree().rng("marks")
        holder.add_child(
            dress(
                Sprite2D(name=mark, position=(rng.randint(-4, 2), rng.randint(-5, 4))), self.marks[mark], outline=False
            )
        )

    def _process(self, delta: float) -> None:
        self._time += delta
        other: Pose = "bob" if self.pose in ("idle", "win") else "stride" if self.pose == "run" else self.pose
        is_off_beat = int(self._time * (10 if self.pose == "run" else 3)) % 2
        self.get_node("Body", Sprite2D).frame = POSES.index(other if is_off_beat else self.pose)
        self.get_node("Marks", Node2D).visible = self.pose not in ("ko", "crouch")
