import numpy as np
import pytest
from PIL import ImageGrab

from showdown import InputEvent, Label, Rect2, Vector2
from showdown.tools.overlay import Tools
from support import SHOWDOWN, focus_window, running, wait_for, xdotool


class Hands:
    """Works the tools as a window would, with the game at its own size."""

    def __init__(self, live):
        self.live, self.tools = live, Tools(live.session)
        self.key("f1")

    def send(self, *events):
        self.live.step(events=self.tools.take_own(list(events)))
        size = self.live.tree.size
        self.tools.update(size + (self.tools.sidebar, 0), Rect2(0, 0, *size))

    def key(self, name):
        self.send(InputEvent("key", name, 1), InputEvent("key", name))

    def drag(self, start, end):
        press, release = (
            InputEvent("mouse_button", "mouse_left", down, Vector2(*at)) for down, at in ((1, start), (0, end))
        )
        self.send(press, InputEvent("mouse_motion", position=Vector2(*end)), release)

    def click(self, point):
        self.drag(point, point)

    def labels(self):
        return [node for node in self.tools.tree.root.walk() if isinstance(node, Label) and node.is_visible_in_tree()]

    def texts(self):
        return [label.text.strip() for label in self.labels()]


def test_clicking_a_node_shows_its_place_in_its_file_and_its_live_properties(mog):
    hands = Hands(live := mog())
    live.step(80)
    live.node("Player").speed = 123.0
    hands.click((270, 760))
    line = (live.folder / "scenes/mog/arena.yaml").read_text().splitlines().index("  - name: Player") + 1
    texts = hands.texts()
    assert {"/root/Arena/Player", f"scenes/mog/arena.yaml:{line}"} <= set(texts)
    assert texts[texts.index("speed") + 1] == "123" and live.node("Player").x == 270


def test_the_list_selects_and_unfolds(mog):
    hands = Hands(mog())
    for name in ("+ Hud", "+ Hud", "Score"):
        hands.click(next(label for label in hands.labels() if label.text.strip() == name).to_global((60, 5)))
    assert hands.tools.inspector.selected.get_path() == "/root/Arena/Hud/Score"


def test_pause_and_step(mog):
    hands = Hands(live := mog())
    for name in ("f7", "a", "f8", "f8"):
        hands.key(name)
    assert live.tree.ticks == 3 and "Paused at tick 3.  F7 resumes, F8 steps." in hands.texts()


BOX = "type: ColorRect, size: [9, 9]"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"- {{name: É, {BOX}, position: [ 10.0,'20' ]}} # é", f"- {{name: É, {BOX}, position: [ 15,'13' ]}} # é"),
        (f"- {{name: A, {BOX}, x: 10, y: 20}}", f"- {{name: A, {BOX}, x: 15, y: 13}}"),
        (f"- {{name: A, {BOX}, position: {{y: 20, x: 10}}}}", f"- {{name: A, {BOX}, position: {{y: 13, x: 15}}}}"),
        (
            "- name: A\n  scene: box\n  position:\n  - 10  # x\n  - 20",
            "- name: A\n  scene: box\n  position:\n  - 15  # x\n  - 13",
        ),
        ("- name: A\n  scene: box\n  alpha: 1", "- name: A\n  scene: box\n  position: [15, 13]\n  alpha: 1"),
        ("- {name: A, scene: box}", "- {name: A, position: [15, 13], scene: box}"),
        (
            "- {name: M, type: Node2D, position: &p [10, 20]}\n- {name: A, scene: box, position: *p}",
            "- {name: M, type: Node2D, position: &p [10, 20]}\n- {name: A, scene: box, position: [15, 13]}",
        ),
        (
            f"- &a {{name: A, {BOX}, position: [10, 20]}}\n- {{<<: *a, name: B}}",
            f"- &a {{name: A, {BOX}, position: [10, 20]}}\n- {{<<: *a, position: [15, 13], name: B}}",
        ),
    ],
)
@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_dragging_while_paused_rewrites_the_position_and_no_other_byte(desk, before, after, bom, newline):
    def saved(children):
        return f"{bom}type: Node2D   # Zoë's\nchildren:\n{children}".replace("\n", newline).encode()

    live = desk({"scenes/main.yaml": saved(before), "scenes/box.yaml": f"{{{BOX}, position: [10, 20]}}"})
    hands, file = Hands(live), live.folder / "scenes/main.yaml"
    hands.drag((12, 22), (17, 15))
    assert file.read_bytes() == saved(before)
    hands.key("f7")
    hands.drag((12, 22), (17, 15))
    assert (file.read_bytes(), live.root.get_child(-1).position) == (saved(after), (15, 13))


def test_a_drag_is_refused_if_the_file_has_changed_meanwhile(desk):
    live = desk({"scenes/main.yaml": f"{{{BOX}}}"})
    hands = Hands(live)
    hands.key("f7")
    (file := live.folder / "scenes/main.yaml").write_text("type: Node")
    hands.drag((2, 2), (50, 50))
    assert (file.read_text(), live.root.position) == ("type: Node", (0, 0))
    assert "scenes/main.yaml has changed since it was loaded, so it is left alone" in hands.texts()


@pytest.mark.slow
def test_in_a_real_window_a_drag_is_written_and_an_error_is_shown(display, project):
    folder = project({
        "scenes/game.yaml": "{title: Tiny, size: [400, 300], main: main}",
        "scenes/main.yaml": "{type: ColorRect, size: [50, 50], position: [100, 100]}",
    })  # fmt: skip

    def color_at(*point):
        return np.array(ImageGrab.grab(xdisplay=display).getpixel(point))

    with running([*SHOWDOWN, "--watch"]):
        xdotool("windowmove", "--sync", window := focus_window("Tiny"), 0, 0)
        wait_for(lambda: color_at(120, 120).all())
        xdotool("key", "F1", "F7")
        wait_for(lambda: "800x300" in xdotool("getwindowgeometry", window) and color_at(790, 5).any())
        xdotool("mousemove", 120, 120, "mousedown", 1, "mousemove", 220, 150, "mouseup", 1)
        wait_for(lambda: "position: [200, 130]" in (folder / "scenes/main.yaml").read_text())
        xdotool("key", "F1")  # Once this is answered, the game has read back what the drop wrote.
        wait_for(lambda: "400x300" in xdotool("getwindowgeometry", window))
        (folder / "scenes/main.yaml").write_text("type: Nonsense")
        wait_for(lambda: color_at(3, 3)[0] > 100)
        assert color_at(230, 160).all()


def test_a_scripts_own_properties_come_first_and_layers_have_names(desk):
    script = "from showdown import Area2D\nclass A(Area2D):\n speed: float = 3"
    files = {"scenes/game.yaml": "layers: [walls, balls]", "scripts/a.py": script}
    hands = Hands(live := desk({**files, "scenes/main.yaml": "{script: a.py, collision_layer: [balls]}"}))
    hands.tools.inspector.select(live.root)
    for _ in range(6):
        hands.send()
    texts = hands.texts()
    assert texts[texts.index("speed") :][:4] == ["speed", "3", "collision_layer", '["balls"]']
