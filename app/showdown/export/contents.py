"""Works out which of a project's files, and which libraries, one game needs."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec, resolve_name
from pathlib import Path

from showdown.errors import ProjectError, ShowdownError, did_you_mean
from showdown.resources.recording import Recording
from showdown.scene.check import check_files, is_checkable
from showdown.scene.files import SETTINGS_FILE, YAML_SUFFIXES, list_files
from showdown.scene.project import Project

_TEXT = (*YAML_SUFFIXES, ".py", ".po", ".json", ".txt", ".csv", ".tmx", ".tmj", ".ldtk")
# Large libraries, and what in a game's text shows that it might use each. A false alarm costs only room.
_SIGNS = {
    "icu4py": rb"(?i)[\x80-\xff]|\\[uxN]|autowrap|LineEdit|RichText|Dialog|OptionsScreen|tooltip",
    "shapely": rb"Navigation",
    "zstandard": rb"zstd",
    "soundfile": rb"play_file",
}


@dataclass
class Contents:
    """`imports` are statements from the game's scripts, and `unused` names libraries of the engine's."""

    files: list[Path]
    left_out: list[str]
    imports: list[str]
    unused: list[str]

    @property
    def packages(self) -> list[str]:
        return sorted({statement.split()[1].partition(".")[0] for statement in self.imports})


def find_contents(project: Project, scene: Path) -> Contents:
    """All but tests and other games. What the game's scenes name or its scripts import is kept, wherever it is."""
    settings, games = project.settings_for(scene), _other_games(project, scene)
    packages = [name for name in settings.export_include if name not in games and not (project.scenes / name).is_dir()]
    for name in packages:
        if not (all(map(str.isidentifier, name.split("."))) and find_spec(name.partition(".")[0])):
            hint = did_you_mean(name, games)
            raise ShowdownError(
                f"export_include names '{name}', which is neither a game nor an installed package{hint}"
            )
    games = [game for game in games if game not in settings.export_include]
    folders = [part / game for game in games for part in project.parts]
    files = [file for file in project.all_files() if not any(map(file.is_relative_to, folders))]
    files = [file for file in files if not _is_test(file.relative_to(project.folder))]

    # A game.yaml above the game's own is not read when it runs, and its commands may lead to other games.
    own = project.settings_file(scene)
    files = [file for file in files if file.name != SETTINGS_FILE or file == own or file.parent not in scene.parents]
    _check(project, [file for file in files if is_checkable(project, file) and file.suffix != ".py"])
    used = [file for file in project.files.used if any(map(file.is_relative_to, project.parts))]
    scripts, imports = _follow_imports(project, [file for file in used if file.suffix == ".py"])
    files = sorted({*files, *scripts, *(file for file in used if file.name != SETTINGS_FILE)})
    _check(project, [file for file in files if file.is_relative_to(project.scripts) and file.suffix == ".py"])

    text = b"\n".join(file.read_bytes() for file in files if file.suffix.lower() in _TEXT)
    outermost = sorted(game for game in games if not any(game.startswith(f"{other}/") for other in games))
    contents = Contents(files, outermost, sorted({*imports, *(f"import {name}" for name in packages)}), [])
    has_recordings = any(file.suffix.lower() in Recording.suffixes for file in files)
    for library, sign in _SIGNS.items():
        if not (re.search(sign, text) or library in contents.packages or (library == "soundfile" and has_recordings)):
            contents.unused.append(library)
    return contents


def _check(project: Project, files: list[Path]) -> None:
    if problems := check_files(project, files):
        raise ProjectError(*problems)


def _other_games(project: Project, scene: Path) -> list[str]:
    folders = (file.parent for file in list_files(project.scenes) if file.name == SETTINGS_FILE)
    return [folder.relative_to(project.scenes).as_posix() for folder in folders if folder not in scene.parents]


def _is_test(path: Path) -> bool:
    is_script = path.parts[0] == "scripts"
    return is_script and ("tests" in path.parts or bool(re.fullmatch(r"test_.*\.py|conftest\.py", path.name)))


def _follow_imports(project: Project, first: list[Path]) -> tuple[list[Path], set[str]]:
    """The scripts that these lead to, and their imports of anything else. Those inside functions count too."""
    scripts, imports = list(first), set[str]()
    for script in scripts:
        package = ".".join(script.relative_to(project.folder).parent.parts)
        try:
            source = ast.parse(script.read_bytes())
        except SyntaxError:
            continue  # The check reports it.
        for module, name in _imports_in(source, package):
            parts = [*module.split("."), name]
            if parts[0] == "scripts":
                stems = (project.folder.joinpath(*parts[:end]) for end in range(1, len(parts) + 1))
                files = (file for stem in stems for file in (stem / "__init__.py", Path(f"{stem}.py")))
                scripts += [file for file in dict.fromkeys(files) if file.is_file() and file not in scripts]
            elif parts[0] not in ("showdown", "__future__"):
                imports.add(f"from {module} import {name}" if name else f"import {module}")
    return scripts, imports


def _imports_in(source: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    for node in ast.walk(source):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= package.count(".") + 1:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((module, alias.name.strip("*")) for alias in node.names)
