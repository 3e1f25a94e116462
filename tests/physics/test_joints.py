import math

import pytest
from pytest import approx

from showdown import DampedSpringJoint2D, GrooveJoint2D, PinJoint2D, ProjectError, RigidBody2D, StaticBody2D, Vector2

BALL = {"circle": 10}


def hang(yard, kind=PinJoint2D, at=(100, 0), **properties):
    yard.add(StaticBody2D, BALL, name="Hook")
    bob = yard.add(RigidBody2D, BALL, name="Bob", position=at)
    return bob, yard.tree.root.add_child(kind(node_a="../Hook", node_b="../Bob", **properties))


def test_a_pendulum_keeps_its_length_and_settles_below_its_pin(yard):
    bob, _ = hang(yard)
    bob.linear_damp = 2
    for _ in range(400):
        yard.step()
        assert bob.position.length() == approx(100, abs=3)
    assert bob.position == approx((0, 100), abs=1)


def test_a_limit_holds_it_short_of_hanging_down(yard):
    bob, _ = hang(yard, angular_limit_enabled=True, angular_limit_lower=-0.1, angular_limit_upper=0.5)
    yard.step(180)
    assert bob.position.angle() == approx(0.5, abs=0.01)


@pytest.mark.parametrize("ends", [{"node_a": "../Wheel"}, {"node_b": "../Wheel"}])
def test_a_motor_turns_a_body_that_is_pinned_to_the_world_clockwise(yard, ends):
    wheel = yard.add(RigidBody2D, BALL, name="Wheel")
    joint = yard.tree.root.add_child(PinJoint2D(motor_enabled=True, motor_target_velocity=8, **ends))
    yard.step(61)
    assert wheel.rotation == approx(8, rel=0.03) and wheel.position == approx((0, 0), abs=0.1)
    joint.motor_target_velocity = -2
    yard.step(2)
    assert wheel.angular_velocity == approx(-2)


def test_a_spring_stretches_by_hookes_law(yard):
    bob, _ = hang(yard, DampedSpringJoint2D, at=(0, 50), stiffness=49, damping=5)
    yard.step(400)
    assert bob.y == approx(50 + 980 / 49, rel=0.02)


def test_no_spring_is_too_stiff_to_simulate(yard):
    bob, _ = hang(yard, DampedSpringJoint2D, at=(0, 50), stiffness=1e9)
    yard.step(200)
    assert bob.y == approx(50, abs=1)


def test_a_groove_lets_it_slide_only_along_itself(yard):
    bob, _ = hang(yard, GrooveJoint2D, at=Vector2(0, 25).rotated(-1), rotation=-1, length=80)
    yard.step(200)
    assert bob.position == approx(Vector2(0, 80).rotated(-1), abs=0.5)


def test_a_moving_hook_carries_it(yard):
    bob, _ = hang(yard, at=(0, 60))
    bob.linear_damp = 4
    hook = yard.tree.root.get_node("Hook")
    hook.create_tween().tween_property(hook, "x", 300, 1)
    yard.step(300)
    assert bob.position == approx((300, 60), abs=1)


@pytest.mark.parametrize("ticks", [0, 10])
@pytest.mark.parametrize("gone", ["Hook", "Bob", "PinJoint2D"])
def test_freeing_any_part_is_safe(yard, gone, ticks):
    bob, _ = hang(yard, at=(0, 60))
    yard.add(RigidBody2D, BALL, x=500)
    yard.step(ticks)
    yard.tree.root.get_node(gone).free()
    yard.step(60)
    assert gone == "Bob" or bob.y > 400


def test_freezing_or_locking_a_joined_body_is_safe_and_the_joint_outlasts_it(yard):
    bob, _ = hang(yard, angular_limit_enabled=True, angular_limit_upper=math.pi, motor_enabled=True, motor_max_torque=0)
    for name in ("freeze", "lock_rotation"):
        for value in (True, False):
            setattr(bob, name, value)
            yard.step(10)
    assert bob.position.length() == approx(100, abs=3) and bob.y > 10


@pytest.mark.parametrize("disabled", [True, False])
def test_joined_bodies_pass_through_each_other_unless_told_not_to(yard, disabled):
    bob, _ = hang(yard, GrooveJoint2D, at=(0, -40), y=-40, length=90, initial_offset=0, disable_collision=disabled)
    yard.step(120)
    assert bob.y == approx(50 if disabled else -20, abs=0.5)


@pytest.mark.parametrize(
    ("path", "message"),
    [("../Bobb", r":4:\d+: .* did you mean 'Bob'"), ("..", r":4:\d+: node_a must lead to a RigidBody2D")],
)
def test_a_wrong_path_is_reported_at_its_line(load, path, message):
    joint = f"name: J, type: PinJoint2D, node_a: {path}"
    with pytest.raises(ProjectError, match=message):
        load(f"type: Node2D\nchildren:\n- {{name: Bob, type: RigidBody2D}}\n- {{{joint}}}")
