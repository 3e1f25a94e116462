import json

import jsonschema
import pytest
import yaml

from support import REPOSITORY

SYSTEMS = ["ubuntu", "windows", "macos"]


def test_a_new_game_runs_passes_check_and_passes_its_own_test(cli, pytester, monkeypatch):
    folder = pytester.path / "mon jeu à moi"
    assert cli("new", folder).status == 0
    monkeypatch.chdir(folder)
    assert cli("check").status == 0
    assert cli("--headless", "--frames", 5, "--dump", "-").nodes["/root/Main"]["score"] == 0
    workflow = yaml.safe_load((folder / ".github/workflows/game.yml").read_bytes())
    assert [name.partition("-")[0] for name in workflow["jobs"]["export"]["strategy"]["matrix"]["os"]] == SYSTEMS
    pytester.runpytest_subprocess("-p", "no:hypothesispytest").assert_outcomes(passed=1)


def test_new_overwrites_nothing(cli, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "is not empty" in cli("new", tmp_path).err
    assert cli("new", tmp_path / "README.md").status == 1
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.fixture
def validator(cli, mog_copy):
    return jsonschema.Draft7Validator(json.loads(cli("schema").out))


@pytest.mark.slow
def test_the_schema_is_valid_and_accepts_every_bundled_scene(cli):
    jsonschema.Draft7Validator.check_schema(schema := json.loads(cli("schema").out))
    files = [file for file in (REPOSITORY / "scenes").rglob("*.yaml") if file.name != "game.yaml"]
    assert len(files) > 20
    for file in files:
        jsonschema.Draft7Validator(schema).validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))


def test_the_schema_knows_types_scripts_and_instances(validator):
    validator.validate(yaml.safe_load((REPOSITORY / "scenes/mog/player.yaml").read_bytes()))
    wrong = [
        {"type": "Labl"},
        {"type": "Label", "txt": "a"},
        {"type": "Node2D", "position": [1]},
        {"script": "mog/player.py", "speed": "fast"},
        {"type": "Node", "children": [{"name": "A", "scene": "mog/wig.yaml", "speed": 1}]},
        {"type": "CollisionShape2D", "shape": {"square": 1}},
    ]
    assert [scene for scene in wrong if validator.is_valid(scene)] == []


def test_the_schema_describes_each_property_with_its_docstring(cli, project):
    script = 'from showdown import Sprite2D\nclass Bat(Sprite2D):\n    wings: int = 2\n    """How many it flaps."""'
    project({"scripts/bat.py": script})
    classes = json.loads(cli("schema").out)["definitions"].values()
    bat = next(each["properties"] for each in classes if "wings" in each.get("properties", ()))
    assert bat["wings"]["description"] == "How many it flaps."
    assert all(bat[name]["description"].endswith(".") for name in ("x", "flip_h", "z_index", "position"))
    assert "attrgetter" not in str(bat)
