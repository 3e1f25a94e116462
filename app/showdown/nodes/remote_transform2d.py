"""Makes one node follow another."""

from __future__ import annotations

from typing import Annotated

from showdown.math.geometry import Transform2D
from showdown.nodes.node2d import Node2D, transform_parent
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked
from showdown.tree.paths import NodePath
from showdown.tree.service import Service


class _Remotes(Service):
    """They push when all else has moved, and before cameras look."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.all: dict[RemoteTransform2D, None] = {}

    def after_tick(self) -> None:
        for remote in list(self.all):
            remote.__push__()


class RemoteTransform2D(Node2D):
    """A RemoteTransform2D copies its own position, rotation and scale to another node, at the end of each tick."""

    remote_path: Annotated[str, NodePath(Node2D, "a Node2D")] = checked("")
    """The Node2D at this path gets the transform, and while there is no such node nothing happens."""
    use_global_coordinates: bool = checked(True)
    """If true, the other node matches this one in the world, and otherwise it takes the same local values."""
    update_position: bool = checked(True)
    """If true, the other node takes this node's position."""
    update_rotation: bool = checked(True)
    """If true, the other node takes this node's rotation."""
    update_scale: bool = checked(True)
    """If true, the other node takes this node's scale."""

    __node_paths__ = ("remote_path",)

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(_Remotes).all[self] = None

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(_Remotes).all[self]
        super().__detach__(tree)

    def __start__(self) -> None:
        self.__push__()

    def __push__(self) -> None:
        target = self.get_node_or_null(self.remote_path) if self.remote_path else None
        if not isinstance(target, Node2D) or target is self or target.is_ancestor_of(self):
            return
        position, rotation, scale = self.position, self.rotation, self.scale
        if self.use_global_coordinates:
            above = parent.get_global_transform() if (parent := transform_parent(target)) else Transform2D()
            if not above.determinant():
                return
            place = above.affine_inverse() * self.get_global_transform()
            position, rotation, scale = place.origin, place.get_rotation(), place.get_scale()
        if self.update_position:
            target.position = position
        if self.update_rotation:
            target.rotation = rotation
        if self.update_scale:
            target.scale = scale
