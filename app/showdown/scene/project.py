"""A project folder, with each of its files read and checked at most once."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from showdown.errors import Problem, ProjectError, ShowdownError, display_path
from showdown.nodes.tiles.levels import Level
from showdown.resources.fonts import SYSTEM_PREFIX, Font, system_font
from showdown.resources.image import Image, split_frame
from showdown.resources.settings import GameSettings
from showdown.scene.assets import Shelf
from showdown.scene.blueprint import Blueprint, build, provenance
from showdown.scene.compiler import Compiler, LimitExceeded
from showdown.scene.files import SETTINGS_FILE, YAML_SUFFIXES, Files
from showdown.scene.levels import fill_level, refill
from showdown.scene.scripts import load_script, mount_scripts, scripts_rerun
from showdown.scene.source import Mapping, Source
from showdown.scene.values import Context
from showdown.scene.wiring import WiringCheck
from showdown.tree.node import ILLEGAL_IN_NAMES, Node
from showdown.tree.resources import PackedScene, Resources

T = TypeVar("T")

_BULK_SIZE = 200  # Nodes.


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

    def __build__(self, properties: dict[str, Any]) -> Node:
        blueprint = self.project.blueprint(self.file)
        with _bulk_work() if blueprint.size > _BULK_SIZE else nullcontext():
            root = build(blueprint, properties)
        provenance(root).scene_file = self.file
        return root


@dataclass
class _Compiled:
    blueprint: Blueprint | None = None
    problems: set[Problem] = field(default_factory=set)
    mentions: set[Path] = field(default_factory=set)
    made_from: set[Path] = field(default_factory=set)
    verified: bool = False


@dataclass
class _Cache:
    """All that has been worked out from one state of the files."""

    handles: dict[str, SceneFile] = field(default_factory=dict)
    compiled: dict[Path, _Compiled] = field(default_factory=dict)
    classes: dict[str, type[Node]] = field(default_factory=dict)
    settings: dict[Path | None, GameSettings] = field(default_factory=dict)
    settings_sources: dict[Path, Source] = field(default_factory=dict)
    settings_files: dict[Path, Path | None] = field(default_factory=dict)
    assets: dict[tuple[type, str], object] = field(default_factory=dict)


class Project(Resources):
    """A folder with scenes/, and perhaps scripts/ and assets/. Opening it mounts its scripts."""

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder).resolve()
        self.parts = self.scenes, self.scripts, self.assets = [self.folder / n for n in ("scenes", "scripts", "assets")]
        if not self.scenes.is_dir():
            raise ShowdownError(f"{folder} is not a project: it has no scenes folder")
        self.files = Files()
        self.shelf = Shelf(self.assets)
        self._cache = _Cache()
        self._compiling: list[Path] = []
        mount_scripts(self.scripts, self.files)

    def all_files(self) -> list[Path]:
        """Everything in the project's three folders."""
        return [file for part in self.parts for file in self.files.listing(part)]

    def reset(self, files: Files) -> None:
        """Start over from these files, running every script again when it is next needed."""
        self.files, self._cache = files, _Cache()
        mount_scripts(self.scripts, files, afresh=True)

    @contextmanager
    def revised(self, files: Files, changed: set[Path]) -> Iterator[list[str]]:
        """Move on to newer files, and give the script modules that ran again. An exception undoes it."""
        before = self.files, self._cache
        # An edit to scenes alone, the usual case, leaves what was made from other scenes standing.
        only_scenes = all(
            file.is_relative_to(self.scenes)
            and file.name != SETTINGS_FILE
            and files.exists(file)
            and self.files.exists(file)
            for file in changed
        )
        self.files, self._cache = files, self._cache_without(changed) if only_scenes else _Cache()
        mount_scripts(self.scripts, files)
        try:
            with scripts_rerun(changed) as modules:
                yield modules
        except BaseException:
            self.files, self._cache = before
            mount_scripts(self.scripts, self.files)
            raise

    def _cache_without(self, scenes: set[Path]) -> _Cache:
        kept = {file: each for file, each in self._cache.compiled.items() if each.made_from.isdisjoint(scenes)}
        autoloads = {
            self.find_scene(path)
            for each in self._cache.settings.values()
            for path in each.autoload.values()
            if not path.endswith(".py")
        }
        if not autoloads <= kept.keys():
            # Any scene may connect to an autoload.
            kept = {file: replace(each, verified=False) for file, each in kept.items()}
        return replace(self._cache, compiled=kept)

    # Scenes.

    def scene_files(self) -> list[Path]:
        """Every scene in the project."""
        return [f for f in self.files.listing(self.scenes) if f.suffix in YAML_SUFFIXES and f.name != SETTINGS_FILE]

    def scene_path(self, file: Path) -> str:
        """A scene's short name, such as "mog/arena". One outside the project goes by its whole path."""
        if file.is_relative_to(self.scenes):
            return file.relative_to(self.scenes).with_suffix("").as_posix()
        return str(file)

    def find_scene(self, path: str) -> Path:
        """The file for a path under scenes/. A folder stands for the `main` scene of its game.yaml."""
        for _ in range(16):
            if len(path) < 1000 and Path(path).is_absolute() and self.files.exists(Path(path)):
                return Path(path)
            try:
                file = self.files.find(self.scenes, path, "scene", YAML_SUFFIXES)
            except ShowdownError:
                if len(path) > 250 or not self.files.exists(file := self.scenes / path / SETTINGS_FILE):
                    raise
            if file.name != SETTINGS_FILE:
                return file
            if not (path := self.settings_for(file).main):
                raise ShowdownError(f"{display_path(file)} names no main scene")
        raise ShowdownError(f"the main scene '{path}' leads back to its own {SETTINGS_FILE}")

    def has_scene(self, path: str) -> bool:
        try:
            return bool(self.find_scene(path))
        except ShowdownError:
            return False

    def load_scene(self, path: str) -> SceneFile:
        if path not in self._cache.handles:
            self._cache.handles[path] = SceneFile(self, self.find_scene(path))
        self.blueprint(self._cache.handles[path].file)
        return self._cache.handles[path]

    def blueprint(self, file: Path) -> Blueprint:
        """A scene, once it and every scene that it mentions have passed every check."""
        compiled = self._cache.compiled.get(file)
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
            self._cache.compiled[each].verified = True
        return self._cache.compiled[file]

    def _compile(self, file: Path, depth: int) -> _Compiled:
        if file in self._cache.compiled:
            return self._cache.compiled[file]
        compiled = _Compiled(made_from={file})
        self._compiling.append(file)
        try:
            context = self.context(file, compiled.mentions)
            compiler = self._compiler(
                self.scene_path(file), context, self.settings_for(file), partial(self._instance, compiled)
            )
            compiled.problems = compiler.problems
            compiled.blueprint = compiler.compile(self.shelf.source(self.files, file), file.stem, depth)
        except LimitExceeded:
            raise
        except ProjectError as error:
            compiled.problems.update(error.problems)
        finally:
            self._compiling.pop()
        self._cache.compiled[file] = compiled
        return compiled

    def _compiler(
        self, path: str, context: Context, settings: GameSettings, instance: Callable[[str, int], Blueprint]
    ) -> Compiler:
        return Compiler(path, context, instance, self.script_class, partial(fill_level, self, context, settings.size))

    def _instance(self, outer: _Compiled, path: str, depth: int) -> Blueprint:
        file = self.find_scene(path)
        if file in self._compiling:
            circle = [*self._compiling[self._compiling.index(file) :], file]
            raise ShowdownError(f"a cycle of instances: {' -> '.join(map(self.scene_path, circle))}")
        inner = self._compile(file, depth)
        outer.mentions |= inner.mentions
        outer.made_from |= inner.made_from
        outer.problems |= inner.problems
        if inner.blueprint is None:
            raise ProjectError(*inner.problems)
        return inner.blueprint

    def script_class(self, path: str) -> type[Node]:
        """The node class in a script under scripts/."""
        if path not in self._cache.classes:
            self._cache.classes[path] = load_script(self.scripts, self.files, path)
        return self._cache.classes[path]

    def context(self, scene: Path | None = None, mentions: set[Path] | None = None) -> Context:
        """What values in a scene may refer to. Scenes that they name are added to `mentions`."""

        def mention(path: str) -> SceneFile:
            handle = SceneFile(self, self.find_scene(path))
            if mentions is not None:
                mentions.add(handle.file)
            return handle

        return Context(self.settings_for(scene).layers if scene else [], mention, self.load_asset)

    # Levels.

    def level_as_chosen(self, node: Level, blueprint: Blueprint, chosen: dict[str, Any]) -> Blueprint:
        """A level's blueprint, with the layers that a script has chosen in place of its own."""
        settings, level = node.get_tree().settings if node.is_inside_tree() else GameSettings(), blueprint.fork()
        compiler = self._compiler(
            level.placed_by,
            replace(self.context(), layers=settings.layers),
            settings,
            lambda path, _: self.blueprint(self.find_scene(path)),
        )
        compiler.fill_level(level, chosen)
        if compiler.problems:
            raise ProjectError(*compiler.problems)
        return level

    def __fill_level__(self, level: Level, afresh: bool) -> None:
        refill(level, self.level_as_chosen, afresh)

    def __project_path__(self, file: Path) -> str:
        file = Path(os.path.normpath(file))
        part = next((part for part in self.parts if file.is_relative_to(part)), None)
        return file.relative_to(part).as_posix() if part else file.name

    # game.yaml.

    def settings_file(self, scene: Path) -> Path | None:
        """The nearest game.yaml at or above a scene's folder."""
        if scene.parent not in self._cache.settings_files:
            folders = [f for f in scene.parents if f.is_relative_to(self.scenes)] or [scene.parent]
            files = (folder / SETTINGS_FILE for folder in folders)
            self._cache.settings_files[scene.parent] = next(filter(self.files.exists, files), None)
        return self._cache.settings_files[scene.parent]

    def settings_for(self, scene: Path) -> GameSettings:
        """The settings that a scene runs under."""
        if (file := self.settings_file(scene)) not in self._cache.settings:
            settings = self.read_asset(GameSettings, file) if file else GameSettings()
            self._cache.settings[file] = replace(settings, title=settings.title or self.folder.name)
        return self._cache.settings[file]

    def settings_source(self, scene: Path, key: str) -> Source | None:
        """Where a key of a scene's game.yaml is written, for error messages."""
        if (file := self.settings_file(scene)) is None:
            return None
        if file not in self._cache.settings_sources:
            self._cache.settings_sources[file] = self.shelf.source(self.files, file)
        source = self._cache.settings_sources[file]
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
        return self.files.find(self.assets, path, "asset", YAML_SUFFIXES)

    def list_assets(self, folder: str) -> list[str]:
        return sorted(file.relative_to(self.assets).as_posix() for file in self.files.listing(self.assets / folder))

    def load_asset(self, kind: type[T], path: str) -> T:
        if (kind, path) not in self._cache.assets:
            if kind is Font and path.startswith(SYSTEM_PREFIX):
                return cast(T, system_font(path.removeprefix(SYSTEM_PREFIX).strip()))
            file, frame = split_frame(path) if kind is Image else (path, "")
            asset = (
                self.load_asset(Image, file).one_frame(frame) if frame else self.read_asset(kind, self.asset_file(path))
            )
            self._cache.assets[kind, path] = asset
        return cast(T, self._cache.assets[kind, path])

    def read_asset(self, kind: type[T], file: Path) -> T:
        """Like `load_asset`, for a file anywhere."""
        with _bulk_work():
            return self.shelf.read(self.files, kind, file, self.context())
