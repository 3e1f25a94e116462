"""The pictures that need a real window or a browser. They need Xvfb, xdotool, ffmpeg and Chromium."""

import io
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import PIL.Image
import PIL.ImageGrab

import mouse
from support import REPOSITORY, SHOWDOWN, chromium, focus_window, running, virtual_display, xdotool

COSTS_TAB = 1010, 285
_FILTERS = "fps=15,split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none"


@contextmanager
def _inspecting(*flags, project=REPOSITORY):
    with virtual_display("1500x900") as display:
        os.environ["DISPLAY"] = display
        try:
            with running([*SHOWDOWN, *flags, "--debug", "--mute"], cwd=project):
                yield display
        finally:
            del os.environ["DISPLAY"]


def jump(file):
    with tempfile.TemporaryDirectory() as home, _inspecting("--scene", "examples/jump", "--watch") as display:
        film, ffmpeg = Path(home, "film.mkv"), ["ffmpeg", "-loglevel", "error", "-y"]
        grab = ["-f", "x11grab", "-framerate", "15", "-video_size", "1040x600", "-i", display, "-c:v", "ffv1", film]
        mouse.open_inspector("Showdown examples")
        mouse.select("hero")
        mouse.act("key", "F5")
        with running([*ffmpeg, *grab]):
            mouse.loop_a_jump(run_up=0.75)
            time.sleep(2.2)
            for pixels in (60, 90):
                mouse.drag((x := mouse.field(2)[0], y := mouse.field(2)[1]), (x + pixels, y), steps=10)
                time.sleep(3.2)
        subprocess.run([*ffmpeg, "-i", film, "-lavfi", _FILTERS, file], check=True)


def inspector():
    with _inspecting("--scene", "examples/tile_map", "--watch") as display:
        mouse.open_inspector("Showdown examples")
        mouse.select("slime")
        time.sleep(1)
        return PIL.ImageGrab.grab((0, 0, 1040, 600), xdisplay=display)


def costs(project):
    with _inspecting(project=project) as display:
        xdotool("windowmove", "--sync", focus_window("Star Catcher"), 0, 0)
        time.sleep(3)
        mouse.click(*COSTS_TAB)
        time.sleep(3)
        return PIL.ImageGrab.grab((0, 0, 1200, 600), xdisplay=display)


def league():
    subprocess.run([*SHOWDOWN, "botfights", "seed"], check=True, capture_output=True)
    serve = [*SHOWDOWN, "botfights", "serve", "--port", "0"]
    with running(serve, stderr=subprocess.PIPE, text=True) as server, chromium() as browser:
        size = {"width": 1200, "height": 600, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        browser.get(server.stderr.readline().split()[-1].removesuffix("/docs"))
        time.sleep(2)
        return PIL.Image.open(io.BytesIO(browser.get_screenshot_as_png()))
