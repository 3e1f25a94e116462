"""A package that adds a node type, a kind of asset and some shared state, with the public API alone."""

from pathlib import Path
from typing import Annotated

from showdown import Asset, AssetPath, Color, DrawList, Node2D, SceneTree, Service, observed


class Heights(Asset):
    suffixes = (".heights",)

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        self.values = [float(word) for word in content.split()]


class Weather(Service):
    rain = 0

    def after_tick(self) -> None:
        self.rain += 1


class Hills(Node2D):
    """A bar for each height."""

    heights: Annotated[str, AssetPath(Heights)] = observed("", "queue_redraw")
    color: Color = observed(Color.WHITE, "queue_redraw")
    wetness: int = 0

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Weather)

    def __advance__(self, delta: float) -> None:
        self.wetness = self.get_tree().service(Weather).rain

    def __draw__(self, pen: DrawList) -> None:
        for index, height in enumerate(self.get_tree().resources.load_asset(Heights, self.heights).values):
            pen.draw_rect((index * 10, 0, 10, height), self.color)
