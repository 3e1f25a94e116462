"""What quads must share to be drawn together, and the shader values that they need not share."""

from __future__ import annotations

import copy
from array import array
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

import numpy as np

from showdown.canvas.canvas import CanvasItem, Drawing
from showdown.canvas.commands import LiveCopies, Mesh
from showdown.errors import ShowdownError
from showdown.render.quad import PLACE, opacity
from showdown.resources.bitmap import Art
from showdown.resources.shader import Shader


@dataclass(frozen=True, eq=False)
class Material:
    """A screen effect has one to itself, with its `values`, and so do live copies, with their arrays."""

    shader: Shader | None = None
    textures: tuple[Art | None, ...] = ()
    nearest: bool = False
    multiplies: bool = False
    values: dict[str, tuple[float, ...]] | None = None
    copies: dict[str, np.ndarray] | None = None


PLAIN = Material()


class _Wearer:
    """A node that has a material. Scripts change its parameters with no sign of it, so they are compared."""

    def __init__(self, item: CanvasItem, drawing: Drawing, copies: dict[str, np.ndarray] | None) -> None:
        self.item = item
        self.values = b""
        self.material = Material(nearest=drawing.nearest, multiplies=drawing.blend_mode == "multiply", copies=copies)
        self._shader, self._parameters = drawing.shader, drawing.parameters
        self._known: dict[str, Any] | None = None

    def update(self) -> bool:
        if (shader := self._shader) is None or (parameters := self._parameters()) == self._known:
            return False
        try:
            values = shader.values_for(parameters, self.item.canvas.load_asset)
        except ValueError as error:
            raise ShowdownError(f"{self.item.node.__describe__()}: {error}") from None
        self._known = {name: copy.copy(value) if type(value) is list else value for name, value in parameters.items()}
        numbers = {name: value for name, value in values.items() if isinstance(value, tuple)}
        textures = tuple(value for value in values.values() if not isinstance(value, tuple))
        self.material = replace(
            self.material, shader=shader, textures=textures, values=numbers if shader.is_effect else None
        )
        self.values = array("f", [each for value in numbers.values() for each in (*value, 0, 0, 0)[:4]]).tobytes()
        return True


class Materials:
    """`in_use` starts with PLAIN. `values` has a vec4 for each uniform of each node, so unlike ones still batch."""

    def __init__(self) -> None:
        self.in_use = [PLAIN]
        self.values = np.zeros(4, np.float32)
        self.has_paint = False  # Whether any mesh has had a texture or shades, and so needed a batch of its own.
        self._wearers: dict[int, _Wearer] = {}
        self._copies: dict[int, Material] = {}
        self._changed = False
        self._marks: tuple[list[int], list[int], list[int]] = [], [], []

    def note(self, item: CanvasItem, drawing: Drawing) -> None:
        """Take up a node's new drawing."""
        first = drawing.commands[0] if drawing.commands else None
        copies = first.arrays if type(first) is LiveCopies else None
        if type(first) is Mesh and first.paint is not None:
            self.has_paint = True
        if drawing.shader or copies or drawing.blend_mode == "multiply":
            self._wearers[item.slot], self._changed = _Wearer(item, drawing, copies), True
        elif self._wearers.pop(item.slot, None):
            self._changed = True

    def shown_copies(self, places: np.ndarray) -> list[Material]:
        """Those of the live copies that are not hidden."""
        return [material for slot, material in self._copies.items() if opacity(places)[slot] > 0]

    def drawn_once(self) -> set[int]:
        """The slots that a parallax layer cannot repeat."""
        materials = ((slot, wearer.material) for slot, wearer in self._wearers.items())
        return {slot for slot, material in materials if material.copies or material.values is not None}

    def update(self) -> bool:
        """Follow the nodes' parameters. False if nothing has changed."""
        for slot, wearer in list(self._wearers.items()):
            if wearer.item.canvas.items[slot] is not wearer.item:
                del self._wearers[slot]
                self._changed = True
            elif wearer.update():
                self._changed = True
        if not self._changed:
            return False
        self._changed, self.in_use, indices = False, [PLAIN], []
        index_of: dict[object, int] = {}
        for material in (wearer.material for wearer in self._wearers.values()):
            is_own = material.copies or material.values is not None
            key = (
                material
                if is_own
                else (material.shader, material.textures, material.textures and material.nearest, material.multiplies)
            )
            if key not in index_of:
                index_of[key] = len(self.in_use)
                self.in_use.append(material)
            indices.append(index_of[key])
        self._copies = {slot: wearer.material for slot, wearer in self._wearers.items() if wearer.material.copies}
        values = [wearer.values for wearer in self._wearers.values()]
        self.values = np.frombuffer(b"".join([*values, bytes(16)]), np.float32)
        self._marks = list(self._wearers), indices, [0, *accumulate(len(each) // 16 for each in values)][:-1]
        return True

    def marked(self, places: np.ndarray) -> np.ndarray:
        """These places, with each one's material filled in."""
        slots, indices, firsts = self._marks
        if slots:
            places = places.view(np.uint8).copy().view(PLACE)
            places["material"][slots], places["first_value"][slots] = indices, firsts
        return places
