"""The `scripts` package: the open project's scripts/ folder, and the engine's only process-wide state."""

from __future__ import annotations

import ast
import importlib
import sys
import types
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import resolve_name, spec_from_file_location
from pathlib import Path

from showdown.errors import (
    Location,
    Problem,
    ProjectError,
    ShowdownError,
    describe,
    display_path,
    script_frames,
)
from showdown.scene.files import Files
from showdown.scene.script_checks import check_script_class
from showdown.tree.node import Node


class _Package(types.ModuleType):
    files: Files
    # Modules being run again. Each keeps its identity, so code that is mid-await sees the new classes.
    recycled: dict[str, types.ModuleType]


def _package() -> _Package | None:
    package = sys.modules.get("scripts")
    return package if isinstance(package, _Package) else None


@lru_cache(maxsize=512)
def _compile(source: bytes, path: str) -> types.CodeType:
    return compile(source, path, "exec", dont_inherit=True)


class _Loader(SourceFileLoader):
    """Never uses a .pyc: after two quick edits of one size, it looks fresh and is not."""

    def __init__(self, name: str, file: Path, package: _Package) -> None:
        super().__init__(name, str(file))
        self._package = package
        self.source = package.files.read(file)

    def create_module(self, spec: ModuleSpec) -> types.ModuleType | None:
        if (module := self._package.recycled.pop(spec.name, None)) is not None:
            vars(module).clear()
        return module

    def get_code(self, fullname: str) -> types.CodeType:
        return _compile(self.source, self.path)

    def imports(self, package_name: str) -> set[str]:
        """Every module that the source might import, anywhere in it."""
        return _imports(self.source, package_name)


@lru_cache(maxsize=512)
def _imports(source: bytes, package_name: str) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package_name)
            names.update([base], (f"{base}.{alias.name}" for alias in node.names))
    return names


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("scripts.") or (package := _package()) is None:
            return None
        stem = Path(package.__path__[0], *name.split(".")[1:])
        for file, folders in ((stem / "__init__.py", [str(stem)]), (Path(f"{stem}.py"), None)):
            if package.files.exists(file):
                loader = _Loader(name, file, package)
                return spec_from_file_location(name, file, loader=loader, submodule_search_locations=folders)
        if not package.files.listing(stem):
            raise ModuleNotFoundError(f"No module named '{name}'", name=name)
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(stem)]
        return spec


def loaded_scripts() -> dict[str, types.ModuleType]:
    """The package and each of its modules that has been imported."""
    names = [name for name in list(sys.modules) if "scripts" in name and name.partition(".")[0] == "scripts"]
    return {name: sys.modules[name] for name in names}


def replace_scripts(modules: dict[str, types.ModuleType]) -> None:
    for name in loaded_scripts():
        del sys.modules[name]
    sys.modules.update(modules)


def mount_scripts(folder: Path, files: Files, afresh: bool = False) -> None:
    """Make `import scripts.x` look in `folder`. The same folder again keeps its classes, unless `afresh`."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    package = _package()
    if afresh or package is None or package.__path__ != [str(folder)]:
        package = _Package("scripts")
        package.__path__, package.recycled = [str(folder)], {}
        replace_scripts({"scripts": package})
    package.files = files


@contextmanager
def scripts_restored() -> Iterator[None]:
    """Put the present project's modules back afterwards, if another project has been opened."""
    before = loaded_scripts()
    try:
        yield
    finally:
        if sys.modules.get("scripts") is not before.get("scripts"):
            replace_scripts(before)


def _affected_by(changed: Iterable[Path]) -> dict[str, types.ModuleType]:
    """The modules of some files, and all that import those, directly or not."""
    paths = set(map(str, changed))
    loaders = {
        name: (module, loader)
        for name, module in loaded_scripts().items()
        if isinstance(loader := getattr(module, "__loader__", None), _Loader)
    }
    affected = {name: module for name, (module, loader) in loaders.items() if loader.path in paths}
    while affected and (
        importers := {
            name: module
            for name, (module, loader) in loaders.items()
            if name not in affected and not loader.imports(module.__package__ or "").isdisjoint(affected)
        }
    ):
        affected |= importers
    return affected


@contextmanager
def scripts_rerun(changed: Iterable[Path]) -> Iterator[list[str]]:
    """Run changed scripts and their importers again, and give their names. An exception undoes all of it."""
    package, before, affected = _package(), loaded_scripts(), _affected_by(changed)
    assert package is not None
    contents = {module: dict(vars(module)) for module in (before.values() if affected else ())}
    try:
        package.recycled = dict(affected)
        for name in affected:
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            vars(before[parent]).pop(child, None)
        for module in affected.values():
            if package.files.exists(file := Path(contents[module]["__file__"])):
                _import(contents[module]["__name__"], file)
        yield list(affected)
    except BaseException:
        for module, content in contents.items():
            vars(module).clear()
            vars(module).update(content)
        for name in loaded_scripts().keys() - before.keys():
            parent, _, child = name.rpartition(".")
            vars(sys.modules[parent]).pop(child, None)
        replace_scripts(before)
        raise
    finally:
        package.recycled = {}


def _import(name: str, file: Path) -> types.ModuleType:
    """An exception becomes a ProjectError at the script's line."""
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, SyntaxError):
            raise _syntax_problem(error, file) from error
        lines = [
            where
            for where, _ in script_frames(error)
            if not where.file.startswith("<") and "importlib" not in where.file
        ]
        where = lines[0] if lines else Location(display_path(file))
        raise ProjectError(Problem(where, describe(error) + _sibling_hint(error, name, file))) from error


def _sibling_hint(error: BaseException, importer: str, file: Path) -> str:
    if isinstance(error, ModuleNotFoundError) and (file.parent / f"{error.name}.py").is_file():
        return f"; import another script as {importer.rpartition('.')[0]}.{error.name}"
    return ""


def check_syntax(files: Files, file: Path) -> None:
    """Compile a script without running it."""
    try:
        _compile(files.read(file), str(file))
    except SyntaxError as error:
        raise _syntax_problem(error, file) from None


def _syntax_problem(error: SyntaxError, file: Path) -> ProjectError:
    where = Location(display_path(Path(error.filename or file)), error.lineno or 1, error.offset or 1)
    return ProjectError(Problem(where, f"{type(error).__name__}: {error.msg}"))


def import_script(folder: Path, files: Files, file: Path) -> types.ModuleType:
    """Import a file under scripts/, as `scripts.<game>.<module>`."""
    parts = file.relative_to(folder).with_suffix("").parts
    if file.suffix != ".py" or any("." in part for part in parts):
        raise ShowdownError(f"a script's path ends in .py and has no other dot, unlike '{display_path(file)}'")
    mount_scripts(folder, files)
    return _import(".".join(("scripts", *parts)).removesuffix(".__init__"), file)


def load_script(folder: Path, files: Files, path: str) -> type[Node]:
    """The one node class that a script defines."""
    file = files.find(folder, path, "script", (".py",))
    module = import_script(folder, files, file)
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
    check_script_class(leaves[0], file)
    return leaves[0]
