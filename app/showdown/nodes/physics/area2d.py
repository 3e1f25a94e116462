"""Sensors."""

from __future__ import annotations

from typing import Any, Literal

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.nodes.physics.collision_object2d import CollisionObject2D, CollisionShape2D
from showdown.nodes.ui.gui import Gui
from showdown.nodes.ui.responder import announce, local_point
from showdown.physics.collider import Owner
from showdown.physics.rigid import Field
from showdown.physics.shape import has_point
from showdown.resources.rules import NonNegative
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, observed
from showdown.tree.signal import Signal, listened_to

Override = Literal["disabled", "combine", "replace"]


class _Sensor(Owner):
    __slots__ = ()
    is_solid, is_scenery, senses = False, False, True

    def looks_for(self, other: Owner) -> bool:
        return bool(self.node.monitoring and (other.is_solid or other.node.monitorable))

    def announce(self, other: Owner, entered: bool) -> None:
        area = self.node
        if other.is_solid:
            (area.body_entered if entered else area.body_exited).emit(other.node)
        else:
            (area.area_entered if entered else area.area_exited).emit(other.node)


class _MouseSignal(Signal):
    """The pointer looks only at areas that have had one of these asked for, so a crowd of bullets costs it nothing."""

    def __get__(self, instance: Any, owner: type | None = None) -> Signal:
        if instance is not None:
            instance.__is_pointed_at__ = True
            if (tree := instance.__state__.tree) is not None:
                tree.service(Gui).areas[instance] = None
        return super().__get__(instance, owner)


class Area2D(CollisionObject2D):
    """An Area2D senses the areas and bodies that overlap it, without blocking them.

    ```yaml
    - name: Coin
      type: Area2D
      connect: {body_entered: ".:queue_free"}
      children: [{name: Shape, type: CollisionShape2D, shape: {circle: 12}}]
    ```

    It senses only those whose `collision_layer` shares a layer with its own `collision_mask`. Its signals are emitted
    after the physics step, so a handler may free, add or disable anything. Each entry is followed by exactly one exit,
    at the latest when either node is freed.
    """

    area_entered = Signal()
    """Another area has begun to overlap this one. The signal gives that area."""
    area_exited = Signal()
    """Another area has stopped overlapping this one. The signal gives that area."""
    body_entered = Signal()
    """A body or a tile map has begun to overlap this area. The signal gives that node."""
    body_exited = Signal()
    """A body or a tile map has stopped overlapping this area. The signal gives that node."""
    input_event = _MouseSignal()
    """The mouse has moved or clicked on the area's shapes.

    The signal gives the InputEvent. It is not emitted where a control or another area is drawn over this one.
    """
    mouse_entered = _MouseSignal()
    """The pointer has moved onto one of the area's shapes."""
    mouse_exited = _MouseSignal()
    """The pointer has moved off the area's shapes."""

    monitoring: bool = observed(True, "__reconsider__")
    """If false, this area senses no other areas or bodies."""
    monitorable: bool = observed(True, "__reconsider__")
    """If false, other areas do not sense this one."""
    continuous: bool = observed(False, "__reclassify")
    """If true, the area senses everything along its way between ticks, so a fast one cannot skip anything."""
    input_pickable: bool = added(True)
    """If false, the mouse passes through the area, and its mouse signals are not emitted."""
    gravity_space_override: Override = added("disabled", "__tell_of_field")
    """With `combine`, the area's gravity is added to that of the rigid bodies inside it.

    With `replace`, it takes the place of theirs.
    """
    gravity: float = added(980.0)
    """The area pulls rigid bodies by this many units a second squared, if `gravity_space_override` is on."""
    gravity_direction: Vector2 = added(Vector2.DOWN)
    """The area's gravity is this vector times `gravity`, unless `gravity_point` is set."""
    gravity_point: bool = added(False)
    """If true, the area pulls towards its own origin, as a planet does, instead of along `gravity_direction`."""
    linear_damp_space_override: Override = added("disabled", "__tell_of_field")
    """The area's `linear_damp` can `combine` with that of the rigid bodies inside it, or `replace` theirs."""
    linear_damp: NonNegative = added(0.1)
    """The higher this is, the faster rigid bodies slow down in the area, if `linear_damp_space_override` is on."""
    angular_damp_space_override: Override = added("disabled", "__tell_of_field")
    """The area's `angular_damp` can `combine` with that of the rigid bodies inside it, or `replace` theirs."""
    angular_damp: NonNegative = added(1.0)
    """The higher this is, the faster rigid bodies lose spin in the area, if `angular_damp_space_override` is on."""
    priority: int = added(0)
    """Where areas overlap, the gravity and damping of the one with the higher priority are applied last."""

    __added__ = (
        "input_event", "mouse_entered", "mouse_exited", "input_pickable", "gravity_space_override", "gravity",
        "gravity_direction", "gravity_point", "linear_damp_space_override", "linear_damp",
        "angular_damp_space_override", "angular_damp", "priority",
    )  # fmt: skip
    __kept_input_pickable__: bool
    __owner_type__ = _Sensor
    __has_field = False

    def get_overlapping_areas(self) -> list[Area2D]:
        """The areas that have entered and not yet exited, oldest first."""
        return self.__physics__.nodes_seen(solid=False)

    def has_overlapping_areas(self) -> bool:
        """Whether any area is inside."""
        return bool(self.get_overlapping_areas())

    def overlaps_area(self, area: Area2D) -> bool:
        """Whether this particular area is inside."""
        return self.__physics__.sees(area)

    def get_overlapping_bodies(self) -> list[Any]:
        """The bodies and tile maps that have entered and not yet exited, oldest first."""
        return self.__physics__.nodes_seen(solid=True)

    def has_overlapping_bodies(self) -> bool:
        """Whether any body or tile map is inside."""
        return bool(self.get_overlapping_bodies())

    def overlaps_body(self, body: CollisionObject2D) -> bool:
        """Whether this particular body or tile map is inside."""
        return self.__physics__.sees(body)

    def __override__(self, field: Field, at: Vector2) -> Field:
        """The gravity and damping of a body that is inside."""
        own: Any = self
        for name, outside in zip(Field._fields, field, strict=True):
            if (mode := getattr(self, f"__kept_{name}_space_override__")) != "disabled":
                value = getattr(self, f"__kept_{name}__")
                if name == "gravity":
                    is_planet = own.__kept_gravity_point__
                    value *= at.direction_to(self.global_position) if is_planet else own.__kept_gravity_direction__
                field = field._replace(**{name: value if mode == "replace" else outside + value})
        return field

    def __filter__(self) -> str:
        signals = (Area2D.input_event, Area2D.mouse_entered, Area2D.mouse_exited)
        return "pass" if self.__kept_input_pickable__ and any(listened_to(self, each) for each in signals) else "ignore"

    def __is_at__(self, point: Vector2) -> bool:
        for child in self.get_children(CollisionShape2D):
            local = None if child.disabled else local_point(child, point)
            if child.shape is not None and local is not None and has_point(child.shape, local):
                return True
        return False

    def __hover__(self, is_hovered: bool) -> None:
        announce(self, Area2D.mouse_entered if is_hovered else Area2D.mouse_exited)

    def __overhear__(self, event: InputEvent) -> None:
        announce(self, Area2D.input_event, event)

    def __teleported__(self) -> None:
        owner = self.__physics__
        for collider in owner.colliders if self.continuous else ():
            owner.world.skip_sweep(collider)

    def __reclassify(self) -> None:
        self.__physics__.is_swept = self.continuous
        if self.continuous and (world := self.__physics__.world) is not None:
            world.has_sweeps = True

    def __tell_of_field(self) -> None:
        self.__has_field = True
        if (world := self.__physics__.world) is not None:
            world.has_fields = True

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        if self.__has_field:
            self.__tell_of_field()
