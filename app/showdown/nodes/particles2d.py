"""Particles, for bursts and trails."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import numpy as np

from showdown.core.clock import TICK, TIME_TOLERANCE
from showdown.core.color import Color
from showdown.core.errors import ShowdownError
from showdown.core.game import Resources
from showdown.core.geometry import Rect2, Transform2D
from showdown.core.paint import Box, Paint, Picture, Swarm
from showdown.core.properties import NonNegative, Positive, observed, within
from showdown.core.signal import Signal
from showdown.core.vector import Pair, Vector2
from showdown.nodes.image import Image, TexturePath
from showdown.nodes.node2d import Node2D

MAX_AMOUNT = 100_000
MAX_ALIVE = 1_000_000

_BORN, _X, _Y, _VX, _VY, _SIZE, _ANGLE, _SPIN, _PHASE, _COLOR = range(10)


class _Batch(NamedTuple):
    born: float
    count: int  # type: ignore[assignment]
    place: Transform2D
    seed: int


class Particles2D(Node2D):
    """Emits `amount` particles at each `burst`, and every `interval` seconds while `emitting`.

    A particle's place is a formula of its age, so nothing is worked out for one that is never drawn.
    Without a `texture` it is a dot. A pair of numbers is a range to pick from.
    """

    finished = Signal()

    amount: Annotated[int, within(0, MAX_AMOUNT)] = 8
    emitting: bool = observed(False, "_wake")
    one_shot: bool = False
    interval: Annotated[float, within(0.001)] = 0.1
    lifetime: Positive = 1.0
    preprocess: bool = False
    local_coords: bool = False
    ignore_time_scale: bool = False

    emission_size: Vector2 = Vector2.ZERO
    direction_degrees: float = -90.0
    spread_degrees: Annotated[float, within(0, 180)] = 180.0
    speed: tuple[float, float] = (50.0, 100.0)
    gravity: Vector2 = Vector2.ZERO
    damping: NonNegative = 0.0
    sway: float = 0.0
    sway_period: Positive = 2.0
    spin_degrees: tuple[float, float] = (0.0, 0.0)

    texture: TexturePath = ""
    softness: Annotated[float, within(0, 1)] = 0.0
    size: tuple[NonNegative, NonNegative] = (4.0, 8.0)
    end_scale: NonNegative = 1.0
    colors: list[Color] = [Color.WHITE]
    fade_in: Annotated[float, within(0, 1)] = 0.0
    fade_out: Annotated[float, within(0, 1)] = 0.5

    _paints = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._time = 0.0
        self._next_emission = 0.0
        self._batches: deque[_Batch] = deque()
        self._unborn = 0
        self._particles = np.zeros((0, _COLOR + 4))

    @property
    def particle_count(self) -> int:
        """How many particles are alive."""
        return sum(batch.count for batch in self._batches)

    def burst(self, at: Pair | None = None, *, amount: int | None = None) -> None:
        """Emit now: from this node, or after moving it to a global point."""
        if at is not None:
            self.global_position = at
            self.reset_physics_interpolation()
        self._emit(self._time, self.amount if amount is None else amount)

    def _emit(self, born: float, count: int) -> None:
        if count * len(self._batches) > MAX_ALIVE or len(self._batches) > MAX_AMOUNT:
            raise ShowdownError(f"{self.get_path()} has too many particles; lengthen `interval` or shorten `lifetime`")
        place = Transform2D() if self.local_coords else self.get_global_transform()
        self._batches.append(_Batch(born, count, place, self.get_tree().rng("Particles2D").getrandbits(32)))
        self._unborn += 1
        self._wake()

    def _wake(self) -> None:
        self._enable_pass("_advance", True)
        self.queue_redraw()

    def _start(self) -> None:
        if self.emitting and self.preprocess:
            self._next_emission = self.interval - self.lifetime
        self._advance(0.0)

    def _advance(self, delta: float) -> None:
        if not (self.emitting or self._batches):
            self._next_emission = self._time
            self._enable_pass("_advance", False)
            return
        step = TICK if self.ignore_time_scale else delta
        self._time += step
        now = self._time + TIME_TOLERANCE
        while self.emitting and self._next_emission <= now:
            self._emit(self._next_emission, self.amount)
            self._next_emission += self.interval
            self.emitting = not self.one_shot
        self._next_emission = max(self._next_emission, self._time)
        if step:
            self.queue_redraw()
        while self._batches and self._batches[0].born + self.lifetime <= now:
            self._batches.popleft()
            if not (self._batches or self.emitting):
                self.finished.emit()

    def _hatch(self, batch: _Batch) -> np.ndarray:
        across, down, angle, speed, size, spin, phase, color = np.random.default_rng(batch.seed).random(
            (8, batch.count)
        )
        xx, xy, yx, yy, x, y = batch.place
        across, down = (across - 0.5) * self.emission_size[0], (down - 0.5) * self.emission_size[1]
        angle = np.radians(self.direction_degrees + (2 * angle - 1) * self.spread_degrees) + batch.place.get_rotation()
        speed = np.interp(speed, (0, 1), self.speed)
        spin = np.radians(np.interp(spin, (0, 1), self.spin_degrees))
        palette = np.array([Color.of(each) for each in self.colors or [Color.WHITE]])
        return np.column_stack([
            np.full(batch.count, batch.born), x + xx * across + yx * down, y + xy * across + yy * down,
            speed * np.cos(angle), speed * np.sin(angle), np.interp(size, (0, 1), self.size),
            phase * math.tau * any(self.spin_degrees), spin, phase * math.tau,
            palette[(color * len(palette)).astype(int)],
        ])  # fmt: skip

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        largest = max(self.size) * max(1.0, self.end_scale)
        look: Picture | Box = Box(Rect2(0, 0, 1, 1), Color.WHITE, radius=0.5, feather=self.softness / 2)
        if self.texture:
            image = resources.load_asset(Image, self.texture)
            look = Picture(image, Rect2(0, 0, *(image.size * (largest / image.size.x))))
        fresh = [self._hatch(batch) for batch in list(self._batches)[max(0, len(self._batches) - self._unborn) :]]
        self._unborn = 0
        if fresh:
            self._particles = np.concatenate([self._particles, *fresh])
        self._particles = alive = self._particles[len(self._particles) - self.particle_count :]
        place = Transform2D() if self.local_coords or not len(alive) else self.get_global_transform()
        if len(alive) and place.determinant():
            yield Swarm(look, *self._pose(alive, place.affine_inverse()))
        else:
            yield Swarm(look, np.zeros((0, 2)), np.zeros(0), np.zeros(0), np.zeros((0, 4)))

    def _pose(self, alive: np.ndarray, to_local: Transform2D) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        age = self._time - alive[:, _BORN, None]
        travelled = -np.expm1(-self.damping * age) / self.damping if self.damping else age
        points = alive[:, _X : _Y + 1] + alive[:, _VX : _VY + 1] * travelled + age * age / 2 * self.gravity
        age, life = age[:, 0], age[:, 0] / self.lifetime
        if self.sway:
            points[:, 0] += self.sway * np.sin(math.tau / self.sway_period * age + alive[:, _PHASE])
        colors = alive[:, _COLOR:].copy()
        colors[:, 3] *= np.minimum((life + 1e-6) / (self.fade_in + 1e-6), (1 - life) / (self.fade_out + 1e-6)).clip(
            0, 1
        )
        sizes = alive[:, _SIZE] * (1 + (self.end_scale - 1) * life)
        points = points @ np.reshape(to_local[:4], (2, 2)) + to_local[4:]
        return points, sizes, alive[:, _ANGLE] + alive[:, _SPIN] * age, colors
