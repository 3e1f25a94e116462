"""A script's names are its own: the private ones, and any public one that the engine has added since."""

import ast
import re

import pytest

import showdown
from showdown import Button, Node2D
from showdown.nodes.types import BUILT_IN_NODES
from showdown.nodes.ui.responder import WIDGET_CALLBACKS
from showdown.tree.membership import CALLBACKS
from support import REPOSITORY

NEWER = ("_draw", *WIDGET_CALLBACKS)
FIRST_RELEASE = (REPOSITORY / "tests/api/released.txt").read_text(encoding="utf-8").splitlines()[:1056]


def added_to(cls):
    known = {match.groups() for line in FIRST_RELEASE if (match := re.match(r"\w+ (\w+)\.(\w+)", line))}
    released = {name for owner, name in known if owner in [base.__name__ for base in cls.__mro__]}
    return {name for name in dir(cls()) if "__" not in name} - released if released else set()


@pytest.mark.parametrize("cls", BUILT_IN_NODES.values(), ids=BUILT_IN_NODES)
def test_a_node_type_keeps_no_private_name_but_the_callbacks(cls):
    assert {name for name in dir(cls()) if name.startswith("_") and "__" not in name} <= {*CALLBACKS, *NEWER}


@pytest.mark.parametrize("name", [line.split()[-1] for line in FIRST_RELEASE if line.startswith("node type")])
def test_each_name_that_a_released_type_gains_is_declared_as_added(name):
    cls = getattr(showdown, name)
    assert added_to(cls) <= {name for base in cls.__mro__ for name in vars(base).get("__added__", ())}


def look_and_state(scene, cls):
    game = scene(cls, name="A", text="Hi", position=(5, 5))
    game.step(2)
    return game.screenshot(scale=0.25).tobytes(), game.dump()


@pytest.mark.parametrize("way", ["attribute", "method", "assigned", "earlier base", "later base"])
def test_a_script_that_has_the_added_names_behaves_as_if_the_engine_had_not(scene, opengl, capsys, way):
    own = (lambda self, count: count) if way == "method" else -7
    names = dict.fromkeys(added_to(Button), own)
    assert "shader" in names and "draw_rect" in names

    def assign(self):
        for name in names:
            setattr(self, name, own)

    bases = {"earlier base": (type("Own", (), names), Button), "later base": (Button, type("Own", (), names))}
    cls = type(
        "Script", bases.get(way, (Button,)), {"_ready": assign} if way == "assigned" else {} if way in bases else names
    )
    assert look_and_state(scene, cls) == look_and_state(scene, Button)
    node = scene(cls).root
    assert {getattr(node, name)(-7) if way == "method" else getattr(node, name) for name in names} == {-7}
    assert capsys.readouterr().err == ""


def test_a_scripts_own_property_is_the_one_that_its_scene_sets(load, opengl):
    script = """
        from showdown import Sprite2D

        class Toon(Sprite2D):
            shader: str = "flat"
            y_sort_enabled: int
    """
    game = load("{script: toon.py, shader: cel, y_sort_enabled: 3}", {"scripts/toon.py": script})
    game.screenshot()
    dumped = game.dump()["nodes"]["/root/main"]
    assert (dumped["shader"], dumped["y_sort_enabled"]) == ("cel", 3)
    assert not hasattr(type(game.root)(), "y_sort_enabled")


def test_a_draw_that_the_script_calls_itself_is_left_to_it(scene):
    class Deck(Node2D):
        cards: int = 5

        def _ready(self):
            self._draw()

        def _draw(self):
            self.cards -= 1

    game = scene(Deck)
    game.root.queue_redraw()
    game.step(2)
    assert game.root.cards == 4


def test_a_wrong_value_for_an_added_property_of_a_plain_node_is_mentioned(capsys):
    Node2D().texture_filter = "nearst"
    assert "texture_filter is one of 'linear', 'nearest', not 'nearst'" in capsys.readouterr().err


def foreign_private_uses(source):
    nodes = list(ast.walk(ast.parse(source)))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    own = {getattr(node, "name", None) for node in nodes} | {getattr(node, "id", None) for node in nodes}
    own |= {node.attr for node in attributes if getattr(node.value, "id", "") == "self" and type(node.ctx) is ast.Store}
    imported = [alias.name for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names]
    used = [node.attr for node in attributes if node.attr not in own] + imported
    return {name for name in used if name.startswith("_") and not name.startswith("__")}


def test_no_engine_module_uses_a_private_name_of_another():
    assert foreign_private_uses("from a import _b\nnode._row") == {"_b", "_row"}
    public = {*CALLBACKS, *NEWER, "_replace", "_make", "_fields", "_field_defaults", "_exit", "_user32"}
    files = (REPOSITORY / "app").rglob("*.py")
    assert {file.name: used for file in files if (used := foreign_private_uses(file.read_bytes()) - public)} == {}
