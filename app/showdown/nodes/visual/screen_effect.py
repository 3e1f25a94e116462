"""A fragment shader over the frame."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

from showdown.canvas.commands import Paint, Shaded
from showdown.errors import ShowdownError, did_you_mean
from showdown.nodes.node2d import Node2D
from showdown.tree.properties import observed
from showdown.tree.resources import Asset, AssetPath, Resources

_WIDTHS = {"float": 1, "vec2": 2, "vec3": 3, "vec4": 4}
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)


class Shader(Asset):
    """GLSL 330 that defines `vec4 effect(vec2 point)`. Only drawing compiles it."""

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        self.code = content.decode("utf-8-sig")
        bare = _COMMENT.sub(" ", self.code)
        if not re.search(r"\bvec4\s+effect\s*\(", bare):
            raise ValueError("a shader must define `vec4 effect(vec2 point)`")
        self.reads_screen = bool(re.search(r"\bscreen\s*\(", bare))
        self.uniforms: dict[str, int] = {}
        for kind, names in re.findall(r"\buniform\s+(\w+)\s+([^;=]+)", bare):
            if kind not in _WIDTHS:
                raise ValueError(f"a uniform is a {', '.join(_WIDTHS)}, not a {kind}")
            self.uniforms.update(dict.fromkeys(re.findall(r"\w+", names), _WIDTHS[kind]))

    def values_for(self, name: str, value: float | Sequence[float]) -> tuple[float, ...]:
        """A parameter as the floats of its uniform. Raises ValueError if it does not fit."""
        if name not in self.uniforms:
            raise ValueError(f"{self.file.name} has no uniform '{name}'{did_you_mean(name, self.uniforms)}")
        numbers = tuple(map(float, value if isinstance(value, Sequence) else [value]))
        if len(numbers) != self.uniforms[name]:
            raise ValueError(f"the uniform '{name}' holds {self.uniforms[name]} numbers, not {len(numbers)}")
        return numbers


ShaderPath = Annotated[str, AssetPath(Shader)]
"""A property's type: the path of a shader under assets/."""


class ScreenEffect(Node2D):
    """Runs a shader for each pixel of the screen, over what is drawn before it. While hidden it costs nothing."""

    shader: ShaderPath = observed("", "queue_redraw")
    shader_parameters: dict[str, float | tuple[float, ...]] = {}
    """Values for its uniforms, by name."""

    _paints = True

    def set_shader_parameter(self, name: str, value: float | Sequence[float]) -> None:
        """Give one of the shader's uniforms a number, a Vector2 or a Color."""
        try:
            numbers = self.get_tree().resources.load_asset(Shader, self.shader).values_for(name, value)
        except ValueError as error:
            raise ShowdownError(f"{self.get_path()}: {error}") from None
        self.shader_parameters[name] = numbers if len(numbers) > 1 else numbers[0]

    def get_shader_parameter(self, name: str) -> Any:
        """The value that a uniform was given, or None."""
        return self.shader_parameters.get(name)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        if self.shader:
            yield Shaded()
