import pytest
from pytest import approx

from showdown import Node2D, RigidBody2D, StaticBody2D

BALL = {"circle": 10}


def test_it_falls_at_the_games_gravity_on_game_time(yard):
    ball = yard.add(RigidBody2D, BALL, linear_damp=0)
    yard.step(30)
    assert ball.linear_velocity.y == approx(490)
    yard.tree.time_scale = 0.5
    yard.step(60)
    assert ball.linear_velocity.y == approx(980) and ball.y == approx(490, rel=0.03)


def test_it_lands_reports_the_ground_and_comes_to_rest(yard):
    ground = yard.map("", "", "###")
    crate = yard.add(RigidBody2D, {"rectangle": (20, 20)}, position=(60, 0), rotation=0.3)
    touched = []
    crate.body_entered.connect(touched.append)
    yard.step(180)
    assert crate.y == approx(70, abs=0.3) and crate.linear_velocity.length() < 1
    assert set(touched) == {ground} and crate.get_colliding_bodies() == [ground]


def test_bounce_is_the_share_of_speed_that_it_keeps(yard):
    yard.add(StaticBody2D, {"rectangle": (40, 200)}, position=(100, 0))
    ball = yard.add(RigidBody2D, BALL, gravity_scale=0, linear_damp=0, bounce=0.5, mass=4)
    ball.apply_central_impulse((800, 0))
    yard.step(40)
    assert ball.linear_velocity == approx((-100, 0))


def test_an_impulse_off_centre_spins_it_unless_it_is_locked(yard):
    free, locked = (yard.add(RigidBody2D, BALL, x=x, lock_rotation=lock) for x, lock in ((0, False), (99, True)))
    for ball in (free, locked):
        ball.apply_impulse((0, 50), (10, 0))
    assert (free.angular_velocity, locked.angular_velocity) == approx((10, 0))


def test_a_force_lasts_one_step(yard):
    ball = yard.add(RigidBody2D, BALL, gravity_scale=0, linear_damp=0, mass=2)
    ball.apply_central_force((240, 0))
    yard.step(5)
    assert ball.linear_velocity == approx((2, 0))


def test_it_passes_layers_outside_its_mask_and_the_underside_of_one_way_platforms(yard):
    yard.map("", "", "===")
    yard.add(StaticBody2D, {"rectangle": (200, 10)}, position=(60, 120), collision_layer=2)
    ball = yard.add(RigidBody2D, BALL, position=(60, 160), linear_velocity=(0, -520))
    yard.step(120)
    assert ball.y == approx(70, abs=0.3)


def test_a_character_pushes_it(yard):
    yard.map("", "#" * 20)
    ball = yard.add(RigidBody2D, BALL, position=(100, 30), collision_layer=2)
    walker = yard.walker(40, 40, pace=120)
    yard.step(90)
    assert walker.x == approx(220) and ball.x > walker.x + 15


@pytest.mark.parametrize(("name", "held", "free"), [("freeze", True, False), ("process_mode", "disabled", "inherit")])
def test_it_holds_still_and_then_carries_on(yard, name, held, free):
    ball = yard.add(RigidBody2D, BALL, linear_velocity=(60, 0), gravity_scale=0, linear_damp=0)
    setattr(ball, name, held)
    yard.step(10)
    assert ball.position == (0, 0)
    setattr(ball, name, free)
    yard.step(10)
    assert ball.position == approx((10, 0))


def test_it_can_be_teleported_reparented_and_freed_in_its_own_signal(yard):
    yard.map("", "", "###")
    holder = yard.tree.root.add_child(Node2D(position=(500, 0), rotation=1))
    ball = yard.add(RigidBody2D, BALL, position=(-300, 0))
    yard.step(5)
    ball.reparent(holder)
    ball.global_position = (60, 40)
    landed = []
    ball.body_entered.connect(lambda: (landed.append(ball.global_position), ball.free()))
    yard.step(60)
    assert landed == [approx((60, 72), abs=3)]
