"""When something goes wrong, the user gets a plain message and loses nothing."""

import io
import json
import random
import signal
import subprocess

import PIL.Image
import pytest

from showdown import Particles2D, ShowdownError
from support import require, wait_for

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.usefixtures("opengl")

OLD_CONTENT = b"the result of an earlier run"


def run_on_a_full_disk(workshop, *flags):
    """Run a game whose dump and frames are large, where no file can grow past 20 kB."""
    PIL.Image.frombytes("RGB", (200, 200), random.Random(0).randbytes(120_000)).save(noise := io.BytesIO(), "PNG")
    markers = ", ".join(f"{{name: Marker{n}, type: Marker2D}}" for n in range(200))
    workshop.write({
        "scenes/game.yaml": "{main: main, size: [200, 200]}",
        "scenes/main.yaml": f"{{type: Sprite2D, texture: noise.png, centered: false, children: [{markers}]}}",
        "assets/noise.png": noise.getvalue(),
    })  # fmt: skip
    return subprocess.run(
        workshop.command("--headless", "--frames", 6, *flags),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        cwd=workshop.folder,
        env=workshop.env | {"MESA_SHADER_CACHE_DISABLE": "true", "PYTHONDONTWRITEBYTECODE": "1"},
        text=True,
        capture_output=True,
        timeout=60,
    )


def test_an_exception_in_a_cancelled_handlers_finally_is_a_script_error(workshop):
    workshop.write({
        "scenes/main.yaml": "script: main.py",
        "scripts/main.py": """
            from showdown import Node

            class Main(Node):
                async def _ready(self):
                    try:
                        self.queue_free()
                        await self.get_tree().create_timer(10)
                    finally:
                        1 / 0
        """,
    })  # fmt: skip
    result = workshop.run("--headless", "--frames", 5)
    assert "Traceback" not in result.stderr
    assert "main.py:9: " in result.stderr and "ZeroDivisionError" in result.stderr
    assert result.returncode == 1


@pytest.mark.parametrize(("flag", "name"), [("--dump", "state.json"), ("--screenshot", "frame.png")])
def test_a_full_disk_leaves_the_earlier_output_as_it_was(workshop, flag, name):
    workshop.write({name: OLD_CONTENT})
    result = run_on_a_full_disk(workshop, flag, name)
    assert result.returncode == 1 and name in result.stderr and "Traceback" not in result.stderr
    left = (workshop.folder / name).read_bytes()
    assert (len(left), left[:100]) == (len(OLD_CONTENT), OLD_CONTENT)


def test_a_full_disk_while_filming_a_gif_is_reported_plainly(workshop):
    workshop.write({"film.gif": OLD_CONTENT})
    result = run_on_a_full_disk(workshop, "--video", "film.gif")
    assert "Traceback" not in result.stderr
    assert result.returncode == 1 and "film.gif" in result.stderr
    assert (workshop.folder / "film.gif").read_bytes() == OLD_CONTENT


def test_a_recording_survives_the_loss_of_the_display(workshop):
    workshop.write({
        "scenes/game.yaml": "{main: main, size: [200, 200]}",
        "scenes/main.yaml": "script: main.py",
        "scripts/main.py": """
            from pathlib import Path
            from showdown import Node

            class Main(Node):
                def _process(self, delta):
                    if self.get_tree().ticks == 31:
                        Path("playing").touch()
        """,
    })  # fmt: skip
    require("Xvfb")
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        env = workshop.env | {"DISPLAY": f":{int(server.stdout.readline())}"}
        game = subprocess.Popen(workshop.command("--mute", "--record", "run.replay"), cwd=workshop.folder, env=env)
        try:
            wait_for((workshop.folder / "playing").exists)
            server.terminate()
            game.wait(10)
        finally:
            server.terminate()
            game.kill()
            game.wait()
    assert (workshop.folder / "run.replay").exists()
    assert json.loads((workshop.folder / "run.replay").read_text())["ticks"] >= 30


def test_a_burst_past_the_particle_limit_is_refused(workshop, scene):
    sparks = scene(Particles2D, project=workshop.write({"scenes/main.yaml": "type: Node"})).root
    with pytest.raises((ShowdownError, ValueError), match=r"1,?000,?000|100,?000"):
        sparks.burst(amount=2_000_000)


def test_a_full_disk_leaves_an_earlier_mp4_and_wav_as_they_were(workshop):
    require("ffmpeg")
    workshop.write({"film.mp4": OLD_CONTENT})
    result = run_on_a_full_disk(workshop, "--video", "film.mp4")
    assert result.returncode == 1 and "film.mp4" in result.stderr and "Traceback" not in result.stderr
    assert [file.read_bytes() for file in workshop.folder.glob("*.mp4")] == [OLD_CONTENT]


def test_an_output_follows_a_link_rather_than_replacing_it(project, cli):
    folder = project({"scenes/main.yaml": "type: Node", "real.json": OLD_CONTENT})
    (folder / "link.json").symlink_to("real.json")
    cli("--headless", "--frames", 1, "--dump", "link.json")
    assert json.loads((folder / "real.json").read_text())["tick"] == 1


@pytest.mark.parametrize("how", ["SIGKILL", "SIGHUP"])
@pytest.mark.slow
def test_a_run_that_is_killed_leaves_a_recording(workshop, how):
    script = "from showdown import Node\nclass A(Node):\n    def _process(self, delta): open('playing', 'w').close()"
    folder = workshop.write({"scenes/main.yaml": "script: a.py", "scripts/a.py": script})
    with subprocess.Popen(workshop.command("--headless", "--record", "a.replay"), cwd=folder) as game:
        wait_for((folder / ("a.replay" if how == "SIGKILL" else "playing")).exists)
        game.send_signal(getattr(signal, how))
    assert json.loads((folder / "a.replay").read_text())["ticks"] > 0


def test_a_run_that_fails_before_its_first_tick_leaves_a_recording(project, cli):
    script = "from showdown import Node\nclass A(Node):\n    def _ready(self): 1 / 0"
    project({"scenes/main.yaml": "script: a.py", "scripts/a.py": script})
    assert cli("--headless", "--seed", 5, "--record", "a.replay").status == 1
    assert "ZeroDivisionError" in cli("--headless", "--replay", "a.replay").err


def test_an_mp4_has_the_colours_of_the_game_under_the_standard_that_it_names(project, cli):
    require("ffmpeg")
    project({"scenes/game.yaml": "{main: a, size: [64, 64], background: '#28C850'}", "scenes/a.yaml": "type: Node"})
    assert cli("--headless", "--frames", 2, "--video", "a.mp4").status == 0
    decode = "ffmpeg -i a.mp4 -vf scale=in_color_matrix=bt709 -frames:v 1 -f rawvideo -pix_fmt rgb24 -"
    done = subprocess.run(decode.split(), capture_output=True, check=True)
    assert list(done.stdout[:3]) == pytest.approx([40, 200, 80], abs=3) and b"bt709" in done.stderr


def test_output_in_any_script_survives_a_pipe_with_a_narrow_code_page(workshop):
    workshop.write({"scenes/игра.yaml": "type: Node"})
    assert workshop.run("scenes", PYTHONIOENCODING="cp1252").stdout == "игра\n"
