"""The arithmetic of running and jumping. The bot uses it too, to see where a jump would land."""

from dataclasses import dataclass

from showdown import Positive, clamp, move_toward


@dataclass(frozen=True)
class Gait:
    walk_speed: Positive = 180.0
    sneak_speed: Positive = 100.0
    run_speeds: tuple[Positive, Positive, Positive, Positive] = (340.0, 370.0, 400.0, 430.0)
    acceleration: Positive = 2000.0
    braking: Positive = 2800.0
    air_acceleration: Positive = 1700.0
    jump_speed: Positive = 645.0
    running_jump_bonus: float = 50.0
    dancing_jump_bonus: float = 160.0
    gravity: Positive = 1700.0
    fall_gravity: Positive = 2300.0
    cut_gravity: Positive = 4600.0  # While rising with the button let go.
    top_fall_speed: Positive = 900.0
    climb_speed: Positive = 250.0
    wing_power: Positive = 2400.0

    def steer(self, speed: float, wanted: float, grip: float | None, delta: float) -> float:
        """The next horizontal speed. `grip` is None in the air."""
        if grip is None:
            return move_toward(speed, wanted, self.air_acceleration * delta)
        is_speeding_up = wanted * speed >= 0 and abs(wanted) > abs(speed)
        return move_toward(speed, wanted, (self.acceleration if is_speeding_up else self.braking) * grip * delta)

    def fall(self, speed: float, keeps_rising: bool, wind: float, delta: float) -> float:
        """The next vertical speed. An updraught takes the place of gravity."""
        if 0 > wind < speed:
            return move_toward(speed, wind, self.wing_power * delta)
        pull = self.fall_gravity if speed >= 0 else self.gravity if keeps_rising else self.cut_gravity
        return min(speed + pull * delta, self.top_fall_speed)

    def take_off(self, speed: float, has_dance_shoes: bool) -> float:
        """The vertical speed of a jump. A run-up adds to it."""
        run_up = clamp((abs(speed) - self.walk_speed) / (self.run_speeds[0] - self.walk_speed), 0, 1)
        return -self.jump_speed - run_up * (self.dancing_jump_bonus if has_dance_shoes else self.running_jump_bonus)
