import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from showdown import Area2D, CharacterBody2D, ShowdownError, StaticBody2D, Vector2

SHAPES = st.sampled_from([{"rectangle": (20, 40)}, {"capsule": (10, 40)}, {"circle": 20}])


def feet(walker):
    return walker.y + 20


def test_it_falls_lands_and_rests_without_jitter(yard):
    yard.map("", "", "###")
    walker = yard.walker(60, 20)
    yard.step(30)
    resting = walker.position
    yard.step(30)
    assert walker.position == approx(resting, abs=1e-9) and feet(walker) == approx(80, abs=0.1)
    assert walker.is_on_floor() and not walker.is_on_wall()
    assert walker.get_floor_normal() == approx((0, -1)) and walker.velocity == (0, 0)


def test_a_wall_stops_it_and_says_where(yard):
    ground = yard.map("...#", "...#", "####")
    walker = yard.walker(20, 80, pace=300)
    yard.step(40)
    assert walker.x == approx(110, abs=0.1) and walker.velocity == approx((0, 0))
    assert walker.is_on_wall() and walker.is_on_floor() and walker.get_wall_normal() == approx((-1, 0))
    hit = walker.get_slide_collision(0)
    assert walker.get_last_slide_collision().get_normal() == approx((0, -1))
    assert hit.get_collider() is ground and hit.get_position() == approx((120, 60), abs=0.1)
    assert walker.get_slide_collision_count() == 2 and walker.get_real_velocity() == approx((0, 0), abs=1e-6)


def test_a_ceiling_ends_a_jump_but_not_the_run(yard):
    yard.map("#####", "", "", "#####")
    walker = yard.walker(20, 120, pace=100, velocity=(0, -900))
    yard.step(3)
    assert walker.is_on_ceiling() and walker.velocity == approx((100, 0)) and walker.x == approx(25)


@pytest.mark.parametrize("pace", [60, 400, 1200])
def test_it_keeps_its_feet_and_its_pace_over_a_hill(yard, pace):
    yard.map("", "", "..../##\\", ".../####\\", "##############")
    walker = yard.walker(20, 160)
    yard.step(2)
    walker.pace, highest = pace, 160
    for tick in range(1, int(480 / pace * 60)):
        yard.step()
        highest = min(highest, feet(walker))
        assert walker.is_on_floor() and walker.x == approx(20 + pace * tick / 60, abs=0.5)
    assert highest == approx(80, abs=0.2) and feet(walker) == approx(160, abs=0.1)


def test_it_stands_still_on_a_slope_and_cannot_climb_a_steep_one(yard):
    yard.map("", "./", "/#")
    stander = yard.walker(40, 60, collision_layer=0)
    yard.add(StaticBody2D, {"polygon": [(400, 0), (400, -300), (250, -300), (100, 0)]}, position=(500, 0))
    yard.add(StaticBody2D, {"rectangle": (400, 20)}, position=(500, 10))
    climber = yard.walker(560, 0, pace=300)
    yard.step(90)
    assert stander.x == approx(40, abs=1e-6) and stander.is_on_floor()
    assert feet(climber) == approx(0, abs=0.2) and climber.is_on_wall()


def test_it_jumps_up_through_a_one_way_platform_and_lands_on_it(yard):
    yard.map("", "", "===", "", "###")
    walker = yard.walker(60, 160, velocity=(0, -700))
    yard.step(60)
    assert feet(walker) == approx(80, abs=0.1) and walker.is_on_floor()


def test_a_jump_that_falls_short_of_a_one_way_platform_drops_back(yard):
    yard.map("", "", "===", "", "###")
    walker = yard.walker(60, 160, velocity=(0, -480))
    yard.step(60)
    assert feet(walker) == approx(160, abs=0.1)


def test_a_one_way_platform_has_no_sides(yard):
    yard.map("", "..==..", "######")
    walker = yard.walker(20, 80, pace=200)
    yard.step(60)
    assert walker.position == approx((220, 60), abs=0.1)


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("velocity", [(200, 0), (0, -400), (0, 400), (-150, -150)])
def test_a_moving_platform_carries_it(yard, velocity, one_way):
    platform = yard.add(StaticBody2D, {"rectangle": (80, 10)}, one_way=one_way, position=(0, 5))
    walker = yard.walker(0, 0)
    yard.step(3)
    for _ in range(60):
        platform.position += Vector2(*velocity) / 60
        yard.step()
        assert walker.is_on_floor() and walker.position - platform.position == approx((0, -25), abs=0.2)
    assert walker.get_platform_velocity() == approx(velocity)


@given(st.floats(0, 600), st.floats(20, 200))
def test_it_lands_on_a_one_way_platform_that_rises_to_meet_it(new_yard, speed, height):
    yard = new_yard()
    platform = yard.add(StaticBody2D, {"rectangle": (80, 10)}, one_way=True, position=(0, 5))
    walker = yard.walker(0, -height)
    for _ in range(35):
        platform.y -= speed / 60
        yard.step()
    assert walker.is_on_floor() and walker.y - platform.y == approx(-25, abs=0.2)


@pytest.mark.parametrize(("on_leave", "kept"), [("add_velocity", 120), ("do_nothing", 0)])
def test_a_belt_carries_it_and_may_throw_it(yard, on_leave, kept):
    yard.add(StaticBody2D, {"rectangle": (800, 10)}, position=(0, 5), constant_linear_velocity=(120, 0))
    walker = yard.walker(0, 0, platform_on_leave=on_leave)
    yard.step(31)
    assert walker.x == approx(60, abs=2.1)
    walker.velocity = (0, -300)
    yard.step()
    assert walker.velocity.x == approx(kept)


def test_a_moving_wall_pushes_it_but_never_through_another(yard):
    yard.map("....#", "....#", "#####")
    pusher = yard.add(StaticBody2D, {"rectangle": (200, 400)}, position=(-50, 0))
    walker = yard.walker(80, 80)
    for _ in range(60):
        pusher.x += 2
        yard.step()
    assert walker.x == approx(150, abs=0.2)


def test_only_bodies_in_its_mask_block_it(yard):
    yard.add(StaticBody2D, {"rectangle": (10, 100)}, position=(50, 0), collision_layer=2)
    yard.add(Area2D, {"rectangle": (10, 100)}, position=(80, 0))
    yard.add(StaticBody2D, {"rectangle": (10, 100)}, position=(110, 0), collision_layer=1 << 16)
    wall = yard.add(StaticBody2D, {"rectangle": (10, 100)}, position=(150, 0), collision_mask=0)
    mover = yard.add(CharacterBody2D, {"circle": 5})
    assert mover.test_move((500, 0)) and not mover.test_move((100, 0)) and mover.x == 0
    hit = mover.move_and_collide((500, 0))
    assert hit.get_collider() is wall and mover.x == approx(140, abs=0.1)
    assert hit.get_travel() + hit.get_remainder() == approx((500, 0))


def test_floating_has_only_walls(yard):
    yard.add(StaticBody2D, {"rectangle": (400, 10)}, position=(0, 30))
    mover = yard.walker(0, 20, motion_mode="floating", pace=60)
    yard.step(30)
    assert mover.is_on_wall() and not mover.is_on_floor() and mover.x == approx(30)


def test_a_freeze_frame_keeps_it_on_the_floor(yard):
    yard.map("", "###")
    walker = yard.walker(60, 40)
    yard.step(3)
    yard.tree.time_scale = 0
    yard.step(3)
    assert walker.is_on_floor()


def test_a_speed_that_is_not_a_number_is_an_error_that_names_the_node(yard):
    yard.walker(0, 0, pace=math.nan, name="Hero")
    with pytest.raises(ShowdownError, match=r"Hero: .*velocity takes a finite number"):
        yard.step()


def test_an_area_senses_bodies_and_tile_maps_once_each(yard):
    ground = yard.map("", "#/#=#")
    area, heard = yard.add(Area2D, {"rectangle": (100, 60)}, position=(150, 30)), []
    area.body_entered.connect(lambda body: heard.append(("in", body)))
    area.body_exited.connect(lambda body: heard.append(("out", body)))
    walker = yard.walker(170, 40)
    yard.step(5)
    assert area.get_overlapping_bodies() == [ground, walker] and not area.has_overlapping_areas()
    walker.free()
    assert heard == [("in", ground), ("in", walker), ("out", walker)]


@given(SHAPES, st.floats(10, 1e6), st.floats(-1.2, 1.2), st.floats(0.1, 40), st.floats(0, math.tau))
def test_no_speed_passes_through_a_wall(new_yard, shape, speed, angle, thickness, turn):
    yard = new_yard()
    wall = yard.add(StaticBody2D, {"rectangle": (thickness, 1e7)}, rotation=turn)
    mover = yard.add(CharacterBody2D, shape, position=Vector2(-70, 0).rotated(turn))
    for _ in range(8):
        mover.velocity = Vector2.from_angle(turn + angle) * speed
        mover.move_and_slide()
        assert wall.to_local(mover.position).x < -thickness / 2 - 9.99


@settings(max_examples=25)
@given(SHAPES, st.floats(30, 3000), st.sampled_from([-1, 1]), st.integers(0, 80), st.floats(0, 30))
def test_seams_in_a_floor_catch_nothing(new_yard, shape, pace, way, start, drop):
    yard = new_yard()
    for column in range(-27, 28):
        yard.add(StaticBody2D, {"rectangle": (40, 40)}, position=(column * 40, 20), one_way=column % 5 == 0)
    walker = yard.walker(start / 2, -drop, shape, pace=pace * way)
    yard.step(20)
    assert walker.x == approx(start / 2 + way * pace / 3, abs=0.01) and walker.is_on_floor()


@settings(max_examples=25)
@given(SHAPES, st.floats(30, 3000), st.integers(-1500, 1500))
def test_seams_in_a_wall_catch_nothing(new_yard, shape, pace, fall):
    yard = new_yard()
    for row in range(-15, 16):
        yard.add(StaticBody2D, {"rectangle": (40, 40)}, position=(40, row * 40))
    walker = yard.walker(0, 20, shape, pace=pace, gravity=0, velocity=(0, fall))
    yard.step(20)
    assert walker.y == approx(fall / 3, abs=0.01) and not walker.is_on_floor() and not walker.is_on_ceiling()
