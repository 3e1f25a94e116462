from typing import Literal

from scripts.seasons.player.player import HALF_WIDTH, HEIGHT, Player
from scripts.seasons.things.hazard import Hazard
from scripts.seasons.things.zone import Zone
from showdown import PackedScene, Particles2D, Rect2, Shape, Vector2

_CLEARANCE = 8.0
_SEARCH_STEP, _SEARCH_STEPS = 6.0, 100
_TERRAIN = 1


class Portal(Zone):
    """The way into a secret room. Whether it is `used` lives here, so each load of a level starts fresh."""

    room: PackedScene | None = None
    needs_sneak: bool = False
    one_shot: bool = True
    exit_side: Literal["left", "right"] = "left"
    used: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.one_shot and self.used)

    def _process(self, delta: float) -> None:
        self.get_node("Glimmer", Particles2D).emitting = self.is_open
        self.get_node("Look").alpha = 1.0 if self.is_open else 0.45

    def hold(self, player: Player) -> None:
        # The area still lists him for a tick after he has been put outside.
        if self.is_open and (player.sneaking or not self.needs_sneak) and player.box().intersects(self.box()):
            player.reached_portal.emit(self)

    def was_done(self) -> None:
        self.used = True

    def way_out(self) -> Vector2:
        """The nearest spot on `exit_side` that is in no wall, and that no hazard ever passes through."""
        way = -1 if self.exit_side == "left" else 1
        first = self.global_position + (way * (self.box().width / 2 + HALF_WIDTH + _CLEARANCE), -1)
        spots = [first + (way * step * _SEARCH_STEP, 0) for step in range(_SEARCH_STEPS)]
        danger = [box for hazard in self.get_tree().get_nodes_in_group("hazards", Hazard) for box in hazard.territory()]
        return next((spot for spot in spots if self._is_clear(spot, danger)), first)

    def _is_clear(self, feet: Vector2, danger: list[Rect2]) -> bool:
        """He may drop from there, so the way down must be clear too."""
        world = self.get_world_2d()
        ground = world.intersect_ray(feet, feet + (0, 2000), _TERRAIN)
        drop = ground.position.y - feet.y if ground else 0.0
        column = Rect2(feet.x - HALF_WIDTH, feet.y - HEIGHT, 2 * HALF_WIDTH, HEIGHT + drop).grow(_CLEARANCE)
        body = Shape(rectangle=(2 * HALF_WIDTH, HEIGHT))
        is_in_wall = world.intersect_shape(body, feet - (0, HEIGHT / 2), _TERRAIN)
        return ground is not None and not is_in_wall and not any(map(column.intersects, danger))
