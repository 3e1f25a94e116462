"""A project folder, with each of its files read and checked at most once."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from showdown.core.errors import Location, Problem, ProjectError, ShowdownError, display_path
from showdown.core.game import Asset, GameSettings, PackedScene, Resources
from showdown.core.node import ILLEGAL_IN_NAMES, Node
from showdown.scene.blueprint import Blueprint, build
from showdown.scene.compiler import Compiler, LimitExceeded
from showdown.scene.files import YAML_SUFFIXES, find_file, list_files
from showdown.scene.scripts import load_script, mount_scripts
from showdown.scene.source import Mapping, Source, read_file
from showdown.scene.values import Context, read_value
from showdown.scene.wiring import WiringCheck

T = TypeVar("T")

SETTINGS_FILE = "game.yaml"


def bundled_folder() -> Path:
    """The games that come with the engine: inside the package, or beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parents[1]


def default_folder() -> Path:
    """The current folder if it is a project, and otherwise the bundled games."""
    return Path.cwd() if (Path.cwd() / "scenes").is_dir() else bundled_folder()


@contextmanager
def _bulk_work() -> Iterator[None]:
    """Garbage collection would be most of a big scene's loading time, and 200 levels need a deep stack."""
    collecting, limit = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    sys.setrecursionlimit(max(limit, 5000))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()


class SceneFile(PackedScene):
    """A handle on a scene file. It holds no blueprint, so scenes may refer to each other in a circle."""

    def __init__(self, project: Project, file: Path) -> None:
        self.project = project
        self.file = file
        self.path = project.scene_path(file)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SceneFile) and other.file == self.file

    def __hash__(self) -> int:
        return hash(self.file)

    def __repr__(self) -> str:
        return f"<PackedScene {self.path}>"

    def _build(self, properties: dict[str, Any]) -> Node:
        return build(self.project.blueprint(self.file), properties)


@dataclass
class _Compiled:
    blueprint: Blueprint | None = None
    problems: set[Problem] = field(default_factory=set)
    mentions: set[Path] = field(default_factory=set)
    verified: bool = False


class Project(Resources):
    """A folder with scenes/, and perhaps scripts/ and assets/. Opening it mounts its scripts."""

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder).resolve()
        self.scenes, self.scripts, self.assets = (self.folder / n for n in ("scenes", "scripts", "assets"))
        if not self.scenes.is_dir():
            raise ShowdownError(f"{folder} is not a project: it has no scenes folder")
        self._handles: dict[str, SceneFile] = {}
        self._compiled: dict[Path, _Compiled] = {}
        self._compiling: list[Path] = []
        self._classes: dict[str, type[Node]] = {}
        self._settings: dict[Path, tuple[GameSettings, Source]] = {}
        self._assets: dict[tuple[type, str], object] = {}
        mount_scripts(self.scripts)

    # Scenes.

    def scene_files(self) -> list[Path]:
        """Every scene in the project."""
        return [f for f in list_files(self.scenes) if f.suffix in YAML_SUFFIXES and f.name != SETTINGS_FILE]

    def scene_path(self, file: Path) -> str:
        """A scene's short name, such as "mog/arena". One outside the project goes by its whole path."""
        if file.is_relative_to(self.scenes):
            return file.relative_to(self.scenes).with_suffix("").as_posix()
        return str(file)

    def find_scene(self, path: str) -> Path:
        """The file for a path under scenes/. A folder stands for the `main` scene of its game.yaml."""
        for _ in range(16):
            if len(path) < 1000 and Path(path).is_absolute() and Path(path).is_file():
                return Path(path)
            try:
                file = find_file(self.scenes, path, "scene", YAML_SUFFIXES)
            except ShowdownError:
                if len(path) > 250 or not (file := self.scenes / path / SETTINGS_FILE).is_file():
                    raise
            if file.name != SETTINGS_FILE:
                return file
            if not (path := self.settings_for(file).main):
                raise ShowdownError(f"{display_path(file)} names no main scene")
        raise ShowdownError(f"the main scene '{path}' leads back to its own {SETTINGS_FILE}")

    def load_scene(self, path: str) -> SceneFile:
        if path not in self._handles:
            self._handles[path] = SceneFile(self, self.find_scene(path))
        self.blueprint(self._handles[path].file)
        return self._handles[path]

    def blueprint(self, file: Path) -> Blueprint:
        """A scene, once it and every scene that it mentions have passed every check."""
        compiled = self._compiled.get(file)
        if compiled is None or not compiled.verified:
            with _bulk_work():
                compiled = self._verify(file)
        assert compiled.blueprint is not None
        return compiled.blueprint

    def _verify(self, file: Path) -> _Compiled:
        problems: set[Problem] = set()
        reached, pending = {file}, [file]
        while pending:
            compiled = self._compile(current := pending.pop(), depth=1)
            problems |= compiled.problems
            if compiled.blueprint is not None and not compiled.verified:
                check = WiringCheck(self.autoloads(current), self.context(current))
                check.visit(compiled.blueprint)
                problems |= check.problems
            pending += compiled.mentions - reached
            reached |= compiled.mentions
        if problems:
            raise ProjectError(*problems)
        for each in reached:
            self._compiled[each].verified = True
        return self._compiled[file]

    def _compile(self, file: Path, depth: int) -> _Compiled:
        if file in self._compiled:
            return self._compiled[file]
        compiled = _Compiled()
        self._compiling.append(file)
        try:
            context = self.context(file, compiled.mentions)
            compiler = Compiler(self.scene_path(file), context, partial(self._instance, compiled), self.script_class)
            compiled.problems = compiler.problems
            compiled.blueprint = compiler.compile(read_file(file), file.stem, depth)
        except LimitExceeded:
            raise
        except ProjectError as error:
            compiled.problems.update(error.problems)
        finally:
            self._compiling.pop()
        self._compiled[file] = compiled
        return compiled

    def _instance(self, outer: _Compiled, path: str, depth: int) -> Blueprint:
        file = self.find_scene(path)
        if file in self._compiling:
            circle = [*self._compiling[self._compiling.index(file) :], file]
            raise ShowdownError(f"a cycle of instances: {' -> '.join(map(self.scene_path, circle))}")
        inner = self._compile(file, depth)
        outer.mentions |= inner.mentions
        outer.problems |= inner.problems
        if inner.blueprint is None:
            raise ProjectError(*inner.problems)
        return inner.blueprint

    def script_class(self, path: str) -> type[Node]:
        """The node class in a script under scripts/."""
        if path not in self._classes:
            self._classes[path] = load_script(self.scripts, path)
        return self._classes[path]

    def context(self, scene: Path | None = None, mentions: set[Path] | None = None) -> Context:
        """What values in a scene may refer to. Scenes that they name are added to `mentions`."""

        def mention(path: str) -> SceneFile:
            handle = SceneFile(self, self.find_scene(path))
            if mentions is not None:
                mentions.add(handle.file)
            return handle

        return Context(self.settings_for(scene).layers if scene else [], mention, self.load_asset)

    # game.yaml.

    def settings_file(self, scene: Path) -> Path | None:
        """The nearest game.yaml at or above a scene's folder."""
        folders = [f for f in scene.parents if f.is_relative_to(self.scenes)] or [scene.parent]
        return next((f / SETTINGS_FILE for f in folders if (f / SETTINGS_FILE).is_file()), None)

    def settings_for(self, scene: Path) -> GameSettings:
        """The settings that a scene runs under."""
        file = self.settings_file(scene)
        if file is not None and file not in self._settings:
            self._settings[file] = self._read_record(file, GameSettings)
        settings = self._settings[file][0] if file else GameSettings()
        return settings if settings.title else replace(settings, title=self.folder.name)

    def settings_source(self, scene: Path, key: str) -> Source | None:
        """Where a key of a scene's game.yaml is written, for error messages."""
        self.settings_for(scene)
        source = self._settings[file][1] if (file := self.settings_file(scene)) else None
        return source.get(key) if isinstance(source, Mapping) else None

    def autoloads(self, scene: Path) -> dict[str, Blueprint]:
        """The nodes that a scene's game.yaml puts under /root. Raises if any is faulty."""
        declared = self.settings_source(scene, "autoload")
        blueprints = {}
        for name, path in self.settings_for(scene).autoload.items():
            assert isinstance(declared, Mapping)
            source = declared.entries[name][1]
            try:
                if not name or ILLEGAL_IN_NAMES.search(name):
                    raise ShowdownError(f"'{name}' cannot be a node's name")
                if path.endswith(".py"):
                    blueprints[name] = Blueprint(name, self.script_class(path), source, "")
                else:
                    blueprints[name] = self._instance(found := _Compiled(), path, depth=1)
                    if found.problems:
                        raise ProjectError(*found.problems)
            except ProjectError:
                raise
            except ShowdownError as error:
                raise ProjectError(source.problem(str(error))) from None
        return blueprints

    # Assets.

    def asset_file(self, path: str) -> Path:
        return find_file(self.assets, path, "asset", YAML_SUFFIXES)

    def load_asset(self, kind: type[T], path: str) -> T:
        if (kind, path) not in self._assets:
            self._assets[kind, path] = self.read_asset(kind, self.asset_file(path))
        return cast(T, self._assets[kind, path])

    def read_asset(self, kind: type[T], file: Path) -> T:
        """Read a file as an `Asset` subclass, or as YAML into any type that a property could have."""
        if not issubclass(kind, Asset):
            return self._read_record(file, kind)[0]
        try:
            return kind(file)
        except (ValueError, OSError) as error:
            raise ProjectError(Problem(Location(display_path(file)), str(error))) from None

    def _read_record(self, file: Path, kind: type[T]) -> tuple[T, Source]:
        source = read_file(file)
        try:
            with _bulk_work():
                value = read_value(source, kind, self.context())
        except ProjectError as error:
            raise ProjectError(*error.problems, *source.document.problems) from None
        if source.document.problems:
            raise ProjectError(*source.document.problems)
        return value, source
