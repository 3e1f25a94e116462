"""Controls that arrange their children."""

from __future__ import annotations

from typing import Annotated, ClassVar, Literal

from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2, total
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.cells import (
    divide,
    greatest_need,
    joint_length,
    line_up,
    members,
    need_of,
    place,
    ratio_of,
    starts_of,
)
from showdown.nodes.ui.control import Control, Widget
from showdown.nodes.ui.painting import draw_box, draw_focus
from showdown.nodes.ui.placed import SizeFlags, content
from showdown.nodes.ui.skin import State
from showdown.nodes.ui.styled import look
from showdown.resources.rules import NonNegative, ScriptRange, within
from showdown.tree.observed import observed

_SHARE_BEFORE = {"begin": 0.0, "center": 0.5, "end": 1.0}
_ACROSS: dict[str, SizeFlags] = {
    "begin": "shrink_begin",
    "center": "shrink_center",
    "end": "shrink_end",
    "fill": "fill",
}


class BoxContainer(Control):
    """Lines up its visible children."""

    separation: Annotated[NonNegative, ScriptRange()] = observed(4.0, "__relayout__")
    """There are this many units between one child and the next."""
    alignment: Literal["begin", "center", "end"] = observed("begin", "__relayout__")
    """The children sit at this part of the line, if the container's `size` is longer than they need."""
    cross_alignment: Literal["begin", "center", "end", "fill"] = observed("begin", "__relayout__")
    """This places each child across the line, so in a VBoxContainer `center` centres each one horizontally.

    `fill` stretches the children instead.
    """

    __axis__: ClassVar[int]
    __places_children__ = True
    __content = Vector2.ZERO

    def get_rect(self) -> Rect2:
        """Return the container's box in its own coordinates, which is `size` grown to hold the children."""
        size = Vector2(*map(max, self.size, self.__content))
        return Rect2(*(-size / 2 if self.centered else Vector2.ZERO), *size)

    def __measure__(self, axis: int) -> float:
        if axis == self.__axis__:
            return joint_length([need_of(child, axis, "shrink_begin") for child in members(self)], self.separation)
        return greatest_need(members(self), axis, _ACROSS[self.cross_alignment])

    def __arrange__(self, axis: int) -> None:
        self.__content = self.__content._replace(**{"xy"[axis]: content(self, axis)})
        rect = self.get_rect()
        if axis == self.__axis__:
            line_up(members(self), axis, rect, self.separation, _SHARE_BEFORE[self.alignment])
            return
        for child in members(self):
            place(child, axis, rect[axis], rect.size[axis], _ACROSS[self.cross_alignment])


class HBoxContainer(BoxContainer):
    """An HBoxContainer lines up its visible children from left to right.

    ```yaml
    - name: Status
      type: HBoxContainer
      separation: 24
      children: [{name: Lives, type: Label, text: Lives 3}, {name: Score, type: Label, text: Score 0}]
    ```
    """

    __axis__ = 0


class VBoxContainer(BoxContainer):
    """A VBoxContainer lines up its visible children from top to bottom.

    ```yaml
    - name: Menu
      type: VBoxContainer
      anchors_preset: center
      separation: 12
      children: [{name: Play, type: Button, text: Play}, {name: Quit, type: Button, text: Quit}]
    ```
    """

    __axis__ = 1


class Frame(Widget):
    """Gives each child all the room inside its margins."""

    __places_children__ = True
    __usual_flag__: ClassVar[SizeFlags] = "fill"

    def __margins__(self, axis: int) -> tuple[float, float]:
        return 0.0, 0.0

    def __members__(self) -> list[Node2D]:
        return members(self)

    def __measure__(self, axis: int) -> float:
        return greatest_need(self.__members__(), axis, self.__usual_flag__) + total(self.__margins__(axis))

    def __arrange__(self, axis: int) -> None:
        rect, (before, after) = self.get_rect(), self.__margins__(axis)
        for child in self.__members__():
            place(child, axis, rect[axis] + before, rect.size[axis] - before - after, self.__usual_flag__)


class CenterContainer(Frame):
    """A CenterContainer keeps its children in its middle, at their own sizes.

    ```yaml
    - name: Middle
      type: CenterContainer
      anchors_preset: full_rect
      children: [{name: Message, type: Label, text: Paused}]
    ```
    """

    __usual_flag__ = "shrink_center"


class MarginContainer(Frame):
    """A MarginContainer keeps a gap round its children, which fill the rest of its box.

    ```yaml
    - name: Page
      type: MarginContainer
      anchors_preset: full_rect
      margin: 24
      children: [{name: Paper, type: ColorRect, color: ivory}]
    ```
    """

    margin: float = observed(0.0, "__relayout__")
    """The gap is this many units on each side that has no margin of its own, such as `margin_left`."""
    margin_left: float | None = observed(None, "__relayout__")
    """The gap on the left is this many units, or `margin` if this is None."""
    margin_top: float | None = observed(None, "__relayout__")
    """The gap at the top is this many units, or `margin` if this is None."""
    margin_right: float | None = observed(None, "__relayout__")
    """The gap on the right is this many units, or `margin` if this is None."""
    margin_bottom: float | None = observed(None, "__relayout__")
    """The gap at the bottom is this many units, or `margin` if this is None."""

    def __margins__(self, axis: int) -> tuple[float, float]:
        before, after = (self.margin_top, self.margin_bottom) if axis else (self.margin_left, self.margin_right)
        return self.margin if before is None else before, self.margin if after is None else after


class PanelContainer(Frame):
    """A PanelContainer draws the theme's panel behind its children, and grows to hold them.

    ```yaml
    - name: Notice
      type: PanelContainer
      anchors_preset: center
      children: [{name: Message, type: Label, text: Game over}]
    ```

    A click on the panel does not reach what is behind it.
    """

    __theme_type__ = "PanelContainer"
    __usual_filter__ = "stop"

    def __margins__(self, axis: int) -> tuple[float, float]:
        return (padding := look(self, ()).padding[axis]), padding

    def __states__(self) -> tuple[State, ...]:
        return super().__states__() if self.__kept_focus_mode__ == "all" or self.__callbacks__ else ()

    def __draw__(self, pen: DrawList) -> None:
        draw_focus(pen, style := look(self), self.get_rect())
        draw_box(pen, style, self.get_rect(), hover=0.4)


class GridContainer(Widget):
    """A GridContainer puts its visible children in rows, from left to right and then from top to bottom.

    ```yaml
    - name: Form
      type: GridContainer
      columns: 2
      children: [{name: Title, type: Label, text: Volume}, {name: Volume, type: HSlider}]
    ```

    A column or row takes a share of the spare room if the size flags of any child in it say to expand.
    """

    columns: Annotated[int, within(1, 1000)] = observed(1, "__relayout__")
    """Each row holds this many children."""
    h_separation: NonNegative = observed(4.0, "__relayout__")
    """There are this many units between one column and the next."""
    v_separation: NonNegative = observed(4.0, "__relayout__")
    """There are this many units between one row and the next."""

    __places_children__ = True

    def __tracks(self, axis: int) -> tuple[list[list[Node2D]], list[float], float]:
        """The columns or rows, what each needs, and the gap between them."""
        children, count = members(self), self.columns
        tracks = [children[first : first + count] for first in range(0, len(children), count)]
        tracks = tracks if axis else [children[first::count] for first in range(min(count, len(children)))]
        needs = [greatest_need(track, axis, "fill") for track in tracks]
        return tracks, needs, self.v_separation if axis else self.h_separation

    def __measure__(self, axis: int) -> float:
        return joint_length(*self.__tracks(axis)[1:])

    def __arrange__(self, axis: int) -> None:
        rect, (tracks, needs, gap) = self.get_rect(), self.__tracks(axis)
        lengths = divide(rect.size[axis], needs, [max(ratio_of(each, axis) for each in track) for track in tracks], gap)
        for track, cell in zip(tracks, starts_of(rect[axis], lengths, gap), strict=True):
            for child in track:
                place(child, axis, *cell, "fill")
