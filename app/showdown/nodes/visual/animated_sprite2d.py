"""A picture that flips through the frames of its sheet."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from showdown.errors import ShowdownError, did_you_mean
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.resources.rules import NonNegative, Positive, ScriptRange, within
from showdown.tree.clock import TIME_TOLERANCE
from showdown.tree.membership import is_advancing, set_advancing
from showdown.tree.observed import checked
from showdown.tree.signal import Signal


@dataclass(frozen=True)
class SpriteAnimation:
    """Frames of the sheet, in the order to show them."""

    frames: tuple[Annotated[int, within(0)], ...]
    fps: Positive = 10.0
    loop: bool = True

    def __post_init__(self) -> None:
        if not self.frames:
            raise ValueError("an animation needs at least one frame")


class AnimatedSprite2D(Sprite2D):
    """Plays one of its `animations` by setting `frame`."""

    animation_finished = Signal()
    """One that does not loop has ended."""
    animation_looped = Signal()
    frame_changed = Signal()

    animations: dict[str, SpriteAnimation] = checked({})
    """Runs of the sheet's frames, by name."""
    autoplay: str = checked("")
    """The animation to play when ready."""
    speed_scale: Annotated[NonNegative, ScriptRange()] = checked(1.0)

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__animation = ""
        self.__progress = 0.0  # In frames.
        set_advancing(self, False)

    @property
    def animation(self) -> str:
        """The name of the one that was last played."""
        return self.__animation

    def play(self, name: str = "") -> None:
        """Start an animation, or carry on with it if it is the current one, so this may be called every tick."""
        name = name or self.__animation
        if name not in self.animations:
            raise ShowdownError(f"{self.get_path()} has no animation '{name}'{did_you_mean(name, self.animations)}")
        if name != self.__animation or self.__progress >= len(self.animations[name].frames):
            self.__animation, self.__progress = name, 0.0
        set_advancing(self, True)
        self.__show()

    def pause(self) -> None:
        """Hold the current frame, for `play` to carry on from."""
        set_advancing(self, False)

    def stop(self) -> None:
        """Go back to the first frame, and hold that."""
        self.pause()
        self.__progress = 0.0
        self.__show()

    def is_playing(self) -> bool:
        """False once paused, stopped or finished."""
        return is_advancing(self)

    def __start__(self) -> None:
        if self.autoplay:
            self.play(self.autoplay)

    def __edited__(self, properties: set[str]) -> None:
        if "autoplay" in properties:
            self.__start__() if self.autoplay else self.stop()

    def __show(self) -> None:
        if playing := self.animations.get(self.__animation):
            frame = playing.frames[min(int(self.__progress + TIME_TOLERANCE), len(playing.frames) - 1)]
            if frame != self.frame:
                self.frame = frame
                self.frame_changed.emit()

    def __advance__(self, delta: float) -> None:
        if not self.is_playing() or (playing := self.animations.get(self.__animation)) is None:
            return
        self.__progress += delta * playing.fps * self.speed_scale
        laps, rest = divmod(self.__progress + TIME_TOLERANCE, len(playing.frames))
        if laps:
            self.__progress = rest - TIME_TOLERANCE if playing.loop else len(playing.frames)
            set_advancing(self, playing.loop)
        self.__show()
        if laps:
            (self.animation_looped if playing.loop else self.animation_finished).emit()
