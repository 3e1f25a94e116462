"""Each row of the merge table."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Label, Node, is_instance_valid

MAIN = "scenes/main.yaml"
FILES = {
    MAIN: """
        name: Main
        type: Node2D
        children:
          - {name: A, script: mob.py, speed: 5, position: [1, 2], groups: [old]}
          - {name: B, scene: part.yaml}
          - {name: Clock, type: Timer, connect: {timeout: "../A:count"}}
    """,
    "scenes/part.yaml": "type: Node2D\nchildren: [{name: Head, type: Label, text: hi}]",
    "scripts/mob.py": """
        from showdown import Node2D
        class Mob(Node2D):
            speed: float = 1
            score: int = 0
            def count(self):
                self.score += 1
    """,
    "scripts/other.py": "from scripts.mob import Mob\nclass Other(Mob): pass",
}


@pytest.fixture
def live(desk):
    return desk(FILES)


def names(node):
    return [child.name for child in node.get_children()]


def test_an_unchanged_property_keeps_its_live_value_and_a_changed_one_takes_the_new(live):
    a = live.node("A")
    a.position, a.speed, a.score = (50, 60), 99, 7
    live.edit(MAIN, "speed: 5", "speed: 6")
    assert live.node("A") is a
    assert (a.position, a.speed, a.score) == ((50, 60), 6, 7)


def test_a_tween_lets_go_of_a_changed_property_only(live):
    a = live.node("A")
    tween = a.create_tween().set_parallel()
    tween.tween_property(a, "x", 100, 1)
    tween.tween_property(a, "speed", 100, 1)
    live.step(10)
    live.edit(MAIN, "[1, 2]", "[3, 4]")
    live.step(50)
    assert (a.position, a.speed) == ((3, 4), 100)


def test_a_removed_property_returns_to_its_default(live):
    live.edit(MAIN, ", speed: 5, position: [1, 2], groups: [old]", ", groups: [new]")
    assert (live.node("A").speed, live.node("A").position, live.node("A").get_groups()) == (1, (0, 0), ["new"])


def test_nodes_are_added_removed_and_reordered_around_those_that_code_spawned(live):
    a, b, clock = live.root.get_children()
    live.root.add_child(Node(name="Spawned"))
    live.save({MAIN: "{name: Main, type: Node2D, children: [{name: B, scene: part}, {name: A, script: mob.py}]}"})
    assert live.root.get_children()[:2] == [b, a] and not is_instance_valid(clock)
    live.edit(MAIN, "children: [", "children: [{name: New, type: Timer, autostart: true}, ")
    assert names(live.root) == ["New", "B", "A", "Spawned"]
    assert not live.node("New").is_stopped()


def test_a_node_that_the_game_freed_stays_freed(live):
    live.node("A").free()
    live.edit(MAIN, "script: mob.py, speed: 5", "script: other.py, speed: 6")
    assert names(live.root) == ["B", "Clock"]


def test_a_node_that_the_game_moved_still_follows_its_file(live):
    live.node("A").reparent(live.node("B"))
    live.edit(MAIN, "speed: 5", "speed: 6")
    assert (names(live.root), live.node("B/A").speed) == (["B", "Clock"], 6)


def test_another_script_rebuilds_the_node_in_its_place_and_connections_find_it(live):
    old = live.node("A")
    old.score = 7
    live.edit(MAIN, "mob.py", "other.py")
    live.node("Clock").timeout.emit()
    assert not is_instance_valid(old)
    assert (names(live.root), type(live.node("A")).__name__, live.node("A").score) == (["A", "B", "Clock"], "Other", 1)


def test_a_reference_follows_a_rebuilt_node_and_one_to_a_removed_node_gets_a_warning(live, capsys):
    live.root.kept = live.node("A")
    live.edit(MAIN, "mob.py", "other.py")
    assert live.root.kept is live.node("A")
    live.save({MAIN: "{name: Main, type: Node2D}"})
    assert "/root/Main still holds /root/Main/A as `kept`" in capsys.readouterr().err


def test_another_type_on_the_root_rebuilds_the_scene(live):
    live.edit(MAIN, "type: Node2D", "type: Label")
    assert isinstance(live.root, Label) and live.tree.root.get_children() == [live.root]
    live.edit(MAIN, "type: Label", "type: Label\ntext: again")
    assert live.root.text == "again"


def test_every_instance_follows_its_scene_those_spawned_by_code_too(live):
    live.save({"scenes/heir.yaml": "scene: part.yaml"})
    spawned = [live.root.add_child(live.tree.load_scene(name).instantiate(x=9)) for name in ("part", "heir")]
    live.edit("scenes/part.yaml", "text: hi}", "text: bye}, {name: Hat, type: Node}")
    for instance in (live.node("B"), *spawned, live.tree.load_scene("heir").instantiate()):
        assert (instance.get_node("Head").text, names(instance)) == ("bye", ["Head", "Hat"])
        assert instance.get_node("Hat").owner is instance
    assert [instance.x for instance in spawned] == [9, 9]


def test_connections_come_and_go_with_the_file(live):
    live.edit(MAIN, '"../A:count"', '["../A:count", "../B:hide"]')
    live.node("Clock").timeout.emit()
    live.edit(MAIN, '"../A:count", ', "")
    live.node("Clock").timeout.emit()
    assert (live.node("A").score, live.node("B").visible) == (1, False)


def test_game_yaml_reloads(desk):
    live = desk(FILES | {"scenes/game.yaml": "autoload: {Kept: mob.py, Gone: part.yaml}\nactions: {go: [a]}"})
    live.node("/root/Kept").score = 3
    live.save(
        {"scenes/game.yaml": "title: New\nsize: [9, 9]\nautoload: {Fresh: part, Kept: mob.py}\nactions: {run: [a]}"}
    )
    assert (live.tree.settings.title, live.tree.size, live.node("/root/Kept").score) == ("New", (9, 9), 3)
    assert names(live.tree.root) == ["Fresh", "Kept", "Main"]
    assert live.tree.input.has_action("run") and not live.tree.input.has_action("go")


def test_art_and_songs_reload(desk, opengl):
    from showdown.runtime.offscreen import screenshot

    music = "{name: M, type: MusicPlayer, song: a.yaml, autoplay: true}"
    live = desk({
        MAIN: f"{{type: Sprite2D, texture: a.svg, children: [{music}]}}",
        "assets/a.svg": '<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="9" fill="#F00"/></svg>',
        "assets/a.yaml": "{cpm: 60, layers: {}}",
    })  # fmt: skip
    sent = []
    live.tree.audio.__state__.connect(sent.append)
    assert screenshot(live.tree).getpixel((1, 1)) == (255, 0, 0)
    live.edit("assets/a.svg", "#F00", "#00F")
    live.edit("assets/a.yaml", "60", "90")
    assert screenshot(live.tree).getpixel((1, 1)) == (0, 0, 255)
    assert (sent[1].song.cpm, sent[-1].song.cpm, sent[-1].take) == (60, 90, sent[1].take)


small = st.integers(0, 2)
PROPERTIES = {
    "position": st.lists(small, min_size=2, max_size=2), "x": small, "rotation": small,
    "alpha": st.sampled_from([0, 1]),
    "modulate": st.sampled_from(["red", "#00F8"]), "groups": st.lists(st.sampled_from("gh"), max_size=2),
}  # fmt: skip
properties = st.lists(st.sampled_from(sorted(PROPERTIES)), unique=True, max_size=3).flatmap(
    lambda keys: st.tuples(*(PROPERTIES[key] for key in keys)).map(lambda values: dict(zip(keys, values, strict=True)))
)
KINDS = [{"type": "Node2D"}, {"type": "Node2D"}, {"type": "Label"}, {"script": "mob.py"}, {"script": "other.py"}]


def nodes(kinds, depth):
    named = (
        st.lists(st.tuples(st.sampled_from("ABC"), nodes(kinds, depth - 1)), unique_by=lambda pair: pair[0])
        if depth
        else st.just([])
    )

    def node(kind, values, children):
        return {**kind, **values, "children": [{"name": name, **child} for name, child in children]}

    return st.builds(node, st.sampled_from(kinds), properties, named)


parts = nodes(KINDS, 0).map(lambda part: part | {"children": [{"name": "Head", "type": "Node2D", "x": len(part)}]})
instances = [
    {"scene": "part"},
    *({"scene": "part", "overrides": {"Head": change}} for change in ({"remove": True}, {"y": 1})),
]


@given(st.lists(st.tuples(nodes(KINDS + instances, 2), parts), min_size=2, max_size=3))
def test_reloading_an_idle_scene_gives_the_same_tree_as_loading_afresh(desk, versions):
    saves = [{MAIN: json.dumps(main), "scenes/part.yaml": json.dumps(part)} for main, part in versions]
    live = desk(FILES | saves[0])
    for files in saves[1:]:
        live.save(files)
    assert list(live.dump()["nodes"].items()) == list(desk({}).dump()["nodes"].items())
