import json
import subprocess
from typing import get_args

import pytest
import soundfile

from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.content.move import Sound
from scripts.botfights.league.bot import Brain
from scripts.botfights.show.jukebox import intensity_of
from scripts.botfights.show.speech import Speech
from showdown.scene.launch import Launch, start
from showdown.testing import Game
from support import SHOWDOWN, require, running


@pytest.fixture
def show(resources):
    """Like `scene`, on one project, so that the content loads once."""
    games = []

    def open_(name="", autoplay=False, reduced_motion=False, set=()):
        games.append(
            Game(start(resources, Launch(f"botfights/{name}".rstrip("/"), 0, list(set), autoplay, reduced_motion)))
        )
        return games[-1]

    yield open_
    for game in games:
        game.tree.close()


@pytest.fixture
def replay(show, mocks, fight):
    def open_(**options):
        fight(mocks[9], mocks[6])
        return show("replay", **options)

    return open_


def is_showing(game, name):
    return game.root is not None and game.root.name == name


def test_one_key_press_on_an_empty_data_folder_leads_to_a_fight_and_seeding_goes_on(show):
    game = show()
    game.tap("enter")
    game.run_until(lambda: is_showing(game, "Replay"), 1)
    assert game.root.record["rounds"] and game.node("/root/Show").is_seeding
    assert len(game.node("/root/Show").store.bots()) == 100


def test_autoplay_goes_from_one_fight_to_the_next(show, mocks, fight):
    for number in range(5):
        fight(mocks[9], mocks[number], arena="dojo")
    game, finished = show(autoplay=True), set()
    game.tree.time_scale = 12
    game.run_until(
        lambda: is_showing(game, "Replay") and game.root.is_over and (finished.add(game.root) or len(finished) == 3), 40
    )


@pytest.mark.slow
def test_live_mode_shows_fights_from_a_loop_in_another_process(show, mocks, fight):
    fight(mocks[0], mocks[1])
    game = show("live")
    game.run_for(1)
    assert game.root.record is None and "Waiting" in game.node("Board/Prompt").text
    with running([*SHOWDOWN, "botfights", "loop", "--fights", "1"], stdout=subprocess.DEVNULL) as loop:
        assert loop.wait() == 0
    game.run_until(lambda: game.root.record, 1)
    assert game.root.record["id"] == 2
    game.tap("e")
    game.run_for(6)
    assert game.root.record is None
    fight(mocks[0], mocks[1])
    game.run_until(lambda: game.root.record and game.root.record["id"] == 3, 1)


@pytest.mark.parametrize("fights", [2, pytest.param(50, marks=pytest.mark.slow)])
def test_seeded_replays_end_with_their_records_winner_and_health(show, league, sow, fights):
    sow(league, stop_at=fights)
    game = show("replay", set=["/root/Show:fights_before_opening=0", "/root/Show:fights_each_tick=0"])
    game.tree.time_scale, shown = 12, []
    game.root.ring.impact.connect(lambda: game.root.call_deferred(lambda: shown.append(game.root.board.health())))
    for number in range(1, fights + 1):
        record = league.store.fight(number)
        shown.clear()
        game.root.play(record)
        game.run_until(lambda: game.root.is_over, 40)
        blows = [each["health"] for each in record["rounds"] if each["damage"]]
        assert shown == blows + blows[-1:] * (record["finish"] in ("ko", "perfect"))
        assert game.root.board.health() == record["rounds"][-1]["health"]
        winner = None if record["winner"] is None else record["fighters"][record["winner"]]["name"]
        assert game.node("Board/Prompt").text == (f"{winner} wins!" if winner else "Nobody wins.")
        assert [game.root.ring.fighter(side).pose == "win" for side in (0, 1)] == [
            record["winner"] == side for side in (0, 1)
        ]


@pytest.mark.parametrize("every", [12, pytest.param(1, marks=pytest.mark.slow)])
def test_each_move_plays_from_both_sides_lands_once_and_tidies_up(show, resources, every):
    game = show("parts/ring")
    ring, game.tree.time_scale = game.root, 10
    ring.set_up("dojo", ("a", "b"))
    impacts, finishes = game.watch(ring.impact), game.watch(ring.finished)

    def stage():
        fighters = [
            (each.position, each.rotation_degrees % 360, *each.scale, each.alpha, each.pose)
            for each in map(ring.fighter, (0, 1))
        ]
        rounded = [[round(part, 6) % 360 if isinstance(part, float) else part for part in each] for each in fighters]
        return rounded, [node for node in ring.walk() if node.get_parent().name != "Marks"]

    at_rest = stage()
    for entry in list(Catalogue(resources).moves().values())[::every]:
        for side in (0, 1):
            impacts.clear(), finishes.clear()
            ring.perform(entry, side)
            game.run_until(lambda: finishes, 2)
            is_finisher = entry.family.role in ("ko", "perfect")
            assert len(impacts) == (is_finisher or entry.family.role == "attack"), entry.name
            assert stage()[1] == at_rest[1] and (is_finisher or stage() == at_rest), entry.name
    for sound in get_args(Sound):
        ring.get_node("Effects").play_sound(sound)


def test_a_replay_pauses_speeds_up_and_skips(replay):
    game = replay()
    game.tap("space")
    game.run_for(6)
    assert game.root.round == 0 and "PAUSED" in game.node("Board/Controls").text
    for key in ("space", "up", "up", "right", "right"):
        game.tap(key)
    assert (game.root.round, game.tree.time_scale) == (2, 2)
    assert game.root.board.health() == game.root.record["rounds"][0]["health"]
    game.tap("e")
    assert game.root.is_over and game.root.winner == "mock9"


HOSTILE = [
    "W" * 2000,
    "word " * 400,
    "",
    "\n" * 500,
    "<b>[color=red]{winner}[/color]</b> %s",
    "مرحبا بالعالم " * 99,
    "\u202e" + "😀" * 900,
    "a" + "\u0301" * 900,
]


@pytest.mark.parametrize("text", HOSTILE, ids=lambda text: ascii(text[:6]))
@pytest.mark.sampled(3)
def test_any_answer_or_name_stays_in_its_box_as_plain_text(replay, text):
    game = replay()
    record, board = game.root.record, game.root.board
    record["fighters"][0]["name"] = record["fighters"][1]["name"] = text[:40]
    game.root.play(record)
    board.ask(1, record["rounds"][0] | {"prompt": text})
    board.show_answer(0, record["rounds"][0]["answers"][0] | {"text": text})
    for path in ("Left/Name", "Right/Name", "Prompt", "LeftAnswer/Words", "Announcer/Caption"):
        label = board.get_node(path)
        box, used = label.get_rect().grow(0.01), label.get_text_rect()
        assert box.has_point(used.position) and box.has_point(used.end), path
    assert board.get_node("LeftAnswer/Words").text.startswith(" ".join(text.split())[:50] or "(silence)")


def test_the_lists_lead_from_a_bot_to_its_fight_and_back(show, mocks, fight):
    fight(mocks[9], mocks[0])
    game = show("leaderboard")
    for key, screen in [
        ("enter", "Bot"),
        ("enter", "Replay"),
        ("escape", "Bot"),
        ("escape", "Leaderboard"),
        ("escape", "Menu"),
    ]:
        game.tap(key)
        game.run_for(0.7)
        assert is_showing(game, screen)
        if screen == "Bot":
            assert game.node("Title").text == "mock9" and game.node("High").text == "1232"


@pytest.mark.parametrize("screen", ["menu", "replay", "live", "leaderboard", "bot", "fights"])
def test_each_screen_opens_on_a_league_whose_bots_have_all_been_removed(show, league, screen):
    league.store.add_missing(dict.fromkeys(league.rules.mock_names, Brain("mock")))
    league.store.query("UPDATE bots SET removed = 1")
    game = show(screen)
    game.step(3)
    assert game.tree.current_scene_path == f"botfights/{screen}" and not league.store.bots()


def test_the_list_of_fights_turns_pages(show, mocks, fight):
    for _ in range(5):
        fight(mocks[9], mocks[0])
    game, pages = show("fights", set=[":page_size=2"]), []
    for _ in range(4):
        pages.append([row.get_node("Number").text for row in game.node("Scroll/Rows").get_children()])
        game.tap("right")
    assert pages == [["5", "4"], ["3", "2"], ["1"], ["1"]]


@pytest.mark.parametrize(
    ("kind", "item"), [("sprites", "wizard"), ("moves", "banana_slip"), ("arenas", "volcano"), ("songs", "Neon Fury")]
)
def test_a_gallery_opens_at_an_item_and_turns_without_a_league(show, data_folder, kind, item):
    game = show(f"gallery/{kind}", set=[f":item={item}"])
    game.run_for(1)
    game.tap("right")
    assert game.root.item != item
    game.tap("left")
    assert game.node("Panel/Name").text == item.replace("_", " ").upper() and not data_folder.exists()


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_out_screen_effects_and_zooms(show, resources, reduced):
    game, moves = show("parts/ring", reduced_motion=reduced), Catalogue(resources).moves()
    glitchy = next(
        entry for entry in moves.values() if any(step.effect and step.time > 0.2 for step in entry.move.steps)
    )
    seen = set()
    for entry in (glitchy, moves["watermelon_smash"]):
        game.root.perform(entry, 0)
        for _ in range(round(entry.timeline().length * 60)):
            game.step()
            seen |= {
                name
                for name, is_on in (
                    ("effect", game.node("Effects/Screen/Effect").visible),
                    ("zoom", game.node("Camera").zoom.x > 3.1),
                )
                if is_on
            }
    assert seen == (set() if reduced else {"effect", "zoom"})


@pytest.mark.usefixtures("opengl")
def test_every_shader_changes_the_picture_and_each_transition_ends_covered(show, resources):
    game = show("gallery/arenas")
    cover, plain = game.node("/root/Show/Top/Cover"), game.screenshot(scale=0.25)
    for path in resources.list_assets("botfights/shaders"):
        is_transition = "cover" in resources.asset_file(path).read_text()
        cover.shader, cover.visible, cover.shader_parameters = path, True, {"cover": 1} if is_transition else {}
        image = game.screenshot(scale=0.25)
        assert image != plain and (len(image.getcolors(99999)) == 1) == is_transition, path


@pytest.mark.parametrize(
    ("health", "intensity"), [([100, 80], "low"), ([60, 100], "medium"), ([20, 100], "high"), ([50, 20], "max")]
)
def test_the_music_follows_the_fights_intensity(health, intensity):
    assert intensity_of(health, 100) == intensity


def test_the_announcer_is_captioned_and_babbles_when_it_cannot_speak(replay):
    game = replay()
    game.run_for(1)
    assert game.node("Board/Announcer").visible and len(game.node("Board/Announcer/Caption").text) > 10
    assert sum("babble" in path for path in game.sounds) > 3


def test_every_voice_speaks_and_a_name_is_never_an_option(resources, tmp_path, monkeypatch):
    require("espeak-ng")
    monkeypatch.chdir(tmp_path)
    speech, voices = Speech(tmp_path / "cache"), Catalogue(resources).voices().values()
    files = [speech.request("-w stolen.wav", voice).result() for voice in voices]
    assert len({file.read_bytes() for file in files}) == 30 and all(
        soundfile.info(file).duration > 0.3 for file in files
    )
    speech.program = "missing"
    assert speech.request("-w stolen.wav", next(iter(voices))).result() == files[0]
    assert speech.request("new", next(iter(voices))).result() is None and not (tmp_path / "stolen.wav").exists()
    speech.close()


@pytest.mark.parametrize(("is_right", "banner"), [(True, "CLASH!"), (False, "DOUBLE MISS!")])
def test_a_round_that_nobody_wins_is_acted_out_and_a_film_ends_by_itself(
    show, mocks, fight, tmp_path, is_right, banner
):
    record = fight(mocks[9], mocks[6])
    answer = {"text": "Let me think.\nAnswer: 7", "ms": 500, "correct": is_right, "quality": 0.0, "error": ""}
    record["rounds"] = [record["rounds"][0] | {"winner": None, "damage": 0, "answers": [answer] * 2}]
    (tmp_path / "fight.json").write_text(json.dumps(record))
    game = show("film", set=[f".:record_file={tmp_path / 'fight.json'}"])
    game.tree.time_scale = 4
    game.run_until(lambda: game.node("Board/Banner").text == banner, 10)
    assert game.node("Board/LeftAnswer/Words").text == "7"
    game.run_until(lambda: all(game.root.ring.fighter(side).pose != "idle" for side in (0, 1)), 0.3)
    game.run_until(lambda: game.tree.exit_code == 0, 10)
    assert "league" not in vars(game.node("/root/Show"))
