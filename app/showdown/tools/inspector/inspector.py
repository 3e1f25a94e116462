"""The inspector: its panels, its shortcuts, and the commands that they lead to."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from showdown.backends.pyglet.window import ToolsRoom
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, display_path
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes import Button, ColorRect, Label, LineEdit, Node2D, OptionButton, TabContainer, TileMap
from showdown.nodes.types import is_script_class, node_types
from showdown.nodes.ui.focus import Focus, is_key_down
from showdown.nodes.ui.gui import Gui
from showdown.render.letterbox import NO_LENS
from showdown.scene.blueprint import provenance
from showdown.tools.design_session import DesignSession, Wish
from showdown.tools.editing.drafts import Drafts
from showdown.tools.editing.editor import Editor, home_of
from showdown.tools.inspector import bar
from showdown.tools.inspector.activity import Costs, SignalLog
from showdown.tools.inspector.choices import scene_names
from showdown.tools.inspector.external import open_in_editor, script_line
from showdown.tools.inspector.node_list import NodeList
from showdown.tools.inspector.painting import brushes_for
from showdown.tools.inspector.popups import Chooser, ColorPicker, Popup
from showdown.tools.inspector.sheet import Sheet
from showdown.tools.inspector.stage import Stage
from showdown.tools.look import DIM, GAP, PANEL, ROW, button, in_a_row
from showdown.tools.timeline.as_test import write_test

WIDTH = 400.0

_LEAST_WINDOW = Vector2(800.0, 600.0)
_EDGE, _STEP = 6.0, ROW + GAP
_FRAMES_BETWEEN_UPDATES = 6
_NEWS_SECONDS = 5.0
_SNAPS = {"No snap": 1, **{f"Snap {step}": step for step in (4, 8, 16, 32, 64)}}
_NO_BRUSH = "No brush"


class Inspector(Node2D):
    """`complaint` is why the last command was refused, and `news` what it did."""

    def __init__(self, session: DesignSession, drafts: Drafts) -> None:
        super().__init__()
        self.editor = editor = Editor(session, drafts)
        self.complaint = ""
        self.frame_times: deque[tuple[float, float]] = deque(maxlen=120)
        self._session = session
        self._news = "", 0.0
        self._frames_until_update = 0
        self._pointer = Vector2.ZERO
        self._popup: Popup | None = None
        self._programs: list[object] = []  # Or Python would warn of each that is still running.
        self.stage = self.add_child(Stage(editor, self.guarded))
        self.panel = panel = self.add_child(ColorRect(color=PANEL, mouse_filter="stop"))
        self.bar = self.add_child(bar.Bar(session, self.guarded, self.save_as_test)) if session.watching else None
        self._shortcuts: dict[str, Callable[[], object]] = {
            "s": self.save, "z": editor.undo, "y": editor.redo, "d": editor.duplicate, "a": self.ask_what_to_add,
            "up": partial(editor.move, -1), "down": partial(editor.move, 1), "f": lambda: self._search.grab_focus(),
            "0": lambda: setattr(self.stage, "lens", NO_LENS),
        }  # fmt: skip

        def command(text: str, width: float, key: str, tip: str = "") -> Button:
            return button(
                text, width, partial(self.guarded, self._shortcuts[key]), f"Ctrl-{key.title()}{tip and ': '}{tip}"
            )

        self._undo, self._redo, self._save = (
            command("Undo", 44, "z"),
            command("Redo", 44, "y"),
            command("Save", 52, "s"),
        )
        in_a_row(
            panel, (_EDGE, _EDGE), command("Add", 40, "a", "a node or an instance, under the selected one"),
            command("Copy", 44, "d"), command("Up", 32, "up"), command("Down", 48, "down"),
            button("Delete", 56, partial(self.guarded, editor.delete), "Delete"), self._undo, self._redo, self._save,
        )  # fmt: skip
        self._search = LineEdit(size=(128, ROW), placeholder_text="Search nodes")
        snap = OptionButton(items=list(_SNAPS), size=(88, ROW), focus_mode="none")
        self._brush = OptionButton(
            size=(92, ROW), focus_mode="none", tooltip_text="The left button paints, and the right erases"
        )
        in_a_row(
            panel,
            (_EDGE, _EDGE + _STEP),
            self._search,
            snap,
            command("View 1:1", 64, "0", "undo pan and zoom"),
            self._brush,
        )
        self.nodes = panel.add_child(NodeList(partial(setattr, editor, "selected_path"), focus_mode="none"))
        self._source, self._script = (
            button("", width, partial(self.guarded, self.open_file, is_script), "Open it in your editor")
            for width, is_script in ((212, False), (172, True))
        )
        self._files = panel.add_child(Node2D())
        in_a_row(self._files, (_EDGE, 0), self._source, self._script)
        self.tabs = panel.add_child(TabContainer(focus_mode="none"))
        self.sheet, self.signals, self.costs = (
            Sheet(self),
            SignalLog(session, focus_mode="none"),
            Costs(session, focus_mode="none"),
        )
        self.sheet.name = "Properties"
        for page in (self.sheet, self.signals, self.costs):
            self.tabs.add_child(page)
        self._figures = panel.add_child(Label(color=DIM, font_size=12))
        self._search.text_changed.connect(partial(setattr, self.nodes, "search"))
        self._search.text_submitted.connect(self._take_first_found)
        snap.item_selected.connect(lambda index: setattr(self.stage, "snap", list(_SNAPS.values())[index]))
        session.after_tick.append(self._after_games_tick)

    @property
    def room(self) -> ToolsRoom:
        return ToolsRoom(Vector2(WIDTH, bar.HEIGHT * bool(self.bar)), _LEAST_WINDOW)

    @property
    def news(self) -> str:
        return self._news[0] if time.monotonic() < self._news[1] else ""

    def let_go(self) -> None:
        """End any drag where it is, since the button's release will not come here."""
        tree = self.get_tree()
        for held in [each for each in tree.input.__state__.held.values() if each.kind == "mouse_button"]:
            tree.input.parse_input_event(InputEvent("mouse_button", held.name, 0.0, self._pointer))
        tree.tick()

    def toggle(self) -> None:
        self.let_go()
        self.get_tree().service(Focus).give_to(None)
        self.visible = not self.visible
        self.signals.follow(None)
        self.costs.measure(False)

    def _take_first_found(self) -> None:
        self.nodes.refresh(self._session.tree, self.editor.selected)
        self.nodes.choose_first()
        self._search.clear()
        self._search.release_focus()

    def _after_games_tick(self) -> None:
        if self.visible:
            self.stage.trail.note(self.editor.selected_path, self.editor.selected)
            self.costs.count_tick()

    # Each frame.

    def take(self, event: InputEvent) -> bool:
        """Act on an event of the game's window, if it is the inspector's. The pointer always is."""
        tree, has_popup = self.get_tree(), self._popup is not None and self._popup.is_inside_tree()
        is_busy = tree.input.__state__.is_typing or has_popup or tree.service(Gui).popup is not None
        has_command = (is_key_down(tree, "ctrl") and not is_key_down(tree, "alt")) or is_key_down(tree, "meta")
        key, is_release = (
            event.name * (event.kind == "key" and event.pressed),
            event.kind == "key" and not event.pressed,
        )
        if event.pressed and event.kind in ("key", "mouse_button"):
            self.complaint = ""
        if event.kind in ("mouse_button", "mouse_motion") and event.position:
            self._pointer = self.stage.fit * event.position
            event = replace(event, position=self._pointer)
        elif has_command and key in self._shortcuts and (key == "s" or not is_busy):
            tree.service(Focus).give_to(None)
            self.guarded(self._shortcuts["y" if key == "z" and is_key_down(tree, "shift") else key])
            return True
        elif key == "delete" and not is_busy and self.editor.selected:
            self.guarded(self.editor.delete)
            return True
        elif not (is_release or (is_busy and (event.kind in ("key", "text") or event.name == "clipboard"))):
            return False
        tree.input.parse_input_event(event)
        tree.tick()
        if key == "escape" or not (tree.input.__state__.is_typing or tree.service(Gui).popup):
            tree.service(Focus).give_to(None)
        if key == "escape":
            self._close_popup()
        if event.kind != "mouse_motion":
            self._frames_until_update = 0
        return True

    def update(self, size: Vector2, game: Rect2) -> None:
        """Call once a frame, with the window's size and the game's place in it."""
        session, node, (width, height) = self._session, self.editor.selected, size - self.room.margins
        if (width, height) != self.stage.size:
            self._lay_out(width, height)
        self.stage.game = game
        self.stage.refresh()
        self.signals.follow(node)
        if self.bar:
            self.bar.refresh(size)
        self._frames_until_update -= 1
        if self._frames_until_update > 0:
            return
        self._frames_until_update = _FRAMES_BETWEEN_UPDATES
        self.nodes.refresh(session.tree, node)
        self.costs.measure(self.costs.visible)
        self.signals.refresh()
        if self.sheet.visible:
            self.sheet.refresh(node)
        self._undo.disabled, self._redo.disabled = not self.editor.done, not self.editor.undone
        self._save.text, self._save.disabled = ("Save", False) if self.editor.drafts.unsaved else ("Saved", True)
        for link, is_script in ((self._source, False), (self._script, True)):
            place = self._place_of(is_script)
            link.visible = place is not None
            if place is not None:
                link.text = f"{whole if len(whole := display_path(place[0])) < 27 else place[0].name}:{place[1]}"
        self._refresh_brush(node)
        self._figures.text = self._figures_text()

    def _lay_out(self, width: float, height: float) -> None:
        self.stage.size, self.panel.x, self.panel.size = Vector2(width, height), width, Vector2(WIDTH, height)
        top, inner = _EDGE + 2 * _STEP, WIDTH - 2 * _EDGE
        self.nodes.position, self.nodes.size = (_EDGE, top), Vector2(inner, round(height * 0.3))
        self._files.y = self.nodes.y + self.nodes.size.y + GAP
        self.tabs.position, self._figures.position = (_EDGE, self._files.y + _STEP), (_EDGE, height - 18)
        self.tabs.size = Vector2(inner, self._figures.y - self.tabs.y - 2)
        self.signals.size = self.costs.size = self.sheet.size = Vector2(inner, 40)

    def _refresh_brush(self, node: object) -> None:
        brushes = brushes_for(node) if isinstance(node, TileMap) else []
        if (items := (_NO_BRUSH, *(f"Paint {each}" for each in brushes))) != self._brush.items:
            self._brush.items, self._brush.selected = items, 0
        self._brush.visible, self.stage.brush = bool(brushes), ["", *brushes][self._brush.selected]

    def _figures_text(self) -> str:
        tree, (ticking, drawing) = self._session.tree, zip(*self.frame_times or [(0.0, 0.0)], strict=True)
        times = (
            f"{name} {1000 * sum(each) / len(each):.1f} ms ({1000 * max(each):.0f})"
            for name, each in (("run", ticking), ("draw", drawing))
        )
        return "   ".join(
            [f"tick {tree.ticks}", f"{sum(1 for _ in tree.root.walk()) - 1} nodes", f"seed {tree.seed}", *times]
        )

    # Commands.

    def guarded(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
            self.complaint = ""
            if self.editor.remark:
                self._tell(self.editor.remark)
        except ShowdownError as error:
            self.complain(str(error))
        self.editor.remark = ""

    def complain(self, words: str) -> None:
        self.complaint, self._news = words, ("", 0.0)

    def _tell(self, words: str) -> None:
        self._news = words, time.monotonic() + _NEWS_SECONDS

    def save(self) -> None:
        saved = self.editor.save()
        live_only = " Edits to what scripts made last for this run only." * any(
            each.file is None for each in self.editor.done
        )
        self._tell((f"Saved {', '.join(map(display_path, saved))}." if saved else "Nothing to save.") + live_only)

    def rename(self, name: str) -> None:
        if others := self.editor.rename(name.strip()):
            self._tell(f"The old name is still in {', '.join(map(display_path, others[:5]))}")

    def ask_what_to_add(self) -> None:
        if (parent := self.editor.selected or self._session.tree.current_scene) is None:
            raise ShowdownError("there is no scene to add to")
        self.editor.select(parent)
        is_top = parent.get_parent() is self._session.tree.root
        place = self.stage.middle_in(parent) if is_top and isinstance(parent, Node2D) else Vector2.ZERO

        project, home = self._session.project, home_of(parent)
        scenes = [name for name in scene_names(project) if not home or project.scenes / name != home.file]

        def add(what: str) -> None:
            self.guarded(self.editor.add, "type" if what in node_types() else "scene", what, place)

        self.choose(f"Add under {parent.name}", [*scenes, *sorted(node_types())], add)

    def open_file(self, is_script: bool) -> None:
        if place := self._place_of(is_script):
            self._programs.append(open_in_editor(*place))

    def _place_of(self, is_script: bool) -> tuple[Path, int] | None:
        if (node := self.editor.selected) is None:
            return None
        if is_script:
            return script_line(type(node), self._session.files) if is_script_class(type(node)) else None
        mapping = getattr(provenance(node).blueprint, "last_applied", None)
        return (mapping.document.file, mapping.location.line) if mapping and mapping.document.file else None

    def save_as_test(self) -> None:
        """The run is first played again from its start with the files as they are, as the test will play it."""
        session, path = self._session, self.editor.selected_path
        if self.editor.selected is None or self.editor.drafts.unsaved:
            raise ShowdownError(
                "save your edits first" if self.editor.selected else "select the node that the test is about"
            )

        def write() -> None:
            if session.run is None or (node := session.tree.root.get_node_or_null(path)) is None:
                raise ShowdownError(f"played from the start with your edits, the run has no {path} at this tick")
            self._tell(f"Wrote {display_path(write_test(session.run, node))} and its replay.")

        session.loop_start = session.loop_end = None
        session.seek(Wish(session.tree.ticks, edits_from=-1, then=partial(self.guarded, write)))

    def choose(self, title: str, choices: list[str], on_chosen: Callable[[str], None]) -> None:
        self._open(Chooser(self._popup_box(340), title, choices, on_chosen))

    def pick_color(self, title: str, color: Color, on_change: Callable[[Color, bool], None]) -> None:
        self._open(ColorPicker(self._popup_box(220), title, color, on_change))

    def _popup_box(self, height: float) -> Rect2:
        return Rect2(self.panel.x + _EDGE, _EDGE + _STEP, WIDTH - 2 * _EDGE, height)

    def _open(self, popup: Popup) -> None:
        self._close_popup()
        self._popup = self.add_child(popup)

    def _close_popup(self) -> None:
        if self._popup is not None and self._popup.is_inside_tree():
            self._popup.queue_free()
