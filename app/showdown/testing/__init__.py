"""Testing games with pytest. The `scene` fixture is registered by installing the package."""

from showdown.testing.game import Game
from showdown.testing.loader import SceneLoader

__all__ = ["Game", "SceneLoader"]
