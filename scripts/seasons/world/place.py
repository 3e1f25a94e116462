import math
from typing import Any

from scripts.seasons.autoloads import state
from scripts.seasons.world.section import TILE, Section, Spot
from showdown import MusicPlayer, Node, Node2D, Rect2, Signal, TexturePath, Tile, Vector2, observed

_CLOSING_SPEED = 700.0


class Place(Node2D):
    """A level or a room. It lays its sections out from left to right, with their bottoms on the screen's."""

    entered = Signal()
    left = Signal()

    title: str = ""
    tileset: TexturePath = observed("seasons/lunch/tiles.svg", "_disarrange")
    fringe: TexturePath = observed("", "_disarrange")  # Drawn along the open sides and undersides of the ground.
    snack: str = observed("pretzel", "_disarrange")
    start: Spot = Spot(3)
    flight: bool = False
    reverb: float = 0.0
    clock: float = 0.0  # Everything that moves by itself follows this. It runs only during play.

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self.bounds = Rect2()
        self.view_corner = Vector2.ZERO  # The camera goes no further left or up.
        self.arena: Section | None = None
        self.cells: dict[tuple[int, int], Tile] = {}
        self._is_arranged = False

    @staticmethod
    def around(node: Node) -> "Place | None":
        while node is not None and not isinstance(node, Place):
            node = node.get_parent()
        return node

    @property
    def music(self) -> MusicPlayer:
        return self.get_node("Music", MusicPlayer)

    def _ready(self) -> None:
        self._arrange()

    def _physics_process(self, delta: float) -> None:
        if not self._is_arranged or self.sections != self.get_children(Section):
            self._arrange()
        if state(self).state == "playing":
            self.clock += delta
        if self.arena is not None:
            corner = Vector2(self.arena.global_position.x, self.bounds.end.y - self.get_tree().size.y)
            self.view_corner = self.view_corner.move_toward(corner, _CLOSING_SPEED * delta)

    def confine(self, arena: Section | None, player: Vector2 = Vector2.ZERO) -> None:
        """Keep the player and the camera in the last section, or with None let them go."""
        self.arena, screen, top = arena, self.get_tree().size, self.bounds.y - self.global_position.y
        self.view_corner = self.bounds.position
        if arena is not None:
            self.view_corner, top = Vector2(*map(max, self.view_corner, player - screen * (0.6, 0.8))), 0.0
        self.get_node("Walls/Left", Node2D).x = arena.x if arena else 0.0
        self.get_node("Walls/Ceiling", Node2D).y = top - (0 if self.flight else 3 * TILE)

    def start_point(self, section: str = "") -> Vector2:
        if not self.sections:
            return self.global_position
        first = self.get_node(section, Section) if section else self.sections[0]
        return first.to_global(first.point_at(Spot(1) if section else self.start))

    def tile_at(self, x: float, y: float) -> Tile | None:
        """At a global point."""
        return self.cells.get((math.floor(x / TILE), math.floor(y / TILE)))

    def set_present(self, present: bool) -> None:
        self.visible, self.process_mode = present, "inherit" if present else "disabled"
        (self.entered if present else self.left).emit()

    def _disarrange(self) -> None:
        self._is_arranged = False

    def _arrange(self) -> None:
        self.sections, self.cells, self._is_arranged = self.get_children(Section), {}, True
        bottom = self.get_tree().size.y
        x, top = 0.0, 0.0
        for section in self.sections:
            if not section.changed.is_connected(self._disarrange):
                section.changed.connect(self._disarrange)
            section.position = x, bottom - section.get_rect().height
            section.texture = self.tileset
            section.furnish(self.snack)
            section.trim(self.fringe)
            left, above = (round(side / TILE) for side in section.global_position)
            for column, row in section.get_used_cells():
                if tile := section.get_tile((column, row)):
                    self.cells[left + column, above + row] = tile
            x, top = x + section.get_rect().width, min(top, section.y)
        self.bounds = Rect2(self.global_position.x, self.global_position.y + top, x, bottom - top)
        self.get_node("Walls/Right", Node2D).x = x
        self.confine(self.arena if self.arena in self.sections else None, self.bounds.end)
