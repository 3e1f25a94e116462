"""The inspector's layer over the game: it picks, drags and paints, pans and zooms, and draws outlines and trails."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D, clamp
from showdown.nodes import Control, Node2D, TileMap
from showdown.nodes.node2d import view_of
from showdown.render.letterbox import NO_LENS, Lens
from showdown.resources.tiles.notation import EMPTY
from showdown.tools.editing.editor import Editor
from showdown.tools.inspector.handles import Handle, Handles
from showdown.tools.inspector.outlines import Loop, Outlines, cell_outline
from showdown.tools.inspector.painting import Stroke
from showdown.tools.inspector.picking import covers, outline_of, pick
from showdown.tools.inspector.trail import Trail
from showdown.tools.look import ACCENT, BLUE, DIM, FIELD, PINK, TEXT

_REACH = 8.0
_DRAG_THRESHOLD = 3.0
_ZOOM_STEP, _ZOOMS = 2**0.25, (1 / 16, 16.0)
_TICKS_BETWEEN_DOTS = 4


class Stage(Control):
    """Its own coordinates are those of the tools' screen. With a `brush`, the buttons paint and erase."""

    def __init__(self, editor: Editor, guarded: Callable[..., None]) -> None:
        super().__init__()
        self.mouse_filter = "stop"
        self.lens = NO_LENS
        self.game = Rect2(0, 0, 1, 1)
        self.snap = 1
        self.brush = ""
        self.trail = Trail(editor.session)
        self._editor, self._guarded = editor, guarded
        self._outlines = Outlines()
        self._pointer = self._pressed_at = Vector2.ZERO
        self._button = ""
        self._has_moved = False
        self._handle: Handle | None = None
        self._stroke: Stroke | None = None
        self._loops: list[Loop] = []
        self._marks: list[tuple[str, Vector2]] = []
        self._trails: list[list[tuple[int, Vector2]]] = []

    @property
    def fit(self) -> Transform2D:
        """From the game's screen to its place in the window."""
        scale = self.game.width / self._editor.session.tree.size.x
        return Transform2D(scale, 0, 0, scale, *self.game.position)

    @property
    def view(self) -> Transform2D:
        return self.fit * Transform2D(self.lens.zoom, 0, 0, self.lens.zoom, *self.lens.offset)

    def middle_in(self, node: Node2D) -> Vector2:
        """The middle of the view, in a node's coordinates."""
        own = self.view * node.get_screen_transform()
        middle = own.affine_inverse() * self.game.get_center() if own.determinant() else Vector2.ZERO
        return Vector2(*(float(round(part / self.snap) * self.snap) for part in middle))

    def _gui_input(self, event: InputEvent) -> None:
        if event.position is None:
            return
        before, self._pointer = self._pointer, event.position
        if way := {"mouse_wheel_up": 1, "mouse_wheel_down": -1}.get(event.name, 0) * event.pressed:
            self._zoom(way)
        elif event.kind == "mouse_motion" and self._button:
            self._has_moved |= self._pointer.distance_to(self._pressed_at) > _DRAG_THRESHOLD
            self._drag(self._pointer - before)
        elif event.pressed and not self._button:
            self._button, self._pressed_at, self._has_moved = event.name, self._pointer, False
            self._press()
        elif event.name == self._button and not event.pressed:
            self._release()
            self._button, self._handle, self._stroke = "", None, None

    def _zoom(self, way: int) -> None:
        zoom, under = (
            clamp(round(self.lens.zoom * _ZOOM_STEP**way, 9), *_ZOOMS),
            self.view.affine_inverse() * self._pointer,
        )
        zoom = 1.0 if abs(zoom - 1) < 1e-3 else zoom
        self.lens = Lens(zoom, self.fit.affine_inverse() * self._pointer - under * zoom)

    def _press(self) -> None:
        node, point = self._editor.selected, self.view.affine_inverse() * self._pointer
        if self.brush and isinstance(node, TileMap) and self._button != "mouse_middle":
            self._stroke = Stroke(node, self.brush if self._button == "mouse_left" else EMPTY)
            return self._drag(Vector2.ZERO)
        near = (each for each in self._handles() if each.at.distance_to(self._pointer) <= _REACH)
        handle = next(near, None)
        if self._button == "mouse_right" and handle and handle.removed:
            self._guarded(self._editor.set, handle.name, handle.removed())
        elif self._button == "mouse_left":
            picked = pick(self._editor.session.tree, point)
            # A node chosen from the list can be dragged, though a click there would pick its instance or a part of it.
            is_kept = (
                node and picked and (picked.is_ancestor_of(node) or node.is_ancestor_of(picked)) and covers(node, point)
            )
            if not (handle or (is_kept and node is not self._editor.session.tree.current_scene)):
                self._editor.select(node := picked)
            if isinstance(node, Node2D) and (handle or self._handles()):
                is_moved = handle is None or handle.look == "move"
                self._handle = Handles(node, self.view, self.snap).moving(self._pointer) if is_moved else handle
        return None

    def _drag(self, moved: Vector2) -> None:
        node = self._editor.selected
        if self._stroke and isinstance(node, TileMap):
            own = self.view * node.get_screen_transform()
            if own.determinant() and self._stroke.reach(own.affine_inverse() * self._pointer):
                self._guarded(self._editor.preview, self._stroke.name, self._stroke.text)
        elif self._handle and self._has_moved:
            self._guarded(
                self._editor.preview,
                self._handle.name,
                self._handle.value(self._pointer + self._handle.at - self._pressed_at),
            )
        elif self._button != "mouse_left":
            self.lens = self.lens._replace(offset=self.lens.offset + moved / self.fit.get_scale().x)

    def _release(self) -> None:
        if self._stroke:
            self._editor.remark = "A grid grows only to the right and down." * self._stroke.has_left_the_grid
            self._guarded(self._editor.set, self._stroke.name, self._stroke.text)
        elif self._handle and self._has_moved:
            self._guarded(
                self._editor.set,
                self._handle.name,
                self._handle.value(self._pointer + self._handle.at - self._pressed_at),
            )
        elif self._handle and self._button == "mouse_left" and self._handle.look == "move":
            point = self.view.affine_inverse() * self._pointer
            self._editor.select(pick(self._editor.session.tree, point) or self._editor.selected)

    def _handles(self) -> list[Handle]:
        node = self._editor.selected
        is_painted = self.brush and isinstance(node, TileMap)
        return Handles(node, self.view, self.snap).all() if isinstance(node, Node2D) and not is_painted else []

    def refresh(self) -> None:
        tree, node, view = self._editor.session.tree, self._editor.selected, self.view
        self.trail.note(self._editor.selected_path, node)
        loops, trails = self._outlines.seen(tree, view, self.game), []
        if self.lens != NO_LENS:
            loops.append(([view * (tree.size * corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))], DIM))
        if isinstance(node, Node2D):
            loops.append(([view * corner for corner in outline_of(node)], ACCENT))
            own, world = view * node.get_screen_transform(), view * view_of(node)
            if self.brush and isinstance(node, TileMap) and own.determinant():
                loops.append(([own * each for each in cell_outline(node, own.affine_inverse() * self._pointer)], TEXT))
            trails = [
                [(tick, world * each[tick]) for tick in sorted(each)] for each in (self.trail.before, self.trail.now)
            ]
        marks: list[tuple[str, Vector2]] = [(each.look, each.at) for each in self._handles()]
        if (loops, marks, trails) != (self._loops, self._marks, self._trails):
            self._loops, self._marks, self._trails = loops, marks, trails
            self.queue_redraw()

    def _draw(self) -> None:
        for corners, color in self._loops:
            self._draw_lines([*corners, *corners[:1]], color)
        for trail, color in zip(self._trails, (DIM, PINK), strict=False):
            dots = [point for tick, point in trail if tick % _TICKS_BETWEEN_DOTS == 0]
            self._draw_lines([point for _, point in trail[:: 1 + len(trail) // 300]], color)
            for point in dots[:: 1 + len(dots) // 150]:
                self.draw_circle(point, 3, color)
        for look, at in reversed(self._marks):
            if look in ("turn", "scale"):
                self.draw_line(self._marks[-1][1], at, BLUE.with_alpha(0.5), 1)
            color, side = BLUE if look in ("turn", "scale") else ACCENT, 6.0 if look == "new point" else 10.0
            for shade, width in ((FIELD, side + 3), (color, side)):
                self.draw_rect(
                    (at - (width / 2, width / 2), (width, width)),
                    shade,
                    corner_radius=0 if look in ("scale", "point") else width / 2,
                )

    def _draw_lines(self, points: list[Any], color: Color) -> None:
        # A dark line below each, so that it shows on any colour.
        for shade, width in ((FIELD, 3.5), (color, 1.5)):
            for start, end in pairwise(points):
                self.draw_line(start, end, shade, width)
