from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Area2D, CollisionShape2D, Node2D, SceneTree, ScriptError, Shape, is_instance_valid

BOX = Shape(rectangle=(20, 20))


class Sensors:
    def __init__(self, tree):
        self.tree, self.log = tree, []

    def add(self, name, shape=BOX, **properties):
        area = Area2D(name=name, **properties)
        area.add_child(CollisionShape2D(name="Shape", shape=shape))
        area.area_entered.connect(lambda other: self.log.append(f"{name}+{other.name}"))
        area.area_exited.connect(lambda other: self.log.append(f"{name}-{other.name}"))
        return self.tree.root.add_child(area)

    def tick(self):
        self.tree.tick()
        return self.take()

    def take(self):
        seen, self.log = " ".join(self.log), []
        return seen


@pytest.fixture
def world(tree):
    return Sensors(tree)


@pytest.fixture
def pair(world):
    areas = world.add("X"), world.add("Y", x=10)
    assert world.tick() == "X+Y Y+X"
    return areas


def test_signals_come_in_the_tick_that_first_sees_the_overlap(world, pair):
    pair[1].x = 100
    assert world.tick() == "X-Y Y-X"
    assert world.tick() == ""


def test_two_shapes_give_one_signal(world):
    world.add("X").add_child(CollisionShape2D(shape=BOX))
    world.add("Y")
    assert world.tick() == "X+Y Y+X"


def test_signals_are_in_creation_order(world):
    for name in "CAB":
        world.add(name)
    assert world.tick() == "C+A C+B A+C A+B B+C B+A"


@pytest.mark.parametrize(
    ("shape", "properties", "touches"),
    [
        (BOX, {"x": 20}, True),
        (BOX, {"x": 20.01}, False),
        (BOX, {"x": 29, "scale": (2, 1)}, True),
        (BOX, {"x": 29, "scale": (-2, 1)}, True),
        (BOX, {"x": 23, "rotation_degrees": 45}, True),
        (BOX, {"scale": (0, 0)}, False),
        (BOX, {"visible": False}, True),
        (Shape(circle=10), {"position": (17, 17)}, True),
        (Shape(circle=10), {"position": (18, 18)}, False),
        (Shape(circle=10), {"x": 39, "scale": (3, 1)}, True),
        (Shape(circle=10), {"y": 21, "scale": (3, 1)}, False),
        (Shape(capsule=(5, 40)), {"y": 29}, True),
        (Shape(capsule=(5, 40)), {"x": 16}, False),
        (Shape(polygon=((0, 0), (30, 0), (0, 30))), {"position": (-24, -24)}, True),
        (Shape(polygon=((0, 0), (30, 0), (0, 30))), {"position": (-26, -26)}, False),
    ],
)
def test_geometry(world, shape, properties, touches):
    box, other = world.add("X"), world.add("Y", shape, **properties)
    world.tick()
    assert box.overlaps_area(other) == touches


def test_capsules_touch_each_other(world):
    world.add("X", Shape(capsule=(5, 40)))
    world.add("Y", Shape(capsule=(5, 40)), x=9)
    assert world.tick() == "X+Y Y+X"


@pytest.mark.parametrize("bit", [2, 1 << 31])
def test_masks_are_one_way(world, bit):
    world.add("X", collision_layer=1, collision_mask=bit)
    world.add("Y", collision_layer=bit, collision_mask=0)
    world.add("Z", collision_layer=1 << 15 | 1 << 17, collision_mask=0)
    assert world.tick() == "X+Y"


@pytest.mark.parametrize(
    ("name", "off", "on", "change"),
    [
        ("monitorable", False, True, "Y?X"),
        ("monitoring", False, True, "X?Y"),
        ("collision_mask", 0, 1, "X?Y"),
    ],
)
def test_changing_what_an_area_sees_exits_and_enters(world, pair, name, off, on, change):
    setattr(pair[0], name, off)
    assert world.tick() == change.replace("?", "-")
    setattr(pair[0], name, on)
    assert world.tick() == change.replace("?", "+")


def test_disabling_the_shape_exits_but_resizing_or_reparenting_in_place_is_silent(world, pair):
    pair[0].get_node("Shape").shape = {"circle": 12}
    pair[1].reparent(world.tree.root.add_child(Node2D(x=50)))
    assert world.tick() == ""
    pair[0].get_node("Shape").disabled = True
    assert world.tick() == "X-Y Y-X"


def test_freeing_exits_both_sides_at_once_while_still_in_the_tree(world, pair):
    x, y = pair
    inside = []
    x.area_exited.connect(lambda other: inside.append(other.is_inside_tree()))
    y.free()
    assert (world.take(), inside, x.get_overlapping_areas()) == ("Y-X X-Y", [True], [])
    assert world.tick() == ""


def test_a_handler_may_free_add_and_disable(world):
    x, y, _ = world.add("X"), world.add("Y", collision_mask=0), world.add("Z", collision_mask=0)

    def meddle():
        y.free()
        x.monitoring = False
        world.add("N", collision_layer=0)

    x.area_entered.connect(meddle, one_shot=True)
    assert world.tick() == "X+Y X-Y"
    assert world.tick() == "N+X N+Z"


def test_an_exception_in_a_handler_is_not_swallowed(world):
    world.add("X").area_entered.connect(lambda: 1 / 0)
    world.add("Y")
    with pytest.raises(ScriptError, match="/root/X: ZeroDivisionError"):
        world.tick()


@pytest.mark.parametrize("shape", [BOX, Shape(circle=2)])
@pytest.mark.parametrize(("continuous", "expected"), [(False, ["", ""]), (True, ["X+Y Y+X", "X-Y Y-X"])])
def test_only_a_continuous_area_sees_what_it_jumps_over(world, shape, continuous, expected):
    bullet = world.add("X", shape, position=(-100, -100), continuous=continuous)
    world.add("Y")
    world.add("OffThePath", position=(60, -60))
    world.tick()
    bullet.position = (100, 100)
    assert [world.tick(), world.tick()] == expected


@pytest.mark.parametrize("ticks_between", [1, 3])
@pytest.mark.parametrize("target", [(100, 100), (-100, -100)])
def test_a_teleport_is_not_swept_and_the_next_move_is(world, target, ticks_between):
    bullet = world.add("X", position=(-100, -100), continuous=True)
    world.add("Y")
    world.tick()
    bullet.position = target
    bullet.reset_physics_interpolation()
    assert not any(world.tick() for _ in range(ticks_between))
    bullet.position = -bullet.position
    assert world.tick() == "X+Y Y+X"


ACTIONS = ["move", "move", "free", "remove", "add", "disable", "mask", "scale", "tick", "tick"]


@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 3), st.integers(0, 3)), max_size=40))
def test_every_entry_gets_exactly_one_exit(steps):
    world = Sensors(tree := SceneTree())
    areas = [world.add(name, continuous=name == "A") for name in "ABCD"]
    tree.tick()
    for action, index, amount in steps:
        area = areas[index]
        if action == "tick" or not is_instance_valid(area):
            tree.tick()
        elif action in ("remove", "add"):
            tree.root.remove_child(area) if area.is_inside_tree() else tree.root.add_child(area)
        elif action == "free":
            area.queue_free()
        elif action == "disable":
            area.get_node("Shape").disabled = amount > 1
        else:
            name, value = {"move": ("x", amount * 15), "mask": ("collision_mask", amount)}.get(
                action, ("scale", (amount, 1))
            )
            setattr(area, name, value)
    tree.close()
    inside = Counter()
    for entry in world.log:
        inside[entry[::2]] += 1 if "+" in entry else -1
        assert inside[entry[::2]] in (0, 1)
    assert not +inside
