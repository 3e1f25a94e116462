import sys

import pytest

from hands import Hands, middle_of
from showdown import InputEvent, ItemList, Label, Vector2
from showdown.render.letterbox import Lens
from showdown.runtime.loop import Loop
from showdown.scene.launch import Launch
from showdown.scene.project import Project
from showdown.tools.design_session import DesignSession
from showdown.tools.inspector.external import editor_command
from support import wait_for

BOX = "type: ColorRect, size: [40, 40], position: [100, 100]"
THING = """
    import enum

    from showdown import Area2D, Color, PackedScene, Signal


    class Mood(enum.Enum):
        CALM = 1
        CROSS = 2


    class Thing(Area2D):
        rang = Signal()

        speed: float = 300
        lives: int = 3
        mood: Mood = Mood.CALM
        tint: Color = Color.of("red")
        drops: PackedScene | None = None
        odds: dict[str, float] = {}

        def _process(self, delta):
            self.rang.emit(self.get_tree().ticks, "ding")
"""


@pytest.fixture
def hands(desk):
    def open_on(children, select="A", files=None, **options):
        game = {"scenes/game.yaml": "layers: [walls, balls]", "scripts/thing.py": THING, **(files or {})}
        hands = Hands(desk({"scenes/main.yaml": f"type: Node2D\nchildren:\n{children}\n".encode(), **game}), **options)
        hands.select(select)
        hands.children = lambda: hands.saved().removeprefix("type: Node2D\nchildren:\n").removesuffix("\n")
        return hands

    return open_on


def test_clicking_a_node_shows_its_place_in_its_file_and_its_live_properties(mog):
    (live := mog()).step(80)
    live.node("Player").speed = 123.0
    (hands := Hands(live)).click((270, 760))
    line = (live.folder / "scenes/mog/arena.yaml").read_text().splitlines().index("  - name: Player") + 1
    assert hands.editor.selected_path == "/root/Arena/Player"
    assert f"scenes/mog/arena.yaml:{line}" in [label.text for label in hands.shown(Label)]
    assert hands.control("speed").text == "123"
    assert list(hands.inspector.sheet.rows)[:3] == ["name", "position", "speed"]


def test_the_list_unfolds_selects_and_searches(mog):
    hands = Hands(mog())
    nodes = hands.inspector.nodes

    def click_row(name, x):
        nodes.select(index := next(at for at, text in enumerate(nodes.items) if name in text.split()))
        nodes.select(-1)
        hands.click(nodes.to_global((x, nodes.get_item_rect(index).get_center().y)))

    click_row("Hud", 20)
    click_row("Score", 200)
    assert hands.editor.selected_path == "/root/Arena/Hud/Score"
    hands.key("ctrl+f")
    hands.type("collisionshape")
    assert hands.editor.selected is hands.live.node("Player/Shape")


def test_pause_and_step(mog):
    hands = Hands(live := mog(), paused=False)
    for name in ("f7", "a", "f8", "f8", "shift+f8"):
        hands.key(name)
    hands.key("f1")
    assert live.tree.ticks == 2
    assert "Paused at tick 2.  F7 resumes, F8 steps." in [label.text for label in hands.shown(Label)]


def test_each_type_has_a_control_that_applies_at_once_and_is_saved_on_request(hands):
    hands = hands("- {name: A, script: thing.py}", files={"scenes/coin.yaml": "type: Node"})
    thing, start = hands.live.node("A"), middle_of(hands.control("speed"))
    hands.send(InputEvent("mouse_button", "mouse_left", 1, start), InputEvent("mouse_motion", position=start + (9, 0)))
    assert thing.speed == 309
    hands.send(InputEvent("mouse_button", "mouse_left", 0, start + (25, 0)))
    hands.fill("lives", "5")
    hands.fill("odds", "{a: 0.5}")
    hands.click(option := hands.control("mood"))
    hands.click(option.to_global(option.get_item_rect(1).get_center()))
    hands.click(hands.control("drops", 1))
    hands.type("coi")
    hands.click(hands.control("collision_mask", 1))
    hands.type("balls")
    hands.click(hands.control("monitoring"))
    hands.click(hands.control("tint"))
    hands.drag((ramp := hands.inspector._popup.panel.get_child(2)), ramp.to_global((ramp.size.x / 3, 0)))
    hands.key("escape")
    assert (thing.speed, thing.mood.name, thing.drops.path, thing.collision_mask) == (325, "CROSS", "coin", 3)
    assert "speed" not in (hands.live.folder / "scenes/main.yaml").read_text()
    assert hands.children() == (
        "- {name: A, script: thing.py, speed: 325, lives: 5, odds: {a: 0.5}, mood: cross, drops: coin.yaml, "
        'collision_mask: [walls, balls], monitoring: false, tint: "#00FF00"}'
    )
    hands.click(hands.control("odds", 1))
    assert thing.odds == {} and "odds" not in hands.children()


def test_assets_and_nodes_are_chosen_from_those_that_fit(hands):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>'
    children = "- {name: A, type: Sprite2D}\n- {name: B, type: StaticBody2D}\n- {name: J, type: PinJoint2D}"
    hands = hands(children, files={"assets/art/dot.svg": svg, "assets/notes.txt": ""})
    for path, name, only in (("A", "texture", "art/dot.svg"), ("J", "node_a", "../B")):
        hands.select(path)
        hands.click(hands.control(name, 1))
        assert hands.shown(ItemList)[-1].items == (only, "(none)")
        hands.key("enter")
        assert getattr(hands.live.node(path), name) == only


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("lives", "1.5", "a whole number"),
        ("speed", "fast", "a number"),
        ("odds", "{a", "odds: "),
        ("name", "a/b", "a name cannot"),
    ],
)
def test_a_wrong_value_is_refused_and_changes_nothing(hands, name, text, words):
    hands = hands("- {name: A, script: thing.py}")
    before = hands.live.dump()
    hands.fill(name, text)
    assert words in hands.inspector.complaint and hands.tools.error.visible
    assert (hands.live.dump(), hands.editor.drafts.unsaved) == (before, {})


def test_the_game_has_the_keys_except_while_a_field_is_typed_in(hands):
    hands = hands("- {name: A, script: thing.py}")
    left = InputEvent("key", "left", 1)
    assert hands.tools.take_own([left]) == [left]
    hands.click(hands.control("speed"))
    assert hands.tools.take_own([left, release := InputEvent("key", "left")]) == [release]
    hands.send(InputEvent("text", text="7"))
    hands.key("escape")
    assert (hands.tools.take_own([left]), hands.live.node("A").speed) == ([left], 300)


SHAPE = "- {{name: B, type: Area2D, position: [100, 100], children: [{{name: A, type: CollisionShape2D, shape: {}}}]}}"
LINE = "- {{name: A, type: Polygon2D, position: [100, 100], polygon: [[0, 20], {}[0, 80]]}}"


@pytest.mark.parametrize(
    ("before", "start", "end", "snap", "after"),
    [
        (f"- {{name: A, {BOX}}}", (120, 120), (125, 113), 1, f"- {{name: A, {BOX.replace('100, 100', '105, 93')}}}"),
        (f"- {{name: A, {BOX}}}", (120, 120), (125, 113), 16, f"- {{name: A, {BOX.replace('100, 100', '112, 96')}}}"),
        (f"- {{name: A, {BOX}}}", (100, 44), (200, 95), 8, f"- {{name: A, {BOX}, rotation_degrees: 90}}"),
        (f"- {{name: A, {BOX}}}", (142, 58), (184, 79), 1, f"- {{name: A, {BOX}, scale: [2, 0.5]}}"),
        (f"- {{name: A, {BOX}}}", (140, 140), (160, 110), 1, f"- {{name: A, {BOX.replace('40, 40', '60, 10')}}}"),
        (SHAPE.format("{circle: 20}"), (120, 100), (130, 140), 1, SHAPE.format("{circle: 50}")),
        (SHAPE.format("{rectangle: [40, 40]}"), (80, 120), (70, 105), 1, SHAPE.format("{rectangle: [60, 10]}")),
        (SHAPE.format("{capsule: [20, 60]}"), (100, 130), (100, 101), 1, SHAPE.format("{capsule: [20, 40]}")),
        (LINE.format("[80, 20], "), (180, 120), (190, 130), 1, LINE.format("[90, 30], ")),
        (LINE.format("[80, 20], "), (140, 150), (150, 170), 1, LINE.format("[80, 20], [50, 70], ")),
    ],
)
def test_handles(hands, before, start, end, snap, after):
    hands = hands(before, "B/A" if "Area2D" in before else "A")
    hands.inspector.stage.snap, dump = snap, hands.live.dump()
    hands.drag(start, end)
    assert hands.children() == after
    hands.key("ctrl+z")
    assert (hands.children(), hands.live.dump()) == (before, dump)


def test_a_right_click_takes_a_point_away_and_a_crossed_polygon_is_refused(hands):
    hands = hands(SHAPE.format("{polygon: [[0, 20], [80, 20], [80, 80], [0, 80]]}"), "B/A")
    hands.drag((180, 120), (150, 110), (130, 250))
    assert hands.inspector.complaint and hands.live.node("B/A").shape.polygon[1] == (80, 20)
    hands.click((180, 180), button="mouse_right")
    assert hands.children() == SHAPE.format("{polygon: [[0, 20], [80, 20], [0, 80]]}")


def test_a_stroke_paints_every_cell_that_it_crosses_and_saves_none_that_the_game_changed(hands):
    tiles = "- name: A\n  type: TileMap\n  tiles: {o: {color: red}}\n  grid: |\n"
    hands = hands(tiles + "    o o\n    oo")
    hands.live.node("A").set_cell((0, 0))
    hands.inspector._brush.selected = 1
    hands.wait()
    hands.drag((40, 110), (140, 110))
    hands.click((40, 40), button="mouse_right")
    assert hands.children() == tiles + "    o o\n    o.\n    .\n    .oooo"


def test_a_grid_of_numbers_is_painted_too(hands):
    tiles = "- name: A\n  type: TileMap\n  hframes: 3\n  number_grid: |\n"
    hands = hands(tiles + "    0,  1h")
    hands.inspector._brush.selected = 3
    hands.wait()
    hands.click((40, 10))
    hands.click((100, 10))
    assert hands.children() == tiles + "    0,  2, ., 2"


def test_pan_and_zoom_move_the_picture_and_the_picking_but_not_the_game(hands, opengl):
    hands = hands(f"- {{name: A, {BOX}, color: lime}}", ".")
    before = hands.live.dump()
    for _ in range(4):
        hands.click((100, 100), button="mouse_wheel_up")
    hands.drag((300, 300), (500, 350), button="mouse_middle")
    assert hands.tools.lens == Lens(pytest.approx(2), pytest.approx(Vector2(100, -50)))
    picture = Loop(hands.live.session, hands.tools).capture()
    assert [picture.getpixel(at)[:3] for at in ((370, 220), (390, 220), (120, 120))] == [
        (0, 255, 0),
        (0, 0, 0),
        (0, 0, 0),
    ]
    assert (hands.live.dump(), hands.live.node("A").get_screen_transform().origin) == (before, (100, 100))
    hands.click((370, 220))
    assert hands.editor.selected.name == "A"


def test_nodes_are_added_copied_renamed_reordered_and_deleted_and_all_of_it_undone(hands):
    hands = hands(first := "- {name: A, type: Node}", ".", {"scenes/gold_coin.yaml": f"{{{BOX}}}"})
    hands.press("Add")
    hands.type("gold")
    hands.key("ctrl+d")
    hands.fill("name", "Prize")
    hands.press("Up")
    hands.select("A")
    hands.key("delete")
    coin = "\n  scene: gold_coin.yaml\n  position: [480, 270]"
    last = f"- name: Prize{coin}\n- name: GoldCoin{coin}"
    assert hands.children() == last
    assert [child.name for child in hands.live.root.get_children()] == ["Prize", "GoldCoin"]
    for chord, text in (("ctrl+z", first), ("ctrl+shift+z", last)):
        for _ in range(5):
            hands.key(chord)
        assert hands.children() == text


def test_a_part_of_an_instance_is_saved_as_an_override_and_a_spawned_one_in_its_own_file(hands):
    part = f"type: Node2D\nchildren: [{{name: Lid, {BOX}}}]"
    hands = hands("- {name: A, scene: box}", "A/Lid", {"scenes/box.yaml": part})
    hands.editor.set("z_index", 2)
    hands.editor.select(hands.live.root.add_child(hands.live.tree.load_scene("box").instantiate()))
    hands.editor.set("position", Vector2(5, 5))
    hands.editor.set("visible", False)
    assert hands.children() == "- {name: A, scene: box, overrides: {Lid: {z_index: 2}}}"
    assert hands.saved("scenes/box.yaml") == part.replace("\n", "\nvisible: false\n")
    hands.editor.undo()
    hands.editor.undo()
    assert hands.editor.selected.position == (0, 0)


TWO = f"- {{name: A, {BOX}}}\n- {{name: B, type: Node}}"


@pytest.mark.parametrize("is_noticed", [True, False])
def test_another_programs_save_is_never_overwritten(hands, is_noticed):
    hands = hands(TWO)
    hands.editor.set("z_index", 2)
    theirs = (file := hands.live.folder / "scenes/main.yaml").read_bytes().replace(b"name: B", b"name: C")
    if is_noticed:
        hands.notice({"scenes/main.yaml": theirs})
    else:
        file.write_bytes(theirs)
        hands.key("ctrl+s")
        assert "changed on disk, so nothing was saved" in hands.inspector.complaint
    assert (file.read_bytes(), hands.live.node("A").z_index, hands.live.root.has_node("C")) == (theirs, 2, True)
    assert hands.children() == f"- {{name: A, {BOX}, z_index: 2}}\n- {{name: C, type: Node}}"
    hands.key("ctrl+z")
    hands.key("ctrl+s")
    assert file.read_bytes() == theirs


def test_where_both_changed_a_line_the_disk_wins_and_the_edit_is_kept_aside(hands, data_folder):
    hands = hands(TWO)
    hands.editor.set("z_index", 2)
    theirs = (file := hands.live.folder / "scenes/main.yaml").read_bytes().replace(b"40, 40", b"9, 9")
    hands.notice({"scenes/main.yaml": theirs})
    kept = next(data_folder.rglob("main.yaml"))
    assert "z_index: 2" in kept.read_text()
    assert str(kept) in hands.inspector.complaint
    hands.key("ctrl+z")
    hands.key("ctrl+s")
    assert (file.read_bytes(), hands.live.node("A").size) == (theirs, (9, 9))


def test_unsaved_edits_outlast_a_restart_hold_up_closing_once_and_are_kept_aside(hands, data_folder):
    hands = hands(TWO)
    hands.editor.set("z_index", 2)
    hands.key("f5")
    assert hands.live.node("A").z_index == 2
    assert [hands.tools.allow_closing() for _ in range(2)] == [False, True]
    hands.tools.close()
    assert "z_index: 2" in next(data_folder.rglob("main.yaml")).read_text()


def test_it_edits_without_watch_where_no_copy_trails_the_game(desk):
    live = desk({"scenes/main.yaml": f"{{{BOX}}}"})
    live.session = DesignSession(Project(live.folder), Launch("main"))
    (hands := Hands(live, paused=False)).drag((120, 120), (130, 120))
    assert hands.saved() == f"{{{BOX.replace('100, 100', '110, 100')}}}"
    assert hands.inspector.bar is None and not live.session.history.trailing


def test_signals_and_costs_are_shown_as_the_game_runs(hands):
    hands = hands("- {name: A, script: thing.py}", paused=False)
    hands.inspector.tabs.current_tab = 2
    hands.wait(70)
    assert hands.inspector.costs.items[0].endswith(" ms   Thing._process")
    tick, words = hands.inspector.signals.items[0].split("   ")
    assert words == f"rang({tick}, ding)"


@pytest.mark.skipif(sys.platform == "win32", reason="its editor is a shell script")
def test_the_scene_and_the_script_open_at_their_lines(hands, tmp_path, monkeypatch):
    (program := tmp_path / "my editors" / "code").parent.mkdir()
    program.write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/opened"')
    program.chmod(0o755)
    monkeypatch.setenv("SHOWDOWN_EDITOR", str(program))
    hands = hands("- {name: A, script: thing.py}")
    for place in ("scenes/main.yaml:3", "scripts/thing.py:11"):
        hands.press(place)
        wanted = f"--goto {hands.live.folder.resolve()}/{place}"
        wait_for(lambda wanted=wanted: (tmp_path / "opened").exists() and wanted in (tmp_path / "opened").read_text())
    monkeypatch.setenv("SHOWDOWN_EDITOR", f'"{program}" -w {{file}}@{{line}}')
    assert editor_command(tmp_path / "a; b {line}", 7)[1:] == ["-w", f"{tmp_path}/a; b {{line}}@7"]


@pytest.mark.parametrize("broken", ["- {name: [", "words", "children: {a: b}"])
def test_while_its_file_is_faulty_an_edit_is_refused_with_the_fault(hands, broken):
    hands = hands(TWO)
    hands.notice({"scenes/main.yaml": broken})
    for act in (lambda: hands.drag((120, 120), (150, 150)), lambda: hands.key("ctrl+d"), lambda: hands.key("delete")):
        act()
        assert hands.inspector.complaint.startswith("scenes/main.yaml:")
    assert (hands.live.node("A").position, hands.editor.drafts.unsaved) == ((100, 100), {})


def test_a_list_opens_at_the_first_click(hands):
    hands = hands(TWO)
    hands.click(option := hands.control("blend_mode"))
    assert option.is_open


@pytest.mark.parametrize("interruption", [InputEvent("key", "f1", 1), InputEvent("focus")])
def test_a_drag_that_is_cut_off_ends_where_it_is(hands, interruption):
    hands = hands(TWO)
    hands.send(InputEvent("mouse_button", "mouse_left", 1, Vector2(120, 120)))
    hands.send(InputEvent("mouse_motion", position=Vector2(130, 120)), interruption, interruption)
    hands.send(InputEvent("mouse_motion", position=Vector2(300, 300)))
    assert hands.children() == TWO.replace("100, 100", "110, 100") and hands.live.node("A").x == 110


def test_a_place_that_the_file_does_not_decide_is_refused_or_remarked_on(hands):
    hands = hands(f"- {{name: A, {BOX}}}\n- {{name: B, type: VBoxContainer, children: [{{name: C, type: Button}}]}}")
    hands.live.node("A").x = 300
    hands.drag((320, 120), (330, 120))
    assert "The game had moved A" in hands.inspector.news
    hands.select("B/C")
    hands.fill("position", "50")
    assert hands.inspector.complaint == "C is placed by its container"


def test_a_click_on_a_tile_picks_its_map_and_not_a_smaller_backdrop(hands):
    tiles = "{name: M, type: TileMap, position: [100, 100], tiles: {o: {}}, grid: o..............o}"
    hands = hands(f"- {{name: A, {BOX.replace('40, 40', '99, 99')}}}\n- {tiles}", ".")
    for point, name in (((110, 110), "M"), ((170, 110), "A")):
        hands.click(point)
        assert hands.editor.selected.name == name


def test_an_edit_from_before_a_rename_reaches_the_renamed_node(hands):
    hands = hands(TWO, paused=False)
    hands.fill("name", "Z")
    hands.live.seek(2)
    hands.select("A")
    hands.fill("z_index", "3")
    assert hands.live.node("Z").z_index == 3
