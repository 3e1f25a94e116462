import math

from scripts.seasons.autoloads import play_sound, rules, state
from scripts.seasons.rules import Entry
from scripts.seasons.state import TOP_SPEED_TIER
from showdown import Node, Signal, Vector2


class Vitals(Node):
    """What items and hits do to its parent, the player."""

    collected = Signal()
    gained_time = Signal()
    hit = Signal()
    died = Signal()

    damage: float = 25.0
    knockback: float = 260.0
    hurt_time: float = 0.35
    invulnerable_time: float = 1.4
    armour: float = 0.5  # The share of damage and knockback that reaches a Knight.

    is_dead: bool = False
    hurt_left: float = 0.0
    invulnerable_left: float = 0.0
    star_left: float = 0.0

    @property
    def is_hurt(self) -> bool:
        return self.hurt_left > 0

    def _physics_process(self, delta: float) -> None:
        if state(self).state not in ("transition", "dancing"):
            self.hurt_left = max(0.0, self.hurt_left - delta)
            self.invulnerable_left = max(0.0, self.invulnerable_left - delta)
            self.star_left = max(0.0, self.star_left - delta)

    def collect(self, item: Entry) -> None:
        now = state(self)
        now.score += rules(self).item_points
        now.add_energy(item.energy)
        if item.kind == "speed":
            now.speed_tier = min(now.speed_tier + 1, TOP_SPEED_TIER)
        elif item.kind == "powerup":
            self.star_left = item.seconds
        elif item.kind == "timer":
            self.gained_time.emit(item.seconds)
        elif item.gear is not None:
            now.equip(item.gear)
        play_sound(self, {"food": "Munch", "equipment": "Equip"}.get(item.kind, "Boost"))
        self.collected.emit(item)

    def take_hit(self, obstacle: Entry, from_x: float) -> None:
        if self.invulnerable_left or self.star_left or self.is_dead:
            return None
        now, player = state(self), self.get_parent()
        share = self.armour if "knight" in now.equipment else 1.0
        now.add_energy(share * (obstacle.energy or -self.damage))
        now.speed_tier = max(0, now.speed_tier - 1)
        if not now.energy:
            return self.die()
        push = share * _either(obstacle.knockback, self.knockback)
        player.throw(Vector2(math.copysign(push, player.x - from_x), -push))
        self.hurt_left = _either(obstacle.hurt_time, self.hurt_time)
        self.invulnerable_left = _either(obstacle.invulnerable_time, self.invulnerable_time)
        play_sound(self, "Hurt")
        return self.hit.emit()

    def shield(self) -> None:
        self.hurt_left, self.invulnerable_left = 0.0, self.invulnerable_time

    def die(self) -> None:
        if not self.is_dead and state(self).state != "won":
            self.is_dead, self.star_left = True, 0.0
            play_sound(self, "Fall")
            self.died.emit()


def _either(override: float | None, usual: float) -> float:
    return usual if override is None else override
