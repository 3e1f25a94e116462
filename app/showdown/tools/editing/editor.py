"""What a designer can do to the nodes of a running game, and take back."""

from __future__ import annotations

import re
from collections.abc import Callable
from collections.abc import Set as AbstractSet
from pathlib import Path
from typing import Any, NamedTuple

from showdown.errors import ProjectError, ShowdownError, display_path
from showdown.nodes import Node2D
from showdown.nodes.types import node_types
from showdown.scene.blueprint import make_node, provenance
from showdown.scene.files import Snapshot
from showdown.tools.design_session import DesignSession
from showdown.tools.editing.drafts import Drafts, merged
from showdown.tools.editing.scene_text import SceneText, Steps
from showdown.tools.editing.spelling import for_file, in_one_line
from showdown.tools.timeline.take import Poke, read_for
from showdown.tree.node import Node
from showdown.tree.properties import properties_of

_SQUARE = [[-32, -32], [32, -32], [32, 32], [-32, 32]]
# So that a new node has something to see and to take hold of.
_STARTING_VALUES: dict[str, dict[str, Any]] = {
    "CollisionShape2D": {"shape": {"rectangle": [64, 64]}},
    "ColorRect": {"size": [64, 64], "centered": True},
    "Label": {"text": "Text"},
    "Button": {"text": "Button"},
    "TileMap": {"tiles": {"#": {"color": "gray"}}, "grid": "###\n"},
    **{name: {"polygon": _SQUARE} for name in ("Polygon2D", "LightOccluder2D", "NavigationRegion2D")},
    **{name: {"points": [[0, 0], [96, 0]]} for name in ("Line2D", "Path2D")},
}


class Home(NamedTuple):
    file: Path
    steps: Steps


class State(NamedTuple):
    """One side of an edit: the selected path, and a file's content or a value that only the running game has."""

    selected: str
    content: bytes = b""
    poke: Poke | None = None


class Edit(NamedTuple):
    file: Path | None
    before: State
    after: State


def home_of(node: Node) -> Home | None:
    """The file that the game loaded to make a node, however many instances deep it lies. None if a script made it."""
    steps: Steps = ()
    while (file := provenance(node).scene_file) is None:
        listed = provenance(parent).children if (parent := node.get_parent()) else {}
        if (name := next((name for name, child in listed.items() if child is node), None)) is None:
            return None
        node, steps = parent, (name, *steps)
    return Home(file, steps)


class Editor:
    """The calls that edit act on the selected node. Each raises ShowdownError if it cannot, and nothing has changed."""

    def __init__(self, session: DesignSession, drafts: Drafts) -> None:
        self.session = session
        self.drafts = drafts
        self.selected_path = ""  # A path, since reloads and seeks replace nodes.
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self.remark = ""  # On the latest edit, for whoever shows it.
        self._before_preview: Poke | None = None

    @property
    def selected(self) -> Node | None:
        return self.session.tree.root.get_node_or_null(self.selected_path) if self.selected_path else None

    def select(self, node: Node | None) -> None:
        self.selected_path, self._before_preview = node.get_path() if node else "", None

    def home_for(self, node: Node, name: str) -> Home | None:
        """Where a property would be saved. What spawned an instance also chose its place."""
        home = home_of(node)
        is_spawned = home and not home.steps and node.get_parent() is not self.session.tree.root
        return None if is_spawned and name == "position" else home

    def preview(self, name: str, value: Any) -> None:
        """Show a value in the middle of a drag. `set` ends that."""
        node = self._node()
        poke = self._poke(node, name, value)
        self._before_preview = self._before_preview or self._as_it_is(node, name)
        self.session.reload(self.session.files, (), [poke])

    def set(self, name: str, value: Any) -> None:
        """`value` is as `for_file` gives it. `groups` and `script` count as properties."""
        if name not in properties_of(type(node := self._node())):
            return self._edit(lambda text, steps: text.set_property(steps, name, value))
        before, self._before_preview = self._before_preview or self._as_it_is(node, name), None
        try:
            poke = self._poke(node, name, value)
            if self.home_for(node, name):
                if name == "position":
                    self._check_placing(node, before)
                return self._edit(lambda text, steps: text.set_property(steps, name, value), poke=poke)
        except ShowdownError:
            self.session.reload(self.session.files, (), [before])
            raise
        states = (State(self.selected_path, poke=each._replace(lasts=True)) for each in (before, poke))
        return self._do(Edit(None, *states))

    def reset(self, name: str) -> None:
        """Take a property out of the file."""
        self._edit(lambda text, steps: text.reset_property(steps, name))

    def add(self, key: str, what: str, position: Any = (0, 0)) -> None:
        """A child, whose `type` or `scene` is `what`."""
        name = self._unused_name(
            self._node(), re.sub(r"[\W_]+", "", Path(what).stem.title()) if key == "scene" else what
        )
        node = {"name": name, key: what, **_STARTING_VALUES.get(what, {})}
        if any(position) and issubclass(self._class_of(key, what), Node2D):
            node["position"] = list(position)
        self._edit(lambda text, steps: text.add(steps, node), f"{self.selected_path}/{name}")

    def duplicate(self) -> None:
        name = self._unused_name((node := self._node()).get_parent(), node.name)
        self._edit(lambda text, steps: text.duplicate(steps, name), self._beside(name))

    def rename(self, name: str) -> list[Path]:
        """Gives the other files that have the old name in them."""
        old, home = re.escape((node := self._node()).name).encode(), home_of(node)
        self._edit(lambda text, steps: text.rename(steps, name), self._beside(name))
        project, word = self.session.project, re.compile(rb"""["'/%%]%s["'/:]|\s%s[/:]""" % (old, old))
        files = (file for part in project.parts[:2] for file in self.drafts.disk.listing(part))
        return [file for file in files if home and file != home.file and word.search(self.drafts.read(file))]

    def move(self, way: int) -> None:
        self._edit(lambda text, steps: text.move(steps, way))

    def delete(self) -> None:
        self._edit(lambda text, steps: text.remove(steps), self.selected_path.rpartition("/")[0])

    def undo(self) -> None:
        if self.done:
            self._go(self.done[-1].file, self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._go(self.undone[-1].file, self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())

    def save(self) -> list[Path]:
        """Gives the files written. If one has changed on disk, that is taken in and nothing is written yet."""
        disk, edited = self.drafts.disk.refreshed(self.drafts.unsaved), set(self.drafts.unsaved)
        if changed := disk.changes_since(self.drafts.disk) & edited:
            clashes = self.drafts.follow(disk)
            self._reload(self.drafts.files(), changed)
            names = ", ".join(sorted(map(display_path, changed)))
            words = f"{names} changed on disk, so nothing was saved. The game now has both sets of edits: save again"
            raise ShowdownError("\n".join(clashes) or words)
        return self.drafts.save()

    def _node(self) -> Node:
        if self.session.run is not None:
            self.session.bring_edits_forward()
        for _, before, after in self.done if self.selected is None else ():  # One of those may have renamed it.
            if before.selected == self.selected_path and after.selected.count("/") == before.selected.count("/"):
                self.selected_path = after.selected
        if (node := self.selected) is None:
            raise ShowdownError("select a node first")
        return node

    def _check_placing(self, node: Node, before: Poke) -> None:
        parent, blueprint = node.get_parent(), provenance(node).blueprint
        if parent.__places_children__ or getattr(node, "anchors_preset", "none") != "none":
            raise ShowdownError(
                f"{node.name} is placed by its {'container' if parent.__places_children__ else 'anchors_preset'}"
            )
        if blueprint and before.text != self._as_it_is(make_node(blueprint), "position").text:
            self.remark = f"The game had moved {node.name} from where its file puts it, and may do so again."

    def _beside(self, name: str) -> str:
        return f"{self.selected_path.rpartition('/')[0]}/{name}"

    def _class_of(self, key: str, what: str) -> type:
        project = self.session.project
        return (project.blueprint(project.find_scene(what)).cls if key == "scene" else node_types().get(what)) or Node

    @staticmethod
    def _unused_name(parent: Node, name: str) -> str:
        taken, stem = (
            {*provenance(parent).children, *(each.name for each in parent.get_children())},
            name.rstrip("0123456789"),
        )
        names = (name, *(f"{stem}{number}" for number in range(2, len(taken) + 3)))
        return next(each for each in names if each not in taken)

    def _poke(self, node: Node, name: str, value: Any) -> Poke:
        assert self.session.run is not None
        try:
            read_for(self.session.run, node, name, text := in_one_line(value))
        except ProjectError as error:
            raise ShowdownError(f"{name}: {error.problems[0].message}") from None
        return Poke(node.get_path(), name, text)

    @staticmethod
    def _as_it_is(node: Node, name: str) -> Poke:
        return Poke(node.get_path(), name, in_one_line(for_file(getattr(node, name, None))))

    def _edit(self, change: Callable[[SceneText, Steps], None], select: str = "", poke: Poke | None = None) -> None:
        if (home := home_of(node := self._node())) is None:
            raise ShowdownError(f"{node.get_path()} was made by a script, so it has no place in a file")
        before, running = self.drafts.read(home.file), self.session.files
        if not isinstance(running, Snapshot) or running.read(home.file) != before:
            self._reload(self.drafts.files(), {home.file})  # It says what is wrong with the file, if anything is.
        try:
            change(text := SceneText(before), home.steps)
        except UnicodeDecodeError:
            raise ShowdownError(f"{display_path(home.file)} is not UTF-8, so it is left alone") from None
        if text.content == before:
            return self.session.reload(self.session.files, (), filter(None, [poke]))
        after = State(select or self.selected_path, text.content, poke)
        return self._do(Edit(home.file, State(self.selected_path, before), after))

    def _do(self, edit: Edit) -> None:
        self._go(*edit)
        self.done.append(edit)
        self.undone.clear()

    def _go(self, file: Path | None, start: State, end: State) -> None:
        pokes = list(filter(None, [end.poke]))
        if file is None:
            self.session.reload(self.session.files, (), pokes)
        else:
            content, has_clashed = merged(start.content, end.content, self.drafts.read(file))
            if has_clashed and content == self.drafts.read(file):
                self.remark = f"Those lines of {display_path(file)} have changed on disk since, so they are left alone."
            self._reload(self.drafts.files({file: content}), {file}, pokes)
            self.drafts.keep(file, content)
        self.selected_path = end.selected

    def _reload(self, files: Snapshot, changed: AbstractSet[Path], pokes: list[Poke] | None = None) -> None:
        if self.session.run is None:
            raise ShowdownError("the game is not running")
        if isinstance(latest := self.session.files, Snapshot):
            changed = changed | files.changes_since(latest)
        self.session.reload(files, changed, pokes or ())
