import enum
import math

from showdown import Node2D, Positive, Sprite2D, Timer, clamp, lerp


class Face(enum.IntEnum):
    """The frames of a head's sheet."""

    NORMAL = 0
    HAPPY = 1
    ANGRY = 2
    SURPRISED = 3


class Bobblehead(Node2D):
    """A character's looks. It breathes, and runs and leans as its parent moves, with the head lagging."""

    faces_movement: bool = False
    lean: float = 0.15
    full_speed: Positive = 350.0
    breath_period: Positive = 1.8
    breath_depth: float = 0.025
    neck_stiffness: float = 130.0
    neck_damping: float = 7.0
    stride: Positive = 90.0
    expression_time: Positive = 0.6
    surprise_time: Positive = 1.0
    blink_period: Positive = 0.2
    flex_time: Positive = 0.6

    _age = 0.0
    _pace = 0.0
    _facing = 1.0
    _head_tilt = 0.0
    _head_swing = 0.0
    _last_x = 0.0
    _flexing_until = 0.0
    _blinking_since: float | None = None

    def _ready(self) -> None:
        self._last_x = self.global_position.x

    def _process(self, delta: float) -> None:
        if not delta:
            return
        x = self.global_position.x
        pace = clamp((x - self._last_x) / delta / self.full_speed, -1, 1)
        self._age += delta
        self._last_x = x
        self._pace = lerp(self._pace, pace, min(1, 14 * delta))
        if self.faces_movement and pace:
            self._facing = math.copysign(1, pace)
        self.pose_body(step=math.sin(math.tau * x / self.stride) * abs(self._pace) ** 0.5)
        self.bob_head(delta)
        if self._blinking_since is not None:
            blinks = (self._age - self._blinking_since) / self.blink_period
            self.alpha = 1.0 if blinks % 1 < 0.6 else 0.3

    def pose_body(self, step: float) -> None:
        body, breath = self.get_node("Body", Node2D), self.breath(lag=0)
        body.rotation = self.lean * self._pace
        body.scale = self._facing, 1 + self.breath_depth * breath
        body.get_node("FrontLeg", Node2D).rotation = 0.7 * step
        body.get_node("BackLeg", Node2D).rotation = -0.7 * step
        raised = 2.3 if self._age < self._flexing_until else 0.2 + 0.5 * step + 0.05 * breath
        body.get_node("BackArm", Node2D).rotation = raised
        if arm := body.get_node_or_null("FrontArm"):
            arm.rotation = -raised

    def bob_head(self, delta: float) -> None:
        rest = -1.8 * self.lean * self._pace + 0.04 * self.breath(lag=1)
        pull = self.neck_stiffness * (rest - self._head_tilt) - self.neck_damping * self._head_swing
        self._head_swing += pull * delta
        self._head_tilt += self._head_swing * delta
        self.get_node("Body/Head", Node2D).rotation = self._head_tilt * self._facing

    def breath(self, lag: float) -> float:
        return math.sin(math.tau * self._age / self.breath_period - lag)

    def wear(self, face: Face, seconds: float | None = None) -> None:
        """Pull a face, for a while or for good."""
        self.get_node("Body/Head/Face", Sprite2D).frame = int(face)
        timer = self.get_node("Expression", Timer)
        if seconds is None:
            timer.stop()
        else:
            timer.start(seconds)
            self._head_swing += 2.5

    def look_normal(self) -> None:
        self.wear(Face.NORMAL)

    def look_happy(self) -> None:
        self.wear(Face.HAPPY, self.expression_time)

    def look_angry(self) -> None:
        self.wear(Face.ANGRY, self.expression_time)

    def look_surprised(self) -> None:
        self.wear(Face.SURPRISED, self.surprise_time)

    def flex(self) -> None:
        self._flexing_until = self._age + self.flex_time
        self.look_happy()

    def start_blinking(self) -> None:
        self._blinking_since = self._age

    def stop_blinking(self) -> None:
        self._blinking_since = None
        self.alpha = 1.0
