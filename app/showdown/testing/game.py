"""A running scene under a test's control."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import PIL.Image

from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError, did_you_mean
from showdown.input.bindings import control_in
from showdown.input.events import CONTROLS, InputEvent
from showdown.nodes import Control, Node2D
from showdown.render.letterbox import Letterbox
from showdown.resources.replacing import replacing
from showdown.runtime.offscreen import screenshot
from showdown.runtime.replay import Replay
from showdown.runtime.run import Run
from showdown.scene.dump import dump_tree
from showdown.scene.project import Project
from showdown.tree.clock import TICKS_PER_SECOND
from showdown.tree.node import Node, SceneTree
from showdown.tree.signal import Signal


class Game:
    """A Game is a running scene under a test's control, which pytest's `scene` fixture returns.

    ```python
    def test_the_player_moves_right(scene):
        game = scene("player")
        start = game.root.x
        game.press("right")
        game.run_for(0.5)
        assert game.root.x > start
    ```

    Time passes only in calls that run ticks, such as `step`, `run_for`, `run_until`, `tap` and `click`. Input takes
    effect in the next tick.
    """

    def __init__(self, tree: SceneTree) -> None:
        self.tree = tree
        """This is the SceneTree that the game runs in."""
        self._take(tree)

    def _take(self, tree: SceneTree) -> None:
        self.tree = tree
        tree.audio.__state__.history = deque(
            tree.audio.__state__.history
        )  # A test wants all of it, not just the latest.

    @property
    def root(self) -> Any:
        """The root of the current scene."""
        return self.tree.current_scene

    @property
    def sounds(self) -> list[str]:
        """The path of each effect and song started so far, in order, whether or not the game is muted."""
        return list(self.tree.audio.__state__.history)

    def node(self, path: str) -> Any:
        """Return the node at a path, which starts from the scene's root or from `/root`."""
        return (self.root or self.tree.root).get_node(path)

    def spawn(self, scene: str, parent: Node | None = None, **properties: Any) -> Any:
        """Add an instance of a scene under `parent`, or else under `/root`, and return it.

        Keywords set properties of the instance's root.
        """
        return (parent or self.tree.root).add_child(self.tree.load_scene(scene).instantiate(**properties))

    def watch(self, signal: Signal) -> list[tuple[Any, ...]]:
        """Return a list to which each later emit of a signal adds its arguments, as a tuple."""
        emits: list[tuple[Any, ...]] = []
        signal.connect(lambda *arguments: emits.append(arguments))
        return emits

    def step(self, ticks: int = 1) -> None:
        """Run this many ticks, each of which is one sixtieth of a second."""
        for _ in range(ticks):
            self.tree.tick()

    def run_for(self, seconds: float) -> None:
        """Run for this long on the player's clock: 60 ticks a second, whatever the time scale."""
        self.step(math.ceil(round(seconds * TICKS_PER_SECOND, 6)))

    def run_until(self, condition: Callable[[], object], timeout: float = 60.0) -> float:
        """Run until the condition holds, and return the seconds taken. Fails the test after `timeout`."""
        __tracebackhide__ = True
        for ticks in range(round(timeout * TICKS_PER_SECOND) + 1):
            if condition():
                return ticks / TICKS_PER_SECOND
            self.tree.tick()
        raise AssertionError(f"the condition still did not hold after {timeout:g} seconds")

    def press(self, name: str, strength: float = 1.0) -> None:
        """Hold an action or, if there is none of that name, a key or button."""
        state = self.tree.input
        if state.has_action(name):
            state.action_press(name, strength)
        elif kind := CONTROLS.get((found := control_in(name.lower()))[0]):
            position = state.mouse_position if kind == "mouse_button" else None
            state.parse_input_event(InputEvent(kind, found[0], strength, position, found[1] or 0))
        else:
            hint = did_you_mean(name, [*state.__state__.bindings, *CONTROLS])
            raise ShowdownError(f"'{name}' is no action, key or button{hint}")

    def release(self, name: str) -> None:
        """Let go of what `press` holds."""
        self.press(name, 0.0)

    def tap(self, name: str) -> None:
        """Press and release an action, key or button, and run the tick that sees it."""
        self.press(name)
        self.release(name)
        self.step()

    def move_mouse(self, target: Node2D | str | Pair) -> None:
        """Put the pointer on a node, on the node at a path, or at a point of the screen."""
        place = self.node(target) if isinstance(target, str) else target
        if isinstance(place, Node2D):
            if not place.is_visible_in_tree():
                raise ShowdownError(f"{place.get_path()} is hidden; to point where it would be, give a point")
            middle = place.get_rect().get_center() if isinstance(place, Control) else Vector2.ZERO
            place = place.get_screen_transform() * middle
        self.tree.input.mouse_position = position = Vector2(*place)
        self.tree.input.parse_input_event(InputEvent("mouse_motion", position=position))

    def click(self, target: Node2D | str | Pair) -> None:
        """Move the pointer to a node, a node's path or a point, click there, and run the tick that sees it."""
        self.move_mouse(target)
        self.tap("mouse_left")

    def drag(self, source: Node2D | str | Pair, target: Node2D | str | Pair) -> None:
        """Press the mouse at one place and let it go at another, over three ticks."""
        self.move_mouse(source)
        self.press("mouse_left")
        self.step()
        self.move_mouse(target)
        self.step()
        self.release("mouse_left")
        self.step()

    def type_text(self, text: str) -> None:
        """Type into whatever has the focus, and run the tick that sees it. A line break presses Enter."""
        for character in text:
            if character == "\n":
                self.tree.input.parse_input_event(InputEvent("key", "enter", 1.0))
                self.tree.input.parse_input_event(InputEvent("key", "enter"))
            else:
                self.tree.input.parse_input_event(InputEvent("text", text=character))
        self.step()

    def resize(self, size: Pair) -> None:
        """Give the window a size, and run the tick that sees it. It matters only with `stretch: expand`."""
        settings, pixels = self.tree.settings, (round(size[0]), round(size[1]))
        expanded = Letterbox.expanded(settings.size, pixels, settings.pixel_perfect or settings.pixel_art)
        self.tree.input.parse_input_event(InputEvent("window", "size", position=expanded))
        self.step()

    def set_focus(self, focused: bool) -> None:
        """Have the window gain or lose the focus."""
        self.tree.input.parse_input_event(InputEvent("focus", strength=float(focused)))

    def replay(self, file: Path | str, ticks: int | None = None) -> None:
        """Start over as the run in a `--record` file did, and play that run to its end, or for `ticks`."""
        project, replay = self.tree.resources, Replay.read(Path(file))
        assert isinstance(project, Project)
        replay.warn_of_changes(project)
        self.tree.close()
        run = Run(project, replay)
        self._take(run.tree)
        for _ in range(replay.ticks if ticks is None else ticks):
            run.advance()

    def dump(self) -> dict[str, Any]:
        """Return the state of the tree and its nodes as plain data, as `--dump` would write it."""
        return dump_tree(self.tree)

    def screenshot(self, file: Path | str | None = None, scale: float = 1.0) -> PIL.Image.Image:
        """Draw the frame offscreen and return it, saving it too if given a file. Only this method needs OpenGL."""
        image = screenshot(self.tree, scale)
        if file is not None:
            with replacing(Path(file)) as partial:
                image.save(partial)
        return image
