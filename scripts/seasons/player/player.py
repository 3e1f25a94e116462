import math
from typing import Any

from scripts.seasons.autoloads import state
from scripts.seasons.player.gait import Gait
from scripts.seasons.player.vitals import Vitals
from scripts.seasons.state import FULL_ENERGY
from scripts.seasons.world.place import Place
from showdown import Camera2D, CharacterBody2D, CollisionShape2D, Rect2, Signal, Vector2, move_toward

HALF_WIDTH, HEIGHT, SNEAKING_HEIGHT = 12.0, 54.0, 32.0


class Player(CharacterBody2D):
    """Runs, jumps, sneaks and flies. The origin is at the feet. What befalls him is in his Vitals."""

    jumped = Signal()
    landed = Signal()
    reached_checkpoint = Signal()
    reached_portal = Signal()
    reached_exit = Signal()

    gait: Gait = Gait()
    coyote_time: float = 0.1
    jump_buffer: float = 0.12
    flight_drain: float = 15.0
    rest_gain: float = 40.0
    sneaking: bool = False
    flying: bool = False

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.place: Place | None = None
        self.touching: list[Any] = []  # The things whose areas he is in.
        self.wind = Vector2.ZERO
        self.air_speed = 0.0  # A jump is no faster than its run-up.
        self._since_floor = self._since_press = math.inf
        self._is_thrown = False

    @property
    def vitals(self) -> Vitals:
        return self.get_node("Vitals", Vitals)

    @property
    def is_dead(self) -> bool:
        return self.vitals.is_dead

    @property
    def can_fly(self) -> bool:
        return self.place is not None and self.place.flight

    @property
    def is_free(self) -> bool:
        """Whether the game is in a state where he moves and things affect him."""
        return state(self).state not in ("won", "dancing", "transition") and not self.is_dead

    def box(self) -> Rect2:
        height = SNEAKING_HEIGHT if self.sneaking else HEIGHT
        return Rect2(self.x - HALF_WIDTH, self.y - height, 2 * HALF_WIDTH, height)

    def ground(self, name: str) -> float:
        """The `grip` or `pace` of the tile underfoot."""
        tile = self.place.tile_at(self.x, self.y + 4) if self.place and self.is_on_floor() else None
        return float(tile.data.get(name, 1.0)) if tile else 1.0

    def throw(self, velocity: Vector2) -> None:
        """As a spring or a hit does. Letting go of jump does not cut it short."""
        self.velocity, self._is_thrown, self._since_floor = velocity, True, math.inf

    def teleport(self, point: Vector2) -> None:
        self.position, self.velocity, self.vitals.is_dead = point, Vector2.ZERO, False
        self.reset_physics_interpolation()
        self._frame_the_place()
        self.get_node("Camera", Camera2D).reset_smoothing()

    def revive(self, point: Vector2) -> None:
        state(self).energy, state(self).speed_tier = FULL_ENERGY, 0
        self.teleport(point)
        self.shield()

    def shield(self) -> None:
        self.vitals.shield()

    def die(self) -> None:
        self.vitals.die()

    def _physics_process(self, delta: float) -> None:
        self.wind = Vector2.ZERO
        for thing in self.touching.copy():
            if self.is_free and thing.visible:
                thing.hold(self)
        if state(self).state == "transition" or self.is_dead:
            return
        keys, obeys = self.get_tree().input, self.is_free and not self.vitals.is_hurt
        self._sneak(obeys and self.is_on_floor() and keys.is_action_pressed("sneak"))
        way = keys.get_axis("left", "right") if obeys else 0.0
        self._run(way, keys.is_action_pressed("run"), self.wind.x, delta)
        self._jump(obeys and keys.is_action_just_pressed("jump"), delta)
        self._fall(obeys and keys.is_action_pressed("jump"), self.wind.y, delta)
        was_falling_at = 0.0 if self.is_on_floor() else self.velocity.y
        self.move_and_slide()
        if self.is_on_floor() and was_falling_at > 0:
            self.landed.emit(was_falling_at)
        self._frame_the_place()
        if self.place and (self.y > self.place.bounds.end.y + HEIGHT or self._is_in_liquid(self.place)):
            self.die()

    def _sneak(self, wanted: bool) -> None:
        if wanted != self.sneaking and (wanted or not self.test_move((0, SNEAKING_HEIGHT - HEIGHT))):
            self.sneaking = wanted
            self.get_node("Standing", CollisionShape2D).disabled = wanted
            self.get_node("Sneaking", CollisionShape2D).disabled = not wanted

    def _run(self, way: float, runs: bool, wind: float, delta: float) -> None:
        gait, on_floor = self.gait, self.is_on_floor()
        top = gait.run_speeds[state(self).speed_tier] if runs else gait.walk_speed
        if self.sneaking:
            top = gait.sneak_speed
        elif on_floor:
            self.air_speed = max(gait.walk_speed, abs(self.velocity.x - wind))
        elif not (self.can_fly or self._is_thrown):
            top = self.air_speed
        if not self.vitals.is_hurt or on_floor:
            wanted = way * top * self.ground("pace") + wind
            self.velocity = (
                gait.steer(self.velocity.x, wanted, self.ground("grip") if on_floor else None, delta),
                self.velocity.y,
            )

    def _jump(self, pressed: bool, delta: float) -> None:
        self._since_press = 0.0 if pressed else self._since_press + delta
        if self.is_on_floor() and self.velocity.y >= 0:
            self._since_floor, self._is_thrown = 0.0, False
        else:
            self._since_floor += delta
        if self._since_press <= self.jump_buffer and self._since_floor <= self.coyote_time:
            self._since_press = self._since_floor = math.inf
            self.velocity = self.velocity.x, self.gait.take_off(self.velocity.x, "dance_shoes" in state(self).equipment)
            self.jumped.emit()

    def _fall(self, holds_jump: bool, wind: float, delta: float) -> None:
        gait, (across, down) = self.gait, self.velocity
        climb = wind - gait.climb_speed
        self.flying = (
            self.can_fly and holds_jump and down >= climb - 1 and state(self).energy > 0 and not self.is_on_floor()
        )
        if self.flying:
            down = move_toward(down, climb, gait.wing_power * delta)
            state(self).add_energy(-self.flight_drain * delta * (wind >= 0))
        else:
            down = gait.fall(down, holds_jump or self._is_thrown, wind, delta)
        if self.can_fly and self.is_on_floor() and self.is_free:
            state(self).add_energy(self.rest_gain * delta)
        self.velocity = across, down

    def _is_in_liquid(self, place: Place) -> bool:
        tile = place.tile_at(self.x, self.y - 14)
        return tile is not None and bool(tile.data.get("deadly"))

    def _frame_the_place(self) -> None:
        if self.place is not None:
            camera = self.get_node("Camera", Camera2D)
            camera.limit_left, camera.limit_top = self.place.view_corner
            camera.limit_right, camera.limit_bottom = self.place.bounds.end
