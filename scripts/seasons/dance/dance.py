from typing import Any, Literal

from scripts.seasons.autoloads import play_sound, state
from showdown import CanvasLayer, InputEvent, MusicPlayer, NonNegative, Positive, Signal

Mode = Literal["teach", "recall"]
Step = Literal["left", "right", "jump", "sneak"]
Grade = Literal["perfect", "good", "miss"]

STEPS: tuple[Step, ...] = ("left", "right", "jump", "sneak")


class Dance(CanvasLayer):
    """The combo, its grading, and the limit on a visit. `finished` says whether the dance was clean."""

    graded = Signal()
    finished = Signal()
    timed_out = Signal()

    combo: list[Step] = []
    beat: Positive = 0.6
    count_in: int = 4
    perfect_within: float = 0.07
    good_within: float = 0.17
    step_energy: float = 5.0
    step_credits: int = 10
    rest: float = 1.2
    timeout: NonNegative = 300.0
    times_up_hold: float = 0.8

    mode: Mode = "teach"
    phase: Literal["", "watch", "try", "missed", "clean", "times_up"] = ""
    time: float = 0.0  # Since the phase began.
    grades: list[Grade] = []
    visit_left: float | None = None

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.partner_pose = self.player_pose = "idle"

    def time_of(self, index: int) -> float:
        """When in a pass a step is due."""
        return (self.count_in + index) * self.beat

    def begin_visit(self) -> None:
        self.visit_left, self.visible = self.timeout, True

    def end_visit(self) -> None:
        self.visit_left, self.visible = None, False
        self._enter("")

    def perform(self, mode: Mode) -> None:
        self.mode, state(self).state = mode, "dancing"
        self._enter("watch" if mode == "teach" else "try")

    def _enter(self, phase: Any) -> None:
        self.phase, self.time, music = phase, 0.0, self.get_node("Music", MusicPlayer)
        self.partner_pose = self.player_pose = "cheer" if phase == "clean" else "idle"
        if phase in ("watch", "try"):
            self.grades = []
            music.play()
        elif phase != "clean":
            music.stop(fade=0.1)

    def _physics_process(self, delta: float) -> None:
        self.time += delta
        if self.visit_left is not None and state(self).state != "transition":
            self.visit_left = max(0.0, self.visit_left - delta)
            if not self.visit_left and self.phase not in ("clean", "times_up"):
                state(self).state = "dancing"
                self._enter("times_up")
                play_sound(self, "TimesUp")
        done = len(self.grades)
        match self.phase:
            case "watch" if done < len(self.combo) and self.time >= self.time_of(done):
                self.grades.append("perfect")
                self._strike(self.combo[done])
            case "watch" if self.time >= self.time_of(len(self.combo)):
                self._enter("try")
            case "try" if self.time > self.time_of(done) + self.good_within:
                self._grade("miss")
            case "missed" if self.time >= self.rest and self.mode == "teach":
                self._enter("try")
            case "missed" | "clean" if self.time >= self.rest:
                self._stop(was_clean=self.phase == "clean")
            case "times_up" if self.time >= self.times_up_hold - 1e-6:
                self.end_visit()
                self.finished.emit(False)
                self.timed_out.emit()

    def _stop(self, was_clean: bool) -> None:
        state(self).state = "playing"
        self._enter("")
        self.finished.emit(was_clean)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("leave_dance") and self.phase in ("watch", "try", "missed"):
            return self._stop(was_clean=False)
        step = next((step for step in STEPS if event.is_action_pressed(step)), None)
        if self.phase != "try" or step is None or self.time < self.time_of(0) - self.beat / 2:
            return None
        error = abs(self.time - self.time_of(len(self.grades)))
        if step != self.combo[len(self.grades)] or error > self.good_within:
            return self._grade("miss")
        state(self).add_energy(-self.step_energy)
        state(self).dance_credits += self.step_credits
        self.player_pose = step
        self._strike(step)
        return self._grade("perfect" if error <= self.perfect_within else "good")

    def _strike(self, step: Step) -> None:
        self.partner_pose = step
        sound = self.get_node("/root/Sounds/Step")
        sound.pitch_scale = (1.0, 1.25, 1.5, 0.75)[STEPS.index(step)]
        sound.play()

    def _grade(self, grade: Grade) -> None:
        self.grades.append(grade)
        self.graded.emit(grade)
        if grade == "miss" or len(self.grades) == len(self.combo):
            self._enter("missed" if grade == "miss" else "clean")
            play_sound(self, "Miss" if grade == "miss" else "Win")
