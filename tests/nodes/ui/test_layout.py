"""Minimum sizes, flags, and when layout runs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Button, ColorRect, Control, GridContainer, HBoxContainer, Label, PanelContainer, VBoxContainer
from showdown.nodes.ui import placed
from showdown.testing import Game

BOX = '<svg width="40" height="20"><rect width="40" height="20"/></svg>'


def box(node):
    return tuple(node.get_screen_transform() * node.get_rect())


def test_expanding_children_share_by_ratio_but_keep_their_minimum(load):
    game = load("""
        type: HBoxContainer
        size: [400, 50]
        separation: 0
        children:
          - {name: Fixed, type: Control, size: [100, 10]}
          - {name: One, type: Control, size_flags_horizontal: expand_fill, size_flags_vertical: fill}
          - {name: Two, type: Control, size: [20, 10], size_flags_horizontal: expand_fill, size_flags_stretch_ratio: 2,
             size_flags_vertical: shrink_end}
    """)
    assert [box(game.node(name)) for name in ("One", "Two")] == [(100, 0, 100, 50), (200, 40, 200, 10)]
    game.node("One").custom_minimum_size = (250, 0)
    game.step()
    assert [game.node(name).size.x for name in ("One", "Two")] == [250, 50]
    game.root.size, game.node("One").custom_minimum_size = (10, 10), (0, 0)
    game.step()
    assert [game.node(name).size.x for name in ("One", "Two")] == [0, 20]


def test_margins_centres_and_panels_nest(load):
    game = load("""
        type: CenterContainer
        anchors_preset: full_rect
        children:
          - name: Panel
            type: PanelContainer
            children:
              - name: Margin
                type: MarginContainer
                margin: 6
                margin_left: 26
                children: [{name: Inner, type: ColorRect, size: [100, 60]}]
    """)
    assert box(game.node("Panel")) == (400, 220, 160, 100)
    assert box(game.node("Panel/Margin/Inner")) == (440, 240, 100, 60)


def test_a_grid_gives_each_column_its_widest_child_and_closes_up_over_a_hidden_one(scene):
    grid = GridContainer(columns=2, h_separation=10, v_separation=5)
    cells = [grid.add_child(Control(size=size)) for size in [(10, 10), (30, 20), (50, 10)]]
    game = scene(grid)
    assert list(map(box, cells)) == [(0, 0, 50, 20), (60, 0, 30, 20), (0, 25, 50, 10)] and grid.size == (90, 35)
    cells[0].hide()
    game.step()
    assert list(map(box, cells[1:])) == [(0, 0, 30, 20), (40, 0, 50, 20)]
    grid.move_child(cells[2], 0)
    game.step()
    assert cells[2].x == 0


@pytest.mark.parametrize("kind", ["Label, autowrap: true", "RichTextLabel"])
def test_wrapped_text_makes_its_panel_taller_in_the_same_tick(load, kind):
    game = load(
        f"{{type: PanelContainer, size: [600, 0], children: [{{name: A, type: {kind}, text: {'word ' * 10}}}]}}"
    )
    line = game.node("A").size.y
    game.root.size = (190, 0)
    game.step()
    assert game.node("A").size == pytest.approx((162, 4 * line)) and game.root.size.y == pytest.approx(4 * line + 28)


@pytest.mark.parametrize("container", ["VBoxContainer", "PanelContainer", "GridContainer", "TabContainer"])
@pytest.mark.parametrize("child", ["Sprite2D", "TextureRect"])
def test_an_anchored_container_can_hold_a_child_that_loads_an_asset(load, container, child):
    text = f"{{type: {container}, anchors_preset: center, children: [{{name: A, type: {child}, texture: a.svg}}]}}"
    root = load(text, {"assets/a.svg": BOX}).root
    assert root.get_rect().width >= 40 and root.to_global(root.get_rect().get_center()) == pytest.approx((480, 270))


def test_a_box_follows_a_sprite_and_a_script_with_its_own_rect(load):
    class Growing(Control):
        width: float = 10

        def get_rect(self):
            return super().get_rect()._replace(width=self.width)

    game = load("{type: HBoxContainer, separation: 0, children: [{name: A, type: Sprite2D}]}", {"assets/a.svg": BOX})
    growing, last = game.root.add_child(Growing()), game.root.add_child(Control())
    places = []
    for node, name, value in [(last, "name", "B"), (game.node("A"), "texture", "a.svg"), (growing, "width", 25)]:
        setattr(node, name, value)
        game.step()
        places.append(last.x)
    assert places == [10, 50, 65]


def test_a_control_that_leaves_a_container_has_its_own_size_again(tree):
    panel = tree.root.add_child(PanelContainer(size=(300, 300)))
    button, game = panel.add_child(Button()), Game(tree)
    resizes = game.watch(button.resized)
    game.step(3)
    assert button.size == (272, 272) and len(resizes) == 1
    button.reparent(tree.root)
    assert button.size == (160, 48)


def test_an_anchor_takes_back_a_move_and_follows_a_window_that_expands(load):
    game = load(
        "{type: Control, size: [10, 10], anchors_preset: bottom_right}", {"scenes/game.yaml": "stretch: expand"}
    )
    game.root.position = (0, 0)
    game.step()
    assert game.root.position == (950, 530)
    game.resize((2400, 1080))
    assert (game.tree.size, game.root.position) == ((1200, 540), (1190, 530))


def test_layout_runs_only_for_what_has_changed(tree, monkeypatch):
    page = tree.root.add_child(VBoxContainer(anchors_preset="center"))
    rows = [page.add_child(HBoxContainer()) for _ in range(20)]
    labels = [row.add_child(Label(text="Hello")) for row in rows]
    tree.tick()
    sized, resize = [], placed.resize
    monkeypatch.setattr(HBoxContainer, "__arrange__", lambda self, axis: sized.append(self))
    monkeypatch.setattr(placed, "resize", lambda *arguments: sized.append(None) or resize(*arguments))
    labels[3].color = "red"
    tree.tick()
    assert sized == []
    labels[3].text = "Goodbye"
    tree.tick()
    assert set(sized) - {None} == {rows[3]}


KINDS = [HBoxContainer, VBoxContainer, PanelContainer, GridContainer]
EDITS = st.tuples(
    st.integers(0, 11),
    st.one_of(
        st.tuples(st.just("size"), st.tuples(st.sampled_from([0, 30, 200]), st.sampled_from([0, 30, 200]))),
        st.tuples(st.just("visible"), st.booleans()),
        st.tuples(
            st.sampled_from(["size_flags_horizontal", "size_flags_vertical"]),
            st.sampled_from(["expand_fill", "shrink_end"]),
        ),
    ),
)


@given(st.lists(st.sampled_from(KINDS), min_size=4, max_size=4), st.lists(EDITS, max_size=8))
def test_a_layout_that_was_edited_is_the_one_that_would_be_built_afresh(scene, kinds, edits):
    def layout(is_live):
        nodes = [kind() for kind in kinds] + [ColorRect(size=(20, 10)) for _ in range(4)]
        nodes += [Label(text="some words to wrap " * 2, autowrap=True) for _ in range(4)]
        for index, node in enumerate(nodes[1:], 1):
            nodes[index // 2 if index < 4 else index % 4].add_child(node)
        game = scene(nodes[0]) if is_live else None
        for index, (name, value) in edits:
            setattr(nodes[index], name, value)
            game and game.step()
        (game or scene(nodes[0])).step()
        return [side for node in nodes if node.is_visible_in_tree() for side in box(node)]

    assert layout(True) == pytest.approx(layout(False))
