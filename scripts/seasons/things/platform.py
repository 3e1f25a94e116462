from scripts.seasons.things.mover import Mover
from scripts.seasons.world.section import TILE
from showdown import CollisionShape2D, Node2D, Shape, StaticBody2D, TileMap, Vector2, observed


class Platform(Mover):
    """Its origin is the middle of its top. With a `height` it is a solid block, and otherwise one-way.

    Below a `presence` of 1 it is there for only that share of each period. `belt` carries what stands on it.
    """

    width: int = observed(3, "_resettle")
    height: int = observed(0, "_resettle")
    belt: float = observed(0.0, "_resettle")
    presence: float = 1.0
    warning: float = 0.45  # Seconds of trembling before it goes.

    floor = 0

    def settle(self) -> None:
        super().settle()
        self.set_physics_process(True)
        wide, deep = self.width * TILE, self.height * TILE or TILE / 3
        shape, look = self.get_node("Body/Shape", CollisionShape2D), self.get_node("Look", TileMap)
        shape.shape, shape.y, shape.one_way_collision = Shape(rectangle=(wide, deep)), deep / 2, not self.height
        self.get_node("Body", StaticBody2D).constant_linear_velocity = Vector2(self.belt, 0)
        look.x, look.grid = -wide / 2, ("B" * self.width + "\n") * self.height or "=" * self.width
        if self.place:
            look.texture = self.place.tileset
        belt = self.get_node("Belt", TileMap)
        belt.x, belt.visible = look.x, bool(self.belt)
        self._turn_belt()

    def is_there_at(self, time: float) -> bool:
        return self.visible and (time / self.period + self.phase) % 1 < self.presence

    def _physics_process(self, delta: float) -> None:
        super()._physics_process(delta)
        self._turn_belt()
        if self.presence < 1 or not self.visible or self.get_node("Body/Shape").disabled:
            is_there, look = self.is_there_at(self.clock), self.get_node("Look", Node2D)
            self.get_node("Body/Shape", CollisionShape2D).disabled = not is_there
            is_going = is_there and not self.is_there_at(self.clock + self.warning)
            look.alpha = 0.7 if is_going else 1.0 if is_there else 0.2
            look.y = int(self.clock * 30) % 2 * 3 * is_going

    def _turn_belt(self) -> None:
        if self.belt:
            belt, step = self.get_node("Belt", TileMap), "abcdef"[int(self.clock * self.belt / 3) % 6]
            if belt.grid.strip() != step * self.width:
                belt.grid = step * self.width
