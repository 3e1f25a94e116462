import heapq
import math
import random
from itertools import pairwise

import pytest
import shapely
from pytest import approx

from showdown import NavigationAgent2D, NavigationRegion2D, Node2D, ShowdownError, Tile, TileMap
from showdown.navigation.mesh import NavigationMesh, floor_of

ROOMS = """\
#########
#...#...#
#...#...#
#.......#
#########"""


class Guard(Node2D):
    speed: float = 120.0

    def _ready(self):
        self.agent = self.add_child(NavigationAgent2D(radius=8))

    def _physics_process(self, delta):
        self.position += self.position.direction_to(self.agent.get_next_path_position()) * self.speed * delta


@pytest.fixture
def level(tree):
    level = tree.root.add_child(TileMap(tiles={"#": Tile()}, grid=ROOMS, tile_size=(40, 40)))
    level.add_child(NavigationRegion2D(name="Floor"))
    return level


def length_of(path):
    return sum(math.dist(*leg) for leg in pairwise(path))


def shortest(floor, start, goal):
    """Over every pair of corners that see each other."""
    corners, queue, done = {goal, *map(tuple, shapely.get_coordinates(floor))}, [(0, start)], set()
    roomy = floor.buffer(1e-4)
    shapely.prepare(roomy)
    while queue[0][1] != goal:
        cost, here = heapq.heappop(queue)
        if here not in done:
            done.add(here)
            others = list(corners - done)
            for there, is_seen in zip(
                others, roomy.covers(shapely.linestrings([(here, o) for o in others])), strict=True
            ):
                if is_seen:
                    heapq.heappush(queue, (cost + math.dist(here, there), there))
    return queue[0][0]


@pytest.mark.parametrize("seed", range(6))
def test_paths_stay_clear_of_walls_and_are_nearly_the_shortest(seed):
    rng = random.Random(seed)
    corners = [(rng.randrange(20) * 20, rng.randrange(20) * 20, *rng.choices([20, 40, 100], k=2)) for _ in range(12)]
    boxes = [([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], 0) for x, y, w, h in corners]
    floor = floor_of([([(0, 0), (400, 0), (400, 400), (0, 400)], boxes)])
    mesh = NavigationMesh(floor, 6)
    for _ in range(6):
        path = mesh.find_path(*([rng.uniform(0, 400), rng.uniform(0, 400)] for _ in range(2)))
        assert shapely.LineString(path * 2 if len(path) == 1 else path).distance(floor.boundary) > 5.99
        assert length_of(path) <= 1.03 * shortest(shapely.union_all(mesh._islands), path[0], path[-1])


def test_a_wide_agent_does_not_fit_through_a_narrow_door(level):
    narrow, wide = (level.get_node("Floor").find_path((80, 80), (280, 80), radius) for radius in (19, 21))
    assert narrow[-1] == (280, 80) and wide[-1].x < 160


@pytest.mark.parametrize("speed", [120, 900])
def test_an_agent_walks_round_a_wall_and_says_so_once(tree, level, speed):
    guard, heard = tree.root.add_child(Guard(position=(60, 60), speed=speed)), []
    guard.agent.target_reached.connect(lambda: heard.append("reached"))
    guard.agent.navigation_finished.connect(lambda: heard.append("finished"))
    assert guard.agent.is_navigation_finished()
    guard.agent.target_position = 300, 60
    for _ in range(200):
        tree.tick()
        assert level.get_tile(level.local_to_map(guard.position)) is None
    assert guard.agent.distance_to_target() <= 10 and heard == ["reached", "finished"]


def test_it_waits_at_a_shut_door_and_goes_on_when_that_opens(tree, level):
    level.set_cell((4, 3), "#")
    guard = tree.root.add_child(Guard(position=(60, 60)))
    guard.agent.target_position = 300, 140
    for _ in range(120):
        tree.tick()
    assert guard.agent.is_navigation_finished() and not guard.agent.is_target_reachable()
    assert guard.position == approx((152, 140), abs=4)
    level.set_cell((4, 3))
    for _ in range(120):
        tree.tick()
    assert guard.agent.is_target_reached()


def test_regions_that_touch_are_one_floor(tree):
    square = [(0, 0), (100, 0), (100, 100), (0, 100)]
    first, second = (tree.root.add_child(NavigationRegion2D(polygon=square, x=x)) for x in (0, 100))
    assert first.find_path((50, 50), (150, 50), 10) == [(50, 50), (150, 50)]
    second.enabled = False
    assert first.find_path((50, 50), (150, 50), 10)[-1] == approx((90, 50), abs=0.01)


def test_an_agent_with_no_floor_says_so(tree):
    tree.root.add_child(Guard()).agent.target_position = 50, 50
    with pytest.raises(ShowdownError, match="no NavigationRegion2D"):
        tree.tick()


def test_an_agent_that_is_knocked_off_its_post_goes_back(tree, level):
    guard = tree.root.add_child(Guard())
    guard.agent.target_position = 60, 60
    for guard.position in ((100, 100), (300, 60)):
        for _ in range(200):
            tree.tick()
        assert guard.agent.distance_to_target() <= 10
