import heapq
import math
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from showdown import AStarGrid2D, Tile, TiledMap, TileMap, Vector2

SIDES = {"always": 0, "at_least_one_walkable": 1, "only_if_no_obstacles": 2, "never": 3}
CELLS = list(product(range(6), range(5)))


def step_cost(weights, mode, here, there):
    across, down = there[0] - here[0], there[1] - here[1]
    sides = ((there[0], here[1]) in weights) + ((here[0], there[1]) in weights)
    is_allowed = there in weights and max(abs(across), abs(down)) == 1 and not (across and down and sides < SIDES[mode])
    return weights[there] * math.hypot(across, down) if is_allowed else math.inf


def cheapest(weights, mode, start, goal):
    queue, done = [(0, start)], set()
    while queue and queue[0][1] != goal:
        cost, here = heapq.heappop(queue)
        for there in () if here in done else weights:
            if (step := step_cost(weights, mode, here, there)) < math.inf:
                heapq.heappush(queue, (cost + step, there))
        done.add(here)
    return queue[0][0] if queue else math.inf


@given(st.lists(st.sampled_from([1, 1, 0.5, 4, None]), min_size=30, max_size=30), st.sampled_from(list(SIDES)))
def test_paths_and_fields_cost_what_a_plain_search_finds(listed, mode):
    weights = {cell: weight for cell, weight in zip(CELLS, listed, strict=True) if weight} | {(0, 1): 1, (5, 3): 2}
    grid = AStarGrid2D(size=(6, 5), diagonal_mode=mode)
    for cell in CELLS:
        grid.set_point_weight_scale(cell, weights[cell]) if cell in weights else grid.set_point_solid(cell)
    best, path = cheapest(weights, mode, (0, 1), (5, 3)), grid.get_id_path((0, 1), (5, 3))
    assert (sum(step_cost(weights, mode, *step) for step in pairwise(path)) if path else math.inf) == approx(best)
    assert grid.get_flow_field((5, 3)).get_cost((0, 1)) == approx(best)


def test_ties_always_break_the_same_way():
    grid = AStarGrid2D((3, 3), cell_size=(10, 20), offset=(5, 5))
    for _ in range(2):
        assert grid.get_id_path((0, 0), Vector2(2.0, 2.0)) == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    assert grid.get_point_path((1, 1), (1, 1)) == [(15, 25)]


def test_with_no_way_it_gives_nothing_or_the_nearest_that_it_can_get():
    grid = AStarGrid2D((5, 3))
    grid.fill_solid_region((3, -9, 1, 99))
    for goal in ((4, 1), (3, 1), (40, 1)):
        assert grid.get_id_path((0, 1), goal) == []
        assert grid.get_id_path((0, 1), goal, allow_partial_path=True) == [(0, 1), (1, 1), (2, 1)]
    grid.set_point_solid((3, 1), False)
    assert len(grid.get_id_path((0, 1), (4, 1))) == 5 and grid.is_point_solid((-1, 0))


def test_a_map_gives_its_walls_its_place_and_its_weights(tree):
    tiles = {"#": Tile(), "~": Tile(collision="none", data={"cost": 9})}
    level = tree.root.add_child(TileMap(tiles=tiles, grid=".~.\n.#.\n...", tile_size=(10, 10), x=100, scale=(2, 2)))
    grid = AStarGrid2D.from_tile_map(level)
    assert grid.get_point_path(grid.point_to_id((101, 1)), (2, 0)) == [(110, 10), (130, 10), (150, 10)]
    muddy = AStarGrid2D.from_tile_map(level, weight=lambda tile: tile.data.get("cost", math.inf) if tile else 1)
    assert len(muddy.get_id_path((0, 0), (2, 0))) == 7


def test_a_flow_field_leads_a_crowd_round_a_wall():
    grid = AStarGrid2D((9, 9), "only_if_no_obstacles", cell_size=(10, 10), offset=(5, 5))
    grid.fill_solid_region((4, 0, 1, 7))
    field, crowd = grid.get_flow_field((8, 0)), np.random.default_rng(1).uniform(0, 39, (50, 2))
    for _ in range(220):
        ways = field.get_directions(crowd)
        assert ways[0] == approx(field.get_direction(tuple(crowd[0])))
        crowd += ways
    assert abs(crowd - (85, 5)).max() <= 1
    assert not field.get_directions(np.array([(45, 5), (-500, 5)])).any() and field.get_next_id((4, 0)) is None


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: AStarGrid2D((10**6, 10**6)), "from 1 to 16,777,216"),
        (lambda: AStarGrid2D.from_tile_map(TiledMap()), "one layer of a level"),
        (lambda: AStarGrid2D((2, 2), "sometimes"), "diagonal_mode is one of"),
        (lambda: AStarGrid2D((2, 2)).set_point_solid((2, 0)), "outside this grid"),
        (lambda: AStarGrid2D((2, 2)).set_point_weight_scale((0, 0), math.nan), "a weight is from"),
        (lambda: AStarGrid2D((2, 2)).get_id_path((0.5, 0), (1, 1)), "use point_to_id"),
    ],
)
def test_misuse_is_named(use, message):
    with pytest.raises((ValueError, IndexError, TypeError), match=message):
        use()
