"""Darkness, lights and what casts their shadows."""

from __future__ import annotations

import math
from typing import Annotated

import numpy as np

from showdown.canvas.canvas_node import item_of
from showdown.canvas.draw_list import check_corners
from showdown.canvas.views import Light, edges_round
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.nodes.node2d import Node2D
from showdown.resources.bitmap import Live
from showdown.resources.rules import Checked, NonNegative, within
from showdown.resources.texture import AnyTexture, art_for
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked, observed

_RIM = [Vector2.from_angle(math.tau * step / 32) for step in range(32)]


def _is_in_a_hud(node: Node2D) -> bool:
    item = item_of(node)
    return bool(item.canvas.links["layer"][item.layer_slot] > 0)


class CanvasModulate(Node2D):
    """A CanvasModulate tints or darkens the whole world, and lights then add to its colour.

    It does not affect CanvasLayers above 0, or nodes whose `z_index` is 1024 or more.
    """

    color: Color = checked(Color.WHITE)
    """The world's colours are multiplied by this one, so a dark colour makes night."""

    def __shade(self) -> Color:
        return Color.WHITE if _is_in_a_hud(self) else self.color

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        item_of(self).canvas.lights.shades[item_of(self).slot] = self.__shade

    def __detach__(self, tree: SceneTree) -> None:
        del item_of(self).canvas.lights.shades[item_of(self).slot]
        super().__detach__(tree)


class PointLight2D(Node2D):
    """Lights the world round it, fading out at `radius`. It shows best under a dark CanvasModulate."""

    enabled: bool = checked(True)
    """If false, the light is off."""
    radius: Annotated[float, within(0, 1e6)] = checked(128.0)
    """The light fades to nothing at this many units from the node."""
    color: Color = checked(Color.WHITE)
    """The light has this colour, whose alpha scales its brightness."""
    energy: NonNegative = checked(1.0)
    """This is the brightness: at 1, a white light shows what is at its middle in its own colours.

    However much light falls on something, it gets no more than twice as bright as that.
    """
    texture: AnyTexture = checked("")
    """This picture, such as a torch's cone, gives the light its shape in place of a round fade.

    It is drawn twice `radius` across.
    """
    shadow_enabled: bool = checked(False)
    """If true, LightOccluder2D nodes and tile maps with `occlusion_enabled` block this light."""

    def __light(self) -> Light | None:
        if not (self.enabled and self.radius and self.energy) or _is_in_a_hud(self):
            return None
        red, green, blue = (channel * self.color.a * self.energy for channel in self.color[:3])
        art = art_for(self.texture, item_of(self).canvas.load_asset) if self.texture else None
        if isinstance(art, Live):
            raise ShowdownError(f"{self.get_path()}: a light's texture cannot be a viewport's")
        return Light(self.radius, (red, green, blue), self.shadow_enabled, art)

    def __outlines__(self) -> list[list[Pair]]:
        return [[self.to_global(way * self.radius) for way in _RIM]] if self.enabled else []

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        item_of(self).canvas.lights.lamps[item_of(self).slot] = self.__light

    def __detach__(self, tree: SceneTree) -> None:
        del item_of(self).canvas.lights.lamps[item_of(self).slot]
        super().__detach__(tree)


class LightOccluder2D(Node2D):
    """A LightOccluder2D casts shadows from the lights that have `shadow_enabled`, while it is visible.

    The side of it that faces a light is lit, and a light inside it shines out freely.
    """

    polygon: Annotated[tuple[Vector2, ...], Checked(check_corners)] = observed((), "__trace")
    """The shape that blocks light has these corners, in this node's coordinates."""
    closed: bool = observed(True, "__trace")
    """If false, the points make an open line, such as a thin wall, instead of a polygon."""

    __edges = np.zeros((0, 4))

    def __trace(self) -> None:
        self.__edges = edges_round(np.array(self.polygon, float).reshape(-1, 2), self.closed and len(self.polygon) > 2)

    def __outlines__(self) -> list[list[Pair]]:
        return [[self.to_global(corner) for corner in self.polygon + self.polygon[-2:0:-1] * (not self.closed)]]

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        item_of(self).canvas.lights.occluders[item_of(self).slot] = lambda _: self.__edges

    def __detach__(self, tree: SceneTree) -> None:
        del item_of(self).canvas.lights.occluders[item_of(self).slot]
        super().__detach__(tree)
