import gc

import pytest

from showdown import Node
from showdown.physics.world import PhysicsWorld
from showdown.render.frame import Frame
from showdown.tree.signal import Connection

MOB = "scripts/mob.py"
FILES = {
    "scenes/main.yaml": """
        type: Node
        children:
          - {name: Mob, script: mob.py, mood: cross, connect: {hit: ".:on_hit"}}
          - {name: Boss, script: boss.py}
    """,
    "scripts/rules.py": "STEP = 1",
    MOB: """
        from dataclasses import dataclass
        from enum import Enum

        from scripts.rules import STEP
        from showdown import Node, Signal

        class Mood(Enum):
            CALM = 1
            CROSS = 2

        @dataclass
        class Bag:
            coins: int = 0
            def worth(self):
                return self.coins * 1

        class Mob(Node):
            hit = Signal()
            mood: Mood = Mood.CALM
            bags: list[Bag] = []
            log: list[str] = []
            # fields

            def _ready(self):
                self.hit.connect(self.on_hit_too)
                self.bags.append(Bag(3))

            def on_hit(self):
                self.log.append(f"old {STEP}")

            def on_hit_too(self):
                self.log.append("too")

            async def wait(self):
                await self.hit
                self.log.append(isinstance(self, Mob) and self.mood is Mood.CALM)
    """,
    "scripts/boss.py": """
        from scripts.mob import Mob
        class Boss(Mob):
            def on_hit_too(self):
                super().on_hit()
    """,
}


@pytest.fixture
def live(desk):
    return desk(FILES)


def test_state_stays_and_each_connection_fires_once_into_the_new_code(live):
    mob, boss = live.root.get_children()
    mob.hit.emit()
    for old, new in (("old", "mid"), ("mid", "new")):
        live.edit(MOB, f'"{old} ', f'"{new} ')
    mob.hit.emit()
    boss.hit.emit()
    assert live.root.get_children() == [mob, boss]
    assert (mob.log, boss.log) == (["old 1", "too", "new 1", "too"], ["new 1"])


def test_a_helper_module_reaches_those_that_import_it(live):
    live.edit("scripts/rules.py", "1", "2")
    live.node("Boss").hit.emit()
    assert live.node("Boss").log == ["old 2"]


def test_new_fields_get_their_defaults_and_new_callbacks_run(live):
    live.edit(MOB, "# fields", """marks: list[int] = [0]
    def __init__(self):
        super().__init__()
        self.me = self
    def _process(self, delta):
        self.marks.append(self.me is self)""")  # fmt: skip
    live.step()
    assert live.node("Mob").marks == live.node("Boss").marks == [0, True]
    live.edit(MOB, "def _process", "def idle")
    live.step()
    assert live.node("Mob").marks == [0, True]


def test_enums_records_and_waiting_handlers_move_to_the_new_classes(live):
    mob = live.node("Mob")
    mob.mood = type(mob.mood).CALM
    mob.start_task(mob.wait())
    live.edit(MOB, "* 1", "* 10")
    mob.hit.emit()
    assert (mob.bags[0].worth(), mob.log[-1]) == (30, True)


def test_a_renamed_class_or_a_removed_handler_is_followed(live):
    boss = live.node("Boss")
    live.edit("scripts/boss.py", "class Boss", "class Chief")
    live.edit(MOB, "def on_hit_too", "def unused")
    live.node("Mob").hit.emit()
    assert (live.node("Boss"), type(boss).__name__, live.node("Mob").log) == (boss, "Chief", ["old 1"])


def test_a_script_that_extends_another_type_is_rebuilt(live):
    live.edit(MOB, "import Node,", "import Node2D as Node,")
    assert live.node("Boss").position == (0, 0)


@pytest.mark.parametrize(
    ("file", "good", "bad", "message"),
    [
        ("scenes/mog/wig.yaml", "spin_period: 1.2", "spin_period: [1.2", "scenes/mog/wig.yaml:6:7: "),
        ("scenes/mog/player.yaml", "name: Figure", "name: Figur", "scenes/mog/player.yaml:"),
        ("scenes/mog/game.yaml", "[mouse_left]", "[mouse]", "scenes/mog/game.yaml:"),
        ("scripts/mog/attack.py", "class Attack(Projectile):", "class Attack(Projectile)", "scripts/mog/attack.py:7:"),
        ("scripts/mog/attack.py", "import math", "import maths", "scripts/mog/attack.py:1:1: ModuleNotFoundError"),
        ("scripts/mog/attack.py", "class Attack", "class Assault", ".py:1:1: ImportError: cannot import name"),
        ("scripts/mog/player.py", "def on_attack_passed", "def passed", "scenes/mog/player.yaml:"),
        ("assets/mog/art/hat.svg", "</defs>", "</def>", "assets/mog/art/hat.svg:6:"),
        ("assets/mog/sfx/combo.yaml", "notes: g5", "notes: g5*", "assets/mog/sfx/combo.yaml:4:20: "),
    ],
)
def test_a_broken_save_changes_nothing_and_the_next_good_one_recovers(mog, capsys, file, good, bad, message):
    live = mog(seed=1)
    live.step(30)
    before, player_class = live.dump(), type(live.node("Player"))
    arena = live.folder / "scenes/mog/arena.yaml"
    arena.write_text(arena.read_text().replace("catch_points: 1", "catch_points: 4"))
    live.edit(file, good, bad, good=False)
    assert message in live.session.file_error and message in capsys.readouterr().err
    assert live.dump() == before and type(live.node("Player")) is player_class

    live.node("Attacks").spawn()
    live.root.add_child(live.tree.load_scene("mog/wig").instantiate(position=live.node("Player").position))
    live.step(2)
    assert (live.node("/root/State").lives, live.session.script_error) == (2, "")
    live.edit(file, bad, good)
    assert live.root.catch_points == 4


def test_a_deleted_scene_that_is_in_use_is_an_error(mog):
    live = mog()
    (live.folder / "scenes/mog/hat.yaml").unlink()
    live.save({}, good=False)
    assert "no scene 'mog/hat.yaml'" in live.session.file_error
    assert live.tree.load_scene("mog/hat").instantiate().name == "Hat"


def test_an_exception_pauses_the_game_until_the_script_is_mended(live):
    live.edit(MOB, "# fields", "def _process(self, delta): self.log.append(1 / 0)")
    live.step(5)
    assert (live.tree.ticks, live.session.paused) == (1, True)
    assert live.session.script_error.startswith("scripts/mob.py:22: /root/main/Mob: ZeroDivisionError")
    live.edit(MOB, "1 / 0", "1 / 2")
    live.step(2)
    assert (live.node("Mob").log, live.session.script_error) == ([0.5, 0.5], "")


def test_a_scene_that_is_broken_at_start_up_loads_once_fixed(desk):
    live = desk(FILES | {"scripts/rules.py": "STEP = "})
    live.step()
    assert live.root is None and live.session.file_error.startswith("scripts/rules.py:1:")
    live.save({"scripts/rules.py": "STEP = 3"})
    live.node("Mob").hit.emit()
    assert live.node("Mob").log == ["old 3", "too"]


SENSOR = """
    type: Node2D
    children:
      - {name: Clock, type: Timer}
      - name: Sensor%d
        script: sensor.py
        connect: {"../Clock:timeout": ".:hide"}
        children:
          - {name: Shape, type: CollisionShape2D, shape: {circle: %d}}
          - {name: Art, type: Sprite2D, texture: a.svg}
      - {name: Fixed, script: sensor.py, connect: {"../Clock:timeout": ".:show"},
         children: [{name: Shape, type: CollisionShape2D, shape: {circle: 5}}]}
"""


@pytest.mark.parametrize("reloads", [60, pytest.param(1000, marks=pytest.mark.slow)])
def test_reloads_leak_no_nodes_connections_shapes_or_textures(desk, reloads):
    def version(number):
        return {
            "scenes/main.yaml": SENSOR % (number % 2, 5 + number),
            "scripts/sensor.py": f"from showdown import Area2D\nclass Sensor(Area2D):\n    version = {number}",
            "assets/a.svg": f'<svg viewBox="0 0 100 100"><circle r="{number}"/></svg>',
        }

    def census():
        gc.collect()
        everything = gc.get_objects()
        counts = [sum(issubclass(type(each), kind) for each in everything) for kind in (Node, Connection, type(Node))]
        return counts, len(live.tree.service(PhysicsWorld).space.shapes)

    live = desk(version(0))
    frame, first = Frame(live.tree, max_texture_side=512), None
    for number in range(1, reloads + 1):
        live.save(version(number))
        live.step()
        frame.prepare(1)
        first = census() if number == 30 else first
        assert len(frame.atlas) <= 25
    assert census() == first
    assert (first[1], live.node("Fixed").version) == (2, reloads)


HOLDER = {
    "scenes/main.yaml": "script: a.py\nchildren: [{name: Score, type: Label}]",
    "scripts/a.py": "from showdown import Node\nclass A(Node):\n def _ready(self): self.label = self.get_node('Score')",
}


def test_a_changed_ready_gets_a_warning_and_a_moved_one_does_not(desk, capsys):
    live = desk(HOLDER)
    live.edit("scripts/a.py", "class", "\n\nclass")
    assert capsys.readouterr().err == "reloaded scripts/a.py\n"
    live.edit("scripts/a.py", "self.label", "self.panel")
    assert "A._ready has changed" in capsys.readouterr().err
    live.session.restart()
    assert (capsys.readouterr().err, live.root.panel.name) == ("started main\n", "Score")


def test_a_held_node_that_is_renamed_and_renamed_back_is_found_again(desk):
    live = desk(HOLDER)
    live.edit("scenes/main.yaml", "Score", "Points")
    live.edit("scenes/main.yaml", "Points", "Score")
    assert live.root.label is live.node("Score")


def test_watching_waits_for_a_main_scene_that_is_not_there_yet(project, cli):
    project({"scenes/game.yaml": "main: main"})
    assert "watching" in cli("--watch", "--headless", "--frames", 1).err
