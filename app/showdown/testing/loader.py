"""What the `scene` fixture gives a test."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from showdown.resources.saves import Saves
from showdown.scene.launch import Launch, start
from showdown.scene.project import Project
from showdown.scene.scripts import scripts_restored
from showdown.testing.game import Game
from showdown.tree.node import Node, SceneTree


class SceneLoader:
    """A SceneLoader is what pytest's `scene` fixture gives a test. Call it to start a Game."""

    def __init__(self, project: Path) -> None:
        self._folder = project
        self._projects: dict[Path, Project] = {}
        self._cleanup = ExitStack()
        self._cleanup.enter_context(scripts_restored())

    def __call__(
        self,
        scene: str | Node | type[Node],
        /,
        *,
        seed: int = 0,
        autoplay: bool = False,
        set: Sequence[str] = (),
        saves: dict[str, Any] | None = None,
        project: Path | str | None = None,
        **properties: Any,
    ) -> Game:
        """Start a scene by its name, or a single node, with its game's autoloads and actions.

        `set` takes assignments as `--set` does, `saves` holds the values that were saved before the run, and any other
        keyword sets a property of the root. A node belongs to the game in the folder that its script is in.
        """
        opened = self._open(Path(project or self._folder))
        root = scene() if isinstance(scene, type) else scene if isinstance(scene, Node) else None
        if root is None:
            name = str(scene)
        else:
            package, *folders = type(root).__module__.split(".")[:-1] or [""]
            name = "/".join(folders) if package == "scripts" else ""
        launch = Launch(name, seed, list(set), autoplay)
        return self._keep(start(opened, launch, Saves(saves), root, properties))

    def replay(self, file: Path | str, ticks: int | None = None, project: Path | str | None = None) -> Game:
        """Play a `--record` file to its end, or for `ticks`, and give the game as it then stands."""
        game = self._keep(SceneTree(resources=self._open(Path(project or self._folder))))
        game.replay(file, ticks)
        return game

    def _keep(self, tree: SceneTree) -> Game:
        game = Game(tree)
        self._cleanup.callback(lambda: game.tree.close())
        return game

    def close(self) -> None:
        """Free every game that this loader started. The fixture does this after each test."""
        self._cleanup.close()

    def _open(self, folder: Path) -> Project:
        if folder not in self._projects:
            self._projects[folder] = Project(folder)
        return self._projects[folder]
