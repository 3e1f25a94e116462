import numpy as np

from scripts.mog.fight.flight import Flight, Floats
from showdown import Color, Node2D, Positive


class Guide(Node2D):
    """The dotted way that a shot has yet to go, with a ring wherever it crosses the player's height.

    A ring grows as its shot comes nearer.
    """

    color: Color = Color.WHITE
    dot_spacing: Positive = 26.0
    dot_radius: Positive = 3.0
    faint_alpha: float = 0.3  # While its launch is further off than `notice`, so that what comes first stands out.
    notice: Positive = 0.85
    ring_height: float = 787.0
    ring_radius: Positive = 17.0

    _launch = 0.0
    _dots: Floats = np.empty((0, 3))  # The time, x and y of each.
    _rings: Floats = np.empty((0, 3))

    def trace(self, flight: Flight) -> None:
        keys = np.column_stack(flight)
        lengths = np.append(0, np.hypot(np.diff(flight.xs), np.diff(flight.ys)).cumsum())
        steps = np.arange(2 * self.dot_spacing, lengths[-1], self.dot_spacing)
        self._dots = np.column_stack([np.interp(steps, lengths, column) for column in flight])
        below = flight.ys - self.ring_height
        before = np.flatnonzero((below[:-1] < 0) != (below[1:] < 0))
        share = below[before] / (below[before] - below[before + 1])
        rings = keys[before] + (keys[before + 1] - keys[before]) * share[:, None]
        self._rings = rings[abs(np.diff(rings[:, 1], prepend=-np.inf)) > 3 * self.ring_radius]  # One for a bounce.
        self._launch = flight.launch
        self.queue_redraw()

    def _process(self, delta: float) -> None:
        time = self.get_tree().time
        self.alpha = 1.0 if self._launch - time < self.notice else self.faint_alpha
        if len(self._dots) and self._dots[0, 0] <= time:
            self._dots, self._rings = self._dots[self._dots[:, 0] > time], self._rings[self._rings[:, 0] > time]
            self.queue_redraw()

    def _draw(self) -> None:
        self.draw_circle((0, 0), self.dot_radius, self.color)
        self.draw_copies(self._dots[:, 1:])
        self.draw_circle((0, 0), self.ring_radius, self.color, filled=False, width=3)
        nearness = np.clip(1.7 - (self._rings[:, 0] - self.get_tree().time), 0.35, 1)
        self.draw_copies(self._rings[:, 1:], scales=nearness)
