import random

import pytest
from pytest import approx

from showdown import Area2D, Node2D, PinJoint2D, RigidBody2D, StaticBody2D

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


def test_torque_and_forces_at_a_point_turn_it_about_its_centre_of_mass(yard):
    plain, loaded = (yard.add(RigidBody2D, BALL, x=x, gravity_scale=0, angular_damp=0) for x in (0, 99))
    loaded.center_of_mass = 5, 0
    plain.apply_torque(3000)
    plain.apply_force((0, 300), (10, 0))
    loaded.apply_impulse((0, 10), (5, 0))
    yard.step()
    assert (plain.angular_velocity, loaded.angular_velocity) == approx((2, 0))
    loaded.linear_velocity, center = (0, 0), loaded.to_global((5, 0))
    loaded.apply_torque_impulse(75)
    yard.step(60)
    assert loaded.rotation == approx(1) and loaded.to_global((5, 0)) == approx(center)


def test_a_contact_tells_where_and_how_hard_it_hit(yard):
    wall = yard.add(StaticBody2D, {"rectangle": (40, 200)}, x=100)
    ball = yard.add(RigidBody2D, BALL, gravity_scale=0, linear_damp=0, mass=3, linear_velocity=(100, 0))
    contacts = []
    ball.body_entered.connect(lambda: contacts.extend(ball.get_contacts()))
    yard.step(60)
    assert contacts == [(wall, approx((80, 0)), approx((-1, 0)), approx((-300, 0)))]


@pytest.mark.parametrize(
    ("areas", "velocity"),
    [
        ([{}], (0, 980)),
        ([{"gravity_space_override": "combine", "gravity": 100, "gravity_direction": (1, 0)}], (100, 980)),
        ([{"gravity_space_override": "replace", "gravity": 50, "gravity_point": True, "x": -900}], (-50, 0)),
        ([{"gravity_space_override": "replace", "gravity": g, "priority": g} for g in (9, 5)], (0, 9)),
        ([{"linear_damp_space_override": "replace", "linear_damp": 20}], (0, 57.6)),
    ],
)
def test_areas_change_gravity_and_damping(yard, areas, velocity):
    for properties in areas:
        yard.add(Area2D, {"circle": 2000}, **properties)
    ball = yard.add(RigidBody2D, BALL, linear_damp=0, freeze=True)
    yard.step()
    ball.freeze = False
    yard.step(60)
    assert ball.linear_velocity == approx(velocity, abs=0.1)


@pytest.fixture
def stack(yard):
    floor = yard.add(StaticBody2D, {"rectangle": (400, 20)}, y=10)
    crates = [yard.add(RigidBody2D, {"rectangle": (20, 20)}, y=-10 - 20 * n, can_sleep=True) for n in range(3)]
    yard.step(120)
    return floor, crates


def test_a_still_stack_sleeps_and_keeps_its_contacts(yard, stack):
    floor, crates = stack
    before = [crate.position for crate in crates]
    yard.step(60)
    assert all(crate.sleeping for crate in crates) and [crate.position for crate in crates] == before
    assert floor in crates[0].get_colliding_bodies()


DISTURBANCES = {
    "kick": lambda yard, floor, crates: crates[0].apply_central_impulse((99, 0)),
    "told": lambda yard, floor, crates: setattr(crates[1], "sleeping", False),
    "teleport": lambda yard, floor, crates: setattr(crates[0], "x", 99),
    "floor moves": lambda yard, floor, crates: setattr(floor, "y", 50),
    "twisted": lambda yard, floor, crates: setattr(crates[0], "constant_torque", 1e6),
    "floor changes layer": lambda yard, floor, crates: setattr(floor, "collision_layer", 0),
    "floor goes": lambda yard, floor, crates: floor.free(),
    "neighbour goes": lambda yard, floor, crates: crates[0].free(),
    "hit": lambda yard, floor, crates: yard.add(RigidBody2D, BALL, position=(-25, -10), linear_velocity=(300, 0)),
    "pushed": lambda yard, floor, crates: yard.walker(-25, 0, pace=200, collision_mask=0, gravity=0),
    "wind": lambda yard, floor, crates: yard.add(Area2D, {"circle": 99}, gravity_space_override="combine"),
}


@pytest.mark.parametrize("disturb", DISTURBANCES.values(), ids=DISTURBANCES)
def test_a_disturbance_wakes_the_whole_stack(yard, stack, disturb):
    top, changes = stack[1][-1], []
    top.sleeping_state_changed.connect(lambda: changes.append(top.sleeping))
    disturb(yard, *stack)
    yard.step(10)
    assert changes == [False]


@pytest.mark.parametrize("seed", range(4))
def test_sleepers_survive_any_run_of_meddling(yard, seed):
    """pymunk aborts the process if its sleeping bodies are mishandled."""
    rng, floor = random.Random(seed), yard.add(StaticBody2D, {"world_boundary": (0, -1)})
    bodies = [yard.add(RigidBody2D, {"rectangle": (20, 20)}, x=n * 20, y=-10, can_sleep=True) for n in range(6)]
    for a, b in (bodies[:2], bodies[1:3], (floor, bodies[4])):
        yard.tree.root.add_child(PinJoint2D(node_a=a.get_path(), node_b=b.get_path(), position=b.position))
    for _ in range(40):
        yard.step(rng.choice([1, 1, 45]))
        body, other = rng.sample(bodies, 2)
        match rng.choice(["freeze", "sleeping", "lock_rotation", "can_sleep", 1, 2, 3, 4]):
            case str(name):
                setattr(body, name, not getattr(body, name))
            case 1:
                body.reparent(yard.tree.root)
            case 2:
                floor.y += 0.1
            case 3:
                body.add_collision_exception_with(other)
            case 4:
                body.get_node("Shape").shape = {"rectangle": (20, rng.choice([19, 20]))}
    assert all(abs(body.y) < 60 for body in bodies)
