"""Turns drawing commands into quads."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Any

import numpy as np

from showdown.canvas.canvas import Drawing
from showdown.canvas.commands import Box, Glyphs, LiveCopies, Mesh, Picture, Placement, ScreenPass, Stamps, Swarm
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.render.atlas import Atlas
from showdown.render.quad import (
    COPIED,
    HARD_BOX,
    PAINT_QUAD,
    PAINTED,
    QUAD,
    SCREEN_PASS,
    SMOOTH_BOX,
    TEXTURED,
    TRIANGLE,
    TRIANGLE_QUAD,
    pack_shape,
    quad,
    textured_style,
)
from showdown.resources.bitmap import Live

_MAX_MAGNIFICATION = 8
_LOOKS_KEPT = 4096
_UNMOVED = Placement()


def sharpness_for(scale: float) -> int:
    """Enlarged art gets more pixels, in half octaves. `scale` is a node's own, on screen."""
    return int(2 * math.log2(min(scale * 1.001, _MAX_MAGNIFICATION))) if scale > 1.4 else 0


class QuadMaker:
    """Makes quads from one atlas, at `density` pixels to a unit."""

    def __init__(self, atlas: Atlas, density: float) -> None:
        self._atlas = atlas
        self._density = density
        self._sprites: dict[Hashable, bytes] = {}

    def quads_for(self, drawing: Drawing, sharpness: int) -> bytes:
        """The quads of a drawing, in its order."""
        if len(commands := drawing.commands) != 1 or type(picture := commands[0]) is not Picture:
            return self._make(drawing, sharpness)
        # Spawned and animated sprites come back to the same few looks.
        if (
            quads := self._sprites.get(
                key := (picture.art.serial, picture[1:], sharpness, drawing.blend_mode, drawing.nearest)
            )
        ) is None:
            if len(self._sprites) >= _LOOKS_KEPT:
                self._sprites.clear()
            quads = self._sprites[key] = self._make(drawing, sharpness)
        return quads

    def _make(self, drawing: Drawing, sharpness: int) -> bytes:
        additive, placement, zoom = drawing.blend_mode == "add", _UNMOVED, 1.0
        parts: list[bytes | bytearray] = []
        for command in drawing.commands:
            made: bytes | bytearray
            if isinstance(command, Placement):
                placement, zoom = command, max(map(abs, command.scale))
                continue
            if isinstance(command, Glyphs):
                # Text is often caught mid-punch, so its steps are coarser.
                octaves = sharpness // 2 + (math.ceil(math.log2(min(max(zoom, 1e-3), 8) / 1.001)) if zoom != 1 else 0)
                made = _glyph_quads(
                    command, self._atlas, 0 if drawing.nearest else self._density * 2**octaves, additive
                )
            elif isinstance(command, Mesh):
                made = _mesh_quads(command, additive, placement, self._region_for(command, drawing, sharpness))
            elif isinstance(command, ScreenPass):
                made = quad(SCREEN_PASS, 0, 0, 0, 0, Color.WHITE, False)
            else:
                density = self._density * 2 ** (sharpness / 2) * zoom
                if isinstance(command, LiveCopies):
                    made = b"".join(self._single(look, drawing, density, COPIED) for look in command.looks)
                elif isinstance(command, Stamps):
                    made = self._stamped(command, drawing, density)
                elif isinstance(command, Swarm):
                    made = _swarm_quads(command, self._single(command.look, drawing, density))
                    if command.sheet:
                        frames = b"".join(self._single(look, drawing, density) for look in command.sheet)
                        np.frombuffer(made, QUAD)["region"] = np.frombuffer(frames, QUAD)["region"][command.frames]
                else:
                    made = self._single(command, drawing, density)
            parts.append(made if placement == _UNMOVED or isinstance(command, Mesh) else _placed(made, placement))
        return b"".join(parts)

    def _region_for(self, mesh: Mesh, drawing: Drawing, sharpness: int) -> tuple[float, ...]:
        if mesh.paint is None or (art := mesh.paint.art) is None:
            return 0, 0, 0, 0
        spread = np.ptp(mesh.corners, axis=0).max() / max(np.ptp(mesh.paint.uvs * art.size, axis=0).max(), 1e-6)
        whole, zoom = Rect2(0.0, 0.0, *art.size), 2.0 ** math.ceil(math.log2(min(max(spread, 1 / 64), 8)) - 0.01)
        picture = Picture(art, whole, whole, Color.WHITE, zoom)
        left, top, right, bottom = self._atlas.picture(picture, self._density * 2 ** (sharpness / 2), drawing.nearest)
        return (right, top, left, bottom) if drawing.nearest else (left, top, right, bottom)

    def _stamped(self, stamps: Stamps, drawing: Drawing, density: float) -> bytes:
        if len(self._sprites) >= _LOOKS_KEPT + len(stamps.looks):
            self._sprites.clear()
        templates = []
        for look, placement in stamps.looks:
            what = (look.art.serial, look[1:]) if isinstance(look, Picture) else look
            if (key := (what, placement, density, drawing.blend_mode, drawing.nearest)) not in self._sprites:
                self._sprites[key] = bytes(_placed(self._single(look, drawing, density), placement))
            templates.append(self._sprites[key])
        quads = np.frombuffer(b"".join(templates), QUAD).take(stamps.which)
        quads["center"] += stamps.positions
        return quads.tobytes()

    def _single(self, look: Picture | Box, drawing: Drawing, density: float, kind: int = TEXTURED) -> bytes:
        x, y, width, height = look.rect
        place, additive = (
            (x + abs(width) / 2, y + abs(height) / 2, abs(width), abs(height)),
            drawing.blend_mode == "add",
        )
        if isinstance(look, Box):
            # Plain rectangles keep hard edges, so that tiles of them meet without a seam.
            kind = SMOOTH_BOX if look.radius or look.ring or look.feather or look.angle else HARD_BOX
            edge = look.radius, look.ring, look.feather
            return quad(
                kind, *place, look.color, additive or look.additive, (0, 0, 0, 0), look.end_color, look.angle, *edge
            )
        left, top, right, bottom = self._atlas.picture(look, density, drawing.nearest)
        if width < 0:
            left, right = right, left
        if height < 0:
            top, bottom = bottom, top
        is_blocky = drawing.nearest or (type(look.art) is Live and not look.art.is_vector)
        return quad(kind, *place, look.color, additive, (left, top, right, bottom), radius=is_blocky)


def _turned(points: np.ndarray, angles: Any) -> np.ndarray:
    (x, y), cos, sin = points.T, np.cos(angles), np.sin(angles)
    return np.stack([cos * x - sin * y, sin * x + cos * y], axis=-1)


def _placed(made: bytes | bytearray, placement: Placement) -> bytearray:
    quads, (position, rotation, scale) = np.frombuffer(moved := bytearray(made), QUAD), placement
    quads["center"] = (_turned(quads["center"] * scale, rotation) if rotation else quads["center"] * scale) + position
    quads["size"] *= scale
    quads["rotation"] = rotation + quads["rotation"] * math.copysign(1, scale.x * scale.y)
    for name in ("radius", "ring", "feather"):
        quads[name] *= min(map(abs, scale))
    return moved


def _swarm_quads(swarm: Swarm, template: bytes) -> bytearray:
    look, positions, rotations, scales, colors = swarm[:5]
    quads = np.frombuffer(made := bytearray(template) * len(positions), QUAD)
    if not made:
        return made
    if look.rect.x * 2 != -abs(look.rect.width) or look.rect.y * 2 != -abs(look.rect.height):
        positions = positions + _turned(quads["center"] * scales[..., None], rotations)
    quads["center"], quads["rotation"] = positions, rotations
    quads["size"] *= scales[..., None]
    quads["color"] = quads["end_color"] = colors if look.color == Color.WHITE else colors * look.color
    if isinstance(look, Box):
        for name, value in (("radius", look.radius), ("ring", look.ring), ("feather", look.feather)):
            if value:
                quads[name] = value * abs(scales)
        if look.angle:
            quads["rotation"] += look.angle
        if look.end_color:
            quads["end_color"] = colors * look.end_color
    return made


def _mesh_quads(mesh: Mesh, additive: bool, placement: Placement, region: tuple[float, ...]) -> bytes:
    points, outward = mesh.corners, mesh.outward
    if placement != _UNMOVED:
        points = _turned(points * placement.scale, placement.rotation) + placement.position
        outward = _turned(outward * placement.scale.sign(), placement.rotation)
    # The fill stops half a pixel inside the outline, and two triangles on each edge fade out over the next pixel.
    groups = [mesh.triangles, mesh.edges[:, [0, 1, 1]], mesh.edges[:, [0, 1, 0]]]
    indices, clear_corners = np.concatenate(groups), np.arange(3).repeat(list(map(len, groups)))
    quads, low, high = np.zeros(len(indices), TRIANGLE_QUAD), points.min(axis=0), points.max(axis=0)
    for index, name in enumerate("abc"):
        quads[name] = points[indices[:, index]]
        quads[f"nudge_{name}"] = outward[indices[:, index]] * np.where(index + clear_corners > 2, 0.5, -0.5)[:, None]
    quads["center"], quads["size"], quads["color"] = (low + high) / 2, high - low, mesh.color
    quads["additive"], quads["clear_corners"], quads["kind"] = additive, clear_corners, TRIANGLE
    if mesh.paint is None:
        return quads.tobytes()
    paints, colors = np.zeros(len(quads), PAINT_QUAD), mesh.paint.colors[indices]
    quads["color"], paints["color_b"], paints["color_c"] = colors.transpose(1, 0, 2)
    paints["center"], paints["size"], paints["region"] = quads["center"], quads["size"], region
    paints["uvs"], quads["kind"], paints["kind"] = mesh.paint.uvs[indices].reshape(-1, 6), PAINTED, PAINTED
    return np.stack([quads.view(QUAD), paints.view(QUAD)], axis=1).tobytes()


def _glyph_quads(text: Glyphs, atlas: Atlas, density: float, additive: bool) -> bytes:
    """At a `density` of 0 the letters are pixel art."""
    additive, parts = additive or text.additive, list[bytes]()
    tinted = textured_style(text.color, additive, not density)
    for face, glyph, size, pen_x, pen_y in text.placed:
        if face.has_own_colors and (text.outline or text.blur):
            continue
        if found := atlas.glyph(face, glyph, size, text, density):
            region, x, y, width, height = found
            if not density:
                pen_x, pen_y = math.floor(pen_x + 0.5), math.floor(pen_y + 0.5)
            style = (
                textured_style(Color.WHITE.with_alpha(text.color.a), additive, not density)
                if face.has_own_colors
                else tinted
            )
            parts += pack_shape(pen_x + x + width / 2, pen_y + y + height / 2, width, height, *region), style
    return b"".join(parts) if text.color.a else b""
