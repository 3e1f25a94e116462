# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""A* over a grid. Cells are numbered along the rows, and the grid has a solid border, so no step leaves it."""

from __future__ import annotations

import numpy as np

from showdown.core.native import Doubles, Flag, Int, Ints, c_class, c_function, sqrt


@c_class
class GridSearch:
    """`weights` has the cost of entering each cell, or 0 or less for a solid one.

    A diagonal step needs `open_sides` of the two cells beside it to be open, so 3 allows none.
    """

    weights: Doubles
    width: Int
    open_sides: Int
    ways: Ints
    costs: Doubles
    guesses: Doubles
    parents: Ints
    rounds: Ints  # The search that last reached each cell, which saves clearing the other arrays.
    round: Int
    heap: Ints
    places: Ints  # Where each cell is in the heap, or -1 once it is settled.
    length: Int
    goal_column: Int
    goal_row: Int

    def __init__(self, weights: Doubles, width: Int, open_sides: Int) -> None:
        self.weights, self.width, self.open_sides, self.round, self.length = weights, width, open_sides, 0, 0
        self.ways = np.array([0, -1, -1, 0, 1, 0, 0, 1, -1, -1, 1, -1, -1, 1, 1, 1], np.int32).data
        self.costs, self.guesses = [np.zeros(len(weights)).data for _ in range(2)]
        self.parents, self.rounds, self.heap, self.places = [np.zeros(len(weights), np.int32).data for _ in range(4)]

    def path(self, start: Int, goal: Int, least_weight: float, left: Int, top: Int) -> list[tuple[int, int]]:
        """Columns and rows, counted from `left` and `top`, up to the goal or else to the nearest that it can get."""
        cell: Int = self.search(start, goal, least_weight)
        cells = []
        while cell >= 0:
            cells.append((cell % self.width + left, cell // self.width + top))
            cell = self.parents[cell]
        cells.reverse()
        return cells

    def field(self, goal: Int) -> tuple[np.ndarray, np.ndarray]:
        """For each cell, the next one on the way to the goal, and the cost. With no way, they are -1 and infinity."""
        self.search(goal, -1, 0.0)
        is_reached = np.asarray(self.rounds) == self.round
        return np.where(is_reached, np.asarray(self.parents), -1), np.where(is_reached, np.asarray(self.costs), np.inf)

    @c_function
    def search(self, start: Int, goal: Int, least_weight: float) -> Int:
        """With a goal of -1 it reaches all that it can, and counts costs as for someone walking back."""
        self.goal_column, self.goal_row = goal % self.width, goal // self.width
        nearest: Int = start
        nearest_distance: float = self.distance(start, goal)
        cell: Int
        way: Int
        across: Int
        down: Int
        self.round += 1
        self.length = 0
        self.reach(start, -1, 0.0, goal, least_weight)
        while self.length:
            cell = self.pop()
            if cell == goal:
                return cell
            distance: float = self.distance(cell, goal)
            if distance < nearest_distance:
                nearest, nearest_distance = cell, distance
            for way in range(4 if self.open_sides > 2 else 8):
                across, down = self.ways[2 * way], self.ways[2 * way + 1]
                beside: Int = cell + down * self.width + across
                weight: float = self.weights[beside]
                if weight <= 0:
                    continue
                if goal < 0:
                    weight = abs(self.weights[cell])
                if way >= 4:
                    sides: Int = (self.weights[cell + across] > 0) + (self.weights[beside - across] > 0)
                    if sides < self.open_sides:
                        continue
                    weight *= sqrt(2.0)
                self.reach(beside, cell, self.costs[cell] + weight, goal, least_weight)
        return nearest

    @c_function
    def distance(self, cell: Int, goal: Int) -> float:
        if goal < 0:
            return 0.0
        row: Int = cell // self.width
        across: Int = abs(cell - row * self.width - self.goal_column)
        down: Int = abs(row - self.goal_row)
        return across + down - (0.0 if self.open_sides > 2 else (2.0 - sqrt(2.0)) * min(across, down))

    @c_function
    def reach(self, cell: Int, parent: Int, cost: float, goal: Int, least_weight: float) -> Flag:
        place: Int = self.places[cell]
        if self.rounds[cell] != self.round:
            self.rounds[cell], place = self.round, self.length
            self.length += 1
        elif place < 0 or cost >= self.costs[cell]:
            return False
        self.costs[cell], self.parents[cell] = cost, parent
        self.guesses[cell] = cost + self.distance(cell, goal) * least_weight
        while place and self.is_before(cell, self.heap[(place - 1) >> 1]):
            self.put(self.heap[(place - 1) >> 1], place)
            place = (place - 1) >> 1
        self.put(cell, place)
        return True

    @c_function
    def pop(self) -> Int:
        first: Int = self.heap[0]
        self.length -= 1
        last: Int = self.heap[self.length]
        place: Int = 0
        child: Int = 1
        while child < self.length:
            if child + 1 < self.length and self.is_before(self.heap[child + 1], self.heap[child]):
                child += 1
            if not self.is_before(self.heap[child], last):
                break
            self.put(self.heap[child], place)
            place, child = child, 2 * child + 1
        self.put(last, place)
        self.places[first] = -1
        return first

    @c_function
    def put(self, cell: Int, place: Int) -> Int:
        self.heap[place], self.places[cell] = cell, place
        return place

    @c_function
    def is_before(self, one: Int, other: Int) -> Flag:
        """Of two that promise the same, the one that is further on, and then the one that is first in the grid."""
        lead: float = self.guesses[other] - self.guesses[one] or self.costs[one] - self.costs[other]
        return lead > 0 if lead else one < other
