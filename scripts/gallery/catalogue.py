"""The examples in scenes/examples/, the files that each is made of, and copying those to another project."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from showdown import ShowdownError

PROJECT = Path(__file__).parents[2]
READABLE = (".yaml", ".py", ".glsl")

_MAY_NAME_FILES = (*READABLE, ".json", ".ldtk", ".tmx", ".tsx")
_COMMENT = re.compile(r"(?m)^\s*#.*$")
_PATH_WITH_A_BLANK = re.compile(r'f"(examples/[\w/]*)\{\w+\}([\w.]*)"')
_MAIN = re.compile(r"(?m)^main: .*$")


@dataclass(frozen=True)
class Example:
    """`name` is such as world/dungeon."""

    name: str
    about: str

    @property
    def scene(self) -> str:
        return f"examples/{self.name}"

    @property
    def settings_file(self) -> Path:
        return next(file for folder in self._scene_file.parents if (file := folder / "game.yaml").is_file())

    @property
    def _scene_file(self) -> Path:
        return PROJECT / "scenes" / f"{self.scene}.yaml"

    def files(self) -> list[Path]:
        """Its scene, its game.yaml, and whatever those name, by a path or as the file beside them."""
        others = [file for part in ("scenes", "scripts", "assets") for file in _files_in(PROJECT / part / "examples")]
        found = [self._scene_file, self.settings_file]
        for file in found:
            if file.suffix in _MAY_NAME_FILES:
                text = _MAIN.sub("", _COMMENT.sub("", file.read_text("utf-8")))
                named = set(re.findall(r"[\w./-]+", text))
                for start, end in _PATH_WITH_A_BLANK.findall(text):
                    named |= {start + each.name for each in (PROJECT / "assets" / start).glob(f"*{end}")}
                found += [other for other in others if other not in found and named & _names_of(other, file)]
        return [found[0], *found[2:], found[1]]

    def copy_to(self, project: Path) -> list[Path]:
        """Overwrites nothing. Gives the project's own files that differ from the example's, and were kept."""
        if not (project / "scenes").is_dir():
            raise ShowdownError(f"{project} is not a project, since it has no scenes/; `showdown new DIR` makes one")
        kept = []
        for file in self.files():
            content, target = file.read_bytes(), project / file.relative_to(PROJECT)
            if file == self.settings_file:  # The scene that it starts may not be there.
                content = _MAIN.sub(f"main: {self.scene}", _COMMENT.sub("", file.read_text("utf-8"))).lstrip().encode()
            try:
                if not target.exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(content)
                elif file != self.settings_file and target.read_bytes() != content:
                    kept.append(target.relative_to(project))
            except OSError as error:
                raise ShowdownError(f"cannot write {target}: {error.strerror}") from None
        return kept

    def copy_and_tell(self, project: Path) -> str:
        kept = "".join(f"Kept your own {file.as_posix()}. " for file in self.copy_to(project))
        return f"Copied. {kept}Run it with: showdown --scene {self.scene} --watch"


def all_examples() -> list[Example]:
    """A scene that opens with a comment is an example. The others are parts of those."""
    folder, examples = PROJECT / "scenes" / "examples", []
    for file in sorted(_files_in(folder), key=lambda file: (file.parent, file.name)):
        if file.name != "game.yaml" and (opening := file.read_text("utf-8").partition("\n")[0]).startswith("# "):
            examples.append(Example(file.relative_to(folder).with_suffix("").as_posix(), opening[2:]))
    return examples


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*.*") if "__pycache__" not in file.parts and file.name[0] != ".")


def _names_of(file: Path, named_in: Path) -> set[str]:
    path = Path(*file.relative_to(PROJECT).parts[1:]).as_posix()
    module = "scripts." + path.removesuffix(".py").replace("/", ".")
    return {path, path.removesuffix(".yaml"), module, Path(os.path.relpath(file, named_in.parent)).as_posix()}
