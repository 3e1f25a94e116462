"""The keys and overlays of the design loop, over any run in a window."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from showdown.backends.pyglet.window import ToolsRoom
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, display_path
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.nodes.ui.focus import is_key_down
from showdown.render.letterbox import NO_LENS, Lens
from showdown.scene.files import Snapshot
from showdown.tools.design_session import DesignSession
from showdown.tools.editing.drafts import Drafts
from showdown.tools.look import tools_tree
from showdown.tools.notice import Notice

if TYPE_CHECKING:
    from showdown.tools.inspector.inspector import Inspector
    from showdown.tools.reload.watcher import Watcher

_MOST_ERROR_LINES = 8
_MODIFIERS = ("shift", "ctrl", "alt", "meta")


class Tools:
    """`tree` is drawn over the whole window, whenever `visible`."""

    def __init__(self, session: DesignSession, inspecting: bool = False) -> None:
        self._session = session
        self.tree = tools_tree()
        self.error = self.tree.root.add_child(Notice(color="#8A0F24F0"))
        self.status = self.tree.root.add_child(Notice(color="#000000C0"))
        self.inspector: Inspector | None = None
        self._drafts: Drafts | None = None
        self._watcher: Watcher | None = None
        self._has_warned_of_edits = False
        if isinstance(files := session.project.files, Snapshot):
            from showdown.tools.reload.watcher import Watcher

            self._watcher, self._drafts = Watcher(files), Drafts(files)
        if inspecting:
            self._toggle_inspector()

    def begin(self) -> None:
        if self._watcher:
            keys = "F1 edits, F5 restarts, F6 rewinds, F7 pauses, F8 steps, F9 loops"
            print(f"watching {self._session.project.folder}; in the window, {keys}", file=sys.stderr)

    def allow_closing(self) -> bool:
        if self.inspector and self._drafts and self._drafts.unsaved and not self._has_warned_of_edits:
            self.inspector.visible = self._has_warned_of_edits = True
            self.inspector.complain("There are unsaved edits. Ctrl-S saves them, and closing again leaves without.")
            return False
        return True

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
        for file in list(self._drafts.unsaved) if self._drafts else ():
            print(
                f"{display_path(file)} was not saved. {self._drafts and self._drafts.set_aside(file)}", file=sys.stderr
            )

    def end_frame(self, ticking: float, drawing: float, spare: float) -> None:
        if self.inspector:
            self.inspector.frame_times.append((ticking, drawing))
        self._session.use_spare_time(spare)

    @property
    def _open(self) -> Inspector | None:
        return self.inspector if self.inspector and self.inspector.visible else None

    @property
    def room(self) -> ToolsRoom:
        return self._open.room if self._open else ToolsRoom()

    @property
    def lens(self) -> Lens:
        return self._open.stage.lens if self._open else NO_LENS

    @property
    def visible(self) -> bool:
        return bool(self._open) or self.error.visible or self.status.visible

    def take_own(self, events: list[InputEvent]) -> list[InputEvent]:
        """Act on saved files and on the events that are meant for the tools, and return the rest for the game."""
        rest = [event for event in events if not self._took(event)]
        if self._watcher and (disk := self._watcher.take()):
            self.follow(disk)
        return rest

    def follow(self, disk: Snapshot) -> None:
        assert self._drafts is not None
        for clash in self._drafts.follow(disk):
            print(clash, file=sys.stderr)
            if self.inspector:
                self.inspector.complain(clash)
        self._session.offer(self._drafts.files())

    def _took(self, event: InputEvent) -> bool:
        if event.kind == "focus" and self._open:
            self._open.let_go()
        if event.kind == "focus" or (event.kind == "key" and event.name in _MODIFIERS):
            self.tree.input.parse_input_event(event)
            self.tree.tick()
        elif event.kind == "key" and (command := self._commands().get(event.name)):
            if self._open and event.pressed:
                self._open.complaint = ""
            try:
                command() if event.pressed else None
            except ShowdownError as error:
                self._session.reject(error)
            return event.pressed or event.name != "escape"
        elif self._open and self._open.take(event):
            # The game must still hear that what it saw pressed has been let go.
            return event.pressed or event.kind not in ("key", "mouse_button")
        return False

    def _commands(self) -> dict[str, Callable[[], None]]:
        session, commands = self._session, {"f1": self._toggle_inspector}
        if session.watching or self._open or session.paused:
            commands |= {"f7": session.toggle_pause, "f8": session.step_once}
        if session.watching:
            commands |= {"f4": session.take_over, "f5": session.restart, "f6": session.rewind, "f9": session.mark_loop}
            commands |= {"f8": partial(session.step_by, -1)} if is_key_down(self.tree, "shift") else {}
        return commands | ({"escape": session.cancel_seek} if session.seeking else {})

    def _toggle_inspector(self) -> None:
        if self.inspector is None:
            from showdown.tools.inspector.inspector import Inspector

            self._drafts = self._drafts or Drafts(Snapshot(self._files_to_edit()))
            self.inspector = self.tree.root.add_child(Inspector(self._session, self._drafts))
        else:
            self.inspector.toggle()

    def _files_to_edit(self) -> list[Path]:
        return [*self._session.project.parts, *([self._session.run.game] if self._session.run else [])]

    def update(self, size: Vector2, game: Rect2) -> None:
        """Call once a frame, with the window's size and the game's place in it."""
        session, (width, height) = self._session, size - self.room.margins
        if size != self.tree.size:
            self.tree.settings = replace(self.tree.settings, size=size)
        if inspector := self._open:
            inspector.update(size, game)
            self.tree.tick()
        lines = ((inspector and inspector.complaint) or session.file_error or session.script_error).splitlines()
        if lines[_MOST_ERROR_LINES:]:
            lines[_MOST_ERROR_LINES:] = [f"... and {len(lines) - _MOST_ERROR_LINES} more, in the terminal"]
        self.error.show_text("\n".join(line[:400] for line in lines), width)
        is_on_the_bar = inspector and session.watching
        self.status.show_text((inspector and inspector.news) or ("" if is_on_the_bar else session.describe()), width)
        self.status.y = height - self.status.size.y
