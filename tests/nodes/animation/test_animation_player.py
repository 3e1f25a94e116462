import pytest

from showdown import ProjectError

DOOR = """
    type: Node2D
    children:
      - {name: Sign, type: Label}
      - name: Player
        type: AnimationPlayer
        autoplay: open
        animations:
          open:
            tracks:
              .:position: [[0, [10, 0]], [0.5, [40, 60]], [1, [40, 0], quad_in]]
              Sign:modulate:a: [[0.5, 1], [1, 0]]
              Sign:color: [[0, "#000"], [1, white]]
              Sign:text: [[0, No], [0.5, 1.50]]
            calls: [[0.75, "Sign:hide"]]
          spin: {loop: true, tracks: {".:rotation": [[0, 0], [0.5, 3]]}}
"""


def test_tracks_blend_by_type_and_calls_come_on_time(load):
    game = load(DOOR)
    sign, finished = game.node("Sign"), game.watch(game.node("Player").animation_finished)
    assert game.root.position == (10, 0)
    game.step(15)
    assert (*game.root.position, sign.color.r, sign.text) == pytest.approx((25, 30, 0.25, "No"))
    game.step(29)
    assert sign.visible
    game.step()
    assert (game.root.y, sign.alpha, sign.text, sign.visible) == pytest.approx((45, 0.5, "1.50", False))
    game.step(15)
    assert (game.root.position, finished) == ((40, 0), [("open",)])


def test_a_loop_wraps_round_and_never_finishes(load):
    game = load(DOOR)
    game.node("Player").play("spin")
    game.step(75)
    assert game.root.rotation == pytest.approx(1.5)
    assert game.node("Player").is_playing()


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("Sign:color", "Sign:colour", "12:11: Label has no property 'colour'; did you mean 'color'"),
        ("Sign:color", "Sing:color", "12:11: main has no child 'Sing'; did you mean 'Sign'"),
        ("[1, white]", "[1, 5]", "12:41: '5' is not a colour"),
        ("quad_in", "quad", "10:68: unknown easing 'quad'"),
        ("Sign:hide", "Sign:hid", "14:17: Label has no method 'hid'"),
        ("autoplay: open", "autoplay: opne", "6:15: there is no animation 'opne'"),
        ("[0.5, 1], [1, 0]", "[1, 1], [0, 0]", "11:28: a track needs one or more keys, in order"),
    ],
)
def test_tracks_are_checked_against_their_targets(load, good, bad, message):
    with pytest.raises(ProjectError, match=message):
        load(DOOR.replace(good, bad))
