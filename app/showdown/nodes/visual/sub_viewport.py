"""Views of a world that are drawn into pictures."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.canvas.canvas import WORLD, Canvas
from showdown.canvas.canvas_node import CanvasNode, item_of
from showdown.canvas.commands import Picture
from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.control import INTERFACE_PROPERTIES, Control
from showdown.nodes.ui.placed import Placed
from showdown.nodes.visual.camera2d import Cameras
from showdown.resources.bitmap import Live
from showdown.resources.rules import Checked, within
from showdown.resources.texture import MAX_SIDE, Texture
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked, observed
from showdown.tree.paths import NodePath


def _check_size(size: Vector2) -> None:
    if not all(1 <= side <= MAX_SIDE for side in size):
        raise ValueError(f"each side is from 1 to {MAX_SIDE}")


class _ViewportTexture(Texture):
    def __init__(self, viewport: SubViewport) -> None:
        self._viewport = viewport

    def __twin__(self, twins: dict[Any, Any]) -> Texture:
        """What a duplicate of something that shows it should show."""
        viewport: SubViewport = twins.get(self._viewport, self._viewport)
        return viewport.get_texture()

    @property
    def _art(self) -> Live:  # type: ignore[override]
        return self._viewport.__art__

    @property
    def size(self) -> Vector2:  # type: ignore[override]
        return self._viewport.size


class _Viewport(CanvasNode):
    __is_layer__ = True


class SubViewport(_Viewport):
    """A SubViewport draws the nodes below it into a picture, through a Camera2D of its own.

    Its parent shows the picture, if the parent is a SubViewportContainer or has an empty `texture`. All viewports share
    one physics world.
    """

    size: Annotated[Vector2, Checked(_check_size)] = observed(Vector2(512.0, 512.0), "__reshape")
    """The picture is this many units wide and high."""
    world_2d: Annotated[str, NodePath(_Viewport, "a SubViewport, or be /root")] = checked("")
    """The viewport also shows the world at this path, which is `/root` for the screen's, or another SubViewport."""
    transparent_bg: bool = checked(False)
    """If true, the picture is clear where nothing is drawn, instead of having the game's background colour."""
    lighting: bool = checked(True)
    """If false, the viewport ignores lights and CanvasModulate, which suits a minimap."""
    pixelated: bool = observed(False, "__reshape")
    """If true, the picture has one pixel to a unit, however large the window is."""

    __node_paths__ = ("world_2d",)

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__art__ = Live(self.size, is_vector=True)
        self.__texture = _ViewportTexture(self)

    def get_texture(self) -> Texture:
        """Return the viewport's live picture, which any node can take as its `texture`."""
        return self.__texture

    def get_camera_2d(self) -> Any:
        """Return the camera that this viewport is using, or None if there is none."""
        return self.get_tree().service(Cameras).inner[item_of(self).slot].current

    def __world__(self) -> int:
        other = self.get_node_or_null(self.world_2d) if self.world_2d else self
        return (
            WORLD if other is self.get_tree().root else item_of(other if isinstance(other, SubViewport) else self).slot
        )

    def __is_wanted__(self) -> bool:
        return self.visible and ((host := self.__host()) is None or host.is_visible_in_tree())

    def __is_at__(self, point: Vector2) -> bool:
        if (host := self.__host()) is None or not (host.is_visible_in_tree() and self.__to_screen__().determinant()):
            return False
        outer = item_of(host).canvas.viewport_of(item_of(host))
        is_inside = Rect2(0.0, 0.0, *self.size).has_point(self.__to_screen__().affine_inverse() * point)
        return is_inside and (outer is None or outer.__is_at__(point))

    def __to_screen__(self) -> Transform2D:
        if (host := self.__host()) is None or not hasattr(host, "get_rect"):
            return Transform2D()
        x, y, width, height = host.__rect_for__(self) if isinstance(host, SubViewportContainer) else host.get_rect()
        return host.get_screen_transform() * Transform2D(width / self.size.x, 0, 0, height / self.size.y, x, y)

    def __host(self) -> Node2D | None:
        parent = self.__state__.parent
        is_host = isinstance(parent, SubViewportContainer) or getattr(parent, "texture", None) is self.__texture
        return parent if is_host and isinstance(parent, Node2D) else None

    def __reshape(self) -> None:
        self.__art__ = Live(self.size, is_vector=not self.pixelated)
        if (item := self.__item__) is not None:
            item.canvas.stale.update(dict.fromkeys(item.canvas.painting_items()))  # Any of them may show it.
            for node in self.walk():
                if isinstance(node, Placed) and node.anchors_preset != "none":
                    node.__relayout__()

    def __link__(self) -> None:
        if (item := self.__item__) is not None:
            item.layer_slot = item.canvas.homes[item.slot] = item.slot
            item.link(item.slot, item.slot)

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        slot, parent = item_of(self).slot, self.__state__.parent
        tree.service(Canvas).viewports[slot] = self
        tree.service(Cameras).inner[slot] = cameras = Cameras(tree)
        cameras.slot = slot
        if isinstance(parent, SubViewportContainer):
            parent.__fit__()
        elif isinstance(parent, Node2D) and getattr(parent, "texture", None) == "":
            parent.texture = self.__texture  # type: ignore[attr-defined]

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(Canvas).viewports[item_of(self).slot], tree.service(Cameras).inner[item_of(self).slot]
        if (host := self.__host()) is not None:
            host.queue_redraw()
            if not isinstance(host, SubViewportContainer):
                host.texture = ""  # type: ignore[attr-defined]
        super().__detach__(tree)


class SubViewportContainer(Control):
    """Shows the SubViewports that are its children."""

    stretch: bool = observed(True, "__fit__")
    """If true, each SubViewport child is resized to fill this container."""
    stretch_shrink: Annotated[int, within(1, 64)] = observed(1, "__fit__")
    """With `stretch`, each SubViewport is this many times smaller, and is shown with large square pixels."""

    __born_with__ = INTERFACE_PROPERTIES
    __fits_content__ = True
    __has_pixelated = False

    def __rect_for__(self, viewport: SubViewport) -> Rect2:
        return self.get_rect() if self.stretch else Rect2(*self.get_rect().position, *viewport.size)

    def __measure__(self, axis: int) -> float:
        return 0.0 if self.stretch else max((each.size[axis] for each in self.get_children(SubViewport)), default=0.0)

    def __arrange__(self, axis: int) -> None:
        if axis:
            self.__fit__()

    def __fit__(self) -> None:
        self.queue_redraw()
        for viewport in self.get_children(SubViewport) if self.stretch and min(self.size) >= 1 else ():
            viewport.size = (self.size / self.stretch_shrink).clamp((1, 1), (MAX_SIDE, MAX_SIDE))
            if self.stretch_shrink > 1 or self.__has_pixelated:
                viewport.pixelated = self.__has_pixelated = self.stretch_shrink > 1

    def __draw__(self, pen: DrawList) -> None:
        for each in self.get_children(SubViewport):
            pen.__commands__.append(
                Picture(each.__art__, self.__rect_for__(each), Rect2(0, 0, *each.size), Color.WHITE)
            )
