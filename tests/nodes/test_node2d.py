import math
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Color, Label, Node, Node2D, Rect2, SceneTree, ShowdownError, Transform2D, Vector2
from showdown.canvas.canvas_node import item_of
from showdown.render.frame import Frame
from showdown.render.quad import to_screen


def approx(*numbers):
    return pytest.approx(numbers, abs=1e-4)


@pytest.mark.parametrize(
    ("parent_turn", "turn", "position", "angle", "scale", "point", "local"),
    [
        (90, 0, (85, 70), 90, (2, 3), (79, 72), (-25, 33.3333)),
        (30, 45, (109.8205, 72.9904), 86.3099, (2.5495, 2.5495), (105.4138, 77.7946), (-55.8013, 2.2329)),
    ],
)
def test_transforms_match_godot(parent_turn, turn, position, angle, scale, point, local):
    parent = Node2D(position=(100, 50), rotation_degrees=parent_turn, scale=(2, 3))
    child = parent.add_child(Node2D(position=(10, 5), rotation_degrees=turn))
    assert child.global_position == approx(*position)
    assert (child.global_rotation * 57.29577951, *child.global_scale) == approx(angle, *scale)
    assert child.to_global((1, 2)) == approx(*point)
    assert child.to_local(child.to_global((1, 2))) == approx(1, 2)
    child.global_position = (0, 0)
    assert child.position == approx(*local)


def test_a_plain_node_or_top_level_cuts_off_the_transform(tree):
    parent = tree.root.add_child(Node2D(position=(100, 50), visible=False))
    below_plain = parent.add_child(Node()).add_child(Node2D(position=(10, 5)))
    top_level = parent.add_child(Node2D(position=(10, 5), top_level=True))
    assert below_plain.global_position == top_level.global_position == (10, 5)
    assert (below_plain.is_visible_in_tree(), top_level.is_visible_in_tree()) == (True, False)


def test_vectors_are_immutable_and_the_error_says_what_to_write():
    with pytest.raises(AttributeError, match=r"write `node.x = 7`"):
        Node2D().position.x = 7


def test_vector_arithmetic_takes_plain_pairs():
    vector = Vector2(3, 4)
    assert (vector + (1, 1), (1, 1) - vector, 2 * vector, vector / (3, 2)) == (
        (4, 5),
        (-2, -3),
        (6, 8),
        (1, 2),
    )
    assert vector.normalized() == (0.6, 0.8)
    assert vector.move_toward((3, 9), 99) == (3, 9)
    assert (vector.bounce((0, -1)), vector.slide((1, 0)), vector.limit_length(2.5)) == ((3, -4), (0, 4), (1.5, 2))
    assert Vector2.ZERO.normalized() == (0, 0)


def test_z_index_has_godots_range():
    with pytest.raises(ValueError, match="from -4096 to 4096"):
        Node2D().z_index = 5000


def test_values_survive_entering_leaving_and_the_arrays_growing(tree):
    first = tree.root.add_child(Node2D(position=(1, 2), modulate="red"))
    others = [tree.root.add_child(Node2D(x=number)) for number in range(200)]
    first.y += 1
    tree.root.remove_child(first)
    tree.root.add_child(Node2D(x=-1))
    assert (first.position, first.modulate) == ((1, 3), Color(1, 0, 0))
    assert [node.x for node in others] == list(range(200))


def test_reparenting_keeps_the_global_transform(tree):
    node = tree.root.add_child(Node2D(position=(10, 20)))
    node.reparent(tree.root.add_child(Node2D(position=(5, 5), rotation=1, scale=(2, 2))))
    assert (*node.global_position, node.global_rotation, *node.global_scale) == approx(10, 20, 0, 1, 1)


def test_a_script_may_change_the_default_of_a_built_in_property(tree):
    class Title(Label):
        position = (5, 6)
        text: str = "Hello"
        tags: list[str] = []

    title, other = tree.root.add_child(Title()), Title(text="Bye")
    title.x += 1
    title.tags.append("mine")
    assert (title.position, title.text, other.text, other.tags) == ((6, 6), "Hello", "Bye", [])


def test_a_misspelt_keyword_is_an_error():
    with pytest.raises(ShowdownError, match="did you mean 'position'"):
        Node2D(postion=(1, 2))


numbers = st.floats(-3, 3)


@given(st.lists(st.tuples(st.integers(0, 20), st.tuples(*[numbers] * 5), st.sampled_from("nnntp")), max_size=7))
def test_the_renderers_bulk_transforms_equal_each_nodes_own(specs):
    tree = SceneTree()
    nodes = [tree.root]
    for parent, (x, y, turn, *scale), kind in specs:
        placed = Node2D(position=(x, y), rotation=turn, scale=scale, top_level=kind == "t")
        nodes.append(nodes[parent % len(nodes)].add_child(Node() if kind == "p" else placed))
    frame = Frame(tree)
    frame.prepare(1)
    for node in nodes:
        if isinstance(node, Node2D):
            assert to_screen(frame.places[item_of(node).slot]) == pytest.approx(node.get_global_transform(), 1e-3, 1e-2)


def test_any_mutable_default_is_copied_but_a_class_variable_is_shared():
    class Bag:
        pass

    class Hero(Node):
        bag: Bag = Bag()
        pair: tuple = ([], 1)
        census: ClassVar[list] = []

    first, second = Hero(), Hero()
    assert first.bag is not second.bag and first.pair[0] is not second.pair[0]
    assert first.census is second.census


def test_a_transform_multiplies_points_rectangles_and_transforms():
    double, move = Transform2D(2, 0, 0, -2), Transform2D(ox=10)
    assert (double * move * (1, 1), move * double * Vector2(1, 1)) == ((22, -2), (12, -2))
    assert double * Rect2(1, 1, 2, 3) == Rect2(2, -8, 4, 6)


def test_vectors_work_by_component_and_measure_angles_clockwise():
    vector = Vector2(-3, 0)
    assert (vector.abs(), vector.sign(), vector.clamp((-1, 2), (1, 5))) == ((3, 0), (-1, 0), (-1, 2))
    assert Vector2.RIGHT.angle_to(Vector2.DOWN) == -Vector2.DOWN.angle_to((5, 0)) == pytest.approx(math.pi / 2)


def test_a_default_may_be_written_in_shorthand():
    class Ball(Node2D):
        velocity: Vector2 = (1, 2)
        tint: "Color" = "red"
        pair: tuple[int, int] = (1, 2)

    assert (Ball().velocity * 0.5, Ball().tint, type(Ball().pair)) == ((0.5, 1), Color(1, 0, 0), tuple)


def test_a_marker_is_a_point_that_follows_its_parent(load):
    muzzle = "{name: Muzzle, type: Marker2D, position: [10, 0]}"
    game = load(f"{{type: Node2D, position: [5, 5], rotation_degrees: 90, children: [{muzzle}]}}")
    assert game.node("Muzzle").global_position == pytest.approx((5, 15))
