import pytest

from showdown import is_instance_valid


@pytest.fixture
def game(scene):
    return scene("mog/player")


def test_he_starts_at_82_percent_of_the_height(game):
    assert game.root.position == (270, round(0.82 * 960))


@pytest.mark.parametrize(
    ("control", "way"),
    [("left", -1), ("a", -1), ("pad_dpad_left", -1), ("right", 1), ("d", 1), ("pad_left_stick_right", 1)],
)
def test_he_runs_at_350_and_stays_on_screen(game, control, way):
    game.press(control)
    game.run_for(0.5)
    assert game.root.x == pytest.approx(270 + way * 175)
    game.run_for(1)
    assert game.root.x == 270 + way * (270 - 38)


def test_holding_the_pointer_on_either_half_runs_that_way(game):
    game.move_mouse((260, 100))
    game.press("mouse_left")
    game.step(12)
    assert game.root.x == pytest.approx(200)
    game.move_mouse((280, 100))
    game.step(6)
    game.release("mouse_left")
    game.step(6)
    assert game.root.x == pytest.approx(235)


def test_he_faces_and_leans_into_his_movement_with_his_head_lagging(game):
    game.press("left")
    game.run_for(0.3)
    body = game.node("Figure/Body")
    assert body.scale.x < 0 and body.rotation < -0.1
    assert body.get_node("Head").to_global((0, -50)).x > body.to_global((0, -106)).x


@pytest.mark.parametrize("attack", ["wig", "hat"])
@pytest.mark.parametrize(("offset", "hits", "near"), [(49, 1, 0), (-51, 0, 1), (56, 0, 1), (62, 0, 1), (63, 0, 0)])
def test_an_attack_hits_brushes_past_or_misses(game, attack, offset, hits, near):
    hit, near_miss = game.watch(game.root.hit), game.watch(game.root.near_miss)
    game.spawn(f"mog/{attack}", position=game.root.position + (offset, -200), velocity=(0, 200))
    game.run_for(2)
    assert (len(hit), len(near_miss)) == (hits, near)


@pytest.mark.parametrize(("above", "hits"), [(73, 1), (74, 0)])
def test_the_hitbox_is_85_percent_of_his_height_and_the_attacks_does_not_spin(game, above, hits):
    hit = game.watch(game.root.hit)
    game.spawn("mog/wig", position=game.root.position - (0, above), velocity=(0, 0))
    game.run_for(1.2)
    assert len(hit) == hits


def test_a_near_miss_fires_on_leaving_and_only_once(game):
    near_miss = game.watch(game.root.near_miss)
    wig = game.spawn("mog/wig", position=game.root.position, velocity=(0, 0))
    counts = []
    for offset in (56, 90, 56, 90):
        wig.x = game.root.x + offset
        game.step()
        counts.append(len(near_miss))
    assert counts == [0, 1, 1, 1]


def test_a_cleared_attack_is_no_near_miss(game):
    near_miss = game.watch(game.root.near_miss)
    wig = game.spawn("mog/wig", position=game.root.position + (56, 0))
    game.step()
    wig.queue_free()
    game.step()
    assert near_miss == []


def test_after_a_hit_he_blinks_and_nothing_counts_for_1200_ms(game):
    hit, near_miss = game.watch(game.root.hit), game.watch(game.root.near_miss)
    _, second = (game.spawn("mog/wig", position=game.root.position, velocity=(0, 0)) for _ in range(2))
    game.spawn("mog/hat", position=game.root.position + (56, 0))
    alphas = {game.step() or game.node("Figure").alpha for _ in range(71)}
    assert (len(hit), near_miss, alphas) == (1, [], {0.3, 1})
    assert is_instance_valid(second)
    game.step()
    assert len(hit) == 2
    game.run_for(1.3)
    assert game.node("Figure").alpha == 1


def test_an_attack_that_passed_through_him_is_no_near_miss_afterwards(game):
    near_miss = game.watch(game.root.near_miss)
    _, second = (game.spawn("mog/wig", position=game.root.position, velocity=(0, 0)) for _ in range(2))
    game.step()
    second.x += 56
    game.run_for(1.3)
    second.x += 56
    game.step()
    assert near_miss == []
