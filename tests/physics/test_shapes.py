import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from showdown import Area2D, RayCast2D, RigidBody2D, Shape, ShapeCast2D, StaticBody2D, Vector2
from showdown.physics.polygons import convex_pieces, is_convex

CUP = [(-50, -50), (-30, -50), (-30, 30), (30, 30), (30, -50), (50, -50), (50, 50), (-50, 50)]
BALL = {"circle": 10}


def area_of(corners):
    return abs(sum(Vector2(*corners[index - 1]).cross(corner) for index, corner in enumerate(corners))) / 2


@given(st.lists(st.integers(5, 100), min_size=4, max_size=30), st.booleans())
def test_the_pieces_of_any_star_are_convex_and_add_up_to_it(radii, backwards):
    star = [Vector2.from_angle(math.tau * index / len(radii)) * radius for index, radius in enumerate(radii)]
    pieces = convex_pieces(star[::-1] if backwards else star)
    assert all(map(is_convex, pieces)) and sum(map(area_of, pieces)) == approx(area_of(star), abs=0.01)


def test_a_cup_is_split_into_few_pieces():
    assert len(convex_pieces(CUP)) == 3


@pytest.mark.parametrize(
    ("shape", "floor"),
    [
        ({"polygon": CUP}, 30),
        ({"segment": [(-40, 7), (40, 7)]}, 7),
        ({"chain": [(-60, -30), (-20, 9), (-20, 9), (20, 9), (60, -30)]}, 9),
        ({"world_boundary": (0, -3)}, 0),
    ],
)
def test_balls_and_walkers_come_to_rest_on_each_kind(yard, shape, floor):
    ground = yard.add(StaticBody2D, shape)
    ball = yard.add(RigidBody2D, BALL, y=-100, collision_layer=2)
    walker = yard.walker(0, -100, collision_layer=4)
    yard.step(120)
    assert (ball.y + 10, walker.y + 20) == approx((floor, floor), abs=0.3) and walker.is_on_floor()
    assert ground.get_world_2d().intersect_ray((3, -99), (3, 99), 1).position == approx((3, floor))


def test_a_dented_area_is_entered_once_and_not_through_its_dent(yard):
    cup, entered = yard.add(Area2D, {"polygon": CUP}), []
    cup.body_entered.connect(entered.append)
    ball = yard.add(RigidBody2D, BALL, gravity_scale=0)
    yard.step(2)
    assert not entered and not cup.get_world_2d().intersect_shape(Shape(polygon=CUP), (0, 0))
    for ball.position in ((-40, 0), (-40, 40), (0, 40)):
        yard.step(2)
    assert entered == [ball]


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ({"polygon": [(0, 0), (9, 9), (9, 0), (0, 9)]}, "corners 1 and 3"),
        ({"polygon": [(0, 0), (1, 1), (2, 2)]}, "not in a line"),
        ({"polygon": []}, "three or more"),
        ({"polygon": [(x, x % 2) for x in range(1001)]}, "at most 1,000"),
        ({"segment": [(1, 1), (1, 1)]}, "two different"),
        ({"chain": []}, "two different"),
        ({"world_boundary": (0, 0)}, "way that it faces"),
    ],
)
def test_a_shape_that_cannot_be_is_refused(shape, message):
    with pytest.raises(ValueError, match=message):
        Shape(**shape)


def test_a_shape_cast_stops_where_a_ray_would_slip_through(yard):
    left, right = (yard.add(StaticBody2D, {"rectangle": (20, 20)}, position=(x, 100)) for x in (-15, 15))
    far = yard.add(StaticBody2D, {"rectangle": (99, 20)}, y=160)
    cast = yard.tree.root.add_child(ShapeCast2D(shape={"rectangle": (20, 20)}, target_position=(0, 200)))
    ray = yard.tree.root.add_child(RayCast2D(target_position=(0, 200)))
    yard.step()
    assert [cast.get_collider(index) for index in range(cast.get_collision_count())] == [left, right]
    assert cast.get_closest_collision_safe_fraction() == approx(0.4) and cast.get_collision_normal() == (0, -1)
    assert cast.get_collision_point(1) == approx((5, 90)) and ray.get_collider() is far
    ray.add_exception(far)
    cast.add_exception(left)
    cast.y = 95
    yard.step()
    assert (cast.get_collider(), cast.get_closest_collision_safe_fraction(), ray.is_colliding()) == (right, 0, False)


def test_an_exception_lets_two_bodies_through_each_other_from_then_on(yard):
    floor = yard.add(StaticBody2D, {"rectangle": (400, 20)}, y=10)
    ball, walker = yard.add(RigidBody2D, BALL, y=-10), yard.walker(100, 0)
    yard.step(10)
    for body in (ball, walker):
        floor.add_collision_exception_with(body)
    floor.remove_collision_exception_with(walker)
    yard.step(30)
    assert ball.y > 50 and walker.is_on_floor() and floor.get_collision_exceptions() == [ball]
    walker.add_collision_exception_with(floor)
    yard.step(30)
    assert walker.y > 50


def test_a_stick_lands_on_a_line(yard):
    yard.add(StaticBody2D, {"segment": [(-999, 0), (999, 0)]})
    stick = yard.add(RigidBody2D, {"segment": [(-20, 0), (20, 0)]}, y=-200)
    yard.step(120)
    assert stick.y == approx(-1, abs=0.3)
