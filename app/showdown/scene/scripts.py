"""The `scripts` package: the open project's scripts/ folder, and the engine's only process-wide state."""

from __future__ import annotations

import importlib
import sys
import types
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path

from showdown.core.errors import (
    Location,
    Problem,
    ProjectError,
    ShowdownError,
    describe,
    display_path,
    script_frames,
)
from showdown.core.node import Node
from showdown.scene.files import find_file


class _UncachedLoader(SourceFileLoader):
    """Always compiles the source: after two quick edits of one size, a .pyc looks fresh and is not."""

    def get_code(self, fullname: str) -> types.CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class _ScriptFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("scripts."):
            return None
        for folder in path or ():
            # A cached listing can miss a file that was saved a moment ago.
            sys.path_importer_cache.pop(folder, None)
        spec = PathFinder.find_spec(name, path)
        if spec is not None and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _UncachedLoader(name, spec.origin)
        return spec


def loaded_scripts() -> dict[str, types.ModuleType]:
    """The package and each of its modules that has been imported."""
    return {name: module for name, module in sys.modules.items() if name.partition(".")[0] == "scripts"}


def _replace_scripts(modules: dict[str, types.ModuleType]) -> None:
    for name in loaded_scripts():
        del sys.modules[name]
    sys.modules.update(modules)


def mount_scripts(folder: Path) -> None:
    """Make `import scripts.x` look in `folder`. The same folder again keeps its classes."""
    if _ScriptFinder not in sys.meta_path:
        sys.meta_path.insert(0, _ScriptFinder)
    if list(getattr(sys.modules.get("scripts"), "__path__", ())) != [str(folder)]:
        package = types.ModuleType("scripts")
        package.__path__ = [str(folder)]
        _replace_scripts({"scripts": package})


@contextmanager
def scripts_restored() -> Iterator[None]:
    """Put the present project's modules back afterwards, if another project has been opened."""
    before = loaded_scripts()
    try:
        yield
    finally:
        if sys.modules.get("scripts") is not before.get("scripts"):
            _replace_scripts(before)


def import_failure(error: BaseException, file: Path) -> ProjectError:
    """An exception from importing a script, placed at the script's line."""
    if isinstance(error, SyntaxError) and error.filename:
        where = Location(display_path(Path(error.filename)), error.lineno or 1, error.offset or 1)
        return ProjectError(Problem(where, f"{type(error).__name__}: {error.msg}"))
    lines = [where for where, _ in script_frames(error) if not where.file.startswith("<")]
    return ProjectError(Problem(lines[0] if lines else Location(display_path(file)), describe(error)))


def import_script(folder: Path, file: Path) -> types.ModuleType:
    """Import a file under scripts/, as `scripts.<game>.<module>`."""
    parts = file.relative_to(folder).with_suffix("").parts
    if file.suffix != ".py" or any("." in part for part in parts):
        raise ShowdownError(f"a script's path ends in .py and has no other dot, unlike '{display_path(file)}'")
    mount_scripts(folder)
    try:
        return importlib.import_module(".".join(("scripts", *parts)))
    except (Exception, SystemExit) as error:
        raise import_failure(error, file) from error


def load_script(folder: Path, path: str) -> type[Node]:
    """The one node class that a script defines."""
    module = import_script(folder, find_file(folder, path, "script", (".py",)))
    classes = {
        value: None
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Node) and value.__module__ == module.__name__
    }
    # Helper base classes in the same file do not count.
    leaves = [cls for cls in classes if not any(other is not cls and issubclass(other, cls) for other in classes)]
    if len(leaves) != 1:
        found = ", ".join(cls.__name__ for cls in leaves) or "none"
        raise ShowdownError(f"{path} must define exactly one subclass of a node type; found {found}")
    return leaves[0]
