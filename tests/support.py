"""Helpers that several test folders share."""

import os
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[1]
SHOWDOWN = [sys.executable, "-m", "showdown"]


def write_files(folder, files):
    """Write a mapping of relative paths to text (dedented) or bytes."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return folder


def lacking(what):
    """A system program may be missing on a developer's machine, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            lacking(program)


def slow_but(kept, cases):
    """Test cases, of which the usual suite runs only one."""
    rows = [(case, case if isinstance(case, tuple) else (case,)) for case in cases]
    return [pytest.param(*values, marks=() if case == kept else pytest.mark.slow) for case, values in rows]


def wait_for(condition, timeout=30):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


@contextmanager
def running(command, **options):
    """A process that is gone afterwards, whatever happens."""
    # A suite that is started as a background job would pass on its deafness to Ctrl-C.
    hear = None if sys.platform == "win32" else partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, preexec_fn=hear, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def virtual_display(size="1600x1200"):
    """The name of a new Xvfb display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield ":" + server.stdout.readline().decode().strip()


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=30)
    return done.stdout.strip()


def focus_window(title):
    """Wait for a window, give it the keyboard, and return its id."""
    window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", title)).split()[0]
    xdotool("windowfocus", "--sync", window)
    return window


@contextmanager
def chromium():
    from selenium import webdriver

    require("chromium", "chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("--headless", "--no-proxy-server", "--disable-background-networking"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium will not start its sandbox as root.
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver
