import numpy as np

from showdown import AStarGrid2D, InputEvent, Line2D, MultiSprite2D, Vector2


class Crowd(MultiSprite2D):
    def _ready(self) -> None:
        self.grid = AStarGrid2D.from_tile_map(self.get_node("../Walls"), "only_if_no_obstacles")
        rng = np.random.default_rng(self.get_tree().rng("crowd").getrandbits(32))
        self.speeds = rng.uniform(20, 90, (self.count, 1))
        self.lanes = rng.uniform(-11, 11, (self.count, 2))  # Each keeps to one side, or all would walk in a line.
        self.positions = rng.uniform((520, 40), (730, 90), (self.count, 2)) + self.lanes
        self.head_for(Vector2(160, 335))

    def head_for(self, point: Vector2) -> None:
        target = self.grid.point_to_id(point)
        self.field = self.grid.get_flow_field(target)
        self.get_node("../Route", Line2D).points = self.grid.get_point_path((28, 2), target)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed:
            self.head_for(self.get_global_mouse_position())

    def _process(self, delta: float) -> None:
        self.positions += self.field.get_directions(self.positions - self.lanes) * self.speeds * delta
