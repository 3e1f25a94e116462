"""Controls that arrange their children."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal

from showdown.canvas.canvas import Canvas
from showdown.canvas.canvas_node import item_of
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2, clamp, total
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.button import Button, Focus
from showdown.nodes.ui.control import Control, has_screen_point
from showdown.resources.rules import NonNegative, ScriptRange
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked

_SHARE_BEFORE = {"begin": 0.0, "center": 0.5, "end": 1.0}
_WHEEL_STEP = 60.0


def _extent(node: Node2D) -> Rect2:
    """What a child takes up, around its own position."""
    if isinstance(node, Control):
        return node.__footprint__()
    rect: Rect2 = node.get_rect() if hasattr(node, "get_rect") else Rect2()
    return rect


class BoxContainer(Control):
    """Lines up its visible children, each tick."""

    separation: Annotated[NonNegative, ScriptRange()] = checked(4.0)
    alignment: Literal["begin", "center", "end"] = checked("begin")
    """Where the children sit along the line, if `size` is longer than they need."""
    cross_alignment: Literal["begin", "center", "end"] = checked("begin")
    """Where each sits across the line: `center` puts a VBoxContainer's children on its middle."""

    __axis__: ClassVar[int]
    __places_children__ = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__content = Vector2.ZERO
        self.__arranged_for: object = None

    def get_rect(self) -> Rect2:
        """Its `size`, grown to hold its children."""
        size = Vector2(*map(max, self.size, self.__content))
        return Rect2(*(-size / 2 if self.centered else Vector2.ZERO), *size)

    def __footprint__(self) -> Rect2:
        self.__arrange()
        return self.get_rect()

    def __arrange(self) -> None:
        boxes = [(child, _extent(child)) for child in self.get_children(Node2D) if child.visible]
        settings = boxes, self.size, self.centered, self.separation, self.alignment, self.cross_alignment
        if self.__arranged_for == settings:
            return
        self.__arranged_for, axis = settings, self.__axis__
        length = total(box.size[axis] + self.separation for _, box in boxes) - self.separation * bool(boxes)
        breadth = max((box.size[1 - axis] for _, box in boxes), default=0.0)
        self.__content = Vector2(breadth, length) if axis else Vector2(length, breadth)
        rect, along = self.get_rect(), Vector2.DOWN if axis else Vector2.RIGHT
        corner = rect.position + along * (rect.size[axis] - length) * _SHARE_BEFORE[self.alignment]
        across = (Vector2.ONE - along) * _SHARE_BEFORE[self.cross_alignment]
        for child, box in boxes:
            child.position = corner - box.position + across * (rect.size - box.size)
            corner += along * (box.size[axis] + self.separation)

    def __start__(self) -> None:
        self.__arrange()
        self.__follow_anchor__()

    def __advance__(self, delta: float) -> None:
        self.__arrange()


class HBoxContainer(BoxContainer):
    """Lines up its children from left to right."""

    __axis__ = 0


class VBoxContainer(BoxContainer):
    """Lines up its children from top to bottom."""

    __axis__ = 1


class ScrollContainer(Control):
    """Shows only the part of its first child that is in its box. It follows the wheel, and the focus."""

    scroll_vertical: float = checked(0.0)
    """How far down it has scrolled."""

    __clips__ = __places_children__ = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__followed: Button | None = None

    def ensure_control_visible(self, control: Control, margin: float = 8.0) -> None:
        """Scroll no further than it takes to show a control that is somewhere below this one."""
        self.__place_content()
        to_here = self.get_global_transform().affine_inverse() * control.get_global_transform()
        box, window = (to_here * control.get_rect()).grow(margin), self.get_rect()
        self.scroll_vertical += min(box.y - window.y, max(0.0, box.end.y - window.end.y))
        self.__place_content()

    def __place_content(self) -> None:
        for content in self.get_children(Node2D)[:1]:
            box, window = _extent(content), self.get_rect()
            self.scroll_vertical = clamp(self.scroll_vertical, 0.0, max(0.0, box.height - window.height))
            content.y = window.y - box.y - self.scroll_vertical

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Canvas).clippers[item_of(self)] = self.get_rect

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(Canvas).clippers[item_of(self)]
        super().__detach__(tree)

    def __advance__(self, delta: float) -> None:
        holder = self.get_tree().service(Focus).holder
        if holder is not None and holder is not self.__followed and self.is_ancestor_of(holder):
            self.ensure_control_visible(holder)
        else:
            self.__place_content()
        self.__followed = holder

    def __gui_input__(self, event: InputEvent) -> None:
        way = {"mouse_wheel_up": -1, "mouse_wheel_down": 1}.get(event.name, 0)
        if (
            way
            and event.pressed
            and event.position
            and self.is_visible_in_tree()
            and has_screen_point(self, event.position)
        ):
            self.scroll_vertical += way * _WHEEL_STEP
            self.get_tree().set_input_as_handled()
