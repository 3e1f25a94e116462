"""A place's route, as stops that the bot can aim at."""

from typing import NamedTuple

from scripts.seasons.things.mover import Mover
from scripts.seasons.things.placed import Placed
from scripts.seasons.things.platform import Platform
from scripts.seasons.world.place import Place
from scripts.seasons.world.section import TILE, Section, Spot
from showdown import Vector2, is_instance_valid


class Stop(NamedTuple):
    """A global point for the feet. If it is a thing, it may move."""

    point: Vector2
    thing: Placed | None = None
    in_air: bool = False

    @property
    def reach(self) -> float:
        """How near is there."""
        return self.thing.width * TILE / 2 - 4 if isinstance(self.thing, Platform) else 20.0

    def is_met(self, gap: Vector2, on_floor: bool) -> bool:
        """A stop in the air is met by passing through it or over it."""
        if self.in_air:
            return abs(gap.x) < TILE and gap.y > -TILE / 3
        return on_floor and abs(gap.x) < self.reach and abs(gap.y) < 20

    def at(self, time: float) -> Vector2:
        if isinstance(self.thing, Mover) and is_instance_valid(self.thing):
            return self.point + self.thing.offset_at(time)
        return self.point


def stops_of(place: Place, exploring: bool) -> list[Stop]:
    routes = ((section, (exploring and section.detour) or section.route) for section in place.sections)
    return [stop for section, route in routes for stop in stops_along(route, section, place.flight)]


def stops_along(route: list[float | Spot | str], section: Section, can_fly: bool) -> list[Stop]:
    stops = []
    for entry in route:
        if not isinstance(entry, str):
            spot = Spot(entry) if isinstance(entry, float) else entry
            stops.append(Stop(section.to_global(section.point_at(spot)), in_air=spot.lift > 0))
        elif isinstance(thing := section.get_node_or_null(entry), Placed):  # It may have been collected.
            point = thing.global_home() if isinstance(thing, Mover) else thing.global_position
            stops.append(Stop(point, thing, can_fly and thing.lift > 0 and not isinstance(thing, Platform)))
    return stops
