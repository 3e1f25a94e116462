"""What Node2D and CanvasLayer share: a slot in the canvas, visibility and colour."""

from __future__ import annotations

from typing import Any, ClassVar

from showdown.canvas.canvas import ALPHA, BLANK_ROW, RED, VISIBLE, Canvas, CanvasItem, Drawing
from showdown.errors import ShowdownError
from showdown.math.color import Color, ColorLike
from showdown.resources.asset import AssetLoader
from showdown.tree.node import Node, SceneTree
from showdown.tree.script_values import fitter_for, fitting


class CanvasNode(Node):
    """Base of the nodes that can be seen, or that move what can."""

    __slots__ = ("__above__", "__item__", "__row__")
    __paints__: ClassVar[bool] = False
    __has_own_draw__: ClassVar[bool] = False
    __is_layer__: ClassVar[bool] = False

    def __init__(self, **properties: Any) -> None:
        # An array of its own outside the tree, and a view into Canvas.rows inside it.
        self.__row__: Any = BLANK_ROW[:]
        self.__item__: CanvasItem | None = None
        self.__above__: Any = False  # In the tree, the node that its transform is relative to, or None.
        super().__init__()

    @property
    def visible(self) -> bool:
        """If false, this node and its children are not drawn. They still run their scripts and still collide."""
        return bool(self.__row__[VISIBLE])

    @visible.setter
    def visible(self, visible: bool) -> None:
        self.__row__[VISIBLE] = 1.0 if visible else 0.0

    @property
    def modulate(self) -> Color:
        """The colours of this node and its children are multiplied by this one, so white changes nothing."""
        return Color(*self.__row__[RED : ALPHA + 1])

    @modulate.setter
    def modulate(self, color: ColorLike) -> None:
        for column, channel in enumerate(
            color if type(color) is Color else fitting("modulate", fitter_for(Color), color), RED
        ):
            self.__row__[column] = channel

    @property
    def alpha(self) -> float:
        """This is the opacity of `modulate`, from 0 for invisible to 1 for opaque."""
        return float(self.__row__[ALPHA])

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self.__row__[ALPHA] = alpha

    def show(self) -> None:
        """Show this node, by setting `visible` to true."""
        self.visible = True

    def hide(self) -> None:
        """Hide this node and its children, by setting `visible` to false."""
        self.visible = False

    def is_visible_in_tree(self) -> bool:
        """Whether this node and each one that it inherits visibility from is visible."""
        above = self.__tint_parent__()
        return self.visible and (above is None or above.is_visible_in_tree())

    def queue_redraw(self) -> None:
        """Have this node drawn again, and its `_draw` run at the end of the tick.

        Changing a built-in property does this by itself.
        """
        if (item := self.__item__) is not None and self.__paints__:
            item.canvas.redraw(item)

    def __drawing__(self, load_asset: AssetLoader) -> Drawing:
        return Drawing([])

    def __tint_parent__(self) -> CanvasNode | None:
        """The node that it takes colour and visibility from."""
        return None

    def __link__(self) -> None:
        """Tell the canvas what it hangs from, and where it comes in the draw order."""
        raise NotImplementedError

    def __attach__(self, tree: SceneTree) -> None:
        self.__item__ = tree.service(Canvas).claim(self)
        self.__link__()

    def __detach__(self, tree: SceneTree) -> None:
        item = item_of(self)
        item.canvas.release(item)
        self.__item__, self.__above__ = None, False

    def __reordered__(self, tree: SceneTree) -> None:
        if self.__paints__:
            tree.service(Canvas).reorder(item_of(self))


def item_of(node: CanvasNode) -> CanvasItem:
    """A node's place in the canvas. Raises if it is outside the tree."""
    if (item := node.__item__) is None:
        node.get_tree()
        raise ShowdownError(f"{node.get_path()} is not inside the tree")
    return item
