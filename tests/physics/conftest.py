import pytest

from showdown import CharacterBody2D, CollisionShape2D, SceneTree, Tile, TileMap

TILES = {
    "#": Tile(),
    "=": Tile(collision="one_way"),
    "/": Tile(collision="slope_up"),
    "\\": Tile(collision="slope_down"),
}


class Walker(CharacterBody2D):
    pace: float = 0.0
    gravity: float = 1800.0

    def _physics_process(self, delta):
        self.velocity = (self.pace, self.velocity[1] + self.gravity * delta)
        self.move_and_slide()


class Yard:
    """Builds solid things in a tree."""

    def __init__(self, tree):
        self.tree = tree

    def add(self, kind, shape, parent=None, one_way=False, **properties):
        node = kind(**properties)
        node.add_child(CollisionShape2D(name="Shape", shape=shape, one_way_collision=one_way))
        return (parent or self.tree.root).add_child(node)

    def walker(self, x, feet, shape=None, **properties):
        """20 wide and 40 tall."""
        return self.add(Walker, shape or {"rectangle": (20, 40)}, position=(x, feet - 20), **properties)

    def map(self, *rows, **properties):
        return self.tree.root.add_child(TileMap(tiles=TILES, grid="\n".join(rows), tile_size=(40, 40), **properties))

    def step(self, ticks=1):
        for _ in range(ticks):
            self.tree.tick()


@pytest.fixture
def yard(tree):
    return Yard(tree)


@pytest.fixture
def new_yard():
    """For property tests, which need a tree for each example."""
    return lambda: Yard(SceneTree())
