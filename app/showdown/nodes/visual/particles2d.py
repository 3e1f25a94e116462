"""Particles, for bursts and trails."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import numpy as np

from showdown.canvas.commands import Box, Paint, Picture, Swarm
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D
from showdown.resources.image import Image, TexturePath
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.properties import NonNegative, Positive, observed, within
from showdown.tree.resources import Resources
from showdown.tree.signal import Signal

MAX_AMOUNT = 100_000
MAX_ALIVE = 1_000_000

_BORN, _X, _Y, _VX, _VY, _SIZE, _ANGLE, _SPIN, _PHASE, _COLOR = range(10)


class _Batch(NamedTuple):
    born: float
    count: int  # type: ignore[assignment]
    place: Transform2D
    seed: int


def _transformed(points: np.ndarray, transform: Transform2D) -> np.ndarray:
    matrix = np.array(transform).reshape(3, 2)
    return (points if transform[:4] == (1, 0, 0, 1) else points.dot(matrix[:2])) + matrix[2]  # type: ignore[no-any-return]


class Particles2D(Node2D):
    """Emits `amount` particles at each `burst`, and every `interval` seconds while `emitting`.

    A particle's place is a formula of its age, so nothing is worked out for one that is never drawn.
    Without a `texture` it is a dot. A pair of numbers is a range to pick from.
    """

    finished = Signal()
    """The last particle has gone, and no more are coming."""

    amount: Annotated[int, within(0, MAX_AMOUNT)] = 8
    emitting: bool = observed(False, "_wake")
    one_shot: bool = False
    """Emit only once each time that `emitting` is set."""
    interval: Annotated[float, within(0.001)] = 0.1
    lifetime: Positive = 1.0
    """Seconds."""
    preprocess: bool = False
    """Begin as if it had been emitting for a lifetime."""
    local_coords: bool = False
    """Particles move with the node, instead of staying behind as a trail."""
    ignore_time_scale: bool = False
    """Keep moving through a freeze."""

    emission_size: Vector2 = Vector2.ZERO
    """The box that they start in."""
    direction_degrees: float = -90.0
    spread_degrees: Annotated[float, within(0, 180)] = 180.0
    """How far to each side of the direction they may go."""
    speed: tuple[float, float] = (50.0, 100.0)
    gravity: Vector2 = Vector2.ZERO
    damping: NonNegative = 0.0
    """How quickly they slow down."""
    sway: float = 0.0
    """How far they swing from side to side, once in each `sway_period` seconds."""
    sway_period: Positive = 2.0
    spin_degrees: tuple[float, float] = (0.0, 0.0)
    """Degrees a second."""

    texture: TexturePath = ""
    softness: Annotated[float, within(0, 1)] = 0.0
    """How blurred a dot is."""
    size: tuple[NonNegative, NonNegative] = (4.0, 8.0)
    """The width."""
    end_scale: NonNegative = 1.0
    """The share of its size that is left at the end."""
    colors: list[Color] = [Color.WHITE]
    """Each particle takes one of these."""
    fade_in: Annotated[float, within(0, 1)] = 0.0
    """A share of the lifetime."""
    fade_out: Annotated[float, within(0, 1)] = 0.5
    """A share of the lifetime."""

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
        """A row for each particle. Every column is drawn evenly between two bounds, all in one step."""
        heading = math.radians(self.direction_degrees) + batch.place.get_rotation()
        spread, palette = math.radians(self.spread_degrees), self.colors or [Color.WHITE]
        width, height = self.emission_size
        low, high = np.array([
            (batch.born, batch.born), (-width / 2, width / 2), (-height / 2, height / 2),
            (heading - spread, heading + spread), self.speed, self.size, (0, math.tau * any(self.spin_degrees)),
            tuple(map(math.radians, self.spin_degrees)), (0, math.tau), *[(0, len(palette))] * 4,
        ]).T  # fmt: skip
        rows: np.ndarray = low + (high - low) * np.random.default_rng(batch.seed).random((batch.count, len(low)))
        rows[:, _X : _Y + 1] = _transformed(rows[:, _X : _Y + 1], batch.place)
        angle, speed = rows[:, _VX], rows[:, _VY]
        rows[:, _VX], rows[:, _VY] = speed * np.cos(angle), speed * np.sin(angle)
        rows[:, _COLOR:] = np.array([Color.of(each) for each in palette])[rows[:, _COLOR].astype(np.intp)]
        return rows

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
        points = alive[:, _X : _Y + 1] + alive[:, _VX : _VY + 1] * travelled
        if any(self.gravity):
            points += age * age * np.array((self.gravity[0] / 2, self.gravity[1] / 2))
        age, life = age[:, 0], age[:, 0] / self.lifetime
        if self.sway:
            points[:, 0] += self.sway * np.sin(math.tau / self.sway_period * age + alive[:, _PHASE])
        colors = alive[:, _COLOR:].copy()
        if self.fade_in:
            colors[:, 3] *= np.minimum(life / self.fade_in, 1)
        if self.fade_out:
            colors[:, 3] *= np.minimum((1 - life) / self.fade_out, 1)
        sizes = alive[:, _SIZE] * (1 + (self.end_scale - 1) * life)
        return _transformed(points, to_local), sizes, alive[:, _ANGLE] + alive[:, _SPIN] * age, colors
