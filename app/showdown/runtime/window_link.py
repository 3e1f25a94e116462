"""Carries what a game asks of its window, clipboard and gamepads over to the real ones."""

from __future__ import annotations

from showdown.backends.pyglet.window import ToolsRoom, Window
from showdown.input.events import InputEvent
from showdown.nodes import Sprite2D
from showdown.resources.image import Image
from showdown.resources.settings import GameSettings
from showdown.tree.node import SceneTree

_ICON_SIDE = 128


class WindowLink:
    """Acts on changes alone, so that it never undoes what the player has done to the window."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._seen: dict[str, object] = {"clipboard": "", "tools' clipboard": "", "mouse": (True, False)}
        self._cursor: Sprite2D | None = None

    def follow(self, tree: SceneTree, tools: ToolsRoom, is_players: bool) -> None:
        """Unless the game `is_players` now, as in a replay or a pause, it gets neither the mouse nor the clipboard."""
        window, wish, sidebar = self._window, tree.window, tools.margins.x
        window.follow(tree.settings, tree.size, wish.size, tools)
        window.is_typing = tree.input.__state__.is_typing
        if self._is_new("title", wish.title):
            window.set_title(wish.title)
        if self._is_new("fullscreen", wish.fullscreen):
            window.set_fullscreen(wish.fullscreen)
        if wish.icon and self._is_new("icon", art := tree.resources.load_asset(Image, wish.icon).art):
            width, height = (max(1, round(side)) for side in art.size * _ICON_SIDE / max(art.size))
            window.set_icon(art.rasterize(width, height).convert("RGBA"))
        mode = wish.mouse_mode if is_players and not sidebar else "visible"
        is_shown = mode == "visible" and not (wish.get_cursor()[0] and not sidebar)
        if self._is_new("mouse", (is_shown, mode == "captured")):
            window.set_mouse(is_shown, mode == "captured")
        self._follow_cursor(tree, mode == "visible" and not is_shown)
        if self._is_new("clipboard", wish.clipboard) and is_players:
            window.copy(str(wish.clipboard))
        while tree.input.__state__.vibrations:
            vibration = tree.input.__state__.vibrations.popleft()
            if is_players:
                window.gamepads.vibrate(vibration)

    def follow_tools(self, tree: SceneTree) -> None:
        """Their text fields use the clipboard too."""
        if tree.input.__state__.is_typing:
            self._window.is_typing = True
            if self._is_new("tools' clipboard", tree.window.clipboard):
                self._window.copy(str(tree.window.clipboard))

    def note_input(self, events: list[InputEvent]) -> None:
        """What came from the clipboard need not be copied back, which would lose its formatting."""
        self._seen.update(
            ("clipboard", each.text) for each in events if (each.kind, each.name) == ("window", "clipboard")
        )

    @property
    def cursor_tree(self) -> SceneTree | None:
        """To draw over the game. The engine draws a cursor itself, because pyglet's has two colours on X11."""
        return self._cursor.get_tree() if self._cursor and self._cursor.visible else None

    def _follow_cursor(self, tree: SceneTree, is_drawn: bool) -> None:
        if is_drawn and self._cursor is None:
            self._cursor = SceneTree(resources=tree.resources).root.add_child(Sprite2D(centered=False))
        if (cursor := self._cursor) is not None:
            cursor.visible = is_drawn and self._window.pointer is not None
            if is_drawn and self._window.pointer is not None:
                cursor.texture, hotspot = tree.window.get_cursor()
                cursor.position = self._window.pointer - hotspot
                cursor.get_tree().settings = GameSettings(size=tree.size, pixel_art=tree.settings.pixel_art)
                if self._is_new("cursor", tree.resources.load_asset(Image, cursor.texture)):
                    cursor.queue_redraw()

    def _is_new(self, name: str, value: object) -> bool:
        is_new, self._seen[name] = self._seen.get(name) != value, value
        return is_new
