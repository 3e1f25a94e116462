"""What a fighter looks like: one shared, posed body, with an archetype's parts on it."""

import colorsys
import random
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, get_args

from PIL import Image, ImageDraw

from scripts.botfights.content.drawing import Art, Drawing, Palette, outlined, rgba
from showdown import NonNegative, within

Pose = Literal[
    "idle",
    "bob",
    "run",
    "stride",
    "windup",
    "attack",
    "kick",
    "cast",
    "lift",
    "jump",
    "crouch",
    "block",
    "hit",
    "win",
    "ko",
]
POSES: tuple[Pose, ...] = get_args(Pose)

FRAME = 64  # A frame's middle is the middle of the torso, and the floor is HIP_HEIGHT below that.
HIP_HEIGHT = 18
HYBRID_SHARE = 0.1

Point = tuple[int, int]


class Stance(NamedTuple):
    """From the frame's middle, facing right. The near limbs come first."""

    torso: Point
    head: Point
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]


_PLANTED = (5, 16), (-5, 16)
_STANCES: dict[Pose, Stance] = {
    "idle": Stance((0, 0), (1, -14), ((6, 3), (12, -1)), _PLANTED),
    "bob": Stance((0, 1), (1, -12), ((6, 5), (12, 1)), _PLANTED),
    "run": Stance((1, 0), (4, -13), ((-9, 2), (12, -3)), ((10, 14), (-9, 14))),
    "stride": Stance((1, -1), (4, -14), ((10, 0), (-9, 0)), ((-4, 12), (2, 16))),
    "windup": Stance((-2, 1), (-3, -13), ((-14, -8), (9, -2)), ((7, 16), (-7, 16))),
    "attack": Stance((3, 1), (5, -12), ((22, -4), (-7, 2)), ((9, 16), (-8, 16))),
    "kick": Stance((-2, -1), (-5, -14), ((-10, 0), (7, -7)), ((21, 1), (-3, 16))),
    "cast": Stance((0, 1), (1, -13), ((17, 0), (17, -7)), ((7, 16), (-7, 16))),
    "lift": Stance((0, 0), (0, -13), ((-11, -22), (11, -22)), ((7, 16), (-7, 16))),
    "jump": Stance((0, -1), (1, -15), ((-11, -4), (12, -10)), ((6, 10), (-4, 13))),
    "crouch": Stance((0, 7), (4, -4), ((7, 11), (13, 8)), ((8, 16), (-8, 16))),
    "block": Stance((-2, 2), (-2, -11), ((8, -8), (10, -14)), ((5, 16), (-8, 16))),
    "hit": Stance((-3, 0), (-7, -12), ((8, -4), (11, -12)), ((9, 13), (-4, 16))),
    "win": Stance((0, -1), (0, -15), ((-10, 3), (13, -22)), _PLANTED),
    "ko": Stance((0, 0), (0, -14), ((6, 6), (12, -6)), ((6, 16), (-1, 17))),
}

_GLOVE, _BOOT = Drawing.parse("oval -3 -3 6 6 main; dots -1,-2 0,-2 light"), Drawing.parse("rect -3 -2 7 4 dark")
_NOTHING = Drawing()
_DAZE = Drawing.parse("dots -9,-12 -8,-13 -8,-11 -7,-12 2,-15 3,-16 3,-14 4,-15 10,-11 11,-12 11,-10 12,-11 yellow")
_TRIM_COLORS = "#8A7F72", "#C8803C", "#C9D3E0", "#FFD23E", "#5CF2FF", "#FF5CF0"
# Each tier adds to those below it: what is behind the torso, on the torso, and on the head.
_TRIMS = [
    tuple(map(Drawing.parse, parts))
    for parts in (
        ("", "", ""),
        ("", "rect -6 5 13 2 trim", ""),
        ("", "rect -1 4 4 4 trim; dots 0,5 white", ""),
        ("", "oval -8 -8 7 5 trim", ""),
        ("poly -3,-7 -8,-6 -16,12 -10,10 -5,13 accent; line -16,12 -10,10 -5,13 trim", "", ""),
        ("", "", "poly -4,-10 -5,-15 -2,-13 0,-16 2,-13 5,-15 4,-10 gold; dots 0,-12 trim"),
    )
]


@dataclass(frozen=True)
class Archetype:
    """Each part is drawn around its own middle, facing right. A `weight` of 0 is never rolled."""

    head: Art
    torso: Art
    back: Art = _NOTHING
    hand: Art = _GLOVE
    foot: Art = _BOOT
    limb_color: str = "dark"
    arm_width: Annotated[int, within(0, 8)] = 3
    leg_width: Annotated[int, within(0, 8)] = 3
    weight: NonNegative = 1.0

    def __post_init__(self) -> None:
        rgba(self.limb_color, {})


@dataclass(frozen=True)
class Archetypes:
    archetypes: dict[str, Archetype]


def roll(name: str, archetypes: dict[str, Archetype]) -> tuple[str, str]:
    """The archetypes of a bot's head and body. Adding an archetype changes only the bots that become it."""
    draws = {
        key: random.Random(f"{name}/{key}").expovariate(each.weight) for key, each in archetypes.items() if each.weight
    }
    first, *others = sorted(draws, key=draws.__getitem__)
    return first, others[0] if others and random.Random(f"{name}/hybrid").random() < HYBRID_SHARE else first


def hybrid(head: Archetype, body: Archetype) -> Archetype:
    return replace(body, head=head.head)


def palette_for(name: str, tier: int = 0) -> dict[str, str]:
    hue = random.Random(f"{name}/palette").random()

    def shade(turn: float, saturation: float, value: float) -> str:
        return "#{:02x}{:02x}{:02x}".format(
            *(round(255 * part) for part in colorsys.hsv_to_rgb((hue + turn) % 1, saturation, value))
        )

    shades = {"main": shade(0, 0.72, 0.92), "dark": shade(0.03, 0.8, 0.56), "light": shade(-0.03, 0.35, 1)}
    return {**shades, "accent": shade(0.45, 0.75, 0.95), "trim": _TRIM_COLORS[tier]}


def sheet_of(archetype: Archetype, palette: Palette, tier: int = 0) -> Image.Image:
    """A frame for each pose, in a row."""
    sheet = Image.new("RGBA", (FRAME * len(POSES), FRAME))
    for index, pose in enumerate(POSES):
        frame = _frame(archetype, pose, palette, tier)
        sheet.paste(frame.rotate(90, translate=(0, 9)) if pose == "ko" else frame, (index * FRAME, 0))
    return sheet


def portrait_of(name: str, tier: int, archetypes: dict[str, Archetype]) -> Image.Image:
    """A bot standing still, without the room that other poses need."""
    head, body = roll(name, archetypes)
    frame = _frame(hybrid(archetypes[head], archetypes[body]), "idle", palette_for(name, tier), tier)
    return frame.crop((8, 3, 56, 51))


def _frame(look: Archetype, pose: Pose, palette: Palette, tier: int) -> Image.Image:
    stance, frame, trims = _STANCES[pose], Image.new("RGBA", (FRAME, FRAME)), _TRIMS[: tier + 1]
    x, y = stance.torso

    def add(parts: list[tuple[Drawing, Point]], limbs: tuple[tuple[Point, Point, int], ...] = ()) -> None:
        """Each group gets an outline of its own, so that a hand shows against the torso."""
        layer = Image.new("RGBA", frame.size)
        for start, end, width in limbs:
            if width:
                ImageDraw.Draw(layer).line([_in_frame(start), _in_frame(end)], rgba(look.limb_color, palette), width)
        for drawing, at in parts:
            drawing.draw_on(layer, _in_frame(at), palette)
        frame.alpha_composite(outlined(layer))

    add([(look.hand, stance.hands[1])], (((x + 3, y - 4), stance.hands[1], look.arm_width),))
    legs = tuple(((x + side, y + 6), foot, look.leg_width) for side, foot in zip((2, -2), stance.feet, strict=True))
    behind = [*(trim[0] for trim in trims), look.back]
    add([*((part, stance.torso) for part in behind), *((look.foot, foot) for foot in stance.feet)], legs)
    add([(part, stance.torso) for part in (look.torso, *(trim[1] for trim in trims))])
    add([(part, stance.head) for part in (look.head, *(trim[2] for trim in trims), *[_DAZE] * (pose in ("hit", "ko")))])
    add([(look.hand, stance.hands[0])], (((x - 3, y - 3), stance.hands[0], look.arm_width),))
    return frame


def _in_frame(point: Point) -> Point:
    return point[0] + FRAME // 2, point[1] + FRAME // 2
