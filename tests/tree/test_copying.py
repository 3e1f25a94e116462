import pytest

from showdown import Area2D, Label, MultiSprite2D, Node, Node2D, RemoteTransform2D, Tile, TileMap, Timer
from showdown.nodes.types import BUILT_IN_NODES
from showdown.scene.dump import dump_node

MOB = """\
script: mob.py
groups: [mobs]
position: [3, 4]
children:
  - {name: Fuse, type: Timer, wait_time: 0.5, autostart: true, unique_name_in_owner: true, connect: {timeout: "..:pop"}}
"""
SCRIPT = """\
from showdown import Node, Node2D, Timer
class Mob(Node2D):
    loot: list[str] = []
    fuse: Timer | None = None
    boss: Node | None = None
    pops: int = 0
    def pop(self): self.pops += 1
"""


def test_a_duplicate_has_its_own_values_children_and_wiring(load):
    game = load(MOB, {"scripts/mob.py": SCRIPT})
    mob = game.root
    mob.loot, mob.fuse, mob.boss, mob.rotation = ["gem"], mob.get_node("Fuse"), game.tree.root, 0.1
    twin = game.tree.root.add_child(mob.duplicate())
    mob.loot.clear()
    mob.get_node("Fuse").stop()
    game.run_for(0.6)
    assert (twin.position, twin.rotation, twin.loot, twin.is_in_group("mobs")) == ((3, 4), 0.1, ["gem"], True)
    assert (twin.fuse, twin.boss, twin.pops, mob.pops) == (twin.get_node("%Fuse"), game.tree.root, 1, 0)


@pytest.mark.parametrize("cls", BUILT_IN_NODES.values(), ids=BUILT_IN_NODES)
def test_every_type_duplicates_to_the_same_dump(scene, cls):
    game = scene(Node2D)
    node = game.root.add_child(Node2D()).add_child(cls())
    twin = game.root.add_child(Node2D()).add_child(node.duplicate())
    game.step(2)
    assert list(map(dump_node, twin.walk())) == list(map(dump_node, node.walk()))


def test_cells_and_arrays_are_copied():
    level, crowd = TileMap(tiles={"#": Tile()}, grid="#."), MultiSprite2D(count=1)
    level.set_cell((3, 0), 7)
    crowd.positions[0] = 5
    level_twin, crowd_twin = level.duplicate(), crowd.duplicate()
    level.set_cell((0, 0))
    crowd.positions[0] = 9
    assert [level_twin.get_cell((x, 0)) for x in (0, 3)] == ["#", 7] and crowd_twin.positions.tolist() == [[5, 5]]


def test_finding_children_by_name_and_type():
    top = Node()
    coin = top.add_child(Area2D(name="Coin1"))
    inner, fuse = coin.add_child(Label(name="Coin[2]")), top.add_child(Timer(name="Fuse"))
    assert top.find_children("Coin*") == top.find_children("*", "Node2D") == [coin, inner]
    assert top.find_children("", Timer) == [fuse] and top.find_children("Coin*", recursive=False) == [coin]
    assert (top.find_child("Coin[?]"), top.find_child("Coin")) == (inner, None)


def test_a_remote_transform_moves_its_target_in_the_same_tick_and_outlives_it(tree):
    hand = tree.root.add_child(Node2D(rotation=1))
    sword = tree.root.add_child(Node2D(name="Bag", x=50, scale=(2, 2))).add_child(Node2D(name="Sword"))
    hand.add_child(RemoteTransform2D(remote_path="/root/Bag/Sword", update_rotation=False))
    hand.create_tween().tween_property(hand, "y", 600, 1)
    tree.tick()
    assert sword.global_position == pytest.approx((0, 10)) and (sword.rotation, sword.scale) == (0, (0.5, 0.5))
    sword.free()
    tree.tick()
