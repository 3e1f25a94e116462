"""What a game asks of its window. A run is the same whether or not there is one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from showdown.core.vector import Pair, Vector2
from showdown.resources.asset import AssetLoader
from showdown.resources.image import Image
from showdown.resources.saves import Saves
from showdown.resources.settings import GameSettings, check_size
from showdown.tree.preferences import FULLSCREEN
from showdown.tree.script_values import fitter_for, fitting, vector
from showdown.tree.signal import Signal

MouseMode = Literal["visible", "hidden", "captured"]


class Window:
    """This is `tree.window`, which controls the game's window. Whatever a script has not set comes from game.yaml."""

    fullscreen_changed = Signal()
    """`fullscreen` has been changed, by a script or by F11. The signal gives its new value."""

    def __init__(self, settings: Callable[[], GameSettings], saves: Saves, load_asset: AssetLoader) -> None:
        self.clipboard = ""
        """Setting this copies the text to the system's clipboard.

        It takes up the system's own text only when the player pastes into a field.
        """
        self._settings, self._saves, self._load_asset = settings, saves, load_asset
        self._fullscreen: bool | None = saves.get(FULLSCREEN, None)
        self._title: str | None = None
        self._icon: str | None = None
        self._size: Vector2 | None = None
        self._cursor: tuple[str, Vector2] | None = None
        self._mouse_mode: MouseMode = "visible"

    @property
    def fullscreen(self) -> bool:
        """If true, the game fills the display. The choice is saved for later runs."""
        return self._settings().fullscreen if self._fullscreen is None else self._fullscreen is True

    @fullscreen.setter
    def fullscreen(self, fullscreen: bool) -> None:
        if bool(fullscreen) != self.fullscreen:
            self._fullscreen = bool(fullscreen)
            self._saves.set(FULLSCREEN, self._fullscreen)
            self.fullscreen_changed.emit(self._fullscreen)

    @property
    def size(self) -> Vector2 | None:
        """This is the window size that was last asked for, in the system's points, or None if none was.

        The player may have resized the window since.
        """
        return self._size or self._settings().window_size

    @size.setter
    def size(self, size: Pair) -> None:
        check_size(wanted := fitting("size", vector, size))
        self._size = wanted

    @property
    def title(self) -> str:
        """The window's title bar shows this text."""
        return self._settings().title if self._title is None else self._title

    @title.setter
    def title(self, title: str) -> None:
        self._title = str(title)

    @property
    def icon(self) -> str:
        """The picture at this path under assets/ is the window's icon."""
        return self._settings().icon if self._icon is None else self._icon

    @icon.setter
    def icon(self, path: str) -> None:
        self._icon = self._checked(path)

    @property
    def mouse_mode(self) -> MouseMode:
        """The pointer is `visible`, `hidden` or `captured`.

        A captured pointer is hidden and never meets an edge, so read its movement from the `relative` of its events.
        """
        return self._mouse_mode

    @mouse_mode.setter
    def mouse_mode(self, mode: MouseMode) -> None:
        self._mouse_mode = fitting("mouse_mode", fitter_for(MouseMode), mode)

    def set_cursor(self, picture: str, hotspot: Pair = (0.0, 0.0)) -> None:
        """Show a picture under assets/ as the pointer, at the game's scale.

        `hotspot` is the point of the picture that clicks. An empty path brings back the system's pointer.
        """
        self._cursor = self._checked(picture), fitting("hotspot", vector, hotspot)

    def get_cursor(self) -> tuple[str, Vector2]:
        """The pointer's picture and hotspot."""
        return self._cursor or (self._settings().cursor, self._settings().cursor_hotspot)

    def _checked(self, path: str) -> str:
        if path:
            self._load_asset(Image, path)
        return path
