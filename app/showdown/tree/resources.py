"""A project's scenes and assets, as nodes see them. The scene layer supplies the real ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Self, TypeVar, overload

from showdown.errors import ShowdownError
from showdown.tree.membership import Member as Node

N = TypeVar("N", bound=Node)
T = TypeVar("T")


class PackedScene(ABC):
    """A PackedScene is a loaded and checked scene file, which can be made into nodes any number of times.

    ```python
    coin = self.get_tree().load_scene("coin.yaml")
    self.add_child(coin.instantiate(position=(200, 120)))
    ```
    """

    path: str
    """This is the scene file's path under scenes/, without the extension."""

    @abstractmethod
    def __build__(self, properties: dict[str, Any]) -> Node: ...

    @overload
    def instantiate(self, /, **properties: Any) -> Any: ...
    @overload
    def instantiate(self, kind: type[N], /, **properties: Any) -> N: ...
    def instantiate(self, kind: type[Node] = Node, /, **properties: Any) -> Any:
        """Make new nodes from the scene, and return their root, which is not yet in the tree.

        Keywords set properties of the root. It raises ShowdownError if the root is not an instance of `kind`.
        """
        root = self.__build__(properties)
        if not isinstance(root, kind):
            raise ShowdownError(f"the root of {self.path} is a {type(root).__name__}, not a {kind.__name__}")
        return root

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Resources(ABC):
    """This is `tree.resources`, which loads the project's scenes and assets."""

    @abstractmethod
    def load_scene(self, path: str) -> PackedScene:
        """Load the scene at a path under scenes/, ready to be instantiated."""

    def has_scene(self, path: str) -> bool:
        """Whether there is such a scene or game. An export may have left another game out."""
        return False

    @abstractmethod
    def __fill_level__(self, level: Any, afresh: bool) -> None:
        """Give a level node the layers that its properties ask for, if it lacks them or is to start `afresh`."""

    @abstractmethod
    def __project_path__(self, file: Path) -> str:
        """A file's path from assets/ or scenes/."""

    @abstractmethod
    def asset_file(self, path: str) -> Path:
        """Return where a file under assets/ is on disk. It raises ShowdownError if there is no such file."""

    @abstractmethod
    def list_assets(self, folder: str) -> list[str]:
        """The paths of the files in a folder under assets/ and below it, sorted."""

    @abstractmethod
    def load_asset(self, kind: type[T], path: str) -> T:
        """Load a file under assets/ as an instance of `kind`.

        Each file is read and checked only once. A YAML file can be read into any type that a property could have, such
        as a dataclass.
        """
