"""The files in version_1/ are as players have them. They never change, and every later version must open them."""

import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("version_1")


@pytest.fixture
def play(cli, data_folder):
    shutil.copytree(SAMPLES, data_folder)

    def run(*arguments):
        outcome = cli(*arguments, "--headless", "--frames", 2, "--dump", "-")
        assert outcome.err == ""
        return outcome.nodes

    return run


def texts(nodes):
    return " ".join(node.get("text", "") for node in nodes.values())


def test_mog_keeps_its_best_score_and_settings(play):
    nodes = play("--scene", "mog/arena")
    assert nodes["/root/State"]["best_score"] == 31
    assert nodes["/root/Arena/Pause/Motion"]["text"].endswith("ON")
    assert nodes["/root/Arena/Mute/Button/Icon"]["frame"] == 1


def test_seasons_keeps_its_best_scores_and_its_demo(play):
    assert play("--scene", "seasons")["/root/Title/Demo"]["visible"]
    shown = texts(play("--scene", "seasons", "--set", "/root/State:state=chooser"))
    assert shown.index("ADA") < shown.index("ZED") and "18350" in shown.replace(",", "")
