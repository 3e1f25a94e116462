"""The sums that containers share: what a child needs, how room is divided, and where a child sits in its cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from showdown.math.geometry import Rect2, total
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.placed import Placed, SizeFlags, footprint, own_length, resize

_SHARE_BEFORE = {"shrink_center": 0.5, "shrink_end": 1.0}


def members(container: Placed, hidden_too: bool = False) -> list[Node2D]:
    """The children that it places. Those that are not controls are watched for changes from now on."""
    children = [child for child in container.__state__.in_order() if child.__is_2d__ and child.__item__]
    for child in children:
        if container.__layout__ is not None and not isinstance(child, Placed):
            container.__layout__.polled[child] = child.visible, footprint(child)
    return [each for each in children if (hidden_too or each.visible) and not getattr(each, "__floats__", False)]


def flag_of(child: Node2D, axis: int, usual: SizeFlags) -> SizeFlags:
    if not isinstance(child, Placed):
        return usual
    flag = child.__kept_size_flags_vertical__ if axis else child.__kept_size_flags_horizontal__
    return usual if flag == "auto" else flag


def need_of(child: Node2D, axis: int, usual: SizeFlags) -> float:
    if not isinstance(child, Placed) or child.__has_own_rect__:
        return footprint(child).size[axis]
    return child.__need__(axis, flag_of(child, axis, usual).endswith("fill"))


def greatest_need(children: Sequence[Node2D], axis: int, usual: SizeFlags) -> float:
    return max((need_of(child, axis, usual) for child in children), default=0.0)


def ratio_of(child: Node2D, axis: int) -> float:
    """0 for one that does not expand."""
    expands = flag_of(child, axis, "auto").startswith("expand")
    return child.__kept_size_flags_stretch_ratio__ if expands and isinstance(child, Placed) else 0.0


def joint_length(lengths: Sequence[float], separation: float) -> float:
    return total(length + separation for length in lengths) - separation * bool(lengths)


def divide(room: float, needs: list[float], ratios: list[float], separation: float) -> list[float]:
    """Those that expand share by their ratios what the others leave, but none gets less than it needs."""
    lengths, weight = list(needs), total(ratios)
    left = room - joint_length([0.0 if ratio else need for need, ratio in zip(needs, ratios, strict=True)], separation)
    for index in sorted((i for i, ratio in enumerate(ratios) if ratio), key=lambda i: -needs[i] / ratios[i]):
        lengths[index] = max(needs[index], left * ratios[index] / max(weight, ratios[index]))
        left, weight = left - lengths[index], weight - ratios[index]
    return lengths


def starts_of(start: float, lengths: Sequence[float], separation: float) -> Iterator[tuple[float, float]]:
    for length in lengths:
        yield start, length
        start += length + separation


def place(child: Node2D, axis: int, start: float, length: float, usual: SizeFlags) -> None:
    """Put a child in a cell, along one axis."""
    flag = flag_of(child, axis, usual)
    if isinstance(child, Placed):
        resize(child, axis, length if flag.endswith("fill") else own_length(child, axis))
        box = child.get_rect() if flag.endswith("fill") else child.__footprint__()
        share = _SHARE_BEFORE.get(flag, 0.0)
    else:  # A sprite cannot be stretched.
        box, share = footprint(child), 0.5 if flag == "fill" else _SHARE_BEFORE.get(flag, 0.0)
    child.__row__[axis] = start - box[axis] + share * (length - box.size[axis])
    if child.__tells_of_moves__:
        child.x = child.x


def line_up(children: Sequence[Node2D], axis: int, room: Rect2, separation: float, share_before: float = 0.0) -> None:
    """Put children one after another along an axis."""
    needs = [need_of(child, axis, "shrink_begin") for child in children]
    lengths = divide(room.size[axis], needs, [ratio_of(child, axis) for child in children], separation)
    start = room[axis] + (room.size[axis] - joint_length(lengths, separation)) * share_before
    for child, cell in zip(children, starts_of(start, lengths, separation), strict=True):
        place(child, axis, *cell, "shrink_begin")
