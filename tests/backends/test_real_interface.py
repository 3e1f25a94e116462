"""The interface examples in a real window under Xvfb, driven with xdotool. Each run is then replayed with no window."""

import json
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from support import SHOWDOWN, focus_window, require, running, wait_for, xdotool

pytestmark = pytest.mark.slow

FIELDS = "/root/Gallery/Sides/Plain/Hero/Fields/"


def act(words):
    for command in words.split(";"):
        xdotool(*command.split())
        time.sleep(0.15)


@pytest.fixture
def play(display, tmp_path, cli):
    @contextmanager
    def run(scene, title):
        nodes, dump, replay = {}, tmp_path / "end.json", tmp_path / "run.replay"
        with running([*SHOWDOWN, "--scene", scene, "--mute", "--dump", dump, "--record", replay]) as game:
            xdotool("windowmove", "--sync", focus_window(title), 0, 0)
            wait_for(lambda: len(ImageGrab.grab((0, 0, 960, 540), xdisplay=display).getcolors(10**6)) > 50)
            yield nodes
            time.sleep(0.5)
            game.terminate()
            game.wait(20)
        nodes.update(json.loads(dump.read_text(encoding="utf-8"))["nodes"])
        assert cli("--replay", replay, "--headless", "--dump", "-").nodes == nodes

    return run


@contextmanager
def clipboard_holding(text):
    require("xclip")
    with running(
        ["xclip", "-selection", "clipboard", "-quiet"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as owner:
        owner.stdin.write(text.encode())
        owner.stdin.close()
        wait_for(lambda: clipboard() == text)
        yield


def clipboard():
    return subprocess.run(["xclip", "-selection", "clipboard", "-o"], capture_output=True, timeout=10).stdout.decode()


def test_the_gallery_takes_dead_keys_the_mouse_and_a_new_binding_on_a_french_keyboard(play, data_folder):
    require("setxkbmap")
    subprocess.run(["setxkbmap", "fr"], check=True)
    with play("examples/interface/gallery", "Interface examples") as nodes:
        act("key 25 34 26 11")  # By their places: W, the dead circumflex, E, and 2.
        act("mousemove 300 223 click 1; key Down Down Return")
        act("mousemove 320 263 mousedown 1; mousemove 600 300; mouseup 1; mousemove 40 335 click 1")
        act("key Escape; key ctrl+Next; key Down Return; key 24; key Escape")
    assert [
        nodes[FIELDS + name][key] for name, key in (("Name", "text"), ("Calling", "selected"), ("Luck", "value"))
    ] == ["zêé", 2, 100]
    assert not nodes["/root/Gallery/Sides/Plain/Hero/Ticks/Hints"]["button_pressed"]
    assert nodes["/root/Gallery/Options/Pages/Controls/List/Rows/move_left_key"]["text"].strip() == "A"
    assert "physical_q" in (data_folder / "interface-examples.json").read_text()


def test_the_page_of_writing_pastes_and_copies(play):
    text = "日本 שלום é"
    with play("examples/writing", "Ten writing systems") as nodes:
        with clipboard_holding(text):
            act("key ctrl+v")
            time.sleep(0.5)
        act("type !; key ctrl+a ctrl+c")
        wait_for(lambda: clipboard() == text + "!")
    assert nodes["/root/Page/Rows/Try"]["text"] == text + "!"


def test_a_sword_is_dragged_to_a_hand(play):
    with play("examples/interface/inventory", "Interface examples") as nodes:
        act("mousemove 395 190 mousedown 1; mousemove 340 200; mousemove 270 190; mouseup 1")
    assert nodes["/root/Inventory/Window/Sides/Hands/Right"]["thing"] == "sword"


def test_the_dialogue_is_answered(play):
    with play("examples/interface/dialogue", "Interface examples") as nodes:
        act("sleep 3; key Return; sleep 1.5; type Al; key Return; sleep 2; key Return")
        act("sleep 3; mousemove 730 150 click 1")
    assert nodes["/root/Dialogue/Box/Row/Words/Line"]["text"].startswith("[u]Thank you[/u], Al.")


def test_a_game_sets_its_windows_title_size_cursor_and_fullscreen(display, workshop):
    require("openbox")
    script = """
        from showdown import Node

        class Main(Node):
            def _input(self, event):
                window = self.get_tree().window
                if event.name == "s":
                    window.size, window.title = (600, 200), "Größer"
                    window.set_cursor("red.svg", (10, 10))
                window.fullscreen = window.fullscreen or event.name == "f"
    """
    workshop.write({
        "scenes/game.yaml": "{title: Wishes, size: [200, 100], stretch: expand, background: blue, icon: red.svg}",
        "scenes/main.yaml": "script: main.py",
        "scripts/main.py": script,
        "assets/red.svg": '<svg width="20" height="20"><rect width="20" height="20" fill="red"/></svg>',
    })  # fmt: skip

    def count(color):
        return {each: number for number, each in ImageGrab.grab(xdisplay=display).getcolors(10**6)}.get(color, 0)

    with running(["openbox"]), running(workshop.command("--scene", "main"), cwd=workshop.folder):
        window = focus_window("Wishes")
        wait_for(lambda: count((0, 0, 255)) == 200 * 100)
        act(f"key s; mousemove --window {window} 100 50")
        wait_for(lambda: count((255, 0, 0)) == 40 * 40 and count((0, 0, 255)) == 600 * 200 - 40 * 40)
        assert xdotool("getwindowname", window) == "Größer"
        act("key f")
        wait_for(lambda: count((0, 0, 255)) > 0.95 * 1600 * 1200)
