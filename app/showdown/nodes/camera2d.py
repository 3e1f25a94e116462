"""The view onto the world."""

from __future__ import annotations

from typing import Any

from showdown.core.canvas import BLANK_ROW, RED, WORLD, Canvas
from showdown.core.clock import TICK, TIME_TOLERANCE
from showdown.core.color import Color, ColorLike
from showdown.core.properties import Positive, observed
from showdown.core.tree import SceneTree, Service
from showdown.core.tween import Tween
from showdown.core.vector import Vector2
from showdown.nodes.node2d import Node2D


class Cameras(Service):
    """The cameras in a tree. The last enabled one to enter, or to be made current, is the one in use."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.all: list[Camera2D] = []
        self._pose: tuple[Vector2, ...] | None = None

    @property
    def current(self) -> Camera2D | None:
        return next((camera for camera in reversed(self.all) if camera.enabled), None)

    def aim(self) -> None:
        camera = self.current
        pose = (camera.get_screen_center_position(), camera.zoom, camera._jolt, self.tree.size) if camera else None
        if pose != self._pose:
            self._pose, view = pose, BLANK_ROW[:RED]
            if pose is not None:
                center, zoom, jolt, size = pose
                view = (*(size / 2 - center * zoom + jolt), 0.0, *zoom)
            self.tree.service(Canvas).rows[WORLD, :RED] = view


class Camera2D(Node2D):
    """Puts its own position in the middle of the screen. Make it a child of what it should follow."""

    enabled: bool = observed(True, "_aim")
    zoom: Vector2 = Vector2.ONE
    offset: Vector2 = Vector2.ZERO

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._jolt = Vector2.ZERO
        self._shake_peak = 0.0
        self._shake_seconds = 1.0
        self._shake_left = 0.0

    @staticmethod
    def current(tree: SceneTree) -> Camera2D | None:
        """The camera in use, if there is one."""
        return tree.service(Cameras).current

    @property
    def shake_strength(self) -> float:
        """How far the picture may be thrown this tick, as a fraction of the screen's size."""
        return self._shake_peak * self._shake_left / self._shake_seconds

    def make_current(self) -> None:
        """Enable this camera and look through it."""
        cameras = self.get_tree().service(Cameras)
        cameras.all.remove(self)
        cameras.all.append(self)
        self.enabled = True
        self._aim()

    def get_screen_center_position(self) -> Vector2:
        """The global point in the middle of the screen, shake aside."""
        return self.global_position + self.offset

    def shake(self, strength: float, seconds: Positive = 0.25) -> None:
        """Shake by a fraction of the screen's size, dying away in real time. The stronger of two shakes wins."""
        if strength >= self.shake_strength and seconds > 0 and not self.get_tree().reduced_motion:
            self._shake_peak, self._shake_seconds, self._shake_left = strength, seconds, seconds

    def flash(self, color: ColorLike = Color.WHITE, seconds: float = 0.3, *, additive: bool = False) -> None:
        """See `Screen.flash`."""
        self.get_tree().screen.flash(color, seconds, additive=additive)

    def fade(self, color: ColorLike, seconds: float) -> Tween:
        """Cover the screen with a colour, in real time. Fade to "transparent" to uncover it."""
        screen, target = self.get_tree().screen, Color.of(color)
        if not target.a:
            target = screen.fade_color.with_alpha(0)
        elif not screen.fade_color.a:
            screen.fade_color = target.with_alpha(0)
        tween = self.create_tween().set_ignore_time_scale()
        tween.tween_property(screen, "fade_color", target, seconds)
        return tween

    def _aim(self) -> None:
        if self._tree is not None:
            self._tree.service(Cameras).aim()

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        tree.service(Cameras).all.append(self)
        self._aim()

    def _detach(self, tree: SceneTree) -> None:
        tree.service(Cameras).all.remove(self)
        self._aim()
        super()._detach(tree)

    def _advance(self, delta: float) -> None:
        tree, self._jolt = self.get_tree(), Vector2.ZERO
        if self._shake_left and not tree.reduced_motion:
            rng = tree.rng("Camera2D.shake")
            self._jolt = tree.size * (rng.uniform(-1, 1), rng.uniform(-1, 1)) * self.shake_strength
        self._shake_left = self._shake_left - TICK if self._shake_left > TICK + TIME_TOLERANCE else 0.0
        self._aim()
