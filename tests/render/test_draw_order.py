"""The renderer with a back end that needs no GL, against a plain reading of Godot's rules for y-sorting."""

from unittest.mock import Mock

from hypothesis import given
from hypothesis import strategies as st

from showdown import ColorRect, SceneTree, Transform2D
from showdown.canvas.canvas_node import item_of
from showdown.render.letterbox import Letterbox
from showdown.render.renderer import Renderer

nodes = st.tuples(
    st.integers(0, 30), st.integers(-3, 3), st.booleans(), st.sampled_from([0, 0, 0, 1]), st.sampled_from([1, 1, -2])
)


def in_order(node):
    """A node and all below it, as Godot draws them within one z index."""
    if not node.y_sort_enabled:
        return [node, *(each for child in node.get_children() for each in in_order(child))]

    def members(parent, to_head):
        for child in parent.get_children():
            place = to_head * child.get_transform()
            yield place.oy, [child] if child.y_sort_enabled else in_order(child)
            if child.y_sort_enabled:
                yield from members(child, place)

    units = sorted([(0, [node]), *members(node, Transform2D())], key=lambda unit: unit[0])
    return [each for _, unit in units for each in unit]


def drawn_order(renderer, made):
    renderer.draw(Letterbox(0, 0, 96, 54))
    by_slot = {item_of(node).slot: node for node in made}
    return [by_slot[slot] for slot in renderer.frame.quads["slot"].astype(int)]


@given(st.lists(nodes, min_size=1, max_size=25))
def test_nested_y_sorting_follows_godots_rules_as_nodes_move(resources, specs):
    tree, made = SceneTree(resources=resources), []
    for parent, y, sorts, z_index, scale in specs:
        node = ColorRect(size=(9, 9), y=y, y_sort_enabled=sorts, z_index=z_index, z_as_relative=False, scale=(1, scale))
        made.append((made[parent % len(made)] if made else tree.root).add_child(node))
    renderer = Renderer(tree, Mock(max_texture_side=256))
    for _ in range(2):
        assert drawn_order(renderer, made) == sorted(in_order(made[0]), key=lambda node: node.z_index)
        for index, node in enumerate(made):
            node.y = index % 3 - node.y


def test_many_plain_nodes_reach_the_back_end_as_one_batch(resources):
    tree, backend = SceneTree(resources=resources), Mock(max_texture_side=256)
    for index in range(300):
        tree.root.add_child(ColorRect(size=(2, 2), x=index, blend_mode=("mix", "add")[index % 2]))
    Renderer(tree, backend).draw(Letterbox(0, 0, 960, 540))
    assert [batch.length for batch in backend.draw.call_args.args[0]] == [300]
