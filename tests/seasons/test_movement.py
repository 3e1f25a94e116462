import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

GROUND = 468


def height_of_jump(game, held_ticks):
    game.press("jump")
    highest = GROUND
    for tick in range(70):
        if tick == held_ticks:
            game.release("jump")
        game.step()
        highest = min(highest, game.player.y)
    game.release("jump")
    return GROUND - highest


@pytest.mark.parametrize(
    ("keys", "tier", "speed"),
    [([], 3, 180), (["shift"], 0, 340), (["pad_x"], 3, 430), (["down", "shift"], 0, 100)],
)
def test_he_walks_runs_and_sneaks(field, keys, tier, speed):
    game = field(speed_tier=tier)
    for key in ["right", *keys]:
        game.press(key)
    game.run_for(0.25)
    assert game.player.velocity.x == approx(speed)


def test_a_held_jump_clears_three_tiles_and_a_tap_only_one(field):
    game = field()
    assert 108 < height_of_jump(game, 60) < 126 and 36 < height_of_jump(game, 1) < 60


@pytest.mark.parametrize(("late_ticks", "jumps"), [(4, 1), (8, 0)])
def test_a_jump_just_after_the_ledge_still_counts(field, late_ticks, jumps):
    game = field("######.....", *["#"] * 8)
    jumped = game.watch(game.player.jumped)
    game.press("right")
    game.run_until(lambda: not game.player.is_on_floor())
    game.step(late_ticks)
    game.tap("jump")
    assert len(jumped) == jumps


@pytest.mark.parametrize(("height", "jumps"), [(40, 1), (200, 0)])
def test_a_jump_just_before_landing_still_counts(field, height, jumps):
    game = field()
    game.player.teleport(game.player.position - (0, 330))
    game.run_until(lambda: game.player.y > GROUND - height)
    jumped = game.watch(game.player.jumped)
    game.tap("jump")
    game.run_for(0.6)
    assert len(jumped) == jumps


def test_he_stays_down_until_there_is_room_to_stand(field):
    game = field(".....###", "", "#" * 30)
    game.press("right")
    game.run_for(1)
    assert game.player.is_on_wall()
    game.press("sneak")
    game.run_for(0.6)
    game.release("sneak")
    game.step(5)
    assert game.player.sneaking
    game.run_until(lambda: not game.player.sneaking, 2)
    assert game.player.x > 8 * 36


def test_ice_slides_and_sand_slows(field):
    def glide(tile):
        game = field(tile * 60)
        game.press("right")
        game.run_for(1)
        game.release("right")
        speed, start = game.player.velocity.x, game.player.x
        game.run_for(1)
        return speed, game.player.x - start

    assert glide("I")[1] > 5 * glide("#")[1] and glide("S")[0] == approx(108)


def test_wind_and_belts_move_him(field):
    game = field()
    game.add("wind", 3, velocity=(-50, 0))
    game.run_for(0.5)
    assert game.player.velocity.x == approx(-50)
    game.stand_by(game.add("platform", 40, lift=4, width=9, belt=80))
    assert game.player.get_real_velocity().x == approx(80)


def test_flight_lasts_as_long_as_energy_and_rest_restores_it(field):
    game = field(*["."] * 70, "#" * 30, level="clouds", energy=100)
    game.press("jump")
    game.run_for(5)
    assert game.player.flying and game.player.y < GROUND - 1000
    game.run_until(lambda: game.state.energy == 0, 3)
    game.run_until(game.player.is_on_floor, 5)
    game.run_until(lambda: game.state.energy == 100, 3)


def test_there_is_no_flight_in_other_levels(field):
    assert height_of_jump(field(), 70) < 126


KEYS = st.lists(
    st.tuples(st.sets(st.sampled_from(["left", "right", "run", "jump", "sneak"])), st.integers(1, 25)),
    min_size=4,
    max_size=8,
)


def hold(game, keys):
    for key in ("left", "right", "run", "jump", "sneak"):
        game.press(key, float(key in keys))


@pytest.mark.parametrize("tier", range(4))
def test_he_is_never_inside_or_beyond_a_wall(field, tier):
    game = field(
        "##########",
        "#........#",
        "#........#",
        "#.....B..#",
        "#.....B./#",
        "#\\....B/##",
        "##########",
        speed_tier=tier,
    )
    player = game.player

    @settings(max_examples=7)
    @given(KEYS, st.floats(-3000, 3000), st.floats(-3000, 0))
    def wander(presses, across, up):
        player.teleport((126, 503))
        player.throw((across, up))
        for keys, ticks in presses:
            hold(game, keys)
            for _ in range(ticks):
                game.step()
                x, y, width, height = player.box()
                assert 36 <= x <= 324 - width and 324 <= y <= 504 - height
                assert x + width <= 216 or x >= 252 or y + height <= 396

    wander()


@pytest.mark.parametrize("tier", range(4))
@pytest.mark.sampled(4)
def test_no_seam_between_tiles_or_sections_slows_him(field, tier):
    game = field("#B#I=B=#" * 2, speed_tier=tier)
    for _ in range(12):
        game.spawn("seasons/parts/section", game.root, grid="#B=#")
    game.step()
    player, top_speed = game.player, 340 + 30 * tier

    @settings(max_examples=7)
    @given(st.floats(600, 700), st.sets(st.integers(15, 70), max_size=3))
    def sprint(start, jumps):
        hold(game, [])
        player.teleport((start, 503))
        game.step(4)
        for tick in range(75):
            hold(game, ["right", "run", *["jump"] * (tick in jumps)])
            before = player.x
            game.step()
            assert tick < 14 or player.x - before == approx(top_speed / 60)

    sprint()
