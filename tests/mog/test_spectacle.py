"""One test for each moment, with its figures."""

import numpy as np
import pytest

from showdown import Color, Label, Particles2D
from showdown.render.frame import Frame


def flashes(game):
    """This tick's flashes: colour, alpha, seconds, and whether each is additive."""
    return [
        ("#{:02X}{:02X}{:02X}".format(*(round(255 * part) for part in color[:3])), round(color.a, 2), seconds, additive)
        for tick, color, seconds, additive in game.tree.screen.flashes
        if tick == game.tree.ticks
    ]


def shake(game):
    """The strength that the camera was given in this tick, which has worn off by one tick since."""
    camera = game.node("Effects/Camera")
    before = camera.shake_strength
    game.step()
    return pytest.approx(2 * before - camera.shake_strength)


def count(game, path):
    return game.node(f"Effects/{path}").particle_count


def trace(game, read, seconds):
    return [read()] + [game.step() or read() for _ in range(round(seconds * 60))]


def test_opening(scene):
    game = scene("mog")
    assert flashes(game) == [("#FFFFFF", 0.88, 0.3, False)]
    opponent, player, title = (
        game.node(path) for path in ("Opponent/Figure", "Player/Figure", "Effects/Banners/Opening")
    )
    assert opponent.global_position.y < -78 and player.global_position.y > 960 + 68
    slide, height = zip(*trace(game, lambda: (opponent.y, player.y), 0.8), strict=True)
    assert slide[18] > slide[0] / 4 and slide[35] < slide[36] == 0
    assert min(height) < -50 and height[47] < height[48] == pytest.approx(0)
    assert (count(game, "Opening/Dust"), game.node("Effects/Camera").shake_strength) == (20, 0.012)
    assert (title.text, title.alpha) == ("MOG OR BE MOGGED!", 1)
    game.run_for(1.5)
    assert title.alpha == 0


def test_the_title_overshoots_and_no_frame_of_the_first_three_seconds_is_still(scene):
    game = scene("mog")
    frame, title = Frame(game.tree), game.node("Effects/Banners/Opening")
    poses, scales = zip(
        *trace(game, lambda: (frame.prepare(1) or frame.places.tobytes(), title.scale.x), 3), strict=True
    )
    assert len(set(poses)) == len(poses)
    assert max(scales[:48]) > 1.05 and scales[48] == 1


def test_always(arena):
    glow = arena.node("Effects/Ambience/FloorGlow")
    motes, alphas = zip(*trace(arena, lambda: (count(arena, "Ambience/Motes"), glow.alpha), 7), strict=True)
    assert set(motes) == {15} and arena.node("Effects/Ambience/Motes").sway > 0
    assert (min(alphas), max(alphas)) == pytest.approx((0.2, 0.6))


def test_moving(arena):
    arena.press("left")
    arena.step()
    dust, trail = zip(
        *trace(arena, lambda: (count(arena, "Movement/Dust"), count(arena, "Movement/Trail")), 0.6), strict=True
    )
    assert (dust[0], dust[10], dust[12]) == (4, 4, 8)
    assert (trail[0], trail[12], set(trail[24:])) == (1, 6, {8, 9})  # 350 ms of one every 40
    arena.release("left")
    arena.run_for(0.45)
    assert count(arena, "Movement/Dust") == count(arena, "Movement/Trail") == 0


def test_catch(arena):
    text, score = arena.node("Effects/Catch/Points/Text"), arena.node("Hud/Score")
    punches = []
    arena.events.score_changed.connect(lambda: punches.append((text.scale.x, score.scale.x)))
    arena.catch()
    assert (count(arena, "Catch/Sparks"), text.text, punches) == (16, "+1", [(1.8, 1.3)])
    assert flashes(arena) == [("#FFD700", 0.15, 0.3, True)]
    scales, heights, alphas = zip(*trace(arena, lambda: (text.scale.x, text.y, text.alpha), 0.7), strict=True)
    assert min(scales) < 0.9 and scales[-1] == score.scale.x == 1
    assert list(heights) == sorted(heights, reverse=True) and alphas[40] > alphas[41] == 0
    arena.catch(2)
    assert (text.text, arena.state.score) == ("+1", 3)


@pytest.mark.parametrize(
    ("combo", "pixels", "particles", "strength", "alpha"),
    [(2, 42, 16, 0.012, 0.08), (7, 67, 26, 0.022, 0.18), (40, 96, 30, 0.025, 0.2)],
)
def test_combo(arena, combo, pixels, particles, strength, alpha):
    counter, punch = arena.node("Effects/Combo/Punch/Counter"), arena.node("Effects/Combo/Punch")
    arena.state.combo = combo - 1
    arena.catch()
    assert (counter.text, counter.font_size * counter.scale.x) == (f"x{combo}", pytest.approx(pixels))
    assert punch.scale.x > 1.2 and ("#FF1493", alpha, 0.3, True) in flashes(arena)
    assert (count(arena, "Combo/Sparks"), shake(arena)) == (particles, strength)
    arena.hit()
    arena.run_for(0.45)
    assert punch.scale.x < 0.3 and punch.alpha == 0


def test_near_miss(arena):
    misses = arena.watch(arena.events.near_miss)
    arena.drop("wig", (56, 0), (0, 200))
    arena.run_until(lambda: misses)
    word = arena.node("Effects/NearMiss/Word/Text")
    assert (word.text, word.alpha, count(arena, "NearMiss/Sparks")) == ("CLOSE!", 1, 10)
    assert flashes(arena) == [("#00BFFF", 0.12, 0.3, True)]


def test_hit(arena):
    word, scales = arena.node("Effects/Hit/Word/Text"), []
    arena.events.life_lost.connect(lambda: scales.append(word.scale.x))
    arena.hit()
    assert (word.text, word.alpha, scales) == ("OUCH!", 1, [1.8])
    assert flashes(arena) == [("#FF1020", 0.3, 0.3, True)]
    assert (shake(arena), 1 + arena.frozen_ticks()) == (0.012, round(0.06 * 60))


@pytest.mark.parametrize(
    ("catches", "text"), [(5, "FRAME CHECK!"), (10, "MOG OR BE MOGGED!"), (25, "ABSOLUTE MOGGER!")]
)
def test_streak(arena, catches, text):
    arena.state.catches = catches - 1  # The meter is empty, so this one comes without a Frame Mog.
    arena.catch()
    banner = arena.node("Effects/Banners/Streak")
    assert (banner.text, banner.alpha, count(arena, "Streak/Sparks")) == (text, 1, 40) and banner.glow_size
    assert "#FFFFFF" in [color for color, *_ in flashes(arena)]
    assert (shake(arena), 1 + arena.frozen_ticks()) == (0.02, round(0.09 * 60))
    scales = trace(arena, lambda: banner.scale.x, 0.4)
    assert max(scales) > 1.05 and scales[-1] == 1


def test_frame_mog_with_its_streak(arena):
    arena.state.catches = arena.state.mog_progress = 4
    arena.catch()
    mog, streak, ring = (
        arena.node(f"Effects/{path}") for path in ("Banners/FrameMog", "Banners/Streak", "FrameMog/Ring")
    )
    assert (mog.text, count(arena, "FrameMog/Sparks")) == ("FRAME MOG!", 30) and mog.glow_size
    assert (ring.global_position, ring.border_color, ring.alpha) == (arena.player.position, Color.of("gold"), 1)
    assert ("#FFD700", 0.28, 0.35, True) in flashes(arena)
    assert (shake(arena), 1 + arena.frozen_ticks()) == (0.028, round(0.12 * 60))
    scales, *alphas = zip(*trace(arena, lambda: (mog.scale.x, mog.alpha, streak.alpha), 2.2), strict=True)
    assert (max(scales), scales[-1]) == pytest.approx((1.4, 1.1))
    assert max(alphas[1]) == 1 and not np.minimum(*alphas).any()
    assert ring.size.x > 400 and ring.alpha == 0


def test_death(arena):
    arena.state.lives = 1
    arena.hit()
    assert ("#FF1020", 0.6, 0.3, False) in flashes(arena)
    assert shake(arena) == 0.02
    figure = arena.node("Player/Figure")
    assert set(trace(arena, lambda: figure.alpha, 0.5)) == {1} and figure.rotation_degrees < -45


@pytest.mark.parametrize("score", [0, 99])
def test_game_over(scene, score):
    game = scene("mog/game_over", set=[f"/root/State:score={score}"])
    result, panel = game.node("Result"), game.node("Panel")
    assert flashes(game) == [("#FFFFFF", 0.8, 0.25, False)]
    scales, panels, glows, motes = zip(*trace(game, lambda: (
        result.scale.x, panel.scale.x, result.glow_color.a, game.node("Motes").particle_count,
    ), 3), strict=True)  # fmt: skip
    assert (scales[0], max(scales), scales[-1], min(glows), max(glows)) == pytest.approx((0, 1.15, 1, 0.24, 0.6))
    assert (panels[0], panels[30], set(motes)) == (0, 1, {12}) and panels[29] != 1
    assert panel.glow_size and game.node("Panel/Score").glow_size and result.glow_color[:3] == result.color[:3]


@pytest.mark.parametrize("x", [38, 502])
def test_no_text_ever_leaves_the_screen(arena, x):
    def check():
        for label in arena.tree.root.walk():
            if isinstance(label, Label) and label.alpha and label.is_visible_in_tree():
                rect = label.get_text_rect()
                assert label.to_global(rect.position).x >= 0 and label.to_global(rect.end).x <= 540, label
        return arena.root.name == "GameOver" and arena.node("Panel").scale.x == 1

    arena.player.x = x
    arena.state.catches, arena.state.mog_progress, arena.state.combo, arena.state.score = 24, 4, 998, 10**9
    arena.catch()
    trace(arena, check, 1.6)
    arena.state.lives = 1
    arena.hit()
    arena.run_until(check)


def test_all_particles_blend_additively(arena):
    assert {node.blend_mode for node in arena.root.walk() if isinstance(node, Particles2D)} == {"add"}


@pytest.mark.parametrize("mode", ["mog/arena", "mog/duel"])
def test_reduced_motion_or_no_effects_at_all_changes_nothing_in_play(scene, mode):
    def play(game):
        if mode == "mog/arena":
            game.node("Attacks").interval = game.node("Attacks").shortest_interval = 0.25
        game.node("PowerUps").interval = game.node("PowerUps").shortest_interval = 0.4
        state, player, lit = game.node("/root/State"), game.node("Player"), False
        history = []
        for _ in range(900):
            game.step()
            history.append((state.score, state.lives, player.x))
            lit |= any(game.tree.screen.overlay()) or game.root.get_screen_transform().origin != (0, 0)
        return history, lit

    full, calm, bare = (scene(mode, seed=5, autoplay=True, saves={"reduced_motion": on}) for on in (False, True, False))
    for effect in bare.tree.get_nodes_in_group("effects"):
        effect.free()
    (history, lit), (calm_history, calm_lit) = play(full), play(calm)
    assert history == calm_history == play(bare)[0]
    assert history[-1][0] > 10 and (lit, calm_lit) == (True, False)


def test_the_pause_screen_toggles_and_saves_reduced_motion(arena):
    arena.tap("pause")
    arena.tap("down")
    arena.tap("enter")
    assert arena.tree.saves.get("reduced_motion", False) and arena.node("Pause/Motion").text.endswith("ON")
