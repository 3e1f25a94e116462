"""Particles, for bursts and trails."""

from __future__ import annotations

import math
from collections import deque
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np

from showdown.canvas.canvas_node import item_of
from showdown.canvas.commands import Picture, Swarm
from showdown.canvas.draw_list import DrawList
from showdown.canvas.outlines import sampled
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.resources.rules import NonNegative, Positive, ScriptRange, Stops, within
from showdown.resources.sheet import Grid, find_frame, frames_of
from showdown.resources.texture import AnyTexture
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.membership import set_advancing
from showdown.tree.observed import added, checked, observed
from showdown.tree.script_values import fitter_for, fitting, vector
from showdown.tree.signal import Signal

MAX_AMOUNT = 100_000
MAX_ALIVE = 1_000_000

_BORN, _X, _Y, _VX, _VY, _SIZE, _ANGLE, _SPIN, _PHASE, _COLOR = range(10)


_fit_amount = partial(fitting, "amount", fitter_for(Annotated[int, within(0, MAX_ALIVE)]))
_DOT = Rect2(-0.5, -0.5, 1.0, 1.0)


class _Batch(NamedTuple):
    born: float
    count: int  # type: ignore[assignment]
    place: Transform2D
    seed: int


def _transformed(points: np.ndarray, transform: Transform2D) -> np.ndarray:
    if transform[:4] != (1, 0, 0, 1):
        points = points.dot(np.array(transform[:4]).reshape(2, 2))
    return points + transform[4:] if any(transform[4:]) else points


@with_finite_transform
class Particles2D(Node2D):
    """A Particles2D emits `amount` particles at each call of `burst`, and every `interval` seconds while `emitting`.

    ```yaml
    - {name: Sparks, type: Particles2D, emitting: true, speed: [80, 240], gravity: [0, 400], colors: [gold, tomato]}
    ```

    `speed`, `size` and `spin_degrees` are ranges, from which each particle picks at random. A particle's place is
    worked out from its age, and only when it is drawn.
    """

    finished = Signal()
    """The last particle has gone, and no more are coming."""

    amount: Annotated[int, within(0, MAX_AMOUNT)] = checked(8)
    """Each emission makes this many particles."""
    emitting: bool = observed(False, "__wake")
    """While this is true, the node emits `amount` particles every `interval` seconds."""
    one_shot: bool = checked(False)
    """If true, setting `emitting` emits only once, and `emitting` then goes back to false."""
    interval: Annotated[float, within(0.001)] = checked(0.1)
    """While `emitting` is true, there are this many seconds between one emission and the next."""
    lifetime: Positive = checked(1.0)
    """Each particle lasts this many seconds."""
    preprocess: bool = checked(False)
    """If true, a node that starts out `emitting` begins as if it had already been so for one `lifetime`."""
    local_coords: bool = checked(False)
    """If true, particles move with the node instead of staying behind as a trail."""
    ignore_time_scale: bool = checked(False)
    """If true, particles keep their speed through slow motion and freeze frames."""

    emission_size: Vector2 = checked(Vector2.ZERO)
    """Particles start within a box of this width and height, centred on the node."""
    emission_shape: Literal["rectangle", "circle", "ring", "points"] = added("rectangle")
    """Particles start in the `rectangle` of `emission_size`, in the `circle` that fills it, or on its `ring`.

    With `points`, they start at the `emission_points`.
    """
    emission_points: tuple[Vector2, ...] = added(())
    """With `emission_shape: points`, each particle starts at one of these, in this node's coordinates."""
    direction_degrees: float = checked(-90.0)
    """Particles set off at this angle, clockwise from the node's x axis, so -90 is up."""
    spread_degrees: Annotated[float, within(0, 180), ScriptRange(0, 360)] = checked(180.0)
    """Particles set off up to this many degrees to each side of `direction_degrees`, so 180 is all round."""
    speed: tuple[float, float] = checked((50.0, 100.0))
    """Each particle starts at a speed between these two, in units a second."""
    gravity: Vector2 = checked(Vector2.ZERO)
    """Particles accelerate by this many units a second squared."""
    damping: NonNegative = checked(0.0)
    """The higher this is, the faster particles lose their starting speed. At 0 they keep it."""
    sway: float = checked(0.0)
    """Particles swing this many units to the left and right, once in each `sway_period`."""
    sway_period: Positive = checked(2.0)
    """One whole swing of `sway`, there and back, takes this many seconds."""
    spin_degrees: tuple[float, float] = checked((0.0, 0.0))
    """Each particle spins at a rate between these two, in degrees a second."""

    texture: AnyTexture = checked("")
    """Each particle shows this picture, or is a round dot if this is empty."""
    softness: Annotated[float, within(0, 1)] = checked(0.0)
    """A particle with no `texture` is blurred by this much, from 0 for a sharp dot to 1."""
    size: tuple[NonNegative, NonNegative] = checked((4.0, 8.0))
    """Each particle starts with a width between these two, in units."""
    end_scale: NonNegative = checked(1.0)
    """A particle grows or shrinks steadily, to end its life at this multiple of its starting size."""
    colors: list[Color] = checked([Color.WHITE])
    """Each particle takes one of these colours at random."""
    fade_in: Annotated[float, within(0, 1)] = checked(0.0)
    """A particle fades in over this share of its lifetime, at the start."""
    fade_out: Annotated[float, within(0, 1)] = checked(0.5)
    """A particle fades out over this share of its lifetime, at the end."""
    scale_curve: Annotated[tuple[NonNegative, ...], Stops] = added(())
    """A particle's size is multiplied by these numbers, which are spread evenly over its life."""
    color_ramp: Annotated[tuple[Color, ...], Stops] = added(())
    """A particle is tinted by these colours, which are spread evenly over its life."""
    hframes: Annotated[int, within(1, 32)] = added(1)
    """`texture` is a sheet with this many columns of frames."""
    vframes: Annotated[int, within(1, 32)] = added(1)
    """`texture` is a sheet with this many rows of frames."""
    anim_speed: NonNegative = added(1.0)
    """A particle plays through the sheet this many times in its life. At 0, each shows one random frame."""

    __added__ = ("emission_shape", "emission_points", "scale_curve", "color_ramp", "hframes", "vframes", "anim_speed")
    __kept_emission_shape__: str
    __kept_emission_points__: tuple[Vector2, ...]
    __kept_scale_curve__: tuple[float, ...]
    __kept_color_ramp__: tuple[Color, ...]
    __kept_hframes__: int
    __kept_vframes__: int
    __kept_anim_speed__: float

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__time = 0.0
        self.__next_emission = 0.0
        self.__batches: deque[_Batch] = deque()
        self.__unborn = self.__alive = 0
        self.__particles = np.zeros((0, _COLOR + 4))

    @property
    def particle_count(self) -> int:
        """How many particles are alive."""
        return self.__alive

    def burst(self, at: Pair | None = None, *, amount: int | None = None) -> None:
        """Emit particles now: `amount` of them if that is given, and otherwise the node's own `amount`.

        If `at` is given, the node first moves to that global point.
        """
        if at is not None:
            self.global_position = fitting("at", vector, at)
            self.reset_physics_interpolation()
        self.__emit(self.__time, self.amount if amount is None else _fit_amount(amount))

    def __emit(self, born: float, count: int) -> None:
        if self.__alive + count > MAX_ALIVE or len(self.__batches) >= MAX_AMOUNT:
            raise ShowdownError(
                f"{self.get_path()} has too many particles: the limit is {MAX_ALIVE:,} alive, from {MAX_AMOUNT:,}"
                " emissions; lengthen `interval` or shorten `lifetime`"
            )
        place = Transform2D() if self.local_coords else self.get_global_transform()
        self.__batches.append(_Batch(born, count, place, self.get_tree().rng("Particles2D").getrandbits(32)))
        self.__unborn, self.__alive = self.__unborn + 1, self.__alive + count
        item_of(self).canvas.restless[item_of(self)] = None
        self.__wake()

    def __wake(self) -> None:
        set_advancing(self, True)
        self.queue_redraw()

    def __start__(self) -> None:
        if self.emitting and self.preprocess:
            self.__next_emission = self.interval - self.lifetime
        self.__advance__(0.0)

    def __advance__(self, delta: float) -> None:
        if not (self.emitting or self.__batches):
            self.__next_emission = self.__time
            set_advancing(self, False)
            return
        step = TICK if self.ignore_time_scale else delta
        self.__time += step
        now = self.__time + TIME_TOLERANCE
        while self.emitting and self.__next_emission <= now:
            self.__emit(self.__next_emission, self.amount)
            self.__next_emission += self.interval
            self.emitting = not self.one_shot
        self.__next_emission = max(self.__next_emission, self.__time)
        if step:
            self.queue_redraw()
        while self.__batches and self.__batches[0].born + self.lifetime <= now:
            self.__alive -= self.__batches.popleft().count
            if not self.__batches:
                item_of(self).canvas.restless.pop(item_of(self), None)
            if not (self.__batches or self.emitting):
                self.finished.emit()

    def __hatch(self, batch: _Batch) -> np.ndarray:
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
        if self.__kept_emission_shape__ != "rectangle":
            rows[:, _X : _Y + 1] = self.__starts(*np.random.default_rng([batch.seed, 1]).random((2, batch.count)))
        rows[:, _X : _Y + 1] = _transformed(rows[:, _X : _Y + 1], batch.place)
        angle, speed = rows[:, _VX], rows[:, _VY]
        rows[:, _VX], rows[:, _VY] = speed * np.cos(angle), speed * np.sin(angle)
        rows[:, _COLOR:] = np.array([Color.of(each) for each in palette])[rows[:, _COLOR].astype(np.intp)]
        return rows

    def __starts(self, around: np.ndarray, out: np.ndarray) -> np.ndarray:
        if self.__kept_emission_shape__ == "points":
            points = self.__kept_emission_points__ or (Vector2.ZERO,)
            return np.asarray(np.array(points).take((around * len(points)).astype(np.intp), axis=0))
        ways = np.stack([np.cos(around * math.tau), np.sin(around * math.tau)], axis=1) * (self.emission_size / 2)
        return np.asarray(ways if self.__kept_emission_shape__ == "ring" else ways * np.sqrt(out)[:, None])

    def __sheet(self, width: float, pen: DrawList) -> list[Picture]:
        grid = Grid(self.__kept_hframes__, self.__kept_vframes__)
        count = grid.columns * grid.rows * len(frames_of(self.texture, grid, pen.__load__))
        frames = [find_frame(self.texture, grid, frame, pen.__load__) for frame in range(count)]
        size = frames[0][1].size * (width / frames[0][1].width)
        return [Picture(art, Rect2(*(-size / 2), *size), region, Color.WHITE) for art, region in frames]

    def __draw__(self, pen: DrawList) -> None:
        fresh = [self.__hatch(batch) for batch in list(self.__batches)[max(0, len(self.__batches) - self.__unborn) :]]
        self.__unborn = 0
        if fresh:
            self.__particles = np.concatenate([self.__particles, *fresh])
        self.__particles = alive = self.__particles[len(self.__particles) - self.particle_count :]
        # Drawn even for no copies, so that its picture is ready for the first burst.
        sheet = []
        if self.texture:
            width = max(self.size) * max(1.0, self.end_scale) * max(self.__kept_scale_curve__ or (1,)) or 1.0
            pen.__commands__.append((sheet := self.__sheet(width, pen))[0])
        else:
            width = 1.0
            pen.draw_rect(_DOT, Color.WHITE, corner_radius=0.5, blur=self.softness / 2)
        place = Transform2D() if self.local_coords or not len(alive) else self.get_global_transform()
        if len(alive) and place.determinant():
            positions, widths, angles, colors = self.__pose(alive, place.affine_inverse())
            pen.draw_copies(positions, angles, widths / width, colors)
            if len(sheet) > 1 and isinstance(swarm := pen.__commands__[-1], Swarm):
                speed, life = self.__kept_anim_speed__, (self.__time - alive[:, _BORN]) / self.lifetime
                frames = (life * speed % 1 if speed else alive[:, _PHASE] / math.tau) * len(sheet)
                pen.__commands__[-1] = swarm._replace(sheet=tuple(sheet), frames=frames.astype(np.intp) % len(sheet))
        else:
            pen.draw_copies(())

    def __pose(self, alive: np.ndarray, to_local: Transform2D) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        age = self.__time - alive[:, _BORN, None]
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
        if self.__kept_scale_curve__:
            sizes *= sampled(self.__kept_scale_curve__, life)
        if self.__kept_color_ramp__:
            colors *= sampled(self.__kept_color_ramp__, life)
        return _transformed(points, to_local), sizes, alive[:, _ANGLE] + alive[:, _SPIN] * age, colors
