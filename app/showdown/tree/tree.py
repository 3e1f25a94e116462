"""The scene tree, and the one function that runs one tick."""

from __future__ import annotations

import random
from collections import deque
from typing import Any, TypeVar, overload

from showdown.errors import ShowdownError, blame
from showdown.input.actions import Input
from showdown.input.events import InputEvent
from showdown.math.color import Color, ColorLike
from showdown.math.vector import Vector2
from showdown.resources.saves import Saves
from showdown.tree.audio import Audio
from showdown.tree.clock import Clock, SceneTreeTimer
from showdown.tree.membership import Membership, tree_order
from showdown.tree.node import Node
from showdown.tree.resources import GameSettings, PackedScene, Resources
from showdown.tree.screen import Screen
from showdown.tree.signal import Handler, Signal
from showdown.tree.tween import Tween

N = TypeVar("N", bound=Node)
S = TypeVar("S", bound="Service")

MAX_DEFERRED_CALLS = 1_000_000
REDUCED_MOTION_KEY = "reduced_motion"


class Service:
    """State that the nodes of one tree share, such as the physics world. Made on first use."""

    def __init__(self, tree: SceneTree) -> None:
        self.tree = tree

    def _before_tick(self) -> None:
        """Runs before input is read."""

    def _physics_step(self) -> None:
        """Runs between the two passes, unless the tree is paused."""

    def _after_tick(self) -> None:
        """Runs when all else in a tick is done."""

    def _close(self) -> None:
        """Runs once every node has been freed."""


class SceneTree:
    """A running game. It has no window or sound of its own: back ends read it between ticks."""

    physics_frame = Signal()
    """Before each `_physics_process` pass."""
    process_frame = Signal()
    """Before each `_process` pass."""
    scene_changed = Signal()
    """The new scene is ready."""
    focus_lost = Signal()
    """The window has lost the keyboard."""
    focus_gained = Signal()

    def __init__(
        self,
        settings: GameSettings | None = None,
        resources: Resources | None = None,
        *,
        seed: int = 0,
        saves: Saves | None = None,
        autoplay: bool = False,
    ) -> None:
        self.settings: GameSettings = settings or GameSettings()
        """The game's game.yaml."""
        self.seed = seed
        self.saves: Saves = saves or Saves()
        self.autoplay = autoplay
        """Set by `--autoplay`, for the game's own bot."""
        self.input: Input = Input(self.settings.actions)
        self.time_scale = 1.0
        """Scales `delta`; 0 stops game time."""
        self.current_scene: Node | None = None
        """None during a change of scene."""
        self.current_scene_path = ""
        """Such as `mog/arena`."""
        self.exit_code: int | None = None
        """None until `quit`."""
        self._resources = resources
        self._clock = Clock()
        self.screen: Screen = Screen(self._clock)
        self.audio: Audio = Audio(self.saves)
        self._transition: Tween | None = None
        self._paused = False
        self._input_handled = False
        self._next_scene: PackedScene | None = None
        self._streams: dict[str, random.Random] = {}
        self._services: dict[type[Service], Any] = {}
        self._timed: list[SceneTreeTimer | Tween] = []
        self._deferred: deque[tuple[Node, Handler, tuple[object, ...]]] = deque()
        self._free_queue: deque[Node] = deque()
        self._membership = Membership(self)
        self.root: Node = Node(name="root")
        """Its children are the autoloads and the current scene."""
        self._membership.enter(self.root)
        self._membership.make_ready(self.root)

    @property
    def size(self) -> Vector2:
        """The screen's size in the game's own units, whatever the window's."""
        return self.settings.size

    @property
    def ticks(self) -> int:
        """How many ticks have begun."""
        return self._clock.ticks

    @property
    def time(self) -> float:
        """Seconds of game time: the sum of `delta` over the ticks that were not paused."""
        return self._clock.time

    @property
    def resources(self) -> Resources:
        """The project's scenes and assets."""
        if self._resources is None:
            raise ShowdownError("this tree has no project to load files from")
        return self._resources

    @property
    def paused(self) -> bool:
        """While true, only nodes whose `process_mode` allows it run."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._paused = paused
        self._membership.refresh(self.root)

    @property
    def reduced_motion(self) -> bool:
        """The player's wish for no shake and no flashes. Setting it saves it."""
        return self.screen._reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.screen._reduced_motion = reduced
        self.saves.set(REDUCED_MOTION_KEY, reduced)

    def slow_motion(self, scale: float, seconds: float) -> None:
        """Scale time for some real seconds, from the next tick. Of several at once, the slowest applies."""
        self._clock.slow_down(scale, seconds)

    def freeze(self, seconds: float) -> None:
        """A freeze frame. Freezes overlap rather than add up, so the longer one wins."""
        self.slow_motion(0.0, seconds)

    def rng(self, stream: str) -> random.Random:
        """A random stream that depends only on the seed and its name."""
        if stream not in self._streams:
            self._streams[stream] = random.Random(f"{self.seed}/{stream}")
        return self._streams[stream]

    def _service(self, kind: type[S]) -> S:
        """This tree's one instance of a `Service`."""
        found: S | None = self._services.get(kind)
        if found is None:
            found = self._services[kind] = kind(self)
        return found

    def create_timer(
        self, seconds: float, *, process_always: bool = True, ignore_time_scale: bool = False
    ) -> SceneTreeTimer:
        """A one-shot countdown. As in Godot, it runs through a pause unless `process_always` is false."""
        timer = SceneTreeTimer(seconds, process_always, ignore_time_scale)
        self._timed.append(timer)
        return timer

    def create_tween(self) -> Tween:
        """A tween that belongs to no node, and stops while the tree is paused."""
        tween = Tween()
        self._timed.append(tween)
        return tween

    @overload
    def get_nodes_in_group(self, group: str) -> list[Node]: ...
    @overload
    def get_nodes_in_group(self, group: str, kind: type[N]) -> list[N]: ...
    def get_nodes_in_group(self, group: str, kind: type[Node] = Node) -> list[Any]:
        """A group's members in tree order, or only those of one class."""
        members = self._membership.groups.get(group, ())
        return sorted((node for node in members if isinstance(node, kind)), key=tree_order)

    def get_first_node_in_group(self, group: str) -> Any:
        """The first member in tree order, or None."""
        return min(self._membership.groups.get(group, ()), key=tree_order, default=None)

    def call_group(self, group: str, method: str, *arguments: object) -> None:
        """Call a method now on each member that has it, in tree order."""
        for node in self.get_nodes_in_group(group):
            if node._tree is self and hasattr(node, method):
                node._invoke(getattr(node, method), *arguments)

    def load_scene(self, path: str) -> PackedScene:
        """A scene under scenes/, such as "mog/wig.yaml". The extension is optional."""
        return self.resources.load_scene(path)

    def change_scene_to_file(self, path: str) -> None:
        """Like `change_scene_to_packed`. A faulty file raises at once, and the current scene stays."""
        self.change_scene_to_packed(self.load_scene(path))

    def change_scene_to_packed(self, scene: PackedScene) -> None:
        """The current scene leaves now; the new one enters at the end of the tick."""
        self._next_scene = scene
        old, self.current_scene = self.current_scene, None
        if old is not None:
            self._free_queue.append(old)
            old._retire()

    def fade_to_scene(
        self, path: str, fade_out: float = 0.3, fade_in: float = 0.3, color: ColorLike = Color.BLACK
    ) -> Tween:
        """Fade to a colour, change scene, and fade back. A call during the fade-out changes nothing."""
        scene, solid = self.load_scene(path), Color.of(color)
        if self._transition is not None and self._transition.is_running():
            if self._transition._index == 0:
                return self._transition
            self._transition.kill()
        self._transition = tween = self.create_tween().set_ignore_time_scale().set_process_always()
        start = solid.with_alpha(self.screen.fade_color.a)
        tween.tween_property(self.screen, "fade_color", solid, fade_out).from_(start)
        tween.tween_callback(lambda: self.change_scene_to_packed(scene))
        tween.tween_property(self.screen, "fade_color:a", 0.0, fade_in)
        return tween

    def reload_current_scene(self) -> None:
        """Start the current scene afresh. Autoloads keep their state, and so does `paused`."""
        self.change_scene_to_file(self.current_scene_path)

    def quit(self, exit_code: int = 0) -> None:
        """End the run after this tick."""
        self.exit_code = exit_code

    def set_input_as_handled(self) -> None:
        """Keep the event being delivered from reaching any further node."""
        self._input_handled = True

    def tick(self) -> None:
        """Advance by one sixtieth of a second."""
        self._clock.advance(self.time_scale, self._paused)
        delta = self._clock.delta
        for service in list(self._services.values()):
            service._before_tick()
        for event in self.input._drain():
            self._deliver(event)

        self.physics_frame.emit()
        self._run_pass("_physics_process", delta)
        self._flush()
        if not self._paused:
            for service in list(self._services.values()):
                service._physics_step()
            self._flush()

        self.process_frame.emit()
        self._run_pass("_process", delta)
        self._run_pass("_advance", delta)
        if self._timed:
            for timed in self._timed.copy():
                timed._step(delta, self._paused)
            self._timed = [timed for timed in self._timed if not timed._finished]
        self._flush()
        self._enter_next_scene()
        for service in list(self._services.values()):
            service._after_tick()

    def close(self) -> None:
        """Free every node and release the services."""
        try:
            for child in reversed(self.root.get_children()):
                child.free()
            self._flush()
        finally:
            for service in self._services.values():
                service._close()

    def _tweens(self) -> list[Tween]:
        return [timed for timed in self._timed if isinstance(timed, Tween)]

    def _deliver(self, event: InputEvent) -> None:
        if event.kind == "focus":
            return (self.focus_gained if event.pressed else self.focus_lost).emit()
        self._input_handled = False
        key_pass = ("_unhandled_key_input",) if event.kind == "key" else ()
        for name in ("_input", "_gui_input", *key_pass, "_unhandled_input"):
            for node in reversed(self._membership.rosters[name].snapshot()):
                if node._can_process and not self._input_handled:
                    node._invoke(getattr(node, name), event)
        return None

    def _run_pass(self, name: str, delta: float) -> None:
        node, nodes = self.root, self._membership.rosters[name].snapshot()
        try:
            # The hottest loops in the engine: a direct call is a fifth faster than getattr.
            if name == "_process":
                for node in nodes:
                    if node._can_process:
                        node._process(delta)
            elif name == "_physics_process":
                for node in nodes:
                    if node._can_process:
                        node._physics_process(delta)
            else:
                for node in nodes:
                    if node._can_process:
                        node._advance(delta)
        except Exception as error:
            raise blame(node.get_path(), error)  # noqa: B904 - blame sets the cause

    def _flush(self) -> None:
        """Deferred calls, then queued frees, until neither is left."""
        calls = 0
        while self._deferred or self._free_queue:
            if not self._deferred:
                self._free_queue.popleft().free()
                continue
            node, handler, arguments = self._deferred.popleft()
            if not node._freed and not getattr(getattr(handler, "__self__", None), "_freed", False):
                node._invoke(handler, *arguments)
            calls += 1
            if calls > MAX_DEFERRED_CALLS:
                self._deferred.clear()
                raise ShowdownError(f"{node.get_path()}: deferred calls keep deferring more, without end")

    def _enter_next_scene(self) -> None:
        scene, self._next_scene = self._next_scene, None
        if scene is not None:
            self.current_scene_path = scene.path
            self.current_scene = root = scene.instantiate()
            self.root.add_child(root)
            self.scene_changed.emit()
            self._flush()

    def _start(self, autoloads: list[Node], scene: Node, scene_path: str) -> None:
        """Add the first nodes together, so that all have entered before any is ready."""
        self.current_scene, self.current_scene_path = scene, scene_path
        self.root._awaiting_ready = True
        for node in (*autoloads, scene):
            self.root.add_child(node)
        self._membership.make_ready(self.root)
        self._flush()
