"""All the show's content. The project keeps what it has read, so asking again is cheap and follows hot reloads."""

from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from scripts.botfights.content.archetype import Archetype, Archetypes
from scripts.botfights.content.formats import Arena, Arenas, Lines, MoveFile, Track, Tracks, Voice, Voices
from scripts.botfights.content.move import Move, Role
from scripts.botfights.content.timeline import Timeline
from showdown import Resources

T = TypeVar("T")


class Entry(NamedTuple):
    name: str
    family_name: str
    move: Move
    family: MoveFile

    def timeline(self) -> Timeline:
        return Timeline(self.move, self.family)


def title_of(name: str) -> str:
    return name.replace("_", " ").upper()


class Catalogue:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def _paths(self, folder: str) -> list[str]:
        return [path for path in self._resources.list_assets(f"botfights/{folder}") if path.endswith(".yaml")]

    def _files(self, kind: type[T], folder: str) -> dict[str, T]:
        return {PurePosixPath(path).stem: self._resources.load_asset(kind, path) for path in self._paths(folder)}

    def archetypes(self) -> dict[str, Archetype]:
        return {
            name: each
            for file in self._files(Archetypes, "archetypes").values()
            for name, each in file.archetypes.items()
        }

    def moves(self, role: Role | None = None) -> dict[str, Entry]:
        return {
            name: Entry(name, family_name, move, family)
            for family_name, family in self._files(MoveFile, "moves").items()
            for name, move in family.moves.items()
            if role in (None, family.role)
        }

    def arenas(self) -> dict[str, Arena]:
        return {name: each for file in self._files(Arenas, "arenas").values() for name, each in file.arenas.items()}

    def tracks(self) -> tuple[Track, ...]:
        return self._resources.load_asset(Tracks, "botfights/tracks.yaml").tracks

    def voices(self) -> dict[str, Voice]:
        return self._resources.load_asset(Voices, "botfights/voices.yaml").voices

    def lines(self) -> Lines:
        return self._resources.load_asset(Lines, "botfights/lines.yaml")

    def counts(self) -> dict[str, int]:
        return {
            "archetypes": sum(each.weight > 0 for each in self.archetypes().values()),
            "moves": len(self.moves("attack")),
            "arenas": len(self.arenas()),
            "songs": len(self.tracks()),
            "effects": len(self._paths("sfx")),
            "voices": len(self.voices()),
            "lines": sum(map(len, self.lines().lines.values())),
        }
