"""Windows and macOS, against stand-ins that do what pyglet 2.1's source does there."""

import ast
import re
import signal
import sys
import time
import tomllib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import PIL.Image
import pyglet
import pytest
from packaging.requirements import Requirement

from showdown import GameSettings, Vector2
from showdown.backends.pyglet.context import gl_advice, keeping_signal_handlers
from showdown.backends.pyglet.window import Window
from showdown.cli.interrupts import STOP_SIGNALS, ending_between_ticks
from showdown.cli.options import shell_line
from showdown.errors import ShowdownError
from showdown.runtime.video import Mp4
from support import REPOSITORY

PYGLET = Path(pyglet.__file__).parent


def from_pyglet(file, name, **names):
    """One function of pyglet's, whose module cannot be imported here."""
    found = next(
        each for each in ast.walk(ast.parse((PYGLET / file).read_bytes())) if getattr(each, "name", "") == name
    )
    exec(f"from __future__ import annotations\n{ast.unparse(found)}", names)
    return names[name]


def pyglet_table(file, **names):
    """A module of pyglet's that only lists constants."""
    source = (PYGLET / file).read_text(encoding="utf-8")
    exec(re.sub(r"(?m)^from (pyglet|\.).*", "", source), names)
    return SimpleNamespace(**names)


key = pyglet_table("window/key.py", compat_platform="darwin")


@pytest.fixture
def window_on(monkeypatch):
    def make(platform, size=(540, 960), **modules):
        fake = MagicMock()
        screen = SimpleNamespace(width=1440, height=900, get_scale=lambda: 2, get_mode=lambda: None)
        fake.display.get_display().get_default_screen.return_value, fake.window.key = screen, key
        native = fake.window.Window.return_value
        native.configure_mock(
            fullscreen=False, scale=2, _enable_event_queue=True, _allow_dispatch_event=False, _event_queue=[]
        )
        native.get_framebuffer_size.return_value = 800, 600
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr("showdown.backends.pyglet.window.import_pyglet", lambda offscreen: fake)
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, f"pyglet.{name}", module)
        return Window(GameSettings(size=Vector2(*size))), fake

    return make


@pytest.fixture
def mac(window_on):
    table, down = pyglet_table("libs/darwin/quartzkey.py", key=key), set()
    symbol_of = from_pyglet(
        "window/cocoa/pyglet_view.py", "getSymbol", cocoapy=Mock(cfstring_to_string=str), **vars(table)
    )
    view = SimpleNamespace(keymap=table.keymap, getSymbol=symbol_of)
    cocoapy = SimpleNamespace(
        get_selector=str, quartz=Mock(CGEventSourceKeyState=Mock(side_effect=lambda _, code: code in down))
    )
    window, fake = window_on(
        "darwin", **{"window.cocoa": SimpleNamespace(pyglet_view=view), "libs.darwin.cocoapy": cocoapy}
    )

    def symbol(name, typed=""):
        return view.getSymbol(
            Mock(keyCode=lambda: getattr(table, f"QZ_{name}"), charactersIgnoringModifiers=lambda: typed)
        )

    return SimpleNamespace(window=window, pyglet=fake, symbol=symbol, down=down, codes=table)


def keys_of(window):
    return [(event.name, event.pressed) for event in window.poll() if event.kind == "key"]


def test_on_windows_a_paint_message_reaches_the_default_procedure(window_on):
    _, fake = window_on("win32")
    user32 = Mock()
    procedure = from_pyglet("window/win32/__init__.py", "_get_window_proc", _user32=user32, _priority_events=())
    procedure(fake.window.Window.return_value, {15: lambda *message: None})(None, 15, 0, 0)
    user32.DefWindowProcW.assert_called_once()


def test_on_windows_keys_are_read_again_when_the_focus_returns(window_on):
    user32 = Mock(
        MapVirtualKeyW=lambda code, kind: 0x431,
        GetAsyncKeyState=lambda code: 0x8000 * (code in (0x10, 0xA1, 0x44, 0xBC)),
    )
    table = SimpleNamespace(keymap={0x10: key.LSHIFT, 0x44: key.D, 0x57: key.W}, chmap={})
    window, _ = window_on("win32", **{"libs.win32": SimpleNamespace(_user32=user32), "libs.win32.winkey": table})
    window.on_key_press(key.W, 0)
    window.on_activate()
    assert keys_of(window) == [("w", True), ("w", False), ("d", True), ("shift", True), ("comma", True)]


@pytest.mark.parametrize(
    ("name", "pressed_as", "released_as", "expected"),
    [
        ("1", "1", "!", "1"),
        ("1", "!", "1", "1"),
        ("w", "ц", "ц", "w"),
        ("q", "a", "a", "a"),
        ("SLASH", "?", "/", "slash"),
        ("BACKQUOTE", "§", "§", "grave"),
        ("a", "ф", "ф", "a"),
        ("LOPTION", "", "", "alt"),
    ],
)
def test_on_macos_a_key_keeps_its_name_whatever_it_types(mac, name, pressed_as, released_as, expected):
    mac.window.on_key_press(None, 0)
    mac.window.on_key_press(mac.symbol(name, pressed_as), 0)
    mac.window.on_key_release(mac.symbol(name, released_as), 0)
    assert keys_of(mac.window) == [(expected, True), (expected, False)]


def test_on_macos_a_key_let_go_under_command_comes_up(mac):
    mac.window.on_key_press(mac.symbol("d", "d"), 0)
    mac.window.on_key_release(key.LCOMMAND, 0)
    assert keys_of(mac.window) == [("d", True), ("d", False)]


def test_on_a_retina_screen_the_window_is_sized_in_points_before_and_after_fullscreen(mac):
    native = mac.pyglet.window.Window.return_value
    assert mac.pyglet.window.Window.call_args.args[:2] == (456, 810)
    for native.fullscreen in (False, True):
        mac.window.on_key_press(mac.symbol("f", "f"), key.MOD_CTRL | key.MOD_COMMAND)
        mac.window.poll()
    native.set_fullscreen.assert_called_with(False, width=400, height=300)


def test_on_macos_quit_closes_the_window(mac):
    menu = mac.pyglet.app.platform_event_loop.NSApp.mainMenu().itemAtIndex_().submenu()
    menu.itemAtIndex_().setAction_.assert_called_once_with("performClose:")


def test_pyglet_does_not_keep_the_stop_signals():
    before = signal.getsignal(signal.SIGTERM)
    with keeping_signal_handlers():
        signal.signal(signal.SIGTERM, print)
    assert signal.getsignal(signal.SIGTERM) is before


def test_on_windows_ffmpeg_is_kept_from_ctrl_c_and_a_dead_pipe_is_reported(monkeypatch, tmp_path):
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr("subprocess.Popen", popen := Mock())
    monkeypatch.setattr(sys, "platform", "win32")
    popen.return_value.stdin.write.side_effect = OSError(22, "Invalid argument")
    with pytest.raises(ShowdownError, match="ffmpeg could not write"):
        Mp4(tmp_path / "a.mp4", Vector2(2, 2)).add(PIL.Image.new("RGB", (2, 2)))
    assert popen.call_args.kwargs["creationflags"] == 0x200


def test_on_windows_a_stuck_script_is_cut_off_without_ending_the_process(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("os.kill", kill := Mock())
    monkeypatch.setattr("showdown.cli.interrupts.GRACE_SECONDS", 0.01)
    handlers, deadline = {number: signal.getsignal(number) for number in STOP_SIGNALS}, time.monotonic() + 10
    with ending_between_ticks(SimpleNamespace(stopping=False)):
        signal.raise_signal(signal.SIGINT)
        while time.monotonic() < deadline:
            time.sleep(0.01)
    for number, handler in handlers.items():
        signal.signal(number, handler)
    assert time.monotonic() < deadline and not kill.called


def test_on_windows_advice_and_commands_are_its_own(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(["cd", "my game"]) == 'cd "my game"' and "apt" not in gl_advice()


def test_on_windows_the_sound_process_reads_nothing_until_its_libraries_are_loaded(monkeypatch):
    from showdown.backends.pyo import child

    steps = Mock(
        **{"import_pyo.return_value.pa_get_default_output.return_value": 0, "_start_listening.side_effect": EOFError}
    )
    for name in ("import_pyo", "make_server", "_start_listening"):
        monkeypatch.setattr(child, name, getattr(steps, name))
    monkeypatch.setitem(sys.modules, "showdown.backends.pyo.synth", Mock())
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(EOFError):
        child._serve(None, None)
    assert steps.make_server().boot.called and not steps.make_server().setOutputDevice.called


@pytest.mark.parametrize(
    ("system", "machine", "version", "wanted"),
    [
        ("darwin", "arm64", "Darwin Kernel Version 21.6.0: Mon", {"soxr<2,>=0.5"}),
        (
            "darwin",
            "arm64",
            "Darwin Kernel Version 22.1.0: Sun",
            {"pyo<1.2,>=1.1", "soxr<2,>=0.5"},
        ),
    ],
)
def test_only_packages_with_wheels_are_asked_for(system, machine, version, wanted):
    declared = map(Requirement, tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"])
    there = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert {
        f"{each.name}{each.specifier}" for each in declared if each.marker and each.marker.evaluate(there)
    } == wanted
