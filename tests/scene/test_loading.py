import unicodedata

import pytest

from showdown import Color, Label, ScriptError, ShowdownError, Timer, autoload, is_instance_valid

MOB = {
    "scripts/mob.py": """
        from dataclasses import dataclass
        from enum import Enum

        from showdown import Node2D, PackedScene, Signal, Vector2

        class Mood(Enum):
            CALM = 1
            VERY_CROSS = 2

        @dataclass
        class Drop:
            item: str
            odds: float = 1

        class Mob(Node2D):
            hit = Signal()
            speed: float = 1
            count: int = 0
            angry: bool = False
            mood: Mood = Mood.CALM
            path: list[Vector2] = []
            drops: dict[str, Drop] = {}
            limit: int | None = 3
            spawns: PackedScene | None = None
            seen: list[str] = []

            def _enter_tree(self):
                self.seen.append(f"{self.speed:g} with {self.get_child_count()}")

            def on_hit(self, by):
                self.seen.append(by)
    """,
    "scenes/mob.yaml": """
        name: Mob
        script: mob.py
        speed: 2
        path: [[1, 2]]
        groups: [mobs]
        children:
          - name: Body
            type: Node2D
            children: [{name: Head, type: Label, text: grr, unique_name_in_owner: true}]
          - {name: Shadow, type: Node2D}
    """,
}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("speed: 1e3", 1000),
        ('speed: "350"', 350),
        ("speed: -.5", -0.5),
        ("count: 010", 10),
        ("count: 0x10", 16),
        ("count: 1_000", 1000),
        ("count: 2.0", 2),
        ("angry: Yes", True),
        ("angry: off", False),
        ("mood: very_cross", "very_cross"),
        ("limit: null", None),
        ("path: [[1, 2], {x: 3, y: 4}]", [[1, 2], [3, 4]]),
        ("drops: {on: {item: No}}", {"on": {"item": "No", "odds": 1}}),
        ("seen: [No, '1:30', 1.50, null]", ["No", "1:30", "1.50", "null", "1 with 0"]),
        ("spawns: main.yaml", "main"),
        ('modulate: "#F00"', [1, 0, 0, 1]),
        ("modulate: [0, 1, 0, 0.5]", [0, 1, 0, 0.5]),
    ],
)
def test_values_are_read_by_their_declared_type(load, line, expected):
    assert load(f"script: mob.py\n{line}", MOB).dump()["nodes"]["/root/main"][line.partition(":")[0]] == expected


def test_text_and_names_are_never_guessed_at(load):
    game = load("""
        type: Label
        text: 1:30
        children:
          - {name: on, type: Label, text: No, children: }
          - {name: 007, type: Label, text: }
    """)
    assert (game.root.text, game.node("on").text, game.node("007").text) == ("1:30", "No", "")


def test_an_instance_beats_its_scene_which_beats_its_script_and_shares_nothing(load):
    game = load("{type: Node, children: [{name: A, scene: mob.yaml, speed: 3}, {name: B, scene: mob}]}", MOB)
    assert (game.node("A").seen, game.node("B").seen) == (["3 with 2"], ["2 with 2"])
    game.node("A").path.append("mine")
    assert game.node("B").path == game.spawn("mob").path == [(1, 2)]


def test_overrides_change_add_and_remove_inside_one_instance(load):
    game = load(
        """
        type: Node
        children:
          - name: Boss
            scene: mob.yaml
            groups: [bosses]
            overrides:
              Body/Head: {modulate: gold}
              Body: {children: [{name: Crown, type: Node}]}
              Shadow: {remove: true}
          - {name: Plain, scene: mob.yaml}
        """,
        MOB,
    )
    assert [node.name for node in game.node("Boss").walk()] == ["Boss", "Body", "Head", "Crown"]
    assert [node.name for node in game.node("Plain").walk()] == ["Plain", "Body", "Head", "Shadow"]
    assert game.node("Boss/%Head").modulate == Color.of("#FFD700")
    assert game.node("Plain/Shadow").get_node("%Head", Label).modulate == Color.WHITE
    assert game.node("Boss").get_groups() == ["mobs", "bosses"]
    assert not game.root.has_node("%Head")


def test_a_scene_on_the_root_is_inherited(load):
    game = load("{scene: mob.yaml, x: 4, script: boss.py, children: [{name: Cape, type: Node}]}", {
        **MOB, "scripts/boss.py": "from scripts.mob import Mob\nclass Boss(Mob):\n    count = 9",
    })  # fmt: skip
    assert (game.root.name, game.root.x, game.root.speed, game.root.count) == ("main", 4, 2, 9)
    assert [child.name for child in game.root.get_children()] == ["Body", "Shadow", "Cape"]


def test_connections_reach_parents_siblings_and_autoloads_both_ways(load):
    game = load(
        """
        script: mob.py
        connect: {"/root/World:hit": ".:on_hit"}
        children:
          - name: A
            script: mob.py
            connect:
              hit:
                - ..:on_hit
                - ../B:on_hit
                - /root/World:on_hit
          - {name: B, script: mob.py}
        """,
        {**MOB, "scenes/game.yaml": "autoload: {World: mob.yaml}"},
    )
    game.node("A").hit.emit("A")
    game.node("/root/World").hit.emit("World")
    assert [game.node(path).seen[1:] for path in (".", "B", "/root/World")] == [["A", "World"], ["A"], ["A"]]


def test_a_scene_that_reports_to_its_parent_still_runs_alone(load, capsys):
    load("script: mob.py\nconnect:\n  hit: ..:on_hit", MOB).root.hit.emit()
    assert "main.yaml:3:8: '..' is not in this run" in capsys.readouterr().err


def test_layers_may_be_named(load):
    game = load(
        "{type: Area2D, collision_mask: [b, c], collision_layer: c}",
        {"scenes/game.yaml": "layers: [a, b, c]"},
    )
    assert (game.root.collision_mask, game.root.collision_layer) == (6, 4)


def test_a_scene_uses_the_nearest_game_yaml(project, scene):
    node = "type: Node"
    folder = project({"scenes/a/game.yaml": "size: [1, 2]", "scenes/a/b/c.yaml": node, "scenes/d.yaml": node})
    assert [scene(name, project=folder).tree.size for name in ("a/b/c", "d")] == [(1, 2), (960, 540)]


CLEAN = "name: Café\ntype: Label\ntext: Zoë\nposition: [1, 2]\nchildren:\n  - name: A\n    type: Node2D\n    x: 3\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "  # note\n\n").rstrip(),
        "%YAML 1.2\n---\n" + CLEAN + "...\n",
        CLEAN + "---\n",
        '{"name": "Caf\\u00e9", "type": "Label", "text": "Zoë", "position": ["1", 2.0],\n'
        ' "children": [{"name": "A", "type": "Node2D", "x": 3}]}',
        "children:\n- {<<: [{type: Node2D, x: 9}], x: 3, name: A}\nposition:\n- 1\n- 2\n"
        "text: >-\n  Zoë\n'type': !!str Label\nname: Café",
    ],
)
def test_ordinary_ways_of_saving_load_the_same(project, scene, saved):
    folder = project({"scenes/clean.yaml": CLEAN, "scenes/saved.yml": saved})
    assert scene("saved", project=folder).dump()["nodes"] == scene("clean", project=folder).dump()["nodes"]


def test_file_names_may_have_spaces_and_accents_in_either_form(load):
    stored = unicodedata.normalize("NFD", "mes héros/zoë")
    files = {
        f"scripts/{stored}.py": MOB["scripts/mob.py"],
        f"scenes/{stored}.yaml": "script: mes héros\\zoë.py",
    }
    assert load("scene: mes héros/zoë.yaml", files).root.speed == 1


def test_the_old_scene_leaves_at_once_and_the_new_enters_at_the_end_of_the_tick(load):
    game = load("type: Node", {**MOB, "scenes/game.yaml": "autoload: {World: mob.py}"})
    old, world = game.root, game.node("/root/World")
    with pytest.raises(ShowdownError, match=r"did you mean 'mob\.yaml'"):
        game.tree.change_scene_to_file("mop.yaml")
    assert old.is_inside_tree()
    game.tree.change_scene_to_file("mob.yaml")
    assert (old.is_inside_tree(), game.root) == (False, None)
    game.step()
    assert not is_instance_valid(old)
    assert game.tree.root.get_children() == [world, game.root]
    assert game.dump()["scene"] == "mob"


def test_an_exception_names_the_node_and_the_scripts_line(load):
    script = "from showdown import Node\nclass A(Node):\n    def _process(self, delta):\n        self.get_node('B')"
    game = load("{type: Node, children: [{name: A, script: a.py}]}", {"scripts/a.py": script})
    with pytest.raises(ScriptError, match=r"^scripts/a.py:4: /root/main/A: .* has no child 'B'"):
        game.step()


def test_a_connection_may_bring_its_own_arguments(load):
    game = load('script: mob.py\nconnect:\n  hit:\n  - .:on_hit(No)\n  - .:on_hit(1.5)\n  - .:on_hit("a, b")', MOB)
    game.root.hit.emit("unused")
    assert game.root.seen[1:] == ["No", 1.5, "a, b"]


def test_an_autoload_is_reached_by_its_class_or_by_another_name(load):
    game = load("type: Node", {"scenes/game.yaml": "autoload: {Timer: t, Fuse: t}", "scenes/t.yaml": "type: Timer"})
    assert [reach(game.root).name for reach in (autoload(Timer), autoload(Timer, "Fuse"))] == ["Timer", "Fuse"]


@pytest.mark.parametrize(
    "change",
    [
        lambda node: node.free(),
        lambda node: node.get_parent().remove_child(node),
        lambda node: setattr(node, "name", "Other"),
        lambda node: setattr(node, "unique_name_in_owner", False),
    ],
)
def test_a_unique_name_is_not_remembered_once_it_no_longer_fits(load, change):
    root = load("{type: Node, children: [{name: Score, type: Node, unique_name_in_owner: true}]}").root
    change(root.get_node("%Score"))
    assert root.get_node_or_null("%Score") is None
