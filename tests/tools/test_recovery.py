"""`--watch`: a game that an exception paused loses nothing, and an edit reaches all that it should."""

import shutil
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
import watchfiles

from showdown.scene.files import Snapshot
from showdown.tools.reload.watcher import Watcher
from support import wait_for


@pytest.fixture
def game(desk):
    class Game:
        def start(self, files):
            self.live = desk({"scenes/main.yaml": "script: main.py", **files})
            self.live.step(10)
            self.edit = self.live.edit

        def ask(self, expression):
            self.live.step(5)
            assert not self.live.session.script_error
            return str(eval(expression, {"main": self.live.root}))

    return Game()


def test_overlap_signals_after_the_one_that_raised_arrive_once_it_is_fixed(game):
    shape = "children: [{name: Shape, type: CollisionShape2D, shape: {circle: 10}}]"
    game.start({
        "scenes/main.yaml": f"""
            type: Node2D
            children:
              - {{name: First, script: coin.py, connect: {{body_entered: ".:explode"}}, {shape}}}
              - {{name: Second, script: coin.py, connect: {{body_entered: ".:collect"}}, {shape}}}
              - {{name: Player, type: CharacterBody2D, {shape}}}
        """,
        "scripts/coin.py": """
            from showdown import Area2D

            class Coin(Area2D):
                collected = False

                def explode(self):
                    1 / 0

                def collect(self):
                    self.collected = True
        """,
    })  # fmt: skip
    game.edit("scripts/coin.py", "1 / 0", "pass")
    assert game.ask("main.get_node('Second').collected") == "True"


SPAWNS_A_WAVE = {
    "scripts/main.py": """
        from showdown import Node

        class Main(Node):
            def _process(self, delta):
                if self.get_tree().ticks == 2:
                    self.add_child(self.get_tree().load_scene("wave").instantiate())
    """,
    "scenes/wave.yaml": """
        name: Wave
        type: Node
        children: [{name: Boss, script: enemy.py}, {name: Minion, script: enemy.py}]
    """,
    "scripts/enemy.py": """
        from showdown import Node

        class Enemy(Node):
            def _ready(self):
                if self.name == "Boss":
                    1 / 0
                self.health = 3
    """,
}


def test_the_siblings_of_a_node_whose_ready_raised_are_ready_once_it_is_fixed(game):
    game.start(SPAWNS_A_WAVE)
    game.edit("scripts/enemy.py", "1 / 0", "pass")
    assert game.ask("main.get_node('Wave/Minion').health") == "3"


def test_a_node_whose_ready_raised_does_not_stay_half_made(game):
    game.start(SPAWNS_A_WAVE)
    game.edit("scripts/enemy.py", "1 / 0", "pass")
    assert game.ask("main.has_node('Wave/Boss') and main.get_node('Wave/Boss').health") == "3"


def test_handlers_after_the_one_that_raised_are_called_once_it_is_fixed(game):
    game.start({"scripts/main.py": """
        from showdown import Node

        class Main(Node):
            door_open = False

            def _ready(self):
                timer = self.get_tree().create_timer(0.05)
                timer.timeout.connect(self.ring)
                timer.timeout.connect(self.open_door)

            def ring(self):
                1 / 0

            def open_door(self):
                self.door_open = True
    """})  # fmt: skip
    game.edit("scripts/main.py", "1 / 0", "pass")
    assert game.ask("main.door_open") == "True"


def test_super_works_in_a_handler_that_was_waiting_during_a_reload(game):
    game.start({"scripts/main.py": """
        from showdown import Node, Signal

        class Greeter(Node):
            def greet(self):
                return "hello"

        class Main(Greeter):
            go = Signal()
            speed = 1

            async def _ready(self):
                await self.go
                self.said = super().greet()
    """})  # fmt: skip
    game.edit("scripts/main.py", "speed = 1", "speed = 2")
    assert game.ask("main.go.emit() or main.said") == "hello"


def holds_a_record(decorator):
    return {"scripts/main.py": f"""
        from dataclasses import dataclass, field
        from showdown import Node

        {decorator}
        class Stats:
            health: int = 3

            def damage(self):
                return 1

        class Main(Node):
            def _ready(self):
                self.stats = Stats(health=2)
    """}  # fmt: skip


def test_a_record_gains_a_field_that_a_reload_adds(game):
    game.start(holds_a_record("@dataclass"))
    game.edit("scripts/main.py", "health: int = 3", "health: int = 3\n    items: list = field(default_factory=list)")
    assert game.ask("main.stats.health, main.stats.items") == "(2, [])"


def test_a_record_with_slots_moves_to_the_new_code(game):
    game.start(holds_a_record("@dataclass(slots=True)"))
    game.edit("scripts/main.py", "return 1", "return 5")
    assert game.ask("main.stats.health, main.stats.damage()") == "(2, 5)"


HAS_A_POOL = {
    "scripts/main.py": """
        from showdown import Node

        class Main(Node):
            def _ready(self):
                self.pool = [self.get_tree().load_scene("bullet").instantiate()]

            def fire(self):
                return self.add_child(self.pool.pop())
    """,
    "scenes/bullet.yaml": "{type: Node2D, z_index: 1, children: [{name: Tip, script: tip.py}]}",
    "scripts/tip.py": """
        from showdown import Node2D

        class Tip(Node2D):
            def damage(self):
                return 1
    """,
}


def test_a_pooled_instance_follows_its_edited_scene(game):
    game.start(HAS_A_POOL)
    game.edit("scenes/bullet.yaml", "z_index: 1", "z_index: 5")
    assert game.ask("main.fire().z_index") == "5"


def test_a_part_of_a_pooled_instance_follows_its_edited_script(game):
    game.start(HAS_A_POOL)
    game.edit("scripts/tip.py", "return 1", "return 5")
    assert game.ask("main.fire().get_node('Tip').damage()") == "5"


def test_an_edited_list_default_reaches_a_live_node_as_a_number_does(game):
    game.start({"scripts/main.py": """
        from showdown import Node

        class Main(Node):
            speed: int = 1
            waves: list[int] = [1, 2]
    """})  # fmt: skip
    game.edit("scripts/main.py", "1", "9")
    assert game.ask("main.speed, main.waves") == "(9, [9, 2])"


def test_a_failed_ready_runs_again_without_what_it_had_half_done(game):
    game.start({**SPAWNS_A_WAVE, "scripts/enemy.py": """
        from showdown import Node

        class Enemy(Node):
            health = 0

            def _ready(self):
                self.health += 3
                self.add_child(Node())
                self.tree_exiting.connect(self.get_path)
                1 / 0
    """})  # fmt: skip
    game.edit("scripts/enemy.py", "1 / 0", "pass")
    assert (
        game.ask("[(each.health, each.get_child_count()) for each in main.get_node('Wave').get_children()]")
        == "[(3, 1), (3, 1)]"
    )


@pytest.mark.parametrize(
    "start",
    [
        "self.call_deferred(self.score)",
        "self.create_tween().tween_callback(self.score)",
        "self.start_task(self.later())",
    ],
)
def test_the_call_that_raised_takes_effect_once_when_it_is_fixed(game, start):
    game.start({"scripts/main.py": f"""
        from showdown import Node

        class Main(Node):
            points = 0

            def _process(self, delta):
                if self.get_tree().ticks == 2:
                    {start}

            def score(self):
                self.points += 1
                assert False

            async def later(self):
                await self.get_tree().process_frame
                assert False
                self.score()
    """})  # fmt: skip
    assert game.live.session.paused
    game.edit("scripts/main.py", "False", "True")
    assert game.ask("main.points") == "1"


def test_the_rest_of_a_tick_goes_ahead_of_an_exception_in_process(game):
    game.start({
        "scenes/main.yaml": "{type: Node, children: [{name: A, script: a.py}, {name: B, script: a.py}]}",
        "scripts/a.py": """
            from showdown import Node

            class Counter(Node):
                count = 0

                def _process(self, delta):
                    self.count += 1
                    assert self.name == "B"
        """,
    })  # fmt: skip
    assert game.live.session.paused and game.live.node("B").count == game.live.tree.ticks == 1


def test_a_pooled_instance_takes_an_edited_connection(game):
    game.start({**HAS_A_POOL, "scenes/bullet.yaml": "{type: Node2D, connect: {ready: '..:free'}}"})
    game.edit("scenes/bullet.yaml", "..:free", ".:hide")
    assert game.ask("main.fire().visible, main.is_inside_tree()") == "(False, True)"


def test_reloads_go_on_after_the_folder_that_it_runs_in_is_deleted_and_made_again(game):
    game.start({"scenes/main.yaml": "{type: Node2D, z_index: 1}"})
    shutil.rmtree(game.live.folder)
    game.live.save({"scenes/main.yaml": "{type: Node2D, z_index: 5}"})
    assert game.ask("main.z_index") == "5"


def test_saves_are_still_noticed_once_the_systems_watch_has_failed(project, monkeypatch):
    monkeypatch.setattr(watchfiles, "watch", Mock(side_effect=watchfiles._rust_notify.WatchfilesRustInternalError))
    with closing(Watcher(Snapshot([project({"scenes/a.yaml": "type: Node"}) / "scenes"]))) as watcher:
        project({"scenes/b.yaml": "type: Node"})
        assert wait_for(watcher.take).exists(Path("scenes/b.yaml").resolve())
