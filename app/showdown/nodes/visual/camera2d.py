"""The view onto the world."""

from __future__ import annotations

import math
from collections.abc import Callable
from operator import attrgetter
from typing import Annotated, Any

from showdown.canvas.canvas import BLANK_ROW, TRANSFORM, WORLD, Canvas, CanvasItem
from showdown.canvas.canvas_node import item_of
from showdown.core.vector import Vector2
from showdown.math.color import Color, ColorLike
from showdown.math.geometry import clamp
from showdown.nodes.node2d import Node2D, view_size, with_finite_transform
from showdown.resources.rules import Positive, ScriptRange
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, checked, observed
from showdown.tree.script_values import fitting, number
from showdown.tree.service import Service
from showdown.tree.tween import Tween

_NO_LIMIT = 1e7

_Limit = Annotated[float, ScriptRange(-math.inf, math.inf)]


_settings_of = attrgetter(
    "zoom", "offset", "limit_left", "limit_top", "limit_right", "limit_bottom", "__jolt__", "__kept_ignore_rotation__",
)  # fmt: skip


class Cameras(Service):
    """The cameras of the screen, or of one SubViewport. The last enabled one to enter, or be made current, is used."""

    __lateness__ = 1

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.all: list[Camera2D] = []
        self.followers: dict[CanvasItem, Callable[[], None]] = {}  # Each is called when the view moves.
        self.inner: dict[int, Cameras] = {}  # Those of each SubViewport, by its slot.
        self.slot = WORLD
        self._pose: object = None

    @property
    def current(self) -> Camera2D | None:
        for camera in reversed(self.all):
            if camera.enabled:
                return camera
        return None

    def after_tick(self) -> None:
        """Tweens, animations and lifts may have moved a camera since its own turn."""
        for camera in self.all:
            camera.__settle__()
        if not self.aim():
            for follow_view in self.followers.values():
                follow_view()
        for inner in self.inner.values():
            inner.after_tick()

    def aim(self) -> bool:
        """Make the view that of the current camera. False if it already was."""
        camera = self.current
        if (pose := camera.__pose__() if camera else None) == self._pose:
            return False
        self._pose, view = pose, tuple(BLANK_ROW[TRANSFORM])
        if camera is not None:
            turn = 0.0 if camera.__kept_ignore_rotation__ else -camera.global_rotation
            middle = camera.get_screen_center_position() * camera.zoom
            view = (
                *(view_size(camera) / 2 - (middle.rotated(turn) if turn else middle) + camera.__jolt__),
                turn,
                *camera.zoom,
            )
        self.tree.service(Canvas).numbers[self.slot, TRANSFORM] = view
        for follow_view in self.followers.values():
            follow_view()
        return True


def cameras_for(node: Node2D) -> Cameras:
    canvas = (item := item_of(node)).canvas
    screens = canvas.tree.service(Cameras)
    return screens.inner[canvas.homes[item.layer_slot]] if item.layer_slot in canvas.homes else screens


@with_finite_transform
class Camera2D(Node2D):
    """A Camera2D moves the view so that the camera's own position is in the middle of the screen.

    ```yaml
    - {name: Camera, type: Camera2D, zoom: [2, 2], position_smoothing_enabled: true, limit_left: 0}
    ```

    Make it a child of the node that it should follow. Inside a SubViewport, it moves that viewport's view instead.
    """

    enabled: bool = observed(True, "__aim")
    """Of the cameras that are enabled, the one that last entered the tree or was made current is used."""
    zoom: Vector2 = checked(Vector2.ONE)
    """The world is drawn this many times as large, across and down, so values above 1 zoom in."""
    offset: Vector2 = checked(Vector2.ZERO)
    """The view is shifted by this many units, even past the limits."""
    ignore_rotation: bool = added(True, "__aim")
    """If false, the view turns with the camera."""
    dead_zone: Vector2 = checked(Vector2.ZERO)
    """The view stays still while the camera is within this distance of its middle, across and down."""
    position_smoothing_enabled: bool = checked(False)
    """If true, the view glides after the camera instead of keeping up with it exactly."""
    position_smoothing_speed: Annotated[Positive, ScriptRange(0)] = checked(5.0)
    """The higher this is, the sooner a smoothed view catches up; at 5, it closes 99% of a gap in a second."""
    limit_left: _Limit = checked(-_NO_LIMIT)
    """The view's left edge goes no further left than this global x."""
    limit_top: _Limit = checked(-_NO_LIMIT)
    """The view's top edge goes no higher than this global y."""
    limit_right: _Limit = checked(_NO_LIMIT)
    """The view's right edge goes no further right than this global x."""
    limit_bottom: _Limit = checked(_NO_LIMIT)
    """The view's bottom edge goes no lower than this global y."""

    __added__ = ("ignore_rotation",)
    __kept_ignore_rotation__: bool

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__before_turn: tuple[Vector2 | None, Vector2 | None, float] | None = None
        self.__goal: Vector2 | None = None
        self.__center: Vector2 | None = None
        self.__jolt__ = Vector2.ZERO
        self.__shake_peak = 0.0
        self.__shake_seconds = 1.0
        self.__shake_left = 0.0

    @staticmethod
    def current(tree: SceneTree) -> Camera2D | None:
        """Return the camera that the screen is using, or None if there is none."""
        return tree.service(Cameras).current

    @property
    def shake_strength(self) -> float:
        """A shake may move the view this far in this tick, as a fraction of the screen's size."""
        return self.__shake_peak * self.__shake_left / self.__shake_seconds

    def make_current(self) -> None:
        """Enable this camera and look through it."""
        cameras = cameras_for(self)
        cameras.all.remove(self)
        cameras.all.append(self)
        self.enabled = True
        self.__aim()

    def get_screen_center_position(self) -> Vector2:
        """Return the global point that is in the middle of the screen, leaving out any shake."""
        return self.__limited(self.global_position if self.__center is None else self.__center) + self.offset

    def reset_smoothing(self) -> None:
        """Move the view straight to the camera's position, without smoothing, as after a teleport."""
        self.__goal = self.__center = self.__before_turn = None
        self.__aim()
        canvas, cameras = self.get_tree().service(Canvas), cameras_for(self)
        for slot in (cameras.slot, *(follower.slot for follower in cameras.followers)):
            canvas.skip_interpolation(slot)

    def __limited(self, center: Vector2) -> Vector2:
        (width, height), (zoom_x, zoom_y) = view_size(self), self.zoom
        half_x, half_y = width / abs(2 * zoom_x or 1), height / abs(2 * zoom_y or 1)
        return Vector2(
            _between(center.x, self.limit_left + half_x, self.limit_right - half_x),
            _between(center.y, self.limit_top + half_y, self.limit_bottom - half_y),
        )

    def __follow(self, delta: float) -> None:
        if not (self.position_smoothing_enabled or any(self.dead_zone)):
            self.__goal = self.__center = None
            return
        target, (reach_x, reach_y) = self.global_position, self.dead_zone
        x, y = target if self.__goal is None else self.__goal
        self.__goal = Vector2(
            clamp(x, target.x - reach_x, target.x + reach_x), clamp(y, target.y - reach_y, target.y + reach_y)
        )
        if self.__center is None or not self.position_smoothing_enabled:
            self.__center = self.__limited(self.__goal)
        else:
            share = 1 - math.exp(-self.position_smoothing_speed * delta)
            self.__center = self.__center.lerp(self.__limited(self.__goal), share)

    def shake(self, strength: float, seconds: Positive = 0.25) -> None:
        """Shake the view by up to `strength`, a fraction of the screen's size, dying away over real `seconds`.

        The stronger of two shakes wins. Nothing shakes while `tree.reduced_motion` is set.
        """
        strength, seconds = fitting("strength", number, strength), fitting("seconds", number, seconds)
        if strength >= self.shake_strength and seconds > 0 and not self.get_tree().reduced_motion:
            self.__shake_peak, self.__shake_seconds, self.__shake_left = strength, seconds, seconds

    def flash(self, color: ColorLike = Color.WHITE, seconds: float = 0.3, *, additive: bool = False) -> None:
        """Flash the whole screen with a colour that fades away over `seconds`, as `tree.screen.flash` does."""
        self.get_tree().screen.flash(color, seconds, additive=additive)

    def fade(self, color: ColorLike, seconds: float) -> Tween:
        """Cover the screen with a colour over real `seconds`, and return the tween that does it.

        Fade to "transparent" to uncover the screen.
        """
        screen, target = self.get_tree().screen, Color.of(color)
        if not target.a:
            target = screen.fade_color.with_alpha(0)
        elif not screen.fade_color.a:
            screen.fade_color = target.with_alpha(0)
        tween = self.create_tween().set_ignore_time_scale()
        tween.tween_property(screen, "fade_color", target, seconds)
        return tween

    def __pose__(self) -> object:
        """All that the view depends on, which is quicker to compare than the view is to work out."""
        return self.get_global_transform(), self.__center, _settings_of(self), view_size(self)

    def __settle__(self) -> None:
        if self.__before_turn is not None:
            (self.__goal, self.__center, delta), self.__before_turn = self.__before_turn, None
            self.__follow(delta)

    def __aim(self) -> None:
        if self.__item__ is not None:
            cameras_for(self).aim()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        cameras_for(self).all.append(self)
        self.__aim()

    def __detach__(self, tree: SceneTree) -> None:
        cameras_for(self).all.remove(self)
        self.__aim()
        super().__detach__(tree)

    def __advance__(self, delta: float) -> None:
        tree, self.__jolt__ = self.get_tree(), Vector2.ZERO
        self.__before_turn = self.__goal, self.__center, delta
        self.__follow(delta)
        if self.__shake_left and not tree.reduced_motion:
            rng = tree.rng("Camera2D.shake")
            self.__jolt__ = view_size(self) * (rng.uniform(-1, 1), rng.uniform(-1, 1)) * self.shake_strength
        self.__shake_left = self.__shake_left - TICK if self.__shake_left > TICK + TIME_TOLERANCE else 0.0
        self.__aim()


def _between(value: float, low: float, high: float) -> float:
    """Limits closer together than the screen is wide leave it centred between them."""
    return clamp(value, low, high) if low <= high else (low + high) / 2
