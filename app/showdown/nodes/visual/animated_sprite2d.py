"""A picture that flips through the frames of its sheet."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any
from weakref import WeakKeyDictionary

from showdown.errors import ShowdownError, did_you_mean
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.resources.asset import AssetLoader
from showdown.resources.image import Image, TexturePath
from showdown.resources.reel import Reel
from showdown.resources.rules import NonNegative, Positive, ScriptRange, within
from showdown.resources.sheet import Grid
from showdown.resources.texture import Texture
from showdown.tree.clock import TIME_TOLERANCE
from showdown.tree.membership import is_advancing, set_advancing
from showdown.tree.observed import checked
from showdown.tree.signal import Signal


@dataclass(frozen=True)
class SpriteAnimation:
    """A SpriteAnimation is one entry of an AnimatedSprite2D's `animations`: some frames, and how fast to show them."""

    frames: tuple[Annotated[int, within(0)] | TexturePath, ...]
    """These frames are shown in order, and each is a number in the sheet or the path of a picture."""
    fps: Positive = 10.0
    """This many frames are shown each second, unless there are `durations`."""
    loop: bool = True
    """If true, the animation starts again after its last frame, and otherwise it stops there."""
    durations: tuple[Positive, ...] | None = None
    """Each frame lasts its own number of seconds from this list, in place of `fps`."""
    texture: TexturePath | None = None
    """The frames come from the sheet at this path under assets/, or from the node's own if this is None."""
    hframes: Annotated[int, within(1, 4096)] | None = None
    """The animation's own `texture` has this many columns of frames.

    If neither this nor `vframes` is given, that sheet is one row that ends with the highest of the `frames`.
    """
    vframes: Annotated[int, within(1, 4096)] | None = None
    """The animation's own `texture` has this many rows of frames, or one if this is None."""

    def __post_init__(self) -> None:
        if not self.frames:
            raise ValueError("an animation needs at least one frame")
        if self.durations is not None and len(self.durations) != len(self.frames):
            raise ValueError(f"there are {len(self.frames)} frames, but {len(self.durations)} durations")
        if (self.hframes or self.vframes) and not self.texture:
            raise ValueError("an animation's hframes and vframes go with a texture of its own")

    @cached_property
    def __ends__(self) -> Sequence[float]:
        """When each frame ends: in seconds if there are durations, and otherwise in frames."""
        return list(accumulate(self.durations)) if self.durations else range(1, len(self.frames) + 1)


_tagged: WeakKeyDictionary[Reel, dict[str, SpriteAnimation]] = WeakKeyDictionary()


def animations_in(texture: object, load_asset: AssetLoader) -> dict[str, SpriteAnimation]:
    """Those that a picture's file names."""
    if not (texture and isinstance(texture, str)) or (reel := load_asset(Image, texture).reel) is None:
        return {}
    if reel not in _tagged:
        _tagged[reel] = {
            name: SpriteAnimation(frames, loop=loop, durations=tuple(reel.durations[frame] for frame in frames))
            for name, (frames, loop) in reel.tags.items()
            if frames
        }
    return _tagged[reel]


class AnimatedSprite2D(Sprite2D):
    """An AnimatedSprite2D is a Sprite2D that plays one of its `animations` by changing `frame`.

    ```yaml
    - name: Hero
      type: AnimatedSprite2D
      texture: hero.aseprite
      autoplay: run
      animations: {run: {frames: [0, 1, 2], fps: 12}}
    ```
    """

    animation_finished = Signal()
    """An animation that does not loop has reached its end."""
    animation_looped = Signal()
    """An animation that loops has reached its end, and started again."""
    frame_changed = Signal()
    """The animation has moved to a different frame."""

    animations: dict[str, SpriteAnimation] = checked({})
    """This maps each name that `play` takes to its frames.

    Animations that are tagged in the texture's own file, as by Aseprite, can be played too.
    """
    autoplay: str = checked("")
    """The animation of this name starts when the node is ready. If it is empty, none does."""
    speed_scale: Annotated[NonNegative, ScriptRange()] = checked(1.0)
    """Animations play this many times as fast as they are written, so 0 holds them still."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__animation = ""
        self.__progress = 0.0
        self.__other_sheet: tuple[str, Grid] | None = None
        set_advancing(self, False)

    @property
    def animation(self) -> str:
        """This is the name of the animation that is playing, or was played last."""
        return self.__animation

    def play(self, name: str = "") -> None:
        """Start an animation, or carry on with it if it is the current one, so this may be called every tick.

        One that has finished starts again. With no name, it plays the current animation.
        """
        name = name or self.__animation
        if (playing := self.__find(name)) is None:
            hint = did_you_mean(name, [*self.animations, *self.__tags(self.texture)])
            raise ShowdownError(f"{self.get_path()} has no animation '{name}'{hint}")
        if name != self.__animation or self.__progress >= playing.__ends__[-1]:
            self.__animation, self.__progress = name, 0.0
        set_advancing(self, True)
        self.__show()

    def pause(self) -> None:
        """Hold the current frame, for `play` to carry on from."""
        set_advancing(self, False)

    def stop(self) -> None:
        """Stop playing, and show the animation's first frame."""
        self.pause()
        self.__progress = 0.0
        self.__show()

    def is_playing(self) -> bool:
        """Return whether an animation is running, and has not been paused, stopped or finished."""
        return is_advancing(self)

    def __start__(self) -> None:
        if self.autoplay:
            self.play(self.autoplay)

    def __edited__(self, properties: set[str]) -> None:
        if "autoplay" in properties:
            self.__start__() if self.autoplay else self.stop()

    def __tags(self, texture: object) -> dict[str, SpriteAnimation]:
        return animations_in(texture, self.get_tree().resources.load_asset) if texture and self.is_inside_tree() else {}

    def __find(self, name: str) -> SpriteAnimation | None:
        return self.animations.get(name) or self.__tags(self.texture).get(name)

    def __sheet__(self) -> tuple[str | Texture, Grid]:
        return self.__other_sheet or super().__sheet__()

    def __show(self) -> None:
        if playing := self.__find(self.__animation):
            step = min(bisect_right(playing.__ends__, self.__progress + TIME_TOLERANCE), len(playing.frames) - 1)
            sheet: tuple[str, Grid] | None = None
            if isinstance(frame := playing.frames[step], str):
                sheet = frame, Grid()
                frame = step
            elif playing.texture:
                sheet = playing.texture, self.__grid_of(playing)
            if frame != self.frame or sheet != self.__other_sheet:
                self.frame, self.__other_sheet = frame, sheet
                self.queue_redraw()
                self.frame_changed.emit()

    def __grid_of(self, playing: SpriteAnimation) -> Grid:
        columns, rows = playing.hframes or 1, playing.vframes or 1
        if not (playing.hframes or playing.vframes or self.__tags(playing.texture)):
            columns = 1 + max(frame for frame in playing.frames if isinstance(frame, int))
        return Grid(columns, rows, self.__kept_sheet_margin__, self.__kept_sheet_spacing__)

    def __advance__(self, delta: float) -> None:
        if not self.is_playing() or (playing := self.__find(self.__animation)) is None:
            return
        self.__progress += delta * (1 if playing.durations else playing.fps) * self.speed_scale
        laps, rest = divmod(self.__progress + TIME_TOLERANCE, length := playing.__ends__[-1])
        if laps:
            self.__progress = rest - TIME_TOLERANCE if playing.loop else length
            set_advancing(self, playing.loop)
        self.__show()
        if laps:
            (self.animation_looped if playing.loop else self.animation_finished).emit()
