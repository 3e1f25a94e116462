"""The scene tree, and the one function that runs one tick."""

from __future__ import annotations

import datetime
import random
from collections.abc import Callable
from operator import attrgetter
from typing import Any, ClassVar, Self, TypeVar

from showdown.core.cruise import step_all
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, blame
from showdown.input.actions import Input
from showdown.input.events import InputEvent
from showdown.math.color import Color, ColorLike
from showdown.resources.saves import Saves
from showdown.resources.settings import GameSettings, own_settings
from showdown.resources.translation import Translation, check_locale, nearest_locale
from showdown.tree.audio import Audio
from showdown.tree.clock import Clock, SceneTreeTimer, time_scale_from
from showdown.tree.membership import Member, Membership, retire, tree_order
from showdown.tree.preferences import BINDINGS, LOCALE, saved_bindings, saved_locale
from showdown.tree.resources import PackedScene, Resources
from showdown.tree.screen import Screen
from showdown.tree.signal import Signal, invoke
from showdown.tree.tween import Tween
from showdown.tree.window import Window

S = TypeVar("S")

REDUCED_MOTION_KEY = "reduced_motion"


class Tree:
    """All of SceneTree that need not know Node: time, input, services and changes of scene."""

    __root_type__: ClassVar[type[Member]]

    physics_frame = Signal()
    """The tree is about to call `_physics_process` on its nodes. This happens once in every tick."""
    process_frame = Signal()
    """The tree is about to call `_process` on its nodes. This happens once in every tick."""
    scene_changed = Signal()
    """A change of scene is complete, and the new `current_scene` is ready."""
    focus_lost = Signal()
    """The game's window has lost the keyboard focus, as when the player switches to another program."""
    focus_gained = Signal()
    """The game's window has got the keyboard focus."""
    size_changed = Signal()
    """`size` has changed, because the window has another shape and game.yaml has `stretch: expand`."""
    locale_changed = Signal()
    """`locale` has been set to another language."""
    bindings_changed = Signal()
    """An action has been rebound or reset."""
    joy_connection_changed = Signal()
    """A gamepad has been plugged in or removed. The signal gives its number, and whether it is now connected."""
    text_typed = Signal()
    """The player has typed some text that no LineEdit took. The signal gives that text."""

    def __init__(
        self,
        settings: GameSettings | None = None,
        resources: Resources | None = None,
        *,
        seed: int = 0,
        saves: Saves | None = None,
        autoplay: bool = False,
    ) -> None:
        """Make a tree that holds only its `root`. A game or a test gets its tree from the engine instead."""
        self.settings: GameSettings = own_settings(settings or GameSettings())
        """These are the settings from the game's game.yaml. A script may change their `actions`."""
        self.seed = seed
        """Every random stream from `rng` is derived from this number, which `--seed` sets."""
        self.saves: Saves = saves or Saves()
        """This keeps values, such as a best score, from one run of the game to the next."""
        self.autoplay = autoplay
        """This is true under `--autoplay`, which asks the game's own bot to play, if it has one."""
        self.input: Input = Input(lambda: self.settings.actions)
        """This tells scripts which actions are pressed, and where the mouse is."""
        self.input.__state__.chosen, self.input.__state__.on_rebind = saved_bindings(self.saves), self._save_bindings
        self.input.__state__.rebuild()
        self.window: Window = Window(
            lambda: self.settings, self.saves, lambda *asset: self.resources.load_asset(*asset)
        )
        """This sets the window's title, size, fullscreen mode and pointer."""
        self._expanded: Vector2 | None = None
        self._locale = saved_locale(self.saves)
        self._time_scale = 1.0
        self.current_scene: Any = None
        self.current_scene_path = ""
        """This is the current scene's path under scenes/, without the extension, such as `mog/arena`."""
        self.exit_code: int | None = None
        """This is the exit status that was given to `quit`, or None until that is called."""
        self.next_game = ""
        """This is the path of the scene that `change_game` has asked for, or empty until that is called."""
        self.today: datetime.date = datetime.date(2000, 1, 1)
        """The player's date when the run began, which a replay keeps. Tests and `--headless` get 1 January 2000."""
        self._resources = resources
        self._clock = Clock()
        self.screen: Screen = Screen(self._clock, lambda: self._reduced_motion)
        """This flashes and fades the whole screen."""
        self.audio: Audio = Audio(self.saves)
        """This holds the game's mute, its reverb, and the volumes of its music and effects."""
        self._transition: Tween | None = None
        self._fading_out = False
        self._reduced_motion = False
        self._input_handled = False
        self._next_scene: PackedScene | None = None
        self._streams: dict[str, random.Random] = {}
        self._services: dict[object, Any] = {}
        self._serving: dict[str, list[Any]] = {
            hook: [] for hook in ("before_tick", "physics_step", "after_tick", "__take_input__")
        }
        self._timed: dict[SceneTreeTimer | Tween, object] = {}
        self.__state__ = Membership(self)
        self.root: Any = self.__root_type__(name="root")
        self.__state__.enter(self.root)
        self.__state__.make_ready(self.root)

    @property
    def size(self) -> Vector2:
        """This is the screen's size in the game's own units.

        It follows the window's shape only if game.yaml has `stretch: expand`.
        """
        return self._expanded if self._expanded and self.settings.stretch == "expand" else self.settings.size

    @property
    def locale(self) -> str:
        """This is the language in use, such as "de". A language that is set here is saved for later runs."""
        return self._locale or check_locale(self.settings.locale)

    @locale.setter
    def locale(self, locale: str) -> None:
        before, self._locale = self.locale, check_locale(locale)
        self.saves.set(LOCALE, self._locale)
        if before != self._locale:
            self.locale_changed.emit()

    def get_locales(self) -> list[str]:
        """The language that the game is written in, and those of its translations."""
        return list(
            dict.fromkeys([check_locale(self.settings.locale), *(each.locale for each in self._translations())])
        )

    def tr(self, message: str, context: str = "") -> str:
        """A text in the player's language, or as it is if it has no translation."""
        return (self.settings.translations and self._translated(message, context, None)) or message

    def tr_n(self, message: str, plural_message: str, n: int, context: str = "") -> str:
        """Return the singular or plural form of a text that suits the count `n`, in the player's language."""
        return self._translated(message, context, int(n)) or (message if n == 1 else plural_message)

    def _translations(self) -> list[Translation]:
        return [self.resources.load_asset(Translation, path) for path in self.settings.translations]

    def _translated(self, message: str, context: str, count: int | None) -> str:
        nearest = nearest_locale(self.locale, self.get_locales()) or check_locale(self.settings.locale)
        for locale in (nearest, nearest.partition("_")[0]):
            for translation in self._translations():
                if translation.locale == locale and (found := translation.find(message, context, count)):
                    return found
        return ""

    def next_binding(self, timeout: float = 0.0) -> Signal:
        """Return a signal to await for the next key, button or stick that the player presses.

        It gives that control's name for `input.rebind`, and nothing else sees the press. It gives an empty text for
        Escape, or after `timeout` seconds if that is above 0.
        """
        state, picked = self.input.__state__, Signal()

        def pick(binding: str = "") -> None:
            if state.picker is pick:
                state.picker = None
                picked.emit(binding)

        if state.picker is not None:
            state.picker("")
        state.picker = pick
        if timeout > 0:
            self.create_timer(timeout, ignore_time_scale=True).timeout.connect(pick)
        return picked

    def _save_bindings(self) -> None:
        self.saves.set(BINDINGS, self.input.__state__.chosen)
        self.bindings_changed.emit()

    @property
    def ticks(self) -> int:
        """How many ticks have begun."""
        return self._clock.ticks

    @property
    def time_scale(self) -> float:
        """Game time runs this many times as fast as real time, so 0.5 is slow motion and 0 stops it."""
        return self._time_scale

    @time_scale.setter
    def time_scale(self, scale: float) -> None:
        self._time_scale = time_scale_from("time_scale", scale)

    @property
    def delta(self) -> float:
        """The seconds of game time in the latest tick."""
        return self._clock.delta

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
        """While this is true, physics stops, and only the nodes whose `process_mode` allows it run."""
        return self.__state__.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self.__state__.paused = paused
        self.__state__.refresh(self.root)

    @property
    def reduced_motion(self) -> bool:
        """If true, the camera does not shake and the screen does not flash. The choice is saved for later runs."""
        return self._reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self._reduced_motion = reduced
        self.saves.set(REDUCED_MOTION_KEY, reduced)

    def slow_motion(self, scale: float, seconds: float) -> None:
        """Multiply the speed of game time by `scale` for some real seconds, from the next tick.

        If several calls overlap, the slowest applies.
        """
        self._clock.slow_down(scale, seconds)

    def freeze(self, seconds: float) -> None:
        """Stop game time for some real seconds, as a freeze frame. Freezes overlap rather than add up."""
        self.slow_motion(0.0, seconds)

    def rng(self, stream: str) -> random.Random:
        """Return the `random.Random` of a name, whose numbers depend only on that name and the run's `seed`.

        Use it instead of the `random` module, so that replays and tests come out the same.
        """
        if stream not in self._streams:
            self._streams[stream] = random.Random(f"{self.seed}/{stream}")
        return self._streams[stream]

    def service(self, kind: Callable[[Self], S]) -> S:
        """Return this tree's one instance of a subclass of `Service`, making it on first use."""
        found: S | None = self._services.get(kind)
        if found is None:
            found = self._services[kind] = kind(self)
            for hook in self._serving:
                if hook not in getattr(found, "__idle_hooks__", ()):
                    self._serving[hook] = [*self._serving[hook], found]
            self._serving["after_tick"].sort(key=attrgetter("__lateness__"))
        return found

    def create_timer(
        self, seconds: float, *, process_always: bool = True, ignore_time_scale: bool = False
    ) -> SceneTreeTimer:
        """Start a countdown that ends once, and return it to be awaited, as in `await tree.create_timer(1.5)`.

        It runs while the tree is paused, unless `process_always` is false.
        """
        timer = SceneTreeTimer(seconds, process_always, ignore_time_scale)
        self._timed[timer] = timer
        return timer

    def create_tween(self) -> Tween:
        """A tween that belongs to no node, and stops while the tree is paused."""
        tween = Tween()
        self._timed[tween] = tween
        return tween

    def get_processed_tweens(self) -> list[Tween]:
        """Return the tweens that are still going, oldest first. One that was just killed may still be listed."""
        return [timed for timed in self._timed if isinstance(timed, Tween)]

    def get_first_node_in_group(self, group: str) -> Any:
        """Return the first node of a group in tree order, or None if the group is empty."""
        return min(self.__state__.groups.get(group, ()), key=tree_order, default=None)

    def call_group(self, group: str, method: str, *arguments: object) -> None:
        """Call the method of this name now, in tree order, on each node of a group that has such a method."""
        for node in sorted(self.__state__.groups.get(group, ()), key=tree_order):
            if node.__state__.tree is self and hasattr(node, method):
                invoke(node, getattr(node, method), *arguments)

    def load_scene(self, path: str) -> PackedScene:
        """Load a scene under scenes/, such as "mog/wig.yaml", to be instantiated. The extension is optional."""
        return self.resources.load_scene(path)

    def change_scene_to_file(self, path: str) -> None:
        """Replace the current scene with the one at a path under scenes/.

        The old scene leaves now, and the new one enters at the end of the tick. A faulty file raises at once, and the
        current scene then stays.
        """
        self.change_scene_to_packed(self.load_scene(path))

    def change_scene_to_packed(self, scene: PackedScene) -> None:
        """Replace the current scene with a loaded one.

        The old scene leaves now, and the new one enters at the end of the tick.
        """
        self._next_scene = scene
        old, self.current_scene = self.current_scene, None
        if old is not None:
            self.__state__.free_queue.append(old)
            retire(old)

    def fade_to_scene(
        self, path: str, fade_out: float = 0.3, fade_in: float = 0.3, color: ColorLike = Color.BLACK
    ) -> Tween:
        """Fade to a colour, change to the scene at `path`, and fade back.

        The two fades are in real seconds. A second call during the fade-out changes nothing.
        """
        scene, solid = self.load_scene(path), Color.of(color)
        if self._transition is not None and self._transition.is_running():
            if self._fading_out:
                return self._transition
            self._transition.kill()
        self._transition = tween = self.create_tween().set_ignore_time_scale().set_process_always()
        self._fading_out, start = True, solid.with_alpha(self.screen.fade_color.a)
        tween.tween_property(self.screen, "fade_color", solid, fade_out).from_(start)
        tween.tween_callback(lambda: setattr(self, "_fading_out", False))
        tween.tween_callback(lambda: self.change_scene_to_packed(scene))
        tween.tween_property(self.screen, "fade_color:a", 0.0, fade_in)
        return tween

    def reload_current_scene(self) -> None:
        """Start the current scene afresh. Autoloads keep their state, and so does `paused`."""
        self.change_scene_to_file(self.current_scene_path)

    def change_game(self, path: str) -> None:
        """After this tick, start a new run of another game, given by its folder or one of its scenes.

        That game has its own game.yaml, autoloads and saves.
        """
        self.next_game = self.load_scene(path).path

    def quit(self, exit_code: int = 0) -> None:
        """End the run after this tick."""
        self.exit_code = exit_code

    def set_input_as_handled(self) -> None:
        """Keep the event being delivered from reaching any further node."""
        self._input_handled = True

    def tick(self) -> None:
        """Advance the game by one tick, which is one sixtieth of a second. The engine calls this for you."""
        self._clock.advance(self._time_scale, self.__state__.paused)
        delta = self._clock.delta
        self._serve("before_tick")
        for event in self.input.__state__.drain():
            self._deliver(event)

        self.physics_frame.emit()
        self.__state__.run_pass("_physics_process", delta)
        self.__state__.flush()
        if not self.__state__.paused:
            self._serve("physics_step")
            self.__state__.flush()

        self.process_frame.emit()
        self.__state__.run_pass("_process", delta)
        self.__state__.run_pass("__advance__", delta)
        if self._timed:
            step_all(self._timed, delta, self.__state__)
        self.__state__.flush()
        self._enter_next_scene()
        self._serve("after_tick")
        self.__state__.flush()

    def _serve(self, hook: str) -> None:
        for service in self._serving[hook]:
            try:
                getattr(service, hook)()
            except ShowdownError:
                raise
            except Exception as error:
                raise blame(type(service).__name__, error)  # noqa: B904 - blame sets the cause

    def close(self) -> None:
        """Free every node and release the services."""
        try:
            for child in reversed(self.root.get_children()):
                child.free()
            self.__state__.flush()
        finally:
            for service in self._services.values():
                service.close()

    def _deliver(self, event: InputEvent) -> None:
        self._input_handled = False
        if event.kind == "window":
            self._follow_window(event)
        elif event.kind in ("pad_added", "pad_removed"):
            self.joy_connection_changed.emit(event.device, event.kind == "pad_added")
        # Scripts' callbacks get only the kinds of event that they always have.
        is_for_scripts = event.kind not in ("focus", "window", "pad_added", "text")
        if is_for_scripts:
            self._pass_round("_input", event)
        for service in self._serving["__take_input__"]:
            self._input_handled = service.__take_input__(event, lambda: self._input_handled) or self._input_handled
        if event.kind == "focus":
            (self.focus_gained if event.pressed else self.focus_lost).emit()
        elif event.kind == "text" and not self._input_handled:
            self.text_typed.emit(event.text)
        elif is_for_scripts:
            for name in ("_unhandled_key_input", "_unhandled_input")[event.kind != "key" :]:
                self._pass_round(name, event)

    def _pass_round(self, callback: str, event: InputEvent) -> None:
        for node in reversed(self.__state__.rosters[callback].snapshot()):
            if node.__state__.can_process and not self._input_handled:
                invoke(node, getattr(node, callback), event)

    def _follow_window(self, event: InputEvent) -> None:
        if event.name == "fullscreen":
            self.window.fullscreen = event.pressed
        elif event.name == "clipboard":
            self.window.clipboard = event.text
        elif event.name == "size" and event.position and min(event.position) >= 1:
            before, self._expanded = self.size, Vector2(*event.position)
            if before != self.size:
                self.size_changed.emit()

    def _enter_next_scene(self) -> None:
        scene, self._next_scene = self._next_scene, None
        if scene is not None:
            self.current_scene_path = scene.path
            self.current_scene = root = scene.instantiate()
            self.root.add_child(root)
            self.scene_changed.emit()
            self.__state__.flush()


def choose_locale(tree: Tree, forced: str, system: str) -> None:
    """Before the first scene, and without saving it. The system's counts only if the game has that language."""
    tree._locale = forced or tree._locale or (system and nearest_locale(system, tree.get_locales())) or ""


def begin(tree: Tree, autoloads: list[Any], scene: Member, scene_path: str, reduced_motion: bool) -> None:
    """Add a tree's first nodes together, so that all have entered before any is ready."""
    tree.current_scene, tree.current_scene_path = scene, scene_path
    tree._reduced_motion = reduced_motion or tree.saves.get(REDUCED_MOTION_KEY, False)
    tree.root.__state__.awaiting_ready = True
    for node in (*autoloads, scene):
        tree.root.add_child(node)
    tree.__state__.make_ready(tree.root)
    tree.__state__.flush()
