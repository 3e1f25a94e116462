"""Every fault gets file:line:column and exit status 1. The `cli` fixture fails on any traceback."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown.scene.source import MAX_FILE_BYTES

FILES = {
    "scenes/part.yaml": "type: Node2D\nchildren: [{name: Head, type: Node2D}]",
    "scripts/empty.py": "",
    "scripts/plain.py": "from showdown import Node\nclass A(Node):\n    speed = 1\n    rows: list[list[list]] = []",
    "assets/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
}


@pytest.fixture
def check(project, cli):
    def check(text, files=None):
        project({**FILES, "scenes/main.yaml": text, **(files or {})})
        outcome = cli("check")
        assert outcome.status == 1
        return outcome.err.splitlines()

    return check


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (
            "type: Node2D\npositon: [1, 2]",
            "2:1",
            "Node2D has no property 'positon'; did you mean 'position'?",
        ),
        ("type: Node\nchilds: []", "2:1", "did you mean 'children'?"),
        ("type: Sprite", "1:7", "unknown type 'Sprite'; did you mean 'Sprite2D'?"),
        ("typ: Node", "1:1", "did you mean 'type'?"),
        ("script: plane.py", "1:9", "no script 'plane.py' in scripts; did you mean 'plain.py'?"),
        ("script: ../x.py", "1:9", "stay inside it"),
        ("script: empty.py", "1:9", "exactly one subclass of a node type; found none"),
        ("script: plain.py\nspeed: 2", "2:1", "give it a type annotation"),
        ("script: plain.py\ntype: Label", "2:7", "the type is Label, but the script extends Node"),
        ("scene: prat.yaml", "1:8", "did you mean 'part.yaml'?"),
        ("type: Sprite2D\ntexture: Dot.svg", "2:10", "did you mean 'dot.svg'?"),
        ("type: Node2D\nx: 1\nx: 2", "3:1", "duplicate key 'x', first given on line 2"),
        (
            "type: Node\nchildren:\n- {name: A, type: Node}\n- {name: A, type: Node}",
            "4:3",
            "duplicate name 'A'",
        ),
        ("scene: part\nchildren: [{name: Head, type: Node}]", "2:12", "use overrides"),
        ("type: Node\nchildren: [{type: Node}]", "2:12", "needs a name"),
        ("type: Node\nchildren: {name: A}", "2:11", "takes a list"),
        ("type: Node\nname: a/b", "2:7", "a name cannot"),
        ("scene: main.yaml", "1:8", "a cycle of instances: main -> main"),
        ("scene: part\noverrides: {Haed: {x: 1}}", "2:13", "did you mean 'Head'?"),
        ("scene: part\noverrides: {Head: {z: 1}}", "2:20", "no property 'z'"),
        ("type: Timer\nconnect:\n  timeuot: .:stop", "3:3", "did you mean 'timeout'?"),
        ("type: Timer\nconnect:\n  timeout: .:stpo", "3:12", "did you mean 'stop'?"),
        ("type: Timer\nconnect:\n  timeout: Nobody:stop", "3:12", "main has no child 'Nobody'"),
        ("type: Timer\nconnect:\n  timeout: stop", "3:12", "expected NodePath:method"),
        ("type: Timer\nconnect:\n  timeout: .:stop(1)", "3:12", "too many positional arguments"),
        ("type: Timer\nconnect:\n  timeout: .:start([1)", "3:12", "arguments are numbers"),
        ("type: Timer\nwait_time: 0", "2:12", "above 0"),
        ("type: Node2D\nx: 1,5", "2:4", "expected a number, got '1,5'"),
        ("type: Node2D\nx: .nan", "2:4", "expected a number"),
        ("type: Node2D\nposition: [1]", "2:11", "expected [x, y], got a list of 1"),
        ("type: Node2D\nposition: (1, 2)", "2:11", "expected [x, y]"),
        ("type: Node2D\nz_index: 5000", "2:10", "from -4096 to 4096"),
        ("type: Node2D\nvisible: maybe", "2:10", "true or false"),
        ("type: Node\nprocess_mode: alway", "2:15", "did you mean 'always'?"),
        ("type: Label\ncolor: #FFD700", "2:7", 'quote it: "#FFD700"'),
        ("type: Label\ncolor: [255, 215, 0]", "2:8", "from 0 to 1"),
        ("{type: Label, color: #FFD700}", "2:1", 'quote it: "#FFD700"'),
        ("type: Label\ntext: [c3 e3]", "2:7", "needs quotes"),
        ("type: Label\ntext: [c3 e3] g3", "2:15", "needs quotes"),
        ("type: Label\ntext: {c3 e3}%2", "2:14", "needs quotes"),
        ("type: Area2D\ncollision_mask: [wall]", "2:17", "no layer 'wall'"),
        ("type: CollisionShape2D\nshape: {circel: 1}", "2:9", "did you mean 'circle'?"),
        ("type: CollisionShape2D\nshape: {polygon: [[0,0],[9,9],[9,0],[0,9]]}", "2:8", "must not cross"),
        ("type: Node\nchildren: [{name: S, type: CollisionShape2D}]", "2:12", "child of an Area2D"),
        ("type: Node\nchildren:\n\t- name: A", "3:1", "not tabs"),
        ("type: Label\ntext: !!python/name:os.getcwd x", "2:7", "is not allowed"),
        ("type: Node\nchildren: &a [*a]", "2:15", "no finished anchor"),
        ("type: Node\n---\ntype: Node", "3:1", "second document"),
        ("type: Label\ntext: Zoë et moi".encode("cp1252"), "2:10", "save the file as UTF-8"),
        ("```yaml\ntype: Node\n```", "1:1", "Markdown"),
        ("name:\xa0A\ntype: Node", "2:5", "no-break space"),
        ("# nothing", "1:1", "the file is empty"),
        ("- type: Node", "1:1", "expected a node"),
    ],
)
def test_a_fault_is_reported_at_its_place(check, text, place, message):
    (line,) = check(text)
    assert line.startswith(f"scenes/main.yaml:{place}: ")
    assert message in line


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"scripts/x.py": "x = 1\ndef f(:"}, "scripts/x.py:2:7: SyntaxError"),
        ({"scripts/x.py": "x = 1\nimport nowhere"}, "scripts/x.py:2:1: ModuleNotFoundError"),
        (
            {"scripts/x.py": "import scripts.y", "scripts/y.py": "x = 1\n1 / 0"},
            "scripts/y.py:2:1: ZeroDivision",
        ),
        ({"assets/dot.svg": "<svg>\n<g></svg>"}, "assets/dot.svg:2:6: broken SVG"),
        ({"assets/dot.png": "not a picture"}, "assets/dot.png:1:1: not a readable"),
        (
            {"scenes/game.yaml": "actions: {go: [spcae]}"},
            "scenes/game.yaml:1:16: unknown key or button 'spcae'",
        ),
        ({"scenes/game.yaml": "main: nowhere"}, "scenes/game.yaml:1:7: no scene"),
        ({"scenes/game.yaml": "autoload: {A: gone.py}"}, "scenes/game.yaml:1:15: no script"),
        (
            {"scenes/game.yaml": "titel: A"},
            "scenes/game.yaml:1:1: unknown key 'titel'; did you mean 'title'?",
        ),
    ],
)
def test_faults_in_other_files_are_placed_in_those_files(check, files, expected):
    (line,) = check("script: x.py" if "scripts/x.py" in files else "type: Node", files)
    assert line.startswith(expected)


def test_all_faults_are_listed_at_once_and_in_order(check):
    lines = check("""
        type: Node2D
        x: a
        x: b
        position: [c, d]
        children:
          - {name: A, type: Nope, children: [{name: B, type: Timer, wait: 1}]}
          - {name: C, type: Timer, connect: {timeout: "..:nothing"}}
    """)
    assert [line.split(":")[1] for line in lines] == ["2", "3", "4", "4", "6", "6", "7"]


def test_a_cycle_through_several_files_is_spelt_out(check):
    (line,) = check("scene: other", {"scenes/other.yaml": "type: Node\nchildren: [{name: A, scene: main}]"})
    assert line == "scenes/other.yaml:2:29: a cycle of instances: main -> other -> main"


def alias_bomb(levels):
    lines = ["type: Node", "children:", "- &n0 {name: A, type: Node}"]
    for level in range(1, levels):
        copies = ", ".join(f"{{<<: *n{level - 1}, name: C{copy}}}" for copy in range(9))
        lines.append(f"- &n{level} {{name: N{level}, type: Node, children: [{copies}]}}")
    return "\n".join(lines)


def value_bomb(levels):
    lists = (f"&a{level} [{', '.join([f'*a{level - 1}' if level else 'x'] * 9)}]" for level in range(levels))
    return f"script: plain.py\nrows: [{', '.join(lists)}]"


def nested(depth):
    return "{name: A, type: Node2D, children: [" * depth + "]}" * depth


DOUBLING = {
    f"scenes/s{n}.yaml": f"type: Node\nchildren: [{{name: A, scene: s{n + 1}}}, {{name: B, scene: s{n + 1}}}]"
    for n in range(30)
} | {"scenes/s30.yaml": "type: Node"}
CHAIN = {f"scenes/s{n}.yaml": f"scene: s{n + 1}" for n in range(210)} | {"scenes/s210.yaml": "type: Node"}


@pytest.mark.parametrize(
    ("text", "files", "limit"),
    [
        pytest.param(alias_bomb(7), {}, "500,000", id="alias bomb just past the limit"),
        pytest.param(alias_bomb(30), {}, "500,000", id="alias bomb"),
        pytest.param(value_bomb(6), {}, "500,000", id="value bomb"),
        pytest.param("scene: s0", DOUBLING, "500,000", id="instance bomb"),
        pytest.param(nested(201), {}, "200 levels", id="deep nodes"),
        pytest.param("[" * 100_000, {}, "200 levels", id="deep lists"),
        pytest.param("scene: s0", CHAIN, "200 levels", id="deep inheritance"),
        pytest.param(b"#" * (MAX_FILE_BYTES + 1), {}, "16 MB", id="large file"),
    ],
)
def test_input_past_a_limit_is_refused(project, cli, text, files, limit):
    project({**FILES, "scenes/main.yaml": text, **files})
    outcome = cli("--scene", "main", "--headless", "--frames", 0)
    assert outcome.status == 1
    assert re.match(rf"scenes/\w+\.yaml:\d+:\d+: .*{limit}", outcome.err)


def test_the_deepest_scene_allowed_runs(project, cli):
    project({"scenes/main.yaml": nested(200)})
    assert len(cli("--headless", "--frames", 1, "--dump", "-").nodes) == 200


WORDS = [
    "name",
    "type",
    "script",
    "scene",
    "children",
    "connect",
    "overrides",
    "groups",
    "remove",
    "position",
]
WORDS += [
    "shape",
    "animations",
    "tracks",
    "calls",
    "texture",
    "collision_mask",
    "Head",
    "part",
    "",
    "..:x",
    "1",
]
TYPES = ["Label", "AnimationPlayer", "Area2D", "CollisionShape2D", "Sprite2D"]
values = st.recursive(
    st.sampled_from([*WORDS, *TYPES, None]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=4),
    max_leaves=12,
)


@given(st.sampled_from(TYPES), st.dictionaries(st.sampled_from(WORDS), values, max_size=4))
def test_no_scene_crashes_the_loader(project, cli, kind, keys):
    project({**FILES, "scenes/main.yaml": json.dumps({"type": kind, **keys})})
    outcome = cli("--scene", "main", "--headless", "--frames", 1)
    assert outcome.status == 0 or re.match(r"scenes/main\.yaml:1:\d+: ", outcome.err)


def test_a_script_that_no_scene_uses_has_its_syntax_checked_but_is_not_run(check):
    (line,) = check("type: Node", {"scripts/broken.py": "def f(:", "scripts/program.py": "1 / 0"})
    assert line.startswith("scripts/broken.py:1:7: SyntaxError")


def test_a_misspelt_callback_gets_a_warning(project, cli):
    script = "from showdown import Node\nclass A(Node):\n def _proces(self): pass\n def _process_hit(self): pass"
    project({"scenes/a.yaml": "script: a.py", "scripts/a.py": script})
    assert cli("check").err == "warning: scripts/a.py:3: the engine never calls _proces; did you mean '_process'?\n"
