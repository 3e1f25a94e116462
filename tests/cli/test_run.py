import json
import os
import subprocess
import sys

import PIL.Image
import pytest

from support import REPOSITORY, SHOWDOWN, require

ONE_MINUTE = ["--headless", "--autoplay", "--seed", "1", "--frames", "3600", "--dump", "-"]
DUMP = ["--headless", "--frames", "1", "--dump", "-"]


def test_a_run_repeats_exactly_in_another_process_and_headless_needs_no_back_end(tmp_path, opengl):
    def run(hash_seed, *command):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.Popen(command, env=environment, cwd=tmp_path, stdout=-1, stderr=-1, text=True)

    drawn = run("1", *SHOWDOWN, *ONE_MINUTE, "--screenshot", "s.png")
    plain = run("2", sys.executable, "-X", "importtime", *SHOWDOWN[1:], *ONE_MINUTE)
    (plain_dump, imports), (drawn_dump, _) = plain.communicate(), drawn.communicate()
    assert plain_dump == drawn_dump
    assert json.loads(plain_dump)["nodes"]["/root/State"]["mog_level"] >= 1
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert "pymunk" in imported and not imported & {"pyglet", "pyo"}
    assert PIL.Image.open(tmp_path / "s.png").size == (540, 960)


def test_the_dump_has_the_tick_the_scene_and_every_property(cli):
    dump = json.loads(cli(*DUMP).out)
    assert (dump["tick"], dump["scene"]) == (1, "mog/duel")
    player = dump["nodes"]["/root/Arena/Player"]
    assert (player["type"], player["position"], player["speed"]) == ("Area2D", [270, 787], 350)


@pytest.mark.parametrize("name", ["mog", "mog/arena", "mog/arena.yaml", REPOSITORY / "scenes/mog/arena.yaml"])
def test_a_scene_may_be_named_in_several_ways(cli, project, name):
    where = ["--project", REPOSITORY] if isinstance(name, str) else []
    assert "/root/Arena" in cli("run", *where, "--scene", name, *DUMP).nodes


def test_a_scene_file_outside_any_project_runs(cli, tmp_path):
    (tmp_path / "loose.yaml").write_text("type: Timer")
    assert list(cli("--scene", tmp_path / "loose.yaml", *DUMP).nodes) == ["/root/loose"]


def test_set_takes_typed_values_by_absolute_and_relative_paths(cli):
    nodes = cli(*DUMP, *(f"--set={each}" for each in [
        "/root/State:score=25", "Player:position=[40, 50]", "/root/Arena/Player:modulate=#F00",
        "Pause/Title:text=it's: #1=[a]", ":catch_points=1e1",
    ])).nodes  # fmt: skip
    assert nodes["/root/Arena/Hud/Score"]["text"] == "25"
    assert nodes["/root/Arena/Player"]["position"] == [40, 50]
    assert nodes["/root/Arena/Player"]["modulate"] == [1, 0, 0, 1]
    assert nodes["/root/Arena/Pause/Title"]["text"] == "it's: #1=[a]"
    assert nodes["/root/Arena"]["catch_points"] == 10


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 1, "--headless"),
        (["--scene", "mog/arana"], 1, "did you mean 'mog/arena.yaml'?"),
        (["--scene", "x" * 5000 + ".yaml"], 1, "scene paths start at"),
        (["--project", "/no/such/folder"], 1, "no scenes folder"),
        (["check", "missing.yaml"], 1, "no scene 'missing.yaml'"),
        (["--set", "score"], 2, "expected NodePath:property=value"),
        (["--set", "/root/Stat:score=1"], 2, "did you mean 'State'?"),
        (["--set", "/root/State:scor=1"], 2, "did you mean 'score'?"),
        (["--set", "Player:speed=fast"], 2, "expected a number"),
        (["--frames", "-1"], 2, "--frames"),
        (["--screenshot", "no/folder/s.png"], 2, "no folder"),
        (["--screenshot", "s.txt"], 2, "must end in"),
        (["--nonsense"], 2, "No such option"),
        (["nonsense"], 2, "No such command"),
    ],
)
def test_a_mistake_gets_a_message_and_its_exit_status(cli, arguments, status, message):
    outcome = cli(*arguments)
    assert outcome.status == status
    assert message in outcome.err


def script(body):
    return {
        "scenes/a.yaml": "script: a.py",
        "scripts/a.py": f"import showdown as s\nclass A(s.Node):\n {body}",
    }


def test_a_script_that_fails_ends_the_run_with_its_line(project, cli):
    project(script("def _process(self, delta): 1 / 0"))
    outcome = cli("--headless")
    assert outcome.status == 1
    assert outcome.err.startswith("scripts/a.py:3: /root/a: ZeroDivisionError")


def test_quit_ends_the_run_and_prints_stay_out_of_the_dump(project, cli):
    project(script("def _process(self, delta): print('hi'); self.get_tree().quit(3)"))
    outcome = cli("--headless", "--dump", "-")
    assert (outcome.status, json.loads(outcome.out)["tick"], outcome.err) == (3, 1, "hi\n")


def test_scenes_lists_and_check_passes_the_bundled_games(cli):
    listed = cli("--project", REPOSITORY, "scenes").out.split()
    assert {"mog/arena", "mog/game_over"} <= set(listed) and "mog/game" not in listed
    assert cli("check").status == 0


def test_a_corrupt_save_neither_stops_the_game_nor_is_overwritten(cli, data_folder):
    data_folder.mkdir()
    (data_folder / "mog.json").write_text("{oops")
    outcome = cli(*DUMP, "--set", "/root/State:best_score=9")
    assert "/root/Arena" in outcome.nodes and "damaged" in outcome.err
    assert (data_folder / "mog.json.damaged-1").read_text() == "{oops"
    assert cli(*DUMP).nodes["/root/State"]["best_score"] == 9


def test_autoplay_never_writes_a_save(cli, data_folder):
    assert cli(*DUMP, "--autoplay", "--set", "/root/State:best_score=9").status == 0
    assert not data_folder.exists()


@pytest.fixture
def moving_square(project, opengl):
    project({
        "scenes/game.yaml": "{size: [961, 100], main: a}",
        "scenes/a.yaml": """
            type: ColorRect
            size: [50, 50]
            children: [{name: A, type: AnimationPlayer, autoplay: go,
                        animations: {go: {tracks: {".:x": [[0, 0], [1, 900]]}}}}]
        """,
    })  # fmt: skip


def test_a_gif_shows_the_run_in_real_time(cli, moving_square):
    assert cli("--headless", "--frames", 60, "--video", "a.gif", "--video-from", 30).status == 0
    with PIL.Image.open("a.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["duration"]) == ((480, 50), 11, 50)
        assert gif.convert("L").getbbox()[0] == pytest.approx(225, abs=1)


def test_an_mp4_has_every_tick(cli, moving_square):
    require("ffmpeg", "ffprobe")
    assert cli("--headless", "--frames", 20, "--video", "-a:b.mp4").status == 0
    probe = ["ffprobe", "-v", "error", "-show_entries", "stream=width,nb_frames", "-of", "csv=p=0", "file:-a:b.mp4"]
    assert subprocess.check_output(probe, text=True).strip() == "962,21"


def test_an_mp4_without_ffmpeg_says_what_to_install(cli, moving_square, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs the ffmpeg program" in cli("--headless", "--frames", 1, "--video", "a.mp4").err


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def _ready(self): self.create_tween().tween_property(s.Node2D(), 'scale', 2, 1)", "takes a Vector2, not 2"),
        ("def _ready(self): self.create_tween().tween_property(s.Label(), 'font_size', 0, 0)", "a tween of /root/a: "),
        ("def _ready(self): self.add_child(s.CollisionShape2D(shape=10))", "shape takes a Shape, not 10"),
        ("def _ready(self): s.Label().horizontal_alignment = 1", "scripts/a.py:3: /root/a: ValueError: horizontal_a"),
        ("def _ready(self): s.Label().color = 200, 100, 50", "from 0 to 1"),
        ("def _ready(self): s.Label().modulate.a = 0", "node.alpha"),
        ("def _ready(self): s.Area2D().collision_mask = ['goals']", "collision_mask takes a number"),
        ("def _ready(self): yield", "async def"),
        ("def _ready(self): self.get_tree().load_scene('res://scenes/a.yaml')", "without res://"),
        ("def _ready(self): self.add_child(s.Particles2D(emitting=True, preprocess=True, lifetime=1e9))", "too many"),
        ("size = property(lambda self: 1 / 0, lambda self, value: None)", "/root/a: ZeroDivisionError"),
    ],
)
def test_a_scripts_mistake_that_shows_up_later_is_still_no_traceback(project, cli, body, message):
    project(script(body))
    outcome = cli(*DUMP)
    assert outcome.status == 1 and message in outcome.err
