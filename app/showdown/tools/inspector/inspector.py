"""The inspector: the node tree, one node's live properties, collision outlines and frame times."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Transform2D
from showdown.nodes import CollisionShape2D, Node2D
from showdown.nodes.node2d import parent_to_screen, view_of
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.types import node_type_of
from showdown.scene.blueprint import provenance
from showdown.scene.dump import dump_node
from showdown.tools.design_session import DesignSession
from showdown.tools.inspector.panels import ACCENT, DIM, MARGIN, ROW_HEIGHT, Outlines, Row, Table
from showdown.tools.inspector.picking import covers, outline_of, pick
from showdown.tools.inspector.write_back import write_position
from showdown.tree.membership import lineage
from showdown.tree.node import Node
from showdown.tree.properties import properties_of

WIDTH = 400
_UNSEEN = Color.of("#F58BFF")  # Joints, rays, paths, lights and the like.

_MOST_OUTLINES = 500
_FRAMES_BETWEEN_UPDATES = 6
_INDENT = 12
_DRAG_THRESHOLD = 3
_SENSING, _TOUCHING, _DISABLED = Color.of("#3CFFB0"), Color.of("#FF4060"), Color.of("#808080")


def _rounded(value: Any) -> Any:
    if isinstance(value, float):
        return round(value) if round(value, 3).is_integer() else round(value, 3)
    return [_rounded(item) for item in value[:20]] if isinstance(value, list) else value


class Inspector(Node2D):
    """`view` takes the game's screen units to the tools' own."""

    def __init__(self, session: DesignSession) -> None:
        super().__init__()
        self.selected: Node | None = None
        self.view = Transform2D()
        self.message = ""
        self.frame_times: deque[tuple[float, float]] = deque(maxlen=120)
        self._session = session
        self._toggled: set[str] = set()
        self._grab: tuple[Vector2, Vector2] | None = None
        self._dragged = False
        self._frames_until_update = 0
        self._outlines = self.add_child(Outlines())
        self._status, self._nodes, self._properties = (
            self.add_child(Table(color=color)) for color in ("#26214A", "#15122B", "#1D1938")
        )
        self._nodes.split, self._properties.split = 0.6, 0.45

    def update(self, size: Vector2) -> None:
        """Call once a frame, with the size of the tools' screen."""
        if self.selected is not None and self.selected.__state__.tree is not self._session.tree:
            self.selected = None
        self._outlines.show_loops([([self.view * point for point in loop], color) for loop, color in self._loops()])
        self._frames_until_update -= 1
        if self._frames_until_update > 0 and self._status.x == size.x - WIDTH:
            return
        self._frames_until_update = _FRAMES_BETWEEN_UPDATES
        edges = 0, 3 * ROW_HEIGHT + 6, round(size.y * 0.45), size.y
        for table, top, bottom in zip((self._status, self._nodes, self._properties), edges, edges[1:], strict=False):
            table.position, table.size = (size.x - WIDTH, top), Vector2(WIDTH, bottom - top)
        self._status.show_rows(self._status_rows())
        listed = list(self._listed(self._session.tree.root))
        self._nodes.show_rows([self._node_row(*entry) for entry in listed[self._nodes.window(len(listed))]])
        rows = self._property_rows()
        self._properties.show_rows(rows[self._properties.window(len(rows))])

    def handle(self, event: InputEvent) -> None:
        """Act on a pointer event."""
        assert event.position is not None
        point = self.view * event.position
        if event.kind == "mouse_motion":
            return self._drag(event.position)
        self._frames_until_update = 0
        if event.name == "mouse_left" and not event.pressed:
            self._drop()
        elif event.name == "mouse_left" and point.x < self._status.x:
            self._press(event.position)
        elif event.name == "mouse_left" and (index := self._nodes.row_at(point)) is not None:
            self._click_row(index, point.x - self._nodes.x)
        for table in (self._nodes, self._properties):
            if event.pressed and table.row_at(point) is not None:
                table.first += {"mouse_wheel_up": -3, "mouse_wheel_down": 3}.get(event.name, 0)
        return None

    def select(self, node: Node | None) -> None:
        """Show a node's properties, and unfold the tree down to it."""
        self.selected, self.message, self._properties.first = node, "", 0
        if node is not None:
            for ancestor in islice(lineage(node), 1, None):
                if not self._is_open(ancestor):
                    self._toggled ^= {ancestor.get_path()}
            self._nodes.reveal([each for each, _ in self._listed(self._session.tree.root)].index(node))

    def _is_open(self, node: Node) -> bool:
        tree = self._session.tree
        return (node in (tree.root, tree.current_scene)) != (node.get_path() in self._toggled)

    def _listed(self, node: Node, depth: int = 0) -> Iterator[tuple[Node, int]]:
        for child in node.get_children():
            yield child, depth
            if child.get_child_count() and self._is_open(child):
                yield from self._listed(child, depth + 1)

    def _node_row(self, node: Node, depth: int) -> Row:
        mark = "   " if not node.get_child_count() else "-  " if self._is_open(node) else "+ "
        row = Row(mark + node.name, type(node).__name__, min(depth, 12) * _INDENT)
        return row._replace(color=ACCENT) if node is self.selected else row

    def _click_row(self, index: int, x: float) -> None:
        for node, depth in islice(self._listed(self._session.tree.root), index, index + 1):
            if node is self.selected or x < MARGIN + (depth + 1) * _INDENT:
                self._toggled ^= {node.get_path()}
            self.select(node)

    def _status_rows(self) -> list[Row]:
        session, tree = self._session, self._session.tree
        ticking, drawing = zip(*self.frame_times or [(0.0, 0.0)], strict=True)
        times = (
            f"{name} {1000 * sum(each) / len(each):.1f} ms (worst {1000 * max(each):.1f})"
            for name, each in (("tick", ticking), ("draw", drawing))
        )
        keys = "F5 restart   F6 rewind   " * session.watching + "F7 pause   F8 step"
        count = sum(1 for _ in tree.root.walk()) - 1
        return [
            Row(f"tick {tree.ticks}    {count} nodes    seed {tree.seed}"),
            Row("    ".join(times)),
            Row(keys, color=DIM),
        ]

    def _property_rows(self) -> list[Row]:
        if (node := self.selected) is None:
            return [
                Row("Click a node, in the game or in the list.", color=DIM),
                Row("While paused, drag it to move it in its file.", color=DIM),
            ]
        mapping = getattr(provenance(node).blueprint, "last_applied", None)
        place = f"{mapping.location.file}:{mapping.location.line}" if mapping else "made by a script"
        values = dump_node(node)
        from_file = getattr(provenance(node).blueprint, "properties", {})
        # What the script declares and the scene sets is what its author is most likely tuning.
        built_in, first = properties_of(node_type_of(type(node))), ("type", "script", "position")
        names = sorted(values, key=lambda name: (name not in first, name in built_in, name not in from_file))
        layers = self._session.tree.settings.layers
        for name in ("collision_layer", "collision_mask"):
            if isinstance(bits := values.get(name), int) and bits < 1 << len(layers):
                values[name] = [layer for index, layer in enumerate(layers) if bits >> index & 1]
        return [
            Row(node.get_path(), color=ACCENT),
            Row(place if len(place) < 52 else "..." + place[-49:]),
            *(Row(name, json.dumps(_rounded(values[name]), ensure_ascii=False), color=DIM) for name in names),
        ]

    def _loops(self) -> Iterator[tuple[list[Vector2], Color]]:
        nodes = self._session.tree.root.walk()
        loops = ((each, loop) for each in nodes for loop in getattr(each, "__outlines__", list)())
        for node, loop in islice(loops, _MOST_OUTLINES):
            color, view = _UNSEEN, view_of(node if isinstance(node, Node2D) else node.get_parent())
            if isinstance(node, CollisionShape2D):
                touching = isinstance(parent := node.get_parent(), CollisionObject2D) and parent.__physics__.seen
                color = _DISABLED if node.disabled else _TOUCHING if touching else _SENSING
            yield [view * corner for corner in loop], color
        if isinstance(self.selected, Node2D):
            origin = self.selected.get_screen_transform().origin
            yield outline_of(self.selected), ACCENT
            yield [origin + corner for corner in ((-6, 0), (0, -6), (6, 0), (0, 6))], ACCENT

    def _press(self, point: Vector2) -> None:
        node, tree = self.selected, self._session.tree
        near_origin = isinstance(node, Node2D) and node.get_screen_transform().origin.distance_to(point) < 10
        picked = pick(tree, point)
        # A node chosen from the list can be dragged, though a click there would pick its whole instance.
        is_part = node is not None and picked is not None and picked.is_ancestor_of(node) and covers(node, point)
        if not (near_origin or is_part):
            self.select(picked)
        if isinstance(self.selected, Node2D) and (self._session.paused or tree.paused):
            self._grab, self._dragged = (point, self.selected.position), False

    def _drag(self, point: Vector2) -> None:
        if self._grab is None or not isinstance(node := self.selected, Node2D):
            return
        grabbed_at, start = self._grab
        self._dragged |= point.distance_to(grabbed_at) > _DRAG_THRESHOLD
        to_screen = parent_to_screen(node)
        if self._dragged and to_screen.determinant():
            to_parent = to_screen.affine_inverse()
            x, y = start + to_parent * point - to_parent * grabbed_at
            node.position = round(x), round(y)

    def _drop(self) -> None:
        grab, self._grab = self._grab, None
        if grab is None or not self._dragged or not isinstance(node := self.selected, Node2D):
            return
        # The reload moves it for good, so that a rewind, which repeats reloads, moves it at the same tick.
        dropped, node.position = node.position, grab[1]
        try:
            file = write_position(node, dropped)
        except ShowdownError as error:
            self.message = str(error)
            return
        self._session.reload(self._session.project.files.refreshed([file]), {file})
