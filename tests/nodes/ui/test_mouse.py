"""Where a click goes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import (
    Area2D,
    Button,
    Camera2D,
    CanvasLayer,
    CollisionShape2D,
    Color,
    ColorRect,
    Control,
    Label,
    Node2D,
    PanelContainer,
)


class World(Node2D):
    def _ready(self):
        self.heard = []
        for node in self.walk():
            if isinstance(node, Button):
                node.pressed.connect(self.heard.append, arguments=(node.name,))
            elif isinstance(node, Area2D):
                node.input_event.connect(lambda event, name=node.name: event.pressed and self.heard.append(name))

    def _unhandled_input(self, event):
        if event.pressed:
            self.heard.append("game")


def holding(parent, *children):
    for child in children:
        parent.add_child(child)
    return parent


def area(**properties):
    return holding(Area2D(**{"position": (50, 20), **properties}), CollisionShape2D(shape={"circle": 20}))


def cover(**properties):
    return ColorRect(size=(400, 300), **properties)


CASES = {
    "an opaque box covers": (lambda: [Button(), cover()], ["game"]),
    "a faint one does not": (lambda: [Button(), cover(color="#00000040")], ["Button"]),
    "nor a faded one": (lambda: [Button(), holding(Node2D(alpha=0.2), cover())], ["Button"]),
    "nor a hidden one": (lambda: [Button(), cover(visible=False)], ["Button"]),
    "nor one that ignores": (lambda: [Button(), cover(mouse_filter="ignore")], ["Button"]),
    "nor a button's own": (lambda: [holding(Button(), cover())], ["Button"]),
    "nor a label": (lambda: [Button(), Label(text="Hello", size=(400, 300))], ["Button"]),
    "a panel stops": (lambda: [Button(), PanelContainer(size=(400, 300))], []),
    "a paused one too": (lambda: [Button(), PanelContainer(size=(400, 300), process_mode="disabled")], []),
    "and a bare control, if told": (lambda: [Button(), Control(size=(400, 300), mouse_filter="stop")], []),
    "a disabled button covers": (lambda: [Button(), Button(disabled=True)], ["game"]),
    "z_index": (lambda: [Button(name="Front", z_index=1), Button()], ["Front"]),
    "a layer": (lambda: [holding(CanvasLayer(), Button(name="Front")), Button(z_index=9)], ["Front"]),
    "a low layer": (lambda: [Button(name="Front"), holding(CanvasLayer(layer=-1), Button())], ["Front"]),
    "y": (lambda: [holding(Node2D(y_sort_enabled=True), Button(name="Front", y=5), Button())], ["Front"]),
    "an area": (lambda: [area()], ["Area2D", "game"]),
    "not its corner": (lambda: [area(position=(66, 36))], ["game"]),
    "the top area": (lambda: [area(name="Front", z_index=1), area()], ["Front", "game"]),
    "an area under a button": (lambda: [area(), Button()], ["Button"]),
    "an area under a box": (lambda: [area(), cover()], ["game"]),
    "an area with a box of its own": (lambda: [holding(area(), cover(centered=True))], ["Area2D", "game"]),
    "an area that is not pickable": (lambda: [Button(), area(input_pickable=False)], ["Button"]),
    "through a camera": (lambda: [area(position=(570, 750)), Camera2D(position=(1000, 1000))], ["Area2D", "game"]),
}


@pytest.mark.parametrize(("nodes", "heard"), CASES.values(), ids=CASES)
def test_a_click_goes_to_what_is_drawn_on_top(scene, nodes, heard):
    game = scene(holding(World(), *nodes()))
    game.step()
    game.click((50, 20))
    assert game.root.heard == heard


NODES = st.tuples(st.integers(0, 6), st.integers(-1, 1), st.booleans(), st.booleans(), st.integers(-3, 3))


@given(st.lists(NODES, min_size=2, max_size=7))
def test_the_button_that_is_pressed_is_the_one_whose_colour_shows(scene, opengl, rows):
    nodes = [World()]
    for number, (parent, z_index, is_relative, sorts, y) in enumerate(rows):
        button = Button(name=str(number), fill_color=Color(number / 10, 1, 0), y=y, z_index=z_index, size=(160, 80))
        button.z_as_relative, button.y_sort_enabled = is_relative, sorts
        nodes.append(nodes[parent % len(nodes)].add_child(button))
    game = scene(nodes[0])
    seen = game.screenshot(scale=0.1).getpixel((5, 4))[0]
    game.click((50, 40))
    assert game.root.heard == [str(round(seen / 25.5))]


@pytest.mark.parametrize("make", [area, Button])
def test_hovering_follows_things_that_change_under_a_still_pointer(scene, make):
    game = scene(holding(Node2D(), node := make(), lid := cover(visible=False)))
    seen = []
    node.mouse_entered.connect(seen.append, arguments=("in",))
    node.mouse_exited.connect(seen.append, arguments=("out",))
    game.move_mouse((50, 20))
    for change in (lambda: None, lid.show, lid.hide, lambda: setattr(node, "x", 500)):
        change()
        game.step(2)
    assert seen == ["in", "out", "in", "out"]


def test_a_script_sees_an_event_first_and_may_keep_it_from_the_widget(scene):
    class Guarded(Button):
        def _gui_input(self, event):
            self.accept_event()

    game = scene(holding(World(), Guarded(autofocus=True)))
    game.click((50, 20))
    game.tap("enter")
    assert game.root.heard == []


def test_a_gui_input_that_the_script_calls_itself_is_left_to_it(scene):
    class Old(Button):
        calls: int = 0

        def _input(self, event):
            self._gui_input(event)

        def _gui_input(self, event):
            self.calls += 1

    game = scene(Old)
    game.click((50, 20))
    assert game.root.calls == 3


@pytest.mark.parametrize("signal", ["pressed", "focus_entered", "mouse_entered", "gui_input"])
def test_a_handler_may_free_the_control_at_once(scene, signal):
    game = scene(holding(Node2D(), button := Button(tooltip_text="Hello")))
    getattr(button, signal).connect(button.free, arguments=())
    game.click((50, 20))
    game.step(40)
    assert game.root.get_children() == []


def test_a_tooltip_comes_after_a_rest_stays_on_the_screen_and_is_no_node(scene, opengl):
    game = scene(Button(position=(800, 492), tooltip_text="A rather long note that would run off the screen"))
    game.move_mouse((950, 530))
    game.step(10)
    before, nodes = game.screenshot(), game.dump()["nodes"]
    assert before.getbbox() == (800, 492, 960, 540)
    game.step(30)
    left, top, *_ = game.screenshot().getbbox()
    assert 600 < left < 800 and top < 492 and game.dump()["nodes"] == nodes
    game.root.free()
    assert game.screenshot().getbbox() is None


@pytest.mark.parametrize("signal", ["focus_exited", "mouse_exited"])
def test_a_control_that_leaves_says_so_while_its_children_and_siblings_are_still_there(load, signal):
    game = load(
        f"""
        type: Node2D
        children:
          - name: Go
            type: Button
            autofocus: true
            connect: {{{signal}: ["Blip:play", "../Later:play"]}}
            children: [{{name: Blip, type: SoundPlayer, sound: blip.yaml}}]
          - {{name: Later, type: SoundPlayer, sound: blip.yaml}}
        """,
        {"assets/blip.yaml": "{cpm: 60, cycles: 1, layers: {a: {notes: c}}}"},
    )
    game.move_mouse("Go")
    game.step()
    game.tree.reload_current_scene()
    assert game.sounds == ["blip.yaml"] * 2
