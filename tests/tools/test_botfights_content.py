import pytest


@pytest.mark.slow
def test_a_gallery_follows_an_edit_to_its_move_and_survives_a_bad_one(game_desk):
    desk = game_desk("botfights", "botfights/gallery/moves", assignments=[":item=banana_slip"])
    desk.edit("assets/botfights/moves/food.yaml", "say: COME AT ME", "say: EDITED")
    desk.edit("assets/botfights/moves/food.yaml", "prop: peel,", "prop: peal,", good=False)
    assert "did you mean 'peel'" in desk.session.file_error
    desk.step(300)
    assert desk.node("Ring/Effects/Screen/Words").text == "EDITED"
