"""The pytest plugin."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from types import TracebackType

import pytest

from showdown.errors import ScriptError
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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """A script's error already says where it is, so the engine's own frames would only bury that."""
    try:
        return (yield)
    except ScriptError as error:
        if not item.config.getoption("fulltrace"):
            error.__traceback__ = _outside_the_engine(error.__traceback__)
        raise


def _outside_the_engine(step: TracebackType | None) -> TracebackType | None:
    kept: list[TracebackType] = []
    while step is not None:
        if not step.tb_frame.f_globals.get("__name__", "").startswith("showdown."):
            kept.append(step)
        step = step.tb_next
    for each in reversed(kept):
        step = TracebackType(step, each.tb_frame, each.tb_lasti, each.tb_lineno)
    return step


@pytest.fixture
def scene(pytestconfig: pytest.Config, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[SceneLoader]:
    """`scene("mog/player")` starts a scene, or one node, with no window, sleep, sound or save file."""
    monkeypatch.setenv("SHOWDOWN_DATA_DIR", str(tmp_path / "showdown-data"))  # For games that keep their own files.
    with closing(SceneLoader(_project_folder(pytestconfig) or bundled_folder())) as loader:
        yield loader
