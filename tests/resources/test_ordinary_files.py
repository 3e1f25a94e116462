"""Valid pictures, sounds and titles that are read wrongly."""

import io
import struct
import subprocess
import wave
import weakref
import zlib

import numpy as np
import pytest

from showdown.audio.channels import in_stereo
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.resources.bitmap import Bitmap
from showdown.resources.texture import Texture, art_for

RED = (255, 0, 0)


def grey_png(bits, row, transparent=None):
    """A greyscale PNG of 8 by 8 pixels, whose rows all hold these bytes."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", 8, 8, bits, 0, 0, 0, 0))]
    if transparent is not None:
        chunks.append((b"tRNS", struct.pack(">H", transparent)))
    chunks += [(b"IDAT", zlib.compress((b"\0" + row) * 8)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)) for kind, data in chunks
    )


def svg(attributes, body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'


@pytest.fixture
def show(workshop, scene, opengl):
    """Start a game that is one picture, in the top left corner of a red screen."""

    def start(name, content):
        files = {
            "scenes/game.yaml": "{main: main, size: [200, 100], background: red}",
            "scenes/main.yaml": f"{{type: Sprite2D, texture: {name}, centered: false}}",
            f"assets/{name}": content,
        }
        return scene("main", project=workshop.write(files))

    return start


def test_a_16_bit_greyscale_png_keeps_its_greys(show):
    game = show("grey.png", grey_png(16, b"\x80\x80" * 8))
    assert game.screenshot().getpixel((4, 4))[:3] == pytest.approx((128, 128, 128), abs=2)


@pytest.mark.parametrize(("bits", "row"), [(2, b"\x55" * 2), (4, b"\x11" * 4)], ids=["2 bits", "4 bits"])
def test_a_low_bit_greyscale_png_keeps_its_transparent_grey(show, bits, row):
    game = show("clear.png", grey_png(bits, row, transparent=1))
    assert game.screenshot().getpixel((4, 4))[:3] == RED


@pytest.mark.parametrize("side", ['width="100"', 'height="50"'], ids=["width", "height"])
def test_an_svg_with_one_side_takes_the_other_from_its_view_box(show, side):
    game = show("bar.svg", svg(f'{side} viewBox="0 0 20 10"', '<rect width="20" height="10"/>'))
    assert game.root.get_rect().size == (100, 50)


def test_cyrillic_text_in_an_svg_is_drawn(show):
    game = show("sign.svg", svg('width="200" height="100"', '<text y="60" font-size="40" fill="white">Привет</text>'))
    white_pixels = np.count_nonzero(np.asarray(game.screenshot())[:, :, 1] > 200)
    assert white_pixels > 200


def test_the_centre_channel_of_a_surround_wav_is_heard(workshop):
    samples = np.zeros((22050, 6), "<i2")
    samples[:, 2] = 16000 * np.sin(np.arange(22050) * 0.06)
    with wave.open(content := io.BytesIO(), "wb") as sound:
        sound.setparams((6, 2, 44100, 0, "NONE", ""))
        sound.writeframes(samples.tobytes())
    workshop.write({"scenes/main.yaml": "type: Node", "assets/voice.wav": content.getvalue()})
    result = workshop.run("audio", "render", "voice.wav", "heard.wav")
    assert result.returncode == 0, result.stderr
    with wave.open(str(workshop.folder / "heard.wav")) as heard:
        left, right = np.frombuffer(heard.readframes(22050), "<i2").reshape(-1, 2).max(axis=0).tolist()
    assert min(left, right) > 1000


def test_a_window_shows_a_non_ascii_title_in_an_ascii_locale(workshop, display):
    workshop.write({
        "scenes/game.yaml": "{main: main, title: Café Игра, size: [200, 200]}",
        "scenes/main.yaml": "script: main.py",
        "scripts/main.py": """
            from showdown import Node

            class Main(Node):
                def _process(self, delta):
                    print("running")
                    input()
        """,
    })  # fmt: skip
    env, pipes = workshop.env | {"DISPLAY": display}, {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = workshop.command("--frames", 1, "--mute")
    with subprocess.Popen(command, cwd=workshop.folder, env=env | {"LC_ALL": "C"}, **pipes) as game:
        assert game.stdout.readline() == b"running\n"
        search = ["xdotool", "search", "--name", "Caf", "getwindowname"]
        title = subprocess.run(search, env=env | {"LC_ALL": "C.UTF-8"}, capture_output=True, timeout=10).stdout
        game.communicate(b"\n", timeout=10)
    assert title.decode() == "Café Игра\n"


def test_a_game_with_a_non_ascii_title_starts_where_file_names_are_ascii(workshop):
    workshop.write({"scenes/game.yaml": "{main: main, title: Café Игра}", "scenes/main.yaml": "type: Node"})
    result = workshop.run("--headless", "--frames", 1, LC_ALL="C", PYTHONUTF8="0")
    assert result.returncode == 0, result.stderr


def test_a_16_bit_greyscale_png_keeps_its_transparent_grey(show):
    image = show("a.png", grey_png(16, b"\x80\x80" * 4 + b"\x80\x81" * 4, transparent=0x8080)).screenshot()
    assert (image.getpixel((1, 4)), image.getpixel((6, 4))) == (RED, (128, 128, 128))


@pytest.mark.parametrize(
    ("container", "speaker", "sides"), [("OGG", 1, [1, 1]), ("OGG", 2, [0, 1]), ("WAV", 4, [1, 0])]
)
def test_each_format_has_its_own_order_of_surround_speakers(container, speaker, sides):
    assert (in_stereo(np.eye(6)[[speaker]], container)[0] > 0).tolist() == sides


def test_the_pixels_of_pictures_are_let_go_and_read_again_when_needed(workshop, scene, opengl, monkeypatch):
    monkeypatch.setattr("showdown.resources.bitmap._KEPT_PIXELS", 100)
    pictures = {f"assets/{level}.png": grey_png(8, bytes([level] * 8)) for level in range(10, 200, 10)}
    game = scene(Sprite2D, project=workshop.write({"scenes/game.yaml": "size: [8, 8]", **pictures}), centered=False)
    for path in pictures:
        game.root.texture = path.removeprefix("assets/")
    assert len(Bitmap._decoded) <= 3
    game.root.texture = "10.png"
    assert game.screenshot().getpixel((4, 4)) == (10, 10, 10)


def test_a_texture_that_no_node_shows_is_released(scene, opengl):
    game = scene(Sprite2D, texture=Texture(np.zeros((8, 8, 3), np.uint8)))
    game.screenshot(scale=0.1)
    art = weakref.ref(art_for(game.root.texture, None))
    game.root.texture = ""
    game.screenshot(scale=0.1)
    assert art() is None
