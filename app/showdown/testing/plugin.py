"""The pytest plugin."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from showdown.scene.files import Files
from showdown.scene.project import bundled_folder
from showdown.scene.scripts import mount_scripts
from showdown.testing.loader import SceneLoader


def _project_folder(config: pytest.Config) -> Path | None:
    folders = (config.rootpath, *config.rootpath.parents[:2], config.invocation_params.dir)
    return next((folder.resolve() for folder in folders if (folder / "scenes").is_dir()), None)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Let conftest.py and test modules import `scripts.<game>.<module>`."""
    if folder := _project_folder(early_config):
        mount_scripts(folder / "scripts", Files())


@pytest.fixture
def scene(pytestconfig: pytest.Config, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[SceneLoader]:
    """`scene("mog/player")` starts a scene, or one node, with no window, sleep, sound or save file."""
    monkeypatch.setenv("SHOWDOWN_DATA_DIR", str(tmp_path / "showdown-data"))  # For games that keep their own files.
    with closing(SceneLoader(_project_folder(pytestconfig) or bundled_folder())) as loader:
        yield loader
