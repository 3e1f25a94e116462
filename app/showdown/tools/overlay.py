"""The keys and overlays of the design loop, over any run in a window."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2, Transform2D
from showdown.resources.settings import GameSettings
from showdown.scene.files import Snapshot
from showdown.tools.design_session import DesignSession
from showdown.tools.inspector.inspector import WIDTH, Inspector
from showdown.tools.inspector.panels import Notice
from showdown.tree.node import SceneTree

if TYPE_CHECKING:
    from showdown.tools.reload.watcher import Watcher

_MOST_ERROR_LINES = 8


class Tools:
    """`tree` is drawn over the whole window, whenever `visible`."""

    def __init__(self, session: DesignSession, inspecting: bool = False) -> None:
        self._session = session
        self.tree = SceneTree(GameSettings(), session.project)
        self.inspector = self.tree.root.add_child(Inspector(session))
        self.inspector.visible = inspecting
        self.error = self.tree.root.add_child(Notice(color="#8A0F24F0", visible=False))
        self.status = self.tree.root.add_child(Notice(color="#000000C0", visible=False))
        self._watcher: Watcher | None = None
        if isinstance(files := session.project.files, Snapshot):
            from showdown.tools.reload.watcher import Watcher

            self._watcher = Watcher(files)

    def begin(self) -> None:
        if self._watcher:
            keys = "F1 inspects, F5 restarts, F6 rewinds, F7 pauses, F8 steps"
            print(f"watching {self._session.project.folder}; in the window, {keys}", file=sys.stderr)

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()

    def note_frame_time(self, ticking: float, drawing: float) -> None:
        self.inspector.frame_times.append((ticking, drawing))

    @property
    def sidebar(self) -> int:
        """The width that the tools need beside the game."""
        return WIDTH if self.inspector.visible else 0

    @property
    def visible(self) -> bool:
        return self.inspector.visible or self.error.visible or self.status.visible

    def take_own(self, events: list[InputEvent]) -> list[InputEvent]:
        """Act on saved files and on the events that are meant for the tools, and return the rest for the game."""
        rest = [event for event in events if not self._took(event)]
        if self._watcher and (files := self._watcher.take()):
            self._session.offer(files)
        return rest

    def _took(self, event: InputEvent) -> bool:
        session, inspecting = self._session, self.inspector.visible
        if inspecting and event.kind in ("mouse_button", "mouse_motion"):
            self.inspector.handle(event)
            return event.pressed or event.kind == "mouse_motion"
        commands: dict[str, Callable[[], None]] = {"f1": lambda: setattr(self.inspector, "visible", not inspecting)}
        if session.watching:
            commands |= {"f5": session.restart, "f6": session.rewind}
        if session.watching or inspecting or session.paused:
            commands |= {"f7": session.toggle_pause, "f8": self._step}
        if event.kind == "key" and event.name in commands and event.pressed:
            commands[event.name]()
        return event.kind == "key" and event.name in commands

    def _step(self) -> None:
        self._session.paused = True
        self._session.step()

    def update(self, size: Vector2, game: Rect2) -> None:
        """Call once a frame, with the window's size and the game's place in it."""
        session = self._session
        if size != self.tree.size:
            self.tree.settings = replace(self.tree.settings, size=size)
        if self.inspector.visible:
            scale = game.width / session.tree.size.x
            self.inspector.view = Transform2D(scale, 0, 0, scale, game.x, game.y)
            self.inspector.update(size)
        lines = (session.file_error or session.script_error or self.inspector.message).splitlines()
        if lines[_MOST_ERROR_LINES:]:
            lines[_MOST_ERROR_LINES:] = [f"... and {len(lines) - _MOST_ERROR_LINES} more, in the terminal"]
        self.error.show_text("\n".join(line[:400] for line in lines), size.x - self.sidebar)
        self.status.show_text(self._status_text(), size.x - self.sidebar)
        self.status.y = size.y - self.status.size.y

    def _status_text(self) -> str:
        session = self._session
        if session.paused:
            return f"Paused at tick {session.tree.ticks}.  F7 resumes, F8 steps."
        if session.watching and session.run is not None and session.run.is_replaying:
            return f"Replaying. Yours in {(session.run.replay.ticks - session.tree.ticks) // 60 + 1} ..."
        return ""
